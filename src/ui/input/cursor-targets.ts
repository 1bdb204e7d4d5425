import { boxOf, isEngine, type Piece, pieceById, type View } from '../../battle';
import {
  type Box,
  boxAt,
  boxDistance,
  buildingSquares,
  type Cell,
  centreOf,
  cubesOf,
  gateOpening,
  gateSquares,
  isRazed,
  type Square,
} from '../../grid';
import type { BoardMarks, BoardPick } from '../../preview';
import { crossesWater, engineRow, isRam } from '../../rules';
import { getOrCreate } from '../../util/cache';
import { minBy } from '../../util/pick';
import { isSamePick, pickOf, terrainPicks } from './picks';

/** Walls and water are cut into stretches of this many squares, and each stretch is one target. */
const STRETCH = 6;
const [MAX_STRETCHES, MAX_SITES] = [5, 12];

/** Each target costs a preview, so only this many are tried for whether the selection can act on them. */
export const MAX_PREVIEWED_TARGETS = 30;

/** Groups the squares that pass a test into stretches. */
function stretchesOf({ board }: View, test: (cell: Cell) => boolean): Square[][] {
  const stretches = new Map<string, Square[]>();
  board.rows.forEach((row, y) => {
    row.forEach((cell, x) => {
      if (test(cell))
        getOrCreate(stretches, [x, y].map((at) => Math.floor(at / STRETCH)).join(), () => []).push({ x, y });
    });
  });
  return [...stretches.values()];
}

/** What is left of a wall stack, relative to its built height. The cursor prefers the weakest stack of a stretch. */
function remainingStrength({ wall }: Cell): number {
  return wall ? (wall.cubes.length * wall.cubes[0]) / wall.built : 0;
}

/**
 * Lists the places worth pointing at, by likelihood and then by distance: action sites, enemies, gates, stretches of
 * wall, the objective and friends.
 */
export function cursorTargets(
  view: View,
  from: Box,
  selected: Piece[] = [],
  marks: Partial<BoardMarks> = {},
): BoardPick[] {
  const { board, objective, side } = view;
  const middle = centreOf(from);
  const offset = ({ x, y }: Square): number => Math.hypot(x + 0.5 - middle.x, y + 0.5 - middle.y);
  const distanceTo = ({ piece, spot }: BoardPick): number =>
    piece === undefined
      ? offset(spot)
      : boxDistance(from, boxOf(pieceById(view, piece) as Piece)) + offset(spot) / 1000;
  const nearestFirst = (picks: BoardPick[], most: number = Infinity): BoardPick[] =>
    picks.sort((a, b) => distanceTo(a) - distanceTo(b)).slice(0, most);
  const nearestOf = (squares: Square[], measure: (square: Square) => number = offset): BoardPick[] =>
    squares.length > 0 ? [terrainPicks(view, minBy(squares, measure) as Square)[0]] : [];
  const stretches = (test: (cell: Cell) => boolean, measure?: (square: Square) => number): BoardPick[] =>
    nearestFirst(
      stretchesOf(view, test).flatMap((squares) => nearestOf(squares, measure)),
      MAX_STRETCHES,
    );
  const pieces = (test: (piece: Piece) => boolean): BoardPick[] => nearestFirst(view.pieces.filter(test).map(pickOf));

  const sites = nearestFirst(marks.sites?.flatMap((site) => nearestOf([site])) ?? [], MAX_SITES);
  const marked = pieces(({ id }) => !!marks.targets?.includes(id));
  const enemies = pieces((piece) => piece.side !== side);
  const friends = pieces((piece) => piece.side === side && !selected.includes(piece));
  const gates = nearestFirst(
    board.gates.flatMap((gate) => nearestOf(gateOpening(gate).length > 0 ? gateOpening(gate) : gateSquares(gate))),
  );
  const walls = stretches(
    (cell) => cubesOf(cell) > 0,
    (square) => remainingStrength(board.rows[square.y][square.x]) * 1000 + offset(square),
  );
  const objectiveTarget = 'target' in objective ? objective.target : null;
  const goal =
    objectiveTarget?.kind === 'building' ? nearestOf(buildingSquares(board.buildings[objectiveTarget.index])) : [];
  const works = nearestFirst([
    ...stretches(isRazed),
    ...board.works.flatMap(({ squares }) => nearestOf(squares)),
    ...nearestOf(board.hazards.filter(({ kind }) => kind === 'fire' || kind === 'bomb')),
  ]);
  const buildings = nearestFirst(board.buildings.flatMap((building) => nearestOf(buildingSquares(building))));

  const row = selected.length > 0 && selected.every(isEngine) ? engineRow(selected[0]) : null;
  const water = row && crossesWater(row) ? stretches(({ terrain }) => terrain === 'moat' || terrain === 'ditch') : [];
  const masonry = row && (isRam(row) || row.roofed) ? [...gates, ...walls] : nearestFirst([...gates, ...walls]);
  const foes = row && side === 'attacker' ? [...masonry, ...goal, ...enemies] : [...enemies, ...goal, ...works];
  // The defender's engines never target its own walls.
  const rest = row && side === 'defender' ? [] : [...works, ...masonry, ...buildings];
  const all = [...sites, ...marked, ...water, ...foes, ...rest, ...friends];
  return all.filter((pick, index) => all.findIndex((other) => isSamePick(pick, other)) === index);
}

/**
 * Where the cursor starts and distances are measured from: the first selected piece, or else the side's first piece.
 */
export function cursorAnchor(view: View, selected: readonly Piece[]): { pick: BoardPick; box: Box } {
  const piece = selected[0] ?? view.pieces.find(({ side }) => side === view.side);
  if (piece && (selected[0] || !view.muster)) return { pick: pickOf(piece), box: boxOf(piece) };
  const zone = view.muster?.list?.zone;
  const { x, y } = zone ? { x: (zone.left + zone.right) / 2, y: (zone.top + zone.bottom) / 2 } : view.camps[view.side];
  const square = {
    x: Math.min(view.board.width - 1, Math.floor(x)),
    y: Math.min(view.board.height - 1, Math.floor(y)),
  };
  return { pick: terrainPicks(view, square)[0], box: boxAt(square) };
}
