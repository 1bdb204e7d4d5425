export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A key or a type as words: `playAs` is "Play as". */
export function keyToLabel(name: string): string {
  if (name === 'hp' || name === 'ac') return name.toUpperCase();
  return capitalised(name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('-', ' '));
}

/** Cuts a text that has more than so many letters, and ends it with an ellipsis. */
export function shortened(text: string, letters: number): string {
  return text.length > letters ? `${text.slice(0, letters)}…` : text;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

const PLURALS: [ending: RegExp, plural: string][] = [
  [/(?<!\b(hu|sha|cai))man$/i, 'men'],
  [/(?<=l|ar|ie)f$/, 'ves'],
  [/(?<![aeiou])y$/, 'ies'],
  [/(?<=ss|x|ch|sh)$/, 'es'],
  [/(?<!s)$/, 's'],
];

/** A guess at the plural of a name. One that ends in a single s is taken to be plural already. */
export function pluralOf(name: string): string {
  const rule = PLURALS.find(([ending]) => ending.test(name));
  return rule ? name.replace(...rule) : name;
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A chance as a percentage, with no more decimals than it has, up to a limit. */
export function percent(chance: number, decimals: number = 2): string {
  return `${Number((chance * 100).toFixed(decimals))}%`;
}

export function formatGold(gold: number): string {
  return `${gold.toLocaleString('en-GB')} gp`;
}

const SIMPLE_DENOMINATORS = [2, 3, 4, 5, 6, 8, 10, 20];
/** How far a small fraction may be from the chance, as a share of the chance or of its complement, whichever is less. */
const FRACTION_TOLERANCE = 0.1;

/** A chance in plain words: "3 times in 4". It says "about" unless the fraction is exact. */
export function timesIn(chance: number): string {
  if (chance < 1e-9) return 'never';
  if (chance > 1 - 1e-9) return 'every time';
  const rarer = Math.min(chance, 1 - chance);
  if (rarer < 0.005) return chance < 0.5 ? 'almost never' : 'almost every time';
  const error = (outOf: number): number => Math.abs(Math.round(chance * outOf) / outOf - chance);
  const outOf =
    SIMPLE_DENOMINATORS.find((each) => each <= 10 && error(each) < 1e-9) ??
    SIMPLE_DENOMINATORS.find((each) => error(each) <= rarer * FRACTION_TOLERANCE) ??
    Math.round(1 / rarer);
  return `${error(outOf) < 1e-9 ? '' : 'about '}${counted(Math.round(chance * outOf), 'time')} in ${outOf}`;
}
