import { boxOf, pieceById, rowOf } from '../../battle/pieces';
import { watchedSquares } from '../../battle/sight/watched';
import type { Piece, View } from '../../battle/state';
import { cellAt } from '../../grid/board';
import { indexOf, isMasonry, reliefOf } from '../../grid/relief';
import { type Box, boxAt, boxDistance, centreOf, type Square } from '../../grid/square';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { capitalised } from '../../rules/words';
import type { Pick } from '../../scene/picture';
import { inspect } from '../battle/preview/inspect';
import type { Preview } from '../battle/preview/proposal';
import { hazardWarning } from '../battle/preview/square-notes';
import { barePicks } from './squares';

/** What a click on something would do. */
export interface Outlook extends Partial<Preview> {
  prompt: string;
  /** It would give an order or make a change. */
  acts: boolean;
}

const POINTS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** Some phrases as sentences, leaving out those that are empty. */
export function sentences(...phrases: (string | false | null | undefined)[]): string {
  return phrases
    .filter((phrase): phrase is string => !!phrase)
    .map((phrase) => capitalised(phrase.replaceAll(' · ', ', ')).replace(/(?<![.!?…])$/, '.'))
    .join(' ');
}

/** The nearest of the eight points of the compass to a step. */
export function pointOf({ x, y }: Square): string {
  return POINTS.at(Math.round(Math.atan2(x, -y) / (Math.PI / 4))) as string;
}

/** "40 ft north-east", as the rules count it. Empty where the two overlap. */
export function bearingOf(from: Box, to: Box): string {
  const [feet, a, b] = [boxDistance(from, to) * FEET_PER_SQUARE, centreOf(from), centreOf(to)];
  return feet === 0 ? '' : `${feet} ft ${pointOf({ x: b.x - a.x, y: b.y - a.y })}`;
}

export function positionOf({ x, y }: Square): string {
  return `column ${x}, row ${y}`;
}

function pieceIn(view: View, { piece }: Pick): Piece | undefined {
  return piece === undefined ? undefined : pieceById(view, piece);
}

/** What a square is made of, without the part of it. */
function groundOf(view: View, square: Square): string {
  return inspect(view, barePicks(view, square)[0]).title.replace(/,.*/, '');
}

/** What a sighted player reads from the crosshair of an engine. */
function aimOf(view: View, piece: Piece | undefined): string | null {
  const target = piece?.kind === 'engine' && piece.aim?.target;
  if (!target) return null;
  if (target.kind === 'square') return `aimed at ${groundOf(view, target).toLowerCase()}, ${positionOf(target)}`;
  const quarry = pieceById(view, target.id);
  return quarry ? `aimed at the ${rowOf(quarry).name}, ${positionOf(quarry)}` : null;
}

/** What something is, and how it lies from somewhere. */
export function summaryOf(view: View, pick: Pick, from: Box): string {
  const piece = pieceIn(view, pick);
  const { title, subtitle } = inspect(view, pick);
  const isOwn = piece?.side === view.side && !view.neutral && !view.refereed;
  const prize = 'target' in view.objective ? view.objective.target : null;
  const isPrize =
    prize &&
    prize.index ===
      (piece
        ? prize.kind === 'piece' && piece.id
        : prize.kind !== 'piece' && cellAt(view.board, pick.spot)?.[prize.kind]);
  const name = `${isOwn ? `Your ${rowOf(piece).name}` : title}${isPrize ? ', the objective' : ''}`;
  return sentences(
    [name, bearingOf(from, piece ? boxOf(piece) : boxAt(pick.spot))].filter(Boolean).join(', '),
    subtitle,
    aimOf(view, piece),
  );
}

/** The figures of a card, and its warning. */
export function oddsOf({ card, prompt }: Outlook): string {
  const figures = card?.figures?.map(({ value, label }) => `${value} ${label}`).join(', ');
  return sentences(figures, card?.warning !== prompt && card?.warning);
}

/** All that the cursor says of its square: who or what is there, what confirming would do and the odds, and then the place. */
export function accountOf(view: View, pick: Pick, from: Box, outlook: Outlook | null): string {
  const { spot } = pick;
  const [piece, relief, plain] = [pieceIn(view, pick), reliefOf(view.board), inspect(view, pick)];
  const index = indexOf(relief, spot);
  const height = `${spot.z * FEET_PER_SQUARE} ft ${!piece && isMasonry(relief.lie[index]) ? 'high' : 'up'}`;
  const { title } = (outlook?.acts && outlook.card) || plain;
  const hazard = hazardWarning(view, spot);
  return sentences(
    summaryOf(view, pick, from),
    outlook?.prompt,
    title !== plain.title && title,
    outlook && oddsOf(outlook),
    hazard !== outlook?.card?.warning && hazard,
    [piece && `on ${groundOf(view, spot).toLowerCase()}`, spot.z > 0 && height, positionOf(spot)]
      .filter(Boolean)
      .join(', '),
    !piece && !watchedSquares(view)[index] && 'out of your sight',
  );
}
