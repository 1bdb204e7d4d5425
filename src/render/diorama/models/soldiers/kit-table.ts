import type { HorseType } from '../../../../rules/cavalry';
import type { Side } from '../../../../rules/sides';
import type { SoldierType } from '../../../../rules/soldiers/soldiers';
import type { Weapon } from '../../../../rules/soldiers/weapons';
import { SIDE_COLOURS } from '../../../art/palette';
import type { MeshBuilder, Vec3 } from '../../mesh-builder';
import { BRONZE, DARK_WOOD, FLAME, IRON, LEATHER, ROPE, STEEL, STONE, WOOD } from '../model';
import { COATS } from './cavalry';
import { CHAMPION_KITS } from './champions';
import { CREATURES } from './creatures';
import { GUNMEN } from './gunmen';
import { CREAM, type SoldierKit } from './soldier-kit';

const BLACKENED = 0x2a2c34;
const BRIGHT_STEEL = 0xf2f5fa;
const BUFF = 0xf0d070;
const FOREST_GREEN = 0x1d4a2a;

/** Attackers wear pointed helmets and defenders brimmed ones. */
function helmetOf(metal: number): SoldierKit['head'] {
  return (builder, side) => {
    if (side === 'attacker') builder.rod([0, 0.85, 0], [0, 1.07, 0], 0.15, metal, 6, 0);
    else {
      builder.rod([0, 0.85, 0], [0, 0.89, 0], 0.19, metal, 6, 0.13);
      builder.rod([0, 0.89, 0], [0, 0.99, 0], 0.13, metal, 6, 0.07);
    }
  };
}

const helmet = helmetOf(0x8b929c);

function hood(builder: MeshBuilder, side: Side): void {
  builder.rod([-0.03, 0.8, 0], [-0.16, 1.12, 0], 0.18, SIDE_COLOURS[side], 5, 0);
}

function sideCap(builder: MeshBuilder, side: Side): void {
  builder.rod([0, 0.86, 0], [0, 0.97, 0], 0.19, SIDE_COLOURS[side], 6, 0.12);
}

function greatHelm(builder: MeshBuilder, side: Side): void {
  builder.rod([0, 0.72, 0], [0, 1, 0], 0.16, BRIGHT_STEEL, 6, 0.145);
  builder.box([0.1, 0.85, -0.09], [0.165, 0.89, 0.09], 0x15171c);
  builder.rod([0, 1, 0], [-0.16, 1.26, 0], 0.04, SIDE_COLOURS[side], 4, 0.09);
}

function pauldrons(builder: MeshBuilder, side: Side): void {
  for (const way of [-1, 1]) builder.ball([0, 0.69, way * 0.22], 0.12, BRIGHT_STEEL, 5);
  shield(builder, side);
}

/** The tall shield that a crossbowman carries on his back. */
function pavise(builder: MeshBuilder, side: Side): void {
  builder.box([-0.27, 0.2, -0.2], [-0.22, 0.76, 0.2], 0x4a2c22);
  builder.box([-0.28, 0.2, -0.05], [-0.21, 0.77, 0.05], SIDE_COLOURS[side]);
}

/** The flag that a soldier of a level's own type wears on his back. */
export function buildBackFlag(builder: MeshBuilder, livery: number, side: Side): void {
  builder.rod([-0.22, 0.5, 0], [-0.22, 1.5, 0], 0.025, DARK_WOOD);
  builder.outlined(0.03, () => builder.rod([-0.22, 1.12, 0], [-0.22, 1.42, 0], 0.16, livery));
  builder.rod([-0.22, 1.42, 0], [-0.22, 1.52, 0], 0.17, SIDE_COLOURS[side]);
}

export function cap(colour: number): SoldierKit['head'] {
  return (builder) => builder.rod([0, 0.87, 0], [0, 0.97, 0], 0.15, colour, 6, 0.09);
}

/** Attackers' shields are round and defenders' are kites. */
function shield(builder: MeshBuilder, side: Side): void {
  builder.at([0.16, 0.5, -0.2], -0.55, 1, () => {
    if (side === 'attacker') builder.rod([0, 0, 0], [0.04, 0, 0], 0.24, SIDE_COLOURS[side], 8);
    else
      builder.twoSided(
        SIDE_COLOURS[side],
        [0.04, -0.36, 0],
        [0.04, 0.02, -0.19],
        [0.04, 0.24, -0.17],
        [0.04, 0.24, 0.17],
        [0.04, 0.02, 0.19],
      );
    builder.rod([0.04, 0, 0], [0.1, 0, 0], 0.1, CREAM, 4, 0);
  });
}

