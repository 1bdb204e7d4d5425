import { defencesOf, isEngineBroken } from '../battle/defences';
import { hoursOf, type Offer, offersIn } from '../battle/lull/chores';
import type { Chore } from '../battle/lull/night';
import type { View } from '../battle/state';
import { isRanged } from '../rules/engine-rows';
import { engineRow } from '../rules/kinds';
import type { Lull } from '../rules/lull';
import type { Decision } from './decide';
import type { Memory } from './memory';
import { Mind } from './mind';

/** What an hour of each job is worth, where that depends on nothing else. */
const WORTH = { assemble: 10, raid: 5, barricade: 4, watch: 0.9 };

/** A repair is worth more the nearer the thing is to failing, and most on what the battle is fought over. */
function worthOf(view: View, offer: Offer): number {
  if (offer.job === 'nurse') return (offer.wounded * 2 + offer.sick * 6) / offer.hours;
  if (!('patches' in offer)) return WORTH[offer.job];
  const [{ victim }] = offer.patches;
  const { hp, maxHp } = defencesOf(view, victim);
  const wear = 1 - hp / maxHp;
  if (victim.kind === 'engine') {
    const { engine } = victim;
    const weight = engine.crew.length === 0 ? 0.2 : isRanged(engineRow(engine)) ? 2 : 1;
    return weight * (wear + (engine.disabled || isEngineBroken(engine) ? 2 : 0.2));
  }
  const prize = 'target' in view.objective ? view.objective.target : null;
  const isPrize = victim.kind !== 'cube' && prize?.kind === victim.kind && prize.index === victim.index;
  return (isPrize ? 4 : victim.kind === 'building' ? 0.3 : victim.kind === 'gate' ? 3 : 2) * (wear + 0.2);
}

function asManyAsFit(offers: readonly Offer[], hours: number): Chore[] {
  let spare = hours;
  return offers.flatMap(({ job, on, hours: taken }) => {
    if (taken > spare) return [];
    spare -= taken;
    return { job, on };
  });
}

/** The best use of a side's hours. */
export function sensibleChores(view: View, lull: Lull): Chore[] {
  return asManyAsFit(
    offersIn(view, lull).sort((a, b) => worthOf(view, b) - worthOf(view, a)),
    hoursOf(view, lull),
  );
}

/** The next assault is planned afresh. */
export function decideLull(view: View, lull: Lull, memory: Memory): Decision {
  const mind = new Mind(view, memory);
  const whims = (): Offer[] => offersIn(view, lull).filter(() => mind.dice.roll(3) > 1);
  const chores =
    memory.level === 'idle'
      ? []
      : memory.level === 'random'
        ? asManyAsFit(whims(), hoursOf(view, lull))
        : sensibleChores(view, lull);
  return {
    command: { type: 'chores', chores },
    memory: { ...memory, dice: mind.diceState, assault: null, defence: null },
  };
}
