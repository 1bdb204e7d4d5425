import { lerp, speck } from '../../noise';
import { shaded } from '../../palette';
import { drawnDeck, MAST } from '../../seats';
import { patchOf } from '../atlas';
import type { Mesher, Vec } from '../mesher';
import { CREAM } from './kit';
import { DARK_WOOD, type Design, LEATHER, type Limb, type Outfit, PALE_WOOD, ROPE, SOOT, WOOD } from './model';
import { BOTH, flag, planking, spokedWheel } from './parts';

function horse(way: number, coat: number, colour: number): Limb {
  return {
    pivot: [1.12, 0, way * 0.36],
    build: (mesher) => {
      mesher.rod([-0.42, 0.72, 0], [0.3, 0.74, 0], 0.2, coat, 7, 0.21);
      for (const x of [-0.34, 0.22])
        for (const leg of BOTH)
          mesher.rod([x + leg * 0.07, 0, leg * 0.1], [x, 0.66, leg * 0.1], 0.04, shaded(coat, 0.8), 4, 0.08);
      mesher.rod([0.22, 0.76, 0], [0.48, 1.2, 0], 0.16, coat, 6, 0.09);
      mesher.rod([0.43, 1.22, 0], [0.74, 1.02, 0], 0.105, coat, 5, 0.06);
      mesher.rod([0.12, 0.92, 0], [0.42, 1.34, 0], 0.05, SOOT);
      mesher.rod([-0.42, 0.84, 0], [-0.58, 0.36, 0], 0.04, SOOT, 4, 0.06);
      mesher.rod([-0.2, 0.73, 0], [0.1, 0.74, 0], 0.225, colour, 7);
      mesher.rod([0.27, 0.85, 0], [0.31, 0.92, 0], 0.19, LEATHER, 6);
    },
    pose: (mesh, arm) => void mesh.setRotation(0, 0, arm * way * 0.1),
  };
}

export const wagon: Design = ({ type, colour }) => {
  const { back, front, halfWidth, height } = drawnDeck(type);
  return {
    scale: 1,
    body: (mesher) => {
      mesher.at([0, height - 0.04, 0], 0, 1, () => planking(mesher, back, front, halfWidth, WOOD, DARK_WOOD));
      for (const way of BOTH) {
        const z = way * halfWidth;
        mesher.box([back, height + 0.08, z - 0.03], [front, height + 0.22, z + 0.03], colour);
        for (const x of [back + 0.42, front - 0.42]) {
          spokedWheel(mesher, x, z + way * 0.12, 0.42);
          mesher.rod([x, 0.42, 0], [x, 0.42, z], 0.06, DARK_WOOD);
          mesher.rod([x, 0.42, z * 0.96], [x, height + 0.3, z * 0.96], 0.05, DARK_WOOD);
        }
      }
      mesher.rod([front, 0.6, 0], [1.45, 0.7, 0], 0.04, PALE_WOOD);
      mesher.rod([1.4, 0.74, -0.5], [1.4, 0.74, 0.5], 0.035, PALE_WOOD);
    },
    limbs: [horse(-1, 0x7a4a2a, colour), horse(1, 0xe2dccf, colour)],
    post: (place) => [0.9 - Math.floor(place / 2) * 0.45, 0, place % 2 ? -1.15 : 1.15],
  };
};

/** A striped square sail. It loses cloths as it is shot through, until only rags hang from the yard. */
function sail(mesher: Mesher, { colour, sail: thirds }: Outfit): void {
  const [columns, rows] = [7, 4];
  const at = (column: number, row: number): Vec => [
    MAST + 0.1 + Math.sin((row / rows) * 2.6) * 0.4 * Math.sin(((column + 1) / (columns + 2)) * Math.PI),
    lerp(3.7, 1.9, row / rows),
    lerp(-1.2, 1.2, column / columns),
  ];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < (thirds > 0 ? rows : 1); row++) {
      const corners = [at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1)];
      const luck = speck(column, row, 3) - (thirds + 1) / 4;
      if (luck < 0.3 || thirds === 0)
        mesher.sheet(luck < 0 ? corners : corners.slice(0, 3), column % 2 ? colour : CREAM);
    }
  }
}

export const barge: Design = (outfit) => {
  const { height } = drawnDeck(outfit.type);
  const half = [
    [-2, 1],
    [-1.6, 1.4],
    [0.9, 1.4],
    [1.6, 0.9],
    [2.1, 0.05],
  ];
  const outline = [...half, ...half.toReversed().map(([x, z]) => [x, -z])];
  const sheer = (x: number): number => height + 0.16 + Math.max(0, Math.abs(x) - 1.5) * 0.45;
  return {
    scale: 1,
    body: (mesher) => {
      outline.forEach(([x, z], corner) => {
        const [toX, toZ] = outline[(corner + 1) % outline.length];
        const [from, to]: Vec[] = [
          [x, sheer(x), z],
          [toX, sheer(toX), toZ],
        ];
        const strake: Vec[] = [[x * 0.88, -0.4, z * 0.84], [toX * 0.88, -0.4, toZ * 0.84], to, from];
        mesher.face(strake, 0x9c8468, patchOf('planks'));
        mesher.face(strake.toReversed(), DARK_WOOD);
        mesher.rod(from, to, 0.08, outfit.colour);
      });
      mesher.face(
        outline.map(([x, z]): Vec => [x * 0.96, height - 0.05, z * 0.95]),
        WOOD,
      );
      mesher.at([0, height - 0.04, 0], 0, 1, () => planking(mesher, -1.65, 1, 1.28, WOOD, DARK_WOOD));
      mesher.rod([MAST, height, 0], [MAST, 4, 0], 0.09, DARK_WOOD, 6, 0.05);
      mesher.rod([MAST + 0.08, 3.7, -1.35], [MAST + 0.08, 3.7, 1.35], 0.05, DARK_WOOD);
      for (const way of BOTH) mesher.rod([MAST, 3.6, 0], [0.3, sheer(0), way * 1.4], 0.016, ROPE, 3);
      mesher.rod([2.05, 0.4, 0], [2.25, 1.05, 0], 0.11, DARK_WOOD, 4, 0.05);
      mesher.rod([-1.7, 0.9, 0.5], [-2.5, -0.35, 0.5], 0.04, PALE_WOOD, 4, 0.11);
      flag(mesher, MAST, 3.8, 0, outfit.colour);
      sail(mesher, outfit);
    },
    limbs: [],
    post: (place) => [
      place % 2 ? 1.4 : -1.8,
      height,
      (place % 2 ? -0.5 : 0.75) - Math.floor(place / 2) * 0.3 * (place % 2 ? -1 : 1),
    ],
  };
};
