import { boxDistance, squaresOf } from '../../grid/square';
import { heroicsOf } from '../../rules/champions';
import { modifier, skillCheck } from '../../rules/check';
import { chanceToMatch } from '../../rules/duelling';
import { GUNS, gunWeapon } from '../../rules/firearms';
import { armedWith } from '../../rules/firearms-handling';
import { kindOf, ofKind, soldierRow } from '../../rules/kinds';
import { CROWD_SIZES, crowdSizeOf } from '../../rules/performance';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { isRefusal, refuse } from '../command';
import { isSeenByCrowd, restand } from '../crowd/crowd';
import { foeAt } from '../heroics/deeds';
import type { JobRow } from '../jobs/job';
import { newSoldier } from '../new-pieces';
import { altered, boxOf, partyOf } from '../pieces';
import type { Resolution } from '../resolution';
import { handStrike } from '../soldiers/hand-strike';
import type { Common, Field, Soldier } from '../state';
import { deliver } from '../strike';
import { giveUp, termsFault } from './duel';

export const HIDDEN_GUN = 'snaplock-pistol';

/** With no crowd, the seconds watch as a small one would. */
function watchfulness({ crowd }: Common): number {
  return (crowd ? crowdSizeOf(crowd.people) : CROWD_SIZES[0]).perception;
}

/** The chance that his shot is seen to be against the terms. */
export function chanceOfExposure(battle: Common & Field, soldier: Soldier): number {
  const risky = termsFault(battle, soldier, 'firearms') && isSeenByCrowd(battle, soldier);
  return risky ? chanceToMatch(watchfulness(battle), heroicsOf(soldierRow(soldier)).bluff) : 0;
}

/** His Bluff sets the DC of the onlookers' Perception. A crowd holds it against him, and seconds call it a forfeit. */
function coverUp(resolution: Resolution, soldier: Soldier): void {
  const { state } = resolution;
  const who = partyOf(soldier);
  const dc = resolution.rollFor('for his Bluff', { count: 1, sides: 20 }) + heroicsOf(soldierRow(soldier)).bluff;
  const watchers = { name: state.crowd ? 'crowd' : 'marshal', at: who.at, substance: 'flesh' } as const;
  const check = {
    ...skillCheck('Perception', watchfulness(state), dc, 'cheating'),
    against: [modifier('His Bluff', dc, 'cheating')],
  };
  if (!resolution.tries(watchers, 'spot the pistol', check)) return;
  resolution.tell({ type: 'cheated', who });
  if (state.crowd) restand(resolution, soldier.side, { cheats: state.crowd.standing[soldier.side].cheats + 1 });
  else giveUp(resolution, soldier.side, 'forfeit');
}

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
    const aimed = handStrike({ ...view, pieces, duel: null }, gunman, target, { stray: true });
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
