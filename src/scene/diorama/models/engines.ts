import type { EngineRow } from '../../../rules/engine-rows';
import { ENGINES, type EngineType, footprintOf } from '../../../rules/engines';
import type { Side } from '../../../rules/sides';
import { SIZES } from '../../../rules/sizes';
import { lerp } from '../../noise';
import { SIDE_COLOURS, shaded } from '../../palette';
import type { Mesher } from '../mesher';
import { DARK_WOOD, IRON, type Limb, type Model, ROPE, STEEL, WOOD } from './model';

/** Each is drawn for a Large engine, two squares across. `grade` is 0 for the lightest of its family. */
type Design = (colour: number, grade: number) => Omit<Model, 'scale'>;

const BOTH = [-1, 1];
const STONE = 0xb9b6ae;

function wheel(mesher: Mesher, x: number, z: number, radius: number): void {
  const out = Math.sign(z);
  mesher.rod([x, radius, z], [x, radius, z + out * 0.08], radius, DARK_WOOD, 10);
  mesher.rod([x, radius, z], [x, radius, z + out * 0.09], radius * 0.78, WOOD, 10);
  mesher.rod([x, radius, z], [x, radius, z + out * 0.14], radius * 0.25, IRON, 6);
}

/** Two long beams and their cross-pieces: on wheels, or on skids for an engine that is built in place. */
function chassis(mesher: Mesher, half: number, width: number, wheeled: boolean): void {
  for (const way of BOTH) {
    mesher.rod([-half, 0.24, way * width], [half, 0.24, way * width], 0.095, WOOD);
    const x = way * (half - 0.2);
    mesher.rod(
      [x, wheeled ? 0.22 : 0.09, -width - 0.16],
      [x, wheeled ? 0.22 : 0.09, width + 0.16],
      wheeled ? 0.06 : 0.12,
      DARK_WOOD,
    );
    if (wheeled) for (const side of BOTH) wheel(mesher, x, side * (width + 0.09), 0.23);
  }
}

function windlass(mesher: Mesher, x: number, y: number, width: number): void {
  mesher.rod([x, y, -width - 0.1], [x, y, width + 0.1], 0.06, ROPE, 6);
  for (const way of BOTH) {
    for (const lean of BOTH)
      mesher.rod(
        [x - 0.13, y - lean * 0.13, way * (width + 0.1)],
        [x + 0.13, y + lean * 0.13, way * (width + 0.1)],
        0.022,
        DARK_WOOD,
      );
  }
}

function flag(mesher: Mesher, x: number, y: number, z: number, colour: number): void {
  mesher.rod([x, y, z], [x, y + 0.55, z], 0.016, DARK_WOOD);
  mesher.sheet(
    [
      [x, y + 0.3, z],
      [x - 0.42, y + 0.43, z + 0.06],
      [x, y + 0.56, z],
    ],
    colour,
  );
}

/** A limb that turns about the engine's width, between its released and its drawn angles. */
function throwingArm(
  pivot: Limb['pivot'],
  released: number,
  drawn: number,
  build: Limb['build'],
  loadedOnly: boolean = false,
): Limb {
  const pose: Limb['pose'] = (mesh, arm) =>
    void mesh.setRotation(0, 0, lerp(released, drawn, arm)).setVisible(!loadedOnly || arm > 0.9);
  return { pivot, build, pose };
}

