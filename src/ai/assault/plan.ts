import { footwaysOf, isClimbing, isSoldier, menIn, piecesOf } from '../../battle/pieces';
import type { Piece, View } from '../../battle/state';
import { cellAt } from '../../grid/board';
import { indexOf } from '../../grid/relief';
import { distance, type Spot } from '../../grid/square';
import { nodeOf } from '../../grid/ways';
import type { Care } from '../care';
import { enemiesNear } from '../danger';
import { baileyOf } from '../goal';
import type { Assault, Storm } from '../memory';
import { type Breach, HOPELESS, planBreach } from './breach';
import { planDoorstep } from './doorstep';
import { planErrands } from './errands';
import { isBreachFutile, planMissions } from './missions';
import { Staff } from './staff';
import { LAST_ROUNDS, planStorm } from './storm';
import { batteringList } from './targets';
import { FIGHT, isTooLate, timeAssault } from './timing';

/** The rounds that must be to spare before a gun leaves the wall for an enemy engine. */
const SPARE = 2;
/** Fewer men than this may have missed the garrison. */
const SEARCH_PARTY = 3;

/** The squares of the men who are at close quarters or on ladders, on both sides. */
function pressOf(view: View): number[] {
  const ways = footwaysOf(view);
  const soldiers = view.pieces.filter(isSoldier).filter(({ aboard }) => !aboard);
  return soldiers
    .filter(
      (man) =>
        isClimbing(ways.relief, man) ||
        enemiesNear(view, man, 2).some(
          (foe) => isSoldier(foe) && !foe.aboard && foe.z === man.z && distance(foe, man) <= 2,
        ),
    )
    .map((man) => nodeOf(ways, man));
}

/** Whether some of the stormers are within the walls and can see nobody in the open, which leaves the guns no mark. */
function hasGoneIndoors(view: View): boolean {
  const bailey = baileyOf(view);
  const isOutdoors = (foe: Piece): boolean => menIn(foe) > 0 && cellAt(view.board, foe)?.building === undefined;
  const within = piecesOf(view, view.side).filter((man) => isSoldier(man) && bailey[indexOf(view.board, man)]);
  return within.length >= SEARCH_PARTY && !piecesOf(view, 'defender').some(isOutdoors);
}

/** With the way open and nothing left to batter, crews are wanted as men when the clock, the soldiers or their marks run out. */
function callsForAll(view: View, breach: Breach, storm: Storm | null): boolean {
  const left = view.rounds - view.round;
  if (!breach.open || storm?.heldBack || left < 2 || batteringList(view, breach.obstacles).length > 0) return false;
  const soldiers = piecesOf(view, view.side).filter(isSoldier).length;
  if (hasGoneIndoors(view)) return true;
  return left <= LAST_ROUNDS || (breach.secondBreach.length === 0 && soldiers <= view.mustered.defender - view.slain);
}

/** The attacker's plan for a turn: where to breach, what each engine and errand is for, and when to go. */
export function planAssault(view: View, before: Assault | null, bows: Spot[], care: Care): Assault {
  const breach = planBreach(view, before, bows);
  const staff = new Staff(view, before);
  planMissions(staff, breach);
  const { missions, errands } = staff;
  const timing = timeAssault(view, missions, breach, before, care);
  if (!before?.storming && timing.rallies.length === 0 && isTooLate(view, breach)) timing.storming = false;
  const { obstacles, approach, beachhead, secondBreach, open, headway } = breach;
  const storm = planStorm(view, breach, before?.storm ?? null, care);
  const stalled = breach.rounds >= HOPELESS && timing.rallies.length === 0;
  planErrands(staff, obstacles.length > 0 || breach.crossings.length > 0, timing.storming || stalled);
  const doorstep = care.marshals && open && hasGoneIndoors(view) && planDoorstep(view, before?.doorstep);
  return {
    ...timing,
    ...(doorstep && { doorstep }),
    obstacles,
    approach,
    beachhead,
    secondBreach,
    open,
    futile: isBreachFutile(staff, breach),
    press: open ? pressOf(view) : [],
    missions,
    errands,
    headway,
    storm,
    unhurried: view.rounds - view.round - breach.rounds > FIGHT + SPARE,
    allOut: (open && before?.allOut) || callsForAll(view, breach, storm),
  };
}
