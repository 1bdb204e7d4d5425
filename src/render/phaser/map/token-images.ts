import type Phaser from 'phaser';
import { spanOfType } from '../../../grid/piece-footprint';
import { engineRow } from '../../../rules/kinds';
import { getOrCreate } from '../../../util/cache';
import { liveryOf } from '../../art/liveries';
import { tokenCanvas } from '../../art/token-art';
import type { PieceSprite } from '../../display/piece-sprite';
import { galleryCanvas } from '../../map/gallery-art';
import { tokenPlacement } from '../../overlay/sprite-bounds';
import { type GridArea, padArea } from '../../tiles/grid-area';
import { ensureTexture } from '../textures';

/** In pixels. A token is painted at the least of these that will do, because it would not scale down cleanly. */
const TOKEN_SIZES = [14, 18, 22, 28, 36, 46, 60, 80, 110, 150, 200, 280];

/** The pieces of the map. */
export class TokenImages {
  private readonly placed = new Map<number, { image: Phaser.GameObjects.Image; pose: string; area: GridArea }>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly depth: number,
  ) {}

  /** Returns the areas that tokens have left or entered. `scale` is the canvas's pixels to a square. */
  update(sprites: ReadonlyMap<number, PieceSprite>, yaw: number, scale: number): GridArea[] {
    const { scene, placed } = this;
    const dirty: GridArea[] = [];
    for (const [id, { image, area }] of placed) {
      if (sprites.has(id)) continue;
      dirty.push(area);
      image.destroy();
      placed.delete(id);
    }
    for (const [id, sprite] of sprites) {
      const { piece, z, tilt, isCarrying, seat, sunk = 0 } = sprite;
      const [{ at, width }, span] = [tokenPlacement(sprite), spanOfType(piece.type)];
      const pixels = TOKEN_SIZES.find((size) => size >= width * scale) ?? Math.max(...TOKEN_SIZES);
      const isGallery = piece.kind === 'engine' && !!engineRow(piece).roofed;
      const turn = isGallery ? sprite.facing : -yaw;
      const key = `token ${piece.side} ${piece.type} ${JSON.stringify(liveryOf(piece))} ${isCarrying} ${pixels}`;
      const pose = [key, at.x, at.y, z, width, tilt, sunk, turn].join();
      if (pose === placed.get(id)?.pose) continue;
      ensureTexture(scene, key, () =>
        isGallery ? galleryCanvas(piece.side, pixels, isCarrying) : tokenCanvas(piece, pixels, isCarrying),
      );
      const area = padArea({ x: at.x, y: at.y, width: 0, height: 0 }, width);
      const token = getOrCreate(placed, id, () => ({ image: scene.add.image(0, 0, key), pose, area }));
      dirty.push(token.area, area);
      Object.assign(token, { pose, area })
        .image.setTexture(key)
        .setPosition(at.x, at.y)
        .setDepth(this.depth + z + 1 + (seat ? 1 / span : 0))
        .setScale((width / pixels) * (1 - tilt * 0.2))
        .setAlpha((1 - tilt * 0.3) * (1 - sunk))
        .setRotation((tilt * Math.PI) / 2 + turn);
    }
    return dirty;
  }

  destroy(): void {
    for (const { image } of this.placed.values()) image.destroy();
  }
}
