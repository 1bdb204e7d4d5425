import type Phaser from 'phaser';
import type { Board } from '../../grid/board';
import { Lie, reliefOf } from '../../grid/relief';
import type { Square } from '../../grid/square';
import { groundLayers } from './layers';
import { APRON, paintShade } from './shade';
import { tilemapLayer, useCanvas } from './tilemaps';
import { TILE } from './tileset';

const GROUND_KEY = 'ground';
const LARGEST_TEXTURE = 4096;

/** The ground's tile layers, drawn once into a texture that both pictures show. */
export class Ground {
  readonly texture: Phaser.Textures.DynamicTexture;
  /** Texture pixels to a square. */
  readonly scale: number;
  private drawn = '';

  constructor(
    private readonly scene: Phaser.Scene,
    board: Board,
    detail: number,
  ) {
    const [width, height] = [board.width + 2 * APRON, board.height + 2 * APRON];
    this.scale = 2 * Math.floor(Math.min(detail, LARGEST_TEXTURE / Math.max(width, height)) / 2);
    this.texture = scene.textures.addDynamicTexture(
      GROUND_KEY,
      width * this.scale,
      height * this.scale,
    ) as Phaser.Textures.DynamicTexture;
  }

  /** Draws it again if there is new rubble or the shadows have moved, and says whether it did. */
  refresh(board: Board, shadow: Square, contours: boolean): boolean {
    const rubble = reliefOf(board).lie.reduce((count, lie) => count + Number(lie === Lie.Rubble), 0);
    const stamp = [rubble, shadow.x, shadow.y, contours].join();
    if (stamp === this.drawn) return false;
    this.drawn = stamp;

    const { scene, texture, scale } = this;
    const layers = groundLayers(board, APRON).map((layer) =>
      tilemapLayer(scene, layer)
        .setScale(scale / TILE)
        .setPosition((layer.origin + APRON) * scale, (layer.origin + APRON) * scale)
        .setSkipCull(true),
    );
    const shade = paintShade(board, APRON, shadow, contours);
    const stretch = { originX: 0, originY: 0, scale: texture.width / shade.width };
    texture
      .draw(layers)
      .stamp(useCanvas(scene, 'shade', shade), undefined, 0, 0, stretch)
      .render();
    for (const layer of layers) layer.tilemap.destroy();
    return true;
  }

  destroy(): void {
    this.scene.textures.remove(GROUND_KEY);
  }
}
