import type { Luck } from './luck';

export const SKIRMISH_SIZES = ['outpost', 'siege', 'grand'] as const;
export type SkirmishSize = (typeof SKIRMISH_SIZES)[number];

export const CASTLE_KINDS = ['motte', 'keep', 'concentric', 'river'] as const;
export type CastleKind = (typeof CASTLE_KINDS)[number];

/** How the attacker means to get in. */
export type Method = 'battery' | 'ram' | 'escalade' | 'guns' | 'fire' | 'boats';
export type Aim = 'capture' | 'destroy' | 'breach' | 'rout';

export interface Earthwork {
  terrain: 'ditch' | 'moat';
  width: number;
  drawbridge: boolean;
}

/** What is settled before anything is drawn, so that the castle and the army that comes for it suit each other. */
export interface Scheme {
  kind: CastleKind;
  /** 0 for an outpost, 1 for a siege and 2 for a grand siege. */
  scale: number;
  method: Method;
  aim: Aim;
  earthwork: Earthwork | null;
}

const METHODS: Record<CastleKind, Partial<Record<Method, number>>> = {
  motte: { battery: 3, ram: 2, fire: 3, escalade: 2 },
  keep: { battery: 4, ram: 1, guns: 2, escalade: 3 },
  concentric: { battery: 3, guns: 2 },
  river: { battery: 3, guns: 2, boats: 4 },
};

/** Only engines that do nothing but batter can be set a race against the clock. */
function aimFor(luck: Luck, kind: CastleKind, method: Method): Aim {
  const batters = method === 'battery' || method === 'guns';
  return luck.weighted<Aim>({
    capture: 7,
    rout: 2,
    destroy: method === 'battery' && kind === 'motte' ? 4 : 0,
    breach: batters && (kind === 'keep' || kind === 'river') ? 2 : 0,
  });
}

function earthworkFor(luck: Luck, kind: CastleKind, method: Method, scale: number): Earthwork | null {
  if (kind === 'river') return { terrain: 'moat', width: luck.between(2, scale === 0 ? 2 : 3), drawbridge: true };
  // Ladders and towers need firm ground at the foot of the wall, and a ram needs a causeway.
  if (method === 'escalade' || (kind !== 'motte' && luck.chance(20))) return null;
  if (luck.chance(kind === 'motte' ? 70 : 35)) return { terrain: 'ditch', width: 1, drawbridge: false };
  return {
    terrain: 'moat',
    width: scale > 0 ? luck.between(1, 2) : 1,
    drawbridge: method !== 'ram' && luck.chance(60),
  };
}

export function rollScheme(luck: Luck, size: SkirmishSize, kind: CastleKind): Scheme {
  const scale = SKIRMISH_SIZES.indexOf(size);
  const method = luck.weighted(METHODS[kind]);
  return { kind, scale, method, aim: aimFor(luck, kind, method), earthwork: earthworkFor(luck, kind, method, scale) };
}
