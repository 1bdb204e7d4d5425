import type Phaser from 'phaser';
import type { Mesher, Vec } from '../mesher';

/** A part that moves with the figure's `arm`, about its own pivot. */
export interface Limb {
  pivot: Vec;
  build: (mesher: Mesher) => void;
  pose: (mesh: Phaser.GameObjects.Mesh3D, arm: number) => void;
}

/** A miniature, facing east, standing on its origin. */
export interface Model {
  scale: number;
  body: (mesher: Mesher) => void;
  limbs: Limb[];
}

export const WOOD = 0xb38d58;
export const DARK_WOOD = 0x6b4c2c;
export const STEEL = 0xcdd3dc;
export const IRON = 0x50555e;
export const ROPE = 0xe0cf9f;
export const LEATHER = 0x6e4b2c;
