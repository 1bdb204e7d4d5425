import { computed, effect, type ReadonlySignal, signal as signalOf } from '@preact/signals';
import text from '../../../levels/scenery/title.json?raw';
import { viewOf } from '../../battle/sight/view';
import type { View } from '../../battle/state';
import type { Level } from '../../level/level';
import { readLevel } from '../../level/read-level';
import type { Sky } from '../../level/sky';
import { Match } from '../../play/match';
import { workerOpponent } from '../../play/opponent';
import { begun } from '../../play/record/beginning';
import type { Chronicle } from '../../play/record/chronicle';
import { stepsOf } from '../../play/record/steps';
import { Stage } from '../../scene/stage';
import { openTheatre } from '../../scene/theatre';
import { put } from '../put';
import { isMotionReduced } from '../settings';
import { until } from '../until';

/** The siege is fought under each in turn, with new dice. */
const SKIES: Sky[] = [
  { time: 'dusk', weather: 'clear' },
  { time: 'night', weather: 'clear' },
  { time: 'dawn', weather: 'snow' },
  { time: 'day', weather: 'clear' },
];
const HOLD_MS = 450;
const SEATING = { attacker: { ai: 'normal' }, defender: { ai: 'normal' }, handoff: false, refereed: false } as const;

function siegeNumber(count: number): Chronicle {
  const level = { ...(readLevel(text).level as Level), sky: SKIES[count % SKIES.length] };
  return begun(level, text, { seating: SEATING, rules: level.rules, fog: false }, count + 1);
}

function openingOf({ origin }: Chronicle): View {
  return viewOf(origin.opening.state, 'all');
}

async function fightOut(stage: Stage, chronicle: Chronicle, signal: AbortSignal): Promise<void> {
  const match = new Match(chronicle, workerOpponent());
  const dismiss = (): void => match.dismiss();
  signal.addEventListener('abort', dismiss);
  // Each turn is thought out while the one before it is being shown.
  let shown: Promise<void> | undefined;
  while (!chronicle.position.state.result) {
    const from = chronicle.length;
    await Promise.all([match.playOpponent(), shown]);
    if (signal.aborted) return;
    shown = stage.play(stepsOf(chronicle, [from, chronicle.length], 'all'));
  }
  signal.removeEventListener('abort', dismiss);
  dismiss();
  await shown;
}

/** True for a moment after each use of a menu. A slow machine gives that moment to the menu. */
function whileMenusAreUsed(signal: AbortSignal): ReadonlySignal<boolean> {
  const isUsed = signalOf(false);
  let timer = 0;
  const note = (): void => {
    isUsed.value = true;
    clearTimeout(timer);
    timer = window.setTimeout(() => put(isUsed, false), HOLD_MS);
  };
  for (const type of ['pointerover', 'pointerdown', 'keydown']) addEventListener(type, note, { signal });
  return isUsed;
}

/** Has the AI fight one silent siege after another in an element, until it is told to stop. */
export async function besiege(host: HTMLElement, isSeen: ReadonlySignal<boolean>, signal: AbortSignal): Promise<void> {
  await openTheatre();
  // Building the scene holds up the page, so it waits for whoever has moved on to come back.
  await until(isSeen);
  let chronicle = siegeNumber(0);
  const stage = await Stage.open(host, openingOf(chronicle), 'diorama', null, signal);
  if (!stage) return;
  const isHeld = stage.isQuick ? null : whileMenusAreUsed(signal);
  const isLive = computed(() => isSeen.value && !isMotionReduced.value);
  const stop = effect(() => {
    stage.director.speed = isLive.value && !isHeld?.value ? 1 : 0;
    stage.setStill(!isLive.value);
  });
  signal.addEventListener('abort', () => {
    stop();
    stage.close();
  });
  await until(isLive);
  if (signal.aborted) return;
  for (let count = 1; ; count++) {
    await fightOut(stage, chronicle, signal);
    if (signal.aborted) return;
    chronicle = siegeNumber(count);
    stage.cutTo(openingOf(chronicle));
    stage.recall([]);
  }
}
