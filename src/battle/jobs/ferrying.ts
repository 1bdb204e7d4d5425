import { cellAt, cubesOf, onBoard } from '../../grid/board';
import { spanOfType, standingHeight } from '../../grid/footing';
import { indexOf, reliefOf } from '../../grid/relief';
import { boxAt, boxSteps, grown, type Spot, type Square, sameSquare, squaresOf } from '../../grid/square';
import type { Postern } from '../../grid/works';
import { carryingFault, deckOf } from '../../rules/carrying';
import { kindOf } from '../../rules/kinds';
import { refuse } from '../command';
import { isBeside } from '../engines/crewing';
import { leap } from '../march';
import { baseOf, boxOf, carrierOf, partyOf, pieceAt, pieceById, pieceInTheWay, ridersOf, spanOf } from '../pieces';
import { roomNear } from '../room';
import { hasLine } from '../sight/sight';
import { lookAround, sightTogether } from '../sight/sightings';
import { gangwaysOf } from '../soldiers/gangways';
import type { Engine, Field, Soldier, Target } from '../state';
import type { JobRow } from './job';

function carrierAt(field: Field, target: Target): Engine | undefined {
  const piece = target.kind === 'square' ? undefined : pieceById(field, target.id);
  return piece && (carrierOf(field, piece) ?? (piece.kind === 'engine' ? piece : undefined));
}

export const board: JobRow<Soldier> = {
  cost: 'move',
  site(view, soldier, target) {
    const carrier = carrierAt(view, target);
    if (carrier?.side !== soldier.side) return refuse('Point at one of your towers, wagons or barges.');
    if (soldier.aboard) return refuse('He is already aboard.');
    const fault = carryingFault(kindOf(carrier), ridersOf(view, carrier).map(kindOf), kindOf(soldier));
    return fault ? refuse(fault) : squaresOf(boxOf(carrier));
  },
  task(view, soldier, target) {
    const carrier = carrierAt(view, target) as Engine;
    if (!isBeside(view, soldier, carrier)) return refuse('He must stand beside it.');
    const { id, type, x, y } = carrier;
    const deck = { x, y, z: carrier.z + deckOf(type) };
    return {
      spots: [deck],
      deed(resolution, rider) {
        sightTogether(resolution, rider, carrier);
        resolution.tell({ type: 'boarded', who: partyOf(rider), carrier: partyOf(carrier) });
        resolution.change(rider, { ...deck, aboard: { id, type }, toil: null });
        lookAround(resolution);
      },
    };
  },
};

/** Every free spot that a rider can step down to: the ground beside his carrier, and round each head of its gangway that no enemy holds. */
export function landingsFor(field: Field, rider: Soldier): Spot[] {
  const carrier = carrierOf(field, rider);
  if (!carrier) return [];
  const relief = reliefOf(field.board);
  const afoot = { ...rider, aboard: null };
  const span = spanOfType(rider.type);
  const heads = gangwaysOf(field, carrier)
    .flatMap(({ lanes }) => lanes.map(({ head }) => ({ ...head, span: 1 })))
    .filter((head) => (pieceAt(field, head)?.side ?? rider.side) === rider.side);
  return [...heads, baseOf(carrier)]
    .flatMap((from) =>
      squaresOf(grown(from, span)).flatMap((square) => {
        const z =
          onBoard(relief, square) && boxSteps(boxAt(square, span), from) <= 1
            ? standingHeight(relief, rider.type, square)
            : null;
        const level = z !== null && Math.abs(z - from.z) <= Number(from.span > 1);
        const open = level && hasLine(relief, from, from.span, { ...square, z }, span);
        return open && !relief.room[indexOf(relief, square)] ? { ...square, z } : [];
      }),
    )
    .filter(
      (spot, place, all) =>
        all.findIndex((other) => sameSquare(other, spot)) === place && !pieceInTheWay(field, afoot, spot),
    );
}

export const alight: JobRow<Soldier> = {
  cost: 'move',
  site: (_, soldier) => (soldier.aboard ? squaresOf(boxOf(soldier)) : refuse('He is not aboard anything.')),
  task(view, soldier, target) {
    const spot = target.kind === 'square' && landingsFor(view, soldier).find((landing) => sameSquare(landing, target));
    if (!spot)
      return refuse('He can step down to free ground beside it, or onto the wall once a ramp or corvus is down.');
    return { spots: [spot], deed: (resolution, rider) => leap(resolution, rider, spot) };
  },
};

/** The postern at a square, by either of its doors or its passage, if the wall there still stands. */
export function posternAt({ board: ground }: Pick<Field, 'board'>, at: Square): Postern | undefined {
  return ground.posterns.find(
    ({ squares, inside, outside }) =>
      [...squares, inside, outside].some((square) => sameSquare(square, at)) &&
      squares.every((square) => cubesOf(cellAt(ground, square)) > 0),
  );
}

/** It is barred from within: anyone can go out, but only the garrison is let in. */
export const postern: JobRow<Soldier> = {
  cost: 'move',
  provokes: true,
  site(view, soldier, target) {
    const door = target.kind === 'square' && posternAt(view, target);
    if (!door) return refuse('There is no postern there.');
    if (spanOf(soldier) > 1) return refuse('Only a man on foot can get through a postern.');
    return soldier.side === 'defender' ? [door.inside, door.outside] : [door.inside];
  },
  task(view, soldier, target) {
    const { inside, outside } = posternAt(view, target as Square) as Postern;
    const groundAt = (square: Square): Spot => ({ ...square, z: view.board.rows[square.y][square.x].ground });
    const isAt = (door: Square): boolean =>
      boxSteps(boxOf(soldier), boxAt(door)) <= 1 && soldier.z === groundAt(door).z;
    const exit = isAt(inside) ? outside : soldier.side === 'defender' && isAt(outside) ? inside : null;
    if (!exit) return refuse('He must stand at its door.');
    const doorstep = groundAt(exit);
    const blocked = (pieceInTheWay(view, soldier, doorstep)?.side ?? soldier.side) !== soldier.side;
    const [spot] = blocked ? [] : roomNear(view, { ...doorstep, span: 1 }, soldier.side, [soldier.type]);
    if (!spot) return refuse('The far side of the postern is blocked.');
    return { spots: [spot], deed: (resolution, man) => leap(resolution, man, spot) };
  },
};
