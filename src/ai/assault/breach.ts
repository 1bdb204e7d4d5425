import { familyOf, rangedRowOf } from '../../battle/engines/crew';
import { footwaysOf, isEngine, isSoldier, piecesOf, spanOf } from '../../battle/pieces';
import type { View } from '../../battle/state';
import { type Structure, structureAt } from '../../battle/victim';
import { cellAt, cubesOf, isRazed, isWallLine, onBoard } from '../../grid/board';
import { remembered } from '../../grid/cache';
import { flood, trail, UNREACHED } from '../../grid/flood';
import { runsThroughWalls } from '../../grid/gap';
import { least } from '../../grid/pick';
import { indexOf, Lie, roomsConnect, squareAt } from '../../grid/relief';
import { distance, type Spot, type Square, sameSquare, shifted } from '../../grid/square';
import { sum } from '../../rules/dice';
import { bowsCovering } from '../danger';
import { flowTo, MARCH, plainOf } from '../flows';
import { groundNear, hasWayIn, heartOf } from '../goal';
import type { Assault, Crossing, Headway } from '../memory';
import { footOf } from './close-work';
import { BRIDGING, crossingsAlong, spansFor } from './haulage';
import { wearOf } from './wear';

/** In rounds. */
export const HOPELESS = 60;
const CLEAR_OF_FRIENDS = 2;
/** Work already planned looks this much cheaper, so that the plan does not waver. */
const STEADFAST = 0.7;
/** Work that has got no nearer its end in this many rounds has failed, and looks this much dearer from then on. */
const STALLED = 6;
const DISCREDITED = 2.5;
/** In half squares: the losses reckoned for each bow that overlooks the ground before a wall or gate. */
const UNDER_A_BOW = 6;
/** In half squares, for each square of water. An army is ferried only where nothing else will do. */
const FERRYING = MARCH;

/** The way in at ground level. */
export interface Breach extends Pick<Assault, 'obstacles' | 'approach' | 'beachhead' | 'secondBreach'> {
  /** Until the obstacles are down. */
  rounds: number;
  /** Once a way is open: until another is. */
  nextRounds: number;
  headway: Headway;
  /** The water on the route that neither a falling wall nor a drawbridge will cover. */
  crossings: Crossing[];
  /** Whether the heart can be walked to from the camp, by this way or any other. */
  open: boolean;
}

/** Where any breach will do: the gate, or the run of stacks through a wall, that costs least. Outermost first. */
function quickestBreach(
  { board, camps }: View,
  blocks: (index: number) => boolean,
  toll: (index: number) => number,
): number[] {
  const remove = (square: Square): number => distance(square, camps.attacker);
  const runs = [...board.gates.map((gate): Square[] => [gate]), ...runsThroughWalls(board)].map((run) => {
    const standing = run
      .sort((a, b) => remove(a) - remove(b))
      .map((square) => indexOf(board, square))
      .filter(blocks);
    return { standing, cost: standing.length > 0 ? sum(standing.map(toll)) + remove(run[0]) : Infinity };
  });
  return least(runs, ({ cost }) => cost)?.standing ?? [];
}

/** The stacks beside the gaps on a route that have to go too, for the smallest of the big creatures who are still shut out. */
function stacksBeside(view: View, route: Square[]): Square[] {
  const brutes = piecesOf(view, view.side).filter(
    (man) => isSoldier(man) && !man.aboard && spanOf(man) > 1 && !hasWayIn(view, man),
  );
  if (brutes.length === 0) return [];
  const span = Math.min(...brutes.map(spanOf));
  const sides = [1, -1].map((hand) =>
    route.slice(1).flatMap((at, step) => {
      const across = { x: Math.abs(at.y - route[step].y), y: Math.abs(at.x - route[step].x) };
      return isRazed(cellAt(view.board, at))
        ? Array.from({ length: span - 1 }, (_, place) => shifted(at, across, hand * (place + 1)))
        : [];
    }),
  );
  const cubesIn = (side: Square[]): number =>
    side.every((at) => onBoard(view.board, at))
      ? sum(side.flatMap((at) => cellAt(view.board, at)?.wall?.cubes ?? []))
      : Infinity;
  return (least(sides, cubesIn) ?? []).filter((at) => cubesOf(cellAt(view.board, at)) > 0);
}

/** The places where battering has failed, with the present one if it has stalled. */
function failures({ round }: View, before: Assault | null): Square[] {
  const { failed = [], round: since = round } = before?.headway ?? {};
  return before && round - since >= STALLED ? [...failed, ...before.obstacles.slice(0, 1)] : failed;
}

/**
 * The best way from the camp to the heart.
 * Each wall and gate counts as the rounds it would take to batter, and more for the `bows` that overlook it.
 */
