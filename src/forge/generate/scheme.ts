import type { GreatSize } from '../../rules/sizes';
import type { Material, WallMaterial } from '../../rules/structures';
import type { Luck } from './luck';

export const SKIRMISH_SIZES = ['outpost', 'siege', 'grand'] as const;
export type SkirmishSize = (typeof SKIRMISH_SIZES)[number];

export const CASTLE_KINDS = ['motte', 'keep', 'concentric', 'river'] as const;
export type CastleKind = (typeof CASTLE_KINDS)[number];

/** How the attacker means to get in. */
export type Method = 'battery' | 'ram' | 'escalade' | 'guns' | 'fire' | 'boats';
export type Aim = 'capture' | 'destroy' | 'breach' | 'rout';
export type Earthwork = 'none' | 'ditch' | 'moat';

/** What is settled before anything is drawn, so that the castle and the army that comes for it suit each other. */
export interface Scheme {
  size: SkirmishSize;
  kind: CastleKind;
  /** 0 for an outpost, 1 for a siege and 2 for a grand siege. */
  scale: number;
  method: Method;
  aim: Aim;
  earthwork: Earthwork;
  wall: WallMaterial;
  height: number;
  thickness: number;
  gate: { size: GreatSize; material: Material };
}

const METHODS: Record<CastleKind, Partial<Record<Method, number>>> = {
  motte: { battery: 3, ram: 2, fire: 3, escalade: 2 },
  keep: { battery: 4, ram: 1, guns: 2, escalade: 3 },
  concentric: { battery: 3, guns: 2 },
  river: { battery: 2, guns: 2, boats: 4 },
};

const AIMS: Record<Method, Partial<Record<Aim, number>>> = {
  battery: { capture: 5, rout: 2, destroy: 1, breach: 1 },
  guns: { capture: 5, rout: 2, destroy: 1, breach: 1 },
  fire: { capture: 3, rout: 1 },
  ram: { capture: 3, rout: 1 },
  escalade: { capture: 3, rout: 1 },
  boats: { capture: 3, rout: 1 },
};

function earthworkFor(luck: Luck, kind: CastleKind, method: Method): Earthwork {
  if (kind === 'river') return 'moat';
  // Ladders and towers need firm ground at the foot of the wall.
  if (method === 'escalade') return 'none';
  return luck.weighted<Earthwork>(kind === 'motte' ? { ditch: 3, moat: 1 } : { none: 1, ditch: 2, moat: 4 });
}

function fabricFor(kind: CastleKind, method: Method, scale: number): Pick<Scheme, 'wall' | 'height' | 'thickness'> {
  if (kind === 'motte')
    return { wall: scale === 0 && method === 'battery' ? 'wood' : 'timber', height: 2, thickness: 1 };
  const height = scale === 0 ? 2 : 3;
  const thickness = scale === 0 || (kind === 'concentric' && scale === 1) ? 1 : 2;
  if (method === 'escalade') return { wall: 'hewn-stone', height, thickness };
  return { wall: method === 'guns' && kind !== 'concentric' ? 'masonry' : 'stone', height, thickness };
}

export function rollScheme(luck: Luck, size: SkirmishSize, kind: CastleKind): Scheme {
  const scale = SKIRMISH_SIZES.indexOf(size);
  const method = luck.weighted(METHODS[kind]);
  const aim = luck.weighted(AIMS[method]);
  const isWooden = kind === 'motte' || method === 'ram' || (scale === 0 && method === 'battery');
  const isWide = kind === 'motte' ? scale > 0 : scale > 0 && (isWooden || (kind === 'keep' && method !== 'escalade'));
  const gate = { size: isWide ? 'huge' : 'large', material: isWooden ? 'wood' : 'iron' } as const;
  const earthwork = earthworkFor(luck, kind, method);
  return { size, kind, scale, method, aim, earthwork, gate, ...fabricFor(kind, method, scale) };
}
