import { RIDE_DC, SPUR } from '../../../rules/cavalry';
import type { ActionPlan, ActionRule } from '../../actions/action';
import { harm } from '../../combat/harm';
import { isRider, type Rider, rideCheckOf, updateMount } from '../../combat/mounts';
import { refuse } from '../../core/command';
import { subjectOfPiece } from '../../core/pieces';
import type { Soldier } from '../../core/state';
import { NOT_MOUNTED } from './mounting';

/** An action that a rider takes in the saddle. It uses none of his horse's actions. */
function saddleAction(
  whyNot: (rider: Rider) => string | false,
  planFor: (rider: Rider) => Omit<ActionPlan<Soldier>, 'spots'>,
): ActionRule<Soldier> {
  return {
    cost: 'free',
    site(_, soldier, target) {
      if (!isRider(soldier)) return NOT_MOUNTED;
      return target.kind === 'piece' && target.id === soldier.id ? [soldier] : refuse('He does that himself.');
    },
    plan(_, soldier) {
      const { x, y, z, mount } = soldier as Rider;
      const why = mount.panicked ? 'His horse is out of control.' : whyNot(soldier as Rider);
      return why ? refuse(why) : { spots: [{ x, y, z }], ...planFor(soldier as Rider) };
    },
  };
}

const BUSY = 'He has used an action, and has no time for that.';

/** It takes his own move action, before his horse moves. The horse is wounded only if the check succeeds. */
export const spurAction: ActionRule<Soldier> = saddleAction(
  ({ mount, actions, gait }) =>
    mount.busy ? BUSY : (actions < 2 || gait !== null) && 'He has to spur it before he does anything else.',
  (rider) => {
    const check = rideCheckOf(rider, RIDE_DC.spur);
    return {
      check,
      execute(context) {
        const spurred = context.passesCheck(subjectOfPiece(rider), { action: 'spur' }, check);
        const soldier = updateMount(context, rider, { busy: true, spurred });
        if (!spurred) return;
        const damage = context.rollDamage('spurs', SPUR.damage, 1, context.audienceFor(rider));
        harm(context, { kind: 'soldier', soldier, isMount: true }, damage);
      },
    };
  },
);

/** A swift action, so he has one try a turn. */
export const takeCoverAction: ActionRule<Soldier> = saddleAction(
  ({ mount, readied }) => {
    if (mount.takingCover) return 'He has cover already.';
    return mount.triedCover ? 'He has one try a turn.' : readied && 'He is on guard.';
  },
  (rider) => {
    const check = rideCheckOf(rider, RIDE_DC.cover);
    return {
      check,
      execute(context) {
        const takingCover = context.passesCheck(subjectOfPiece(rider), 'take-cover-behind-horse', check);
        updateMount(context, rider, { triedCover: true, takingCover });
      },
    };
  },
);

/** With his own move action, and no check. */
export const sitUpAction: ActionRule<Soldier> = saddleAction(
  ({ mount }) => (mount.takingCover ? !!mount.busy && BUSY : 'He is upright already.'),
  (rider) => ({ execute: (context) => void updateMount(context, rider, { takingCover: false, busy: true }) }),
);
