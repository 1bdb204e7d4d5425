import { defencesOf } from '../battle/combat/defences';
import type { Victim } from '../battle/combat/victim';
import { isCreature } from '../battle/combat/victim';
import type { View } from '../battle/core/state';
import { damageToFell } from '../battle/systems/champions/wounds';

/** The damage that leaves a victim with no hit points. */
export function damageToDestroy(view: View, victim: Victim): number {
  return isCreature(victim) ? damageToFell(view, victim) : defencesOf(view, victim).hp;
}
