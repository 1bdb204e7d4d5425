import { expect, test } from 'vitest';
import { whyNotLegal } from '../../src/battle/core/apply';
import { navGraphFor, spanOf } from '../../src/battle/core/pieces';
import { viewOf } from '../../src/battle/core/view';
import { reachableNodes } from '../../src/battle/movement/routes';
import { spotOf } from '../../src/grid/nav-graph';
import { lineTo } from '../../src/grid/square';
import { followOrder } from '../../src/orders/follow-order';
import { movementLeft } from '../../src/orders/movement/pace';
import { reachMarks } from '../../src/preview/move';
import { selectionMarks } from '../../src/preview/preview-click';
import { SeededDice, seedDice } from '../../src/rules/rolls/dice';
import { nextStepAdvice } from '../../src/text/cards/advice';
import { describeClick } from '../../src/text/cards/describe-click';
import { pieceStatus } from '../../src/text/cards/piece-status';
import { selectionInstruction } from '../../src/text/cards/selection-advice';
import { buttonsFor } from '../../src/ui/battle/buttons/buttons-for';
import { promptOn } from '../../src/util/prompts';
import { anyBattle } from '../support/any-level';
import { anyPick } from '../support/picks';
import { randomPlay } from '../support/random-play';

/** Points everywhere with each button of one selection, and returns the modes that offered something. */
function tryOut(view, selected, dice) {
  const offered = [];
  const words = [
    nextStepAdvice(view, new Map()),
    selectionInstruction(selected, view, new Map()),
    pieceStatus(view, selected[0], new Map()),
  ];
  for (const mode of ['auto', 'auto', ...buttonsFor(view, selected).flatMap((action) => action.mode ?? [])]) {
    selectionMarks(view, selected, mode);
    const { card, prompt, intent } = describeClick(
      { view, pick: anyPick(view, dice, selected[0]), mode, variant: dice.roll(3) - 1 },
      selected,
    );
    words.push(prompt, JSON.stringify(card));
    const first = intent?.commands?.[0] ?? (intent?.order && followOrder(view, intent.pieces[0], intent.order));
    if (first?.type) expect(whyNotLegal(view, first), `${mode} ${JSON.stringify(first)}`).toBeNull();
    if (intent) offered.push(mode);
  }
  expect(words.map((each) => promptOn('mouse', each)).join(' ')).not.toMatch(/undefined|NaN|Infinity|\[object/);
  return offered;
}

test('whatever is selected and pointed at, the card reads properly and what it offers is legal', {
  tags: 'long',
}, () => {
  const offered = new Set();
  for (let seed = 1; seed <= 40; seed++) {
    const dice = new SeededDice(seedDice(seed));
    for (const { before: state } of randomPlay(anyBattle(seed), seed)) {
      if (state.asking || dice.roll(4) > 1) continue;
      const view = viewOf(state, state.active);
      const own = view.pieces.filter(({ side }) => side === view.side);
      const selected = dice.roll(4) === 1 ? own.filter(({ kind }) => kind === 'soldier') : [dice.choose(own)];
      for (const mode of selected.length > 0 ? tryOut(view, selected, dice) : []) offered.add(mode);
    }
  }
  expect([...offered]).toEqual(
    expect.arrayContaining(['bombard', 'storm', 'raise', 'shore', 'douse', 'board', 'alight']),
  );
});

test('a run or a safe step is marked on just those squares where it is legal', { tags: 'long' }, () => {
  const marked = { run: 0, step: 0 };
  for (let seed = 1; seed <= 10; seed++) {
    const dice = new SeededDice(seedDice(seed));
    for (const { before: state } of randomPlay(anyBattle(seed), seed)) {
      const view = viewOf(state, state.active);
      const piece = view.pieces[dice.roll(view.pieces.length) - 1];
      if (piece?.side !== view.side || dice.roll(8) > 1) continue;
      for (const gait of ['run', 'step']) {
        const { reached } = reachableNodes(view, piece, movementLeft(piece, gait));
        const half = (spanOf(piece) - 1) >> 1;
        const legal = reached
          .map((node) => spotOf(navGraphFor(view, piece), node))
          .filter((spot) => !whyNotLegal(view, { type: 'move', piece: piece.id, gait, path: lineTo(piece, spot) }))
          .map(({ x, y, z }) => ({ x: x + half, y: y + half, z }));
        expect(reachMarks(view, piece, gait)).toEqual({ near: legal, far: [] });
        marked[gait] += legal.length;
      }
    }
  }
  expect(Math.min(marked.run, marked.step)).toBeGreaterThan(100);
});
