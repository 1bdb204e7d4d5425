import type Phaser from 'phaser';
import type { View } from '../../../battle/core/state';
import { onBoard } from '../../../grid/board';
import { CellKind, isMasonry, squareIndex, terrainOf } from '../../../grid/terrain-grid';
import type { BoardPick } from '../../../preview/marks';
import { flagsKey } from '../../arena/stands';
import { venueKey, venueOf } from '../../arena/venue';
import { decalArea, decalsOnLand } from '../../art/decal-art';
import { tintColour, WHITE } from '../../art/palette';
import type { BoardRenderer, RendererSetup } from '../../board-renderer';
import type { Camera, Pixel, ScreenRect } from '../../camera/camera';
import { type Decal, decalKey } from '../../display/decals';
import type { DisplayState } from '../../display/display-state';
import { environmentOf } from '../../display/environment';
import { type BoardProp, propPoseKey } from '../../display/props';
import { ARENA_MARGIN, arenaCanvas } from '../../map/arena-art';
import { Redrawer, type RedrawResult } from '../../redrawer';
import { paintLamplight } from '../../sky/lamplight';
import { FogMask } from '../../tiles/fog-mask';
import { areaSeen, blockCorners, squareContaining, wholeBoardArea } from '../../tiles/grid-area';
import { SURROUNDINGS_WIDTH } from '../../tiles/ground-shading';
import { PlacedObjects } from '../placed-objects';
import { canvasPixelRatio, setViewport } from '../viewport';
import { AreaImage } from './area-image';
import { MapDepth } from './depth';
import { addDecalImage, addPropImage } from './images';
import { MapTerrain } from './map-terrain';
import { TokenImages } from './token-images';

const FOG = [14, 20, 40, 84];

/** Draws the battle as a flat map of tile layers and tokens. A square is 1 world unit. It needs no WebGL. */
export class MapRenderer implements BoardRenderer {
  readonly background: number;
  private readonly redrawer: Redrawer;
  private readonly terrain: MapTerrain;
  private readonly decals: PlacedObjects<Decal>;
  private readonly fogImage: AreaImage;
  private readonly fog: FogMask;
  private readonly arena: AreaImage;
  private readonly lamplight: AreaImage;
  private readonly tokens: TokenImages;
  private readonly props: PlacedObjects<BoardProp>;
  private drawn: { decals: readonly Decal[]; arenaKey: string } = { decals: [], arenaKey: '' };

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly setup: RendererSetup,
  ) {
    const { camera, light, board } = setup;
    this.background = tintColour(light.haze, light.flat);
    scene.cameras.main.setBackgroundColor(this.background);
    this.redrawer = new Redrawer(camera, scene.game.canvas, (drawnWith, part) => this.render(drawnWith, part));
    this.terrain = new MapTerrain(scene, board);
    this.decals = new PlacedObjects(decalKey, (decal) => addDecalImage(scene, decal));
    this.props = new PlacedObjects(propPoseKey, (prop) => addPropImage(scene, prop));
    this.fogImage = new AreaImage(scene, 'fog', wholeBoardArea(board), MapDepth.Fog);
    this.fog = new FogMask(0, FOG, (canvas) => this.fogImage.show(canvas));
    this.arena = new AreaImage(scene, 'arena', wholeBoardArea(board, ARENA_MARGIN), MapDepth.Arena);
    const whole = wholeBoardArea(board, SURROUNDINGS_WIDTH);
    this.lamplight = new AreaImage(scene, 'lamplight', whole, MapDepth.Light, 'MULTIPLY');
    this.tokens = new TokenImages(scene, MapDepth.Tokens);
  }

  *buildInSteps({ view, spritesToDraw: sprites, props, decals }: DisplayState): Generator<ScreenRect> {
    const [{ redrawer, drawn }, { camera, light }] = [this, this.setup];
    const { board } = view;
    this.drawn = { decals, arenaKey: venueKey(view) + flagsKey(view) };
    const isRebuilt = this.terrain.update(board, environmentOf(view));
    const hasNewArena = this.drawn.arenaKey !== drawn.arenaKey;
    const hasNewProps = this.props.update(props.values()).length > 0;
    if (isRebuilt && light.flat !== WHITE)
      this.lamplight.show(paintLamplight(board, wholeBoardArea(board, SURROUNDINGS_WIDTH), light));
    if (hasNewArena) this.arena.show(venueOf(view) === 'field' ? null : arenaCanvas(view));

    if (isRebuilt || hasNewArena || hasNewProps) yield camera.screen;
    const dirty = [
      ...this.fog.update(view),
      ...(decals === drawn.decals ? [] : this.decals.update(decalsOnLand(board, decals)).map(decalArea)),
      ...this.tokens.update(sprites, camera.yaw, (camera.home ?? camera).scale * canvasPixelRatio(this.scene, camera)),
    ];
    for (const area of dirty) yield redrawer.drawnWith.rectOf(blockCorners(area, [0]));
  }

  draw(display: DisplayState, now: number): RedrawResult {
    this.redrawer.markStale([...this.buildInSteps(display)]);
    return this.redrawer.update(now, String(this.scene.scale.width));
  }

  squareUnder({ board }: View, pixel: Pixel): BoardPick | null {
    const point = this.setup.camera.unproject(pixel);
    const square = squareContaining(point);
    if (!onBoard(board, square)) return null;
    const { kind, floor, ground } = terrainOf(board);
    const index = squareIndex(board, square);
    const spot = { ...square, z: kind[index] === CellKind.OpenGate ? ground[index] : floor[index] };
    // No wall face is visible from above, so pointing at a structure picks its lowest course.
    return isMasonry(kind[index]) || kind[index] === CellKind.Room ? { spot, course: 0 } : { spot };
  }

  isHidden(): boolean {
    return false;
  }

  destroy(): void {
    const { terrain, decals, fogImage, lamplight, arena, props, tokens } = this;
    for (const part of [terrain, decals, fogImage, lamplight, arena, props, tokens]) part.destroy();
    this.scene.cameras.main.setZoom(1).setRotation(0).setBackgroundColor();
  }

  private render(drawnWith: Camera, part: ScreenRect): boolean {
    const { scene } = this;
    const pixels = drawnWith.scale * canvasPixelRatio(scene, drawnWith);
    const { x, y } = drawnWith.unproject(setViewport(scene, drawnWith, part));
    scene.cameras.main.setZoom(pixels).setRotation(drawnWith.yaw).centerOn(x, y);
    this.terrain.show(areaSeen(drawnWith, part), pixels, drawnWith.yaw);
    scene.game.loop.tick();
    return true;
  }
}
