import type { EngineType } from '../../../rules/engines';
import type { Fittings } from '../../../rules/fittings';
import type { Munition } from '../../../rules/munitions';
import type { Mesher, Vec } from '../mesher';

/** What a limb is posed through. A mesh is one. */
export interface Joint {
  setPosition(east: number, up: number, south: number): this;
  setRotation(east: number, up: number, south: number): this;
  setScale(east: number, up: number, south: number): this;
  setVisible(visible: boolean): this;
  setLighting(lit: boolean): this;
}

/** A part that moves with the figure's `arm` or `stride`, about its own pivot. */
export interface Limb {
  pivot: Vec;
  build: (mesher: Mesher) => void;
  pose: (mesh: Joint, arm: number, stride: number) => void;
  /** Many models have it, each in its own colour. */
  shared?: { key: string; tint: number };
}

/** A miniature, facing east, standing on its origin. */
export interface Model {
  scale: number;
  body: (mesher: Mesher) => void;
  limbs: Limb[];
  /** Where each of a crew stands, if not in a file down either side. */
  post?: (place: number, count: number) => Vec;
}

/** All that an engine's model depends on. */
export interface Outfit {
  type: EngineType;
  colour: number;
  /** 0 for a Large engine, and one more for each size above. */
  grade: number;
  fittings: Fittings;
  /** What it is loaded with, and the colour of that. */
  munition: Munition;
  shot: number;
  /** A bombard is laid flat, a ram hangs in a gallery, or what it sets down is down. */
  flat: boolean;
  slung: boolean;
  docked: boolean;
  /** It has no crew, so if it is one that is carried it lies on the ground. */
  dropped: boolean;
  /** The thirds of a sail that are left. */
  sail: number;
}

/** Unless it gives a scale of its own, each is drawn two squares across, and then enlarged to fit. */
export type Design = (outfit: Outfit) => Omit<Model, 'scale'> & { scale?: number };

export const WOOD = 0xb38d58;
export const DARK_WOOD = 0x6b4c2c;
export const PALE_WOOD = 0xdcb574;
export const STONE = 0xb9b6ae;
export const BRONZE = 0xd19a3d;
export const FLAME = 0xffa726;
export const SOOT = 0x17161a;
export const STEEL = 0xcdd3dc;
export const IRON = 0x50555e;
export const ROPE = 0xe0cf9f;
export const LEATHER = 0x6e4b2c;