const catapult: Design = (colour, grade) => {
  const arm = (build: Limb['build'], loadedOnly?: boolean): Limb =>
    throwingArm([0.12, 0.3, 0], -1.62, -0.3, build, loadedOnly);
  return {
    body: (mesher) => {
      chassis(mesher, 0.82, 0.36, grade === 0);
      windlass(mesher, -0.68, 0.38, 0.36);
      mesher.rod([0.12, 0.3, -0.46], [0.12, 0.3, 0.46], 0.12, ROPE, 6);
      for (const way of BOTH) {
        mesher.rod([0.3, 0.24, way * 0.36], [0.3, 1.02, way * 0.36], 0.08, WOOD);
        mesher.rod([0.78, 0.26, way * 0.36], [0.32, 0.94, way * 0.36], 0.06, DARK_WOOD);
        if (grade > 0) mesher.rod([-0.3, 0.26, way * 0.36], [0.28, 0.8, way * 0.36], 0.05, DARK_WOOD);
        if (grade > 1) mesher.box([0.22, 0.5, way * 0.36 - 0.07], [0.38, 0.62, way * 0.36 + 0.07], IRON);
      }
      mesher.rod([0.3, 0.96, -0.46], [0.3, 0.96, 0.46], 0.075, WOOD);
      mesher.rod([0.28, 0.96, -0.2], [0.28, 0.96, 0.2], 0.12, colour, 6);
      flag(mesher, 0.3, 1, -0.38, colour);
    },
    limbs: [
      arm((mesher) => {
        mesher.rod([0.08, 0, 0], [-1, 0, 0], 0.075, shaded(WOOD, 1.25), 4, 0.055);
        mesher.rod([-1.04, -0.03, 0], [-1.04, 0.11, 0], 0.12, DARK_WOOD, 6, 0.2);
      }),
      arm((mesher) => mesher.ball([-1.04, 0.19, 0], 0.14, STONE), true),
    ],
  };
};

const trebuchet: Design = (colour, grade) => {
  const height = 1.38;
  const [released, drawn, butt] = [-1.3, 0.66, 0.45];
  const arm = (build: Limb['build'], loadedOnly?: boolean): Limb =>
    throwingArm([0.12, height, 0], released, drawn, build, loadedOnly);
  const weight: Limb = {
    pivot: [0, 0, 0],
    build: (mesher) => {
      const size = 0.2 + grade * 0.025;
      mesher.rod([0, 0.03, 0], [0, -0.25, 0], 0.05, IRON);
      mesher.box([-size, -0.58, -0.19], [size, -0.22, 0.19], DARK_WOOD);
      mesher.box([-size - 0.01, -0.47, -0.2], [size + 0.01, -0.33, 0.2], colour);
      mesher.ball([0.06, -0.22, 0.06], 0.11, STONE, 5);
    },
    // The counterweight hangs upright from the butt of the arm.
    pose: (mesh, share) => {
      const angle = lerp(released, drawn, share);
      mesh.setPosition(0.12 + Math.cos(angle) * butt, height + Math.sin(angle) * butt, 0);
    },
  };
  return {
    body: (mesher) => {
      chassis(mesher, 0.88, 0.36, false);
      windlass(mesher, -0.72, 0.38, 0.36);
      for (const way of BOTH) {
        for (const x of [-0.55, 0.78]) mesher.rod([x, 0.24, way * 0.36], [0.12, height, way * 0.29], 0.068, WOOD);
        mesher.rod([-0.24, 0.78, way * 0.33], [0.47, 0.78, way * 0.33], 0.045, DARK_WOOD);
        if (grade > 0) mesher.rod([0.12, 0.04, way * 0.72], [0.12, height - 0.15, way * 0.31], 0.05, DARK_WOOD);
        if (grade > 1) wheel(mesher, -0.45, way * 0.48, 0.36);
      }
      mesher.rod([0.12, height, -0.4], [0.12, height, 0.4], 0.055, IRON, 6);
      flag(mesher, 0.12, height, -0.36, colour);
    },
    limbs: [
      arm((mesher) => {
        mesher.rod([butt + 0.08, 0, 0], [-1.4, 0, 0], 0.085, shaded(WOOD, 1.25), 4, 0.035);
        mesher.rod([-1.38, 0, 0], [-1.42, -0.3, 0], 0.018, ROPE, 3);
      }),
      arm((mesher) => mesher.ball([-1.42, -0.33, 0], 0.12, STONE), true),
      weight,
    ],
  };
};

