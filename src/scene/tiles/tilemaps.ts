import type Phaser from 'phaser';
import type { Layer } from './layers';
import { TILE, TILE_MARGIN, tileset } from './tileset';

const TILESET_KEY = 'tiles';
const uploaded = new WeakMap<Phaser.Textures.Texture, number>();

/** Makes a canvas a texture, in place of any other of that name. */
export function useCanvas(scene: Phaser.Scene, key: string, canvas: HTMLCanvasElement): string {
  if (scene.textures.exists(key)) scene.textures.remove(key);
  // `addCanvas` would read back every pixel.
  scene.textures.addImage(key, canvas as unknown as HTMLImageElement);
  return key;
}

/** A Phaser layer for some tiles, in which one square is TILE pixels. It is not on the display list. */
export function tilemapLayer(scene: Phaser.Scene, { origin, rows }: Layer): Phaser.Tilemaps.TilemapLayer {
  if (!scene.textures.exists(TILESET_KEY)) useCanvas(scene, TILESET_KEY, tileset.canvas);
  const texture = scene.textures.get(TILESET_KEY);
  if (uploaded.get(texture) !== tileset.count) texture.source[0].update();
  uploaded.set(texture, tileset.count);

  const map = scene.make.tilemap({ data: rows, tileWidth: TILE, tileHeight: TILE, insertNull: true });
  const tiles = map.addTilesetImage(
    TILESET_KEY,
    TILESET_KEY,
    TILE,
    TILE,
    TILE_MARGIN,
    TILE_MARGIN * 2,
  ) as Phaser.Tilemaps.Tileset;
  const layer = map.createLayer(0, tiles, origin.x * TILE, origin.y * TILE) as Phaser.Tilemaps.TilemapLayer;
  return layer.removeFromDisplayList();
}
