import { enemiesThreatening } from '../battle/combat/reactions';
import { isEngine, isSoldier, menInPiece } from '../battle/core/pieces';
import type { Piece, Soldier, View } from '../battle/core/state';
import { isShortHanded } from '../battle/engines/crew';
import { whyCannotJoinCrew } from '../battle/engines/crew-changes';
import { gangwaysOf } from '../battle/transport/gangways';
import { isBreached } from '../grid/board';
import { distance } from '../grid/square';
import { isWayInOpen } from '../orders/battle-stage';
import { enemiesNear } from '../orders/movement/threats';
import { isShooter } from '../orders/roster';
import { targetsInRange } from '../orders/tactics/attack-options';
import { BOWSHOT } from '../rules/soldiers/weapons';
import { NEARBY_SQUARES } from './action-targets';

/** What lies about some selected pieces, as far as it bears on which of their actions matter. */
export interface Situation {
  attacks: boolean;
  /** There is a breach, or a ladder or gangway is up. */
  wayIsOpen: boolean;
  /** An enemy's blade reaches one of them. */
  threatened: boolean;
  /** One of them could get a blow or a shot at an enemy this turn. */
  foeInRange: boolean;
  /** An enemy is at the foot of the wall that one of them stands on, or a step from it. */
  foeBelow: boolean;
  shoots: boolean;
  unloaded: boolean;
  /** An engine nearby is short of men, or is there to be captured. */
  crewWanted: boolean;
  /** A selected tower has done its work, and is down on the wall. */
  gangwayIsDown: boolean;
  gateIsOpen: boolean;
  bridgeIsDown: boolean;
}

/** A large selection is judged by this many of its men, taken evenly from it. */
const MAX_SOLDIERS_JUDGED = 8;

export function situationOf(view: View, selected: Piece[]): Situation {
  const all = selected.filter(isSoldier);
  const soldiers = all.filter((_, index) => index % Math.ceil(all.length / MAX_SOLDIERS_JUDGED) === 0);
  const gates = view.board.gates.filter((gate) => !isBreached(gate));
  const hasFoeInRange = (man: Soldier): boolean =>
    isShooter(man) ? enemiesNear(view, man, BOWSHOT).some(menInPiece) : targetsInRange(view, man).length > 0;
  const wantsHim = (man: Soldier): boolean =>
    view.pieces
      .filter(isEngine)
      .some(
        (engine) =>
          distance(engine, man) <= NEARBY_SQUARES && isShortHanded(engine) && !whyCannotJoinCrew(view, man, engine),
      );
  return {
    attacks: view.side === 'attacker',
    wayIsOpen: isWayInOpen(view),
    threatened: soldiers.some((man) => enemiesThreatening(view, man, man).length > 0),
    foeInRange: soldiers.some(hasFoeInRange),
    foeBelow: soldiers.some((man) => enemiesNear(view, man, 2).some(({ z }) => z < man.z)),
    shoots: soldiers.some(isShooter),
    unloaded: soldiers.some(({ loaded }) => !loaded),
    crewWanted: soldiers.some(wantsHim),
    gangwayIsDown: selected.filter(isEngine).some((engine) => gangwaysOf(view, engine).length > 0),
    gateIsOpen: gates.some(({ open }) => open),
    bridgeIsDown: gates.some(({ drawbridge }) => drawbridge?.raised === false),
  };
}
