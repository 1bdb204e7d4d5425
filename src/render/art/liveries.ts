import { nounOf, type TypedEngine, type TypedSoldier } from '../../rules/kinds';
import { hash2D } from './noise';

/** How a type that a level has named is told from the shipped one that it is based on, and from others like it. */
export interface Livery {
  /** The first letter of its name, for its token. */
  initial: string;
  colour: number;
}

/** From dark to light, and unlike either side's colour or a knight's steel. */
const LIVERY_COLOURS = [0x1c1c22, 0x5a2a86, 0x8a1c3c, 0x0f7a74, 0xe88ac0, 0xd6e04a];

/** Null for a shipped type, even one whose figures have been changed. */
export function liveryOf(piece: TypedSoldier | TypedEngine): Livery | null {
  const noun = nounOf(piece);
  if (typeof noun === 'string' || !('given' in noun)) return null;
  const letters = [...noun.given];
  const noise = letters.reduce((last, letter) => hash2D(last * 2 ** 16, letter.codePointAt(0) ?? 0), 0);
  return {
    initial: letters[0]?.toUpperCase() ?? '',
    colour: LIVERY_COLOURS[Math.floor(noise * LIVERY_COLOURS.length)],
  };
}
