import { actionSite } from '../../../battle/actions/action-table';
import { isRider, type Rider } from '../../../battle/combat/mounts';
import { squareTarget } from '../../../battle/combat/targeting';
import { type Command, isRefusal } from '../../../battle/core/command';
import { piecesNear } from '../../../battle/core/nearby';
import { boxOf, isLooseHorse, isSoldier, navGraphFor } from '../../../battle/core/pieces';
import type { Soldier, View } from '../../../battle/core/state';
import { planCrossing } from '../../../battle/systems/cavalry/obstacles';
import { asMounted } from '../../../battle/systems/cavalry/unhorse';
import { isCarried } from '../../../battle/transport/carried';
import { cellAt, cubesOf } from '../../../grid/board';
import { UNREACHED } from '../../../grid/distance-field';
import { nodeOf, spotOf } from '../../../grid/nav-graph';
import { distance, growBox, lineTo, type Square, squaresOf } from '../../../grid/square';
import { CellKind, kindAt } from '../../../grid/terrain-grid';
import { pieceTarget } from '../../../orders/commands';
import { costFrom, flowForSize, leadsFrom, ROUND_MARCH } from '../../../orders/movement/flow-fields';
import { enemiesNear } from '../../../orders/movement/threats';
import { actionPosts, walkAndAct } from '../../../orders/movement/walk-to-action';
import { minBy } from '../../../util/pick';
import type { AiContext } from '../../context';
import { costToObjective, flowToObjective, hasWayIn, objectiveSquare } from '../../objective';

/** In squares: how far a man goes for a horse, and how far a rider looks ahead for a leap. */
const HORSE_SEARCH_RADIUS = 6;
const LEAP_LOOKAHEAD = 20;
/** He dismounts this many half squares from a building that has to be captured. */
const DISMOUNT_DISTANCE = 4;

/** A leap over water or a climb over a low wall on the straight way to the objective, if it saves more than a turn. */
function leapOrClimbCommand(view: View, rider: Rider): Command | null {
  const nav = navGraphFor(view, rider);
  const { cost } = flowForSize(nav, flowToObjective(view));
  const isWater = (at: Square): boolean => kindAt(nav.terrain, at) === CellKind.Moat;
  const obstacle = lineTo(rider, objectiveSquare(view))
    .slice(0, LEAP_LOOKAHEAD)
    .find((at) => isWater(at) || cubesOf(cellAt(view.board, at)) > 0);
  if (!obstacle) return null;
  const [action, target] = [isWater(obstacle) ? 'leap' : 'climb', squareTarget(obstacle)] as const;
  const pays = actionPosts(view, rider, action, target).some((post) => {
    const over = planCrossing(view, { ...rider, ...spotOf(nav, post) }, action, obstacle);
    if (isRefusal(over)) return false;
    const beyond = cost[nodeOf(nav, over.landing)];
    return beyond !== UNREACHED && beyond + 2 * distance(rider, over.landing) + ROUND_MARCH < cost[nodeOf(nav, rider)];
  });
  return pays ? walkAndAct(view, rider, action, target) : null;
}

/** An attacker dismounts where only a man on foot can go on: at a narrow way in, or at the objective's door. */
function dismountCommand(view: View, rider: Rider): Command | null {
  const flow = flowToObjective(view);
  const atTheDoor = view.objective.type === 'capture' && costToObjective(view, rider) <= DISMOUNT_DISTANCE;
  if (!leadsFrom(flow, rider) || (hasWayIn(view, rider) && !atTheDoor)) return null;
  const beside = squaresOf(growBox(boxOf(rider), 1)).map(squareTarget);
  const open = beside.filter((target) => !isRefusal(actionSite(view, rider, 'dismount', target)));
  const target = minBy(open, (at) => costFrom(flow, { ...at, z: rider.z }));
  return target ? walkAndAct(view, rider, 'dismount', target) : null;
}

function mountCommand(view: View, man: Soldier): Command | null {
  const isWanted = (horse: Soldier): boolean =>
    view.side === 'defender' || (view.objective.type !== 'capture' && hasWayIn(view, asMounted(man, horse)));
  const horses = piecesNear(view, boxOf(man), HORSE_SEARCH_RADIUS)
    .filter(isSoldier)
    .filter(isLooseHorse)
    .filter(isWanted);
  const horse = minBy(horses, (one) => distance(one, man));
  return horse ? walkAndAct(view, man, 'mount', pieceTarget(horse)) : null;
}

/** A soldier mounts, dismounts or leaps only while no enemy is near. */
export function horsemanshipCommand(ai: AiContext, soldier: Soldier): Command | null {
  const { view } = ai;
  if (!(soldier.mount || soldier.cavalry?.mountedKind) || soldier.prone || isCarried(soldier) || soldier.actions === 0)
    return null;
  if (enemiesNear(view, soldier, 3).some((foe) => isSoldier(foe) && !isLooseHorse(foe))) return null;
  if (!isRider(soldier)) return ai.because('There is a loose horse at hand.', mountCommand(view, soldier));
  if (view.side === 'defender') return null;
  return (
    ai.because('Going over it saves a long way round.', leapOrClimbCommand(view, soldier)) ??
    ai.because('Only a man on foot can go on from here.', dismountCommand(view, soldier))
  );
}
