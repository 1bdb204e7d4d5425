import type { Command } from '../../battle/core/command';
import { footNavOf, rowOf } from '../../battle/core/pieces';
import type { Engine, Soldier } from '../../battle/core/state';
import { carrierOf } from '../../battle/transport/carried';
import { gangwaysOf } from '../../battle/transport/gangways';
import { sameSquare } from '../../grid/square';
import { alightAlong } from '../../orders/movement/alighting';
import { flowForSize, flowTo, navGraphOnFoot, nodesOn } from '../../orders/movement/flow-fields';
import { isShooter } from '../../orders/roster';
import { asBestAttack, chooseAttackInPlace } from '../../orders/tactics/attack-options';
import { rowersFor, takeOarsCommand } from '../../orders/tactics/rowers';
import { BEST_ATTACK_REASON, standGuard, standUp } from '../../orders/tactics/soldier-turn';
import { engineRow } from '../../rules/kinds';
import type { AiContext } from '../context';
import type { AssaultPlan } from '../memory';
import { objectiveNodes } from '../objective';
import { missionMoving } from './missions/follow-mission';

/** With another way open, nobody stays in a tower that is more than this many rounds from the wall. */
const LONGEST_RIDE_ROUNDS = 3;

/** A passenger steps down if this is as far as his carrier will take him. */
function stepDown({ view }: AiContext, passenger: Soldier, assault: AssaultPlan): Command | null {
  const carrier = carrierOf(view, passenger) as Engine;
  const nav = footNavOf(view);
  const towards = (goals: number[]): Command | null =>
    alightAlong(view, passenger, flowForSize(navGraphOnFoot(view, passenger), flowTo(nav, goals)));
  const inward = (): Command | null => towards(objectiveNodes(view));

  if (gangwaysOf(view, carrier).length > 0) return inward();
  const mission = missionMoving(assault, carrier.id);
  const afloat = engineRow(carrier).floats;
  if (mission?.purpose === 'scale')
    return assault.open && !afloat && mission.rounds > LONGEST_RIDE_ROUNDS ? inward() : null;
  if (mission?.purpose === 'land' || mission?.purpose === 'ferry')
    return sameSquare(carrier, mission.post) && !mission.loading && !mission.waits
      ? (inward() ?? towards(nodesOn(nav, [mission.target])))
      : null;
  if (mission && (mission.purpose !== 'shoot' || isShooter(passenger))) return null;
  const { beachhead, approach } = assault;
  return inward() ?? towards(nodesOn(nav, afloat ? [beachhead] : [beachhead, approach, carrier]));
}

/** A shooter stays aboard while he has a target. Any other passenger fights in place until he should get off. */
export function passengerCommand(ai: AiContext, passenger: Soldier, assault: AssaultPlan): Command | null {
  const { view } = ai;
  if (passenger.prone) return standUp(ai, passenger);
  const attack = asBestAttack(ai, passenger, chooseAttackInPlace(ai, passenger));
  const stays = isShooter(passenger) && (attack || passenger.standardUsed);
  const carrier = carrierOf(view, passenger) as Engine;
  const { name } = rowOf(carrier);
  const rows = rowersFor(view, carrier).includes(passenger);
  ai.why = `The ${name} is taking him to where he is wanted.`;
  return (
    ai.because(`This is as far as the ${name} will take him.`, !stays && stepDown(ai, passenger, assault)) ??
    ai.because(`The ${name} has too few men left to move it.`, rows && takeOarsCommand(view, carrier, [passenger])) ??
    ai.because(BEST_ATTACK_REASON, attack) ??
    standGuard(ai, passenger)
  );
}
