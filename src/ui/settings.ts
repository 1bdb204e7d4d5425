import { effect, type Signal, signal } from '@preact/signals';
import type { Look } from '../scene/camera';

export const SPEEDS = ['1', '2', '4', 'skip'] as const;

/** A choice that is kept between visits, where the browser allows it. */
function setting<Value extends string>(name: string, values: readonly Value[]): Signal<Value> {
  const key = `mangonel.${name}`;
  const choice = signal(values[0]);
  try {
    choice.value = values.find((value) => value === localStorage.getItem(key)) ?? values[0];
    effect(() => localStorage.setItem(key, choice.value));
  } catch {
    // With storage blocked, the choice lasts for this visit.
  }
  return choice;
}

export const settings = {
  look: setting<Look>('look', ['diorama', 'map']),
  speed: setting('speed', SPEEDS),
  sound: setting('sound', ['on', 'off'] as const),
  /** Whose dice a game master uses. */
  dice: setting('dice', ['rolled', 'typed'] as const),
};

export function toggleDice(): void {
  settings.dice.value = settings.dice.value === 'typed' ? 'rolled' : 'typed';
}
