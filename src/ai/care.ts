import type { AiLevel } from './memory';

/** The levels are one AI, taking more or less care. */
export interface Care {
  /** It takes its best blow, or picks one by chance, weighted by the square or the root of their worth. */
  picks: 'best' | 'square' | 'root';
  /** It never runs, shores or drops stones, lays its guns on a whim, and strikes once where it could twice. */
  careless: boolean;
  /** The chance in a hundred that it forgets, for a turn, a piece that is not at blows. */
  overlooks: number;
  /** Steps out from under aimed shots, keeps out of bowshot, and backs out of melee with a bow. */
  wary: boolean;
  /** How much a likely kill counts against mere damage, from 0 to 1. */
  finishing: number;
  /** How many squares it weighs for each enemy it might close with. */
  squaresWeighed: number;
  /** Readies weapons while it waits. */
  readies: boolean;
  /** How many rounds early its stormers set out, so as to be at the wall when it falls. */
  headStart: number;
  /** Sends every blade to the front, and leaves the objective empty until the enemy is inside the walls. */
  bold: boolean;
  /** Gangs up on one enemy, and uses 5-ft steps: to flank, and to let two men strike from one square in a turn. */
  footwork: boolean;
  /** Times its quick men by its slow ones, puts its best in front, and closes its line up before a rush. */
  marshals: boolean;
}

const NORMAL: Care = {
  picks: 'square',
  careless: false,
  overlooks: 0,
  wary: true,
  finishing: 0.3,
  squaresWeighed: 2,
  readies: true,
  headStart: 0,
  bold: false,
  footwork: false,
  marshals: false,
};
/** The player's standing orders are carried out with great care, but never move a man who has not been told to. */
export const PLAYERS_CARE: Care = {
  ...NORMAL,
  picks: 'best',
  finishing: 0.6,
  squaresWeighed: 16,
  headStart: 2,
  bold: true,
};
const CARE: Partial<Record<AiLevel, Care>> = {
  easy: {
    ...NORMAL,
    picks: 'root',
    careless: true,
    overlooks: 20,
    wary: false,
    finishing: 0,
    squaresWeighed: 1,
    readies: false,
    headStart: -2,
  },
  hard: { ...PLAYERS_CARE, headStart: 4, footwork: true, marshals: true },
};

export function careOf(level: AiLevel): Care {
  return CARE[level] ?? NORMAL;
}
