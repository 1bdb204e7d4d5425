import { defencesOf } from '../../../battle/combat/defences';
import { canUseFeat, rideCheckOf } from '../../../battle/combat/mounts';
import type { Soldier, View } from '../../../battle/core/state';
import type { StrikeOdds } from '../../../preview/odds';
import { RIDING_FEATS } from '../../../rules/cavalry';
import { COVER_GRADES } from '../../../rules/combat/modifiers';
import { soldierRow } from '../../../rules/kinds';
import { isUnwell } from '../../../rules/lull/fever';
import { sumModifiers } from '../../../rules/rolls/check';
import { percent, signed } from '../../../util/words';
import type { CardPart, CardRow, OrAbsent } from '../card';

/** His horse and his riding, for his card. */
export function horsePart(view: View, soldier: Soldier): CardPart {
  const [{ mount }, { riding }] = [soldier, soldierRow(soldier)];
  const feats = (riding?.feats ?? [])
    .filter((feat) => canUseFeat(soldier, feat))
    .map((feat) => RIDING_FEATS[feat].name);
  const featsNote = feats.length > 0 && `Feats: ${feats.join(', ')}.`;
  if (!mount || !riding) return { ruleNotes: [featsNote] };
  const { hp, maxHp, armorClass } = defencesOf(view, { kind: 'soldier', soldier, isMount: true });
  const name = mount.type === 'horse' ? 'Untrained horse' : 'Warhorse';
  return {
    facts: [{ name, value: `${hp} of ${maxHp} health`, topic: 'mounts' }],
    notes: [
      mount.panicked && 'His horse is out of control. Let it bolt, or he loses his turn.',
      mount.takingCover && 'Hanging beside his horse: he is harder to hit, and has no attack until he sits up.',
      mount.spurred && 'His horse is spurred.',
      !!mount.shaken && 'His horse is shaken.',
      isUnwell(mount) && 'His horse has been exposed to filth fever.',
    ],
    rows: [
      { name, value: `AC ${sumModifiers(armorClass)}`, topic: 'mounts' },
      { name: 'Ride', value: signed(sumModifiers(rideCheckOf(soldier, 0).modifiers)), topic: 'ride' },
    ],
    ruleNotes: [
      featsNote,
      mount.takingCover && `His horse gives ${signed(COVER_GRADES.plain.armorClass)} AC.`,
      mount.defended && 'Has used Mounted Combat this round.',
    ],
  };
}

export function riderOddsRows({ strike: { attack }, rider: { negated, thrown } }: StrikeOdds): OrAbsent<CardRow>[] {
  const feat = attack.negation && `Mounted Combat ${signed(sumModifiers(attack.negation))}`;
  return [
    !!feat && { name: feat, value: `stops ${percent(negated)} of hits`, topic: 'riding-feats' },
    thrown !== null && { name: 'To throw him', value: percent(thrown, 1), topic: 'ride' },
  ];
}
