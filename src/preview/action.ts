import type { ActionPlan } from '../battle/actions/action';
import type { ActionId } from '../battle/actions/action-table';
import { actionPlanAt, actionRule, targetingOf, whyCannotAffordAction } from '../battle/actions/action-table';
import { drawbridgeAt } from '../battle/actions/drawbridge';
import { ladderOrCorvusAt } from '../battle/actions/topple';
import { soakOf } from '../battle/combat/defences';
import { isStructure, type Victim } from '../battle/combat/victim';
import { isRefusal, type Refusal, refuse } from '../battle/core/command';
import { hooks } from '../battle/core/hooks';
import { boxOf, navGraphFor, pieceById, spanOf, withoutPiece, withReplacedPiece } from '../battle/core/pieces';
import type { Engine, Piece, Target, View } from '../battle/core/state';
import { hitsToOpen } from '../battle/structures/hits-needed';
import { manoeuvreDefenceOptions } from '../battle/systems/duel/dodge-and-parry';
import { isStaged } from '../battle/systems/duel/judging';
import { isOnGround } from '../battle/transport/carried';
import { corvusOn } from '../battle/transport/gangways';
import { pathBack } from '../grid/distance-field';
import { nodeOf, spotOf } from '../grid/nav-graph';
import { boxSteps, type Spot } from '../grid/square';
import { whyActionIsOutOfReach } from '../orders/action-order';
import { actionCommand } from '../orders/commands';
import { actionFlow, movedTo, moverOf, walkAndAct } from '../orders/movement/walk-to-action';
import { MANOEUVRE_ACTIONS } from '../rules/combat/manoeuvres';
import type { Check } from '../rules/rolls/check';
import { type Damage, meanDamage, NO_SOAK } from '../rules/rolls/damage';
import { MAX_HELPERS } from '../rules/siege-work';
import { pointedActionTarget } from './action-targets';
import { areaMarks, spotOnFloor } from './marks';
import { type BlastOdds, blastOdds, enemyMenIn, meanFelled, type StrikeOdds, strikeOdds } from './odds';
import { type PointerState, type Preview, type PreviewBase, refusedPreview } from './preview';
import { MAX_PATHS, turnsToWalk } from './travel';

/** An action from the action table, as it would be done. */
export interface ActionPreview extends PreviewBase {
  kind: 'action';
  worker: Piece;
  action: ActionId;
  odds: ActionOdds | null;
  order?: ActionOrderDetails;
}

export type ActionOdds =
  | { kind: 'strikes'; count: number; first: StrikeOdds }
  | { kind: 'check'; check: Check; againstDodge: number[]; mends?: Damage }
  | { kind: 'blast'; blast: BlastOdds; felled: number; staged: boolean }
  | { kind: 'mend'; victim: Victim; amount: Damage; mean: number }
  | { kind: 'dig'; victim: Victim; damage: Damage; diggers: number; hardness: number; mean: number; rounds: number };

export interface ActionOrderDetails {
  /** The turns after this one until the work begins, and the turns that it then takes. */
  wait: number;
  turns: number;
  /** How many of several selected pieces are sent. */
  sent: number | null;
  /** The carrier that cannot get to the wall, and so uses its corvus. */
  carrier?: Engine;
  /** Why a manoeuvre has to be made from another side of its victim. */
  detour: Refusal | null;
  /** It is to throw off a corvus, which takes several men. */
  heavesCorvus: boolean;
}

/** A piece's path to an action, and the action as it would be done from the end of that. */
interface Approach {
  worker: Piece;
  plan: ActionPlan;
  path: Spot[];
  turns: number;
}

function approachOf(view: View, worker: Piece, action: ActionId, target: Target): Approach | [] {
  const here = actionPlanAt(view, worker, action, target);
  if (!isRefusal(here)) return { worker, plan: here, path: [], turns: 0 };
  const flow = actionFlow(view, worker, action, target);
  if (!flow) return [];
  const mover = moverOf(view, worker);
  const nav = navGraphFor(view, mover);
  const start = nodeOf(nav, mover);
  const nodes = pathBack(flow, start);
  const path = [...nodes, flow.from[nodes.at(-1) ?? start]].map((node) => spotOf(nav, node));
  const plan = actionPlanAt(view, movedTo(view, worker, path[path.length - 1]), action, target);
  const turns = turnsToWalk(mover, flow.cost[start]);
  return isRefusal(plan) || !Number.isFinite(turns) ? [] : { worker, plan, path, turns };
}

/** The action from where this turn's walk ends. Pieces in his way may send him to another side of the target. */
function planOnArrival(view: View, worker: Piece, action: ActionId, target: Target): ActionPlan | null {
  const command = walkAndAct(view, worker, action, target);
  const end = command?.type === 'move' && command.path.at(-1);
  const arrived = end && movedTo(view, worker, end);
  // A man who steps off a ladder to push it is no longer among its climbers.
  const plan =
    arrived && actionPlanAt(action === 'topple' ? withReplacedPiece(view, arrived) : view, arrived, action, target);
  return plan && !isRefusal(plan) ? plan : null;
}

/** An action that takes a whole turn cannot begin in the turn that its worker arrives. */
function turnsToBegin({ worker, path, turns }: Approach, action: ActionId): number {
  const takesTurn = ['full-round', 'crew-turn'].includes(actionRule(action).cost);
  const walks = path.length > 0 && isOnGround(worker);
  return turns + Number(whyCannotAffordAction(worker, action) !== null || (takesTurn && walks));
}

