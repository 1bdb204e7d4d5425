import type { View } from '../../battle/state';
import type { Board } from '../../grid/board';
import { least } from '../../grid/pick';
import { distance, type Square, squaresWithin } from '../../grid/square';
import { speck } from '../noise';
import { SIDE_COLOURS } from '../palette';
import type { Lamp } from '../sky/lamps';
import type { Light } from '../sky/light';
import { squaresOutside, terrainAt } from '../tiles/beyond';
import { hasTree } from '../tiles/shade';
import { groundHeight } from './land';
import type { Mesher } from './mesher';
import { pennant } from './walls';

const TENTS = 7;
const CANVAS = 0xf1e6cc;

/** The besiegers' tents stand just off the board, behind where they began. */
export function tentSites({ board, camps }: View): Square[] {
  const isClear = (site: Square): boolean =>
    squaresWithin(site, 1).every(
      ({ x, y }) =>
        !hasTree(board, x, y) &&
        terrainAt(board, x, y) === 'grass' &&
        groundHeight(board, x, y) === groundHeight(board, site.x, site.y),
    );
  const candidates = squaresWithin(camps.attacker, 16).filter(
    (site) => squaresOutside(board, site.x, site.y) >= 2 && isClear(site),
  );
  const sites: Square[] = [];
  for (let tent = 0; tent < TENTS; tent++) {
    const free = candidates.filter((site) => sites.every((other) => distance(site, other) > 2));
    const site = least(free, (near) => distance(near, camps.attacker) + speck(near.x, near.y) * 3);
    if (site) sites.push(site);
  }
  return sites;
}

/** After dark each tent glows from within. */
export function campLamps(board: Board, tents: readonly Square[], light: Light): Lamp[] {
  return light.lamps > 0
    ? tents.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5, z: groundHeight(board, x, y) - 1.6 }))
    : [];
}

export function buildTent(mesher: Mesher, { board }: Pick<View, 'board'>, { x, y }: Square): void {
  mesher.at([x + 0.5, groundHeight(board, x, y), y + 0.5], speck(x, y) * 6, 0.85 + 0.3 * speck(y, x), () => {
    mesher.rod([0, 0, 0], [0, 0.8, 0], 1, CANVAS, 8, 0.82);
    mesher.rod([0, 0.68, 0], [0, 0.88, 0], 0.92, SIDE_COLOURS.attacker, 8);
    mesher.rod([0, 0.88, 0], [0, 1.75, 0], 0.92, CANVAS, 8, 0);
    mesher.face(
      [
        [0.94, 0, 0.28],
        [0.94, 0, -0.28],
        [0.81, 0.68, 0],
      ],
      0x3a2c1e,
    );
    mesher.at([0, 1.5, 0], 0, 0.5, () => pennant(mesher, 0, 0, 0, SIDE_COLOURS.attacker));
  });
}
