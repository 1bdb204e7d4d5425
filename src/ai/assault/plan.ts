import { footwaysOf, isClimbing, isSoldier } from '../../battle/pieces';
import type { View } from '../../battle/state';
import { distance } from '../../grid/square';
import { nodeOf } from '../../grid/ways';
import type { Assault } from '../memory';
import type { Care } from '../mind';
import { HOPELESS, planBreach } from './breach';
import { planErrands } from './errands';
import { isBreachFutile, planMissions } from './missions';
import { Staff } from './staff';
import { timeAssault } from './timing';

/** The squares of the men who are at close quarters or on ladders, on both sides. */
function pressOf(view: View): number[] {
  const ways = footwaysOf(view);
  const soldiers = view.pieces.filter(isSoldier).filter(({ aboard }) => !aboard);
  return soldiers
    .filter(
      (man) =>
        isClimbing(ways.relief, man) ||
        soldiers.some((foe) => foe.side !== man.side && foe.z === man.z && distance(foe, man) <= 2),
    )
    .map((man) => nodeOf(ways, man));
}

/** The attacker's plan for a turn: where to breach, what each engine and errand is for, and when to go. */
export function planAssault(view: View, before: Assault | null, care: Care): Assault {
  const breach = planBreach(view, before);
  const staff = new Staff(view, before);
  planMissions(staff, breach);
  const { missions, errands } = staff;
  const timing = timeAssault(view, missions, breach, before, care);
  const { obstacles, approach, beachhead, secondBreach, open } = breach;
  const stalled = breach.rounds >= HOPELESS && timing.rallies.length === 0;
  planErrands(staff, obstacles.length > 0 || breach.crossings.length > 0, timing.storming || stalled);
  return {
    ...timing,
    obstacles,
    approach,
    beachhead,
    secondBreach,
    open,
    futile: isBreachFutile(staff, breach),
    press: open ? pressOf(view) : [],
    missions,
    errands,
  };
}
