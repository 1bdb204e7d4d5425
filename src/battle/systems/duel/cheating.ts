import { boxDistance } from '../../../grid/square';
import { championStatsOf } from '../../../rules/champions/champions';
import { CROWD_SIZES, crowdSizeOf } from '../../../rules/crowd';
import { ALL_ARMS, armsKindsOf, chanceToMatch, HIDDEN_GUNS, type HiddenGun } from '../../../rules/duel/duel-rules';
import { GUNS, gunWeapon } from '../../../rules/firearms/guns';
import { kindWithGun } from '../../../rules/firearms/handling';
import { kindOf, soldierRow, typeFields } from '../../../rules/kinds';
import { addModifier, type Check, type Modifier, modifier, sumModifiers } from '../../../rules/rolls/check';
import { FEET_PER_SQUARE } from '../../../rules/sizes';
import { distanceText } from '../../../util/distance';
import { type ActionRule, actionOnSoldier, selfAction } from '../../actions/action';
import { checkModifiers } from '../../combat/conditions';
import { handStrike } from '../../combat/hand-strike';
import { resolveStrike } from '../../combat/strike';
import { leaderOf } from '../../combat/victim';
import { isRefusal, refuse } from '../../core/command';
import type { CommandContext } from '../../core/command-context';
import { newSoldier } from '../../core/new-pieces';
import { boxOf, subjectOfPiece, withReplacedPiece } from '../../core/pieces';
import type { PublicState, Soldier, View } from '../../core/state';
import { isSeenByCrowd, updateStanding } from '../crowd/crowd';
import { isBoundByTerms, loseDuel, targetedEnemy, updateDuel, whyTermsForbid } from './duel';

/** With no crowd, the seconds have the Perception of a small one. */
function onlookersPerception({ crowd }: PublicState): number {
  return (crowd ? crowdSizeOf(crowd.people) : CROWD_SIZES[0]).perception;
}

function bluffModifiers(soldier: Soldier, gun: HiddenGun): Modifier[] {
  const modifiers = [
    modifier('his-bluff', championStatsOf(soldierRow(soldier)).bluff, 'cheating'),
    ...checkModifiers(soldier),
  ];
  addModifier(modifiers, gun, GUNS[gun].concealment ?? 0, 'cheating');
  return modifiers;
}

function hiddenGunOf({ hiddenGun = HIDDEN_GUNS[0] }: View): HiddenGun {
  return hiddenGun;
}

/** The chance that his shot is seen to be against the terms. */
export function chanceOfExposure(view: View, soldier: Soldier): number {
  const against =
    whyTermsForbid(view, soldier, 'firearms') || (isBoundByTerms(view, soldier) && view.duel?.terms.matched);
  const risky = against && isSeenByCrowd(view, soldier);
  return risky ? chanceToMatch(onlookersPerception(view), sumModifiers(bluffModifiers(soldier, hiddenGunOf(view)))) : 0;
}

/**
 * Being seen to break the terms loses the duel. With a crowd, the fight goes on for its favour, which is harder to win.
 */
function forfeit(context: CommandContext, soldier: Soldier): void {
  const [{ crowd }, { side }, who] = [context.state, soldier, subjectOfPiece(soldier)];
  context.emit({ type: 'cheated', who });
  if (!crowd) {
    loseDuel(context, side, 'forfeit');
    return;
  }
  updateStanding(context, side, { cheats: crowd.standing[side].cheats + 1 });
  updateDuel(context, { forfeitedBy: side });
  context.emit({ type: 'effect', who, change: 'forfeited' });
}

/** His Bluff sets the DC of the onlookers' Perception. */
function rollToHidePistol(context: CommandContext, soldier: Soldier, gun: HiddenGun): void {
  const { state } = context;
  const die = context.rollFor('bluff', { count: 1, sides: 20 });
  const watchers = {
    noun: state.crowd ? 'crowd' : 'marshal',
    at: subjectOfPiece(soldier).at,
    substance: 'flesh',
  } as const;
  const check: Check = {
    kind: 'skill',
    modifiers: [modifier('perception', onlookersPerception(state), 'cheating')],
    against: [modifier('his-die', die, 'cheating'), ...bluffModifiers(soldier, gun)],
  };
  if (context.passesCheck(watchers, 'spot-pistol', check)) forfeit(context, soldier);
}

/** He openly uses a weapon that the terms forbid. It needs a crowd, since otherwise it is the same as yielding. */
export const breakTermsAction: ActionRule<Soldier> = selfAction(
  'free',
  (view, soldier) => {
    if (!view.crowd) return refuse('There is no crowd to fight on for.');
    const tempted = armsKindsOf(soldierRow(soldier)).some((arms) => whyTermsForbid(view, soldier, arms));
    return tempted ? null : refuse('The terms bar nothing that he has.');
  },
  forfeit,
);

/** One shot from a concealed pistol. The target is flat-footed, and cannot dodge. */
export const hiddenPistolAction: ActionRule<Soldier> = actionOnSoldier({
  cost: 'move',
  find: (view, soldier, target) =>
    view.concealed ? targetedEnemy(view, soldier, target) : refuse('He has no hidden pistol.'),
  plan(view, soldier, foe) {
    const type = hiddenGunOf(view);
    const { increment } = GUNS[type];
    if (boxDistance(boxOf(soldier), boxOf(foe)) * FEET_PER_SQUARE > increment)
      return refuse(`It is good for ${distanceText(increment)}.`);
    const kind = { ...kindWithGun(kindOf(soldier), { type }), weapon: gunWeapon(type), knowsGuns: true };
    const { gun } = newSoldier(soldier.id, soldier.side, kind, soldier);
    const gunman = { ...soldier, ...typeFields({ ...kind, type: soldier.type }), gun };
    const unready = { ...foe, flatFooted: true };

    const duel = view.duel && { ...view.duel, terms: { ...view.duel.terms, weapons: ALL_ARMS } };
    const field = withReplacedPiece({ ...view, duel }, unready);
    const aimed = handStrike(field, gunman, { kind: 'piece', id: foe.id }, { forcedVictim: leaderOf(unready) });
    if (isRefusal(aimed)) return aimed;
    const strike = { ...aimed, unforeseen: true };
    const risky = chanceOfExposure(view, soldier) > 0;
    return {
      spots: [{ x: foe.x, y: foe.y, z: foe.z }],
      strikes: [strike],
      execute(context, man) {
        context.update((draft) => {
          draft.concealed = draft.concealed?.filter((side) => side !== man.side);
        });
        resolveStrike(context, man, strike, 'order');
        if (risky) rollToHidePistol(context, man, type);
      },
    };
  },
});
