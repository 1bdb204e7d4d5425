import { soldierRow } from '../../rules/kinds';
import { shoots } from '../../rules/weapons';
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

/** The change that uses up a rider's own move action. Only one who has something to load has a use for it. */
export function busied(soldier: Soldier): Partial<Soldier> {
  const loads = soldier.mount && (soldier.gun || soldierRow(soldier).weapon.use === 'crossbow');
  return soldier.mount && loads ? { mount: { ...soldier.mount, busy: true } } : {};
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
    ...(cost === 'full-round' && busied(soldier)),
    ...changes,
  });
}

/** A horse does its own moving, which leaves its rider a move action to load with. */
export function loadsAsHeRides({ mount, mettle }: Soldier, cost: ActionCost): boolean {
  return cost === 'move' && !!mount && !mount.busy && !mount.panicked && !mettle?.held;
}

export function affordLoading(soldier: Soldier, cost: ActionCost): Refusal | null {
  return loadsAsHeRides(soldier, cost) ? null : afford(soldier, cost);
}

export function spendOnLoading(resolution: Resolution, soldier: Soldier, cost: ActionCost): Soldier {
  return loadsAsHeRides(soldier, cost) ? resolution.change(soldier, busied(soldier)) : spend(resolution, soldier, cost);
}

/** A horse does its own moving, so a bow or a gun in the saddle has time for a full attack and a move. */
export function costOfAttack(soldier: Soldier, full: boolean): ActionCost {
  return full && !(soldier.mount && shoots(soldierRow(soldier).weapon)) ? 'full-round' : 'standard';
}
