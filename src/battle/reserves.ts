import { flood } from '../grid/flood';
import { gearOf, standingHeight } from '../grid/footing';
import { reliefOf } from '../grid/relief';
import type { Spot } from '../grid/square';
import { nodeOf, spotOf } from '../grid/ways';
import { altered, pieceInTheWay, ridersOf, spanOf, waysFor } from './pieces';
import type { Resolution } from './resolution';
import { roomNear } from './room';
import type { BattleState, Piece } from './state';

/** How far along the water a barge may be from where it was meant to arrive, in half squares. */
const DRIFT = 40;

/** Its own square if that is free, and else the nearest that it could have got to from there. */
function arrivalSpot(state: BattleState, piece: Piece): Spot | null {
  const relief = reliefOf(state.board);
  const isFree = (spot: Spot): boolean => !pieceInTheWay(state, piece, spot);
  // The wall that it was to stand on may have fallen.
  const z = standingHeight(relief, piece.type, piece);
  const meant = { x: piece.x, y: piece.y, z: z ?? piece.z };
  if (z !== null && isFree(meant)) return meant;
  if (gearOf(piece.type) !== 'hull')
    return roomNear(state, { ...meant, span: spanOf(piece) }, piece.side, [piece.type])[0];
  const ways = waysFor(state, piece);
  const { reached } = flood(ways, [nodeOf(ways, meant)], { budget: DRIFT });
  return (
    reached
      .map((node) => spotOf(ways, node))
      .find((spot) => standingHeight(relief, piece.type, spot) !== null && isFree(spot)) ?? null
  );
}

/** Brings on the active side's reinforcements that are due, and returns them. One that finds no room tries again next turn. */
export function bringReserves(resolution: Resolution): Piece[] {
  const { reserves = [], active, round } = resolution.state;
  const due = reserves.flatMap(({ piece, round: from }) => (piece.side === active && from <= round ? piece : []));
  // Those whose own squares are free go first, so that nobody who is crowded out takes one.
  const isCrowded = (piece: Piece): number => Number(!!pieceInTheWay(resolution.state, piece, piece));
  return due
    .filter(({ aboard }) => !aboard)
    .sort((a, b) => isCrowded(a) - isCrowded(b))
    .flatMap((piece) => {
      const { state } = resolution;
      const spot = arrivalSpot(state, piece);
      if (!spot) return [];
      const party = [piece, ...ridersOf({ pieces: due }, piece)];
      const placed = party.map((one): Piece => ({ ...one, x: spot.x, y: spot.y, z: spot.z + one.z - piece.z }));
      const changes = {
        pieces: [...state.pieces, ...placed.map((one) => altered(one))].sort((a, b) => a.id - b.id),
        reserves: state.reserves?.filter((reserve) => !party.includes(reserve.piece)),
      };
      resolution.edit((draft) => Object.assign(draft, changes));
      return placed;
    });
}
