import type { SoldierActionId } from '../../battle/actions/action-table';
import { drawbridgeAt } from '../../battle/actions/drawbridge';
import { fireOrBombOn } from '../../battle/actions/firefighting';
import { canBarricade, structureToShore } from '../../battle/actions/shore-and-barricade';
import { squareTarget } from '../../battle/combat/targeting';
import type { Victim } from '../../battle/combat/victim';
import type { Command } from '../../battle/core/command';
import { footNavOf } from '../../battle/core/pieces';
import type { Soldier, SquareTarget, View } from '../../battle/core/state';
import { fuelOn } from '../../battle/hazards/fire';
import { roundsLeft } from '../../battle/hazards/hazards';
import { UNREACHED } from '../../grid/distance-field';
import { nodeOf, spotOf } from '../../grid/nav-graph';
import { distance, type Square, sameSquare, squaresWithin } from '../../grid/square';
import { isMasonry, terrainOf } from '../../grid/terrain-grid';
import { actionIfLegal } from '../../orders/commands';
import { flowTo } from '../../orders/movement/flow-fields';
import { MoveRange } from '../../orders/movement/move-range';
import { dangerTest } from '../../orders/movement/threats';
import { actionPosts } from '../../orders/movement/walk-to-action';
import { isMeleeSoldier } from '../../orders/roster';
import { isOurFire, scoreDefusing } from '../../orders/tactics/adjacent-actions';
import { asBestAttack, chooseAttackInPlace } from '../../orders/tactics/attack-options';
import { fiveFootSteps } from '../../orders/tactics/five-foot-step';
import { isObjective, valuationFor } from '../../orders/tactics/scoring';
import { standGuard } from '../../orders/tactics/soldier-turn';
import { DRAWBRIDGE_ACTIONS } from '../../rules/siege-work';
import type { AiContext } from '../context';
import { baileyOf, flowToObjective } from '../objective';
import type { Front } from './defence-plan';
import type { SoldierPool } from './soldier-pool';

export interface DefenderWork {
  action: SoldierActionId;
  target: SquareTarget;
}

/** An action that some of the garrison are sent to do. */
export interface DefenderAssignment extends DefenderWork {
  men: number[];
}

/** An action that needs men from no further off than `within` squares. */
export interface WorkRequest {
  action: SoldierActionId;
  at: Square;
  menWanted: number;
  within: number;
}

/** Gaps closer than this, in squares, are held as one front. */
export const FRONT_WIDTH = 4;
/** In squares. */
const DOUBLE_MOVE_SQUARES = 12;
const MEN_TO_SHORE = 2;
/** A melee enemy this near, in squares, would cut down a man at work. */
const UNSAFE_WORK_DISTANCE = 2;

/** Whether a node is inside the walls or on them. */
export function defendedGround(view: View): (node: number) => boolean {
  const bailey = baileyOf(view);
  const { kind } = terrainOf(view.board);
  return (node) => bailey[node] === 1 || isMasonry(kind[node]);
}

function isNearEnemyMelee(view: View, at: Square): boolean {
  return view.pieces.some(
    (enemy) => enemy.side !== view.side && isMeleeSoldier(enemy) && distance(enemy, at) <= UNSAFE_WORK_DISTANCE,
  );
}

/** Lit bombs that there is time to walk to, and drawbridges that are down. */
export function urgentRequests(view: View): WorkRequest[] {
  const bombs = view.board.hazards.flatMap((bomb): WorkRequest[] =>
    bomb.kind === 'bomb' && scoreDefusing(view, bomb) > 0
      ? [
          {
            action: 'douse',
            at: bomb,
            menWanted: 1,
            within: 2 + (roundsLeft(view, bomb) - 1) * (DOUBLE_MOVE_SQUARES - 2),
          },
        ]
      : [],
  );
  const bridges = view.board.gates.flatMap(({ drawbridge, ...at }): WorkRequest[] => {
    if (drawbridge?.raised !== false) return [];
    return [
      { action: 'drawbridge', at, menWanted: DRAWBRIDGE_ACTIONS - drawbridge.labour, within: DOUBLE_MOVE_SQUARES * 2 },
    ];
  });
  return [...bombs, ...bridges];
}

