import dying from 'game-icon:bleeding-heart';
import offGuard from 'game-icon:broken-shield';
import raging from 'game-icon:enrage';
import staggered from 'game-icon:knocked-out-stars';
import countering from 'game-icon:magic-shield';
import held from 'game-icon:manacles';
import heartened from 'game-icon:rally-the-troops';
import fatigued from 'game-icon:sleepy';
import { isStaggered, mettleOf } from '../../battle/heroics/mettle';
import type { Piece, View } from '../../battle/state';
import { onBoard } from '../../grid/board';
import { cachedByIdentity } from '../../grid/cache';
import { indexOf, reliefOf } from '../../grid/relief';
import { type Spot, squaresWithin } from '../../grid/square';
import { CHALLENGE } from '../../rules/duelling';
import { soldierRow } from '../../rules/kinds';
import type { Figure } from '../figure';
import { ARCANE, ARCANE_LOCK, css, DANGER, GOLD, RAGE } from '../palette';
import { drawArea, type Hides } from './areas';
import { glow } from './fumes';
import { drawBonds } from './magic';
import { chestOf } from './outlines';
import type { Sheet } from './sheet';

export interface Badge {
  icon: string;
  colour: string;
  /** What is written under him. A whole army's badge has none. */
  word?: string;
}

/** The gravest comes first. */
export function badgesOf(piece: Piece): Badge[] {
  if (piece.kind !== 'soldier') return [];
  const mettle = mettleOf(piece);
  const unready = mettle.feinted || (piece.flatFooted && soldierRow(piece).champion);
  const all: [unknown, Badge][] = [
    [mettle.respite && piece.hp < 0, { icon: dying, colour: DANGER, word: 'dying' }],
    [mettle.held, { icon: held, colour: css(ARCANE_LOCK), word: 'held' }],
    [mettle.respite?.hold, { icon: held, colour: GOLD, word: 'resisting' }],
    [isStaggered(piece), { icon: staggered, colour: GOLD, word: 'staggered' }],
    [unready, { icon: offGuard, colour: '#ffb98a', word: 'off guard' }],
    [mettle.rage, { icon: raging, colour: '#ff7a5c', word: 'raging' }],
    [mettle.fatigued, { icon: fatigued, colour: '#c3c9d6', word: 'fatigued' }],
    [mettle.countering, { icon: countering, colour: css(ARCANE), word: 'counter ready' }],
    [mettle.heartened, { icon: heartened, colour: '#a6e57a' }],
  ];
  return all.flatMap(([holds, badge]) => (holds ? badge : []));
}

/** A rage glows, and a hold binds. */
export function drawAura(sheet: Sheet, figure: Figure): void {
  const mettle = figure.piece.kind === 'soldier' ? figure.piece.mettle : undefined;
  if (mettle?.rage) glow(sheet.pen, sheet.camera.project(chestOf(figure)), sheet.camera.scale, RAGE, 0.25);
  if (mettle?.held) drawBonds(sheet, chestOf(figure));
}

/** The squares that a challenge has to be fought on. */
const ringIn = cachedByIdentity(({ board, duel }: View): Spot[] => {
  const [ring, relief] = [duel?.ring, reliefOf(board)];
  if (!ring) return [];
  return squaresWithin(ring, CHALLENGE.ring)
    .filter((square) => onBoard(board, square))
    .map((square) => ({ ...square, z: relief.floor[indexOf(relief, square)] }));
});

export function drawRing(sheet: Sheet, view: View, hides: Hides): void {
  if (view.duel?.ring) drawArea(sheet, ringIn(view), hides, 'rgba(255, 215, 102, 0.2)', [], GOLD);
}
