import type { Command, SoldierJob } from '../battle/command';
import { fuelOn } from '../battle/hazards/fire';
import { roundsLeft } from '../battle/hazards/patches';
import { drawbridgeAt } from '../battle/jobs/drawbridge';
import { flameOn } from '../battle/jobs/firefighting';
import { wantsBarricade, wantsShoring } from '../battle/jobs/mending';
import { footwaysOf, isSoldier } from '../battle/pieces';
import type { Soldier, SquareTarget, View } from '../battle/state';
import type { Victim } from '../battle/victim';
import { UNREACHED } from '../grid/flood';
import { isMasonry, reliefOf } from '../grid/relief';
import { distance, type Square, sameSquare, squaresWithin } from '../grid/square';
import { nodeOf, spotOf } from '../grid/ways';
import { DRAWBRIDGE_ACTIONS } from '../rules/fieldwork';
import { aimedSquares } from './danger';
import type { Front } from './defence-plan';
import { attacksInPlace, isShooter, pressed } from './fighting';
import { flowTo } from './flows';
import { stepsFor } from './footwork';
import { baileyOf, heartOf } from './goal';
import { defusingWorth, isOurFire } from './handiwork';
import type { Hands } from './hands';
import { jobPosts } from './job-drill';
import type { Mind } from './mind';
import { ifLegal, standGuard } from './soldiering';
import { Range } from './walking';
import { isPrize, priceIn } from './worth';

/** A job that one of the garrison is sent to. */
export interface Errand {
  job: SoldierJob;
  target: SquareTarget;
  men: number[];
}

/** A job that wants some men, from no further off than some squares. */
export interface Call {
  job: SoldierJob;
  at: Square;
  hands: number;
  within: number;
}

/** Gaps closer than this, in squares, are held as one front. */
export const FRONT_WIDTH = 4;
/** In squares: a double move. */
const A_TURN = 12;
const SHORERS = 2;
/** An enemy blade this near, in squares, would cut down a man at work. */
const TOO_CLOSE = 2;

/** Whether a node is inside the walls or on them. */
export function ourGround(view: View): (node: number) => boolean {
  const bailey = baileyOf(view);
  const { lie } = reliefOf(view.board);
  return (node) => bailey[node] === 1 || isMasonry(lie[node]);
}

function isBeset(view: View, at: Square): boolean {
  return view.pieces.some(
    (enemy) => enemy.side !== view.side && isSoldier(enemy) && !isShooter(enemy) && distance(enemy, at) <= TOO_CLOSE,
  );
}

/** Lit bombs that there is time to walk to, and drawbridges that are down. */
export function urgentCalls(view: View): Call[] {
  const bombs = view.board.hazards.flatMap((bomb): Call[] =>
    bomb.kind === 'bomb' && defusingWorth(view, bomb) > 0
      ? [{ job: 'douse', at: bomb, hands: 1, within: 2 + (roundsLeft(view, bomb) - 1) * (A_TURN - 2) }]
      : [],
  );
  const bridges = view.board.gates.flatMap(({ x, y, drawbridge }): Call[] =>
    drawbridge?.raised === false
      ? [{ job: 'drawbridge', at: { x, y }, hands: DRAWBRIDGE_ACTIONS - drawbridge.labour, within: A_TURN * 2 }]
      : [],
  );
  return [...bombs, ...bridges];
}

/** The fires that matter most come first. With the enemy at a breach, only the prize is worth a long walk. */
export function fireCalls(view: View, pressed: boolean): Call[] {
  const price = priceIn(view);
  return view.board.hazards
    .filter((fire) => fire.kind === 'fire' && isOurFire(view, fire))
    .map((at) => ({ at, fuel: fuelOn(view, at) as Victim }))
    .sort((a, b) => price(a.fuel) - price(b.fuel))
    .map(({ at, fuel }) => ({ job: 'douse', at, hands: 1, within: pressed && !isPrize(view, fuel) ? 3 : A_TURN * 2 }));
}

/** The squares of a breach at each front that can be barricaded before the enemy is in it, and before the next shot. */
export function barricadeCalls(view: View, fronts: Front[]): Call[] {
  const isAimedAt = aimedSquares(view);
  return fronts
    .flatMap(({ at }) => squaresWithin(at, FRONT_WIDTH))
    .filter((at) => wantsBarricade(view, at) && !isAimedAt(at) && !isBeset(view, at))
    .map((at) => ({ job: 'barricade', at, hands: 1, within: A_TURN }));
}

export function shoringCalls(view: View, fronts: Front[]): Call[] {
  return fronts.flatMap(({ at, open }): Call[] =>
    !open && wantsShoring(view, at) ? [{ job: 'shore', at, hands: SHORERS, within: A_TURN }] : [],
  );
}

/**
 * Where a job can be done from our own ground, and not under an aimed shot.
 * Only a bomb is worth standing in a blast for.
 */
export function errandPosts(view: View, soldier: Soldier, { job, target }: Omit<Errand, 'men'>): number[] {
  if (job === 'drawbridge' && view.board.gates[drawbridgeAt(view, target)].drawbridge?.raised) return [];
  const ways = footwaysOf(view);
  const [isOurs, isAimedAt] = [ourGround(view), aimedSquares(view)];
  const toHeart = flowTo(ways, heartOf(view)).cost;
  const bomb = job === 'douse' && flameOn(view, target)?.kind === 'bomb';
  return jobPosts(view, soldier, job, target).filter((node) => {
    const spot = spotOf(ways, node);
    return toHeart[node] !== UNREACHED && (bomb || (isOurs(node) && !isAimedAt(spot) && !sameSquare(spot, target)));
  });
}

/** Sends the nearest free men to each call that can be answered, up to `most` in all. */
export function planErrands(view: View, hands: Hands, calls: Call[], most: number = Infinity): Errand[] {
  const errands: Errand[] = [];
  let left = most;
  for (const { job, at, hands: wanted, within } of calls) {
    const target: SquareTarget = { kind: 'square', x: at.x, y: at.y };
    const men = hands.nearest(at, Math.min(wanted, left), within, (man) => !isBeset(view, man));
    const room = men.length > 0 ? errandPosts(view, men[0], { job, target }).length : 0;
    if (room === 0) continue;
    errands.push({ job, target, men: hands.take(men.slice(0, room)) });
    left -= Math.min(room, men.length);
  }
  return errands;
}

/** The next step of going to one of some posts and doing a job there. Once there, he waits for the time to do it in. */
export function errandCommand(
  mind: Mind,
  soldier: Soldier,
  errand: Omit<Errand, 'men'>,
  posts: number[],
): Command | null {
  const { view, care } = mind;
  const ways = footwaysOf(view);
  const wait = (): Command | null =>
    pressed(mind, soldier, mind.choose(attacksInPlace(view, soldier, care.finishing))) ?? standGuard(mind, soldier);
  if (posts.includes(nodeOf(ways, soldier)))
    return ifLegal(view, { type: 'work', piece: soldier.id, job: errand.job, target: errand.target }) ?? wait();
  for (const [node, step] of stepsFor(view, soldier)) if (posts.includes(node)) return step;
  const range = Range.of(view, soldier);
  if (!range) return wait();
  const isAimedAt = aimedSquares(view);
  const near = range.found.reached.find((node) => posts.includes(node));
  const cost = near === undefined ? flowTo(ways, posts).cost : [];
  const measure = (node: number): number => cost[node] + (isAimedAt(spotOf(ways, node)) ? A_TURN : 0);
  return range.moveTo(near ?? range.bestBy(measure)) ?? wait();
}
