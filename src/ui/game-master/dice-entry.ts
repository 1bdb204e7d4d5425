import { type Refusal, refuse, type TypedRolls } from '../../battle';
import { type Dice, diceName } from '../../rules';

/** Reads either each die or their total. A total is shared out among the dice, which are marked as not seen. */
export function parseTypedDice(text: string, { count, sides }: Dice): TypedRolls | Refusal {
  const words = text
    .normalize('NFKC')
    .split(/[\s,;+]+/)
    .filter(Boolean);
  // Percentile dice show 100 as 00.
  const numbers = words.map((word) =>
    sides === 100 && /^0{2,3}$/.test(word) ? 100 : /^\d+$/.test(word) ? Number(word) : Number.NaN,
  );
  const [total] = numbers;
  if (numbers.length === count && numbers.every((face) => face >= 1 && face <= sides)) return { faces: numbers };
  if (numbers.length === 1 && total >= count && total <= count * sides) {
    const shared = Array.from({ length: count }, (_, die) => die);
    return { faces: shared.map((die) => Math.floor((total + die) / count)), shared };
  }
  return refuse(
    count === 1
      ? `Type what the die shows, from 1 to ${sides}, with no modifiers.`
      : `Type each die of the ${diceName({ count, sides })}, or their total from ${count} to ${count * sides}, with no modifiers.`,
  );
}
