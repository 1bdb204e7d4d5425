import oil from 'game-icon:cauldron';
import treat from 'game-icon:magic-shield';
import lock from 'game-icon:padlock';
import { billFor, standardOutfit, totalOf } from '../../battle/muster/bill';
import { bookOf } from '../../battle/muster/book';
import type { View } from '../../battle/state';
import { isOffered } from '../../level/muster';
import type { PieceType } from '../../rules/carrying';
import { isRanged } from '../../rules/engine-rows';
import { ENGINE_TYPES, ENGINES, isEngineType } from '../../rules/engines';
import { BOILING_OIL } from '../../rules/fieldwork';
import { assemblyHours, buildingHours, needsAssembly } from '../../rules/muster-hours';
import { HOUSE_PRICES, TREATMENT_PRICES } from '../../rules/muster-prices';
import { SOLDIER_TYPES, SOLDIERS } from '../../rules/soldiers';
import { capitalised } from '../../rules/words';
import { iconOf } from '../../scene/icons';

export const WORKS = {
  oil: { name: 'Pot of boiling oil', icon: oil, gold: BOILING_OIL.cost },
  treat: { name: 'Magical treatment', icon: treat, gold: TREATMENT_PRICES.cube },
  lock: { name: 'Arcane lock', icon: lock, gold: HOUSE_PRICES.lock },
} as const;
export type Work = keyof typeof WORKS;
export type Ware = PieceType | Work;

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
  return Object.hasOwn(WORKS, ware);
}

export function listingOf(ware: Ware, built: boolean): Listing {
  if (isWork(ware)) return { ...WORKS[ware], hours: 0 };
  const icon = iconOf(ware);
  if (!isEngineType(ware)) return { name: capitalised(SOLDIERS[ware].name), icon, gold: SOLDIERS[ware].cost, hours: 0 };
  const row = ENGINES[ware];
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
  const onSale = (types: PieceType[]): Ware[] => types.filter((type) => isOffered(bookOf(view), type));
  const shoots = ENGINE_TYPES.filter((type) => isRanged(ENGINES[type]));
  const works: Ware[] = view.side === 'attacker' ? ['oil'] : ['oil', 'treat', 'lock'];
  return [
    { name: 'Soldiers', icon: iconOf('footman'), wares: onSale(SOLDIER_TYPES) },
    { name: 'Artillery', icon: iconOf('catapult-light'), wares: onSale(shoots) },
    {
      name: 'Assault',
      icon: iconOf('tower-large'),
      wares: onSale(ENGINE_TYPES.filter((type) => !shoots.includes(type))),
    },
    { name: 'Works', icon: treat, wares: works.filter((work) => work !== 'lock' || view.board.gates.length > 0) },
  ].filter(({ wares }) => wares.length > 0);
}
