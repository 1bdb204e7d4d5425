import { cellAt, cubesOf, onBoard } from '../../grid/board';
import { standingHeight } from '../../grid/footing';
import { indexOf, Lie, reliefOf } from '../../grid/relief';
import { rankBefore } from '../../grid/shapes';
import { boxAt, ORTHOGONALS, type Spot, type Square, sameSquare, shifted, squaresOf } from '../../grid/square';
import { type Check, marginOf } from '../../rules/check';
import { BOTCHED_CLIMB, LEAP, RIDE_DC } from '../../rules/riding';
import { enemyOf } from '../../rules/sides';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { isRefusal, type Refusal, refuse } from '../command';
import type { JobRow } from '../jobs/job';
import { leap as spring } from '../march';
import { boxOf, partyOf, pieceAt, pieceInTheWay, spanOf } from '../pieces';
import type { Soldier, SquareTarget, View } from '../state';
import { unhorse } from './parting';
import { NO_MOUNT } from './saddle-work';
import { isRider, type Rider, rideCheckOf } from './steed';

/** Something that a horse crosses with a Ride check. */
interface Obstacle {
  isAt: (view: View, at: Square) => boolean;
  /** The most squares of it that can be crossed, and the cubes that it may stand above the horse's feet. */
  most: number;
  rise: number;
  check: (rider: Soldier, squares: number) => Check;
  /** He is thrown if he fails by this much. */
  botch: number;
  words: { point: string; stand: string; wide: string };
}

export type Crossing = 'leap' | 'climb';

const OBSTACLES: Record<Crossing, Obstacle> = {
  leap: {
    isAt({ board }, at) {
      const lie = onBoard(board, at) && reliefOf(board).lie[indexOf(board, at)];
      return lie === Lie.Moat || lie === Lie.Ditch;
    },
    most: LEAP.most,
    rise: 0,
    check: (rider, squares) =>
      rideCheckOf(rider, Math.max(RIDE_DC.leap, squares * FEET_PER_SQUARE * (rider.moved >= LEAP.runUp ? 1 : 2))),
    botch: 1,
    words: {
      point: 'Point at a ditch, or at narrow water.',
      stand: 'His horse must be at the bank, and face it squarely.',
      wide: `No horse clears more than ${LEAP.most * FEET_PER_SQUARE} ft.`,
    },
  },
  climb: {
    isAt: ({ board }, at) => cubesOf(cellAt(board, at)) === 1,
    most: 1,
    rise: 1,
    check: (rider) => rideCheckOf(rider, RIDE_DC.climb),
    botch: BOTCHED_CLIMB,
    words: {
      point: 'Point at a wall one cube high.',
      stand: 'His horse must be at the foot of it, and face it squarely.',
      wide: 'No horse gets over a wall more than 5 ft thick.',
    },
  },
};

/** Where a rider would land from where he is, if he crossed the obstacle on a square, and how many squares it spans. */
export function crossingOf(
  view: View,
  rider: Soldier,
  crossing: Crossing,
  at: Square,
): { landing: Spot; squares: number } | Refusal {
  const { isAt, most, rise, words } = OBSTACLES[crossing];
  const [box, relief] = [boxOf(rider), reliefOf(view.board)];
  const way = ORTHOGONALS.find((toward) => rankBefore(box, toward).some((square) => sameSquare(square, at)));
  if (!way || squaresOf(box).some((square) => isAt(view, square))) return refuse(words.stand);
  const rankAt = (steps: number): Square[] => rankBefore(box, way, steps + 1);
  let squares = 0;
  while (squares <= most && rankAt(squares).some((square) => isAt(view, square))) squares++;
  if (squares > most) return refuse(words.wide);
  const over = Array.from({ length: squares }, (_, steps) => rankAt(steps)).flat();
  const corner = shifted(rider, way, squares + spanOf(rider));
  const z = standingHeight(relief, rider.type, corner);
  const barred = over.some(
    (square) =>
      !cellAt(view.board, square) ||
      relief.top[indexOf(relief, square)] > rider.z + rise ||
      pieceAt(view, { ...square, z: rider.z + rise })?.side === enemyOf(rider.side),
  );
  if (z === null || z > rider.z || z < rider.z - 1 || barred || pieceInTheWay(view, rider, { ...corner, z }))
    return refuse('There is no clear ground to land on.');
  return { landing: { x: corner.x, y: corner.y, z }, squares };
}

function crossingJob(crossing: Crossing): JobRow<Soldier> {
  const { isAt, check: checkFor, botch, words } = OBSTACLES[crossing];
  return {
    cost: 'move',
    provokes: true,
    site(view, soldier, target) {
      if (!isRider(soldier)) return NO_MOUNT;
      return target.kind === 'square' && isAt(view, target) ? [target] : refuse(words.point);
    },
    task(view, soldier, target) {
      const over = crossingOf(view, soldier, crossing, target as SquareTarget);
      if (isRefusal(over)) return over;
      if (soldier.gait === 'step') return refuse('He may move no further this turn.');
      const check = checkFor(soldier, over.squares);
      return {
        spots: squaresOf(boxAt(over.landing, spanOf(soldier))).map((square) => ({ ...square, z: over.landing.z })),
        check,
        deed(resolution, rider) {
          const margin = marginOf(resolution.attempt(partyOf(rider), crossing, check));
          if (margin >= 0) spring(resolution, rider, over.landing);
          else if (margin <= -botch) unhorse(resolution, rider as Rider, true);
        },
      };
    },
  };
}

export const leap: JobRow<Soldier> = crossingJob('leap');
export const climb: JobRow<Soldier> = crossingJob('climb');
