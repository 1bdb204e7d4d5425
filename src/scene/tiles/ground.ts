import type Phaser from 'phaser';
import type { Board } from '../../grid/board';
import type { Square } from '../../grid/square';
import type { Setting } from '../setting';
import { type Area, areaOf, changeBetween, overlap, padded } from './area';
import { isSameBeyond } from './beyond';
import { groundLayers } from './layers';
import { APRON, paintShade, shadowReach } from './shade';
import { tilemapLayer, useCanvas } from './tilemaps';
import { TILE } from './tileset';

const GROUND_KEY = 'ground';
const PATCH_KEY = 'ground patch';
const PAINTED = 'painted';
/** In squares. */
const LEAST_PATCH = 24;
const LARGEST_TEXTURE = 4096;

type Canvas = Phaser.Textures.DynamicTexture;

/** The ground's tile layers, drawn into a texture that both pictures show. */
export class Ground {
  private static latest: Ground | undefined;
  readonly texture: Canvas;
  /** Texture pixels to a square. */
  readonly scale: number;
  private drawn: { board: Board; light: string } | null = null;

  /** The last one is kept for the next stage, since a handoff or a replay shows the same ground. */
  static for(scene: Phaser.Scene, board: Board, detail: number): Ground {
    const size = [board.width, board.height, detail].join();
    if (Ground.latest?.size === size && Ground.latest.scene === scene) return Ground.latest;
    if (Ground.latest?.scene === scene) scene.textures.remove(GROUND_KEY);
    Ground.latest = new Ground(scene, areaOf(board, APRON), detail, size);
    return Ground.latest;
  }

  private constructor(
    private readonly scene: Phaser.Scene,
    private readonly whole: Area,
    detail: number,
    private readonly size: string,
  ) {
    this.scale = 2 * Math.floor(Math.min(detail, LARGEST_TEXTURE / Math.max(whole.width, whole.height)) / 2);
    this.texture = this.blank(GROUND_KEY, whole);
  }

  /** Draws again whatever has changed, and returns that area if there is one. */
  refresh(board: Board, shadow: Square, contours: boolean, setting: Setting): Area | null {
    const { drawn, whole, scale, texture } = this;
    const light = [shadow.x, shadow.y, contours, setting.venue, setting.light.time, setting.light.weather].join();
    this.drawn = { board, light };
    if (drawn?.light !== light || !isSameBeyond(drawn.board, board)) {
      this.paint(texture, board, whole, shadow, contours, setting);
      return whole;
    }
    const change = changeBetween(drawn.board, board);
    if (!change) return null;
    const area = overlap(whole, padded(change.area, shadowReach(change.rise, shadow)));
    const patch = this.patchFor(area);
    this.paint(patch, board, area, shadow, contours, setting);
    patch.add(PAINTED, 0, 0, 0, area.width * scale, area.height * scale);
    texture
      .stamp(patch.key, PAINTED, (area.x - whole.x) * scale, (area.y - whole.y) * scale, { originX: 0, originY: 0 })
      .render();
    patch.remove(PAINTED);
    return area;
  }

  /** Making a texture waits for the graphics card, so one is kept for as long as it is big enough. */
  private patchFor(area: Area): Canvas {
    const { textures } = this.scene;
    const kept = textures.exists(PATCH_KEY) ? (textures.get(PATCH_KEY) as Canvas) : null;
    if (kept && kept.width >= area.width * this.scale && kept.height >= area.height * this.scale) return kept;
    if (kept) textures.remove(kept);
    return this.blank(PATCH_KEY, {
      ...area,
      width: Math.max(area.width, LEAST_PATCH),
      height: Math.max(area.height, LEAST_PATCH),
    });
  }

  private blank(key: string, { width, height }: Area): Canvas {
    return this.scene.textures.addDynamicTexture(key, width * this.scale, height * this.scale) as Canvas;
  }

  private paint(canvas: Canvas, board: Board, area: Area, shadow: Square, contours: boolean, setting: Setting): void {
    const { scene, scale } = this;
    const layers = groundLayers(board, area, setting).map((layer) =>
      tilemapLayer(scene, layer)
        .setScale(scale / TILE)
        .setPosition((layer.origin.x - area.x) * scale, (layer.origin.y - area.y) * scale)
        .setSkipCull(true),
    );
    const shade = paintShade(board, area, shadow, contours, setting);
    const stretch = { originX: 0, originY: 0, scale: (area.width * scale) / shade.width };
    canvas
      .draw(layers)
      .stamp(useCanvas(scene, 'shade', shade), undefined, 0, 0, stretch)
      .render();
    for (const layer of layers) layer.tilemap.destroy();
  }
}
