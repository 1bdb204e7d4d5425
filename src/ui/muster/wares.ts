import oil from 'game-icon:cauldron';
import treat from 'game-icon:magic-shield';
import lock from 'game-icon:padlock';
import { billFor, standardOutfit, totalOf } from '../../battle/muster/bill';
import { bookOf } from '../../battle/muster/book';
import type { View } from '../../battle/state';
import { isOffered } from '../../level/muster';
import { BOILING_OIL } from '../../rules/fieldwork';
import { type GunLaw, hirePrice } from '../../rules/firearms-trade';
import type { Kind } from '../../rules/kinds';
import { groupOf, isEngineKind, kindRow, kindsIn, typeOf } from '../../rules/kinds';
import { assemblyHours, buildingHours, needsAssembly } from '../../rules/muster-hours';
import { HOUSE_PRICES, TREATMENT_PRICES } from '../../rules/muster-prices';
import { capitalised } from '../../rules/words';
import { iconOf } from '../../scene/icons';

export const WORKS = {
  oil: { name: 'Pot of boiling oil', icon: oil, gold: BOILING_OIL.cost },
  treat: { name: 'Magical treatment', icon: treat, gold: TREATMENT_PRICES.cube },
  lock: { name: 'Arcane lock', icon: lock, gold: HOUSE_PRICES.lock },
} as const;
export type Work = keyof typeof WORKS;
export type Ware = Kind | Work;

/** A ware as the shop lists it. An engine's price takes in its crew and shot, and its hours are for a full gang. */
export interface Listing {
  name: string;
  icon: string;
  gold: number;
  hours: number;
}

export interface Shelf {
  name: string;
  icon: string;
  wares: Ware[];
}

export function isWork(ware: Ware): ware is Work {
  return typeof ware === 'string' && Object.hasOwn(WORKS, ware);
}

/** Tells one ware from another, even where a level names a type after a work. */
export function nameOfWare(ware: Ware): string {
  return typeof ware === 'string' ? ware : `own ${ware.key}`;
}

export function listingOf(ware: Ware, built: boolean, law?: GunLaw): Listing {
  if (isWork(ware)) return { ...WORKS[ware], hours: 0 };
  const icon = iconOf(typeOf(ware));
  if (!isEngineKind(ware)) return { name: capitalised(kindRow(ware).name), icon, gold: hirePrice(ware, law), hours: 0 };
  const row = kindRow(ware);
  const assembling = needsAssembly(row) ? (assemblyHours(row.size, Infinity) as number) : 0;
  return {
    name: capitalised(row.name),
    icon,
    gold: totalOf(billFor(ware, standardOutfit(ware), built)),
    hours: assembling + (built ? buildingHours(row) : 0),
  };
}

/** The shelves that have anything on them for a side. */
export function shelvesFor(view: View): Shelf[] {
  const onSale = (group: string): Ware[] =>
    kindsIn(view).filter((kind) => groupOf(kind) === group && isOffered(bookOf(view), kind));
  const works: Ware[] = view.side === 'attacker' ? ['oil'] : ['oil', 'treat', 'lock'];
  return [
    { name: 'Soldiers', icon: iconOf('footman'), wares: onSale('Soldiers') },
    { name: 'Artillery', icon: iconOf('catapult-light'), wares: onSale('Artillery') },
    { name: 'Assault', icon: iconOf('tower-large'), wares: onSale('Assault') },
    { name: 'Works', icon: treat, wares: works.filter((work) => work !== 'lock' || view.board.gates.length > 0) },
  ].filter(({ wares }) => wares.length > 0);
}
