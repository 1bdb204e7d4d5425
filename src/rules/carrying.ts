import { crewWorth } from './crew';
import { isCarrier, isRanged } from './engine-rows';
import { ENGINES, type EngineType, isEngineType } from './engines';
import { FEET_PER_SQUARE, SIZES } from './sizes';
import { SOLDIERS, type SoldierType } from './soldiers';

export type PieceType = SoldierType | EngineType;

/** How many cubes above its base an engine carries things. */
export function deckOf(type: EngineType): number {
  const row = ENGINES[type];
  return isCarrier(row) ? row.deck / FEET_PER_SQUARE : 0;
}

/** Why a carrier that already holds some pieces cannot take one more, or null if it can. */
export function carryingFault(carrier: EngineType, aboard: readonly PieceType[], type: PieceType): string | null {
  const row = ENGINES[carrier];
  if (!isCarrier(row)) return `A ${row.name} carries nothing.`;
  if (!isEngineType(type)) {
    if (row.family === 'gallery') return 'Men shelter under a gallery by joining its crew.';
    if (SIZES[SOLDIERS[type].size].rank >= SIZES[row.size].rank) return `He is too big to ride in a ${row.name}.`;
    const men = [...aboard, type].flatMap((other) => (isEngineType(other) ? [] : SOLDIERS[other]));
    return crewWorth(men) > row.capacity ? `A ${row.name} holds only ${row.capacity} men.` : null;
  }
  const load = ENGINES[type];
  const isCorvus = (other: PieceType): boolean => other === 'corvus';
  if (row.family === 'gallery' && load.family !== 'ram') return 'A gallery carries a ram, and no other engine.';
  if (row.family !== 'gallery' && !isRanged(load) && !isCorvus(type))
    return `A ${row.name} carries one engine that shoots, and a corvus.`;
  if (SIZES[load.size].rank > SIZES[row.size].rank) return `The ${load.name} is too big for a ${row.name}.`;
  if (type === 'bombard-heavy' && row.family !== 'tower') return 'No vehicle can bear a heavy bombard.';
  const taken = aboard.some((other) => isEngineType(other) && isCorvus(other) === isCorvus(type));
  return taken ? `It already carries ${isCorvus(type) ? 'a corvus' : 'an engine'}.` : null;
}
