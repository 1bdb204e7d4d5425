import { type Box, boxSteps, distance, type Square, shifted } from '../../grid/square';
import { SIZES } from '../../rules/sizes';
import type { GateKind } from './fabric';
import type { Luck } from './luck';
import { isBare, lay, type Patch, type Plot, type Walling } from './plot';
import type { Earthwork } from './scheme';

export type Gateway = Square & GateKind & { drawbridge?: 'raised' | 'lowered' };

/** One ring of wall, with what it encloses. */
export interface Curtain {
  walling: Walling;
  thickness: number;
  /** The wall, its towers and everything inside them. */
  whole: Set<Patch>;
  towers: Box[];
  gate: Gateway;
}

const STAIRS_APART = 7;

/** The squares of an area that are within some steps of its edge. They join along rows and columns, so a wall on them can be walked. */
export function rimOf(plot: Plot, area: Set<Patch>, thickness: number): Patch[] {
  const core = new Set(area);
  for (let course = 0; course < thickness; course++) {
    const edge = [...core].filter((patch) => [...plot.around([patch], 1)].some((next) => !core.has(next)));
    for (const patch of edge) core.delete(patch);
  }
  return [...area].filter((patch) => !core.has(patch));
}

/** A tower is one cube above its wall, so that its top is a step up from the wall walk. */
function raiseTower(plot: Plot, curtain: Curtain, box: Box, round: boolean, slits: boolean): void {
  const isEnd = (offset: number): boolean => offset === 0 || offset === box.span - 1;
  const patches = plot.under(box).filter(({ x, y }) => !(round && isEnd(x - box.x) && isEnd(y - box.y)));
  const ground = Math.max(...patches.map((patch) => patch.ground));
  const walling = { ...curtain.walling, height: curtain.walling.height + 1, ...(slits && { slits }) };
  lay(patches, { walling, ground, terrain: 'grass' });
  for (const patch of patches) curtain.whole.add(patch);
  curtain.towers.push(box);
}

export function raiseCurtain(
  plot: Plot,
  whole: Set<Patch>,
  walling: Walling,
  thickness: number,
  gate: Gateway,
): Curtain {
  lay(rimOf(plot, whole, thickness), { walling });
  return { walling, thickness, whole, towers: [], gate };
}

/** A tower on each side of the gate, standing a square proud of the wall, and the passage between them. */
export function raiseGatehouse(plot: Plot, curtain: Curtain, span: number, slits: boolean): void {
  const { gate, thickness } = curtain;
  const length = SIZES[gate.size].squares;
  for (const y of [gate.y - span, gate.y + length]) raiseTower(plot, curtain, { x: gate.x - 1, y, span }, false, slits);
  const passage = plot.within({ x: gate.x - 1, y: gate.y, width: Math.max(span, thickness + 1), height: length });
  lay(passage, { walling: undefined, terrain: 'road', kept: true, roofed: true });
  for (const patch of passage) curtain.whole.add(patch);
}

/** Towers centred on some points, leaving out any that would crowd another. */
export function raiseTowers(plot: Plot, curtain: Curtain, points: Square[], span: number, round: boolean): void {
  for (const { x, y } of points) {
    const box = { x: Math.round(x - (span - 1) / 2), y: Math.round(y - (span - 1) / 2), span };
    if (curtain.towers.every((other) => boxSteps(box, other) > 2)) raiseTower(plot, curtain, box, round, false);
  }
}

/** The open ground that is reached through a curtain's gate, without passing another. */
export function wardOf(plot: Plot, { gate, whole }: Curtain): Set<Patch> {
  let start = plot.at(gate) as Patch;
  while (start.roofed) start = plot.at(shifted(start, { x: 1, y: 0 })) as Patch;
  return plot.joined(start, (patch) => whole.has(patch) && !patch.walling && !patch.roofed);
}

/** Stairs at intervals round a ward, starting from the gate. */
export function buildStairs(plot: Plot, { gate, walling }: Curtain, ward: Set<Patch>): void {
  const isFoot = (patch: Patch): boolean =>
    isBare(patch) && plot.beside(patch).some((next) => next.walling === walling && next.ground === patch.ground);
  const built: Patch[] = [];
  for (const foot of [...ward].filter(isFoot).sort((a, b) => distance(a, gate) - distance(b, gate))) {
    if (built.some((other) => distance(other, foot) < STAIRS_APART)) continue;
    built.push(foot);
    lay(plot.beside(foot), { kept: true });
    lay([foot], { terrain: 'stairs', kept: true });
  }
}

/** A door in one of the side walls, if there is a straight stretch with firm ground on both sides. */
export function cutPostern(plot: Plot, luck: Luck, curtain: Curtain, ward: Set<Patch>): Square[] {
  const { walling, thickness, whole, gate } = curtain;
  const doors = [...ward].flatMap((inside) =>
    [-1, 1].flatMap((way) => {
      const step = (by: number, x: number = 0): Patch | undefined =>
        plot.at({ x: inside.x + x, y: inside.y + way * by });
      const isPlain = (x: number): boolean => {
        const outside = step(thickness + 1, x);
        const isOpen = !!outside && !whole.has(outside) && isBare(outside) && outside.ground === inside.ground;
        return isOpen && step(1, x)?.walling === walling;
      };
      const suits = isBare(inside) && inside.x > gate.x + 3 && [-1, 0, 1].every(isPlain);
      return suits ? [[step(1), inside, step(thickness + 1)] as Patch[]] : [];
    }),
  );
  if (doors.length === 0) return [];
  const [door, ...steps] = luck.choose(doors);
  lay(steps, { terrain: 'road', kept: true });
  return [door];
}

/** A moat laps the walls, and a ditch lies beyond a strip of firm ground. */
export function digRound(plot: Plot, castle: Set<Patch>, { terrain, width }: Earthwork): void {
  const edge = rimOf(plot, castle, 1);
  const berm = terrain === 'ditch' ? 1 : 0;
  const spared = plot.around(edge, berm);
  const dug = [...plot.around(edge, berm + width)].filter((patch) => !castle.has(patch) && !spared.has(patch));
  lay(dug, { terrain, ground: 0 });
}
