import { onBoard } from '../../grid/board';
import type { Square } from '../../grid/square';
import { MANOEUVRE_ACTIONS, type ManoeuvreAction } from '../../rules/combat/manoeuvres';
import { patrolAction } from '../combat/feats/combat-patrol';
import { manoeuvreAction, recoverAction } from '../combat/manoeuvres';
import { provoke } from '../combat/reactions';
import { isRefusal, type Refusal, refuse } from '../core/command';
import type { CommandContext, Execute } from '../core/command-context';
import { hooks } from '../core/hooks';
import type { SystemActions } from '../core/rule-system';
import type { Piece, Soldier, Target, View } from '../core/state';
import { actionsLeft, NO_ACTIONS, NO_CREW, spendWholeTurn, whyCannotSpendWholeTurn } from '../engines/crew';
import { alightAction, boardAction } from '../transport/boarding';
import type { ActionPlan, ActionRule, ActionTargeting, Labour } from './action';
import { type ActionCost, spendAction, whyCannotAfford } from './action-cost';
import { aidAction } from './aid';
import { drawbridgeAction } from './drawbridge';
import { dropStoneAction, pourOilAction } from './drop-from-wall';
import { douseAction, quenchAction } from './firefighting';
import { plantBombAction } from './plant-bomb';
import { posternAction } from './postern';
import { raiseAction } from './raise';
import { repairAction } from './repair';
import { digAction, disableAction, sabotageAction } from './sapping';
import { barricadeAction, shoreAction } from './shore-and-barricade';
import { toppleAction } from './topple';

/** Add a new action's rule here. The compiler then asks for its words, its button and the AI's use of it. */
const SOLDIER_ACTIONS = {
  board: boardAction,
  alight: alightAction,
  postern: posternAction,
  drawbridge: drawbridgeAction,
  shore: shoreAction,
  barricade: barricadeAction,
  douse: douseAction,
  topple: toppleAction,
  'drop-stone': dropStoneAction,
  'pour-oil': pourOilAction,
  disable: disableAction,
  sabotage: sabotageAction,
  patrol: patrolAction,
  recover: recoverAction,
  aid: aidAction,
  ...(Object.fromEntries(MANOEUVRE_ACTIONS.map((name) => [name, manoeuvreAction(name)])) as Record<
    ManoeuvreAction,
    ActionRule<Soldier>
  >),
};
const ENGINE_ACTIONS = {
  raise: raiseAction,
  dig: digAction,
  plant: plantBombAction,
  repair: repairAction,
  quench: quenchAction,
};

export type SoldierActionId = keyof typeof SOLDIER_ACTIONS | SystemActions[keyof SystemActions];
export type ActionId = SoldierActionId | keyof typeof ENGINE_ACTIONS;

type AnyActionRule = Omit<ActionRule<Piece>, 'cost'> & { cost: ActionCost | 'free' | 'crew-turn' | 'crew-action' };

export const CORE_ACTIONS: Partial<Record<ActionId, unknown>> = { ...SOLDIER_ACTIONS, ...ENGINE_ACTIONS };

export function actionIdsFor(piece: Piece): ActionId[] {
  return Object.keys(
    piece.kind === 'soldier' ? { ...SOLDIER_ACTIONS, ...hooks.actions } : ENGINE_ACTIONS,
  ) as ActionId[];
}

export function actionRule(action: ActionId): AnyActionRule {
  return (CORE_ACTIONS[action] ?? hooks.actions[action]) as AnyActionRule;
}

export function labourOf(action: ActionId): Labour {
  return actionRule(action).labour ?? 'carpentry';
}

export function targetingOf(action: ActionId): ActionTargeting {
  return actionRule(action).targeting ?? { on: 'piece', once: true, most: 1 };
}

/** The squares that a piece has to get near for an action, or why it cannot do it to that target from anywhere. */
export function actionSite(view: View, piece: Piece, action: ActionId, target: Target): Square[] | Refusal {
  const rule = actionRule(action);
  const doer = action in ENGINE_ACTIONS ? 'engine' : 'soldier';
  if (!rule || doer !== piece.kind)
    return refuse(`Only ${piece.kind === 'soldier' ? 'an engine’s crew' : 'a soldier'} can do that.`);
  if (target.kind === 'square' && !onBoard(view.board, target)) return refuse('That is off the map.');
  return piece.kind === 'engine' && piece.crew.length === 0 ? NO_CREW : rule.site(view, piece, target);
}

/** The action as a piece would do it from where it stands, whether or not it can afford it just now. */
export function actionPlanAt(view: View, piece: Piece, action: ActionId, target: Target): ActionPlan | Refusal {
  const site = actionSite(view, piece, action, target);
  return isRefusal(site) ? site : actionRule(action).plan(view, piece, target);
}

export function whyCannotAffordAction(piece: Piece, action: ActionId): Refusal | null {
  const rule = actionRule(action);
  const { cost } = rule;
  if (piece.kind === 'engine')
    return cost === 'crew-turn' ? whyCannotSpendWholeTurn(piece) : actionsLeft(piece) > 0 ? null : NO_ACTIONS;
  if (piece.prone && !rule.whileProne) return refuse('He must stand up first.');
  if (piece.effects?.held) return refuse('He cannot move.');
  return cost === 'free' ? (rule.whyCannotAfford?.(piece) ?? null) : whyCannotAfford(piece, cost as ActionCost);
}

function payForAction(context: CommandContext, piece: Piece, { cost, provokes }: AnyActionRule): Piece | undefined {
  if (piece.kind === 'engine')
    return context.updatePiece(piece, cost === 'crew-turn' ? spendWholeTurn(piece) : { spent: piece.spent + 1 });
  const worker = cost === 'free' ? piece : spendAction(context, piece, cost as ActionCost);
  const after = provokes ? provoke(context, worker) : worker;
  // A soldier who is knocked off a ladder by the attack that he provoked loses the action.
  return after?.prone === worker.prone ? after : undefined;
}

export function planAction(view: View, piece: Piece, action: ActionId, target: Target): Execute | Refusal {
  const plan = actionPlanAt(view, piece, action, target);
  if (isRefusal(plan)) return plan;
  return (
    whyCannotAffordAction(piece, action) ??
    ((context) => {
      const worker = payForAction(context, piece, actionRule(action));
      if (worker) plan.execute(context, worker);
    })
  );
}
