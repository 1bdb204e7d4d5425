import type Phaser from 'phaser';
import type { Board } from '../../grid/board';
import type { Square } from '../../grid/square';
import { speck } from '../noise';
import { keyOf, type Scar } from '../scars';
import type { Setting } from '../setting';
import { type Area, areaOf, changeBetween, overlap, padded } from './area';
import { isSameBeyond, terrainAt } from './beyond';
import { groundLayers } from './layers';
import { SCAR_PIXELS, scarCanvas } from './scar-art';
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

function areaOfScar({ x, y, radius }: Scar): Area {
  return padded({ x, y, width: 0, height: 0 }, radius * Math.SQRT2);
}

/** The ground's tile layers and its scars, drawn into a texture that both pictures show. */
export class Ground {
  private static latest: Ground | undefined;
  readonly texture: Canvas;
  /** Texture pixels to a square. */
  readonly scale: number;
  private drawn: { board: Board; light: string; scars: readonly Scar[] } | null = null;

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

  /** Draws again whatever has changed, and returns the areas that have. */
  refresh(board: Board, shadow: Square, contours: boolean, setting: Setting, scars: readonly Scar[]): Area[] {
    const { drawn, whole, texture } = this;
    const light = [shadow.x, shadow.y, contours, setting.venue, setting.light.time, setting.light.weather].join();
    this.drawn = { board, light, scars };
    const isHealed = drawn?.scars.some((scar, place) => !scars[place] || keyOf(scar) !== keyOf(scars[place]));
    if (drawn?.light !== light || isHealed || !isSameBeyond(drawn.board, board)) {
      this.paint(texture, board, whole, shadow, contours, setting);
      this.stampScars(texture, board, whole, scars);
      return [whole];
    }
    const fresh = scars.slice(drawn.scars.length);
    this.stampScars(texture, board, whole, fresh);
    const change = board === drawn.board ? null : changeBetween(drawn.board, board);
    if (!change) return fresh.map(areaOfScar);
    const area = overlap(whole, padded(change.area, shadowReach(change.rise, shadow)));
    const patch = this.patchFor(area);
    this.paint(patch, board, area, shadow, contours, setting);
    this.stampScars(patch, board, area, scars);
    this.lay(patch, area);
    return [area, ...fresh.map(areaOfScar)];
  }

  private lay(patch: Canvas, area: Area): void {
    const { whole, scale, texture } = this;
    patch.add(PAINTED, 0, 0, 0, area.width * scale, area.height * scale);
    texture
      .stamp(patch.key, PAINTED, (area.x - whole.x) * scale, (area.y - whole.y) * scale, { originX: 0, originY: 0 })
      .render();
    patch.remove(PAINTED);
  }

  /** Water keeps no mark. */
  private stampScars(canvas: Canvas, board: Board, area: Area, scars: readonly Scar[]): void {
    const { scene, scale } = this;
    const dry = scars.filter(({ x, y }) => terrainAt(board, Math.floor(x), Math.floor(y)) !== 'moat');
    for (const { kind, x, y, radius } of dry) {
      const key = `scar ${kind}`;
      if (!scene.textures.exists(key)) useCanvas(scene, key, scarCanvas(kind));
      const look = { scale: (radius * 2 * scale) / SCAR_PIXELS, rotation: speck(Math.floor(x), Math.floor(y)) * 7 };
      canvas.stamp(key, undefined, (x - area.x) * scale, (y - area.y) * scale, look);
    }
    if (dry.length > 0) canvas.render();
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
