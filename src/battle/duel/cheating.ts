import { boxDistance, squaresOf } from '../../grid/square';
import { heroicsOf } from '../../rules/champions';
import { type Check, type Modifier, modifier, total } from '../../rules/check';
import { ARMS_KINDS, armsKindsOf, chanceToMatch } from '../../rules/duelling';
import { GUNS, gunWeapon } from '../../rules/firearms';
import { armedWith } from '../../rules/firearms-handling';
import { kindOf, ofKind, soldierRow } from '../../rules/kinds';
import { CROWD_SIZES, crowdSizeOf } from '../../rules/performance';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { isRefusal, refuse } from '../command';
import { isSeenByCrowd, restand } from '../crowd/crowd';
import { foeAt, ownJob } from '../heroics/deeds';
import type { JobRow } from '../jobs/job';
import { newSoldier } from '../new-pieces';
import { altered, boxOf, partyOf } from '../pieces';
import type { Resolution } from '../resolution';
import { spiritsOf } from '../riding/conditions';
import { handStrike } from '../soldiers/hand-strike';
import type { Common, Field, Soldier } from '../state';
import { deliver } from '../strike';
import { type Duel, giveUp, termsFault } from './duel';

export const HIDDEN_GUN = 'snaplock-pistol';

/** With no crowd, the seconds watch as a small one would. */
function watchfulness({ crowd }: Common): number {
  return (crowd ? crowdSizeOf(crowd.people) : CROWD_SIZES[0]).perception;
}

function bluffOf(soldier: Soldier): Modifier[] {
  return [modifier('His Bluff', heroicsOf(soldierRow(soldier)).bluff, 'cheating'), ...spiritsOf(soldier)];
}

/** The chance that his shot is seen to be against the terms. */
export function chanceOfExposure(battle: Common & Field, soldier: Soldier): number {
  const risky = termsFault(battle, soldier, 'firearms') && isSeenByCrowd(battle, soldier);
  return risky ? chanceToMatch(watchfulness(battle), total(bluffOf(soldier))) : 0;
}

/** To be seen to break the terms loses the duel. A crowd holds it against him too, and can still be fought for. */
function forfeit(resolution: Resolution, soldier: Soldier): void {
  const [{ crowd, duel }, { side }, who] = [resolution.state, soldier, partyOf(soldier)];
  resolution.tell({ type: 'cheated', who });
  if (!crowd) {
    giveUp(resolution, side, 'forfeit');
    return;
  }
  restand(resolution, side, { cheats: crowd.standing[side].cheats + 1 });
  resolution.set({ duel: { ...(duel as Duel), broken: side } });
  resolution.tell({ type: 'mettle', who, news: 'forfeited' });
}

/** His Bluff sets the DC of the onlookers' Perception. */
function coverUp(resolution: Resolution, soldier: Soldier): void {
  const { state } = resolution;
  const die = resolution.rollFor('for his Bluff', { count: 1, sides: 20 });
  const watchers = { name: state.crowd ? 'crowd' : 'marshal', at: partyOf(soldier).at, substance: 'flesh' } as const;
  const check: Check = {
    kind: 'skill',
    modifiers: [modifier('Perception', watchfulness(state), 'cheating')],
    against: [modifier('His die', die, 'cheating'), ...bluffOf(soldier)],
  };
  if (resolution.tries(watchers, 'spot the pistol', check)) forfeit(resolution, soldier);
}

/** He openly takes up a weapon that the terms bar. With no crowd to play to, that would only be to yield. */
export const breakTerms: JobRow<Soldier> = ownJob(
  'free',
  (view, soldier) => {
    if (!view.crowd) return refuse('There is no crowd to fight on for.');
    const tempted = armsKindsOf(soldierRow(soldier)).some((arms) => termsFault(view, soldier, arms));
    return tempted ? null : refuse('The terms bar nothing that he has.');
  },
  forfeit,
);

/** One shot from under his cloak, at a foe who does not expect it and so cannot dodge. */
export const hiddenPistol: JobRow<Soldier> = {
  cost: 'move',
  site(view, soldier, target) {
    const foe = view.concealed ? foeAt(view, soldier, target) : refuse('He has no hidden pistol.');
    return isRefusal(foe) ? foe : squaresOf(boxOf(foe));
  },
  task(view, soldier, target) {
    const foe = foeAt(view, soldier, target) as Soldier;
    const { increment } = GUNS[HIDDEN_GUN];
    if (boxDistance(boxOf(soldier), boxOf(foe)) * FEET_PER_SQUARE > increment)
      return refuse(`It is good for ${increment} ft.`);
    const kind = {
      ...armedWith(kindOf(soldier), { type: HIDDEN_GUN }),
      weapon: gunWeapon(HIDDEN_GUN),
      knowsGuns: true,
    };
    const { gun } = newSoldier(soldier.id, soldier.side, kind, soldier);
    const gunman = altered(soldier, { ...ofKind({ ...kind, type: soldier.type }), gun });
    const pieces = view.pieces.map((piece) => (piece === foe ? altered(foe, { flatFooted: true }) : piece));
    const duel = view.duel && { ...view.duel, terms: { ...view.duel.terms, weapons: ARMS_KINDS } };
    const aimed = handStrike({ ...view, pieces, duel }, gunman, target, { stray: true });
    if (isRefusal(aimed)) return aimed;
    const strike = { ...aimed, unforeseen: true };
    const risky = chanceOfExposure(view, soldier) > 0;
    return {
      spots: [{ x: foe.x, y: foe.y, z: foe.z }],
      strikes: [strike],
      deed(resolution, man) {
        resolution.set({ concealed: resolution.state.concealed?.filter((side) => side !== man.side) });
        deliver(resolution, man, strike, 'order');
        if (risky) coverUp(resolution, man);
      },
    };
  },
};
