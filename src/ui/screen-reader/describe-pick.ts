import { boxOf, type Piece, pieceById, rowOf, type View, watchedSquares } from '../../battle';
import {
  type Box,
  boxAt,
  boxDistance,
  cellAt,
  centreOf,
  compassPointOf,
  isMasonry,
  type Square,
  squareIndex,
  terrainOf,
} from '../../grid';
import type { BoardPick } from '../../preview';
import { type CardRow, type ClickDescription, hazardWarning, type InfoCard, inspectCard, squareName } from '../../text';
import { squaresText } from '../../util/distance';
import type { Prompt } from '../../util/prompts';
import { capitalised } from '../../util/words';
import { areDetailsOpen } from '../card-details';
import { inPlayerUnit } from '../distance-unit';
import { promptText } from '../input/prompts';

/** What a click on something would do. */
export interface ClickPreview extends Partial<ClickDescription> {
  prompt: Prompt;
  /** Whether the click would give an order or make a change. */
  acts: boolean;
}

/** Capitalises and punctuates each phrase, in the player's unit, and skips empty ones. */
export function joinSentences(...phrases: (string | false | null | undefined)[]): string {
  return phrases
    .filter((phrase): phrase is string => !!phrase)
    .map((phrase) => capitalised(inPlayerUnit(phrase).replaceAll(' · ', ', ')).replace(/(?<![.!?…])$/, '.'))
    .join(' ');
}

/** "8 squares north-east", as the rules count it. Empty where the two overlap. */
export function describeBearing(from: Box, to: Box): string {
  const [squares, a, b] = [boxDistance(from, to), centreOf(from), centreOf(to)];
  return squares === 0 ? '' : `${inPlayerUnit(squaresText(squares))} ${compassPointOf({ x: b.x - a.x, y: b.y - a.y })}`;
}

export function describePosition({ x, y }: Square): string {
  return `column ${x}, row ${y}`;
}

function pickedPiece(view: View, { piece }: BoardPick): Piece | undefined {
  return piece === undefined ? undefined : pieceById(view, piece);
}

/** Says what an engine's crosshair shows. */
function describeAim(view: View, piece: Piece | undefined): string | null {
  const target = piece?.kind === 'engine' && piece.aim?.target;
  if (!target) return null;
  if (target.kind === 'square')
    return `aimed at ${squareName(view, target).toLowerCase()}, ${describePosition(target)}`;
  const targetPiece = pieceById(view, target.id);
  return targetPiece ? `aimed at the ${rowOf(targetPiece).name}, ${describePosition(targetPiece)}` : null;
}

export function pickName(view: View, pick: BoardPick, card?: InfoCard): string {
  const piece = pickedPiece(view, pick);

  const isOwn = piece?.side === view.side && !view.neutral && !view.hasGameMaster;
  const objective = 'target' in view.objective ? view.objective.target : null;
  const isObjective =
    objective &&
    objective.index ===
      (piece
        ? objective.kind === 'piece' && piece.id
        : objective.kind !== 'piece' && cellAt(view.board, pick.spot)?.[objective.kind]);
  const name = isOwn ? `Your ${rowOf(piece).name}` : (card ?? inspectCard(view, pick)).title;
  return isObjective ? `${name}, the objective` : name;
}

/** Names what is picked, with its distance and direction from a box. */
export function summarisePick(view: View, pick: BoardPick, from: Box): string {
  const [piece, card] = [pickedPiece(view, pick), inspectCard(view, pick)];
  return joinSentences(
    [pickName(view, pick, card), describeBearing(from, piece ? boxOf(piece) : boxAt(pick.spot))]
      .filter(Boolean)
      .join(', '),
    card.subtitle,
    describeAim(view, piece),
  );
}

function describeRows(rows: CardRow[] = []): string[] {
  return rows.map(({ name, value }) => `${name}: ${value}`);
}

/** Whether the details are now open, and what they say of a card. */
export function describeDetails(card?: InfoCard): string {
  if (!areDetailsOpen.value) return 'Details folded.';
  return joinSentences('Details open', ...describeRows(card?.rows), ...(card?.ruleNotes ?? []));
}

/** A card's odds in plain words, its figures and its warning. Only the first figure is read while the details are folded. */
export function describeOdds({ card, prompt, marks }: ClickPreview): string {
  const exact = card?.lead && !areDetailsOpen.value ? card.figures?.slice(0, 1) : card?.figures;
  const figures = exact?.map(({ value, label }) => `${value} ${label}`).join(', ');
  const warning = promptText(card?.warning);
  const sight = marks?.sight && card?.facts?.map(({ name, value }) => promptText(`${name}, ${value}`)).join('; ');
  return joinSentences(
    (figures || marks?.sight) && card?.lead,
    figures,
    sight,
    warning !== promptText(prompt) && warning,
    card?.danger?.text,
  );
}

/** Describes a pick in full: what is there, what confirming would do, the odds, and the position. */
export function describePick(view: View, pick: BoardPick, from: Box, preview: ClickPreview | null): string {
  const { spot } = pick;
  const [piece, terrain, plain] = [pickedPiece(view, pick), terrainOf(view.board), inspectCard(view, pick)];
  const index = squareIndex(terrain, spot);
  const height = `${squaresText(spot.z)} ${!piece && isMasonry(terrain.kind[index]) ? 'high' : 'up'}`;
  const { title } = (preview?.acts && preview.card) || plain;
  const hazard = hazardWarning(view, spot);
  return joinSentences(
    summarisePick(view, pick, from),
    promptText(preview?.prompt),
    title !== plain.title && title,
    preview && describeOdds(preview),
    hazard !== preview?.card?.warning && hazard,
    [piece && `on ${squareName(view, spot).toLowerCase()}`, spot.z > 0 && height, describePosition(spot)]
      .filter(Boolean)
      .join(', '),
    !piece && !watchedSquares(view)[index] && 'out of your sight',
  );
}
