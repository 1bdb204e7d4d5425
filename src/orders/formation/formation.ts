import type { Soldier, View } from '../../battle/core/state';
import { type Spot, type Square, sameSquare } from '../../grid/square';
import { kindKey, kindOf } from '../../rules/kinds';
import type { Orders } from '../order';
import { facesCavalry } from '../tactics/soldier-turn';
import { type FormationFront, frontAround, frontBetween } from './front';
import { FormationGround } from './ground';
import { placesInRanks, type SoldierPlace } from './places';
import { type FrontTroops, ranksOf } from './ranks';

/** What a player has asked of a group. */
export interface FormationRequest {
  /** A spot that they can all walk to: the one pointed at, or the middle of the line. */
  centre: Spot;
  /** The ends of the front rank, if he has drawn it. */
  ends?: [Square, Square];
  /** How many times he has asked for another facing. */
  turns: number;
}

export interface Formation {
  front: FormationFront;
  ranks: Soldier[][];
  /** Who was given the first claim on the front rank. */
  inFront: FrontTroops;
  places: SoldierPlace[];
}

/** Lays out where each of some men will stand. `orders` tell which squares others are already on their way to. */
export function planFormation(
  view: View,
  soldiers: readonly Soldier[],
  orders: Orders,
  { centre, ends, turns }: FormationRequest,
): Formation {
  const ground = new FormationGround(view, centre, soldiers, orders);
  const wanted =
    ends && !sameSquare(...ends) ? frontBetween(ground, ...ends, turns) : frontAround(ground, soldiers, turns);
  const front = wanted.spots.length > 0 ? wanted : { ...wanted, spots: [centre] };
  const oneOfEach = [...new Map(soldiers.map((man) => [kindKey(kindOf(man)), man])).values()];
  const meetsHorse = oneOfEach.some((man) => facesCavalry(view, { ...man, ...centre }));
  const inFront = ground.isWallTop ? 'bows' : meetsHorse ? 'pikes' : 'blades';
  const ranks = ranksOf(soldiers, front.spots.length, inFront);
  return { front, ranks, inFront, places: placesInRanks(ground, front, ranks) };
}
