import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { checkLevel } from '../../src/simulation/check-level';
import { changedKeys, rebind } from '../../src/ui/input/keyboard/bindings';
import { picksAt } from '../../src/ui/input/picks';
import { gestureInstruction } from '../../src/ui/tutorial/gesture-instructions';
import { nextTutorialStep } from '../../src/ui/tutorial/next-step';
import { LESSONS, lessonOf, startLesson } from '../../src/ui/tutorial/tutorial';
import { eventsIn } from '../support/match';
import { throughFile } from '../support/saves';
import { TutorialPlayer } from '../support/tutorial-player';

const [FIRST_STONE, GATE, WALL] = LESSONS;
const RUNS = Number(process.env.TUTORIAL_RUNS ?? 6);

// The hand gives the focus to the board, and there is none.
beforeAll(() => void vi.stubGlobal('document', { querySelector: () => null, querySelectorAll: () => [] }));
afterAll(() => void vi.unstubAllGlobals());

/** Does as the coach says until the lesson is over or has to be begun again, and returns each step. */
async function obeyed(pupil) {
  const steps = [];
  while (!pupil.view.result && pupil.step.gesture.button !== 'startAgain') {
    const { step, battle } = pupil;
    steps.push(step);
    expect(pupil.lesson.goals[step.goal]).toBeDefined();
    expect(step.why.length).toBeLessThan(90);
    expect(steps.length, `It goes round in circles: ${step.why}`).toBeLessThan(150);
    await pupil.obey();
    expect(battle.dialog.value, step.why).not.toBe('idle-crews');
  }
  return steps;
}

async function taken(lesson) {
  const pupil = await TutorialPlayer.at(lesson, startLesson(lesson));
  const steps = await obeyed(pupil);
  const deeds = steps.flatMap(({ gesture }) => gesture.name ?? gesture.verb ?? []);
  expect(checkLevel(lesson.level).problems).toEqual([]);
  expect(new Set(steps.map(({ goal }) => goal)).size).toBe(lesson.goals.length);
  expect(pupil.view.result.winner).toBe(lesson.side);
  return { steps, deeds, events: eventsIn(pupil.battle.match), result: pupil.view.result };
}

describe('one who does as he is told', () => {
  test('sees a stone scatter, and then brings the wall down', async () => {
    const { steps, deeds, events } = await taken(FIRST_STONE);
    expect(deeds.join()).toBe('Load,Aim,aim,End turn,Fire,Load,End turn,Fire,bombard,Fast-forward');
    const shots = events.filter(({ type }) => type === 'attack');
    expect(shots.map(({ scatter }) => !!scatter)).toEqual([true, false, false, false]);
    expect(steps.map(({ why }) => why).join()).toMatch(/65% to hit.*scattered {20 ft}.*A hit!.*95% to hit/);
  });

  test('breaks the gate and takes the hall', async () => {
    const { deeds, result } = await taken(GATE);
    expect(deeds.join()).toBe('attack,ram,Fast-forward,Hold,All soldiers,storm,End turn,End turn');
    expect(result.reason).toBe('captured');
  });

  test('throws down the ladder, burns the ram and is relieved', async () => {
    const { steps, deeds, result } = await taken(WALL);
    expect(deeds.join()).toBe('Fire at will,End turn,Push off,push,End turn,Oil ×1,pour,End turn,End turn');
    expect(steps.map(({ why }) => why).join()).toMatch(/Down it goes!.*It burns!/);
    expect(result.reason).toBe('relief');
  });
});

const any = (items, number) => items[number % items.length];
const anyPick = ({ view }, a, b) => any(picksAt(view, { x: a % view.board.width, y: b % view.board.height }), a + b);

/** Whatever a player who is not listening might do, given two numbers. */
const WHIMS = {
  obey: (pupil) => pupil.step.gesture.button === 'startAgain' || pupil.obey(),
  select: ({ input, view }, a) =>
    input.selection.select([
      any(
        view.pieces.filter(({ side }) => side === view.side),
        a,
      ).id,
    ]),
  everyone: ({ input }) => input.selection.selectSoldiers(),
  press: ({ input }, a) => input.bar.buttons.value.length > 0 && input.press(any(input.bar.buttons.value, a)),
  click: (pupil, a, b) => pupil.input.click(anyPick(pupil, a, b), false, false),
  pin: (pupil, a, b) => [pupil.input.pointer.point(anyPick(pupil, a, b)), pupil.input.pointer.togglePin()],
  hint: ({ input }, a) => [input.hints.ask(), a % 2 && input.hints.follow()],
  undo: ({ battle }) => battle.undo(),
  redo: ({ battle }) => battle.redo(),
  end: ({ battle }) => [battle.turn.end(), battle.dialog.value === 'idle-crews' && battle.turn.ignoreIdleCrews()],
};

