import { describe, expect, test } from 'vitest';
import { lullOffers } from '../../src/battle';
import { refusalPrompt, refuse } from '../../src/battle/core/command';
import { startBattle } from '../../src/battle/core/start';
import { sideToAct } from '../../src/battle/core/state';
import { viewOf } from '../../src/battle/core/view';
import { ENGINES } from '../../src/rules/engines/engines';
import { SeededDice, seedDice } from '../../src/rules/rolls/dice';
import { SOLDIER_TYPES } from '../../src/rules/soldiers/soldiers';
import {
  actionHelp,
  describeClick,
  hintFor,
  nextStepAdvice,
  pieceCard,
  pieceStatus,
  selectionInstruction,
  shopItemCard,
} from '../../src/text';
import { ACTION_WORDS } from '../../src/text/action-words';
import { narrateEvents } from '../../src/text/log/narrate';
import { RULEBOOK_ENTRIES } from '../../src/text/rulebook/contents';
import { linesOf } from '../../src/text/rulebook/entry';
import { buttonsFor } from '../../src/ui/battle/buttons/buttons-for';
import { questionText } from '../../src/ui/battle/duel/question-text';
import { lullTaskText } from '../../src/ui/battle/lull/task-text';
import { distanceText, squaresText, wordDistances } from '../../src/util/distance';
import { promptOn } from '../../src/util/prompts';
import { timesIn } from '../../src/util/words';
import { anyPreview, anySelection, mixedBattles, systemsMissedBy } from '../support/mixed-battles';
import { LEVELS } from '../support/shipped';
import { at, range, TestBattle } from '../support/test-battle';

