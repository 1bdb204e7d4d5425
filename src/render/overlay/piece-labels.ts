import { isCarried } from '../../battle/transport/carried';
import type { MarkKind } from '../../preview/mark-kinds/mark-kinds';
import type { BadgeMark } from '../../preview/mark-kinds/piece-marks';
import { BADGE_MARKS, marksOfPiece, PIECE_MARKS, STATUS_MARKS } from '../../preview/mark-kinds/piece-marks';
import type { BoardMarks } from '../../preview/marks';
import { soldierRow } from '../../rules/kinds';
import { MARK_MEANINGS } from '../../text/mark-meanings';
import { fillCircle } from '../art/canvas';
import { BADGE_SIGNS } from '../art/mark-signs';
import { GOLD, INK } from '../art/palette';
import { paintIcon } from '../art/token-art';
import type { Pixel, ScreenRect } from '../camera/camera';
import type { PieceSprite } from '../display/piece-sprite';
import type { OverlayCanvas } from './overlay-canvas';

/** In pixels: how far a sign may move from its piece, and still be seen to belong to it. */
const SIGN_LEEWAY = 12;

/** A sign goes beside its piece. In a crowd, with no room there, the piece wears it small at its own corner. */
function addSign(
  overlay: OverlayCanvas,
  kind: MarkKind,
  [at, corner]: [Pixel, Pixel],
  radius: number,
  paint: (at: Pixel, radius: number) => void,
): void {
  const size = { width: radius * 2, height: radius * 2, leeway: SIGN_LEEWAY };
  const paintCramped = (): void => paint(corner, radius * 0.65);
  overlay.addLabel({ kind, at, ...size, paint: (place) => paint(place, radius), paintCramped });
}

function addBadges(
  overlay: OverlayCanvas,
  { piece, facing }: PieceSprite,
  outline: ScreenRect,
  kinds: (BadgeMark | 'stalled')[],
): void {
  const { left, right, top } = outline;
  const radius = Math.max(6, overlay.unit * (isCarried(piece) ? 0.16 : 0.24));
  // A champion's signs go behind him, clear of his foe.
  const flipped = piece.kind === 'soldier' && soldierRow(piece).champion && Math.cos(facing + overlay.camera.yaw) < 0;
  kinds.forEach((kind, place) => {
    const { icon, colour } = BADGE_SIGNS[kind];
    const at = { x: flipped ? right + radius : left - radius, y: top + radius * (1.4 + place * 2.2) };
    addSign(overlay, kind, [at, { x: left, y: top + radius * place * 1.4 }], radius, ({ x, y }, size) => {
      fillCircle(overlay.ctx, x, y, size, INK);
      paintIcon(overlay.ctx, icon, x, y, size * 1.5, colour);
    });
    if (kind === 'working' && piece.progress?.left)
      overlay.label(kind, String(piece.progress.left), { x: at.x - radius - 6, y: at.y }, colour, 14, 40);
  });
}

/** Asks for a piece's signs, and for the words under it. */
export function labelPiece(overlay: OverlayCanvas, sprite: PieceSprite, outline: ScreenRect, marks: BoardMarks): void {
  const [{ piece, seat, isCarrying }, { left, right, top, bottom }] = [sprite, outline];
  const badges = [
    ...(marks.stalled.includes(piece.id) ? (['stalled'] as const) : []),
    ...marksOfPiece(BADGE_MARKS, piece),
  ];
  addBadges(overlay, sprite, outline, badges);
  if (PIECE_MARKS.readied(piece)) {
    const places: [Pixel, Pixel] = [
      { x: right + 4, y: top + 4 },
      { x: right, y: top + 2 },
    ];
    addSign(overlay, 'readied', places, 4, (at) => overlay.text('◆', at, GOLD, 9));
  }
  // A carrier's words go under it and its passengers' over them.
  const at = { x: (left + right) / 2, y: seat ? top - 13 : bottom + (isCarrying ? 15 : 8) * overlay.camera.uiScale };
  const write = (kind: MarkKind, colour: string, points: number): void =>
    overlay.label(kind, MARK_MEANINGS[kind].name.toLowerCase(), at, colour, points);
  const status = marks.leftOut.includes(piece.id) ? 'no-lane' : marksOfPiece(STATUS_MARKS, piece).at(0);
  if (status) write(status, '#ffb4a8', 12);
  const named = badges.find((kind) => BADGE_SIGNS[kind].named);
  if (named) write(named, BADGE_SIGNS[named].colour, 13);
}
