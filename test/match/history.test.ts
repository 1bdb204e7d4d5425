import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventsFor } from '../../src/battle/core/event';
import { menOnSide } from '../../src/battle/core/pieces';
import { BattleHistory } from '../../src/match/history/battle-history';
import { battleStats } from '../../src/match/history/battle-stats';
import { lastEnemyTurn, playbackSteps } from '../../src/match/history/playback-steps';
import { Match } from '../../src/match/match';
import { branchBattle } from '../../src/match/new-battle';
import { replayViewers } from '../../src/match/seating';
import { playGame } from '../../src/simulation/simulate';
import { patchesBetween } from '../../src/storage/migrations/patches-between';
import { recapOf } from '../../src/text/story/recap';
import { immer } from '../../src/util/immer';
import { GAME_MASTER, HOTSEAT, matchOf, opponent, plain, playOn, seats } from '../support/match';
import { LEVELS, trial } from '../support/shipped';
import { foot, levelFrom, piece, range } from '../support/test-battle';

const AIS = seats('normal', 'normal');

test('the patches between any two trees turn the first into the second', { tags: 'long' }, () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.dictionary(fc.constantFrom('a', 'b', 'id', '7'), tie('branch'), { noNullPrototype: true }),
    branch: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 2, 'x', null, true),
      tie('tree'),
      fc.array(tie('branch'), { maxLength: 5 }),
    ),
  }));
  fc.assert(
    fc.property(
      tree,
      tree,
      (before, after) =>
        expect(immer.applyPatches(before, plain(patchesBetween(before, after)))).toEqual(after) && true,
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test('one man’s fall is one patch, however many pieces come after him', () => {
  const match = matchOf(levelFrom('FFFFFFFF..k'), GAME_MASTER);
  match.command([{ type: 'game-master', change: { kind: 'hp', target: piece(1), hp: 0 } }]);
  const patches = match.history.entries.at(-1).patches.filter(({ path }) => path[1] === 'pieces' && path[2] !== 1);
  expect([match.view.pieces.length, patches]).toEqual([8, []]);
});

test.each(['river', 'muster'])(
  'every snapshot of %s comes back from its patches as the rules made it',
  { tags: 'long' },
  async (name) => {
    const states = [];
    playGame(LEVELS[name], { ...trial('normal', 'normal'), onCommand: (_, { state }) => states.push(state) });
    const { start, entries } = (await playOn(matchOf(LEVELS[name], AIS))).history;
    const loaded = new BattleHistory(plain(start), plain(entries));
    expect(entries).toHaveLength(states.length);
    for (const { at, snapshot } of loaded.between(0)) expect(snapshot.state.pieces).toEqual(states[at - 1].pieces);
    for (const at of [...loaded.roundStarts.slice(1), 77, loaded.length])
      expect(loaded.snapshotAt(at).state).toEqual(states[at - 1]);
    expect(loaded.roundStarts.map((at) => loaded.snapshotAt(at).state.round)).toEqual(
      Array.from({ length: states.at(-1).round }, (_, round) => round + 1),
    );
  },
);

test('a battle taken over keeps its past, leaves the original alone, and cannot be undone into it', async () => {
  const { history } = await playOn(matchOf(LEVELS.outpost, AIS), 8);
  const [index, before] = [history.roundStarts[2] + 2, plain(history.entries)];
  const match = new Match(branchBattle(history, index, seats('person', 'hard'), 1), opponent);
  expect([match.history.snapshot.state, match.canUndo]).toEqual([history.snapshotAt(index).state, false]);
  match.endTurn();
  await match.playOpponent();
  expect([match.view.round, match.history.memories.defender.level]).toEqual([4, 'hard']);
  expect(plain(history.entries)).toEqual(before);
  const table = branchBattle(history, index, GAME_MASTER, 1).snapshot.state;
  expect([table.hasGameMaster, table.sighted.includes(false)]).toEqual([true, false]);
});

test('until a battle in fog is over, it can be looked back on only as the player', () => {
  const match = matchOf(LEVELS.outpost, HOTSEAT);
  expect(replayViewers(match.seating, match.view)).toEqual(['attacker']);
  match.command([{ type: 'concede' }]);
  expect(replayViewers(match.seating, match.view)).toEqual(['attacker', 'defender', 'all']);
});

test('a recap has the enemy’s turn as it was seen, and a hidden move takes no step', () => {
  const match = matchOf(levelFrom('A.3..\n..3.k\n..3..\n..3..\nf.3..', { fog: true }), HOTSEAT);
  const walk = (id, x, y) => ({ type: 'move', piece: id, gait: 'walk', path: [{ x, y, z: 0 }] });
  expect(lastEnemyTurn(match.history, 'attacker')).toBeNull();
  match.command([{ type: 'end-turn' }]);
  match.command([walk(1, 4, 2), walk(2, 0, 3), { type: 'end-turn' }]);
  const turn = lastEnemyTurn(match.history, 'attacker');
  const events = playbackSteps(match.history, turn, 'attacker').map((step) => step.events);
  expect(events.map(([{ type, piece: mover }]) => [type, mover?.type])).toEqual([
    ['moved', 'footman'],
    ['turn', undefined],
  ]);
  expect(recapOf(events, 'attacker')).toBe('You saw 1 enemy move.');
  expect(playbackSteps(match.history, turn, 'all')).toHaveLength(3);
});

test('the statistics count an engine’s shots, damage and breach, and each side’s luck and men', () => {
  const level = levelFrom(range(26, 8, 20, '1'), {
    attackers: [{ type: 'catapult-light', at: [0, 2] }],
    defenders: [22, 23].map((x) => ({ type: 'knight', at: [x, 7] })),
  });
  const match = matchOf(level, GAME_MASTER);
  const [target, end] = [foot(20, 2), { type: 'end-turn' }];
  const setHp = (subject, hp) => ({ type: 'game-master', change: { kind: 'hp', target: subject, hp } });
  match.command([{ type: 'aim', piece: 0, target }, end, setHp(piece(1), 0), setHp(target, 20), end]);
  match.command([{ type: 'fire', piece: 0, target, typed: { faces: [15, 6, 6, 6, 6] } }, { type: 'concede' }]);
  const { strength, breaches, engines, luck } = battleStats(match.history);
  expect(strength.map(({ defender }) => defender)).toEqual([2, 1, 1]);
  expect(breaches).toEqual([{ round: 2, noun: 'stone-wall' }]);
  expect(engines).toMatchObject([{ shots: 1, hits: 1, expected: 0.75, damage: 20, cubes: 1, breaches: 1 }]);
  expect([luck.attacker, luck.defender.rolls]).toEqual([{ rolls: 1, hits: 1, expected: 0.75, variance: 0.1875 }, 0]);
});

test('over whole battles, hits come out near what was expected, and the chart ends on the men who are left', {
  tags: 'long',
}, async () => {
  const total = { hits: 0, expected: 0, variance: 0 };
  for (const level of Object.values(LEVELS)) {
    const { history } = await playOn(matchOf(level, AIS));
    const { luck, strength, engines } = battleStats(history);
    for (const key in total) total[key] += luck.attacker[key] + luck.defender[key];
    expect(strength.at(-1).attacker).toBe(menOnSide(history.snapshot.state, 'attacker'));
    const events = history.entries.flatMap(({ events }) => eventsFor('all', events));
    const shots = events.filter(({ type, engine }) => type === 'break-check' || (type === 'attack' && engine));
    expect(engines.reduce((sum, engine) => sum + engine.shots, 0)).toBe(shots.length);
  }
  expect(Math.abs(total.hits - total.expected)).toBeLessThan(3 * Math.sqrt(total.variance));
});
