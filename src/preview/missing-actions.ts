import { type ActionId, actionPlanAt, actionSite } from '../battle/actions/action-table';
import { whyCannotDig } from '../battle/actions/sapping';
import { canBarricade, structureToShore } from '../battle/actions/shore-and-barricade';
import { headsOf } from '../battle/actions/topple';
import { squareTarget } from '../battle/combat/targeting';
import { whyNotLegal } from '../battle/core/apply';
import { isRefusal, type Refusal } from '../battle/core/command';
import { isEngine, isLooseHorse, isSoldier } from '../battle/core/pieces';
import type { Engine, Piece, Soldier, Target, View } from '../battle/core/state';
import { whyCannotJoinCrew } from '../battle/engines/crew-changes';
import { whyImmovable } from '../battle/engines/moving';
import { isDuellist } from '../battle/systems/duel/duel';
import { isBreached } from '../grid/board';
import { distance, type Square, squaresWithin } from '../grid/square';
import { hasWalls } from '../orders/battle-stage';
import { pieceTarget } from '../orders/commands';
import { isMeleeSoldier } from '../orders/roster';
import { championStatsOf } from '../rules/champions/champions';
import { isCarrier } from '../rules/engines/engine-row';
import { engineRow, soldierRow } from '../rules/kinds';
import { minBy } from '../util/pick';
import { NEARBY_SQUARES } from './action-targets';

/** Something that the selection cannot do now, but that a player might look for. */
export interface MissingAction {
  id: MissingActionId;
  /** What the rules say of the nearest target. Null if there is none within reach. */
  refusal: Refusal | null;
}

/** Returns undefined if the action has no bearing on this piece in this battle, and so is not worth listing. */
type Inquiry<Worker> = (view: View, worker: Worker) => Refusal | null | undefined;

function nearestWithinReach<Thing extends Square>(worker: Piece, things: Thing[]): Thing | undefined {
  return minBy(
    things.filter((thing) => distance(thing, worker) <= NEARBY_SQUARES),
    (thing) => distance(thing, worker),
  );
}

function whyNotOn(view: View, worker: Piece, action: ActionId, target: Target): Refusal | undefined {
  const plan = actionPlanAt(view, worker, action, target);
  return isRefusal(plan) ? plan : undefined;
}

/** Asks the rules about the nearest of an action's targets. With none near, it is listed only if it is `expected`. */
function nearestTarget(
  action: ActionId,
  targets: (view: View, soldier: Soldier) => (Square | Piece)[],
  expected: (view: View, soldier: Soldier, targets: Square[]) => boolean,
): Inquiry<Soldier> {
  return (view, soldier) => {
    const all = targets(view, soldier);
    const near = nearestWithinReach(soldier, all);
    if (!near) return expected(view, soldier, all) ? null : undefined;
    return whyNotOn(view, soldier, action, 'id' in near ? pieceTarget(near) : squareTarget(near));
  };
}

const squaresWhere =
  (test: (view: View, square: Square) => unknown) =>
  (view: View, soldier: Soldier): Square[] =>
    squaresWithin(soldier, NEARBY_SQUARES).filter((square) => test(view, square));

const anyExists = (_view: View, _soldier: Soldier, targets: Square[]): boolean => targets.length > 0;

function guardsWalls(view: View): boolean {
  return view.side === 'defender' && hasWalls(view);
}

const enemyEngines = (view: View): Engine[] => view.pieces.filter(isEngine).filter(({ side }) => side !== view.side);

/** What is dropped from a wall wants no target but the ground, so the rules are asked about that beside him. */
function whyCannotDrop(view: View, soldier: Soldier, action: ActionId): Refusal | null | undefined {
  if (!guardsWalls(view) || soldier.mount) return undefined;
  const ground = squaresWithin(soldier, 1)
    .map(squareTarget)
    .find((target) => !isRefusal(actionSite(view, soldier, action, target)));
  return ground ? whyNotOn(view, soldier, action, ground) : null;
}

