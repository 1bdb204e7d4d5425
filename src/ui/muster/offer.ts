import { isRefusal } from '../../battle/command';
import { purseOf } from '../../battle/muster/bill';
import { bookOf, type Improvement, isSameImprovement, type MusterChange } from '../../battle/muster/book';
import { improvementSquares } from '../../battle/muster/improvements';
import { revised } from '../../battle/muster/revising';
import { carrierOf, isEngine, pieceById, rowOf } from '../../battle/pieces';
import type { Engine, Piece, View } from '../../battle/state';
import { type Board, cellAt, cubesOf, onBoard } from '../../grid/board';
import { cachedByIdentity } from '../../grid/cache';
import { spanOfType } from '../../grid/footing';
import { least } from '../../grid/pick';
import { indexOf, isMasonry, Lie, type Relief, reliefOf, squareAt } from '../../grid/relief';
import { boxAt, boxDistance, type Spot, type Square, squaresOf } from '../../grid/square';
import { inZone } from '../../level/muster';
import type { PieceType } from '../../rules/carrying';
import { isCarrier, isRanged } from '../../rules/engine-rows';
import { ENGINES, isEngineType } from '../../rules/engines';
import type { Kind } from '../../rules/kinds';
import { engineRow, isEngineKind, kindOf, kindRow, typeOf } from '../../rules/kinds';
import { rangeFault, rangePenalty } from '../../rules/range';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { counted, goldPieces, signed } from '../../rules/words';
import { clamp } from '../../scene/noise';
import type { Marks } from '../../scene/overlay/marks';
import type { Pick } from '../../scene/picture';
import { isWork, type Ware } from './wares';

/** What a click on the board would do. With no change, the prompt says why nothing can be done. */
export interface Offer {
  prompt: string;
  change?: MusterChange;
  marks: Partial<Marks>;
}

const masonryOf = cachedByIdentity((relief: Relief): Square[] =>
  [...relief.lie.keys()].filter((index) => isMasonry(relief.lie[index])).map((index) => squareAt(relief, index)),
);

/** Squares at the height where a mark on them shows. */
export function spotsOn(board: Board, squares: readonly Square[]): Spot[] {
  const relief = reliefOf(board);
  return squares
    .filter((square) => onBoard(board, square))
    .map((square) => {
      const index = indexOf(relief, square);
      return { ...square, z: (relief.lie[index] === Lie.Room ? relief.top : relief.floor)[index] };
    });
}

/** How a besieger's gun would stand to the walls, since most cannot be moved once the battle begins. */
function rangeNote(view: View, kind: Kind, at: Square): string {
  const row = isEngineKind(kind) ? kindRow(kind) : null;
  if (!row || !isRanged(row) || view.side !== 'attacker') return '';
  const box = boxAt(at, spanOfType(typeOf(kind)));
  const feetTo = (square: Square): number => boxDistance(box, boxAt(square)) * FEET_PER_SQUARE;
  const nearest = least(masonryOf(reliefOf(view.board)), feetTo);
  if (!nearest) return '';
  const feet = feetTo(nearest);
  const penalty = row.spray ? 0 : rangePenalty(feet, row.increment);
  const fault = feet < row.minRange ? ', inside its minimum range' : rangeFault(feet, row) ? ', out of its reach' : '';
  return ` The wall is ${feet} ft off${fault || (penalty < 0 ? `, for ${signed(penalty)} to hit` : '')}.`;
}

function offerOf(view: View, change: MusterChange, doing: string, squares: Square[], note: string = ''): Offer {
  const [book, spots] = [bookOf(view), spotsOn(view.board, squares)];
  const after = revised(book, view, [change]);
  if (isRefusal(after))
    return { prompt: after.refused, marks: { area: spots.map((spot) => ({ ...spot, weak: false })) } };
  const [was, is] = [purseOf(book, view.board), purseOf(after, view.board)];
  const [gold, hours] = [was.gold - is.gold, was.hours - is.hours];
  const costs = [gold > 0 && goldPieces(gold), hours > 0 && counted(hours, 'hour')].filter(Boolean).join(' and ');
  return { prompt: `Click to ${doing}${costs && `, for ${costs}`}.${note}`, change, marks: { sites: spots } };
}

