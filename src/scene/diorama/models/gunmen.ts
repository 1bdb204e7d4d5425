import { SIDE_COLOURS } from '../../palette';
import { CREAM, type Kit } from './kit';
import { BRONZE, DARK_WOOD, IRON, LEATHER, STEEL, WOOD } from './model';

const BUFF = 0xd8b777;
const FELT = 0x3a2a20;

/** A broad feathered hat, a bandolier, and a gun as long as he is tall. */
const musketeer: Kit = {
  cloth: BUFF,
  head: (mesher, side) => {
    mesher.rod([0, 0.87, 0], [0, 0.9, 0], 0.29, FELT, 8);
    mesher.rod([0, 0.9, 0], [0, 0.95, 0], 0.15, SIDE_COLOURS[side], 8);
    mesher.rod([0, 0.95, 0], [0, 1.05, 0], 0.14, FELT, 8, 0.11);
    mesher.rod([0.04, 0.96, -0.12], [-0.34, 1.2, -0.16], 0.04, 0xffffff, 4, 0.11);
  },
  extra: (mesher) => {
    mesher.rod([0.16, 0.72, -0.14], [0.2, 0.4, 0.14], 0.035, LEATHER);
    for (const step of [0, 1, 2]) mesher.ball([0.22, 0.62 - step * 0.09, -0.08 + step * 0.08], 0.04, CREAM, 4);
  },
  weapon: (mesher) => {
    mesher.rod([-0.36, 0.06, -0.06], [-0.04, 0.16, -0.06], 0.085, WOOD, 4, 0.045);
    mesher.rod([-0.04, 0.16, -0.06], [0.34, 0.26, -0.06], 0.048, WOOD);
    mesher.rod([-0.02, 0.2, -0.06], [0.74, 0.39, -0.06], 0.045, 0x2c2f36, 5);
    mesher.rod([0.68, 0.375, -0.06], [0.76, 0.395, -0.06], 0.06, BRONZE, 5);
  },
  swing: 0.3,
};

/** Black armour, a combed helmet, a buckler, and a pistol held out. */
const pistolier: Kit = {
  cloth: 0x23252b,
  head: (mesher, side) => {
    mesher.rod([0, 0.85, 0], [0, 0.99, 0], 0.17, 0x30333b, 6, 0.09);
    for (const way of [-1, 1]) mesher.rod([way * 0.1, 0.87, 0], [way * 0.3, 0.97, 0], 0.09, 0x30333b, 4, 0);
    mesher.box([-0.14, 0.96, -0.03], [0.14, 1.14, 0.03], side === 'attacker' ? 0xffd23e : CREAM);
  },
  extra: (mesher) => {
    mesher.rod([0, 0.5, 0], [0, 0.7, 0], 0.18, 0x30333b, 6, 0.215);
    mesher.rod([0.17, 0.5, -0.22], [0.21, 0.5, -0.25], 0.13, BRONZE, 8);
  },
  weapon: (mesher) => {
    mesher.ball([-0.04, -0.02, 0], 0.06, CREAM, 5);
    mesher.rod([-0.04, -0.02, 0], [0.05, 0.17, 0], 0.042, DARK_WOOD);
    for (const way of [-1, 1])
      mesher.rod([0.02, 0.17, way * 0.03], [0.38, 0.24, way * 0.03], 0.034, way > 0 ? STEEL : IRON, 5);
  },
  swing: 0.5,
};

export const GUNMEN = { musketeer, pistolier };
