import { type Structure, structureAt } from '../../battle/combat/victim';
import { isEngine, piecesOf, spanOf } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { cellAt, cubesOf, isRazed, isWallLine, onBoard } from '../../grid/board';
import { UNREACHED } from '../../grid/distance-field';
import { distance, offsetSquare, type Spot, type Square, sameSquare } from '../../grid/square';
import { CellKind, squareAt, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { runsThroughWalls } from '../../grid/wall-breach';
import { ROUND_MARCH } from '../../orders/movement/flow-fields';
import { shooterCoverage } from '../../orders/movement/threats';
import { groundSoldiersOf } from '../../orders/roster';
import { engineRow } from '../../rules/kinds';
import { getOrCreate } from '../../util/cache';
import { sum } from '../../util/math';
import { minBy } from '../../util/pick';
import type { AssaultPlan, BatteringProgress, GapCrossing } from '../memory';
import { flowToObjective, hasWayIn, objectiveSquare, routeToObjective } from '../objective';
import { footOf, isObstacle } from './battering-targets';
import { breachRateOf } from './breach-rate';
import { BRIDGING_COST, bridgeableGaps, crossingsAlong } from './missions/haul-routes';

export const HOPELESS_ROUNDS = 60;
const SQUARES_CLEAR_OF_FRIENDS = 2;
/** Obstacles that were already planned cost this share, so that the plan stays steady. */
const PLANNED_COST_FACTOR = 0.7;
/** Battering that makes no progress for this many rounds has failed, and its place then costs more. */
const STALLED_ROUNDS = 6;
const FAILED_COST_FACTOR = 2.5;
/** In half squares: the cost of each shooter who overlooks the ground before a wall or gate. */
const COST_PER_SHOOTER = 6;
/** In half squares, for each square of water. An army is ferried only where nothing else will do. */
const FERRY_COST = ROUND_MARCH;

/** The way in at ground level. */
export interface BreachPlan extends Pick<AssaultPlan, 'obstacles' | 'approach' | 'beachhead' | 'secondBreach'> {
  /** The rounds until the obstacles are down. */
  rounds: number;
  /** Once a way is open, the rounds until a second one is. */
  nextRounds: number;
  battering: BatteringProgress;
  /** The water on the route that neither a falling wall nor a drawbridge will cover. */
  crossings: GapCrossing[];
  /** Whether the objective can be walked to from the camp, by this way or any other. */
  open: boolean;
}

/** The cheapest gate or run of stacks through a wall, outermost first. It is for an objective of any breach. */
function quickestBreach(
  { board, camps }: View,
  blocks: (index: number) => boolean,
  stepCost: (index: number) => number,
): number[] {
  const away = (square: Square): number => distance(square, camps.attacker);
  const runs = [...board.gates.map((gate): Square[] => [gate]), ...runsThroughWalls(board)].map((run) => {
    const standing = run
      .sort((a, b) => away(a) - away(b))
      .map((square) => squareIndex(board, square))
      .filter(blocks);
    return { standing, cost: standing.length > 0 ? sum(standing.map(stepCost)) + away(run[0]) : Infinity };
  });
  return minBy(runs, ({ cost }) => cost)?.standing ?? [];
}

/** The stacks beside the gaps on a route that must also fall, to let in the smallest big creature who is shut out. */
function stacksToWiden(view: View, route: Square[]): Square[] {
  const bigCreatures = groundSoldiersOf(view).filter((man) => spanOf(man) > 1 && !hasWayIn(view, man));
  if (bigCreatures.length === 0) return [];
  const span = Math.min(...bigCreatures.map(spanOf));
  const sides = [1, -1].map((direction) =>
    route.slice(1).flatMap((at, step) => {
      const across = { x: Math.abs(at.y - route[step].y), y: Math.abs(at.x - route[step].x) };
      return isRazed(cellAt(view.board, at))
        ? Array.from({ length: span - 1 }, (_, place) => offsetSquare(at, across, direction * (place + 1)))
        : [];
    }),
  );
  const cubesIn = (side: Square[]): number =>
    side.every((at) => onBoard(view.board, at))
      ? sum(side.flatMap((at) => cellAt(view.board, at)?.wall?.cubes ?? []))
      : Infinity;
  return (minBy(sides, cubesIn) ?? []).filter((at) => cubesOf(cellAt(view.board, at)) > 0);
}

/** The places where battering has failed, with the present one if it has stalled. */
function failedPlaces({ round }: View, before: AssaultPlan | null): Square[] {
  const { failed = [], round: since = round } = before?.battering ?? {};
  return before && round - since >= STALLED_ROUNDS ? [...failed, ...before.obstacles.slice(0, 1)] : failed;
}

/**
 * The best route from the camp to the objective. Each wall and gate costs the rounds that it would take to batter, and
 * more for the shooters who overlook it.
 */
export function planBreach(view: View, before: AssaultPlan | null, shooters: Spot[]): BreachPlan {
  const terrain = terrainOf(view.board);
  const own = piecesOf(view, view.side);
  const engines = own.filter(isEngine);
  const rates = engines.flatMap((engine) => breachRateOf(view, engine) ?? []);
  const roundsAt = new Map<number, number>();
  const roundsToOpen = (index: number): number =>
    getOrCreate(roundsAt, index, () => {
      const at = squareAt(terrain, index);
      const structure = structureAt(view, footOf(at)) as Structure;
      return Math.min(HOPELESS_ROUNDS, 1 / sum(rates.map((rate) => rate(structure, at))));
    });
  const blocks = (index: number): boolean => isObstacle(terrain.kind[index]);
  const planned = (index: number): boolean =>
    before !== null &&
    [...before.obstacles, ...before.secondBreach].some((at) => sameSquare(at, squareAt(terrain, index)));

  const spans = bridgeableGaps(view);
  const ferried = engines.some((engine) => engineRow(engine).floats);
  // A drawbridge falls when its gate is breached.
  const drawbridgeSteps = new Map(
    view.board.gates.flatMap(({ drawbridge, open, inward }) =>
      drawbridge && !open
        ? drawbridge.squares.map((square) => [squareIndex(terrain, square), squareIndex(terrain, inward)])
        : [],
    ),
  );
  /** The cost of leaving a square of moat. It is free where the wall beyond will fall in. */
  const waterCost = (to: number, from: number): number => {
    if (terrain.kind[to] === CellKind.Wall || drawbridgeSteps.get(from) === to - from) return 0;
    return spans?.crosses(from, to - from) ? BRIDGING_COST : ferried ? FERRY_COST : Infinity;
  };
  const failed = failedPlaces(view, before);
  const costFactor = (index: number): number =>
    failed.some((at) => distance(at, squareAt(terrain, index)) <= 1)
      ? FAILED_COST_FACTOR
      : planned(index)
        ? PLANNED_COST_FACTOR
        : 1;
  const batteringCost = (index: number): number =>
    blocks(index) ? Math.round(roundsToOpen(index) * ROUND_MARCH * costFactor(index)) : 0;
  const covered = shooterCoverage(shooters)(terrain);
  const losses = (to: number, from: number): number =>
    blocks(to) && !blocks(from) ? covered[from] * COST_PER_SHOOTER : 0;
  const stepCost = (to: number, from: number): number => {
    const water = terrain.kind[from] === CellKind.Moat ? waterCost(to, from) : 0;
    return water === Infinity ? Infinity : water + batteringCost(to) + losses(to, from);
  };
  const route = routeToObjective(view, stepCost);
  const [camp] = route;
  const obstacles =
    view.objective.type === 'breach' ? quickestBreach(view, blocks, batteringCost) : route.filter(blocks);

  const isWet = (index: number): boolean => terrain.kind[index] === CellKind.Moat;
  const lastBefore = (stops: (index: number) => boolean): Square => {
    const place = route.findIndex(stops);
    if (place < 0) return objectiveSquare(view);
    return squareAt(terrain, route.slice(0, place).findLast((index) => !isWet(index)) ?? camp);
  };
  const squares = route.map((index) => squareAt(terrain, index));
  const needsCover = ({ at, toward }: GapCrossing): boolean =>
    isWet(squareIndex(terrain, at)) &&
    waterCost(squareIndex(terrain, offsetSquare(at, toward)), squareIndex(terrain, at)) > 0;

  const open = flowToObjective(view).cost[camp] !== UNREACHED;
  // A second breach is made clear of the fighting, so that stray stones spare the stormers.
  const isRuledOut = (index: number): boolean => {
    const at = squareAt(terrain, index);
    if (!isWallLine(view.board.rows[at.y][at.x])) return false;
    const isCrowded = (): boolean => own.some((friend) => distance(friend, at) <= SQUARES_CLEAR_OF_FRIENDS);
    return terrain.kind[index] !== CellKind.Wall || (!planned(index) && isCrowded());
  };
  const hasGuns = engines.some((engine) => engine.crew.length > 0 && rangedRowOf(engine));
  const second =
    open && hasGuns ? routeToObjective(view, (to, from) => (isRuledOut(to) ? Infinity : stepCost(to, from))) : [];
  const widening = open ? stacksToWiden(view, squares) : [];
  const another = second.filter(blocks);
  const nextRounds = another.length > 0 ? sum(another.map(roundsToOpen)) : HOPELESS_ROUNDS;
  const inTime = nextRounds <= view.rounds - view.round ? another : [];
  const rounds = route.length > 1 || open || obstacles.length > 0 ? sum(obstacles.map(roundsToOpen)) : HOPELESS_ROUNDS;
  const last = before?.battering;
  const isUnchanged =
    last?.failed === failed && obstacles.length > 0 && obstacles.every(planned) && rounds >= last.least;
  return {
    obstacles: obstacles.map((index) => squareAt(terrain, index)),
    approach: lastBefore((index) => blocks(index) || isWet(index)),
    beachhead: lastBefore(blocks),
    secondBreach: [...widening, ...inTime.map((index) => squareAt(terrain, index))],
    rounds,
    nextRounds,
    battering: isUnchanged ? last : { least: rounds, round: view.round, failed },
    crossings: crossingsAlong(terrain, squares, 1).filter(needsCover),
    open,
  };
}
