import { familyOf } from '../../battle/engines/crew';
import { boxOf, isEngine, pieceById } from '../../battle/pieces';
import type { Piece, View } from '../../battle/state';
import { buildingSquares, type Cell, cubesOf, gateOpening, gateSquares, isRazed } from '../../grid/board';
import { remembered } from '../../grid/cache';
import { least } from '../../grid/pick';
import { type Box, boxAt, boxDistance, centreOf, type Square } from '../../grid/square';
import type { Marks } from '../../scene/overlay/marks';
import type { Pick } from '../../scene/picture';
import { barePicks, isSamePick, pickOf } from './squares';

/** Walls and water are cut into stretches of this many squares, and each stretch is one target. */
const STRETCH = 6;
const [MOST_STRETCHES, MOST_SITES] = [5, 12];

/** The squares that pass a test, in stretches. */
function stretchesOf({ board }: View, test: (cell: Cell) => boolean): Square[][] {
  const stretches = new Map<string, Square[]>();
  board.rows.forEach((row, y) => {
    row.forEach((cell, x) => {
      if (test(cell))
        remembered(stretches, [x, y].map((at) => Math.floor(at / STRETCH)).join(), () => []).push({ x, y });
    });
  });
  return [...stretches.values()];
}

/** What is left of a stack, as a share of how it was built. A stack that has been hit draws the cursor. */
function soundness({ wall }: Cell): number {
  return wall ? (wall.cubes.length * wall.cubes[0]) / wall.built : 0;
}

/**
 * The places worth pointing at from somewhere, the likeliest first and then the nearest: where work can be done,
 * enemies, gates, stretches of wall, the objective, and friends.
 */
export function landmarksOf(view: View, from: Box, selected: Piece[] = [], marks: Partial<Marks> = {}): Pick[] {
  const { board, objective, side } = view;
  const middle = centreOf(from);
  const offset = ({ x, y }: Square): number => Math.hypot(x + 0.5 - middle.x, y + 0.5 - middle.y);
  const remove = ({ piece, spot }: Pick): number =>
    piece === undefined
      ? offset(spot)
      : boxDistance(from, boxOf(pieceById(view, piece) as Piece)) + offset(spot) / 1000;
  const nearestFirst = (picks: Pick[], most: number = Infinity): Pick[] =>
    picks.sort((a, b) => remove(a) - remove(b)).slice(0, most);
  const nearestOf = (squares: Square[], measure: (square: Square) => number = offset): Pick[] =>
    squares.length > 0 ? [barePicks(view, least(squares, measure) as Square)[0]] : [];
  const stretches = (test: (cell: Cell) => boolean, measure?: (square: Square) => number): Pick[] =>
    nearestFirst(
      stretchesOf(view, test).flatMap((squares) => nearestOf(squares, measure)),
      MOST_STRETCHES,
    );
  const pieces = (test: (piece: Piece) => boolean): Pick[] => nearestFirst(view.pieces.filter(test).map(pickOf));

  const sites = nearestFirst(marks.sites?.flatMap((site) => nearestOf([site])) ?? [], MOST_SITES);
  const marked = pieces(({ id }) => !!marks.targets?.includes(id));
  const enemies = pieces((piece) => piece.side !== side);
  const friends = pieces((piece) => piece.side === side && !selected.includes(piece));
  const gates = nearestFirst(
    board.gates.flatMap((gate) => nearestOf(gateOpening(gate).length > 0 ? gateOpening(gate) : gateSquares(gate))),
  );
  const walls = stretches(
    (cell) => cubesOf(cell) > 0,
    (square) => soundness(board.rows[square.y][square.x]) * 1000 + offset(square),
  );
  const prize = 'target' in objective ? objective.target : null;
  const goal = prize?.kind === 'building' ? nearestOf(buildingSquares(board.buildings[prize.index])) : [];
  const works = nearestFirst([
    ...stretches(isRazed),
    ...board.works.flatMap(({ squares }) => nearestOf(squares)),
    ...nearestOf(board.hazards.filter(({ kind }) => kind === 'fire' || kind === 'bomb')),
  ]);
  const buildings = nearestFirst(board.buildings.flatMap((building) => nearestOf(buildingSquares(building))));

  const family = selected.length > 0 && selected.every(isEngine) ? familyOf(selected[0]) : null;
  const water = ['bridge', 'barge', 'corvus'].includes(family ?? '')
    ? stretches(({ terrain }) => terrain === 'moat' || terrain === 'ditch')
    : [];
  const masonry = family === 'ram' || family === 'gallery' ? [...gates, ...walls] : nearestFirst([...gates, ...walls]);
  const foes = family && side === 'attacker' ? [...masonry, ...goal, ...enemies] : [...enemies, ...goal, ...works];
  // The garrison's engines have no business with its own walls.
  const rest = family && side === 'defender' ? [] : [...works, ...masonry, ...buildings];
  const all = [...sites, ...marked, ...water, ...foes, ...rest, ...friends];
  return all.filter((pick, place) => all.findIndex((other) => isSamePick(pick, other)) === place);
}

/** Where the cursor starts, and distances are taken from: the first piece in hand, or else the side's first. */
export function anchorOf(view: View, selected: readonly Piece[]): { pick: Pick; box: Box } {
  const piece = selected[0] ?? view.pieces.find(({ side }) => side === view.side);
  if (piece && (selected[0] || !view.muster)) return { pick: pickOf(piece), box: boxOf(piece) };
  const zone = view.muster?.book?.zone;
  const { x, y } = zone ? { x: (zone.left + zone.right) / 2, y: (zone.top + zone.bottom) / 2 } : view.camps[view.side];
  const square = {
    x: Math.min(view.board.width - 1, Math.floor(x)),
    y: Math.min(view.board.height - 1, Math.floor(y)),
  };
  return { pick: barePicks(view, square)[0], box: boxAt(square) };
}
