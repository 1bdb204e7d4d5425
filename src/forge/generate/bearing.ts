import type { Compass, Square } from '../../grid/square';
import type { Patch, Plot } from './plot';

/** Turns a plot so that the attack comes from any side, and perhaps mirrors it. */
export class Bearing {
  constructor(
    private readonly plot: Plot,
    readonly from: Compass,
    private readonly mirrored: boolean,
  ) {}

  /** The top-left square of something that is `long` squares from west to east on the plot, and `wide` across. */
  place({ x, y }: Square, long: number = 1, wide: number = long): [number, number] {
    const { plot, from, mirrored } = this;
    const along = from === 'east' || from === 'south' ? plot.width - long - x : x;
    const across = mirrored ? plot.height - wide - y : y;
    return from === 'north' || from === 'south' ? [across, along] : [along, across];
  }

  rows(): Patch[][] {
    const rows: Patch[][] = [];
    for (const patch of this.plot.patches) {
      const [x, y] = this.place(patch);
      rows[y] ??= [];
      rows[y][x] = patch;
    }
    return rows;
  }
}
