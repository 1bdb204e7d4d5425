import type { Side } from '../../../rules/sides';
import type { SoldierType } from '../../../rules/soldiers';
import { mixed, SIDE_COLOURS, shaded } from '../../palette';
import type { Mesher, Vec } from '../mesher';
import { DARK_WOOD, IRON, LEATHER, type Limb, type Model, ROPE, STEEL, WOOD } from './model';

const SKIN = 0xf0bd94;
const CREAM = 0xf7ecd2;
const SHOULDER: Vec = [0.02, 0.66, 0.19];

interface Kit {
  /** The colour of sleeves and legs. */
  cloth: number;
  head: (mesher: Mesher, side: Side) => void;
  /** What he carries on his left or his back. */
  extra?: (mesher: Mesher, side: Side) => void;
  /** What is in his right hand, about the hand. */
  weapon: (mesher: Mesher) => void;
  /** How far the arm swings back when drawn, in radians. */
  swing: number;
  bulk?: number;
}

/** Attackers wear pointed helmets and defenders brimmed ones. */
function helmet(mesher: Mesher, side: Side): void {
  if (side === 'attacker') mesher.rod([0, 0.85, 0], [0, 1.1, 0], 0.15, STEEL, 6, 0);
  else {
    mesher.rod([0, 0.85, 0], [0, 0.89, 0], 0.21, STEEL, 6, 0.13);
    mesher.rod([0, 0.89, 0], [0, 0.99, 0], 0.13, STEEL, 6, 0.07);
  }
}

function hood(mesher: Mesher, side: Side): void {
  mesher.rod([-0.03, 0.84, 0], [-0.14, 1.07, 0], 0.16, shaded(SIDE_COLOURS[side], 0.8), 5, 0);
}

function greatHelm(mesher: Mesher, side: Side): void {
  mesher.rod([0, 0.72, 0], [0, 0.98, 0], 0.15, STEEL, 6, 0.135);
  mesher.box([0.1, 0.84, -0.08], [0.155, 0.875, 0.08], 0x15171c);
  mesher.rod([0, 0.97, 0], [-0.2, 1.22, 0], 0.04, side === 'attacker' ? 0xffd23e : CREAM, 4, 0.1);
}

function cap(colour: number): Kit['head'] {
  return (mesher) => mesher.rod([0, 0.87, 0], [0, 0.97, 0], 0.15, colour, 6, 0.09);
}

/** Attackers' shields are round and defenders' are kites. */
function shield(mesher: Mesher, side: Side): void {
  mesher.at([0.16, 0.5, -0.2], -0.55, 1, () => {
    if (side === 'attacker') mesher.rod([0, 0, 0], [0.04, 0, 0], 0.24, SIDE_COLOURS[side], 8);
    else
      mesher.sheet(
        [
          [0.04, -0.36, 0],
          [0.04, 0.02, -0.19],
          [0.04, 0.24, -0.17],
          [0.04, 0.24, 0.17],
          [0.04, 0.02, 0.19],
        ],
        SIDE_COLOURS[side],
      );
    mesher.rod([0.04, 0, 0], [0.1, 0, 0], 0.1, CREAM, 4, 0);
  });
}

function quiver(mesher: Mesher): void {
  mesher.rod([-0.2, 0.38, 0.08], [-0.2, 0.76, -0.1], 0.06, LEATHER);
  mesher.rod([-0.2, 0.76, -0.1], [-0.2, 0.88, -0.15], 0.05, CREAM);
}

function cloak(mesher: Mesher, side: Side): void {
  mesher.sheet(
    [
      [-0.34, 0.14, -0.25],
      [-0.34, 0.14, 0.25],
      [-0.14, 0.74, 0.17],
      [-0.14, 0.74, -0.17],
    ],
    SIDE_COLOURS[side],
  );
}

function sword(length: number): Kit['weapon'] {
  return (mesher) => {
    mesher.rod([0, 0.04, 0], [length * 0.3, length, 0], 0.05, 0xf4f7fb, 4, 0.015);
    mesher.rod([0.01, 0.05, -0.1], [0.01, 0.05, 0.1], 0.025, 0xd9a93c);
  };
}

function pike(mesher: Mesher): void {
  mesher.rod([-0.08, -0.42, 0], [0.24, 1.2, 0], 0.026, WOOD);
  mesher.rod([0.24, 1.2, 0], [0.295, 1.48, 0], 0.055, 0xf4f7fb, 4, 0);
}

