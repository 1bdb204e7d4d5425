import type Phaser from 'phaser';
import type { Board } from '../../../grid/board';
import { areaContext, type Context2D } from '../../art/canvas';
import type { Environment } from '../../display/environment';
import { RUIN_REACH } from '../../display/ruin';
import { MAP_SHADOW } from '../../map/map-canvas';
import {
  type GridArea,
  intersectAreas,
  padArea,
  structuresChangedBetween,
  wholeBoardArea,
} from '../../tiles/grid-area';
import { groundChangedBetween, paintShade, SURROUNDINGS_WIDTH, shadeScaleOf } from '../../tiles/ground-shading';
import { groundLayers, structureLayers } from '../../tiles/tile-layers';
import { tileSizeFor } from '../../tiles/tileset';
import { AreaImage } from './area-image';
import { MapDepth } from './depth';
import { TileChunks } from './tile-chunks';
import { uploadTiles } from './tilemaps';

/** The board on the map: tile layers of the ground, its shade, and tile layers of all that stands on it. */
export class MapTerrain {
  private readonly ground: TileChunks;
  private readonly structures: TileChunks;
  private readonly shade: AreaImage;
  private readonly shadeCtx: Context2D;
  private drawn: { board: Board; environment: Environment } | null = null;

  constructor(
    private readonly scene: Phaser.Scene,
    board: Board,
  ) {
    const whole = wholeBoardArea(board, SURROUNDINGS_WIDTH);
    // The shade hides the last of the tiles in haze.
    this.ground = new TileChunks(scene, padArea(whole, -1), MapDepth.Ground);
    this.structures = new TileChunks(scene, wholeBoardArea(board), MapDepth.Structures);
    this.shade = new AreaImage(scene, 'shade', whole, MapDepth.Shade);
    this.shadeCtx = areaContext(whole, shadeScaleOf(board));
  }

  /** Returns whether anything has changed. */
  update(board: Board, environment: Environment): boolean {
    const before = this.drawn?.environment === environment ? this.drawn.board : null;
    if (board === before) return false;
    this.drawn = { board, environment };
    const whole = wholeBoardArea(board, SURROUNDINGS_WIDTH);
    const ground = before ? groundChangedBetween(before, board, MAP_SHADOW) : whole;
    const structures = before ? structuresChangedBetween(before, board) : whole;
    this.ground.setTiles((area) => groundLayers(board, area, environment), ground);
    this.structures.setTiles(
      (area) => structureLayers(board, environment, area),
      structures && padArea(structures, RUIN_REACH),
    );
    if (ground) this.repaintShade(board, environment, intersectAreas(whole, ground));
    return ground !== null || structures !== null;
  }

  /** Readies the tiles of an area, to be drawn at so many pixels to a square. */
  show(area: GridArea, pixels: number, yaw: number): void {
    const size = tileSizeFor(pixels);
    for (const chunks of [this.ground, this.structures]) chunks.show(area, size, yaw);
    uploadTiles(this.scene, size);
  }

  destroy(): void {
    for (const part of [this.ground, this.structures, this.shade]) part.destroy();
  }

  private repaintShade(board: Board, environment: Environment, area: GridArea): void {
    const [ctx, { x, y, width, height }] = [this.shadeCtx, area];
    ctx.clearRect(x, y, width, height);
    ctx.drawImage(paintShade(board, area, MAP_SHADOW, true, environment), x, y, width, height);
    this.shade.show(ctx.canvas);
  }
}