test.each(LESSONS.map((lesson, place) => [place + 1, lesson]))(
  'after any dice, any play and a reload, the coach of lesson %i leads to an end',
  async (_, lesson) => {
    const names = [...Object.keys(WHIMS), 'obey', 'obey', 'select', 'press', 'click', 'click'];
    const whims = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(999), fc.nat(999)), {
      maxLength: 40,
      size: 'max',
    });
    const property = fc.asyncProperty(fc.nat(), whims, fc.boolean(), async (seed, whims, reloads) => {
      let pupil = await TutorialPlayer.at(lesson, startLesson({ ...lesson, seed }));
      for (const [name, a, b] of whims) {
        if (pupil.view.result) return;
        await WHIMS[name](pupil, a, b);
        await pupil.settled();
      }
      if (reloads) {
        const history = await throughFile(pupil.battle.history);
        pupil = await TutorialPlayer.at(lessonOf(history), history);
      }
      await obeyed(pupil);
    });
    await fc.assert(property, { numRuns: RUNS, seed: 9, endOnFailure: true });
  },
  RUNS * 20_000,
);

test('the coach leads to a folded button by way of More', async () => {
  const { battle, input } = await TutorialPlayer.at(GATE, startLesson(GATE));
  input.selectNext();
  const task = { goal: 0, why: '', pieces: input.selection.pieces.value, button: 'abandon' };
  expect(nextTutorialStep(task, battle, input).gesture).toMatchObject({ button: 'more', control: 'more' });
  input.toggleMore();
  expect(nextTutorialStep(task, battle, input).gesture).toMatchObject({ button: 'abandon', control: 'D' });
});

test('an abandoned ram is taken back or, once dice have been rolled, the lesson is begun again', async () => {
  const pupil = await TutorialPlayer.at(GATE, startLesson(GATE));
  pupil.input.selectNext();
  pupil.press('more');
  pupil.press('abandon');
  await pupil.settled();
  expect(pupil.step.gesture.button).toBe('undo');
  pupil.press('endTurn');
  await pupil.settled();
  expect(pupil.step).toMatchObject({ why: expect.stringContaining('needs a ram'), gesture: { button: 'startAgain' } });
});

test('men who crowd the gate before the ram are called back', async () => {
  const pupil = await TutorialPlayer.at(GATE, startLesson(GATE));
  pupil.press('soldiers');
  pupil.input.click({ spot: { x: 10, y: 6, z: 0 } }, false, false);
  for (let round = 0; round < 3; round++) {
    await pupil.settled();
    WHIMS.end(pupil);
  }
  await pupil.settled();
  expect((await obeyed(pupil)).map(({ why }) => why).join()).toContain('Call your men back');
  expect(pupil.view.result.winner).toBe('attacker');
});

test('the wording follows the device and the bindings', () => {
  const onEach = (gesture) =>
    ['mouse', 'touch', 'keyboard', 'gamepad'].map((device) => gestureInstruction(gesture, device));
  const load = { kind: 'press', button: 'load', name: 'Load', control: 'L' };
  expect(onEach(load)).toEqual([
    'Click Load.',
    'Tap Load.',
    'Press L for Load.',
    'Press X for the buttons, and choose Load.',
  ]);
  expect(onEach({ kind: 'commit', verb: 'aim' })).toEqual([
    'Click to aim.',
    'Tap it again to aim.',
    'Press Enter to aim.',
    'Press A to aim.',
  ]);
  expect(onEach({ ...load, name: 'Oil', control: '2', isAfterMore: true }).slice(2)).toEqual([
    'Press , and then 2 for Oil.',
    'Press X for the buttons, and choose Oil.',
  ]);
  rebind('L', 'F7');
  const rebound = gestureInstruction(load, 'keyboard');
  changedKeys.value = {};
  expect(rebound).toBe('Press F7 for Load.');
});
