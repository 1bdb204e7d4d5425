import { describe, expect, test } from 'vitest';
import { threatShading } from '../../src/preview/danger/threat-shading';
import { withPointedDanger } from '../../src/text/cards/danger-card';
import { describeClick } from '../../src/text/cards/describe-click';
import { narrateEvents } from '../../src/text/log/narrate';
import { questionText } from '../../src/ui/battle/duel/question-text';
import { promptOn } from '../../src/util/prompts';
import { at, meadow, piece, strip, TestBattle, withoutSurrender } from '../support/test-battle';

/** What is proposed for the first piece, with the pointer on a square or on a piece. */
function proposed(field, mode, { x, y, id }) {
  const pick = { spot: { x, y, z: 0 }, piece: id };
  return describeClick({ view: field.view(), pick, mode, variant: 0 }, [field.get(0)]);
}

const footmen = (drawing, [ax, ay], [dx, dy]) =>
  withoutSurrender(drawing, { attackers: [at('footman', ax, ay)], defenders: [at('footman', dx, dy)] });

test('a withdrawal is safe only from its first square, though it is made in two clicks', () => {
  const field = footmen(meadow(10, 10), [5, 5], [6, 4]);
  const first = proposed(field, 'withdraw', { x: 6, y: 5 });
  expect(first.card.warning).toBeUndefined();
  const second = proposed(field.do(first.intent.commands[0]), 'withdraw', { x: 6, y: 8 });
  expect(second.card.warning).toBe('Draws 1 free blow.');
  expect(field.do(second.intent.commands[0], 2).events('attack')).toMatchObject([{ occasion: 'opportunity' }]);
});

test('a manoeuvre warns of its victim’s blow', () => {
  const field = footmen(meadow(6, 3), [1, 1], [2, 1]);
  expect(proposed(field, 'trip', field.get(1)).card.warning).toBe('Draws 1 free blow.');
});

test('a march shows the way that it takes in this turn, and warns of a readied bow', () => {
  const field = withoutSurrender(meadow(30, 3), { attackers: [at('footman', 0, 0)], defenders: [at('archer', 20, 2)] });
  const { card, marks } = proposed(field.set(1, { readied: true }), 'auto', { x: 29, y: 0 });
  expect(card.warning).toBe('Draws 1 attack from an enemy on guard.');
  expect(marks.paths.map(({ later }) => later)).toEqual([undefined, true]);
  expect(marks.paths[1].spots.at(-1)).toMatchObject({ x: 29, y: 0 });
});

test('a step out of the ring warns that it forfeits the duel', () => {
  const field = withoutSurrender(meadow(24, 3), { attackers: [at('fencer', 12, 1)], defenders: [at('fencer', 18, 1)] });
  field.work(0, 'challenge', piece(1)).do({ type: 'answer', option: 0 }).nextRound();
  expect(proposed(field, 'auto', { x: 10, y: 1 }).card.warning).toBeUndefined();
  expect(proposed(field, 'auto', { x: 1, y: 1 }).card.warning).toBe('He would leave the ring, and forfeit the duel.');
});

describe('a manoeuvre that could move nobody', () => {
  test.each([
    ['bull-rush', '...~', 'There is no free ground behind him to drive him onto.'],
    ['drag', '~...', 'There is no free ground to drag him onto.'],
    ['overrun', '...~', 'There is no free ground beyond him.'],
  ])('%s is refused, and the card says why', (action, row, why) => {
    const field = footmen(row, [1, 0], [2, 0]);
    expect(field.whyNot(0, action, piece(1))).toBe(why);
    expect(promptOn('mouse', proposed(field, action, field.get(1)).prompt)).toBe(why);
  });

  test('is made from another side, if there is one', () => {
    const field = footmen(strip('...~', 3), [1, 1], [2, 1]);
    expect(proposed(field, 'bull-rush', field.get(1)).card.notes[0]).toMatch(/no free ground.*goes round/);
  });

  test('is not rolled if a hidden enemy has the ground', () => {
    const defenders = [at('footman', 2, 0), at('footman', 3, 0)];
    const field = withoutSurrender('.....', { attackers: [at('footman', 1, 0)], defenders, fog: true });
    field.arrange(({ sighted }) => sighted.fill(false, 2)).work(0, 'bull-rush', piece(1), 2);
    expect([field.events('check'), field.events('halted').length]).toEqual([[], 1]);
  });
});

test('a staged bout quotes no damage on the card, in the prompt or in the log', () => {
  const duellists = { attackers: [at('fencer', 1, 0)], defenders: [at('fencer', 2, 0)] };
  const field = new TestBattle('....', { ...duellists, objective: { type: 'duel' }, duel: { until: 'staged' } });
  field.do({ type: 'answer', option: 0 }).do({ type: 'answer', option: 0 }, 20, 1).nextRound();
  expect(JSON.stringify(proposed(field, 'attack', field.get(1)).card)).not.toMatch(/damage|fell/i);
  const [view, selected] = [field.view(), [field.get(0)]];
  for (const pick of [{ spot: field.get(1), piece: 1 }, { spot: { x: 0, y: 0, z: 0 } }]) {
    const click = describeClick({ view, pick, mode: 'auto', variant: 0 }, selected);
    expect(withPointedDanger(click, view, pick, selected, { threat: true, sight: false }).card.danger).toBeUndefined();
  }
  expect([...threatShading(view, selected).levels]).toEqual([0, 0, 0, 0]);
  const { question } = field.attack(0, piece(1)).view('defender');
  expect(questionText(question, 'defender', 'attacker', true).story).toMatch(
    /rapier\. A hit does no harm, but counts\.$/,
  );
  const { emitted } = field.do({ type: 'answer', option: null }, 17, 4);
  const lines = narrateEvents(
    emitted.map(({ event }) => event),
    'attacker',
  ).map(({ text }) => text);
  expect(lines.slice(1, 3)).toEqual([
    'Rapier, only for show: the dice show 4.',
    'Their fencer makes a show of being hurt.',
  ]);
});

test('in a duel, where nobody strikes at a horse, it is the rider who draws the blow', () => {
  const duellists = { attackers: [at('lancer', 1, 0)], defenders: [at('fencer', 0, 0)] };
  const field = new TestBattle(meadow(8, 2), { ...duellists, objective: { type: 'duel' } });
  field.do({ type: 'answer', option: 0 }).do({ type: 'answer', option: 0 }, 20, 1).nextRound();
  const { card, intent } = proposed(field, 'auto', { x: 5, y: 0 });
  expect(card.warning).toBe('Draws 1 free blow.');
  expect(field.do(intent.commands[0]).view().question).toMatchObject({
    who: { noun: 'lancer' },
    subject: { kind: 'strike' },
  });
});

test('a shove towards a moat is refused on the card, and by the rules', () => {
  const field = footmen('..~~', [0, 0], [1, 0]);
  const refusal = 'There is no free ground behind him to drive him onto.';
  const { card, intent } = proposed(field, 'bull-rush', field.get(1));
  expect([card.warning, intent, field.whyNot(0, 'bull-rush', piece(1))]).toEqual([refusal, undefined, refusal]);
});

test('a shove from afar goes round to a side with ground behind it, or is refused', () => {
  const field = footmen(strip('.....~~', 3), [1, 1], [4, 1]);
  const { marks } = proposed(field, 'bull-rush', field.get(1));
  expect(marks.paths[0].spots.at(-1).x).toBe(4);
  const cornered = footmen('.....~~', [1, 0], [4, 0]);
  expect(proposed(cornered, 'bull-rush', cornered.get(1)).intent).toBeUndefined();
});
