import { isRefusal } from '../../battle/command';
import { berthAt } from '../../battle/muster/berthing';
import { billFor, purseOf, standardOutfit, totalOf } from '../../battle/muster/bill';
import { type Book, bookOf, type MusterChange } from '../../battle/muster/book';
import { isHireable } from '../../battle/muster/outfitting';
import { MOST_PIECES, revised } from '../../battle/muster/revising';
import { boxOf } from '../../battle/pieces';
import type { Piece, View } from '../../battle/state';
import { spanOfType } from '../../grid/footing';
import { indexOf } from '../../grid/relief';
import { boxAt, boxSteps, type Square, squaresOf } from '../../grid/square';
import type { Outfit } from '../../level/level';
import { isOffered } from '../../level/muster';
import type { EngineType } from '../../rules/engines';
import type { EngineKind, Kind, SoldierKind } from '../../rules/kinds';
import { isEngineKind, isSoldierKind, kindRow, kindsIn, typeOf } from '../../rules/kinds';
import { SOLDIERS, type SoldierType } from '../../rules/soldiers';

export function priceOf(type: Kind, outfit: Partial<Outfit> = {}): number {
  return isEngineKind(type)
    ? totalOf(billFor(type, { ...standardOutfit(type), ...outfit }, false))
    : kindRow(type).cost;
}

/** Tries changes on a copy of a side's book, and keeps those that the rules allow. */
export class Buyer {
  readonly changes: MusterChange[] = [];
  book: Book;
  /** The gold that it began with. */
  readonly budget: number;

  constructor(readonly view: View) {
    this.book = bookOf(view);
    this.budget = this.gold;
  }

  get gold(): number {
    return purseOf(this.book, this.view.board).gold;
  }

  /** Whether a type is on sale, for no more than a share of the budget. */
  affords(type: Kind, share: number = 1, outfit?: Partial<Outfit>): boolean {
    return isOffered(this.book, type) && priceOf(type, outfit) <= Math.min(this.gold, this.budget * share);
  }

  /** The level's own engines that are made from any of some shipped ones, and then those. */
  withOwn(types: readonly EngineType[]): EngineKind[] {
    const own = kindsIn(this.view)
      .filter(isEngineKind)
      .filter((kind) => typeof kind !== 'string');
    return [...own.filter(({ type }) => types.includes(type)), ...types];
  }

  /** The first on sale of a shipped engine and those made from it, for no more than a share of the budget. */
  like(type: EngineType, share: number = 1): EngineKind | undefined {
    return this.withOwn([type]).find((kind) => this.affords(kind, share));
  }

  make(change: MusterChange): boolean {
    const book = revised(this.book, this.view, [change]);
    if (isRefusal(book)) return false;
    this.book = book;
    this.changes.push(change);
    return true;
  }

  /** Buys a piece on the first of some squares where it can stand, with a lane round an engine if there is room for one. */
  buy(type: Kind, sites: readonly Square[], outfit?: Partial<Outfit>): Piece | undefined {
    if (!this.affords(type, 1, outfit) || this.book.army.length >= MOST_PIECES) return undefined;
    const { book, view } = this;
    const taken = new Set(book.army.flatMap((piece) => squaresOf(boxOf(piece)).map((at) => indexOf(view.board, at))));
    const free = sites.filter((site) => !taken.has(indexOf(view.board, site)));
    const fits = (site: Square): boolean => {
      const berth = berthAt(book, view.board, type, site);
      return !isRefusal(berth) && !berth.aboard;
    };
    const isRoomy = (site: Square): boolean =>
      book.army.every(
        (other) =>
          (other.kind === 'soldier' && !isEngineKind(type)) ||
          boxSteps(boxOf(other), boxAt(site, spanOfType(typeOf(type)))) > 1,
      );
    const at = free.find((site) => isRoomy(site) && fits(site)) ?? free.find(fits);
    return at && this.buyAt(type, at, outfit);
  }

  /** On a carrier's square, this puts it aboard. */
  buyAt(type: Kind, { x, y }: Square, outfit?: Partial<Outfit>): Piece | undefined {
    return this.make({ kind: 'buy', type, at: { x, y }, ...(outfit && { outfit }) })
      ? this.book.army.at(-1)
      : undefined;
  }

  /** A crew of one type, or of crewmen if that cannot be hired. */
  crewOf(type: SoldierType, count: number): SoldierType[] {
    return Array(count).fill(isHireable(this.book, type) ? type : 'crewman');
  }

  /** Spends what is left on soldiers, going round a list and the level's own troops. If none of those can be had, it takes the dearest that can. */
  hire(ranks: readonly SoldierType[], sitesFor: (type: SoldierType) => readonly Square[]): void {
    const hireEach = (types: readonly SoldierKind[]): boolean =>
      types.filter((type) => this.buy(type, sitesFor(typeOf(type)))).length > 0;
    const before = this.changes.length;
    const own = (this.view.types ?? []).flatMap((kind) => (isSoldierKind(kind) ? [kind] : []));
    while (hireEach([...ranks, ...own]));
    if (this.changes.length > before && this.gold < SOLDIERS.knight.cost) return;
    const all = kindsIn(this.view).filter(isSoldierKind);
    for (const type of all.sort((a, b) => priceOf(b) - priceOf(a))) while (hireEach([type]));
  }
}
