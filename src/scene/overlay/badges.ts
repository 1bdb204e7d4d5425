import exposed from 'game-icon:death-skull';
import working from 'game-icon:sands-of-time';
import { defencesOf, isEngineBroken } from '../../battle/defences';
import { maxHpOf } from '../../battle/pieces';
import { conditionsOf } from '../../battle/riding/conditions';
import { isRider } from '../../battle/riding/steed';
import type { View } from '../../battle/state';
import { isUnwell } from '../../rules/fever';
import { soldierRow } from '../../rules/kinds';
import type { Pixel, Rect } from '../camera';
import { block, disc } from '../canvas';
import { type Figure, widthOf } from '../figure';
import { paintIcon, paintToken } from '../map/token';
import { clamp } from '../noise';
import { DANGER, GOLD, INK } from '../palette';
import type { Hides } from './areas';
import type { Marks } from './marks';
import { badgesOf, drawAura } from './mettle';
import { outlineOf, tabOf, tokenOf } from './outlines';
import type { Sheet } from './sheet';

/** In the diorama the back of the ring is left out, where the figure itself would hide it. */
function ringRound(sheet: Sheet, figure: Figure): Pixel[] {
  const { at, width } = tokenOf(figure);
  return sheet.camera.look === 'map'
    ? sheet.ring(at, width * 0.58)
    : sheet.ring(figure, widthOf(figure) * (figure.piece.kind === 'engine' && !figure.seat ? 0.62 : 0.48), 0.68);
}

/** Rubs out whatever has been drawn over the figures, so that they seem to stand on it. */
export function uncoverFigures({ pen, camera }: Sheet, figures: Iterable<Figure>, hides: Hides): void {
  pen.beginPath();
  for (const figure of figures) {
    const { left, right, top, bottom, hidden } = outlineOf(camera, figure, hides);
    if (!hidden) pen.roundRect(left, top, right - left, bottom - top, (right - left) / 2);
  }
  Object.assign(pen, { globalCompositeOperation: 'destination-out', fillStyle: 'rgba(0, 0, 0, 0.8)' });
  pen.fill();
  pen.globalCompositeOperation = 'source-over';
}

/** A horse's own bar is drawn under its rider's. */
function drawHealth(sheet: Sheet, figure: Figure, x: number, y: number): void {
  const { piece, seat } = figure;
  const squares = (piece.kind === 'engine' ? 1.5 : 0.75) * (seat ? 0.6 : 1);
  const [most, bruises] = [maxHpOf(piece), (piece.kind === 'soldier' && piece.mettle?.bruises) || 0];
  drawBar(sheet, squares, (piece.hp - bruises) / most, { x, y }, piece.hp / most);
  if (isRider(piece))
    drawBar(sheet, squares, piece.mount.hp / soldierRow(piece.mount).hp, { x, y: y + 6 * sheet.camera.largeness });
}

/** The hit points of each damaged ladder, bridge and barricade. */
export function drawWorksHealth(sheet: Sheet, view: View): void {
  for (const { kind, id, squares } of view.board.works) {
    if (kind === 'gangway') continue;
    const { hp, maxHp } = defencesOf(view, { kind: 'work', id, top: false });
    const { x, y } = squares[squares.length >> 1];
    const z = view.board.rows[y][x].ground + (kind === 'bridge' ? 0.3 : 1.2);
    drawBar(sheet, 1, hp / maxHp, sheet.middleOf({ x, y, z }));
  }
}

/** What lies between `share` and `unbruised` has been lost to nonlethal damage. */
function drawBar(sheet: Sheet, squares: number, share: number, { x, y }: Pixel, unbruised: number = share): void {
  if (share >= 1) return;
  const [width, thick] = [sheet.unit * squares, 3 * sheet.camera.largeness];
  block(sheet.pen, x - width / 2 - 1, y - 1, width + 2, thick + 2, INK);
  block(sheet.pen, x - width / 2, y, width * clamp(unbruised), thick, '#b9a8d6');
  block(sheet.pen, x - width / 2, y, width * clamp(share), thick, share > 0.5 ? '#8fd460' : DANGER);
}

