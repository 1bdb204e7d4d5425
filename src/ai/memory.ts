import type { Spot, Square } from '../grid/square';
import { type DiceState, seedDice } from '../rules/dice';
import type { Defence } from './defence-plan';

export const AI_LEVELS = ['easy', 'normal', 'hard', 'random', 'idle'] as const;
export type AiLevel = (typeof AI_LEVELS)[number];

/** A lane of moat or ditch, by its first square and the way across. */
export interface Crossing {
  at: Square;
  toward: Square;
}

/** What an attacker's engine is to do, and where. */
export interface Mission {
  piece: number;
  /** What has to move for it: the engine itself, or its carrier. */
  mover: number;
  /** A barge `land`s men where they have a way in, or only `ferry`s them over, or goes to `fetch` some. */
  purpose: 'scale' | 'bridge' | 'batter' | 'shoot' | 'shelter' | 'land' | 'ferry' | 'fetch';
  /** Where the mover's top left is to be. */
  post: Square;
  target: Square;
  /** For a bridge, the lanes that it is to cover. For any other, those that must be bridged first. */
  crossings: Crossing[];
  /** The turns until it is up, down or at work, counting this one. */
  rounds: number;
  /** It keeps out of bowshot, as it would be too early. */
  waits: boolean;
  /** It stands still for men who are coming aboard. */
  loading?: boolean;
}

/** What an attacking soldier is sent to do, on an engine by its id or on a gate by its index. */
export interface Detail {
  soldier: number;
  job: 'join' | 'board' | 'disable' | 'open' | 'smash' | 'spot';
  on: number;
}

/** The fight for a breach that is open. */
export interface Storm {
  /** The nodes of the gaps in the walls. */
  gaps: number[];
  /** The attacker's men, and those that he had slain, when it began. */
  began: { men: number; slain: number };
  /** It has been beaten off, and waits for another way in. */
  heldBack: boolean;
  /** The rounds in which the blades are to be at a gap together. */
  arrival: number;
}

/** The door of the building that the garrison has shut itself in. */
export interface Doorstep {
  inside: Square;
  outside: Square;
  /** The bows have done what they can there. */
  over: boolean;
}

/** How the battering is getting on. */
export interface Headway {
  /** The fewest rounds that it has been reckoned to need, and the round of that reckoning. */
  least: number;
  round: number;
  /** The places that it has been given up at. */
  failed: Square[];
}

/** The attacker's way in. */
export interface Assault {
  /** The walls and gates on the chosen route, outermost first. */
  obstacles: Square[];
  /** Where the route leaves open ground. */
  approach: Square;
  /** The last dry ground before the first obstacle. It is beyond any water that has to be crossed. */
  beachhead: Square;
  /** Once a way is open: the walls that would widen it for big creatures or open another route, and the squares where the fighting blocks the first. */
  secondBreach: Square[];
  press: number[];
  storming: boolean;
  /** Whether the heart can be walked to from the camp, by a breach or over the wall. */
  open: boolean;
  /** The wall will be climbed long before it could fall, so the guns are turned on its defenders. */
  futile: boolean;
  /** The round in which the ladders and gangways are to go up together. */
  zeroHour: number | null;
  /** Where the stormers gather, if an escalade will open before the breach. */
  rallies: Square[];
  missions: Mission[];
  errands: Detail[];
  headway?: Headway;
  storm?: Storm | null;
  doorstep?: Doorstep;
  /** There are rounds to spare for the enemy's engines. */
  unhurried?: boolean;
  /** Time or men are running out, so the crews leave their guns and storm too. */
  allOut?: boolean;
}

/** All that the AI carries from one command to the next. It is plain JSON. */
export interface Memory {
  level: AiLevel;
  dice: DiceState;
  /** The turn that the rest was made for. */
  turn: number;
  /** The pieces that have yet to finish this turn. */
  queue: number[];
  /** The highest id that has been put in the queue. A crew that steps off its engine gets new ones. */
  newest: number;
  /** Where enemy bows were seen at the start of the turn. */
  bows: Spot[];
  assault: Assault | null;
  defence: Defence | null;
  /** It has bought its army. */
  mustered?: boolean;
}

export function freshMemory(level: AiLevel, seed: number): Memory {
  return { level, dice: seedDice(seed), turn: -1, queue: [], newest: -1, bows: [], assault: null, defence: null };
}