function quiver(builder: MeshBuilder): void {
  builder.rod([-0.2, 0.38, 0.08], [-0.2, 0.76, -0.1], 0.06, LEATHER);
  builder.rod([-0.2, 0.76, -0.1], [-0.2, 0.88, -0.15], 0.05, CREAM);
}

function cloak(builder: MeshBuilder, side: Side): void {
  builder.twoSided(
    SIDE_COLOURS[side],
    [-0.34, 0.14, -0.25],
    [-0.34, 0.14, 0.25],
    [-0.14, 0.74, 0.17],
    [-0.14, 0.74, -0.17],
  );
}

export function sword(length: number): SoldierKit['weapon'] {
  return (builder) => {
    builder.rod([0, 0.04, 0], [length * 0.3, length, 0], 0.05, 0xf4f7fb, 4, 0.015);
    builder.rod([0.01, 0.05, -0.1], [0.01, 0.05, 0.1], 0.025, 0xd9a93c);
  };
}

function pike(builder: MeshBuilder, side: Side): void {
  builder.rod([-0.08, -0.42, 0], [0.2, 1.55, 0], 0.038, BLACKENED);
  builder.rod([0.2, 1.55, 0], [0.25, 1.9, 0], 0.08, BRIGHT_STEEL, 4, 0);
  builder.twoSided(SIDE_COLOURS[side], [0.2, 1.55, 0], [-0.2, 1.44, 0.05], [0.16, 1.27, 0]);
}

function lance(builder: MeshBuilder, side: Side): void {
  builder.twoSided(SIDE_COLOURS[side], [0.92, 0.7, 0.06], [0.68, 0.52, 0.06], [0.48, 0.78, 0.06]);
  builder.rod([-0.3, -0.22, 0.06], [0.95, 0.72, 0.06], 0.04, CREAM, 5, 0.018);
  builder.rod([0.95, 0.72, 0.06], [1.14, 0.86, 0.06], 0.04, 0xf4f7fb, 4, 0);
  builder.rod([0.04, 0.04, 0.06], [0.14, 0.11, 0.06], 0.1, STEEL, 6, 0.03);
}

function banner(builder: MeshBuilder, side: Side): void {
  builder.rod([0.12, 0, -0.27], [0.08, 1.85, -0.27], 0.024, DARK_WOOD);
  builder.box([-0.52, 1.36, -0.28], [0.08, 1.8, -0.26], SIDE_COLOURS[side]);
  builder.box([-0.525, 1.53, -0.285], [0.085, 1.63, -0.255], CREAM);
  builder.ball([0.08, 1.88, -0.27], 0.05, BRONZE, 5);
}

function bow(builder: MeshBuilder): void {
  const points: Vec3[] = [
    [-0.1, -0.46, 0],
    [0.06, -0.22, 0],
    [0.06, 0.24, 0],
    [-0.1, 0.54, 0],
  ];
  for (let joint = 1; joint < points.length; joint++) builder.rod(points[joint - 1], points[joint], 0.042, 0xf4d890);
  builder.rod(points[0], points[3], 0.01, ROPE, 3);
}

function crossbow(builder: MeshBuilder): void {
  builder.rod([-0.2, 0.04, -0.1], [0.32, 0.08, -0.1], 0.04, DARK_WOOD);
  for (const way of [-1, 1]) builder.rod([0.28, 0.08, -0.1], [0.17, 0.08, way * 0.27 - 0.1], 0.028, STEEL);
}

function axe(builder: MeshBuilder): void {
  builder.rod([0, -0.08, 0], [0.08, 0.34, 0], 0.024, WOOD);
  builder.rod([0.04, 0.3, 0], [0.2, 0.27, 0], 0.04, IRON, 4, 0.075);
}

function brimmedHat(builder: MeshBuilder): void {
  builder.rod([0, 0.87, 0], [0, 0.9, 0], 0.25, 0x2a2a30, 8);
  builder.rod([0, 0.9, 0], [0, 1.04, 0], 0.13, 0x2a2a30, 8, 0.11);
}

function plumedHat(builder: MeshBuilder): void {
  builder.rod([0, 0.87, 0], [0, 0.92, 0], 0.14, BRONZE, 8);
  builder.rod([0, 0.92, 0], [-0.02, 1.02, 0], 0.14, 0x5b3a86, 8, 0.22);
  builder.rod([0, 0.98, 0.1], [-0.24, 1.26, 0.14], 0.03, CREAM, 4, 0.08);
  builder.rod([0.09, 0.78, 0], [0.17, 0.58, 0], 0.09, 0xe9e9ee, 5, 0);
}

function powderHorn(builder: MeshBuilder): void {
  builder.rod([0.17, 0.7, -0.12], [0.19, 0.42, 0.12], 0.035, CREAM);
  builder.rod([-0.14, 0.4, -0.2], [0.1, 0.32, -0.25], 0.07, CREAM, 5, 0.02);
}

