import { counted, timesIn } from '../../util/words';
import { uncapitalised } from '../paragraph';

/** How often a thing happens: "Hits 3 times in 4", or "Never hits". `verb` is capitalised. */
export function howOften(verb: string, chance: number): string {
  if (chance < 1e-9) return `Never ${uncapitalised(verb)}`;
  return chance < 0.005 ? `Almost never ${uncapitalised(verb)}` : `${verb} ${timesIn(chance)}`;
}

/** A mean as a whole number of things: "about 7 hits". Some is never rounded to none. */
export function roughCount(mean: number, one: string, many?: string): string {
  if (mean < 1e-9) return `no ${many ?? `${one}s`}`;
  return mean < 0.5 ? `under 1 ${one}` : `about ${counted(Math.round(mean), one, many)}`;
}

/** "about 7 damage" */
export function roughDamage(mean: number): string {
  return roughCount(mean, 'damage', 'damage');
}
