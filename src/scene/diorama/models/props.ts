import { SIDE_COLOURS, shaded } from '../../palette';
import type { Prop, PropKind } from '../../props';
import { patchOf } from '../atlas';
import type { Mesher, Vec } from '../mesher';
import { bombShell } from './burdens';
import { BRONZE, DARK_WOOD, IRON, PALE_WOOD, SOOT, WOOD } from './model';
import { BOTH, beakedPlank, keg, ladder, planking } from './parts';

const ICE = 0xc8efff;

function barricade(mesher: Mesher, colour: number): void {
  for (const z of [-0.36, 0, 0.36])
    for (const way of BOTH)
      mesher.rod([-way * 0.3, 0, z + way * 0.05], [way * 0.42, 0.95, z + way * 0.05], 0.085, PALE_WOOD, 5, 0.02);
  mesher.rod([0, 0.42, -0.52], [0, 0.42, 0.52], 0.12, DARK_WOOD, 6);
  mesher.rod([0, 0.42, -0.22], [0, 0.42, -0.12], 0.135, colour, 6);
  for (const way of BOTH) {
    mesher.rod([way * 0.3, 0.12, -0.5], [way * 0.26, 0.16, 0.5], 0.12, WOOD, 6);
    keg(mesher, [way * 0.3, 0.14, way * 0.2], 0.36);
  }
}

function postern(mesher: Mesher): void {
  const arch = (x: number, half: number, top: number): Vec[] =>
    [
      [1, 0],
      [-1, 0],
      [-1, top - 0.25],
      [-0.55, top - 0.06],
      [0, top],
      [0.55, top - 0.06],
      [1, top - 0.25],
    ].map(([across, y]) => [x, y, across * half]);
  mesher.face(arch(0.02, 0.42, 1.3), 0xeee6d4);
  mesher.face(arch(0.03, 0.31, 1.17), SOOT);
  mesher.upright([0.04, 0.27], [0.04, -0.27], 0, 0.98, 0xffffff, patchOf('door'));
  mesher.ball([0.05, 0.42, 0.16], 0.04, BRONZE, 4);
  mesher.box([0, 0, -0.4], [0.22, 0.06, 0.4], 0xcfc6b5);
}

function ice(mesher: Mesher): void {
  const sheet = [
    [-0.5, 0.5],
    [-0.1, 0.6],
    [0.5, 0.5],
    [0.58, -0.05],
    [0.5, -0.5],
    [-0.5, -0.5],
  ];
  const rim = sheet.map(([x, z]): Vec => [x, 0.03, z]);
  rim.forEach((corner, place) => {
    mesher.face([[0.1, 0.05, -0.05], corner, rim[(place + 1) % rim.length]], shaded(ICE, 0.88 + (place % 3) * 0.06));
  });
  for (const [x, z, height] of [
    [0.36, 0.3, 0.36],
    [0.24, 0.38, 0.2],
    [-0.36, -0.28, 0.16],
  ])
    mesher.rod([x, 0, z], [x * 1.2, height, z * 1.15], 0.08, 0xf0fbff, 4, 0);
}

/** Each lies along the x axis from its hinge. */
const DESIGNS: Record<PropKind, (mesher: Mesher, length: number, colour: number) => void> = {
  ladder: (mesher, length, colour) => ladder(mesher, 0, length, 0.3, colour),
  bridge: (mesher, length, colour) => planking(mesher, -0.2, length + 0.2, 0.48, PALE_WOOD, colour),
  ramp: (mesher, length) => planking(mesher, 0, length + 0.2, 0.48, PALE_WOOD, IRON),
  corvus: (mesher, length, colour) => beakedPlank(mesher, length, 0.46, colour),
  drawbridge: (mesher, length) => planking(mesher, 0, length + 0.15, 0.5, 0x94663a, IRON),
  barricade: (mesher, _, colour) => barricade(mesher, colour),
  postern,
  ice,
  bomb: (mesher) => bombShell(mesher, 0.33),
};

export function buildProp(mesher: Mesher, { kind, length, side }: Prop): void {
  DESIGNS[kind](mesher, length, SIDE_COLOURS[side]);
}
