import { soldierRow } from '../../rules/kinds';
import { shoots } from '../../rules/soldiers/weapons';
import { type Refusal, refuse } from '../core/command';
import type { CommandContext } from '../core/command-context';
import type { Soldier } from '../core/state';

export type ActionCost = 'move' | 'standard' | 'full-round';

export function whyCannotAfford(soldier: Soldier, cost: ActionCost): Refusal | null {
  if (soldier.actions === 0) return refuse('He has no actions left this turn.');
  if (cost === 'standard' && soldier.standardUsed) return refuse('He has already attacked or worked this turn.');
  if (cost === 'full-round' && soldier.actions < 2)
    return refuse('That takes his whole turn, and he has used part of it.');
  return null;
}

/** The change that uses up a rider's own move action. It matters only to one who has a weapon to load. */
export function riderMoveUsed(soldier: Soldier): Partial<Soldier> {
  const loads = soldier.mount && ['gun', 'crossbow'].includes(soldierRow(soldier).weapon.use);
  return soldier.mount && loads ? { mount: { ...soldier.mount, busy: true } } : {};
}

/** Pays for an action, which also ends any move that he had begun. */
export function spendAction(
  context: CommandContext,
  soldier: Soldier,
  cost: ActionCost,
  changes: Partial<Soldier> = {},
): Soldier {
  const actions = cost === 'full-round' ? 0 : Math.max(0, soldier.actions - 1);
  return context.updatePiece(soldier, {
    actions,
    standardUsed: soldier.standardUsed || cost !== 'move',
    stride: 0,
    ...(cost === 'full-round' && riderMoveUsed(soldier)),
    ...changes,
  });
}

/** A horse does its own moving, which leaves its rider a move action to load with. */
export function canLoadWhileRiding({ mount, effects }: Soldier, cost: ActionCost): boolean {
  return cost === 'move' && !!mount && !mount.busy && !mount.panicked && !effects?.held;
}

export function whyCannotAffordLoading(soldier: Soldier, cost: ActionCost): Refusal | null {
  return canLoadWhileRiding(soldier, cost) ? null : whyCannotAfford(soldier, cost);
}

export function spendOnLoading(context: CommandContext, soldier: Soldier, cost: ActionCost): Soldier {
  return canLoadWhileRiding(soldier, cost)
    ? context.updatePiece(soldier, riderMoveUsed(soldier))
    : spendAction(context, soldier, cost);
}

/** A horse does its own moving, so a bow or a gun in the saddle has time for a full attack and a move. */
export function costOfAttack(soldier: Soldier, full: boolean): ActionCost {
  return full && !(soldier.mount && shoots(soldierRow(soldier).weapon)) ? 'full-round' : 'standard';
}
