import { navGraphFor, spanOf } from '../battle/core/pieces';
import type { Piece, View } from '../battle/core/state';
import { alightingSpots } from '../battle/transport/boarding';
import { isCarried } from '../battle/transport/carried';
import type { DistanceField } from '../grid/distance-field';
import { nodeOf, spotOf } from '../grid/nav-graph';
import { spanOfType } from '../grid/piece-footprint';
import { regionsOf } from '../grid/regions';
import type { Spot } from '../grid/square';
import { inActingOrder } from '../orders/acting-order';
import { costFrom, flowToSpot, leadsFrom } from '../orders/movement/flow-fields';
import { getOrCreate } from '../util/cache';
import { minBy } from '../util/pick';
import type { BoardMarks } from './marks';
import { type PointerState, type Preview, type PreviewBase, refusedPreview } from './preview';
import { destinationNode, MAX_PATHS, marchGraph, spotsAlong, turnsToWalk } from './travel';

/** A standing order for one piece to march somewhere, or for any number to storm it. */
export interface MarchPreview extends PreviewBase {
  kind: 'march';
  order: 'march' | 'storm';
  to: Spot;
  /** The turns after this one until the last of them arrives. Null for a storm that has no way in yet. */
  turns: number | null;
  hasBigCreature: boolean;
}

/** One piece's way down a flow, and the turns after this one that it takes. */
export interface Journey {
  piece: Piece;
  flow: DistanceField;
  start: Spot;
  turns: number;
}

/** In half squares: once a group's paths add up to this, no more of them are drawn. */
const MAX_DRAWN_LENGTH = 4000;

/** The journeys of those who have a way there. Men of one size, with a way between them, share a flow. */
export function journeysOf(view: View, pieces: readonly Piece[], to: Spot): Journey[] {
  const flows = new Map<string, DistanceField>();
  return pieces.flatMap((piece) => {
    const nav = marchGraph(view, piece);
    const key = nav.span === 1 ? '' : `${nav.span} ${regionsOf(nav)[nodeOf(nav, piece)]}`;
    const flow = getOrCreate(flows, key, () => flowToSpot(view, piece, to));
    const starts = piece.kind === 'soldier' && isCarried(piece) ? alightingSpots(view, piece) : [piece];
    const start = minBy(starts, (spot) => (leadsFrom(flow, spot) ? costFrom(flow, spot) : Infinity));
    const turns = start ? turnsToWalk(piece, costFrom(flow, start)) : Infinity;
    return start && turns < Infinity ? { piece, flow, start, turns } : [];
  });
}

export function pathsToDraw(view: View, journeys: readonly Journey[]): BoardMarks['paths'] {
  let length = 0;
  return journeys.slice(0, MAX_PATHS).flatMap(({ piece, flow, start }) => {
    if (length > MAX_DRAWN_LENGTH) return [];
    length += costFrom(flow, start);
    return { spots: spotsAlong(view, piece, flow, start), span: spanOfType(piece.type), later: true };
  });
}

export function previewMarch(pointer: PointerState, pieces: Piece[], kind: 'march' | 'storm'): Preview {
  const { view, pick } = pointer;
  const guide = minBy(pieces, (piece) => spanOf(piece) + Number(isCarried(piece))) as Piece;
  const isBig = guide.kind === 'soldier' && spanOf(guide) > 1;
  const to = isBig ? pick.spot : spotOf(navGraphFor(view, guide), destinationNode(pointer, guide));
  const journeys = journeysOf(view, pieces, to);
  if (journeys.length === 0 && kind === 'march') return refusedPreview(pointer, 'no-way');
  return {
    kind: 'march',
    order: kind,
    to: pick.spot,
    turns: journeys.length > 0 ? Math.max(...journeys.map(({ turns }) => turns)) : null,
    hasBigCreature: journeys.some(({ piece }) => piece.kind === 'soldier' && spanOfType(piece.type) > 1),
    marks: { paths: pathsToDraw(view, journeys) },
    intent: {
      order: { kind, to },
      pieces: kind === 'storm' ? inActingOrder(pieces, () => ({ kind, to })) : journeys.map(({ piece }) => piece),
    },
  };
}
