import { flood } from '../grid/flood';
import { gearOf, standingHeight } from '../grid/footing';
import { reliefOf } from '../grid/relief';
import type { Spot } from '../grid/square';
import { nodeOf, spotOf } from '../grid/ways';
import { deckOf } from '../rules/carrying';
import { altered, pieceInTheWay, ridersOf, spanOf, waysFor } from './pieces';
import type { Resolution } from './resolution';
import { roomNear } from './room';
import type { BattleState, Piece } from './state';

/** How far along the water a barge may be from where it was meant to arrive, in half squares. */
const DRIFT = 40;

/** Its own square if that is free, and else the nearest that it could have got to from there. */
export function arrivalSpot(state: BattleState, piece: Piece): Spot | null {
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

/** Puts a piece that is off the map on a spot, with all that it carries, and returns them. */
export function setDown(resolution: Resolution, party: readonly Piece[], { x, y, z }: Spot): Piece[] {
  const placed = party.map((one) => altered(one, { x, y, z: z + (one.aboard ? deckOf(one.aboard.type) : 0) }));
  resolution.set({ pieces: [...resolution.state.pieces, ...placed].sort((a, b) => a.id - b.id) });
  return placed;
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
      resolution.set({ reserves: state.reserves?.filter((reserve) => !party.includes(reserve.piece)) });
      return setDown(resolution, party, spot);
    });
}
