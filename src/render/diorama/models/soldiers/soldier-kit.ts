import type { Side } from '../../../../rules/sides';
import type { MeshBuilder } from '../../mesh-builder';
import type { HorseCoat } from './cavalry';

export const SKIN = 0xf0bd94;
export const CREAM = 0xf7ecd2;

/** The parts and colours of one type of soldier's model. */
export interface SoldierKit {
  /** The colour of sleeves and legs. */
  cloth: number;
  /** The colour of his trunk, which tells his type from afar. Without one he wears his side's. */
  tunic?: number;
  head: (builder: MeshBuilder, side: Side) => void;
  /** What he carries on his left or his back. */
  extra?: (builder: MeshBuilder, side: Side) => void;
  /** Builds what is in his right hand, with the hand at the origin. */
  weapon: (builder: MeshBuilder, side: Side) => void;
  /** How far the arm swings back when drawn, in radians. */
  swing: number;
  bulk?: number;
  /** Replaces the usual trunk, left arm and face. */
  torso?: (builder: MeshBuilder, side: Side) => void;
  /** Given only for bare, thickset legs. */
  legColour?: number;
  /** Given only if thicker than a man's. */
  armRadius?: number;
  /** The horse that he sits on. */
  coat?: HorseCoat;
}
