import type { Armour } from '../../../rules/fittings';
import { ARCANE, shaded } from '../../palette';
import type { Mesher, Vec } from '../mesher';
import { BRONZE, DARK_WOOD, IRON, type Limb, type Outfit } from './model';
import { BOTH, glowing } from './parts';

export const ARMOUR_COLOURS: Record<Armour, number> = {
  leather: 0x7a4526,
  hide: 0xcdb48a,
  chainmail: 0x7f8894,
  plate: 0xc6ced9,
};

const WARD = 0xd9a6ff;

function round(turn: number, count: number, radius: number, y: number): Vec {
  const angle = ((turn + 0.5) / count) * Math.PI * 2;
  return [Math.cos(angle) * radius, y, Math.sin(angle) * radius];
}

/** Studded screens down both sides and at the front corners. */
function mantlets(mesher: Mesher, armour: Armour): void {
  const screen = (tone: number): void => {
    mesher.box([-0.17, 0.14, -0.02], [0.17, 0.58, 0.02], shaded(ARMOUR_COLOURS[armour], tone));
    for (const x of [-0.11, 0.11]) mesher.rod([x, 0.5, -0.035], [x, 0.5, 0.035], 0.025, IRON);
  };
  for (const way of BOTH) {
    for (const x of [-0.36, 0, 0.36]) mesher.at([x, 0, way * 0.58], 0, 1, () => screen(x ? 1 : 0.88));
    mesher.at([0.68, 0, way * 0.48], -way * 0.7, 1, () => screen(0.94));
  }
}

/** A turntable with a graduated rim. */
function platform(mesher: Mesher): void {
  mesher.rod([0, 0, 0], [0, 0.04, 0], 0.96, BRONZE, 16);
  mesher.rod([0, 0, 0], [0, 0.05, 0], 0.86, shaded(DARK_WOOD, 1.2), 16);
  for (let tooth = 0; tooth < 16; tooth++)
    mesher.rod(round(tooth, 16, 0.86, 0.04), round(tooth, 16, 1.02, 0.04), 0.03, IRON);
}

/** The solid fittings of an engine two squares across. One that is `clad` wears its armour as its own skin. */
export function buildFittings(mesher: Mesher, { fittings }: Outfit, clad: boolean): void {
  if (fittings.armour && !clad) mantlets(mesher, fittings.armour);
  if (fittings.platform) platform(mesher);
  if (!fittings.masterwork && !fittings.enchantment) return;
  for (const way of BOTH) {
    mesher.rod([-0.72, 0, way * 0.42], [-0.72, 0.62, way * 0.42], 0.025, BRONZE);
    mesher.ball([-0.72, 0.66, way * 0.42], 0.06, 0xffd766);
  }
}

/** A ring of light for each kind of magic on it, with two gems for each point. `size` is half its width. */
export function auras({ fittings: { enchantment, warding } }: Outfit, size: number): Limb[] {
  const ring = (points: number, radius: number, colour: number): Limb =>
    glowing((mesher) =>
      mesher.at([0, 0, 0], 0, size, () => {
        for (let arc = 0; arc < 20; arc++)
          mesher.rod(round(arc, 20, radius, 0.07), round(arc + 1, 20, radius, 0.07), 0.018, colour, 3);
        for (let gem = 0; gem < points * 2; gem++)
          for (const tip of [0.16, 0.48])
            mesher.rod(round(gem, points * 2, radius, 0.32), round(gem, points * 2, radius, tip), 0.055, colour, 4, 0);
      }),
    );
  return [...(enchantment ? [ring(enchantment, 1, ARCANE)] : []), ...(warding ? [ring(warding, 1.12, WARD)] : [])];
}
