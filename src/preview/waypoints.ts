import type { Piece, View } from '../battle/core/state';
import { isOnGround } from '../battle/transport/carried';
import { spanOfType } from '../grid/piece-footprint';
import type { Spot } from '../grid/square';
import { costFrom, flowToSpot, leadsFrom } from '../orders/movement/flow-fields';
import { sum } from '../util/math';
import { type PlayerIntent, type PointerState, type Preview, refusedPreview } from './preview';
import { spotsAlong, turnsToWalk } from './travel';

/** The waypoint that a click would make, if it is a walk or a march. */
export function waypointOf(intent: PlayerIntent | undefined): Spot | undefined {
  if (!intent || 'order' in intent) return intent?.order.kind === 'march' ? intent.order.to : undefined;
  const [command, next] = intent.commands;
  const bends = !next && command.type === 'move' && command.gait !== 'run' && command.gait !== 'step';
  return bends ? command.path.at(-1) : undefined;
}

/** The way from a spot to each of some stops in turn, with both ends. */
export function spotsThrough(view: View, piece: Piece, from: Spot, stops: readonly Spot[]): Spot[] {
  const spots = [from];
  for (const stop of stops)
    spots.push(...spotsAlong(view, piece, flowToSpot(view, piece, stop), spots[spots.length - 1]).slice(1));
  return spots;
}

/** Sends a march by way of the pointer's waypoints. */
export function withWaypoints(pointer: PointerState, preview: Preview): Preview {
  const [{ view, via = [] }, { intent }] = [pointer, preview];
  if (via.length === 0 || !intent || !('order' in intent) || intent.order.kind !== 'march' || !('turns' in preview))
    return preview;
  const [stops, walkers] = [[...via, intent.order.to], intent.pieces.filter(isOnGround)];
  const [guide] = walkers;
  if (!guide) return preview;
  if (!stops.every((stop) => leadsFrom(flowToSpot(view, guide, stop), guide))) return refusedPreview(pointer, 'no-way');
  const onward = sum(
    via.map((from, leg) =>
      costFrom(flowToSpot(view, guide, stops[leg + 1]), spotsThrough(view, guide, guide, [from]).at(-1) as Spot),
    ),
  );
  const turns = walkers.map((piece) => turnsToWalk(piece, costFrom(flowToSpot(view, piece, via[0]), piece) + onward));
  const path = { spots: spotsThrough(view, guide, guide, stops), span: spanOfType(guide.type), later: true };
  return {
    ...preview,
    turns: Math.max(...turns),
    marks: { ...preview.marks, paths: [path] },
    intent: { ...intent, order: { ...intent.order, via: [...via] } },
  };
}
