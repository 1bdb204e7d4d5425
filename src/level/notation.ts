import type { Critical } from '../rules/attack';
import type { Dice } from '../rules/dice';
import { dice } from '../rules/dice';
import { quoted } from './spelling';
import { MOST } from './type-schema';

/** Reads some text, or gives the reason why it cannot be read. */
export type Notation<Value extends object> = (text: string) => Value | string;

const squeezed = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/\s/g, '').replace(/[−–]/g, '-');

/** "2d6+3", "d8" or "1D4 - 1" */
export const readDamage: Notation<{ damage: Dice; bonus?: number }> = (text) => {
  const parts = /^(\d*)d(\d+)([-+]\d+)?$/.exec(squeezed(text));
  if (!parts) return `${quoted(text)} is not a roll of dice. Write it like "2d6" or "2d6+3".`;
  const [count, sides, bonus] = [Number(parts[1] || 1), Number(parts[2]), Number(parts[3] ?? 0)];
  if (count < 1 || count > MOST.dice) return `A roll has from 1 to ${MOST.dice} dice. Change the ${count}.`;
  if (sides < 2 || sides > MOST.sides) return `A die has from 2 to ${MOST.sides} sides. Change the ${sides}.`;
  if (Math.abs(bonus) > MOST.bonus) return `The bonus is past the limit of ${MOST.bonus}. Make it smaller.`;
  return { damage: dice(count, sides), ...(parts[3] && { bonus: bonus || 0 }) };
};

/** "19-20/x2", "18-20" or "×3" */
export const readCritical: Notation<{ critical: Critical }> = (text) => {
  const parts = /^(?=[\dx×])(?:(\d+)-20|20)?[/,]?(?:[x×](\d+))?$/.exec(squeezed(text));
  if (!parts) return `${quoted(text)} is not a critical. Write it like "19-20/x2" or "x3".`;
  const [threat, multiplier] = [Number(parts[1] ?? 20), Number(parts[2] ?? 2)];
  if (threat < MOST.threat || threat > 20)
    return `A threat range starts at ${MOST.threat} to 20. Change the ${threat}.`;
  if (multiplier < 2 || multiplier > MOST.multiplier)
    return `A critical is from x2 to x${MOST.multiplier}. Change the ${multiplier}.`;
  return { critical: { threat, multiplier } };
};