/** The fires that matter most come first. With a breach open, only the objective is worth a long walk. */
export function firefightingRequests(view: View, breachIsOpen: boolean): WorkRequest[] {
  const valuation = valuationFor(view);
  return view.board.hazards
    .filter((fire) => fire.kind === 'fire' && isOurFire(view, fire))
    .map((at) => ({ at, fuel: fuelOn(view, at) as Victim }))
    .sort((a, b) => valuation(a.fuel) - valuation(b.fuel))
    .map(({ at, fuel }) => ({
      action: 'douse',
      at,
      menWanted: 1,
      within: breachIsOpen && !isObjective(view, fuel) ? 3 : DOUBLE_MOVE_SQUARES * 2,
    }));
}

/** The squares of a breach at each front that can be barricaded before the enemy is in it, and before the next shot. */
export function barricadeRequests(view: View, fronts: Front[]): WorkRequest[] {
  const isDangerous = dangerTest(view);
  return fronts
    .flatMap(({ at }) => squaresWithin(at, FRONT_WIDTH))
    .filter((at) => canBarricade(view, at) && !isDangerous(at) && !isNearEnemyMelee(view, at))
    .map((at) => ({ action: 'barricade', at, menWanted: 1, within: DOUBLE_MOVE_SQUARES }));
}

export function shoringRequests(view: View, fronts: Front[]): WorkRequest[] {
  return fronts.flatMap(({ at, open }): WorkRequest[] =>
    !open && structureToShore(view, at)
      ? [{ action: 'shore', at, menWanted: MEN_TO_SHORE, within: DOUBLE_MOVE_SQUARES }]
      : [],
  );
}

/** Where an action can be done from defended ground and out of danger. Defusing a bomb ignores both. */
export function workPosts(view: View, soldier: Soldier, { action, target }: DefenderWork): number[] {
  if (action === 'drawbridge' && view.board.gates[drawbridgeAt(view, target)].drawbridge?.raised) return [];
  const nav = footNavOf(view);
  const [isOurs, isDangerous] = [defendedGround(view), dangerTest(view)];
  const toObjective = flowToObjective(view).cost;
  const bomb = action === 'douse' && fireOrBombOn(view, target)?.kind === 'bomb';
  return actionPosts(view, soldier, action, target).filter((node) => {
    const spot = spotOf(nav, node);
    return (
      toObjective[node] !== UNREACHED && (bomb || (isOurs(node) && !isDangerous(spot) && !sameSquare(spot, target)))
    );
  });
}

/** Sends the nearest free men to each request that can be met, up to `most` in all. */
export function assignWork(
  view: View,
  pool: SoldierPool,
  requests: WorkRequest[],
  most: number = Infinity,
): DefenderAssignment[] {
  const assignments: DefenderAssignment[] = [];
  let left = most;
  for (const { action, at, menWanted, within } of requests) {
    const target = squareTarget(at);
    const men = pool.nearest(at, Math.min(menWanted, left), within, (man) => !isNearEnemyMelee(view, man));
    const room = men.length > 0 ? workPosts(view, men[0], { action, target }).length : 0;
    if (room === 0) continue;
    assignments.push({ action, target, men: pool.take(men.slice(0, room)) });
    left -= Math.min(room, men.length);
  }
  return assignments;
}

/** The next command to reach one of the posts and act there. At a post with too few actions left, he waits. */
export function workCommand(ai: AiContext, soldier: Soldier, work: DefenderWork, posts: number[]): Command | null {
  const { view } = ai;
  const nav = footNavOf(view);
  const wait = (): Command | null =>
    asBestAttack(ai, soldier, chooseAttackInPlace(ai, soldier)) ?? standGuard(ai, soldier);
  if (posts.includes(nodeOf(nav, soldier))) return actionIfLegal(view, soldier, work.action, work.target) ?? wait();
  for (const [node, step] of fiveFootSteps(view, soldier)) if (posts.includes(node)) return step;
  const range = MoveRange.of(view, soldier);
  if (!range) return wait();
  const isDangerous = dangerTest(view);
  const near = range.found.reached.find((node) => posts.includes(node));
  if (near !== undefined) return range.moveTo(near) ?? wait();
  const { cost } = flowTo(nav, posts);
  const measure = (node: number): number => cost[node] + (isDangerous(spotOf(nav, node)) ? DOUBLE_MOVE_SQUARES : 0);
  return range.moveToBest(measure) ?? wait();
}