const JARGON = [
  /\b(AC|DC|CMD|hp)\b|\b\d*d\d+\b|(^|[ (])[+−]\d/,
  /\b(Dexterity|Strength|Constitution|Reflex|Fortitude|Craft|Feats?)\b/,
  /hardness|hit points|armour class|\bsaves?\b|\bchecks?\b|modifier|provok|opportunit|flat-footed|\bprone\b|readied/i,
  /(standard|move|full-round|swift|immediate|free) action|full attack|increment|nonlethal|proficien|\bcubes?\b|\bbroken\b/i,
];
/** A distance that is written out, and so would stay as it is in another unit. */
const FIXED_DISTANCE = /\d[ \u00a0-](ft|feet|foot|squares?)\b/;

const faultsIn = (prompts, patterns) => [
  ...new Set(
    prompts
      .filter(Boolean)
      .map((prompt) => wordDistances(promptOn('mouse', prompt), 'metres'))
      .filter((text) => patterns.some((pattern) => pattern.test(text))),
  ),
];

const rowTexts = (rows = []) => rows.map(({ name, value, label }) => `${name ?? label}: ${value}`);

function plainPartOf({ title, subtitle, lead, figures, facts, notes = [], warning, danger }) {
  return [title, subtitle, lead, ...rowTexts(figures), ...rowTexts(facts), ...notes, warning, danger?.text];
}

/** The cards and the other words that a side could meet unasked at one moment of a battle. */
function wordsAt(view, dice) {
  if (view.question) {
    const { title, story, replies } = questionText(view.question, view.side, view.active);
    return { words: [title, story, ...replies.flatMap(({ name, odds, cost }) => [name, odds, cost])] };
  }
  if (view.night)
    return {
      words: lullOffers(view, view.night).flatMap((offer) => [
        lullTaskText(view, offer).name,
        lullTaskText(view, offer).does,
      ]),
    };
  const selected = view.muster ? [] : anySelection(view, dice);
  if (selected.length === 0) return {};
  const buttons = buttonsFor(view, selected).flatMap((button) => [button, ...(button.choices ?? [])]);
  const modes = ['auto', 'auto', ...buttons.flatMap(({ mode }) => mode ?? [])];
  const clicks = modes.map((mode) => anyPreview(view, selected, mode, dice));
  const hint = dice.roll(4) === 1 ? hintFor(view, selected[0], new Map()) : {};
  return {
    cards: [...clicks.map(({ card }) => card), pieceCard(view, selected[0]), ...(hint.card ? [hint.card] : [])],
    words: [
      ...buttons.flatMap(({ name, help, refusal }) => [name, help, refusal && refusalPrompt(refusal)]),
      ...clicks.map(({ prompt }) => prompt),
      hint.text,
      hint.why,
      nextStepAdvice(view, new Map()),
      selectionInstruction(selected, view, new Map()),
      pieceStatus(view, selected[0], new Map()),
    ],
  };
}

test('battles of every rule system have no jargon above the fold, and no distance in a fixed unit', {
  tags: 'long',
}, () => {
  const dice = new SeededDice(seedDice(1));
  const steps = mixedBattles().flat();
  const moments = steps
    .filter(({ before }, index) => before.asking || before.night || index % 24 === 0)
    .map(({ before }) => wordsAt(viewOf(before, sideToAct(before)), dice));
  const cards = moments.flatMap(({ cards = [] }) => cards);
  const plain = [...cards.flatMap(plainPartOf), ...moments.flatMap(({ words = [] }) => words)];
  const details = cards.flatMap(({ rows, ruleNotes = [] }) => [...rowTexts(rows), ...ruleNotes]);
  const log = steps.flatMap(({ outcome }) =>
    narrateEvents(
      outcome.events.map(({ event }) => event),
      'all',
    ),
  );
  expect(systemsMissedBy(steps)).toEqual([]);
  expect(cards.length).toBeGreaterThan(800);
  expect(faultsIn(details, JARGON).length).toBeGreaterThan(50);
  expect.soft(faultsIn(plain, JARGON)).toEqual([]);
  expect.soft([...new Set(cards.filter(({ lead }) => !lead).map(({ title }) => title))]).toEqual([]);
  expect(faultsIn([...plain, ...details, ...log.map(({ text }) => text)], [FIXED_DISTANCE])).toEqual([]);
});

const palisade = (attacker) =>
  new TestBattle(range(20, 9, 16, '='), { attackers: [attacker], defenders: [at('knight', 16, 4)] });

test('all that a muster sells, and the help of every action, is in plain words', () => {
  const state = startBattle(LEVELS.muster, 1);
  const view = viewOf(state, sideToAct(state));
  const items = [...SOLDIER_TYPES, ...Object.keys(ENGINES), 'oil', 'treat', 'lock'];
  const words = [
    ...items.flatMap((item) => plainPartOf(shopItemCard(view, item, false))),
    ...Object.values(ACTION_WORDS).map(actionHelp),
  ];
  expect(faultsIn(words, [...JARGON, FIXED_DISTANCE])).toEqual([]);
});

test('a shot’s card leads with plain odds, and keeps the exact ones and the modifiers', () => {
  const field = palisade(at('catapult-light', 0, 3, { loaded: true }));
  const pick = { spot: { x: 16, y: 4, z: 2 }, course: 0 };
  const { card } = describeClick({ view: field.view(), pick, mode: 'auto', variant: 0 }, [field.get(0)]);
  expect([card.subtitle, card.lead, card.figures[0].value]).toEqual([
    '30 of 30 health',
    'Hits 3 times in 4. About 4 hits to fall.',
    '75%',
  ]);
  expect(rowTexts(card.rows)).toEqual(
    expect.arrayContaining(['Engineering: +7', 'd20 + 9 against DC 15: 6 or more', 'Hardness: 5']),
  );
});

describe('a chance in plain words', () => {
  test.each([
    [0.75, '3 times in 4'],
    [0.3, '3 times in 10'],
    [0.65, 'about 2 times in 3'],
    [0.95, '19 times in 20'],
    [0.02, '1 time in 50'],
    [0.999, 'almost every time'],
    [1, 'every time'],
  ])('%f is “%s”', (chance, words) => expect(timesIn(chance)).toBe(words));

  test('is never more than five points out, and says “about” whenever it is out at all', () => {
    for (let thousandths = 5; thousandths < 995; thousandths++) {
      const [, about, times, outOf] = timesIn(thousandths / 1000).match(/^(about )?(\d+) times? in (\d+)$/);
      const error = Math.abs(times / outOf - thousandths / 1000);
      expect([error <= 0.05, !!about]).toEqual([true, error > 1e-9]);
    }
  });
});

describe('distances', () => {
  test.each([
    ['squares', '1 square, 8 squares, 30 to 600 squares'],
    ['feet', '5 ft, 40 ft, 150 to 3,000 ft'],
    ['metres', '1.5 m, 12 m, 45 to 900 m'],
  ])('are worded in %s', (unit, words) => {
    expect(wordDistances(`${squaresText(1)}, ${distanceText(40)}, ${distanceText(150, 3000)}`, unit)).toBe(words);
  });

  test('reach a player from a refusal in his unit, and a script in feet', () => {
    const refusal = refuse(`It reaches ${distanceText(30)}.`);
    expect([wordDistances(refusalPrompt(refusal), 'squares'), refusal.refused]).toEqual([
      'It reaches 6 squares.',
      'It reaches 30 ft.',
    ]);
  });

  test('are never written out in a briefing, nor in the rulebook but for counts of the grid', () => {
    const rules = Object.values(RULEBOOK_ENTRIES).flatMap(linesOf);
    expect(
      faultsIn(
        Object.values(LEVELS).map(({ briefing }) => briefing),
        [FIXED_DISTANCE],
      ),
    ).toEqual([]);
    expect(faultsIn(rules, [/\bft\b/, /(?<!d\d*|strikes )\b\d+ squares/])).toEqual([]);
  });
});
