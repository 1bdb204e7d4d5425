import { type Refusal, refuse } from '../command';
import type { Resolution } from '../resolution';
import type { Soldier } from '../state';

export type ActionCost = 'move' | 'standard' | 'full-round';

/** Why a soldier cannot take an action of this cost, or null if he can. */
export function afford(soldier: Soldier, cost: ActionCost): Refusal | null {
  if (soldier.actions === 0) return refuse('He has no actions left this turn.');
  if (cost === 'standard' && soldier.standardUsed) return refuse('He has used his standard action.');
  if (cost === 'full-round' && soldier.actions < 2)
    return refuse('That takes his whole turn, and he has used part of it.');
  return null;
}

/** Pays for an action, which also ends any move that he had begun. */
export function spend(
  resolution: Resolution,
  soldier: Soldier,
  cost: ActionCost,
  changes: Partial<Soldier> = {},
): Soldier {
  const actions = cost === 'full-round' ? 0 : Math.max(0, soldier.actions - 1);
  return resolution.change(soldier, {
    actions,
    standardUsed: soldier.standardUsed || cost !== 'move',
    stride: 0,
    ...changes,
  });
}