/** The side's own carrier that is pointed at, or whose load is. */
function carrierAt(view: View, pick: Pick): Engine | undefined {
  const piece = pick.piece === undefined ? undefined : pieceById(view, pick.piece);
  const under = piece && (carrierOf(view, piece) ?? piece);
  return under?.side === view.side && isEngine(under) && isCarrier(engineRow(under)) ? under : undefined;
}

/** A footprint round the pointer, which is kept inside the zone for as long as the pointer is. */
function landing(view: View, type: PieceType, pick: Pick): { at: Square; squares: Square[]; where: string } {
  const carrier = isEngineType(type) && isCarrier(ENGINES[type]) ? undefined : carrierAt(view, pick);
  const span = spanOfType(carrier?.type ?? type);
  const { zone } = bookOf(view);
  const [x, y] = [pick.spot.x - ((span - 1) >> 1), pick.spot.y - ((span - 1) >> 1)];
  const kept = { x: clamp(x, zone.left, zone.right - span + 1), y: clamp(y, zone.top, zone.bottom - span + 1) };
  const at = carrier ? { x: carrier.x, y: carrier.y } : inZone(zone, boxAt(pick.spot)) ? kept : { x, y };
  return { at, squares: squaresOf(boxAt(at, span)), where: carrier ? `aboard the ${rowOf(carrier).name}` : 'here' };
}

function improving(view: View, work: 'treat' | 'lock', { spot: { x, y } }: Pick): Offer {
  const cell = cellAt(view.board, { x, y });
  const { gate, building, wall } = cell ?? {};
  const improvement: Improvement | null =
    gate !== undefined
      ? { kind: work === 'lock' ? 'lock' : 'gate', index: gate }
      : work === 'lock'
        ? null
        : building !== undefined
          ? { kind: 'building', index: building }
          : wall
            ? { kind: 'wall', x, y }
            : null;
  if (!improvement)
    return { prompt: work === 'lock' ? 'Point at a gate.' : 'Point at a wall, a gate or a building.', marks: {} };
  const on = !bookOf(view).improvements.some((other) => isSameImprovement(other, improvement));
  const what = wall ? `stack of ${counted(cubesOf(cell), 'cube')}` : gate === undefined ? 'building' : 'gate';
  const doing = on ? `${work} this ${what}` : `take the ${work === 'lock' ? 'lock' : 'treatment'} off this ${what}`;
  return offerOf(view, { kind: 'improve', improvement, on }, doing, improvementSquares(view.board, improvement));
}

export function buyingOffer(view: View, ware: Exclude<Ware, 'oil'>, building: boolean, pick: Pick): Offer {
  if (isWork(ware)) return improving(view, ware, pick);
  const { at, squares, where } = landing(view, typeOf(ware), pick);
  const built = building && isEngineKind(ware);
  const verb = built ? 'build' : isEngineKind(ware) ? 'buy' : 'hire';
  const doing = `${verb} the ${kindRow(ware).name} ${where}`;
  return offerOf(view, { kind: 'buy', type: ware, at, built }, doing, squares, rangeNote(view, ware, at));
}

/** Null where a click would choose the piece pointed at instead. */
export function movingOffer(view: View, piece: Piece, pick: Pick): Offer | null {
  const { at, squares, where } = landing(view, piece.type, pick);
  const offer = offerOf(
    view,
    { kind: 'place', piece: piece.id, at },
    `move the ${rowOf(piece).name} ${where}`,
    squares,
    rangeNote(view, kindOf(piece), at),
  );
  if (pick.piece === undefined) return offer;
  const carrier = carrierAt(view, pick);
  const boards = carrier && ![piece.id, piece.aboard?.id].includes(carrier.id) && where !== 'here';
  return boards && offer.change ? offer : null;
}
