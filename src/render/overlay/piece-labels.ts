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
/** In pixels: how far the name of a sign may move, and how near another of the same name may be. */
const [NAME_LEEWAY, NAME_GAP] = [70, 130];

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
    addSign(
      overlay,
      kind,
      [at, { x: left + radius * 0.5, y: top + radius * (0.5 + place * 1.4) }],
      radius,
      ({ x, y }, size) => {
        fillCircle(overlay.ctx, x, y, size, INK);
        paintIcon(overlay.ctx, icon, x, y, size * 1.5, colour);
      },
    );
    if (kind === 'working' && piece.progress?.left)
      overlay.label(kind, String(piece.progress.left), { x: at.x - radius - 6, y: at.y }, colour, 14, 40);
  });
}

/** A token wears the diamond in its own corner. A model has it beside its head, or not at all in a crowd. */
function addReadiedSign(overlay: OverlayCanvas, { left, right, top }: ScreenRect): void {
  const paint = (at: Pixel): void => overlay.text('◆', at, GOLD, 9);
  const inset = (right - left) * 0.18;
  if (overlay.camera.look === 'map') paint({ x: right - inset, y: top + inset });
  else overlay.addLabel({ kind: 'readied', at: { x: right + 5, y: top + 4 }, width: 8, height: 8, leeway: 0, paint });
}

/** Asks for a piece's signs, and for the words under it. */
export function labelPiece(overlay: OverlayCanvas, sprite: PieceSprite, outline: ScreenRect, marks: BoardMarks): void {
  const [{ piece, seat, isCarrying }, { left, right, top, bottom }] = [sprite, outline];
  const badges = [
    ...(marks.stalled.includes(piece.id) ? (['stalled'] as const) : []),
    ...marksOfPiece(BADGE_MARKS, piece),
  ];
  addBadges(overlay, sprite, outline, badges);
  if (PIECE_MARKS.readied(piece)) addReadiedSign(overlay, outline);
  // A carrier's words go under it and its passengers' over them.
  const at = { x: (left + right) / 2, y: seat ? top - 13 : bottom + (isCarrying ? 15 : 8) * overlay.camera.uiScale };
  const nameOf = (kind: MarkKind): string => MARK_MEANINGS[kind].name.toLowerCase();
  const status = marks.leftOut.includes(piece.id) ? 'no-lane' : marksOfPiece(STATUS_MARKS, piece).at(0);
  if (status) overlay.label(status, nameOf(status), at, '#ffb4a8', 12);
  const named = badges.find((kind) => BADGE_SIGNS[kind].named);
  if (!named) return;
  // Each piece wears the sign, so one name does for a crowd.
  const [leeway, repeatGap] = [NAME_LEEWAY, NAME_GAP].map((pixels) => pixels * overlay.camera.uiScale);
  overlay.addLabel({
    kind: named,
    at,
    ...overlay.words(nameOf(named), BADGE_SIGNS[named].colour, 13),
    leeway,
    repeatGap,
  });
}
