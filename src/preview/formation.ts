import { footNavOf, spanOf } from '../battle/core/pieces';
import type { Soldier, View } from '../battle/core/state';
import { isCarried } from '../battle/transport/carried';
import { cellAt, gateOpening, gateSquares, groundSpot, onBoard } from '../grid/board';
import { nodeOf, STRAIGHT_COST, spotOf } from '../grid/nav-graph';
import { regionsOf } from '../grid/regions';
import { distance, lineTo, meanSquare, offsetSquare, type Spot, type Square } from '../grid/square';
import { dotProduct } from '../orders/formation/facing';
import { type Formation, planFormation } from '../orders/formation/formation';
import { FormationGround } from '../orders/formation/ground';
import { flowToOwnPlace } from '../orders/formation/march-to-place';
import { hasMetEnemy } from '../orders/march-order';
import { costFrom } from '../orders/movement/flow-fields';
import { isShooter } from '../orders/roster';
import { minBy } from '../util/pick';
import { type Journey, journeysOf, pathsToDraw } from './march';
import type { BoardMarks } from './marks';
import { type PointerState, type Preview, type PreviewBase, refusedPreview } from './preview';
import { destinationNode, MAX_PATHS, turnsToWalk } from './travel';

/** A group's march, with the place where each man will stand. */
export interface FormationPreview extends PreviewBase {
  kind: 'formation';
  to: Spot;
  formation: Formation;
  /** The player has drawn the front rank. */
  isDrawn: boolean;
  /** The turns after this one until the last of them arrives. */
  turns: number;
  /** How many are at blows and stay, have no way there, or find no room and go as near as they can. */
  leftOut: { atBlows: number; noWay: number; noRoom: number };
}

/** The first end of a line is still to be chosen. */
export interface LineStartPreview extends PreviewBase {
  kind: 'line-start';
  at: Spot;
}

/** When there are too many men to draw every path, only this many of the slowest have theirs. */
const PATHS_OF_A_CROWD = 3;

/** Blades who are sent to a gate from the ground stand in it, or on their own side of it if it is not wide open. */
function spotAtGate({ view, pick }: PointerState, soldiers: Soldier[]): Spot | null {
  const { board } = view;
  const gate = board.gates[cellAt(board, pick.spot)?.gate ?? -1];
  const isAloft = ({ x, y, z }: Soldier): boolean => z > board.rows[y][x].ground;
  if (!gate || soldiers.every((man) => isShooter(man) || isAloft(man))) return null;
  if (gateOpening(gate).length === gateSquares(gate).length) return groundSpot(board, pick.spot);
  const isInside = dotProduct(offsetSquare(meanSquare(soldiers), gate, -1), gate.inward) > 0;
  const before = offsetSquare(pick.spot, gate.inward, isInside ? 1 : -1);
  return onBoard(board, before) ? groundSpot(board, before) : null;
}

/** The spot that the whole group makes for. Of a line, it is the one nearest the middle that is level with an end that they can reach. */
function centreOfFormation(pointer: PointerState, soldiers: Soldier[]): Spot {
  const { view, pick, lineStart } = pointer;
  const guide = minBy(soldiers, (man) => spanOf(man) + Number(isCarried(man))) as Soldier;
  const walker: Soldier = { ...guide, type: 'footman', custom: undefined, aboard: null };
  const spotAt = (at: PointerState): Spot =>
    spotAtGate(at, soldiers) ?? spotOf(footNavOf(view), destinationNode(at, walker));
  if (!lineStart) return spotAt(pointer);
  const [nav, ends] = [footNavOf(view), [spotAt({ ...pointer, pick: lineStart }), spotAt(pointer)]];
  const start = ends.find((end) => regionsOf(nav)[nodeOf(nav, end)] === regionsOf(nav)[nodeOf(nav, guide)]) ?? ends[0];
  const [ground, middle] = [new FormationGround(view, start, [], new Map()), meanSquare(ends)];
  const spots = lineTo(lineStart.spot, pick.spot).flatMap((square) => ground.spotOn(square) ?? []);
  return minBy([start, ...spots], ({ x, y }) => Math.hypot(x - middle.x, y - middle.y)) as Spot;
}

