import type { Critical } from './attack';
import { type Dice, dice } from './dice';
import type { GreatSize } from './sizes';

interface EngineBasics {
  name: string;
  size: GreatSize;
  /** In gold pieces. */
  cost: number;
  hardness: number;
  hp: number;
  damage: Dice;
  critical: Critical;
  /** In Medium creatures. */
  crew: number;
  /** In feet, as are all distances in this table. */
  speed: number;
}

export interface RangedRow extends EngineBasics {
  family: 'ballista' | 'catapult' | 'trebuchet';
  increment: number;
  minRange: number;
  /** Crew actions. */
  aim: number;
  load: number;
  /** Null for direct fire, which makes an attack roll. */
  targetingDc: number | null;
  /** The radius that takes half damage. */
  splash: number;
}

export interface RamRow extends EngineBasics {
  family: 'ram';
}

export type EngineRow = RangedRow | RamRow;

const BALLISTA = {
  family: 'ballista',
  hardness: 5,
  critical: { threat: 19, multiplier: 2 },
  minRange: 0,
  targetingDc: null,
  splash: 0,
} as const;
const THROWER = { hardness: 5, critical: { threat: 20, multiplier: 2 }, load: 3 } as const;
const CATAPULT = { ...THROWER, family: 'catapult', splash: 0 } as const;
const TREBUCHET = { ...THROWER, family: 'trebuchet', speed: 0 } as const;
const RAM = { family: 'ram', hardness: 5, critical: { threat: 20, multiplier: 3 }, speed: 15 } as const;

// biome-ignore format: a table reads best with a row to a line
const ROWS = {
  'ballista-light':     { ...BALLISTA,  name: 'light ballista',     size: 'large',      cost: 500,  hp: 50,   damage: dice(3, 8),  crew: 1, increment: 120, aim: 0, load: 2, speed: 10 },
  'ballista-heavy':     { ...BALLISTA,  name: 'heavy ballista',     size: 'huge',       cost: 800,  hp: 100,  damage: dice(4, 8),  crew: 3, increment: 180, aim: 2, load: 3, speed: 0 },
  'catapult-light':     { ...CATAPULT,  name: 'light catapult',     size: 'large',      cost: 550,  hp: 50,   damage: dice(4, 6),  crew: 2, increment: 150, minRange: 50,  aim: 2, targetingDc: 15, speed: 10 },
  'catapult-standard':  { ...CATAPULT,  name: 'standard catapult',  size: 'huge',       cost: 800,  hp: 100,  damage: dice(6, 6),  crew: 3, increment: 200, minRange: 100, aim: 2, targetingDc: 20, speed: 0 },
  'catapult-heavy':     { ...CATAPULT,  name: 'heavy catapult',     size: 'gargantuan', cost: 1000, hp: 200,  damage: dice(8, 6),  crew: 4, increment: 300, minRange: 100, aim: 3, targetingDc: 25, speed: 0 },
  'trebuchet-light':    { ...TREBUCHET, name: 'light trebuchet',    size: 'large',      cost: 800,  hp: 50,   damage: dice(4, 6),  crew: 3, increment: 200, minRange: 100, aim: 2, targetingDc: 15, splash: 5 },
  'trebuchet-standard': { ...TREBUCHET, name: 'standard trebuchet', size: 'huge',       cost: 1000, hp: 100,  damage: dice(6, 6),  crew: 4, increment: 300, minRange: 150, aim: 2, targetingDc: 20, splash: 10 },
  'trebuchet-heavy':    { ...TREBUCHET, name: 'heavy trebuchet',    size: 'gargantuan', cost: 1500, hp: 200,  damage: dice(8, 6),  crew: 4, increment: 400, minRange: 200, aim: 3, targetingDc: 25, splash: 15 },
  'ram-large':          { ...RAM,       name: 'large ram',          size: 'large',      cost: 500,  hp: 30,   damage: dice(2, 6),  crew: 5 },
  'ram-huge':           { ...RAM,       name: 'huge ram',           size: 'huge',       cost: 1000, hp: 120,  damage: dice(3, 6),  crew: 10 },
  'ram-gargantuan':     { ...RAM,       name: 'gargantuan ram',     size: 'gargantuan', cost: 2000, hp: 320,  damage: dice(6, 6),  crew: 20 },
  'ram-colossal':       { ...RAM,       name: 'colossal ram',       size: 'colossal',   cost: 5000, hp: 1280, damage: dice(10, 6), crew: 40 },
} satisfies Record<string, EngineRow>;

export type EngineType = keyof typeof ROWS;
export const ENGINES: Record<EngineType, EngineRow> = ROWS;
export const ENGINE_TYPES = Object.keys(ROWS) as EngineType[];

export function isEngineType(type: string): type is EngineType {
  return Object.hasOwn(ROWS, type);
}

/** Whether it lobs its shot at a square, and so can scatter. */
export function lobs(row: EngineRow): boolean {
  return row.family !== 'ram' && row.targetingDc !== null;
}

/** What a broken engine takes off attack rolls, targeting checks and damage. */
export const BROKEN_PENALTY = -2;
export const NONPROFICIENT_PENALTY = -4;

export function criticalOf(row: EngineRow, broken: boolean): Critical {
  return broken ? { threat: 20, multiplier: 2 } : row.critical;
}
