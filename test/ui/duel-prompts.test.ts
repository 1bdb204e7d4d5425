import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { duelLevel } from '../../src/generator/duel-level';
import { readLevel } from '../../src/level/read-level';
import { Match } from '../../src/match/match';
import { newBattle } from '../../src/match/new-battle';
import { DEFAULT_DUEL_TERMS } from '../../src/rules/duel/duel-rules';
import { BattleController } from '../../src/ui/battle/battle-controller';
import { autoAnswerReplies } from '../../src/ui/battle/duel/question-text';
import { opponent } from '../support/match';

async function settled(battle) {
  while (battle.busy.value) await setImmediate();
}

/** A duel at its first question. */
async function tableFor(defender, start = 'initiative') {
  const teams = { attacker: ['fencer'], defender: ['champion-knight'] };
  const text = duelLevel({ teams, terms: { ...DEFAULT_DUEL_TERMS, start }, people: 0, concealed: [] });
  const seating = { attacker: { name: 'Ann' }, defender, handoff: false, hasGameMaster: false };
  const history = newBattle(readLevel(text).level, text, { seating, rules: 'standard', fog: false }, 3);
  const battle = new BattleController(new Match(history, opponent), () => {});
  await battle.begin({
    play: async (steps) => steps.map((step) => battle.onStep(step)),
    cutTo() {},
    restoreDecals() {},
  });
  return battle;
}

test.each([
  ['initiative', undefined],
  ['stare-down', 'defender'],
])('after one click on an opening by %s, the side still to choose is %s', async (start, side) => {
  const battle = await tableFor({ name: 'Bo' }, start);
  battle.answerQuestion(0);
  await settled(battle);
  expect(battle.question.value?.side).toBe(side);
});

test('“Never” answers a blow, and no other blow is asked about', async () => {
  const battle = await tableFor({ ai: 'normal' });
  const offered = [];
  for (let step = 0; step < 60 && !battle.view.value.result; step++) {
    const question = battle.question.value;
    const replies = question?.subject.kind === 'strike' ? autoAnswerReplies(question) : [];
    offered.push(...replies.map(({ name }) => name));
    if (question) battle.answerQuestion(null, replies.at(-1)?.autoAnswers);
    else battle.turn.end();
    await settled(battle);
  }
  const events = battle.history.entries.flatMap(({ events }) => events.map(({ event }) => event));
  expect(events.filter(({ type, by }) => type === 'attack' && by.side === 'defender').length).toBeGreaterThan(5);
  expect(offered).toEqual(['Always dodge', 'Always parry', 'Never dodge or parry']);
});
