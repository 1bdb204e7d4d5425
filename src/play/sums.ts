import { type Check, total } from '../rules/check';
import type { Damage } from '../rules/damage';
import { dice, diceName } from '../rules/dice';

/** " + 3" or " − 3", and nothing for 0. */
export function plus(value: number): string {
  return value === 0 ? '' : ` ${value < 0 ? '−' : '+'} ${Math.abs(value)}`;
}

export function goalOf(check: Check): string {
  const goal = check.against[0]?.topic === 'manoeuvres' ? 'CMD' : check.kind === 'attack' ? 'AC' : 'DC';
  return `${goal} ${total(check.against)}`;
}

/** "d20 + 9 against DC 15" */
export function checkSum(check: Check): string {
  return `d20${plus(total(check.modifiers))} against ${goalOf(check)}`;
}

/** "2d6 + 10" */
export function damageSum(damage: Damage, times: number = 1): string {
  const { scale, extra } = damage;
  const rolled = `${diceName(dice(damage.dice.count * times, damage.dice.sides))}${scale ? ` × ${scale}` : ''}`;
  return `${rolled}${plus(total(damage.modifiers) * times)}${extra ? `${plus(extra.value)} ${extra.name.toLowerCase()}` : ''}`;
}
