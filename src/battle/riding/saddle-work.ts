import { cellAt, onBoard } from '../../grid/board';
import { standingHeight } from '../../grid/footing';
import { indexOf, Lie, reliefOf } from '../../grid/relief';
import { rankBefore } from '../../grid/shapes';
import { boxAt, boxSteps, covers, ORTHOGONALS, type Spot, type Square, shifted, squaresOf } from '../../grid/square';
import { nodeOf, spotOf } from '../../grid/ways';
import { LEAP, RIDE_DC } from '../../rules/riding';
import { enemyOf } from '../../rules/sides';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { type Refusal, refuse } from '../command';
import type { JobRow } from '../jobs/job';
import { march, leap as spring } from '../march';
import { boxOf, footwaysOf, isBeast, partyOf, pieceAt, pieceById, pieceInTheWay, spanOf } from '../pieces';
import type { Resolution } from '../resolution';
import { lookAround, sight, sightTogether } from '../sight/sightings';
import type { Soldier, SquareTarget, View } from '../state';
import { flightOf } from './fright';
import { become, inTheSaddle, loose, onFoot, saddleOn, unhorse } from './parting';
import { isRider, type Rider, rideCheckOf } from './steed';

export const NO_MOUNT = refuse('He is not mounted.');

/** A rider who makes the check has got on or off for nothing. There is no harm in failing, so he always tries. */
function tryToBeQuick(resolution: Resolution, soldier: Soldier, to: string, saddle: Rider['mount']['saddle']): void {
  if (resolution.tries(partyOf(soldier), to, rideCheckOf(soldier, RIDE_DC.fastMount, saddle)))
    resolution.change(soldier, { actions: soldier.actions + 1 });
}

export const mount: JobRow<Soldier> = {
  cost: 'move',
  site(view, soldier, target) {
    if (!soldier.horsed || soldier.aboard) return refuse('Only a horseman on foot can mount.');
    const horse = target.kind === 'piece' && pieceById(view, target.id);
    return horse && isBeast(horse) ? squaresOf(boxOf(horse)) : refuse('Point at a loose horse.');
  },
  task(view, soldier, target) {
    const horse = pieceById(view, (target as { id: number }).id) as Soldier;
    if (boxSteps(boxOf(soldier), boxOf(horse)) > 1 || Math.abs(soldier.z - horse.z) > 1)
      return refuse('He must stand beside it.');
    return {
      spots: squaresOf(boxOf(horse)).map((square) => ({ ...square, z: horse.z })),
      deed(resolution, man) {
        sightTogether(resolution, man, horse);
        resolution.remove(horse);
        const rider = become(resolution, { ...inTheSaddle(man, horse), gait: man.gait ?? 'walk' });
        resolution.tell({ type: 'mounted', who: partyOf(rider) });
        lookAround(resolution);
        tryToBeQuick(resolution, rider, 'vault into the saddle', saddleOn(horse));
      },
    };
  },
};

/** Where a rider would stand on stepping down onto a square, if he can. */
function footingBeside(view: View, rider: Rider, at: Square): Spot | null {
  const ways = footwaysOf(view);
  const to = nodeOf(ways, { ...at, z: rider.z });
  const isStep = (square: Square): boolean => {
    const node = nodeOf(ways, { ...square, z: rider.z });
    return ways.next.subarray(node * 8, node * 8 + 8).some((next, way) => next === to && ways.cost[node * 8 + way] > 0);
  };
  const spot = spotOf(ways, to);
  const open = !covers(boxOf(rider), at) && Math.abs(spot.z - rider.z) <= 1 && squaresOf(boxOf(rider)).some(isStep);
  return open && !pieceInTheWay(view, onFoot(rider, spot), spot) ? spot : null;
}

