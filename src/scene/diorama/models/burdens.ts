import type { SpanRow } from '../../../rules/engine-rows';
import { ENGINES } from '../../../rules/engines';
import { FEET_PER_SQUARE } from '../../../rules/sizes';
import { SHOT_COLOURS, shaded } from '../../palette';
import type { Mesher } from '../mesher';
import { BRONZE, DARK_WOOD, type Design, IRON, type Limb, PALE_WOOD, ROPE, WOOD } from './model';
import { BOTH, beakedPlank, inFiles, ladder, planking } from './parts';

/** The height at which men carry something between them. */
const HIP = 0.56;

/** Something long that is carried level, and whose head is lifted as it is raised. It is drawn short, to fit its party. */
function borne(build: (mesher: Mesher, length: number, half: number, colour: number) => void): Design {
  return ({ type, grade, colour, docked, dropped }) => {
    const height = dropped ? 0.1 : HIP;
    const length = 2.5 + grade * 0.6;
    const half = (ENGINES[type] as SpanRow).width > FEET_PER_SQUARE ? 0.48 : 0.3;
    const load: Limb = {
      pivot: [-length / 2, height, 0],
      build: (mesher) => build(mesher, length, half, colour),
      pose: (mesh, arm) => {
        const lift = Math.abs(arm);
        mesh.setPosition(-length / 2, height * (1 - lift), 0).setRotation(0, 0, lift * 0.9);
      },
    };
    return { body: () => {}, limbs: docked ? [] : [load], post: inFiles(-length * 0.32, length * 0.26, half + 0.24) };
  };
}

export const carriedLadder: Design = borne((mesher, length, half, colour) => ladder(mesher, 0, length, half, colour));

export const carriedBridge: Design = borne((mesher, length, half, colour) =>
  planking(mesher, 0, length, half + 0.06, PALE_WOOD, colour),
);

/** A gangplank held upright against a mast, until it is dropped. */
export const corvus: Design = ({ colour, docked }) => ({
  body: (mesher) => {
    for (const way of BOTH) {
      mesher.rod([-0.6, 0.08, way * 0.42], [0.7, 0.08, way * 0.42], 0.1, DARK_WOOD);
      mesher.rod([-0.5, 0.1, way * 0.42], [0, 1.4, 0], 0.055, WOOD);
    }
    mesher.rod([0.6, 0.16, -0.55], [0.6, 0.16, 0.55], 0.07, IRON, 6);
    mesher.rod([0, 0, 0], [0, 2.7, 0], 0.09, WOOD, 6, 0.06);
    mesher.rod([0, 2.65, -0.05], [0, 2.65, 0.05], 0.15, IRON, 8);
    mesher.rod([0, 2.7, 0], [-0.55, 0.2, 0], 0.02, ROPE, 3);
    mesher.rod([0, 2.7, 0], docked ? [1.3, 0.3, 0] : [0.85, 2.9, 0], 0.02, ROPE, 3);
    if (!docked) mesher.tipped([0.6, 0.18, 0], 1.47, () => beakedPlank(mesher, 3.2, 0.46, colour));
  },
  limbs: [],
  post: inFiles(-0.45, 0.2, 0.66),
});

export function bombShell(mesher: Mesher, height: number): void {
  const ring = [
    [-0.33, 0.14],
    [-0.2, 0.29],
    [0, 0.36],
    [0.2, 0.29],
    [0.33, 0.14],
  ];
  for (let band = 1; band < ring.length; band++) {
    const [[low, foot], [high, head]] = [ring[band - 1], ring[band]];
    mesher.rod([0, height + low, 0], [0, height + high, 0], foot, shaded(SHOT_COLOURS.bomb, 1.4), 10, head);
  }
  mesher.rod([0, height + 0.32, 0], [0, height + 0.42, 0], 0.08, BRONZE, 6);
  mesher.rod([0, height + 0.4, 0], [0.12, height + 0.62, 0], 0.025, ROPE, 3);
}

/** A bomb on a litter, with a bearer at either end. */
export const carriedBomb: Design = ({ colour, dropped }) => ({
  body: (mesher) =>
    mesher.at([0, dropped ? 0 : HIP - 0.14, 0], 0, 1, () => {
      for (const way of BOTH) mesher.rod([-0.85, 0.08, way * 0.27], [0.85, 0.08, way * 0.27], 0.04, WOOD);
      mesher.box([-0.4, 0, -0.31], [0.4, 0.13, 0.31], colour);
      bombShell(mesher, 0.42);
    }),
  limbs: [],
  post: (place, count) => (place < 2 ? [place ? 0.72 : -0.72, 0, 0] : inFiles(-0.5, 0.5, 0.6)(place - 2, count - 2)),
});
