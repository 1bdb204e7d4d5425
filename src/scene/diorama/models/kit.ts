import type { Side } from '../../../rules/sides';
import type { Mesher } from '../mesher';
import type { Coat } from './horses';

export const SKIN = 0xf0bd94;
export const CREAM = 0xf7ecd2;

/** What makes one kind of soldier look unlike another. */
export interface Kit {
  /** The colour of sleeves and legs. */
  cloth: number;
  head: (mesher: Mesher, side: Side) => void;
  /** What he carries on his left or his back. */
  extra?: (mesher: Mesher, side: Side) => void;
  /** What is in his right hand, about the hand. */
  weapon: (mesher: Mesher, side: Side) => void;
  /** How far the arm swings back when drawn, in radians. */
  swing: number;
  bulk?: number;
  /** In place of a man's trunk, left arm and face. */
  frame?: (mesher: Mesher, side: Side) => void;
  /** The colour of his legs, if they are bare and thickset. */
  shanks?: number;
  /** The thickness of his arms, if more than a man's. */
  brawn?: number;
  /** The horse that he sits on. */
  coat?: Coat;
}
