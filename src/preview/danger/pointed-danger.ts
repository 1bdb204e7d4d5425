import { spanOf, subjectOfPiece } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { isStaged } from '../../battle/systems/duel/judging';
import type { Spot } from '../../grid/square';
import { type Exposure, exposureOf } from '../../orders/danger/exposure';
import { clamp } from '../../util/math';
import type { BoardMarks, BoardPick } from '../marks';
import { pointedPiece } from '../targets';
import { enemyReachOf } from './enemy-reach';
import { type SightPreview, sightPreview } from './sight';
import { setDown, typicalTarget } from './threat-shading';

/** The overlays that the player has turned on. */
export interface OverlayChoice {
  threat: boolean;
  sight: boolean;
}

/** What pointing at something shows of danger and sight, whatever a click would do. */
export interface PointedDanger {
  marks: Partial<BoardMarks>;
  /** The enemy pointed at, and what he could do to the selected piece, or else to the nearest that he can get at. */
  enemy?: { piece: Piece; exposure: Exposure; isSelected: boolean };
  /** Who could attack on the square pointed at, or the piece of one's own that is on it. */
  square?: Exposure;
  sight?: SightPreview;
}

const MAX_INCOMING = 12;

/** A line from each enemy who could attack, to the piece that he would go for. */
export function incomingMarks({ threats }: Exposure): BoardMarks['incoming'] {
  return threats
    .slice(0, MAX_INCOMING)
    .map(({ enemy, target }) => ({ from: subjectOfPiece(enemy).at, to: subjectOfPiece(target).at }));
}

/** A piece with the middle of its footprint on a spot. */
function centredOn({ board }: View, piece: Piece, { x, y, z }: Spot): Piece {
  const span = spanOf(setDown(piece));
  const half = (span - 1) >> 1;
  return {
    ...setDown(piece),
    x: clamp(x - half, 0, board.width - span),
    y: clamp(y - half, 0, board.height - span),
    z,
  };
}

function atEnemy(
  view: View,
  enemy: Piece,
  selected: Piece[],
  marks: Partial<BoardMarks>,
  isQuiet: boolean,
): PointedDanger {
  // An attack may take him up to the enemy first.
  const end = selected.length === 1 && marks.paths?.find(({ later }) => !later)?.spots.at(-1);
  const own = view.pieces.filter(({ side }) => side === view.side);
  const targets = end
    ? [{ ...setDown(selected[0]), x: end.x, y: end.y, z: end.z }]
    : selected.length > 0
      ? selected
      : own;
  const enemyReach = enemyReachOf(view, enemy, setDown(typicalTarget(view, selected)), isQuiet);
  if (targets.length === 0 || isStaged(view)) return { marks: { enemyReach } };
  const exposure = exposureOf(view, targets, [enemy]);
  return {
    marks: { enemyReach, ...(selected.length === 0 && { incoming: incomingMarks(exposure) }) },
    enemy: { piece: enemy, exposure, isSelected: selected.length > 0 },
  };
}

/** `marks` are those of the preview of a click there. A move's own preview has said what it walks into. */
export function pointedDanger(
  view: View,
  pick: BoardPick,
  selected: Piece[],
  marks: Partial<BoardMarks>,
  shown: OverlayChoice,
): PointedDanger {
  const pointed = pointedPiece({ view, pick });
  if (pointed && pointed.side !== view.side)
    return atEnemy(view, pointed, selected, marks, selected.length > 0 || shown.threat);
  const target = typicalTarget(view, selected);
  const there = pointed?.id === target.id ? target : centredOn(view, target, pick.spot);
  const sight =
    shown.sight && (selected.length > 0 || pointed)
      ? sightPreview(view, selected.length > 0 ? there : (pointed as Piece))
      : undefined;
  const square = shown.threat && !marks.incoming && !isStaged(view) ? exposureOf(view, [pointed ?? there]) : undefined;
  return { marks: { ...(sight && { sight }), ...(square && { incoming: incomingMarks(square) }) }, square, sight };
}
