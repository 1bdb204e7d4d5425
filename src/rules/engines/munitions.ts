import { distanceText } from '../../util/distance';
import type { Noun } from '../nouns';
import { type Dice, dice } from '../rolls/dice';
import type { EngineFamily, RangedRow } from './engine-row';

/** What an area of effect does to whatever is in it. */
export interface Payload {
  /** How it is shown and heard. */
  look:
    | 'stone'
    | 'shrapnel'
    | 'arrows'
    | 'rockets'
    | 'flame'
    | 'fire'
    | 'oil'
    | 'grape'
    | 'explosion'
    | 'fireball'
    | 'ice'
    | 'smoke'
    | 'plague';
  /** The Reflex DC, or null for no save. */
  dc: number | null;
  /** What a creature that saves still takes. */
  onSave: 'half' | 'nothing';
  /** Creatures are always harmed. This is what else is: `struck` is whatever the shot itself hits. */
  harms: 'everything' | 'wood' | 'struck' | 'nothing';
  halved?: boolean;
  ignoresWoodHardness?: boolean;
  /** The percentage chance that wood catches fire. */
  ignites?: number;
  /** A creature that fails its save catches fire. */
  scorches?: boolean;
  /** Exposes each creature hit to filth fever. */
  sickens?: boolean;
}

/** What a shot leaves on the ground: its radius in feet, and how many rounds it lasts. */
export interface Residue {
  kind: 'smoke' | 'ice';
  radius: number;
  rounds: Dice;
  plus: number;
}

export interface MunitionRow {
  name: string;
  /** One line on what it is for. */
  role: string;
  /** In gold pieces and pounds. Null for the same as the engine's plain shot. */
  cost: number | null;
  weight: number | null;
  families: readonly EngineFamily[];
  /** Each of these replaces the engine's own. The radius is in feet. */
  damage?: Dice;
  radius?: number;
  payload?: Payload;
  leaves?: Residue;
  /** It goes off in the engine on a mishap. */
  volatile?: boolean;
}

/** A stone, or any other solid shot that comes down on a square. */
export const SOLID_SHOT: Payload = { look: 'stone', dc: 15, onSave: 'half', harms: 'everything' };
export const BOMB_BURST: Payload = { ...SOLID_SHOT, look: 'explosion', dc: 20 };

/** In feet. Blast shot deals full damage out to `full`, and half damage out to `length`. */
export const BLAST_CONE = { full: 30, length: 60 } as const;
export const MAX_FUSE = 3;
/** The percentage chance that a flaming bolt or a rocket sets wood alight. */
export const IGNITION_CHANCE = 50;
/** The powder for one shot from a cannon or a bombard: ten doses at 10 gp. */
export const POWDER_COST = 100;

const THROWERS = ['catapult', 'trebuchet'] as const;
const CANISTER = { families: THROWERS, volatile: true } as const;

// biome-ignore format: a table reads best with few lines to a row
const ROWS = {
  'alchemists-fire': { ...CANISTER, name: 'alchemist’s fire', cost: 200, weight: 10, damage: dice(4, 6), radius: 5,
    role: `Burns men and wood within ${distanceText(5)}, however tough the wood, and sets it alight.`,
    payload: { look: 'fire', dc: 20, onSave: 'half', harms: 'wood', ignoresWoodHardness: true, ignites: 100, scorches: true } },
  'blast-shot': { families: ['cannon'], name: 'blast shot', cost: 30, weight: 25,
    role: `Sweeps a cone ${distanceText(60)} long, and cannot miss: full damage to ${distanceText(30)}, and half beyond.`,
    payload: { ...BOMB_BURST, look: 'grape' } },
  'bomb': { ...CANISTER, name: 'bomb', cost: 600, weight: 30, damage: dice(6, 6), radius: 10,
    role: `Bursts over ${distanceText(10)}, on impact or after a fuse of up to three rounds.`,
    payload: BOMB_BURST },
  'chain-shot': { families: ['cannon'], name: 'chain shot', cost: 50, weight: 30,
    role: 'Deals double damage to a sail, and normal damage to anything else.' },
  'liquid-ice': { ...CANISTER, name: 'liquid ice', cost: 400, weight: 20, damage: dice(4, 6), radius: 5,
    role: `Freezes men within ${distanceText(5)}, and leaves ice over ${distanceText(10)} for about 5 rounds.`,
    payload: { look: 'ice', dc: 20, onSave: 'half', harms: 'nothing' },
    leaves: { kind: 'ice', radius: 10, rounds: dice(2, 4), plus: 0 } },
  'plague-bundle': { families: THROWERS, name: 'plague bundle', cost: 80, weight: 20,
    role: 'Deals half damage, and exposes everyone that it hits to filth fever.',
    payload: { ...SOLID_SHOT, look: 'plague', halved: true, sickens: true } },
  'smoke-shot': { ...CANISTER, name: 'smoke shot', cost: 250, weight: 20, damage: dice(2, 6), radius: 0,
    role: `Blocks sight over ${distanceText(20)} for 5 to 8 rounds, unless the wind clears it sooner.`,
    payload: { ...SOLID_SHOT, look: 'smoke' },
    leaves: { kind: 'smoke', radius: 20, rounds: dice(1, 4), plus: 4 } },
  'flaming-bolt': { families: ['ballista'], name: 'flaming bolt', cost: null, weight: null,
    role: 'Has two thirds of the range, adds 1 fire damage, and sets wood alight half the time.' },
  'ballista-shot': { families: ['ballista'], name: 'ballista shot', cost: null, weight: null,
    role: 'A ball in place of a bolt. Under the classic rules it strikes one square, and knocks men down more often.' },
} satisfies Record<string, MunitionRow>;

export type SpecialShot = keyof typeof ROWS;
export type Munition = 'plain' | SpecialShot;
export const MUNITIONS: Record<SpecialShot, MunitionRow> = ROWS;
export const SPECIAL_SHOTS = Object.keys(ROWS) as SpecialShot[];

/** How many of each special shot an engine has. */
export type Magazine = Partial<Record<SpecialShot, number>>;

export function specialShotsFor(row: RangedRow): SpecialShot[] {
  return SPECIAL_SHOTS.filter((shot) => MUNITIONS[shot].families.includes(row.family));
}

export const PLAIN_SHOT_NAMES: Record<RangedRow['family'], string> = {
  ballista: 'bolt',
  cannon: 'cannonball',
  drake: 'jet of fire',
  bombard: 'ball',
  catapult: 'stone',
  trebuchet: 'stone',
  springal: 'volley',
};

export function munitionName(row: RangedRow, munition: Munition): string {
  return munition === 'plain' ? PLAIN_SHOT_NAMES[row.family] : MUNITIONS[munition].name;
}

export function munitionNoun(row: RangedRow, munition: Munition): Noun {
  return munition === 'plain' ? `plain-${row.family}` : munition;
}

/** What the area of a shot does: the munition's own effect, or else the engine's. */
export function payloadOf(row: RangedRow, munition: Munition): Payload {
  const special = munition === 'plain' ? undefined : MUNITIONS[munition].payload;
  if (special) return special;
  if (row.spray) return { ...SOLID_SHOT, look: 'flame', dc: row.spray.dc, ignites: 100, scorches: true };
  if (row.missile === 'volley')
    return row.damageType === 'fire'
      ? { ...SOLID_SHOT, look: 'rockets', ignites: IGNITION_CHANCE }
      : { ...SOLID_SHOT, look: 'arrows' };
  return munition === 'flaming-bolt' ? { ...SOLID_SHOT, ignites: IGNITION_CHANCE } : SOLID_SHOT;
}
