import { expect, test } from 'vitest';
import { advise } from '../../src/ai/decide';
import { apply, whyNotLegal } from '../../src/battle/core/apply';
import { piecesOf } from '../../src/battle/core/pieces';
import { startBattle } from '../../src/battle/core/start';
import { viewOf } from '../../src/battle/core/view';
import { playGame } from '../../src/simulation/simulate';
import { describeCommand } from '../../src/text/cards/hints/describe-command';
import { hintFor, nextHint } from '../../src/text/cards/hints/hint';
import { anyBattle } from '../support/any-level';
import { randomPlay } from '../support/random-play';
import { LEVELS, trial } from '../support/shipped';
import { TestBattle } from '../support/test-battle';

const NO_ORDERS = new Map();
const GARBLED = /undefined|NaN|Infinity|\[object|\{part\}/;

test.each(['outpost', 'escalade'])(
  'in a game of %s, each piece has a worded and legal hint',
  { tags: 'long' },
  (name) => {
    const states = [];
    playGame(LEVELS[name], { ...trial('hard', 'hard'), onCommand: (_, { state }) => states.push(state) });
    const moments = states.filter(({ result }, place) => !result && place % Math.ceil(states.length / 8) === 0);
    const given = new Set();
    for (const state of moments) {
      const view = viewOf(state, state.active);
      for (const piece of piecesOf(view, view.side)) {
        const { text, why, card, command } = hintFor(view, piece, NO_ORDERS);
        expect(text).toMatch(/^[A-Z].*[^.]$/);
        expect(why).toMatch(/^[A-Z].*\.$/);
        expect(JSON.stringify([text, why, card ?? ''])).not.toMatch(GARBLED);
        expect(command).toEqual(advise(view, piece).command);
        if (command) expect(whyNotLegal(view, command), text).toBeNull();
        given.add(command?.type);
      }
    }
    expect(given.size).toBeGreaterThan(3);
  },
);

test('any legal command can be put in words', { tags: 'long' }, () => {
  const worded = new Set();
  for (let seed = 1; seed <= 8; seed++) {
    for (const { before, command } of randomPlay(anyBattle(seed), seed)) {
      const view = viewOf(before, before.active);
      if (!('piece' in command) || whyNotLegal(view, command)) continue;
      const { text, card } = describeCommand(view, command);
      expect(JSON.stringify([text, card ?? ''])).not.toMatch(GARBLED);
      worded.add(command.type);
    }
  }
  expect([...worded]).toEqual(expect.arrayContaining(['move', 'attack', 'aim', 'fire', 'load', 'action', 'abandon']));
});

test('a move is told with the blow that it leads to, and that is the next hint', () => {
  const { state } = new TestBattle(`
    F..2....
    ...2....
    ....a...
    ........`);
  const first = nextHint(viewOf(state, 'attacker'), NO_ORDERS);
  expect(first.text).toMatch(/^Move {\d+ ft}, then attack the archer$/);
  const second = nextHint(viewOf(apply(state, first.command).state, 'attacker'), NO_ORDERS);
  expect(second.text).toBe('Attack the archer');
  expect(second.card.figures).toEqual(first.card.figures);
});

test('hints go from piece to piece, pass over standing orders, and come to the end of the turn', () => {
  let state = startBattle(LEVELS.outpost, 1);
  const view = viewOf(state, state.active);
  const { piece } = nextHint(view, NO_ORDERS);
  expect(nextHint(view, NO_ORDERS, piece).piece).not.toBe(piece);
  expect(nextHint(view, new Map([[piece, { kind: 'hold' }]])).piece).not.toBe(piece);
  for (let step = 0; step < 200 && state.active === view.side; step++)
    state = apply(state, nextHint(viewOf(state, view.side), NO_ORDERS).command).state;
  expect(state.active).not.toBe(view.side);
});