function statusOf({ piece }: Figure): string | null {
  if (piece.kind === 'soldier')
    return piece.mount?.panicked ? 'panicked' : (conditionsOf(piece)[0] ?? (piece.gun?.broken ? 'gun broken' : null));
  if (piece.disabled) return 'disabled';
  return piece.crew.length === 0 ? 'no crew' : isEngineBroken(piece) ? 'broken' : null;
}

/** A small sign beside a figure for plague and each state of his mettle, and one for work in hand with how much of it is left. */
function drawPips(sheet: Sheet, { piece, facing }: Figure, { left, right, top }: Rect): void {
  const sick = (piece.kind === 'soldier' ? [piece] : piece.crew).some(isUnwell);
  const pips = [
    ...(piece.toil ? [{ icon: working, colour: GOLD, count: piece.toil.left }] : []),
    ...(sick ? [{ icon: exposed, colour: '#b6e04a', count: 0 }] : []),
    ...badgesOf(piece).map((badge) => ({ ...badge, count: 0 })),
  ];
  const radius = Math.max(6, sheet.unit * (piece.aboard ? 0.16 : 0.24));
  // A champion's go behind him, clear of his foe.
  const flipped = piece.kind === 'soldier' && soldierRow(piece).champion && Math.cos(facing + sheet.camera.yaw) < 0;
  pips.forEach(({ icon, colour, count }, place) => {
    const [x, y] = [flipped ? right + radius : left - radius * 0.6, top + radius * (1.4 + place * 2.2)];
    disc(sheet.pen, x, y, radius, INK);
    paintIcon(sheet.pen, icon, x, y, radius * 1.5, colour);
    if (count > 0) sheet.text(String(count), { x: x - radius - 6, y }, colour, 14);
  });
}

/** Selection rings, hit points, states, and tokens for whoever is out of view behind a wall. */
export function drawBadges(sheet: Sheet, figures: Iterable<Figure>, marks: Marks, hides: Hides): void {
  for (const figure of figures) {
    const { piece } = figure;
    const outline = outlineOf(sheet.camera, figure, hides);
    const { left, right, top, bottom, hidden } = outline;
    const x = (left + right) / 2;
    if (!hidden) drawAura(sheet, figure);
    if (hidden) paintToken(sheet.pen, piece.side, piece.type, x, (top + bottom) / 2, (right - left) / 2 - 1);
    if (marks.selected.includes(piece.id)) {
      const box = [
        { x: left, y: top },
        { x: right, y: top },
        { x: right, y: bottom },
        { x: left, y: bottom },
      ];
      if (hidden) sheet.lines([box], GOLD, 2.5, true);
      else sheet.lines([ringRound(sheet, figure)], GOLD, 2.5, sheet.camera.look === 'map');
    }
    if (marks.targets.includes(piece.id)) {
      const bracket = (edge: number, inward: number): Pixel[] => [
        { x: edge + inward, y: top },
        { x: edge, y: top },
        { x: edge, y: bottom },
        { x: edge + inward, y: bottom },
      ];
      sheet.lines([bracket(left, 4), bracket(right, -4)], DANGER, 2);
    }
    const tab = tabOf(sheet.camera, figure, hides);
    if (tab) {
      const radius = (tab.right - tab.left) / 2;
      paintToken(sheet.pen, piece.side, piece.type, tab.left + radius, tab.top + radius, radius - 1);
    }
    // A carrier's badges go under it and its riders' over them, so that they keep apart.
    drawHealth(sheet, figure, x, figure.laden ? bottom + 2 : top - 4);
    const status = marks.leftOut.includes(piece.id) ? 'no lane' : statusOf(figure);
    if (status) sheet.text(status, { x, y: figure.seat ? top - 12 : bottom + (figure.laden ? 14 : 4) }, '#ffb4a8', 12);
    const badge = badgesOf(piece).at(0);
    if (badge?.word) sheet.text(badge.word, { x, y: bottom + (status ? 17 : 4) }, badge.colour, 13);
    drawPips(sheet, figure, outline);
    if (piece.kind === 'soldier' && piece.readied) sheet.text('◆', { x: right + 1, y: top + 4 }, GOLD, 9);
  }
}
