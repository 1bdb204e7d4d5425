import { expect, test } from 'vitest';
import { battleStats } from '../../src/match/history/battle-stats';
import { decidingPlace } from '../../src/match/history/deciding-place';
import { soldierStats } from '../../src/match/history/soldier-stats';
import { deedsOf, describeWayIn } from '../../src/text/deeds';
import { rewardsOfFirstWin, rewardsOfSiege } from '../../src/text/rewards';
import { arrange, eventsIn, matchOn } from '../support/match';
import { battleControllerFor } from '../support/screen';
import { at, levelFrom, meadow, piece } from '../support/test-battle';

const END = { type: 'end-turn' };
const LEVEL = levelFrom(meadow(9, 4), {
  attackers: [at('footman', 0, 0), at('knight', 5, 2)],
  defenders: [at('archer', 6, 2)],
  objective: { type: 'rout' },
});

/** The knight fells the only defender, who has 1 hit point. */
async function wonBattle() {
  const match = matchOn(LEVEL);
  arrange(match, ({ pieces }) => Object.assign(pieces[2], { hp: 1 }));
  const battle = await battleControllerFor(match);
  while (!match.view.result) {
    await battle.submit({ commands: [{ type: 'attack', piece: 1, target: piece(2) }] });
    if (!match.view.result) await battle.submit({ commands: [END] });
  }
  return { match, battle, history: match.history };
}

test('the best man is the one who did most, and the end is shown where his last blow fell', async () => {
  const { match, history } = await wonBattle();
  const { dealt } = eventsIn(match).findLast(({ type }) => type === 'harmed');
  expect(deedsOf('attacker', battleStats(history).engines, soldierStats(history))).toEqual([
    { honour: 'Best man', type: 'knight', name: 'Knight', feats: `Felled 1 man, dealt ${dealt} damage` },
  ]);
  expect(deedsOf('defender', [], soldierStats(history))).toEqual([]);
  expect(decidingPlace(history)).toMatchObject({ x: 6.5, y: 2.5 });
});

test('only an end that was just played has its moment on the board, and a concession has none', async () => {
  const { match, battle } = await wonBattle();
  expect(battle.hasJustEnded).toBe(true);
  expect((await battleControllerFor(match)).hasJustEnded).toBe(false);
  const conceded = await battleControllerFor(matchOn(LEVEL));
  await conceded.submit({ commands: [{ type: 'concede' }] });
  expect([conceded.dialog.value, conceded.hasJustEnded]).toEqual(['result', false]);
});

test('the way in names the first breach, and its maker if that is certain', () => {
  const ram = { side: 'attacker', name: 'large ram', breaches: 1, fates: [] };
  const gate = { round: 4, noun: { given: 'gate' } };
  const wayIn = (winner, breaches, engine = ram) =>
    describeWayIn({ winner, reason: 'surrender' }, { breaches, engines: [engine] }, 'attacker');
  expect(wayIn('attacker', [gate])).toBe('Your large ram broke through the gate in round 4.');
  expect(wayIn('defender', [gate, gate])).toBe('The gate gave way in round 4, but their men held on.');
  expect(wayIn('defender', [])).toBe('No breach was ever made.');
  expect(wayIn('attacker', [], { ...ram, fates: [{ what: 'ladder', round: 3 }] })).toMatch(/over the wall in round 3/);
});

test('a siege’s rewards are its medals, won or missed, and then its gold and its men', () => {
  const company = { pay: 200, promoted: [{ name: 'Wat', rank: 1 }], fallen: [{ name: 'Hob' }] };
  const rewards = rewardsOfSiege({ rounds: 9, losses: 2 }, { rounds: 9, losses: 3 }, company);
  expect(rewards.map(({ kind, title }) => `${kind}: ${title}`)).toEqual([
    'medal: Win the siege',
    'medal: Win by round 9',
    'missed-medal: Lose at most 2 men',
    'gold: You are paid 200 gp',
    'veteran: Wat',
    'fallen: Hob',
  ]);
});

test('a first win is a reward once for each side', async () => {
  const { history } = await wonBattle();
  const notes = (before) => rewardsOfFirstWin(history, before).map(({ note }) => note);
  expect([[], ['defender'], ['attacker']].map(notes)).toEqual([
    ['Now try it as the defender'],
    ['You have now won it from both sides'],
    [],
  ]);
});