function basket(builder: MeshBuilder): void {
  builder.rod([-0.26, 0.36, 0], [-0.3, 0.76, 0], 0.12, ROPE, 6, 0.17);
  builder.ball([-0.3, 0.77, 0], 0.12, STONE, 5);
}

function mattock(builder: MeshBuilder): void {
  builder.rod([-0.03, -0.14, 0], [0.12, 0.56, 0], 0.028, WOOD);
  for (const way of [-1, 1]) builder.rod([0.12, 0.55, 0], [0.1 + way * 0.28, 0.48 - way * 0.06, 0], 0.055, STEEL, 4, 0);
}

function linstock(builder: MeshBuilder): void {
  builder.rod([-0.05, -0.4, 0], [0.1, 0.6, 0], 0.024, DARK_WOOD);
  builder.rod([0.1, 0.58, 0], [0.12, 0.8, 0], 0.06, FLAME, 5, 0);
}

function staff(builder: MeshBuilder): void {
  builder.rod([0, -0.44, 0], [0.04, 0.62, 0], 0.026, DARK_WOOD);
  builder.rod([0.04, 0.68, -0.02], [0.04, 0.68, 0.02], 0.12, BRONZE, 8);
}

const LEADER: SoldierKit = { cloth: LEATHER, head: cap(CREAM), weapon: axe, swing: 1.1 };
export const SOLDIER_KITS: Record<Exclude<SoldierType, HorseType>, SoldierKit> = {
  footman: { cloth: 0x8b929c, head: helmet, extra: shield, weapon: sword(0.55), swing: 1.2 },
  pikeman: { cloth: BUFF, tunic: BUFF, head: helmetOf(BLACKENED), weapon: pike, swing: -2.2 },
  archer: { cloth: FOREST_GREEN, tunic: FOREST_GREEN, head: hood, extra: quiver, weapon: bow, swing: 0.7 },
  crossbowman: { cloth: LEATHER, tunic: 0x4a2c22, head: sideCap, extra: pavise, weapon: crossbow, swing: 0.4 },
  knight: {
    cloth: STEEL,
    tunic: BRIGHT_STEEL,
    head: greatHelm,
    extra: pauldrons,
    weapon: sword(0.82),
    swing: 1.2,
    bulk: 1.16,
  },
  crewman: { cloth: 0xb59f78, tunic: 0xcdbb98, head: sideCap, weapon: axe, swing: 1.1 },
  engineer: LEADER,
  'siege-engineer': { ...LEADER, extra: cloak },
  'siege-gunner': { ...LEADER, head: brimmedHat, extra: cloak },
  'siege-commander': { ...LEADER, head: helmet, extra: cloak, weapon: staff, swing: 0.8 },
  'master-engineer': { cloth: 0x3b2f4d, head: plumedHat, extra: cloak, weapon: staff, swing: 0.8, bulk: 1.06 },
  gunner: { cloth: 0x33343b, head: brimmedHat, extra: powderHorn, weapon: linstock, swing: 0.8 },
  sapper: { cloth: 0x7b6850, tunic: 0x7b6850, head: sideCap, extra: basket, weapon: mattock, swing: 1.4 },
  squire: { cloth: LEATHER, head: cap(IRON), extra: shield, weapon: sword(0.55), swing: 1.2, coat: COATS.dun },
  lancer: {
    cloth: STEEL,
    tunic: BRIGHT_STEEL,
    head: helmetOf(BRIGHT_STEEL),
    extra: shield,
    weapon: lance,
    swing: -1.15,
    coat: COATS.bay,
  },
  'horse-archer': {
    cloth: FOREST_GREEN,
    tunic: FOREST_GREEN,
    head: hood,
    extra: quiver,
    weapon: bow,
    swing: 0.7,
    coat: COATS.dun,
  },
  'banner-knight': {
    cloth: STEEL,
    tunic: BRIGHT_STEEL,
    head: greatHelm,
    extra: banner,
    weapon: sword(0.7),
    swing: 1.2,
    coat: COATS.grey,
  },
  ...GUNMEN,
  ...CREATURES,
  ...CHAMPION_KITS,
};

/** A gun is drawn from the soldier's own. */
export const WEAPONS_BY_USE: Partial<Record<Weapon['use'], Pick<SoldierKit, 'weapon' | 'swing'>>> = {
  melee: { weapon: sword(0.55), swing: 1.2 },
  reach: { weapon: pike, swing: -2.2 },
  bow: { weapon: bow, swing: 0.7 },
  crossbow: { weapon: crossbow, swing: 0.4 },
};

export const DUEL_WEAPONS = { fist: () => {}, rapier: sword(0.65), longsword: sword(0.55), greataxe: axe, staff };
