import { outfitOf } from '../../battle/muster/book';
import { hasLine } from '../../battle/sight/sight';
import type { Engine } from '../../battle/state';
import { spanOfType, standingHeight } from '../../grid/footing';
import { reliefOf } from '../../grid/relief';
import { boxAt, boxDistance, type Spot, type Square } from '../../grid/square';
import type { Outfit } from '../../level/level';
import { standardCrew } from '../../rules/crew';
import type { RangedRow } from '../../rules/engine-rows';
import { lobs } from '../../rules/engines';
import type { EngineKind } from '../../rules/kinds';
import { engineRow, kindRow, typeOf } from '../../rules/kinds';
import { type SpecialShot, specialShotsFor } from '../../rules/munitions';
import { FITTING_PRICES, STANDARD_SHOTS, shotPrice } from '../../rules/muster-prices';
import { incrementAt, rangeFault } from '../../rules/range';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import type { Buyer } from './buyer';
import { ranked } from './survey';

/** Enough hands to load it in one turn and shoot in the next, and shot for the whole battle. */
export function gunOutfit(kind: EngineKind, rounds: number): Partial<Outfit> {
  const row = kindRow(kind) as RangedRow;
  const dear = shotPrice(row, 'plain') >= STANDARD_SHOTS.dearFrom;
  return {
    crew: standardCrew(Math.min(row.crew * 2, Math.max(row.crew, row.load + 1))),
    ammo: Math.min(30, Math.ceil(dear ? rounds / 2 : rounds)),
  };
}

/** Where an engine can hit a mark from, best first: in sight of it, in the nearest range increment, and then by `prefer`. */
export function gunSites(
  { view }: Buyer,
  kind: EngineKind,
  squares: readonly Square[],
  mark: Spot,
  prefer: (square: Square) => number,
): Square[] {
  const [row, relief, span] = [kindRow(kind) as RangedRow, reliefOf(view.board), spanOfType(typeOf(kind))];
  return ranked(squares, (square) => {
    const z = standingHeight(relief, typeOf(kind), square);
    const feet = boxDistance(boxAt(square, span), boxAt(mark)) * FEET_PER_SQUARE;
    if (z === null || rangeFault(feet, row)) return Infinity;
    const blind = hasLine(relief, { ...square, z }, span, mark, 1) ? 0 : lobs(row) ? 3000 : Infinity;
    return blind + 1000 * (row.spray ? 0 : incrementAt(feet, row.increment)) + prefer(square);
  });
}

/** Spends up to some gold on an engine: masterwork, then two of a special shot, then enchantment. */
export function lavish(buyer: Buyer, gun: Engine, kinds: readonly SpecialShot[], gold: number): void {
  const row = engineRow(gun) as RangedRow;
  const floor = buyer.gold - gold;
  const add = (price: number, outfit: Partial<Outfit>): void => {
    if (buyer.gold - price >= floor) buyer.make({ kind: 'refit', piece: gun.id, outfit });
  };
  const { fittings, shot } = outfitOf(gun);
  const kind = kinds.find((one) => specialShotsFor(row).includes(one));
  if (!row.spray) add(FITTING_PRICES.masterwork, { fittings: { ...fittings, masterwork: true } });
  if (kind) add(2 * shotPrice(row, kind), { shot: { ...shot, [kind]: 2 } });
  add(FITTING_PRICES.enchantment, { fittings: { ...fittings, masterwork: true, enchantment: 1 } });
}
