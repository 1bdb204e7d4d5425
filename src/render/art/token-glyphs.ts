import type { Piece } from '../../battle/core/state';

/** A token's face is its side's colour, made darker or paler, so that types differ in value as well as in sign. */
export type TokenFace = 'plain' | 'dark' | 'pale';

/** A sign that can be read at 14 pixels: SVG paths in a box from -10 to 10, one drawn as thick lines and one filled. */
export interface TokenGlyph {
  face: TokenFace;
  lines?: string;
  shapes?: string;
}

const SWORD = { lines: 'M-6.5 6.5L-2 2M-6 -0.5L0.5 6', shapes: 'M-4.2 1L4.6 -7.6L8 -8L7.6 -4.6L-1 4.2Z' };
const BOW = { lines: 'M-3 -8.5C8 -6 8 6 -3 8.5', shapes: 'M-4.2 -8.5h1.6v17h-1.6ZM-8.5 -0.8h18v1.6h-18Z' };
const HORSE = { shapes: 'M-7 8Q-8 -4 -1 -6.5L0 -9.5L2.5 -6L9 0.5L6.5 3.5L1.5 1L4.5 8Z' };
const GUN = { shapes: 'M-6 -5H9V-1.4H-0.5L-2.5 7H-8L-6 -1Z' };
const HAMMER = { lines: 'M0 -3V8', shapes: 'M-6.5 -7.5H6.5V-1.5H-6.5Z' };

/** The rank and file. Any other type has the icon that the roster gives it. */
export const TOKEN_GLYPHS: Partial<Record<Piece['type'], TokenGlyph>> = {
  footman: { face: 'plain', ...SWORD },
  pikeman: { face: 'pale', lines: 'M0 -3V9', shapes: 'M0 -10.5L4.4 -1.5H-4.4Z' },
  archer: { face: 'dark', ...BOW },
  crossbowman: { face: 'dark', lines: 'M-8 0Q0 -9 8 0M0 -8V8' },
  knight: { face: 'pale', shapes: 'M-6.5 -3Q-6.5 -8 0 -8T6.5 -3V6L1.3 8V0.4H5V-2.4H-5V0.4H-1.3V8L-6.5 6Z' },
  musketeer: { face: 'dark', shapes: 'M-9 3.5L8 -7L9.4 -4.6L-1 2.6L-6 8.5Z' },
  pistolier: { face: 'dark', ...GUN },
  crewman: { face: 'plain', ...HAMMER },
  sapper: { face: 'pale', lines: 'M0 -5V8M-7.5 -2Q0 -9 7.5 -2' },
  squire: { face: 'plain', ...HORSE },
  lancer: { face: 'pale', ...HORSE },
  'horse-archer': { face: 'dark', ...HORSE },
};
