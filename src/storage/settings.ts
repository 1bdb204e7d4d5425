import { computed, type Signal, signal } from '@preact/signals';
import * as z from 'zod';
import { DISTANCE_UNITS } from '../util/distance';
import { parseValueText, valueAsText } from './value-text';

export const LOOKS = ['diorama', 'map'] as const;
export const SPEEDS = ['1', '2', '4', 'skip'] as const;
export const MOTIONS = ['system', 'full', 'reduced'] as const;
/** In percent of the size that suits the window. */
export const SCALES = [80, 90, 100, 115, 130, 150] as const;

const PREFIX = 'mangonel.';
const rereaders: (() => void)[] = [];

/** Undefined where storage is blocked. */
function storedText(key: string): string | null | undefined {
  try {
    return localStorage.getItem(key);
  } catch {
    return undefined;
  }
}

/** A signal that is kept in localStorage, where the browser allows it. An unreadable value gives the initial one. */
export function storedSetting<Value>(name: string, schema: z.ZodType<Value>, initial: Value): Signal<Value> {
  const key = PREFIX + name;
  let text = storedText(key);
  let last = parseValueText(schema, text) ?? initial;
  const current = signal(last);
  current.subscribe((value) => {
    if (value === last) return;
    last = value;
    try {
      localStorage.setItem(key, valueAsText(value));
      text = valueAsText(value);
    } catch {
      // With storage blocked or full, the change lasts for this visit.
    }
  });
  rereaders.push(() => {
    if (storedText(key) === text) return;
    text = storedText(key);
    last = parseValueText(schema, text) ?? initial;
    current.value = last;
  });
  return current;
}

/** Reads what another tab may have stored, so that the next change here does not erase it. */
export function refreshSettings(): void {
  for (const reread of rereaders) reread();
}

/** Every setting that has been changed, by name, as the text that is stored. */
export function readAllSettings(): Record<string, string> {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** The texts need no check here, since each setting is checked as it is read. */
export function writeSettings(texts: Record<string, string>): void {
  for (const [name, text] of Object.entries(texts)) localStorage.setItem(PREFIX + name, text);
  refreshSettings();
}

export const settings = {
  look: storedSetting('look', z.enum(LOOKS), 'diorama'),
  speed: storedSetting('speed', z.enum(SPEEDS), '1'),
  scale: storedSetting('scale', z.literal(SCALES), 100),
  motion: storedSetting('motion', z.enum(MOTIONS), 'system'),
  unit: storedSetting('unit', z.enum(DISTANCE_UNITS), 'squares'),
  /** Whether a card's details are open unless they are folded. */
  details: storedSetting('details', z.boolean(), false),
  /** The same two at a game master's table. */
  tableUnit: storedSetting('table-unit', z.enum(DISTANCE_UNITS), 'feet'),
  tableDetails: storedSetting('table-details', z.boolean(), true),
  sound: storedSetting('sound', z.enum(['on', 'off']), 'on'),
  /** Whether a mouse has buttons on screen for Shift and for its right button. */
  mouseAids: storedSetting('mouse-aids', z.boolean(), false),
  /** A first click holds the preview and a second gives the order, as taps do. */
  clicksTwice: storedSetting('clicks-twice', z.boolean(), false),
  /** Whose dice a game master uses. */
  dice: storedSetting('dice', z.enum(['rolled', 'typed']), 'rolled'),
};

/** Whether the system asks for less motion. `applySettings` keeps it up to date. */
export const systemReducesMotion = signal(false);

export const isMotionReduced = computed(() =>
  settings.motion.value === 'system' ? systemReducesMotion.value : settings.motion.value === 'reduced',
);

export function toggleDice(): void {
  settings.dice.value = settings.dice.value === 'typed' ? 'rolled' : 'typed';
}