export function planBreach(view: View, before: Assault | null, bows: Spot[]): Breach {
  const ways = footwaysOf(view);
  const { relief } = ways;
  const own = piecesOf(view, view.side);
  const engines = own.filter(isEngine);
  const wears = engines.flatMap((engine) => wearOf(view, engine) ?? []);
  const roundsAt = new Map<number, number>();
  const roundsToOpen = (index: number): number =>
    remembered(roundsAt, index, () => {
      const at = squareAt(relief, index);
      const structure = structureAt(view, footOf(at)) as Structure;
      return Math.min(HOPELESS, 1 / sum(wears.map((wear) => wear(structure, at))));
    });
  const blocks = (index: number): boolean => relief.lie[index] === Lie.Wall || relief.lie[index] === Lie.ShutGate;
  const planned = (index: number): boolean =>
    before !== null &&
    [...before.obstacles, ...before.secondBreach].some((at) => sameSquare(at, squareAt(relief, index)));

  const spans = spansFor(view);
  const ferried = engines.some((engine) => familyOf(engine) === 'barge');
  // A drawbridge falls when its gate is breached.
  const falling = new Map(
    view.board.gates.flatMap(({ drawbridge, open, inward }) =>
      drawbridge && !open ? drawbridge.squares.map((square) => [indexOf(relief, square), indexOf(relief, inward)]) : [],
    ),
  );
  /** To leave a square of moat. It is free where the wall beyond will fall in. */
  const wading = (to: number, from: number): number => {
    if (relief.lie[to] === Lie.Wall || falling.get(from) === to - from) return 0;
    return spans?.crosses(from, to - from) ? BRIDGING : ferried ? FERRYING : Infinity;
  };
  const failed = failures(view, before);
  const credit = (index: number): number =>
    failed.some((at) => distance(at, squareAt(relief, index)) <= 1) ? DISCREDITED : planned(index) ? STEADFAST : 1;
  const battering = (index: number): number =>
    blocks(index) ? Math.round(roundsToOpen(index) * MARCH * credit(index)) : 0;
  const covered = bowsCovering(bows)(relief);
  const losses = (to: number, from: number): number => (blocks(to) && !blocks(from) ? covered[from] * UNDER_A_BOW : 0);
  const toll = (to: number, from: number): number => {
    const water = relief.lie[from] === Lie.Moat ? wading(to, from) : 0;
    const steep = Math.abs(relief.ground[to] - relief.ground[from]) > 1;
    return water === Infinity || steep || !roomsConnect(relief, from, to)
      ? Infinity
      : water + battering(to) + losses(to, from);
  };
  const camp = groundNear(relief, view.camps.attacker);
  const heart = heartOf(view);
  const routeBy = (tolls: typeof toll): number[] => {
    const found = flood(plainOf(relief, false), [camp], { toll: tolls });
    return [camp, ...trail(found, least(heart, (index) => found.cost[index]) as number).reverse()];
  };
  const route = routeBy(toll);
  const obstacles = view.objective.type === 'breach' ? quickestBreach(view, blocks, battering) : route.filter(blocks);

  const isWet = (index: number): boolean => relief.lie[index] === Lie.Moat;
  const lastBefore = (stops: (index: number) => boolean): Square => {
    const place = route.findIndex(stops);
    return squareAt(relief, place < 0 ? heart[0] : (route.slice(0, place).findLast((index) => !isWet(index)) ?? camp));
  };
  const squares = route.map((index) => squareAt(relief, index));
  const needsCover = ({ at, toward }: Crossing): boolean =>
    isWet(indexOf(relief, at)) && wading(indexOf(relief, shifted(at, toward)), indexOf(relief, at)) > 0;

  const open = flowTo(ways, heart).cost[camp] !== UNREACHED;
  // A second breach is made clear of the fighting, so that stray stones spare the stormers.
  const isSpokenFor = (index: number): boolean => {
    const at = squareAt(relief, index);
    if (!isWallLine(view.board.rows[at.y][at.x])) return false;
    const isCrowded = (): boolean => own.some((friend) => distance(friend, at) <= CLEAR_OF_FRIENDS);
    return relief.lie[index] !== Lie.Wall || (!planned(index) && isCrowded());
  };
  const hasGuns = engines.some((engine) => engine.crew.length > 0 && rangedRowOf(engine));
  const second = open && hasGuns ? routeBy((to, from) => (isSpokenFor(to) ? Infinity : toll(to, from))) : [];
  const widening = open ? stacksBeside(view, squares) : [];
  const another = second.filter(blocks);
  const nextRounds = another.length > 0 ? sum(another.map(roundsToOpen)) : HOPELESS;
  const inTime = nextRounds <= view.rounds - view.round ? another : [];
  const rounds = route.length > 1 || open || obstacles.length > 0 ? sum(obstacles.map(roundsToOpen)) : HOPELESS;
  const last = before?.headway;
  const stands = last?.failed === failed && obstacles.length > 0 && obstacles.every(planned) && rounds >= last.least;
  return {
    obstacles: obstacles.map((index) => squareAt(relief, index)),
    approach: lastBefore((index) => blocks(index) || isWet(index)),
    beachhead: lastBefore(blocks),
    secondBreach: [...widening, ...inTime.map((index) => squareAt(relief, index))],
    rounds,
    nextRounds,
    headway: stands ? last : { least: rounds, round: view.round, failed },
    crossings: crossingsAlong(relief, squares, 1).filter(needsCover),
    open,
  };
}
