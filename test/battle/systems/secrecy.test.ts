import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { apply, whyNotLegal } from '../../../src/battle/core/apply';
import { eventsFor } from '../../../src/battle/core/event';
import { pieceById } from '../../../src/battle/core/pieces';
import { NEW_ENGINE_TURN, sideToAct } from '../../../src/battle/core/state';
import { viewOf } from '../../../src/battle/core/view';
import { carriedBy } from '../../../src/battle/transport/carried';
import { SeededDice, seedDice } from '../../../src/rules/rolls/dice';
import { enemyOf, SIDES } from '../../../src/rules/sides';
import { formatBreakdown } from '../../../src/text/log/log-line';
import { narrateEvents } from '../../../src/text/log/narrate';
import { recapOf } from '../../../src/text/story/recap';
import { storyOf } from '../../../src/text/story/turn-story';
import { questionText } from '../../../src/ui/battle/duel/question-text';
import {
  carriedThrough,
  hiddenFrom,
  MAN_NAME,
  mixedBattles,
  systemsMissedBy,
  whereIs,
  withoutSecrets,
} from '../../support/mixed-battles';

const LONG = { tags: 'long' };
const foggySteps = () => mixedBattles().flatMap((steps) => steps.filter(({ before }) => before.fog));
const freeSteps = () => foggySteps().filter(({ before }) => !before.asking && !before.muster && !before.saluting);
const blame = (step, fault) => `${whereIs(step)}, ${step.command.action ?? step.command.type}: ${fault}`;

/** The ids of all of a side's pieces that anything names, however deep in it. */
function idsIn(value, side) {
  if (typeof value !== 'object' || value === null) return [];
  if ('substance' in value || 'aboard' in value) return value.side === side ? (value.id ?? []) : [];
  return Object.values(value).flatMap((part) => idsIn(part, side));
}

/** The pieces that come into a side's sight in a step, however briefly. */
function announcedTo(side, before, { state, events: emitted }) {
  return eventsFor(side, emitted).flatMap(({ type, piece }) =>
    type === 'sighted' || type === 'moved' ? [piece, ...carriedBy(before, piece), ...carriedBy(state, piece)] : [],
  );
}

/** All that a side reads of a step. */
function wordsOf(events, view) {
  const { side, question } = view;
  const lines = narrateEvents(events, side).flatMap(({ text, breakdown }) => [text, formatBreakdown(breakdown ?? [])]);
  return [
    ...lines,
    ...storyOf([events], side).map(({ text }) => text),
    recapOf([events], side),
    question && JSON.stringify(questionText(question, side, view.active)),
  ].join(' ');
}

function leaksIn({ before, outcome }, side) {
  const [view, events] = [viewOf(outcome.state, side), eventsFor(side, outcome.events)];
  const own = [outcome.state, before].flatMap(({ pieces, reserves = [] }) => [
    ...pieces,
    ...reserves.map(({ piece }) => piece),
  ]);
  const known = [
    ...own.filter((piece) => piece.side === side),
    // The end of a muster shows at once all that can be seen.
    ...(before.muster ? view : viewOf(before, side)).pieces,
    ...announcedTo(side, before, outcome),
  ];
  const { pieces, reserves, question, muster } = view;
  const isKnown = (id) => known.some((piece) => piece.id === id);
  const telling = [...events, { pieces, reserves, question, muster }].filter(
    (told) => !idsIn([told], enemyOf(side)).every(isKnown),
  );
  const names = wordsOf(events, view).toLowerCase().match(MAN_NAME) ?? [];
  const strangers = names.filter((name) => !JSON.stringify(known).match(MAN_NAME)?.includes(name));
  return [
    ...telling.map(({ type = 'the view' }) => `${type} tells the ${side}`),
    ...strangers.map((name) => `the ${side} reads of ${name}`),
  ];
}

test('no event, view, question or line of the log names a piece that its side has not seen', LONG, () => {
  const steps = foggySteps();
  expect(
    steps.flatMap((step) => SIDES.flatMap((side) => leaksIn(step, side)).map((leak) => blame(step, leak))),
  ).toEqual([]);
  const hidesSomeone = ({ outcome }) => SIDES.some((side) => hiddenFrom(side, outcome.state).length > 0);
  expect(systemsMissedBy(steps.filter(hidesSomeone))).toEqual([]);
});

function firstDifference(a, b, path = '') {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b)
    return `${path} is ${JSON.stringify(a)}, not ${JSON.stringify(b)}`;
  const key = Object.keys({ ...a, ...b }).find((one) => !isDeepStrictEqual(a[one], b[one]));
  return firstDifference(a[key], b[key], `${path}${a.type ? `(${a.type})` : ''}.${key}`);
}

/** Whether hidden pieces may have done what anyone would notice: blown up, been cheered or scored on, or turned a loose horse. */
function isNoticeable({ state, events: emitted }, side, hidden) {
  const events = emitted.map(({ event }) => event);
  const theirs = events.filter((event) => idsIn([event], enemyOf(side)).some((id) => hidden.includes(id)));
  const has = (list, ...types) => list.some(({ type }) => types.includes(type));
  return (
    !!state.result ||
    has(theirs, 'exploded', 'performed') ||
    (has(theirs, 'harmed') && !!state.duel) ||
    (has(events, 'turn') && has(events, 'moved'))
  );
}

