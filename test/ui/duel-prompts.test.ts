import { expect, test } from 'vitest';
import { duelLevel } from '../../src/forge/duel-level';
import { readLevel } from '../../src/level/read-level';
import { Match } from '../../src/play/match';
import { begun } from '../../src/play/record/beginning';
import { USUAL_TERMS } from '../../src/rules/duelling';
import { standingRepliesTo } from '../../src/ui/battle/duel/question-words';
import { Table } from '../../src/ui/battle/table';
import { opponent } from '../support/match';

async function settled(table) {
  while (table.busy.value) await null;
}

/** A duel at its first question. */
async function tableFor(defender, start = 'initiative') {
  const teams = { attacker: ['fencer'], defender: ['champion-knight'] };
  const text = duelLevel({ teams, terms: { ...USUAL_TERMS, start }, people: 0, concealed: [] });
  const seating = { attacker: { name: 'Ann' }, defender, handoff: false, refereed: false };
  const chronicle = begun(readLevel(text).level, text, { seating, rules: 'standard', fog: false }, 3);
  const table = new Table(new Match(chronicle, opponent), () => {});
  await table.begin({ play: async (steps) => steps.map((step) => table.onStep(step)), cutTo() {}, recall() {} });
  return table;
}

test.each([
  ['initiative', undefined],
  ['stare-down', 'defender'],
])('after one click on an opening by %s, the side still to choose is %s', async (start, side) => {
  const table = await tableFor({ name: 'Bo' }, start);
  table.answer(0);
  await settled(table);
  expect(table.question.value?.side).toBe(side);
});

test('“Never” answers a blow, and no other blow is asked about', async () => {
  const table = await tableFor({ ai: 'normal' });
  const offered = [];
  for (let step = 0; step < 60 && !table.view.value.result; step++) {
    const question = table.question.value;
    const replies = question?.matter.kind === 'strike' ? standingRepliesTo(question) : [];
    offered.push(...replies.map(({ name }) => name));
    if (question) table.answer(null, replies.at(-1)?.stances);
    else table.endTurn();
    await settled(table);
  }
  const events = table.chronicle.entries.flatMap(({ reports }) => reports.map(({ event }) => event));
  expect(events.filter(({ type, by }) => type === 'attack' && by.side === 'defender').length).toBeGreaterThan(5);
  expect(offered).toEqual(['Always dodge', 'Always parry', 'Never dodge or parry']);
});
