import type { Command } from '../../battle/command';
import { carrierOf, footwaysOf, rowOf } from '../../battle/pieces';
import { gangwaysOf } from '../../battle/soldiers/gangways';
import type { Engine, Soldier } from '../../battle/state';
import { gearOf } from '../../grid/footing';
import { indexOf } from '../../grid/relief';
import { sameSquare } from '../../grid/square';
import { attacksInPlace, isShooter, pressed } from '../fighting';
import { flowOn, flowTo } from '../flows';
import { heartOf } from '../goal';
import type { Assault } from '../memory';
import type { Mind } from '../mind';
import { alightAlong, waysAfoot } from '../riding';
import { BEST_BLOW, standGuard, standUp } from '../soldiering';
import { missionMoving } from './gear';

/** In rounds: with another way open, nobody rides on in a tower that is further than this from the wall. */
const WORTH_THE_RIDE = 3;

/** Steps a rider down, if this is as far as his carrier will take him. */
function stepDown({ view }: Mind, rider: Soldier, assault: Assault): Command | null {
  const carrier = carrierOf(view, rider) as Engine;
  const ways = footwaysOf(view);
  const towards = (goals: number[]): Command | null =>
    alightAlong(view, rider, flowOn(waysAfoot(view, rider), flowTo(ways, goals)));
  const inward = (): Command | null => towards(heartOf(view));

  if (gangwaysOf(view, carrier).length > 0) return inward();
  const mission = missionMoving(assault, carrier.id);
  const afloat = gearOf(carrier.type) === 'hull';
  if (mission?.purpose === 'scale') return assault.open && !afloat && mission.rounds > WORTH_THE_RIDE ? inward() : null;
  if (mission?.purpose === 'land' || mission?.purpose === 'ferry')
    return sameSquare(carrier, mission.post) && !mission.loading && !mission.waits
      ? (inward() ?? towards([indexOf(view.board, mission.target)]))
      : null;
  if (mission && (mission.purpose !== 'shoot' || isShooter(rider))) return null;
  const { beachhead, approach } = assault;
  return inward() ?? towards([beachhead, ...(afloat ? [] : [approach, carrier])].map((at) => indexOf(view.board, at)));
}

/** A rider with a bow shoots while he has a mark. Any other gets off as soon as he should, and fights from where he is until then. */
export function riderCommand(mind: Mind, rider: Soldier, assault: Assault): Command | null {
  const { view, care } = mind;
  if (rider.prone) return standUp(mind, rider);
  const attack = pressed(mind, rider, mind.choose(attacksInPlace(view, rider, care.finishing)));
  const stays = isShooter(rider) && (attack || rider.standardUsed);
  const { name } = rowOf(carrierOf(view, rider) as Engine);
  mind.why = `The ${name} is taking him to where he is wanted.`;
  return (
    mind.because(`This is as far as the ${name} will take him.`, !stays && stepDown(mind, rider, assault)) ??
    mind.because(BEST_BLOW, attack) ??
    standGuard(mind, rider)
  );
}
