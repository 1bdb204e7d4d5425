import { computed } from '@preact/signals';
import * as z from 'zod';
import { setting } from '../settings';
import { CONTROLS } from './keymap';

/** The key of each control. An empty one has none. */
export type Bindings = Readonly<Record<string, string>>;

export const USUAL: Bindings = Object.fromEntries(Object.entries(CONTROLS).map(([id, { key }]) => [id, key]));

/** These lead to the rulebook and out of the board, or are the browser's. */
export const RESERVED = ['F1', 'F5', 'F11', 'F12', 'Shift+Tab'];

/** The other controls that would hear a key if this one had it. */
export function rivalsFor(bindings: Bindings, id: string, key: string): string[] {
  const meets = (other: string): boolean => CONTROLS[other].places.some((place) => CONTROLS[id].places.includes(place));
  return Object.keys(bindings).filter((other) => other !== id && key !== '' && bindings[other] === key && meets(other));
}

/** Gives a control a key. One that loses it gets the old key in exchange, if that is free wherever it is heard. */
export function rebound(bindings: Bindings, id: string, key: string): Bindings {
  const next = { ...bindings, [id]: key };
  for (const rival of rivalsFor(bindings, id, key))
    next[rival] = rivalsFor(next, rival, bindings[id]).length === 0 ? bindings[id] : '';
  return next;
}

/** Stored changes are made one by one, so that no two controls clash whatever was stored. */
export function withChanges(changes: Bindings): Bindings {
  return Object.entries(changes)
    .filter(([id, key]) => Object.hasOwn(CONTROLS, id) && !RESERVED.includes(key))
    .reduce((sofar, [id, key]) => rebound(sofar, id, key), USUAL);
}

export const changedKeys = setting<Bindings>('keys', z.record(z.string(), z.string().max(24)), {});

export const bindings = computed(() => withChanges(changedKeys.value));

export function rebind(id: string, key: string): void {
  const next = Object.entries(rebound(bindings.value, id, key));
  changedKeys.value = Object.fromEntries(next.filter(([each, its]) => its !== USUAL[each]));
}

/** An id that is not in the table is its own key. */
export function keyOf(id: string): string {
  return bindings.value[id] ?? id;
}
