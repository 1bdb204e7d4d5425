import * as z from 'zod';
import { normalised } from './spelling';

const fromText =
  (convert: (text: string) => unknown) =>
  (value: unknown): unknown =>
    typeof value === 'string' ? convert(value) : value;

/** One of some names, in any letter case and with stray spaces. */
export function oneOf<const Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  return z.preprocess(fromText(normalised), z.enum(names));
}

/** A whole number, which may have been typed in quotes, as a bonus of "+1" is. */
export function whole(min: number, max: number, step?: number): z.ZodType<number> {
  const digits = fromText((text) => (/^\s*[-+]?\d+\s*$/.test(text) ? Number(text) : text));
  const number = z.int().min(min).max(max);
  return z.preprocess(digits, step ? number.multipleOf(step) : number);
}

export const flag = z.preprocess(
  fromText((text) => (['true', 'false'].includes(normalised(text)) ? normalised(text) === 'true' : text)),
  z.boolean(),
);

/** A shipped type or one of the level's own, which only the whole level can tell from a slip. */
export function typeName(shipped: readonly string[]): z.ZodType<string> {
  return z.preprocess(fromText(normalised), z.string()).meta({ examples: [...shipped] });
}
