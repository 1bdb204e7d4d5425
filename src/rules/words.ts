export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A key or a type as words: `playAs` is "Play as". */
export function worded(name: string): string {
  if (name === 'hp' || name === 'ac') return name.toUpperCase();
  return capitalised(name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('-', ' '));
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A chance as a percentage, with no more decimals than it has, up to a limit. */
export function percent(chance: number, decimals: number = 2): string {
  return `${Number((chance * 100).toFixed(decimals))}%`;
}

export function goldPieces(gold: number): string {
  return `${gold.toLocaleString('en-GB')} gp`;
}