function bow(mesher: Mesher): void {
  const points: Vec[] = [
    [-0.1, -0.46, 0],
    [0.06, -0.22, 0],
    [0.06, 0.24, 0],
    [-0.1, 0.54, 0],
  ];
  for (let joint = 1; joint < points.length; joint++) mesher.rod(points[joint - 1], points[joint], 0.03, 0xd09a50);
  mesher.rod(points[0], points[3], 0.01, ROPE, 3);
}

function crossbow(mesher: Mesher): void {
  mesher.rod([-0.2, 0.04, -0.1], [0.32, 0.08, -0.1], 0.04, DARK_WOOD);
  for (const way of [-1, 1]) mesher.rod([0.28, 0.08, -0.1], [0.17, 0.08, way * 0.27 - 0.1], 0.028, STEEL);
}

function axe(mesher: Mesher): void {
  mesher.rod([0, -0.08, 0], [0.08, 0.34, 0], 0.024, WOOD);
  mesher.rod([0.04, 0.3, 0], [0.2, 0.27, 0], 0.04, IRON, 4, 0.075);
}

const LEADER: Kit = { cloth: LEATHER, head: cap(CREAM), weapon: axe, swing: 1.1 };
const KITS: Record<SoldierType, Kit> = {
  footman: { cloth: 0x8b929c, head: helmet, extra: shield, weapon: sword(0.55), swing: 1.2 },
  pikeman: { cloth: 0x8b929c, head: helmet, weapon: pike, swing: -2.2 },
  archer: { cloth: 0x55663a, head: hood, extra: quiver, weapon: bow, swing: 0.7 },
  crossbowman: { cloth: LEATHER, head: helmet, extra: quiver, weapon: crossbow, swing: 0.4 },
  knight: { cloth: STEEL, head: greatHelm, extra: cloak, weapon: sword(0.82), swing: 1.2, bulk: 1.13 },
  crewman: { cloth: 0xb59f78, head: cap(LEATHER), weapon: axe, swing: 1.1 },
  engineer: LEADER,
  'siege-engineer': { ...LEADER, extra: cloak },
  'master-engineer': { ...LEADER, extra: cloak },
  gunner: LEADER,
  sapper: LEADER,
  goblin: { ...LEADER, bulk: 0.7 },
  ogre: { ...LEADER, bulk: 2 },
  giant: { ...LEADER, bulk: 3 },
  titan: { ...LEADER, bulk: 4 },
  colossus: { ...LEADER, bulk: 6 },
};

/** A man without his base or his weapon arm. */
function buildMan(mesher: Mesher, kit: Kit, side: Side): void {
  const colour = SIDE_COLOURS[side];
  for (const way of [-1, 1])
    mesher.rod([way * 0.07, 0.04, way * 0.1], [0, 0.36, way * 0.07], 0.07, shaded(kit.cloth, 0.7));
  mesher.rod([0, 0.27, 0], [0, 0.48, 0], 0.21, colour, 6, 0.15);
  mesher.rod([0, 0.48, 0], [0, 0.72, 0], 0.15, mixed(colour, 0xffffff, 0.08), 6, 0.2);
  mesher.rod([0.02, 0.66, -0.19], [0.15, 0.48, -0.2], 0.06, kit.cloth);
  mesher.rod([0.01, 0.72, 0], [0.01, 0.89, 0], 0.11, SKIN, 6, 0.12);
  kit.head(mesher, side);
  kit.extra?.(mesher, side);
}

/** The base is round for an attacker and square for a defender. */
export function soldierModel(type: SoldierType, side: Side): Model {
  const kit = KITS[type];
  const arm: Limb = {
    pivot: SHOULDER,
    build: (mesher) => {
      mesher.rod([0, 0, 0], [0.2, -0.16, 0.02], 0.06, kit.cloth);
      mesher.at([0.22, -0.17, 0.02], 0, 1, () => kit.weapon(mesher));
    },
    pose: (mesh, drawn) =>
      void mesh.setRotation(0, 0, (kit.swing < 0 ? Math.min(0.55, Math.abs(drawn)) : drawn) * kit.swing),
  };
  return {
    scale: 1.22 * (kit.bulk ?? 1),
    body: (mesher) => {
      const round = side === 'attacker';
      mesher.rod([0, 0, 0], [0, 0.06, 0], round ? 0.32 : 0.39, shaded(SIDE_COLOURS[side], 0.62), round ? 8 : 4);
      buildMan(mesher, kit, side);
    },
    limbs: [arm],
  };
}

/** One of an engine's crew, with both hands to the work. */
export function crewModel(type: SoldierType, side: Side): Model {
  const body = (mesher: Mesher): void => {
    buildMan(mesher, KITS[type], side);
    mesher.rod(SHOULDER, [0.24, 0.52, 0.18], 0.06, KITS[type].cloth);
  };
  return { scale: 1, body, limbs: [] };
}
