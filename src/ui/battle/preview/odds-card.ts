import { defencesOf } from '../../../battle/defences';
import type { View } from '../../../battle/state';
import type { Strike } from '../../../battle/strike';
import { hitsToGiveWay, hitsToOpen } from '../../../battle/structures/hits-needed';
import { isStructure } from '../../../battle/victim';
import { cellAt, cubesOf } from '../../../grid/board';
import { checkSum, damageSum } from '../../../play/sums';
import { chanceToFell, outcomeChances } from '../../../rules/attack';
import { type Check, chanceOf, dieNeeded } from '../../../rules/check';
import { meanDamage } from '../../../rules/damage';
import { percent, signed } from '../../../rules/words';
import { headingOf } from './inspect';
import type { Card, Row } from './proposal';

function hitsFigure(hits: number): string {
  return Number.isFinite(hits) ? hits.toFixed(1) : '∞';
}

/** Each modifier by name, then the roll that is needed. */
export function checkRows(check: Check): Row[] {
  const needed = dieNeeded(check);
  return [
    ...check.modifiers.map(({ name, value, topic }) => ({ name, value: signed(value), topic })),
    { name: checkSum(check), value: needed > 20 ? 'impossible' : `${needed} or more`, total: true },
  ];
}

function lastFigure(view: View, { victim, attack, soak }: Strike): NonNullable<Card['figures']> {
  if (!victim) return [];
  const { hp, broken } = defencesOf(view, victim);
  if (!isStructure(victim)) {
    return [
      {
        value: percent(chanceToFell(attack, soak, hp), 1),
        label: victim.kind === 'engine' ? 'to wreck' : 'to kill',
      },
    ];
  }
  const label = victim.kind === 'cube' ? 'hits to fall' : broken ? 'hits to destroy' : 'hits to breach';
  return [{ value: hitsFigure(hitsToGiveWay(view, victim, attack.damage, soak.halvings)), label }];
}

function stackNote(view: View, { victim, attack, soak }: Strike): string[] {
  if (victim?.kind !== 'cube' || soak.halvings > 0 || cubesOf(cellAt(view.board, victim.at)) === 1) return [];
  const hits = hitsFigure(hitsToOpen(view, victim, attack.damage));
  return [
    victim.course === 0
      ? `The whole stack is rubble after ${hits} hits.`
      : `Hit the bottom cube instead, and the whole stack falls in ${hits} hits.`,
  ];
}

/** The exact odds of one attack. */
export function oddsCard(view: View, strike: Strike): Card {
  const { attack, victim, soak } = strike;
  const { critical, mishap } = outcomeChances(attack);
  const [base, ...armour] = attack.check.against;
  const damage = [
    damageSum(attack.damage, attack.times),
    soak.halvings > 0 && ', halved',
    soak.hardness > 0 && `, less ${soak.hardness}`,
  ];
  const rows: (Row | false)[] = [
    ...checkRows(attack.check),
    { name: 'Damage', value: damage.filter(Boolean).join('') },
    critical > 0 && { name: `Critical, ×${attack.critical?.multiplier}`, value: percent(critical) },
    mishap > 0 && { name: 'Mishap on a 1', value: percent(mishap) },
  ];
  const parts = armour.map(({ name, value }) => `${name} ${signed(value)}`);
  return {
    ...(victim ? headingOf(view, victim) : { title: 'Open ground' }),
    figures: [
      { value: percent(chanceOf(attack.check)), label: 'to hit' },
      { value: meanDamage(attack.damage, soak, attack.times).toFixed(1), label: 'mean damage' },
      ...lastFigure(view, strike),
    ],
    rows: rows.filter((row) => !!row),
    notes: [
      ...(armour.length > 0 ? [`${base.name} ${base.value}, ${parts.join(', ')}.`] : []),
      ...stackNote(view, strike),
    ],
  };
}
