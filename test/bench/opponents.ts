import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { generateLevel } from '../../src/forge/generate/generate';
import { playGame, seedOfGame } from '../../src/forge/simulate';
import { readLevel } from '../../src/level/read-level';
import { enemyOf, SIDES } from '../../src/rules/sides';
import { LEVELS } from '../support/shipped';
import { TRICKS, trickster } from '../support/tricks';

/** The AI was tuned on generated levels with seeds below this. */
const UNSEEN = 90_000;
const SIZES = ['outpost', 'siege', 'outpost', 'siege', 'outpost', 'siege', 'outpost', 'siege', 'outpost', 'grand'];
const SHIPPED = Object.values(LEVELS);
const SETS = {
  shipped: (game) => SHIPPED[game % SHIPPED.length],
  generated: (game) => readLevel(generateLevel({ seed: UNSEEN + game, size: SIZES[game % SIZES.length] })).level,
};

/** Each plays this many games from each of its sides, on each set of levels. */
const BOUTS = [
  { player: 'hard', against: 'normal', sides: SIDES, games: 200 },
  { player: 'normal', against: 'easy', sides: SIDES, games: 80 },
  { player: 'normal', against: 'random', sides: SIDES, games: 80 },
  ...SIDES.flatMap((side) =>
    [undefined, ...Object.keys(TRICKS[side])].map((trick) => ({
      player: 'normal',
      trick,
      against: 'hard',
      sides: [side],
      games: 80,
    })),
  ),
];

function play({ player, trick, against }, set, side, game) {
  const { state, refused } = playGame(SETS[set](game), {
    seed: seedOfGame(1, game),
    players: { [side]: player, [enemyOf(side)]: against },
    deciders: trick && { [side]: trickster(TRICKS[side][trick]) },
    now: () => 0,
  });
  return { won: state.result.winner === side, refused };
}

const nameOf = ({ player, trick, against, sides }) =>
  `${trick ?? player}${sides.length === 1 ? `, as ${sides[0]},` : ''} over ${against}`;

function playShare({ bouts, core, cores }) {
  const games = bouts.flatMap((bout) =>
    Object.keys(SETS).flatMap((set) =>
      bout.sides.flatMap((side) => Array.from({ length: bout.games }, (_, game) => ({ bout, set, side, game }))),
    ),
  );
  return games
    .filter(({ game }) => Math.floor(game / SHIPPED.length + game) % cores === core)
    .map(({ bout, set, side, game }) => ({ name: nameOf(bout), set, side, ...play(bout, set, side, game) }));
}

if (isMainThread) {
  // Words on the command line pick the rows that have them.
  const bouts = BOUTS.filter((bout) => nameOf(bout).includes(process.argv.slice(2).join(' ')));
  const cores = availableParallelism();
  const shares = Array.from({ length: cores }, (_, core) =>
    once(new Worker(new URL(import.meta.url), { workerData: { bouts, core, cores } }), 'message'),
  );
  const games = (await Promise.all(shares)).flat(2);
  const rate = (some) => Number(((100 * some.filter(({ won }) => won).length) / some.length).toFixed(1));
  console.table(
    bouts.map(nameOf).map((name) => {
      const own = games.filter((game) => game.name === name);
      const on = (set) => rate(own.filter((game) => game.set === set));
      return { bout: name, games: own.length, 'shipped %': on('shipped'), 'generated %': on('generated') };
    }),
  );
  console.log(`${games.length} games, ${games.reduce((all, { refused }) => all + refused, 0)} commands refused`);
} else parentPort.postMessage(playShare(workerData));