const SOLDIER_INQUIRIES = {
  manoeuvres: (_, soldier) => (isMeleeSoldier(soldier) ? null : undefined),
  rage: (view, soldier) =>
    championStatsOf(soldierRow(soldier)).rage ? whyNotOn(view, soldier, 'rage', pieceTarget(soldier)) : undefined,
  challenge: (view, soldier) =>
    soldierRow(soldier).champion &&
    nearestTarget(
      'challenge',
      ({ pieces }) => pieces.filter((foe) => foe.side !== view.side && isSoldier(foe) && soldierRow(foe).champion),
      anyExists,
    )(view, soldier),
  join: (view, soldier) => {
    const engines = view.pieces.filter(isEngine).filter(({ side, crew }) => side === view.side || crew.length === 0);
    const near = nearestWithinReach(soldier, engines);
    return near ? (whyCannotJoinCrew(view, soldier, near) ?? undefined) : engines.length > 0 ? null : undefined;
  },
  gate: (view, { id, ...at }) => {
    const gate = minBy(view.board.gates, (other) => distance(other, at));
    if (gate && distance(gate, at) <= NEARBY_SQUARES)
      return whyNotLegal(view, { type: 'work-gate', piece: id, gate: view.board.gates.indexOf(gate) }) ?? undefined;
    return view.side === 'defender' && view.board.gates.some((other) => !isBreached(other)) ? null : undefined;
  },
  board: nearestTarget(
    'board',
    (view) => view.pieces.filter((own) => own.side === view.side && isEngine(own) && isCarrier(engineRow(own))),
    anyExists,
  ),
  postern: nearestTarget(
    'postern',
    ({ board }) => board.posterns.map(({ inside }) => inside),
    (view, _, doors) => view.side === 'defender' && doors.length > 0,
  ),
  drawbridge: nearestTarget(
    'drawbridge',
    ({ board }) => board.gates.flatMap(({ x, y, drawbridge }) => (drawbridge ? { x, y } : [])),
    (view, _, bridges) => view.side === 'defender' && bridges.length > 0,
  ),
  shore: (view, soldier) =>
    guardsWalls(view) ? nearestTarget('shore', squaresWhere(structureToShore), () => true)(view, soldier) : undefined,
  barricade: nearestTarget('barricade', squaresWhere(canBarricade), guardsWalls),
  douse: nearestTarget(
    'douse',
    ({ board }) => board.hazards.filter(({ kind }) => kind === 'fire').map(({ x, y }) => ({ x, y })),
    anyExists,
  ),
  topple: nearestTarget(
    'topple',
    ({ board, side }) =>
      board.works.flatMap((work) => (work.kind === 'ladder' && work.side !== side ? headsOf(work) : [])),
    guardsWalls,
  ),
  'drop-stone': (view, soldier) => whyCannotDrop(view, soldier, 'drop-stone'),
  'pour-oil': (view, soldier) => (view.oil > 0 ? whyCannotDrop(view, soldier, 'pour-oil') : undefined),
  disable: nearestTarget('disable', enemyEngines, (_, soldier) => soldierRow(soldier).disableDevice !== null),
  mount: (view, soldier) =>
    soldier.cavalry?.mountedKind &&
    nearestTarget(
      'mount',
      ({ pieces }) => pieces.filter(isLooseHorse),
      () => true,
    )(view, soldier),
} satisfies Record<string, Inquiry<Soldier>>;

const ENGINE_INQUIRIES = {
  dig: (_, engine) => (engineRow(engine).roofed && whyCannotDig(engine)) || undefined,
  repair: (view, engine) => whyNotOn(view, engine, 'repair', pieceTarget(engine)),
  move: (_, engine) => whyImmovable(engine) ?? undefined,
} satisfies Record<string, Inquiry<Engine>>;

export type MissingActionId = keyof typeof SOLDIER_INQUIRIES | keyof typeof ENGINE_INQUIRIES;

/** A group is never offered these. */
const ONE_MANS_ACTIONS: readonly string[] = ['manoeuvres', 'rage', 'challenge'];

/** A duellist does no siege work. */
const DUELLISTS_ACTIONS: readonly string[] = ['manoeuvres', 'rage', 'mount'];

/** The actions that are not among those `offered`, but might be in this battle. The first soldier stands for a group. */
export function missingActions(view: View, selected: Piece[], offered: readonly string[]): MissingAction[] {
  const first = selected.find(isSoldier) ?? selected[0];
  if (!first || isLooseHorse(first) || view.duel?.terms.until === 'joust') return [];
  const inquiries = (first.kind === 'soldier' ? SOLDIER_INQUIRIES : ENGINE_INQUIRIES) as Record<string, Inquiry<Piece>>;
  const bearsOnHim = (id: string): boolean =>
    isDuellist(view, first) ? DUELLISTS_ACTIONS.includes(id) : selected.length === 1 || !ONE_MANS_ACTIONS.includes(id);
  return Object.keys(inquiries)
    .filter((id) => !offered.includes(id) && bearsOnHim(id))
    .flatMap((id) => {
      const refusal = inquiries[id](view, first);
      return refusal === undefined ? [] : { id: id as MissingActionId, refusal };
    });
}