function manoeuvreVictim(view: View, action: ActionId, target: Target): Piece | undefined {
  const isManoeuvre = MANOEUVRE_ACTIONS.some((manoeuvre) => manoeuvre === action);
  return isManoeuvre && target.kind === 'piece' ? pieceById(view, target.id) : undefined;
}

/** Why a manoeuvre on a neighbour cannot be made from where he stands. */
function whyCannotManoeuvre(view: View, worker: Piece, action: ActionId, target: Target): Refusal | null {
  const victim = manoeuvreVictim(view, action, target);
  const plan = victim && boxSteps(boxOf(worker), boxOf(victim)) === 1 && actionPlanAt(view, worker, action, target);
  return isRefusal(plan) ? plan : null;
}

function planOdds(view: View, { check, blast, blows, mends, strikes }: ActionPlan, foe?: Piece): ActionOdds | null {
  if (strikes) return { kind: 'strikes', count: strikes.length, first: strikeOdds(view, strikes[0]) };
  if (check) {
    const dodges = foe?.kind === 'soldier' ? manoeuvreDefenceOptions(view, foe, check) : [];
    return { kind: 'check', check, againstDodge: dodges.map(({ good }) => 1 - good), mends: mends?.amount };
  }
  if (blast) {
    const felled = meanFelled(view, blast, enemyMenIn(view, blast));
    return { kind: 'blast', blast: blastOdds(view, blast), felled, staged: isStaged(view) };
  }
  if (mends) return { kind: 'mend', ...mends, mean: meanDamage(mends.amount, NO_SOAK) };
  if (!blows) return null;
  const { victim, damage, count } = blows;
  const soak = soakOf(view, victim);
  const mean = meanDamage(damage, soak) * count;
  const rounds = isStructure(victim) ? hitsToOpen(view, victim, damage) / count : Infinity;
  return { kind: 'dig', victim, damage, diggers: count, hardness: soak.hardness, mean, rounds };
}

export function previewPlan(
  view: View,
  worker: Piece,
  action: ActionId,
  target: Target,
  plan: ActionPlan,
): ActionPreview {
  // A bomb that is planted is no longer there to be caught by its own blast.
  const after = action === 'plant' ? withoutPiece(view, worker) : view;
  const odds = planOdds(after, plan, manoeuvreVictim(view, action, target));
  const isWide = plan.blast && plan.blast.area.squares.length > 1;
  const area =
    plan.blast && isWide ? areaMarks(view, plan.blast) : plan.spots.map((spot) => ({ ...spot, weak: false }));
  const cursor =
    target.kind === 'square' ? { ...spotOnFloor(view.board, target), span: 1, cube: false, refused: false } : null;
  return { kind: 'action', worker, action, odds, marks: { area, cursor } };
}

/** A standing order for some pieces to go to a target and do an action to it. */
export function previewAction(pointer: PointerState, pieces: Piece[], action: ActionId): Preview {
  const { view } = pointer;
  const [first] = pieces;
  const target = pointedActionTarget(pointer, first, action);
  const approachesOf = (workers: Piece[]): Approach[] =>
    workers.flatMap((one) => approachOf(view, one, action, target));
  const whyBarred = (worker: Piece): Refusal | null | undefined =>
    hooks.whyNotCommand(view, actionCommand(worker, action, target));
  const barred = pieces.every(whyBarred) && whyBarred(first);
  if (barred) return refusedPreview(pointer, barred);
  const own = approachesOf(action === 'raise' ? [first] : pieces.filter((worker) => !whyBarred(worker)));
  const corvus = action === 'raise' && own.length === 0 ? corvusOn(view, first) : undefined;
  const heavesCorvus =
    action === 'topple' && target.kind === 'square' && ladderOrCorvusAt(view, target)?.kind === 'gangway';
  const { most, once } = targetingOf(action);
  const sent = (corvus ? approachesOf([corvus]) : own)
    .sort((a, b) => a.path.length - b.path.length)
    .slice(0, heavesCorvus ? MAX_HELPERS : most);
  if (sent.length === 0) {
    const refusal = whyCannotManoeuvre(view, first, action, target);
    return refusedPreview(pointer, refusal ?? refuse(whyActionIsOutOfReach(view, corvus ?? first, action, target)));
  }

  const [{ worker, path, plan }] = sent;
  const preview = previewPlan(view, worker, action, target, planOnArrival(view, worker, action, target) ?? plan);
  const paths = sent
    .filter((approach) => approach.path.length > 1)
    .map((approach) => ({ spots: approach.path, span: spanOf(approach.worker), later: approach.turns > 0 }));
  const raising =
    action === 'drawbridge' ? !view.board.gates[drawbridgeAt(view, target)].drawbridge?.raised : undefined;
  return {
    ...preview,
    order: {
      wait: turnsToBegin(sent[0], action),
      turns: plan.turns ?? 1,
      sent: pieces.length > 1 && action !== 'raise' ? sent.length : null,
      carrier: corvus && (first as Engine),
      detour: path.length > 0 ? whyCannotManoeuvre(view, worker, action, target) : null,
      heavesCorvus,
    },
    marks: { ...preview.marks, paths: paths.slice(0, MAX_PATHS) },
    intent: {
      order: { kind: 'action', action, target, once, raising },
      pieces: sent.map((approach) => approach.worker),
    },
  };
}
