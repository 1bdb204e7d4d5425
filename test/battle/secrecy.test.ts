import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide } from '../../src/ai/decide';
import { freshMemory } from '../../src/ai/memory';
import { apply } from '../../src/battle/core/apply';
import { eventsFor, isRoll } from '../../src/battle/core/event';
import { pieceById } from '../../src/battle/core/pieces';
import { startBattle } from '../../src/battle/core/start';
import { viewOf } from '../../src/battle/core/view';
import { isSeenByEnemy } from '../../src/battle/sight/sightings';
import { gmPositionAt } from '../../src/battle/systems/game-master/gm-commands';
import { carriedBy } from '../../src/battle/transport/carried';
import { stallsOf } from '../../src/orders/stalls';
import { mainActions } from '../../src/preview/action-ranks';
import { missingActions } from '../../src/preview/missing-actions';
import { selectionMarks } from '../../src/preview/preview-click';
import { SeededDice, seedDice } from '../../src/rules/rolls/dice';
import { playGame } from '../../src/simulation/simulate';
import { describeClick } from '../../src/text/cards/describe-click';
import { buttonsFor } from '../../src/ui/battle/buttons/buttons-for';
import { anyBattle } from '../support/any-level';
import { anyPick } from '../support/picks';
import { randomPlay } from '../support/random-play';
import { LEVELS, trial } from '../support/shipped';
import { TestBattle } from '../support/test-battle';

const hiddenIn = (state) =>
  state.pieces.filter(
    (piece) =>
      piece.side !== state.active && !state.sighted[piece.id] && !piece.aboard && !carriedBy(state, piece).length,
  );

/** Each state of some battles in which the side to act has an enemy that it cannot see, with the command that it gave. */
function foggyMoments() {
  const moments = [];
  for (let seed = 1; seed <= 60; seed++)
    for (const { before, command } of randomPlay(anyBattle(seed), seed)) moments.push([before, command]);
  for (const level of Object.values(LEVELS)) {
    let before = startBattle(level, 1);
    playGame(level, {
      ...trial('normal', 'normal'),
      onCommand(command, { state }) {
        moments.push([before, command]);
        before = state;
      },
    });
  }
  return moments.filter(([state]) => !state.muster && hiddenIn(state).length > 0);
}

/** The same state with one hidden piece hurt, knocked down or unloaded, and put somewhere else out of sight. */
function disturbed(state, piece, dice) {
  const { width, height } = state.board;
  const changes = piece.kind === 'soldier' ? { prone: dice.roll(2) === 1, readied: dice.roll(2) === 1 } : { aim: null };
  let changed = { ...piece, ...changes, hp: dice.roll(piece.hp) };
  for (let attempt = 0; attempt < 30; attempt++) {
    const berth = gmPositionAt(viewOf(state, 'all'), piece, {
      x: dice.roll(width) - 1,
      y: dice.roll(height) - 1,
      z: 99,
    });
    if (berth.refused || berth.aboard || isSeenByEnemy(state, piece, berth)) continue;
    changed = { ...changed, ...berth };
    break;
  }
  return { ...state, pieces: state.pieces.map((other) => (other === piece ? changed : other)) };
}

function previewsOf(view, seed) {
  const dice = new SeededDice(seedDice(seed));
  const selected = [dice.choose(view.pieces.filter(({ side }) => side === view.side))];
  const actions = buttonsFor(view, selected);
  const mode = dice.choose(['auto', ...actions.flatMap((action) => action.mode ?? [])]);
  const proposal = describeClick({ view, pick: anyPick(view, dice, selected[0]), mode, variant: 0 }, selected);
  const offered = actions.map(({ id }) => id);
  const bar = [mainActions(view, selected, offered), missingActions(view, selected, offered)];
  const stalls = proposal.intent?.order ? [...stallsOf(view, new Map([[selected[0].id, proposal.intent.order]]))] : [];
  return JSON.stringify([actions, bar, stalls, selectionMarks(view, selected, mode), proposal]);
}

