import { type Command, isRefusal } from '../battle/command';
import { siteOf } from '../battle/jobs/jobs';
import { squareTarget } from '../battle/mark';
import { piecesNear } from '../battle/nearby';
import { boxOf, footwaysOf, isBeast, isSoldier, waysFor } from '../battle/pieces';
import { crossingOf } from '../battle/riding/obstacles';
import { inTheSaddle } from '../battle/riding/parting';
import { isRider, type Rider } from '../battle/riding/steed';
import type { Soldier, View } from '../battle/state';
import { cellAt, cubesOf } from '../grid/board';
import { type Flood, UNREACHED } from '../grid/flood';
import { least } from '../grid/pick';
import { indexOf, Lie, squareAt } from '../grid/relief';
import { distance, grown, lineTo, type Square, squaresOf } from '../grid/square';
import { nodeOf, spotOf } from '../grid/ways';
import { enemiesNear } from './danger';
import { flowOn, flowTo, MARCH } from './flows';
import { hasWayIn, heartOf } from './goal';
import { jobDrill, jobPosts } from './job-drill';
import type { Mind } from './mind';

/** In squares: how far a man goes for a horse, and how far a rider looks ahead for a leap. */
const TO_A_HORSE = 6;
const TO_A_BANK = 20;
/** In half squares from a building that has to be taken: where he gets down. */
const AT_THE_DOOR = 4;

function toHeart(view: View): Flood {
  return flowTo(footwaysOf(view), heartOf(view));
}

/** The leap over water or the climb over a low wall on the straight way to the heart, if it saves more than a turn of riding round. */
function shortCut(view: View, rider: Rider): Command | null {
  const ways = waysFor(view, rider);
  const { cost } = flowOn(ways, toHeart(view));
  const isWater = (at: Square): boolean => ways.relief.lie[indexOf(view.board, at)] === Lie.Moat;
  const bar = lineTo(rider, squareAt(view.board, heartOf(view)[0]))
    .slice(0, TO_A_BANK)
    .find((at) => isWater(at) || cubesOf(cellAt(view.board, at)) > 0);
  if (!bar) return null;
  const [job, target] = [isWater(bar) ? 'leap' : 'climb', squareTarget(bar)] as const;
  const pays = jobPosts(view, rider, job, target).some((post) => {
    const over = crossingOf(view, { ...rider, ...spotOf(ways, post) }, job, bar);
    if (isRefusal(over)) return false;
    const beyond = cost[nodeOf(ways, over.landing)];
    return beyond !== UNREACHED && beyond + 2 * distance(rider, over.landing) + MARCH < cost[nodeOf(ways, rider)];
  });
  return pays ? jobDrill(view, rider, job, target) : null;
}

/** An attacker gets down where only a man on foot can go on: at a narrow way in, or at the door of the prize. */
function gettingDown(view: View, rider: Rider): Command | null {
  const [footways, flow] = [footwaysOf(view), toHeart(view)];
  const afoot = flow.cost[nodeOf(footways, rider)];
  const atTheDoor =
    view.objective.type === 'capture' &&
    flowOn(waysFor(view, rider), flow).cost[nodeOf(waysFor(view, rider), rider)] <= AT_THE_DOOR;
  if (afoot === UNREACHED || (hasWayIn(view, rider) && !atTheDoor)) return null;
  const beside = squaresOf(grown(boxOf(rider), 1)).map(squareTarget);
  const open = beside.filter((target) => !isRefusal(siteOf(view, rider, 'dismount', target)));
  const target = least(open, (at) => flow.cost[nodeOf(footways, { ...at, z: rider.z })]);
  return target ? jobDrill(view, rider, 'dismount', target) : null;
}

function gettingUp(view: View, man: Soldier): Command | null {
  const isWanted = (horse: Soldier): boolean =>
    view.side === 'defender' || (view.objective.type !== 'capture' && hasWayIn(view, inTheSaddle(man, horse)));
  const horses = piecesNear(view, boxOf(man), TO_A_HORSE).filter(isSoldier).filter(isBeast).filter(isWanted);
  const horse = least(horses, (one) => distance(one, man));
  return horse ? jobDrill(view, man, 'mount', { kind: 'piece', id: horse.id }) : null;
}

/** Getting on or off a horse, or leaping it, while no enemy is at hand. */
export function horsemanship(mind: Mind, soldier: Soldier): Command | null {
  const { view } = mind;
  if (!(soldier.mount || soldier.horsed) || soldier.prone || soldier.aboard || soldier.actions === 0) return null;
  if (enemiesNear(view, soldier, 3).some((foe) => isSoldier(foe) && !isBeast(foe))) return null;
  if (!isRider(soldier)) return mind.because('There is a loose horse at hand.', gettingUp(view, soldier));
  if (view.side === 'defender') return null;
  return (
    mind.because('Going over it saves a long way round.', shortCut(view, soldier)) ??
    mind.because('Only a man on foot can go on from here.', gettingDown(view, soldier))
  );
}
