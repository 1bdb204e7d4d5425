import type { Terrain } from '../../grid/board';
import { type Box, ORTHOGONALS, type Square, shifted, squaresOf, squaresWithin } from '../../grid/square';
import type { WallMaterial } from '../../rules/structures';

export interface Walling {
  wall: WallMaterial;
  height: number;
  slits?: boolean;
}

export interface Patch extends Square {
  terrain: Terrain;
  ground: number;
  walling?: Walling;
  /** Built on or needed clear, so that nothing more is put there. */
  kept?: boolean;
  roofed?: boolean;
  manned?: boolean;
}

export interface Rectangle extends Square {
  width: number;
  height: number;
}

/** The land as it is being built on. The attack always comes from the west: the whole is turned afterwards. */
export class Plot {
  readonly patches: Patch[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.patches = Array.from({ length: width * height }, (_, index) => ({
      x: index % width,
      y: Math.floor(index / width),
      terrain: 'grass',
      ground: 0,
    }));
  }

  at({ x, y }: Square): Patch | undefined {
    return x >= 0 && x < this.width ? this.patches[y * this.width + x] : undefined;
  }

  /** Those of some squares that are on the plot. */
  on(squares: Square[]): Patch[] {
    return squares.map((square) => this.at(square)).filter((patch) => patch !== undefined);
  }

  under(box: Box): Patch[] {
    return this.on(squaresOf(box));
  }

  within({ x, y, width, height }: Rectangle): Patch[] {
    return this.patches.filter((at) => at.x >= x && at.x < x + width && at.y >= y && at.y < y + height);
  }

  beside(square: Square): Patch[] {
    return this.on(ORTHOGONALS.map((step) => shifted(square, step)));
  }

  /** Some squares, and all within a distance of them. */
  around(squares: Iterable<Square>, radius: number): Set<Patch> {
    const steps = squaresWithin({ x: 0, y: 0 }, radius);
    const found = new Set<Patch>();
    for (const square of squares) for (const patch of this.on(steps.map((by) => shifted(square, by)))) found.add(patch);
    return found;
  }

  /** Whether a box is wholly on the plot, on one level, and on squares that all suit. */
  fits(box: Box, suits: (patch: Patch) => boolean): boolean {
    const corner = this.at(box);
    if (!corner || !suits(corner)) return false;
    const patches = this.under(box);
    return patches.length === box.span * box.span && patches.every((at) => suits(at) && topOf(at) === topOf(corner));
  }

  /** Every square that can be reached from one, by steps along rows and columns over squares that suit. */
  joined(start: Patch, suits: (patch: Patch) => boolean): Set<Patch> {
    const found = new Set([start]);
    for (const patch of found) for (const next of this.beside(patch)) if (suits(next)) found.add(next);
    return found;
  }
}

function topOf({ ground, walling }: Patch): number {
  return ground + (walling?.height ?? 0);
}

export function isBare({ terrain, walling, kept }: Patch): boolean {
  return terrain === 'grass' && !walling && !kept;
}

/** Firm ground that a man or an engine can be set down on. */
export function isFirm({ terrain, walling, roofed, manned }: Patch): boolean {
  return (terrain === 'grass' || terrain === 'road') && !walling && !roofed && !manned;
}

export function lay(patches: Iterable<Patch>, changes: Partial<Patch>): void {
  for (const patch of patches) Object.assign(patch, changes);
}
