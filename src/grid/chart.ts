import { type Box, gap, type Spot } from './square';
import { nodeAt, type Ways } from './ways';

/** The board is cut into this many bands each way, of 8 squares. The last takes whatever lies beyond it. */
const BANDS = 32;
const bandOf = (at: number): number => Math.max(0, Math.min(BANDS - 1, at >> 3));
/** With more footprints than this to redraw, it is quicker to redraw them all. */
const MOST_STALE = 24;
const GROUPS = 4;
export const EVERY_GROUP: number = 2 ** GROUPS - 1;

/** How the things on a chart lie. */
export interface Legend<Item> {
  spanOf: (item: Item) => number;
  /** From 0 to 3. A search names the groups that it wants, with a bit for each. */
  groupOf: (item: Item) => number;
  takesRoom: (item: Item) => boolean;
}

/**
 * Where the things in a list are. It follows one list after another, and redraws only those that differ.
 * Each band of rows, band of columns and group has a bit for every place in the list, so a search reads 32 at a time, in order.
 */
export class Chart<Item extends Spot> {
  items: readonly Item[] = [];
  private readonly words: number;
  private readonly x: Int16Array;
  private readonly y: Int16Array;
  private readonly z: Int16Array;
  /** 0 for a place that is empty. */
  private readonly span: Uint8Array;
  private readonly group: Uint8Array;
  private readonly solid: Uint8Array;
  private readonly rows: Int32Array;
  private readonly columns: Int32Array;
  private readonly groups: Int32Array;
  private ceiling: number | null = null;
  private drawn: { ways: Ways; places: Uint16Array } | null = null;
  private stale: Box[] = [];

  constructor(
    private readonly legend: Legend<Item>,
    readonly capacity: number,
  ) {
    this.words = Math.ceil(capacity / 32);
    [this.x, this.y, this.z] = [0, 0, 0].map(() => new Int16Array(capacity));
    [this.span, this.group, this.solid] = [0, 0, 0].map(() => new Uint8Array(capacity));
    [this.rows, this.columns, this.groups] = [BANDS, BANDS, GROUPS].map((sets) => new Int32Array(sets * this.words));
  }

  follow(items: readonly Item[]): void {
    const before = this.items;
    const shared = Math.min(before.length, items.length);
    for (let place = 0; place < shared; place++) if (items[place] !== before[place]) this.put(place, items[place]);
    for (let place = shared; place < items.length; place++) this.put(place, items[place]);
    for (let place = shared; place < before.length; place++) {
      this.toggle(place);
      this.span[place] = 0;
    }
    this.items = items;
  }

  /** The height of the highest. */
  get highest(): number {
    if (this.ceiling === null) {
      this.ceiling = 0;
      for (let place = 0; place < this.items.length; place++) this.ceiling = Math.max(this.ceiling, this.z[place]);
    }
    return this.ceiling;
  }

  /** Those within some steps of a box, in order. The groups in `wide` are taken from `slack` steps further. */
  near(box: Box, steps: number, groups: number = EVERY_GROUP, wide: number = 0, slack: number = 0): Item[] {
    const found: Item[] = [];
    const { x, y, span, group, items } = this;
    for (let word = 0; word * 32 < items.length; word++) {
      let bits = this.bitsNear(word, box, steps, groups) | (wide && this.bitsNear(word, box, steps + slack, wide));
      for (; bits !== 0; bits &= bits - 1) {
        const place = word * 32 + 31 - Math.clz32(bits & -bits);
        const most = (wide >> group[place]) & 1 ? steps + slack : steps;
        if (gap(y[place], span[place], box.y, box.span) <= most && gap(x[place], span[place], box.x, box.span) <= most)
          found.push(items[place]);
      }
    }
    return found;
  }

  /** By node: one more than the place of whoever takes it up, or 0. It holds until the chart follows another list. */
  occupancy(ways: Ways): Uint16Array {
    if (this.drawn?.ways === ways && this.stale.length === 0) return this.drawn.places;
    const fits = this.drawn?.places.length === ways.square.length;
    const places = this.drawn && fits ? this.drawn.places : new Uint16Array(ways.square.length);
    if (this.drawn?.ways === ways && this.stale.length <= MOST_STALE) {
      for (const box of this.stale) this.redraw(ways, places, box);
    } else {
      places.fill(0);
      const all = { x: 0, y: 0, span: Math.max(ways.relief.width, ways.relief.height) };
      for (let place = 0; place < this.items.length; place++) this.draw(ways, places, place, all);
    }
    this.drawn = { ways, places };
    this.stale = [];
    return places;
  }

