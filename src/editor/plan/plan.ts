import type { Cell } from '../../grid/board';
import { remembered } from '../../grid/cache';
import type { Square } from '../../grid/square';
import { withComments } from '../../level/comments';
import { field } from '../../level/fields';
import { cellOf, symbolsIn } from '../../level/ground';
import type { Layout } from '../../level/read-level';
import type { LegendEntry } from '../../level/schema';
import type { Path } from '../../level/source';
import { normalised } from '../../level/spelling';
import { isObject, writeLevel } from '../../level/write-level';
import { type ListName, listPath, pathOf, type Reference } from './things';

export type Json = Record<string, unknown>;

const SYMBOLS = { wall: 'WXMBHKNRSZEGQACDFJLOPUY', ground: 'hijklmnopqrsuwxyzabcdefg', spare: '123456789*+@&$!?^:;' };
/** When those run out there are the ideographs, of which there are more than a legend can hold. */
const FIRST_IDEOGRAPH = 0x4e00;

/** A cell as the legend would give it, with nothing that goes without saying. */
export function entryOf({ terrain, ground, wall }: Cell): LegendEntry {
  const raised = ground > 0 && { ground };
  if (!wall) return { ...((terrain !== 'grass' || !raised) && { terrain }), ...raised };
  const { material, built, slits, treated } = wall;
  return { wall: material, height: built, ...raised, ...(slits && { slits }), ...(treated && { treated }) };
}

/** Sets a value deep in some JSON, making whatever is missing on the way. Undefined takes it out. */
export function put(root: Json, path: Path, value: unknown): void {
  let holder: Record<PropertyKey, unknown> = root;
  path.slice(0, -1).forEach((key, place) => {
    if (!Object.hasOwn(holder, key) || typeof holder[key] !== 'object' || !holder[key])
      holder[key] = typeof path[place + 1] === 'number' ? [] : {};
    holder = holder[key] as Json;
  });
  const key = path[path.length - 1];
  if (value !== undefined) holder[key] = value;
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
}

/** One change being made to a level: its own copy of the JSON, with the map as squares. Whatever is not touched is kept as it was written. */
export class Plan {
  readonly json: Json;
  rows: string[][];
  private readonly cells: Map<string, Cell>;
  private readonly symbols = new Map<Cell, string>();
  /** The entries as they were numbered before anything was taken out. */
  private readonly entries = new Map<ListName, unknown[]>();
  private readonly used: Set<string>;

  constructor(readonly layout: Layout) {
    const { site, legend } = layout;
    this.json = withComments(site.source) as Json;
    this.rows = (site.draft.map as string[]).map((row) => symbolsIn(row, legend));
    this.used = this.symbolsInUse();
    this.cells = new Map([...legend].map(([symbol, entry]) => [symbol, cellOf(entry)]));
    for (const [symbol, cell] of this.cells) remembered(this.symbols, cell, () => symbol);
  }

  /** As it is drawn, before any gate or building is put on it. */
  cellAt({ x, y }: Square): Cell | undefined {
    const symbol = this.rows[y]?.[x];
    return symbol === undefined ? undefined : (this.cells.get(symbol) ?? cellOf({}));
  }

  /** Squares off the map are passed over. */
  paint(squares: Iterable<Square>, paint: (was: Cell, square: Square) => LegendEntry): void {
    const symbols = new Map<string, string>();
    for (const square of squares) {
      const was = this.cellAt(square);
      const entry = was && paint(was, square);
      if (entry)
        this.rows[square.y][square.x] = remembered(symbols, JSON.stringify(entry), () => this.symbolFor(cellOf(entry)));
    }
  }

  symbolFor(cell: Cell): string {
    return remembered(this.symbols, cell, () => {
      const symbol = this.freeSymbol(cell.wall ? SYMBOLS.wall : SYMBOLS.ground);
      this.cells.set(symbol, cell);
      put(this.json, ['legend', symbol], entryOf(cell));
      return symbol;
    });
  }

  entryAt({ list, index }: Reference): Json {
    return remembered(this.entries, list, () => [...this.listOf(list)])[index] as Json;
  }

  add(list: ListName, entry: Json): Reference {
    const reference = { list, index: this.listOf(list).length };
    put(this.json, pathOf(reference), entry);
    return reference;
  }

  remove(references: readonly Reference[]): void {
    const gone = new Set<unknown>(references.map((reference) => this.entryAt(reference)));
    for (const list of new Set(references.map((reference) => reference.list))) {
      const kept = this.listOf(list).filter((entry) => !gone.has(entry));
      put(this.json, listPath(list), kept.length > 0 || listPath(list).length > 1 ? kept : undefined);
    }
  }

  /** The first of some names that nothing has as its id, or else the last of them with a number. */
  freeId(...names: string[]): string {
    const lists = (['gates', 'buildings', 'attacker', 'defender'] as const).flatMap((list) => this.listOf(list));
    const taken = new Set(lists.map((entry) => normalised(String(field(entry, 'id') ?? ''))));
    const stem = names[names.length - 1].replace(/ \d+$/, '').slice(0, 54);
    const numbered = Array.from({ length: taken.size + 1 }, (_, place) => `${stem} ${place + 2}`);
    return [...names, ...numbered].find((name) => !taken.has(normalised(name))) as string;
  }

  /** The level's new text. A symbol whose last square has just been painted over leaves the legend. */
  finish(): string {
    const { json } = this;
    const using = this.symbolsInUse();
    const isIn = (symbols: Set<string>, symbol: string): boolean =>
      [symbol, symbol.toLowerCase(), symbol.toUpperCase()].some((form) => symbols.has(form));
    for (const symbol of isObject(json.legend) ? Object.keys(json.legend) : [])
      if (
        isIn(this.used, symbol) &&
        !isIn(using, symbol) &&
        this.symbols.get(this.cells.get(symbol) as Cell) === symbol
      )
        put(json, ['legend', symbol], undefined);
    if (isObject(json.legend) && Object.keys(json.legend).length === 0) delete json.legend;
    json.map = this.rows.map((row) => row.join(''));
    return writeLevel(json);
  }

  private listOf(list: ListName): unknown[] {
    const entries = field(this.json, ...listPath(list));
    return Array.isArray(entries) ? entries : [];
  }

  private symbolsInUse(): Set<string> {
    const symbols = new Set<string>();
    for (const row of this.rows) for (const symbol of row) symbols.add(symbol);
    return symbols;
  }

  /** A letter stands for itself in the other case too, so both have to be free. */
  private freeSymbol(favourites: string): string {
    const isFree = (symbol: string): boolean =>
      [symbol.toLowerCase(), symbol.toUpperCase()].every((form) => !this.cells.has(form) && !this.used.has(form));
    let code = FIRST_IDEOGRAPH;
    while (!isFree(String.fromCodePoint(code))) code++;
    return [...favourites, ...SYMBOLS.spare].find(isFree) ?? String.fromCodePoint(code);
  }
}
