import { simulate } from '../../src/forge/simulate';
import { LEVELS, trial, withoutAttackingEngines } from '../support/shipped';

/** The even match is played most, and each of the six others a quarter as often. */
const GAMES = 200;

// Levels can be named on the command line.
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LEVELS);

const rows = names.map((name) => {
  const level = LEVELS[name];
  let refused = 0;
  const play = (attacker, defender, on = level, games = GAMES / 4) => {
    const summary = simulate(on, games, trial(attacker, defender));
    refused += summary.refused;
    return { ...summary, won: (100 * summary.wins.attacker) / games };
  };
  const even = play('normal', 'normal', level, GAMES);
  const swapped = (better, worse) => (play(better, worse).won + 100 - play(worse, better).won) / 2;
  return {
    level: name,
    'attacker wins %': even.won,
    rounds: even.rounds.median,
    'breach round': even.firstBreach.median,
    'breach share': even.firstBreach.share,
    'on the wall round': even.firstOnWall.median,
    'on the wall share': even.firstOnWall.share,
    'against idle %': play('normal', 'idle').won,
    'no engines %': play('normal', 'normal', withoutAttackingEngines(level)).won,
    'normal over easy %': swapped('normal', 'easy'),
    'hard over normal %': swapped('hard', 'normal'),
    refused,
  };
});
console.table(rows);
