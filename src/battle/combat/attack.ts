import { soldierRow } from '../../rules/kinds';
import { fullAttackPenalties } from '../../rules/soldiers/weapon-attacks';
import { shoots } from '../../rules/soldiers/weapons';
import {
  canLoadWhileRiding,
  costOfAttack,
  spendAction,
  spendOnLoading,
  whyCannotAfford,
  whyCannotAffordLoading,
} from '../actions/action-cost';
import { type AttackCommand, isRefusal, type Refusal, refuse } from '../core/command';
import type { CommandContext, Execute } from '../core/command-context';
import { hooks } from '../core/hooks';
import { subjectOfPiece } from '../core/pieces';
import type { Battlefield, Soldier, Target, View } from '../core/state';
import { viewOf } from '../core/view';
import { type HandStrike, handStrike } from './hand-strike';
import { HANGING_IN_COVER, hasAttackAfterDoubleMove } from './mounts';
import { provoke } from './reactions';
import { resolveStrike } from './strike';

export function whyCannotAttack(soldier: Soldier, full: boolean): Refusal | null {
  if (soldier.mount?.takingCover) return HANGING_IN_COVER;
  if (!full) return hasAttackAfterDoubleMove(soldier) ? null : whyCannotAfford(soldier, 'standard');
  const busy = soldier.mount?.busy ? refuse('He has used an action, and has no time for all his attacks.') : null;
  return whyCannotAfford(soldier, costOfAttack(soldier, true)) ?? busy;
}

/** Each attack of a standard or a full attack, as it would be if the target lasts. */
export function attackRoutine(
  field: Battlefield,
  soldier: Soldier,
  target: Target,
  full: boolean,
  shoot: boolean = false,
): HandStrike[] | Refusal {
  const strike = whyCannotAttack(soldier, full) ?? handStrike(field, soldier, target, { shoot });
  if (isRefusal(strike)) return strike;
  // The attack that a rider has left after a double move cannot be a shot.
  const unaffordable = strike.missile && whyCannotAfford(soldier, 'standard');
  if (unaffordable) return unaffordable;
  if (
    strike.arms.use === 'crossbow' &&
    !soldier.loaded &&
    soldier.actions < 2 &&
    !canLoadWhileRiding(soldier, 'move')
  ) {
    return refuse('His crossbow is not loaded, and he has no time to both load and shoot.');
  }
  if (!full) return [strike];
  const most = strike.missile ? hooks.missileRules(soldier)?.mostShotsInFullAttack(soldier) : undefined;
  const penalties = fullAttackPenalties(soldierRow(soldier), strike.arms).slice(0, most);
  if (penalties.length === 1) return refuse('He has only one attack with that weapon.');
  return penalties.map((penalty) => handStrike(field, soldier, target, { penalty, shoot }) as HandStrike);
}

/** Reloading is a move action, and provokes. */
function reload(context: CommandContext, soldier: Soldier): Soldier | undefined {
  const loader = context.updatePiece(spendOnLoading(context, soldier, 'move'), { loaded: true });
  context.emit({ type: 'reloaded', who: subjectOfPiece(loader) });
  return provoke(context, loader);
}

export function planReload(soldier: Soldier): Execute | Refusal {
  if (soldier.loaded) return refuse('He has nothing to reload.');
  return whyCannotAffordLoading(soldier, 'move') ?? ((context) => void reload(context, soldier));
}

export function planAttack(view: View, soldier: Soldier, { target, full, shoot }: AttackCommand): Execute | Refusal {
  const routine = attackRoutine(view, soldier, target, full, shoot);
  if (isRefusal(routine)) return routine;
  const { arms } = routine[0];

  return (context) => {
    const crossbow = arms.use === 'crossbow';
    let striker = crossbow && !soldier.loaded ? reload(context, soldier) : soldier;
    striker &&= spendAction(context, striker, costOfAttack(soldier, full), crossbow ? { loaded: false } : {});
    for (const penalty of full ? fullAttackPenalties(soldierRow(soldier), arms) : [0]) {
      if (striker && shoots(arms)) striker = provoke(context, striker);
      if (!striker || hooks.whyNot(context.state, striker, { to: 'keep-attacking' })) return;
      // The first attack is the one previewed. Later ones use the target as it is by then.
      const strike = handStrike(viewOf(context.state, soldier.side), striker, target, { penalty, shoot });
      if (isRefusal(strike)) return;
      resolveStrike(context, striker, strike, 'order');
      striker = context.current(soldier);
    }
  };
}

/** Readying is a standard action. He then strikes or shoots the first enemy who moves where he can. */
export function planReady(soldier: Soldier): Execute | Refusal {
  const { use } = soldierRow(soldier).weapon;
  if (soldier.prone && use !== 'gun') return refuse('He must stand up first.');
  if (soldier.mount?.takingCover) return HANGING_IN_COVER;
  if (!soldier.loaded) return refuse(`His ${use} is not loaded.`);
  return (
    whyCannotAfford(soldier, 'standard') ??
    ((context) => {
      const ready = spendAction(context, soldier, 'standard', { readied: true, actions: 0 });
      context.emit({ type: 'readied', who: subjectOfPiece(ready) });
    })
  );
}

/** Standing up is a move action, and provokes while he is still down. */
export function planStand(soldier: Soldier): Execute | Refusal {
  if (!soldier.prone) return refuse('He is on his feet.');
  return (
    whyCannotAfford(soldier, 'move') ??
    ((context) => {
      const riser = provoke(context, soldier);
      if (riser)
        context.emit({ type: 'stood', who: subjectOfPiece(spendAction(context, riser, 'move', { prone: false })) });
    })
  );
}