  private put(place: number, item: Item): void {
    const { x, y, z } = item;
    const span = this.legend.spanOf(item);
    const group = this.legend.groupOf(item);
    const solid = Number(this.legend.takesRoom(item));
    const stays = x === this.x[place] && y === this.y[place] && z === this.z[place] && span === this.span[place];
    if (stays && group === this.group[place] && solid === this.solid[place]) return;
    if (this.span[place] > 0) this.toggle(place);
    if (z !== this.z[place] || this.span[place] === 0) this.ceiling = null;
    this.x[place] = x;
    this.y[place] = y;
    this.z[place] = z;
    this.span[place] = span;
    this.group[place] = group;
    this.solid[place] = solid;
    this.toggle(place);
  }

  /** Puts a place into its bands and its group, or takes it out. */
  private toggle(place: number): void {
    const { words, rows, columns } = this;
    const x = this.x[place];
    const y = this.y[place];
    const span = this.span[place];
    const word = place >> 5;
    const bit = 1 << place;
    for (let band = bandOf(y); band <= bandOf(y + span - 1); band++) rows[band * words + word] ^= bit;
    for (let band = bandOf(x); band <= bandOf(x + span - 1); band++) columns[band * words + word] ^= bit;
    this.groups[this.group[place] * words + word] ^= bit;
    if (this.stale.length <= MOST_STALE) this.stale.push({ x, y, span });
  }

  /** Which of 32 places are of some groups, and in bands that come within some steps of a box. */
  private bitsNear(word: number, { x, y, span }: Box, steps: number, groups: number): number {
    const { words, rows, columns } = this;
    let wanted = 0;
    for (let group = 0; group < GROUPS; group++) if ((groups >> group) & 1) wanted |= this.groups[group * words + word];
    if (wanted === 0) return 0;
    let level = 0;
    for (let band = bandOf(y - steps), last = bandOf(y + span - 1 + steps); band <= last; band++)
      level |= rows[band * words + word];
    if ((wanted & level) === 0) return 0;
    let abreast = 0;
    for (let band = bandOf(x - steps), last = bandOf(x + span - 1 + steps); band <= last; band++)
      abreast |= columns[band * words + word];
    return wanted & level & abreast;
  }

  private redraw(ways: Ways, places: Uint16Array, box: Box): void {
    const { width, height } = ways.relief;
    for (let y = box.y; y < Math.min(height, box.y + box.span); y++) {
      for (let x = box.x; x < Math.min(width, box.x + box.span); x++) {
        places[y * width + x] = 0;
        places[nodeAt(ways, x, y, -1)] = 0;
      }
    }
    for (let word = 0; word * 32 < this.items.length; word++) {
      for (let bits = this.bitsNear(word, box, 0, EVERY_GROUP); bits !== 0; bits &= bits - 1)
        this.draw(ways, places, word * 32 + 31 - Math.clz32(bits & -bits), box);
    }
  }

  /** Marks the part of a footprint that is in a box. One who squeezes through a gate has no part of its top. */
  private draw(ways: Ways, places: Uint16Array, place: number, box: Box): void {
    const span = this.solid[place] * this.span[place];
    const right = Math.min(this.x[place] + span, box.x + box.span);
    const bottom = Math.min(this.y[place] + span, box.y + box.span);
    for (let y = Math.max(this.y[place], box.y); y < bottom; y++) {
      for (let x = Math.max(this.x[place], box.x); x < right; x++) {
        const node = nodeAt(ways, x, y, this.z[place]);
        if (ways.z[node] <= this.z[place]) places[node] = place + 1;
      }
    }
  }
}

const CHARTS_KEPT = 8;

/** Gives the chart of any list. A list is most like the last of about its length, so that one's chart follows it. */
export function charting<Item extends Spot>(legend: Legend<Item>): (items: readonly Item[]) => Chart<Item> {
  /** The latest to be used comes first. */
  const charts: Chart<Item>[] = [];
  return (items) => {
    if (charts[0]?.items === items) return charts[0];
    let chosen = -1;
    let closest = 2 + items.length / 16;
    for (let place = 0; place < charts.length; place++) {
      const known = charts[place].items;
      const apart = known === items ? -1 : Math.abs(known.length - items.length);
      if (apart >= closest || charts[place].capacity < items.length) continue;
      chosen = place;
      closest = apart;
    }
    const chart = charts[chosen] ?? new Chart(legend, items.length * 2 + 32);
    for (let place = chosen < 0 ? Math.min(charts.length, CHARTS_KEPT - 1) : chosen; place > 0; place--)
      charts[place] = charts[place - 1];
    charts[0] = chart;
    if (chart.items !== items) chart.follow(items);
    return chart;
  };
}