const ballista: Design = (colour, grade) => {
  const deck = 0.78;
  const bowArm = (way: number): Limb => ({
    pivot: [0.45, deck + 0.06, way * 0.2],
    build: (mesher) => {
      mesher.rod([0, 0, 0], [0, 0, way * 0.66], 0.06, shaded(WOOD, 1.3), 4, 0.03);
      mesher.rod([0, 0, way * 0.66], [-0.4, 0, way * -0.02], 0.014, ROPE, 3);
    },
    pose: (mesh, arm) => void mesh.setRotation(0, -way * lerp(0.05, 0.5, arm), 0),
  });
  const bolt: Limb = {
    pivot: [0, deck + 0.11, 0],
    build: (mesher) => {
      mesher.rod([-0.3, 0, 0], [0.75, 0, 0], 0.028, 0xead9ae);
      mesher.rod([0.75, 0, 0], [0.98, 0, 0], 0.065, STEEL, 4, 0);
    },
    pose: (mesh, arm) => void mesh.setVisible(arm > 0.9),
  };
  return {
    body: (mesher) => {
      chassis(mesher, 0.55, 0.28, grade === 0);
      for (const x of BOTH)
        for (const z of BOTH) mesher.rod([x * 0.36, 0.24, z * 0.28], [0, deck, 0], 0.055, DARK_WOOD);
      mesher.rod([-0.82, deck, 0], [0.72, deck, 0], 0.1, WOOD);
      windlass(mesher, -0.7, deck, 0.08);
      for (const way of BOTH) {
        mesher.rod([0.45, deck - 0.16, way * 0.2], [0.45, deck + 0.28, way * 0.2], 0.075, ROPE, 6);
        mesher.box([0.36, deck + way * 0.22 + 0.03, -0.32], [0.54, deck + way * 0.22 + 0.1, 0.32], colour);
        if (grade > 0)
          mesher.box([0.58, 0.3, way * 0.36 - 0.24], [0.63, deck - 0.06, way * 0.36 + 0.24], shaded(colour, 0.8));
      }
    },
    limbs: [bowArm(-1), bowArm(1), bolt],
  };
};

const ram: Design = (colour, grade) => {
  const log: Limb = {
    pivot: [0, 0.52, 0],
    build: (mesher) => {
      mesher.rod([-0.9, 0, 0], [0.72, 0, 0], 0.15, 0x80532a, 7, 0.17);
      for (const x of [-0.55, 0.4]) mesher.rod([x, 0, 0], [x + 0.09, 0, 0], 0.18, IRON, 7);
      mesher.rod([0.68, 0, 0], [0.98, 0, 0], 0.21, IRON, 7, 0.11);
      for (const way of BOTH)
        mesher.rod([0.76, 0.06, way * 0.14], [0.76, 0.06, way * 0.26], 0.11 + grade * 0.01, 0xc9a24a, 6, 0.05);
    },
    pose: (mesh, arm) => void mesh.setPosition(-arm * 0.35, 0.52 + Math.abs(arm) * 0.05, 0),
  };
  return {
    body: (mesher) => {
      chassis(mesher, 0.72, 0.34, true);
      for (const x of grade > 0 ? [-0.5, 0, 0.45] : [-0.5, 0.45]) {
        for (const way of BOTH) mesher.rod([x, 0.24, way * 0.34], [x, 1.08, 0], 0.055, WOOD);
        mesher.rod([x, 1.02, 0], [x, 0.66, 0], 0.018, ROPE, 3);
      }
      mesher.rod([-0.66, 1.08, 0], [0.62, 1.08, 0], 0.06, DARK_WOOD);
      for (const way of BOTH)
        mesher.sheet(
          [
            [-0.55, 0.9, way * 0.2],
            [0.5, 0.9, way * 0.2],
            [0.5, 1.15, 0],
            [-0.55, 1.15, 0],
          ],
          colour,
        );
    },
    limbs: [log],
  };
};

const DESIGNS: Partial<Record<EngineRow['family'], Design>> = { catapult, trebuchet, ballista, ram };

export function engineModel(type: EngineType, side: Side): Model {
  const { family, size } = ENGINES[type];
  return {
    scale: footprintOf(ENGINES[type]) / 2,
    ...(DESIGNS[family] ?? ram)(SIDE_COLOURS[side], SIZES[size].rank - 1),
  };
}
