import { soldierRow } from '../../../rules/kinds';
import { fullAttackPenalties } from '../../../rules/soldiers/weapon-attacks';
import { costOfAttack, riderMoveUsed, spendAction } from '../../actions/action-cost';
import { attackRoutine } from '../../combat/attack';
import { provoke } from '../../combat/reactions';
import { type AttackCommand, isRefusal, type Refusal, refuse } from '../../core/command';
import type { Execute } from '../../core/command-context';
import type { Battlefield, Soldier } from '../../core/state';
import { isDuelWonOnHits } from '../duel/duel';
import { type Gunman, isGunman, shotsLeft } from './gun';
import { fireGun, gunfireAt } from './gunfire';
import { chooseLoadingStep, loadGun, loadingMethods } from './loading';

/** He is limited to what the gun holds, unless he loads as a free action. */
export function mostShotsInFullAttack(man: Gunman): number {
  return man.gun.charges + (loadingMethods(man).some(({ time }) => time === 'free') ? shotsLeft(man) : 0);
}

/** Returns undefined if he would use his blade. A misfire ends a full attack. */
export function planGunAttack(
  field: Battlefield,
  man: Gunman,
  { target, full, both, shoot }: AttackCommand,
): Execute | Refusal | undefined {
  const routine = attackRoutine(field, man, target, full, shoot || both);
  if (isRefusal(routine)) return routine;
  if (!routine[0].gunshot) return undefined;
  if (full && both) return refuse('Firing both barrels is his one attack of the turn.');
  const fire = gunfireAt(field, man, target, { both });
  if (isRefusal(fire)) return fire;
  const row = soldierRow(man);
  return (context) => {
    let firer: Soldier | undefined = spendAction(context, man, costOfAttack(man, full), full ? riderMoveUsed(man) : {});
    for (const penalty of full ? fullAttackPenalties(row, row.weapon) : [0]) {
      if (!firer || !isGunman(firer) || firer.gun.broken !== man.gun.broken || isDuelWonOnHits(context.state, firer))
        return;
      if (firer.gun.charges === 0) {
        const step = chooseLoadingStep(context.state, firer);
        firer = isRefusal(step) ? undefined : loadGun(context, firer, step);
      }
      firer &&= provoke(context, firer);
      if (firer && isGunman(firer) && !isDuelWonOnHits(context.state, firer))
        fireGun(context, firer, target, 'order', { both, penalty });
      firer = context.current(man);
    }
  };
}
