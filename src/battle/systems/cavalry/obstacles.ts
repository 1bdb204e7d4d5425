import { cellAt, cubesOf, onBoard } from '../../../grid/board';
import { standingHeight } from '../../../grid/piece-footprint';
import { squaresAlongSide } from '../../../grid/shapes';
import { boxAt, ORTHOGONALS, offsetSquare, type Spot, type Square, sameSquare, squaresOf } from '../../../grid/square';
import { CellKind, squareIndex, terrainOf } from '../../../grid/terrain-grid';
import { BOTCHED_CLIMB, LEAP, RIDE_DC } from '../../../rules/cavalry';
import { type Check, rollMargin } from '../../../rules/rolls/check';
import { enemyOf } from '../../../rules/sides';
import { FEET_PER_SQUARE } from '../../../rules/sizes';
import { distanceText, squaresText } from '../../../util/distance';
import { type Prompt, pointAt } from '../../../util/prompts';
import type { ActionRule } from '../../actions/action';
import { isRider, type Rider, rideCheckOf } from '../../combat/mounts';
import { isRefusal, type Refusal, refuse } from '../../core/command';
import { boxOf, pieceAt, pieceInTheWay, spanOf, subjectOfPiece } from '../../core/pieces';
import type { Soldier, SquareTarget, View } from '../../core/state';
import { moveDirectlyTo as spring } from '../../movement/march';
import { NOT_MOUNTED } from './mounting';
import { unhorse } from './unhorse';

/** Something that a horse crosses with a Ride check. */
interface Obstacle {
  isAt: (view: View, at: Square) => boolean;
  /** The most squares of it that can be crossed, and the cubes that it may stand above the horse's feet. */
  most: number;
  rise: number;
  check: (rider: Soldier, squares: number) => Check;
  /** He is thrown if he fails by this much. */
  botch: number;
  words: { point: Prompt; stand: string; wide: string };
}

type ObstacleCrossing = 'leap' | 'climb';

const OBSTACLES: Record<ObstacleCrossing, Obstacle> = {
  leap: {
    isAt({ board }, at) {
      const kind = onBoard(board, at) && terrainOf(board).kind[squareIndex(board, at)];
      return kind === CellKind.Moat || kind === CellKind.Ditch;
    },
    most: LEAP.most,
    rise: 0,
    check: (rider, squares) =>
      rideCheckOf(rider, Math.max(RIDE_DC.leap, squares * FEET_PER_SQUARE * (rider.moved >= LEAP.runUp ? 1 : 2))),
    botch: 1,
    words: {
      point: pointAt('a ditch, or at narrow water'),
      stand: 'His horse must be at the bank, and face it squarely.',
      wide: `No horse clears more than ${squaresText(LEAP.most)}.`,
    },
  },
  climb: {
    isAt: ({ board }, at) => cubesOf(cellAt(board, at)) === 1,
    most: 1,
    rise: 1,
    check: (rider) => rideCheckOf(rider, RIDE_DC.climb),
    botch: BOTCHED_CLIMB,
    words: {
      point: pointAt('a wall one block high'),
      stand: 'His horse must be at the foot of it, and face it squarely.',
      wide: `No horse gets over a wall more than ${distanceText(5)} thick.`,
    },
  },
};

/** Where a rider would land after crossing the obstacle on a square, and how many squares wide it is. */
export function planCrossing(
  view: View,
  rider: Soldier,
  crossing: ObstacleCrossing,
  at: Square,
): { landing: Spot; squares: number } | Refusal {
  const { isAt, most, rise, words } = OBSTACLES[crossing];
  const [box, terrain] = [boxOf(rider), terrainOf(view.board)];
  const way = ORTHOGONALS.find((toward) => squaresAlongSide(box, toward).some((square) => sameSquare(square, at)));
  if (!way || squaresOf(box).some((square) => isAt(view, square))) return refuse(words.stand);
  const rankAt = (steps: number): Square[] => squaresAlongSide(box, way, steps + 1);
  let squares = 0;
  while (squares <= most && rankAt(squares).some((square) => isAt(view, square))) squares++;
  if (squares > most) return refuse(words.wide);
  const over = Array.from({ length: squares }, (_, steps) => rankAt(steps)).flat();
  const corner = offsetSquare(rider, way, squares + spanOf(rider));
  const z = standingHeight(terrain, rider.type, corner);
  const barred = over.some(
    (square) =>
      !cellAt(view.board, square) ||
      terrain.top[squareIndex(terrain, square)] > rider.z + rise ||
      pieceAt(view, { ...square, z: rider.z + rise })?.side === enemyOf(rider.side),
  );
  if (z === null || z > rider.z || z < rider.z - 1 || barred || pieceInTheWay(view, rider, { ...corner, z }))
    return refuse('There is no clear ground to land on.');
  return { landing: { x: corner.x, y: corner.y, z }, squares };
}

function crossingAction(crossing: ObstacleCrossing): ActionRule<Soldier> {
  const { isAt, check: checkFor, botch, words } = OBSTACLES[crossing];
  return {
    cost: 'move',
    provokes: true,
    targeting: { on: 'square', once: true, most: 1, snaps: true },
    site(view, soldier, target) {
      if (!isRider(soldier)) return NOT_MOUNTED;
      return target.kind === 'square' && isAt(view, target) ? [target] : refuse(words.point);
    },
    plan(view, soldier, target) {
      const over = planCrossing(view, soldier, crossing, target as SquareTarget);
      if (isRefusal(over)) return over;
      if (soldier.gait === 'step') return refuse('He may move no further this turn.');
      const check = checkFor(soldier, over.squares);
      return {
        spots: squaresOf(boxAt(over.landing, spanOf(soldier))).map((square) => ({ ...square, z: over.landing.z })),
        check,
        execute(context, rider) {
          const margin = rollMargin(context.rollCheck(subjectOfPiece(rider), crossing, check));
          if (margin >= 0) spring(context, rider, over.landing);
          else if (margin <= -botch) unhorse(context, rider as Rider, true);
        },
      };
    },
  };
}

export const leapAction: ActionRule<Soldier> = crossingAction('leap');
export const climbAction: ActionRule<Soldier> = crossingAction('climb');