const concerns = ({ event }, id) => [event.who, event.by, event.target, event.piece].some((party) => party?.id === id);

test('moving or changing a piece that stays hidden and untouched never changes the other side’s view, previews or events', {
  tags: 'long',
}, () => {
  const moments = foggyMoments();
  const compared = new Set();
  let moved = 0;
  fc.assert(
    fc.property(fc.nat(moments.length - 1), fc.nat(), (place, seed) => {
      const [state, command] = moments[place];
      const dice = new SeededDice(seedDice(seed));
      const [side, piece] = [state.active, dice.choose(hiddenIn(state))];
      const other = disturbed(state, piece, dice);
      const [view, otherView] = [viewOf(state, side), viewOf(other, side)];
      expect(otherView).toEqual(view);
      expect(previewsOf(otherView, seed)).toBe(previewsOf(view, seed));

      const [outcome, otherOutcome] = [apply(state, command), apply(other, command)];
      const isLeftAlone = ({ state: after, events: emitted }) =>
        !after.result && !after.sighted[piece.id] && !emitted.some((report) => concerns(report, piece.id));
      if (!isLeftAlone(outcome) || !isLeftAlone(otherOutcome)) return;
      expect(eventsFor(side, otherOutcome.events)).toEqual(eventsFor(side, outcome.events));
      expect(viewOf(otherOutcome.state, side)).toEqual(viewOf(outcome.state, side));
      compared.add(command.type);
      moved += Number(pieceById(other, piece.id).x !== piece.x);
    }),
    { seed: 1, numRuns: 2500 },
  );
  expect(moved).toBeGreaterThan(1000);
  expect([...compared]).toEqual(expect.arrayContaining(['move', 'attack', 'aim', 'fire', 'action', 'end-turn']));
});

test('where one side has put its army in the muster is not in the other’s view, then or after', () => {
  const mustered = (shift) => {
    let state = startBattle(LEVELS.muster, 1);
    const views = [];
    const buy = decide(viewOf(state, 'defender'), freshMemory('normal', 1)).command;
    const bought = apply(state, buy).state.muster.defender.army.filter(({ kind, z }) => kind === 'soldier' && z === 0);
    state = apply(state, { type: 'muster', changes: [{ kind: 'buy', type: 'footman', at: bought.at(shift) }] }).state;
    state = apply(state, { type: 'end-turn' }).state;
    views.push(viewOf(state, 'attacker'));
    state = apply(state, decide(views[0], freshMemory('normal', 1)).command).state;
    state = apply(state, { type: 'end-turn' }).state;
    return [...views, viewOf(state, 'attacker')];
  };
  expect(mustered(0)).toEqual(mustered(-1));
});

test('an event tells of every die that is rolled, and of no other', { tags: 'long' }, () => {
  let rolls = 0;
  for (let seed = 1; seed <= 60; seed++) {
    for (const { before, outcome } of randomPlay(anyBattle(seed), seed)) {
      const rolled = outcome.state.dice !== before.dice;
      expect(outcome.events.some(({ event }) => isRoll(event))).toBe(rolled);
      rolls += Number(rolled);
    }
  }
  expect(rolls).toBeGreaterThan(1000);
});

test('an engine’s aim does not show that a hidden friend is watching its mark', () => {
  const aimWith = (...watchers) => {
    const field = new TestBattle(`${'.'.repeat(30)}\n`.repeat(3), {
      fog: true,
      attackers: [{ type: 'footman', at: [24, 0] }],
      defenders: [{ type: 'cannon', at: [0, 0] }, ...watchers],
    });
    field.set(1, {
      aim: { target: { kind: 'piece', id: 0 }, left: 0, ranging: { misses: 0, spotter: 'crew', hit: false } },
    });
    field.set(0, { x: 29 }).arrange(({ sighted }) => sighted.fill(false, 2));
    return field.endTurn().get(1).aim;
  };
  expect([aimWith(), aimWith({ type: 'archer', at: [8, 2] })]).toEqual([null, null]);
});
