import { cellAt, onBoard } from '../../grid/board';
import { isClearBetween } from '../../grid/ray';
import { indexOf, reliefOf } from '../../grid/relief';
import { boxAt, boxDistance, distance, type Square, sameSquare, squaresOf, squaresWithin } from '../../grid/square';
import { isUnderGate } from '../../grid/ways';
import { reflexSave } from '../../rules/check';
import { SOLDIERS } from '../../rules/soldiers';
import { REFLEX_DC } from '../../rules/structures';
import { harm } from '../harm';
import { boxOf } from '../pieces';
import type { Resolution } from '../resolution';
import type { Field, Piece, SquareTarget } from '../state';
import { type Structure, structureAt, type Victim, victimParty } from '../victim';

/** Where a stone comes down: on top of a square, or against a face, which has an open square in `front`. */
export interface Impact {
  at: SquareTarget;
  front: Square | null;
  /** The splash radius, in squares. */
  radius: number;
}

export interface Caught {
  piece: Piece;
  /** Whether the stone itself strikes it, and how many more of its squares the splash covers. */
  struck: boolean;
  splashed: number;
}

/** The height at which the stone bursts. */
function burstHeight({ board }: Pick<Field, 'board'>, { at, front }: Impact): number {
  const relief = reliefOf(board);
  const index = indexOf(relief, at);
  const roof = relief.room[index] ? relief.top[index] : relief.floor[index];
  return front ? Math.min(roof - 1, relief.ground[index] + (at.course ?? 0)) : roof;
}

/** The pieces that a stone would strike or splash. Splash spreads as far up and down as across, and walls stop it. */
export function piecesCaught(field: Field, impact: Impact): Caught[] {
  const { at, front, radius } = impact;
  const relief = reliefOf(field.board);
  const z = burstHeight(field, impact);
  const origin = { ...(front ?? at), z: z + 0.5 };
  const caught: Caught[] = [];
  for (const piece of field.pieces) {
    const box = boxOf(piece);
    if (boxDistance(box, boxAt(at)) > radius) continue;
    const squares = squaresOf(box).filter((square) => distance(square, at) <= radius);
    const roofed = relief.room[indexOf(relief, piece)] !== 0 || isUnderGate(relief, piece);
    const struck = !front && !roofed && squares.some((square) => sameSquare(square, at));
    const exposed = squares.filter((square) => {
      if (sameSquare(square, at) && (struck || roofed)) return false;
      return (
        radius > 0 && Math.abs(piece.z - z) <= radius && isClearBetween(relief, origin, { ...square, z: piece.z + 0.5 })
      );
    });
    if (struck || exposed.length > 0) caught.push({ piece, struck, splashed: exposed.length });
  }
  return caught;
}

/** The structure struck, then each other one in the splash. A gate or building counts once. */
function structuresCaught(field: Field, impact: Impact): { structure: Structure; struck: boolean }[] {
  const { at, radius } = impact;
  const z = burstHeight(field, impact);
  const found = new Map<string, { structure: Structure; struck: boolean }>();
  for (const square of [at, ...squaresWithin(at, radius)].filter((square) => onBoard(field.board, square))) {
    const struck = sameSquare(square, at);
    const course = struck ? at.course : Math.max(0, z - (cellAt(field.board, square)?.ground ?? 0));
    const structure = structureAt(field, { kind: 'square', x: square.x, y: square.y, course });
    if (!structure) continue;
    const key = structure.kind === 'cube' ? `${square.x},${square.y}` : `${structure.kind} ${structure.index}`;
    if (!found.has(key)) found.set(key, { structure, struck });
  }
  return [...found.values()];
}

/** A man in the stone's own square saves for half. Splash is half damage, with no save. */
function hitMan(resolution: Resolution, victim: Victim, reflex: number, struck: boolean, rolled: number): void {
  const halved = !struck || resolution.saves(victimParty(resolution.state, victim), reflexSave(reflex, REFLEX_DC));
  harm(resolution, victim, rolled, halved);
}

export function landStone(resolution: Resolution, impact: Impact, rolled: number): void {
  const structures = structuresCaught(resolution.state, impact);
  for (const { piece, struck, splashed } of piecesCaught(resolution.state, impact)) {
    if (piece.kind === 'soldier') {
      hitMan(resolution, { kind: 'soldier', soldier: piece }, SOLDIERS[piece.type].reflex, struck, rolled);
      continue;
    }
    // An area hits one of a crew for each of the engine's squares that it covers, the leader last.
    const last = piece.crew.length - 1;
    for (let place = last; place >= 0 && place > last - splashed - Number(struck); place--) {
      const engine = resolution.current(piece) ?? piece;
      const { reflex } = SOLDIERS[engine.crew[place].type];
      hitMan(resolution, { kind: 'crewman', engine, place }, reflex, struck && place === last, rolled);
    }
    harm(resolution, { kind: 'engine', engine: resolution.current(piece) ?? piece }, rolled, !struck);
  }
  for (const { structure, struck } of structures) harm(resolution, structure, rolled, !struck);
}
