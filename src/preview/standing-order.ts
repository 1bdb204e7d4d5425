import type { AttackOccasion, BattleEvent } from '../battle/core/event';
import { isSoldier, spanOf } from '../battle/core/pieces';
import type { Piece, View } from '../battle/core/state';
import type { Spot } from '../grid/square';
import { moverOf } from '../orders/movement/walk-to-action';
import { pathWalked, waypointsLeft } from '../orders/movement/waypoints';
import { clamp } from '../util/math';
import { isWayBlocked } from './blocked-way';
import { type DryRun, dryRunOrder } from './dry-run';
import type { BoardMarks } from './marks';
import type { Preview } from './preview';
import { leavesRing } from './provocations';
import { spotsThrough } from './waypoints';

/** A piece's turn takes longer to play out the more there are on the field, so in a great battle fewer are tried. */
const DRY_RUN_PIECES = { most: 12, timesPiecesInView: 1200 };

/** Each attack that an enemy makes in some events, with the spot on which it catches its target. */
function enemyAttacksIn(
  events: readonly BattleEvent[],
  view: View,
): { by?: number; occasion: AttackOccasion; spot?: Spot }[] {
  const places = new Map<number | undefined, Spot>(view.pieces.map((piece) => [piece.id, piece]));
  return events.flatMap((event) => {
    if (event.type === 'moved') places.set(event.piece.id, event.path.at(-1) ?? event.piece);
    if (event.type !== 'attack' || event.by.side === view.side) return [];
    return { by: event.by.id, occasion: event.occasion, spot: places.get(event.target.id) };
  });
}

/** The path that one piece really takes in this turn, and then the rest of its journey. */
function pathsOf(
  view: View,
  piece: Piece,
  run: DryRun,
  planned: BoardMarks['paths'],
  via: readonly Spot[],
): BoardMarks['paths'] {
  const mover = moverOf(view, piece);
  const walked = pathWalked(mover, run.events);
  const [end, goal] = [walked.at(-1), planned[0]?.spots.at(-1)];
  if (!end) return planned;
  const span = planned[0]?.span ?? spanOf(mover);
  const rest =
    goal && !run.arrived ? spotsThrough(view, mover, end, [...waypointsLeft(view, mover, via, walked), goal]) : [];
  return [{ spots: [mover, ...walked], span }, ...(rest.length > 1 ? [{ spots: rest, span, later: true }] : [])];
}

/** Adds to the preview of a standing order what it will do at once: the path taken, and the attacks drawn. */
export function withFirstTurn(view: View, preview: Preview): Preview {
  const { intent, marks } = preview;
  if (!intent || !('order' in intent) || intent.order.kind === 'bombard') return preview;
  const { pieces } = intent;
  const isContested = view.pieces.some((piece) => piece.side !== view.side && isSoldier(piece));
  const tried = clamp(Math.floor(DRY_RUN_PIECES.timesPiecesInView / view.pieces.length), 1, DRY_RUN_PIECES.most);
  const run = dryRunOrder(view, intent, pieces.length === 1 || isContested ? tried : 0);
  const attacks = enemyAttacksIn(run.events, view);
  const attackers = (wanted: AttackOccasion): number =>
    new Set(attacks.filter(({ occasion }) => occasion === wanted).map(({ by }) => by)).size;
  const planned = (marks?.paths ?? []).map((path) => ({ ...path, later: true }));
  return {
    ...preview,
    firstTurn: {
      opportunities: attackers('opportunity'),
      readied: attackers('readied'),
      avoidable: run.events.some((event) => event.type === 'moved' && event.gait === 'weave'),
      blocked:
        ['action', 'join'].includes(intent.order.kind) &&
        isWayBlocked(view, moverOf(view, pieces[0]), planned[0]?.spots ?? []),
      leavesRing: pieces.some((piece) => leavesRing(view, piece, pathWalked(piece, run.events).at(-1))),
    },
    marks: {
      ...marks,
      provoking: attacks.flatMap(({ occasion, spot }) => (occasion === 'opportunity' && spot) || []),
      paths:
        pieces.length === 1
          ? pathsOf(view, pieces[0], run, planned, ('via' in intent.order && intent.order.via) || [])
          : planned,
    },
  };
}