/** A man's journey to his own place, by the least that it can cost. */
function journeyToPlace(journey: Journey, place: Spot | undefined): Journey & { place?: Spot } {
  if (!place) return journey;
  const { piece, flow, start } = journey;
  const cost = Math.max(distance(start, place) * STRAIGHT_COST, costFrom(flow, start) - costFrom(flow, place));
  return { ...journey, place, turns: turnsToWalk(piece, cost) };
}

/** The same, by the way that he will really take, if that is near enough to be searched. */
function withOwnWay(view: View, journey: Journey & { place?: Spot }, to: Spot): Journey {
  const { piece, place, start } = journey;
  const flow = place && flowToOwnPlace(view, { soldier: piece as Soldier, place }, to, start);
  return flow ? { ...journey, flow, turns: turnsToWalk(piece, costFrom(flow, start)) } : journey;
}

function formationMarks({ front, places }: Formation, ends: [Square, Square] | undefined): BoardMarks['formation'] {
  const middle = meanSquare(front.spots);
  const { z } = minBy(front.spots, (spot) => Math.hypot(spot.x - middle.x, spot.y - middle.y)) as Spot;
  return {
    ghosts: places.map(({ soldier, place }) => ({ ...soldier, ...place, aboard: null })),
    arrow: { from: { ...middle, z }, facing: front.facing },
    ends: ends?.map(({ x, y }) => ({ x, y, z })),
  };
}

/** Sends a group to stand in ranks: behind the line that is drawn from `lineStart`, or else as suits the place. */
export function previewFormation(pointer: PointerState, selected: Soldier[]): Preview {
  const { view, pick, lineStart, variant, orders = new Map() } = pointer;
  const free = selected.filter((man) => !hasMetEnemy(view, man));
  if (free.length === 0) return refusedPreview(pointer, 'at-blows');
  const to = centreOfFormation(pointer, free);
  const journeys = journeysOf(view, free, to);
  if (journeys.length === 0) return refusedPreview(pointer, 'no-way');
  const going = journeys.map(({ piece }) => piece as Soldier);
  const ends = lineStart && ([lineStart.spot, pick.spot] as [Square, Square]);
  const formation = planFormation(view, going, orders, { centre: to, ends, turns: variant });
  const places = new Map(formation.places.map(({ soldier, place }) => [soldier.id, place]));
  if (places.size === 0) return refusedPreview(pointer, 'no-way');
  const slowest = journeys
    .map((journey) => journeyToPlace(journey, places.get(journey.piece.id)))
    .sort((a, b) => b.turns - a.turns)
    .slice(0, journeys.length > MAX_PATHS ? PATHS_OF_A_CROWD : MAX_PATHS)
    .map((journey) => withOwnWay(view, journey, to));
  return {
    kind: 'formation',
    to,
    formation,
    isDrawn: !!lineStart,
    turns: Math.max(...slowest.map(({ turns }) => turns)),
    leftOut: {
      atBlows: selected.length - free.length,
      noWay: free.length - going.length,
      noRoom: going.length - places.size,
    },
    marks: { paths: pathsToDraw(view, slowest), formation: formationMarks(formation, ends) },
    nextVariant: 'facing',
    intent: { order: { kind: 'march', to }, pieces: going, places },
  };
}

export function previewLine(pointer: PointerState, soldiers: Soldier[]): Preview {
  const { spot } = pointer.pick;
  if (pointer.lineStart) return previewFormation(pointer, soldiers);
  return { kind: 'line-start', at: spot, marks: { cursor: { ...spot, span: 1, cube: false, refused: false } } };
}