export const dismount: JobRow<Soldier> = {
  cost: 'move',
  site(view, soldier, target) {
    if (!isRider(soldier)) return NO_MOUNT;
    return target.kind === 'square' && footingBeside(view, soldier, target)
      ? [target]
      : refuse('Point at a free square beside his horse.');
  },
  task(view, soldier, target) {
    const spot = footingBeside(view, soldier as Rider, target as SquareTarget) as Spot;
    return {
      spots: [spot],
      deed(resolution, man) {
        const rider = man as Rider;
        const hidden = pieceInTheWay(resolution.state, onFoot(rider, spot), spot);
        if (hidden) return sight(resolution, hidden);
        resolution.tell({ type: 'dismounted', who: partyOf(rider) });
        const walker = become(resolution, { ...onFoot(rider, spot), gait: rider.gait ?? 'walk' });
        loose(resolution, rider);
        tryToBeQuick(resolution, walker, 'spring down', rider.mount.saddle);
      },
    };
  },
};

function isGap({ board }: View, at: Square): boolean {
  const lie = onBoard(board, at) && reliefOf(board).lie[indexOf(board, at)];
  return lie === Lie.Moat || lie === Lie.Ditch;
}

/** Where a leap over a square of ditch or water would land from where he is, and how many squares it clears. */
export function leapOver(view: View, rider: Soldier, at: Square): { landing: Spot; gap: number } | Refusal {
  const [box, relief] = [boxOf(rider), reliefOf(view.board)];
  const way = ORTHOGONALS.find((toward) => rankBefore(box, toward).some(({ x, y }) => x === at.x && y === at.y));
  if (!way || squaresOf(box).some((square) => isGap(view, square)))
    return refuse('His horse must be at the bank, and face it squarely.');
  const rankAt = (steps: number): Square[] => rankBefore(box, way).map((square) => shifted(square, way, steps));
  let gap = 0;
  while (gap <= LEAP.most && rankAt(gap).some((square) => isGap(view, square))) gap++;
  if (gap > LEAP.most) return refuse(`No horse clears more than ${LEAP.most * FEET_PER_SQUARE} ft.`);
  const over = Array.from({ length: gap }, (_, steps) => rankAt(steps)).flat();
  const corner = shifted(rider, way, gap + spanOf(rider));
  const z = standingHeight(relief, rider.type, corner);
  const barred = over.some(
    (square) =>
      !cellAt(view.board, square) ||
      relief.top[indexOf(relief, square)] > rider.z ||
      pieceAt(view, { ...square, z: rider.z })?.side === enemyOf(rider.side),
  );
  if (z === null || z > rider.z || z < rider.z - 1 || barred || pieceInTheWay(view, rider, { ...corner, z }))
    return refuse('There is no clear ground to land on.');
  return { landing: { x: corner.x, y: corner.y, z }, gap };
}

export const leap: JobRow<Soldier> = {
  cost: 'move',
  provokes: true,
  site(view, soldier, target) {
    if (!isRider(soldier)) return NO_MOUNT;
    return target.kind === 'square' && isGap(view, target) ? [target] : refuse('Point at a ditch, or at narrow water.');
  },
  task(view, soldier, target) {
    const over = leapOver(view, soldier, target as SquareTarget);
    if ('refused' in over) return over;
    if (soldier.gait === 'step') return refuse('He may move no further this turn.');
    const feet = over.gap * FEET_PER_SQUARE * (soldier.moved >= LEAP.runUp ? 1 : 2);
    const check = rideCheckOf(soldier, Math.max(RIDE_DC.leap, feet));
    return {
      spots: squaresOf(boxAt(over.landing, spanOf(soldier))).map((square) => ({ ...square, z: over.landing.z })),
      check,
      deed(resolution, rider) {
        if (resolution.tries(partyOf(rider), 'leap', check)) spring(resolution, rider, over.landing);
        else unhorse(resolution, rider as Rider, true);
      },
    };
  },
};

/** A rider who has lost control can let his horse run from the fight, and then has his standard action. */
export const bolt: JobRow<Soldier> = {
  cost: 'free',
  site: (_, soldier, target) =>
    soldier.mount?.panicked && target.kind === 'piece' && target.id === soldier.id
      ? [soldier]
      : refuse('His horse is in hand.'),
  task(view, soldier) {
    const path = flightOf(view, soldier);
    return {
      spots: path,
      deed(resolution, rider) {
        const { panicked: _, ...calmed } = (rider as Rider).mount;
        const free = resolution.change(rider, { mount: calmed, actions: 1, gait: 'step' });
        march(resolution, free, path, 'walk');
      },
    };
  },
};
