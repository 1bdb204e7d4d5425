import type { Piece, View } from '../../battle/core/state';
import { isOnGround } from '../../battle/transport/carried';
import type { Spot } from '../../grid/square';
import { isCorvus } from '../../rules/engines/carrying';
import type { Decal } from './decals';
import { isRamInGallery, type PieceSprite, pointAhead, restingSprite } from './piece-sprite';
import { type BoardProp, propsIn } from './props';

export type CrowdMood = 'cheer' | 'jeer';

/** A crowd that is on its feet, and the frame of its jumping. */
export interface CrowdPose {
  mood: CrowdMood;
  frame: number;
}

/** The sprites, props and decals that are on screen, and the view that they were last synced to. */
export class DisplayState {
  readonly sprites = new Map<number, PieceSprite>();
  readonly props = new Map<string, BoardProp>();
  /** Pieces that have just left the battle. They are drawn, but cannot be pointed at. */
  readonly fallen = new Map<number, PieceSprite>();
  decals: readonly Decal[] = [];
  /** Where each breach that was seen to open is, and in which round it did. */
  dustClouds: { foot: Spot; round: number }[] = [];
  crowdPose: CrowdPose | null = null;

  constructor(public view: View) {
    this.syncTo(view, Infinity);
  }

  get spritesToDraw(): ReadonlyMap<number, PieceSprite> {
    return this.fallen.size > 0 ? new Map([...this.fallen, ...this.sprites]) : this.sprites;
  }

  /** Takes on the view that a step left, except for whatever a later step has already begun to animate. */
  syncTo(view: View, step: number): void {
    const { sprites, props } = this;
    this.view = view;
    const present = new Set(view.pieces.map(({ id }) => id));
    for (const [id, sprite] of sprites) if (!present.has(id) && sprite.step <= step) sprites.delete(id);
    for (const piece of view.pieces) {
      const sprite = sprites.get(piece.id);
      if (!sprite || sprite.step <= step) sprites.set(piece.id, restingSprite(view, piece, sprite));
    }
    for (const sprite of sprites.values()) this.placeOnCarrier(sprite);

    for (const [key, prop] of props) if (prop.step <= step) props.delete(key);
    for (const prop of propsIn(view)) if (!props.has(prop.key)) props.set(prop.key, prop);
  }

  /**
   * Adds the sprite of a piece that has just come into sight. A passenger is added later, when the view gives it a
   * seat.
   */
  addSprite(piece: Piece, step: number): void {
    if (!this.sprites.has(piece.id) && isOnGround(piece))
      this.sprites.set(piece.id, { ...restingSprite(this.view, piece, undefined), step });
  }

  /** Changes a sprite's pose. Its passengers move and turn with it. */
  pose(id: number | undefined, step: number, changes: (sprite: PieceSprite) => Partial<PieceSprite>): void {
    const sprite = id === undefined ? undefined : this.sprites.get(id);
    if (!sprite) return;
    const { facing } = sprite;
    Object.assign(sprite, changes(sprite), { step: Math.max(step, sprite.step) });
    this.placeOnCarrier(sprite);
    for (const rider of sprite.isCarrying ? this.sprites.values() : []) {
      if (rider.seat?.carrier !== id) continue;
      rider.facing += sprite.facing - facing;
      this.placeOnCarrier(rider);
    }
  }

  swingProp(prop: BoardProp, step: number, pitch: number): void {
    this.props.set(prop.key, { ...prop, pitch, step });
  }

  private placeOnCarrier(rider: PieceSprite): void {
    const { seat, piece } = rider;
    const carrier = seat && this.sprites.get(seat.carrier);
    if (!carrier) return;
    Object.assign(rider, pointAhead(carrier, carrier.facing, seat.ahead, seat.aside, seat.up));
    if (isRamInGallery(rider) || isCorvus(piece.type)) rider.facing = carrier.facing;
  }
}