/** A night raid goes among hidden engines, and the work that is chosen for a lull may need the men who are taken away. */
function withNoRaids({ before, command }) {
  if (!before.night) return [before, command];
  const night = { ...before.night, tasks: { attacker: [] } };
  return [
    { ...before, night, sabotage: [] },
    { ...command, tasks: command.tasks.filter(({ kind }) => kind !== 'raid') },
  ];
}

/** A loaded engine's shot at the ground where a hidden enemy stands, for each step that has both. Chance seldom finds him. */
function blindShots() {
  return freeSteps().flatMap((step) => {
    const { before } = step;
    const [lurker] = hiddenFrom(before.active, before);
    const engine = pieceById(before, step.command.piece);
    if (!lurker || engine?.kind !== 'engine') return [];
    const target = { kind: 'square', x: lurker.x, y: lurker.y };
    const aim = { target, left: 0, ranging: { misses: 0, spotter: 'crew', hit: false } };
    const ready = { ...engine, ...NEW_ENGINE_TURN, loadLeft: 0, aim };
    const state = { ...before, pieces: before.pieces.map((piece) => (piece === engine ? ready : piece)) };
    const command = { type: 'fire', piece: engine.id, target };
    return whyNotLegal(viewOf(state, state.active), command) ? [] : { ...step, before: state, command };
  });
}

test('what a side learns from a command is the same if the enemies who stay hidden are not there', LONG, () => {
  const dice = new SeededDice(seedDice(1));
  const [compared, leaks] = [[], []];
  for (const step of [...freeSteps(), ...blindShots()]) {
    const [before, command] = withNoRaids(step);
    const [side, luck] = [sideToAct(before), dice.roll(20)];
    const hidden = hiddenFrom(side, before).map(({ id }) => id);
    if (hidden.length === 0) continue;
    const [real, bare] = [before, withoutSecrets(before, side)].map((state) => carriedThrough(state, command, luck, 0));
    const isNew = ({ id }) => !pieceById(viewOf(before, side), id);
    if (announcedTo(side, before, real).some(isNew) || isNoticeable(real, side, hidden) || bare.state.result) continue;
    const [a, b] = [real, bare].map(({ state, events: emitted, questions }) => ({
      events: eventsFor(side, emitted).filter(({ type }) => type !== 'asked'),
      questions: questions.filter((question) => question.side === side),
      view: viewOf(state, side),
    }));
    if (!isDeepStrictEqual(a, b)) leaks.push(blame(step, firstDifference(a, b)));
    compared.push({
      outcome: real,
      wounds: real.events.some(({ event }) => event.type === 'harmed' && hidden.includes(event.who.id)),
    });
  }
  expect(leaks).toEqual([]);
  expect(systemsMissedBy(compared)).toEqual(['muster']);
  expect(compared.filter(({ wounds }) => wounds).length).toBeGreaterThan(20);
});

test('a piece that stays hidden, and changes nothing that the enemy can see, is not heard either', LONG, () => {
  const [quiet, leaks] = [[], []];
  for (const step of freeSteps()) {
    const { before, command, outcome } = step;
    const side = enemyOf(before.active);
    if (before.sighted[command.piece] !== false || announcedTo(side, before, outcome).length > 0) continue;
    const [was, now] = [before, outcome.state].map((state) => ({ ...viewOf(state, side), awaiting: null }));
    if (!isDeepStrictEqual(was, now)) continue;
    const heard = eventsFor(side, outcome.events).filter(({ type }) => type !== 'asked');
    if (heard.length > 0) leaks.push(blame(step, JSON.stringify(heard)));
    quiet.push(step);
  }
  expect(leaks).toEqual([]);
  expect(new Set(quiet.map(({ command }) => command.action ?? command.type)).size).toBeGreaterThan(15);
});

test('a command is refused in the same words whether or not the hidden enemies are there', LONG, () => {
  const dice = new SeededDice(seedDice(1));
  const reasons = new Set();
  for (const steps of mixedBattles().filter(([{ before }]) => before.fog)) {
    for (const { before } of steps.filter(({ before: { asking } }) => !asking)) {
      const side = sideToAct(before);
      const hidden = hiddenFrom(side, before);
      const { command: given } = dice.choose(steps.filter((step) => sideToAct(step.before) === side));
      const lurker = given.target && hidden.length > 0 && dice.roll(2) === 1 && dice.choose(hidden);
      const target = lurker && (given.target.kind === 'square' ? { x: lurker.x, y: lurker.y } : { id: lurker.id });
      const command = lurker ? { ...given, target: { ...given.target, ...target } } : given;
      const { refused } = apply(before, command);
      expect(apply(withoutSecrets(before, side), command).refused).toBe(refused);
      reasons.add(refused);
    }
  }
  expect(reasons.size).toBeGreaterThan(80);
});
