import type Phaser from 'phaser';
import type { View } from '../../../battle/core/state';
import { cellAt } from '../../../grid/board';
import type { Spot, Square } from '../../../grid/square';
import { squareIndex, terrainOf } from '../../../grid/terrain-grid';
import type { BoardPick } from '../../../preview/marks';
import { getOrCreate } from '../../../util/cache';
import { clamp } from '../../../util/math';
import type { BoardRenderer, RendererSetup } from '../../board-renderer';
import type { Camera, Pixel, ScreenRect } from '../../camera/camera';
import { ATLAS_KEY, paintAtlas } from '../../diorama/atlas';
import { pieceLighting } from '../../diorama/baked-lighting';
import { buildScopeOf } from '../../diorama/build-scope';
import { buildProp } from '../../diorama/models/props';
import { pickAtPixel, raycastBoard } from '../../diorama/raycast';
import { ALL_SOLID, type SeeThrough, seeThroughFor } from '../../diorama/see-through';
import type { DisplayState } from '../../display/display-state';
import { environmentOf } from '../../display/environment';
import { type BoardProp, propPoseKey } from '../../display/props';
import { Redrawer, type RedrawResult } from '../../redrawer';
import { affordablePixelRatio, type RenderQuality } from '../../render-quality';
import { horizonColour, type SkyLight, shadowOffsetOf } from '../../sky/light';
import { blockCorners, type GridArea, padArea, tallestHeight } from '../../tiles/grid-area';
import { applyDioramaShader } from '../phaser-patches';
import { PlacedObjects } from '../placed-objects';
import { ensureTexture } from '../textures';
import { canvasPixelRatio, setViewport } from '../viewport';
import { ArenaMeshes } from './arena-meshes';
import { BoardMeshes } from './board-meshes';
import { GeometryCache } from './geometry-cache';
import type { GroundTexture } from './ground-texture';
import { type DirtyVolume, PieceMeshes } from './piece-meshes';

const CAMERA_DISTANCE = 400;
/** In cubes: how far a roof, a flag or a falling stack can stand above the tallest square. */
const HEADROOM = 7;

/** Draws the battle as a 3D diorama. The world is rendered to a texture only when and where it changes. */
export class DioramaRenderer implements BoardRenderer {
  readonly background: number;
  private readonly redrawer: Redrawer;
  private readonly camera: Camera;
  private readonly light: SkyLight;
  private readonly quality: RenderQuality;
  private readonly world: Phaser.GameObjects.World3D;
  private readonly boardMeshes: BoardMeshes;
  private readonly arena: ArenaMeshes;
  private readonly geometries: GeometryCache;
  private readonly pieces: PieceMeshes;
  /** Each prop is a mesh of its own, so that no wall or ground is rebuilt for it. */
  private readonly props: PlacedObjects<BoardProp>;
  private view: View | null = null;
  private decals: DisplayState['decals'] = [];
  private yaw = 0;

  private seeThrough: SeeThrough = ALL_SOLID;
  /** Only a player needs to see through the walls. The editor, the title and a thumbnail show them whole. */
  private readonly showsHiddenPieces: boolean;
  private angle = '';
  /** Caches the results of `isHidden`. Panning and zooming do not change them. */
  private readonly hidden = new Map<string, boolean>();

  constructor(
    private readonly scene: Phaser.Scene,
    setup: RendererSetup,
    private readonly ground: GroundTexture,
  ) {
    const { camera, light, quality, board } = setup;
    [this.camera, this.light, this.quality] = [camera, light, quality];
    this.showsHiddenPieces = setup.use === 'battle';
    this.background = horizonColour(light);
    this.redrawer = new Redrawer(camera, scene.game.canvas, (drawnWith, part) => this.render(drawnWith, part));
    ensureTexture(scene, ATLAS_KEY, paintAtlas);
    this.world = scene.add.world3D(0, 0, 2, 2).setOrigin(0);
    applyDioramaShader(this.world);
    this.world.setAmbientColor(light.ambient).setBackgroundColor(this.background);

    this.boardMeshes = new BoardMeshes(this.world, light, board, buildScopeOf(setup));
    this.arena = new ArenaMeshes(this.world, pieceLighting(light));
    this.geometries = new GeometryCache(this.world, pieceLighting(light));
    this.pieces = new PieceMeshes(this.world, this.geometries);
    this.props = new PlacedObjects(propPoseKey, (prop) => this.addPropMesh(prop));
  }

  *buildInSteps({ view, spritesToDraw, props, crowdPose, decals }: DisplayState, now: number): Generator<ScreenRect> {
    const { camera } = this;
    const shadowOffset = shadowOffsetOf(this.light, camera.yaw);
    const arenaChanged = this.arena.update(view, crowdPose);
    if (arenaChanged) yield camera.screen;
    if (arenaChanged || decals !== this.decals || view.board !== this.view?.board || camera.yaw !== this.yaw)
      for (const area of this.ground.refresh(view.board, shadowOffset, environmentOf(view), decals))
        yield this.rectOfArea(view, area, 0);
    [this.decals, this.yaw] = [decals, camera.yaw];

    // Walls stay glass for the rest of a round, so that they do not flicker as men move.
    const angle = [camera.yaw, camera.pitch, view.round].join();
    if (view !== this.view || angle !== this.angle) {
      if (this.showsHiddenPieces)
        this.seeThrough = seeThroughFor(view, camera, angle === this.angle ? this.seeThrough : ALL_SOLID);
      this.hidden.clear();
      for (const area of this.boardMeshes.update(view, this.seeThrough, now))
        yield this.rectOfArea(view, padArea(area, 1), HEADROOM);
    }
    [this.view, this.angle] = [view, angle];
    for (const volume of this.pieces.update(spritesToDraw, shadowOffset)) yield this.rectOfVolume(volume);
    for (const at of this.props.update(props.values()))
      yield this.rectOfVolume({ at, reach: at.length + 0.6, rise: at.length + 1 });
  }

  draw(display: DisplayState, now: number): RedrawResult {
    const { redrawer } = this;
    redrawer.markStale([...this.buildInSteps(display, now)]);
    const falling = this.boardMeshes.fallingStacks.animate(now);
    redrawer.markStale(falling.map((area) => this.rectOfArea(display.view, padArea(area, 1), HEADROOM)));
    const { changed, needsFrame } = redrawer.update(now, [this.pixelRatio, this.scene.scale.width].join());
    return { changed, needsFrame: needsFrame || falling.length > 0 };
  }

  squareUnder(view: View, pixel: Pixel): BoardPick | null {
    return pickAtPixel(view, this.seeThrough, this.camera, pixel);
  }

  isHidden(view: View, point: Spot): boolean {
    const raycastHits = (): boolean =>
      raycastBoard(view, this.seeThrough, this.camera, this.camera.project(point), point.z + 0.1) !== null;
    return getOrCreate(this.hidden, `${point.x} ${point.y} ${point.z}`, raycastHits);
  }

  isGlass({ board }: View, square: Square): boolean {
    const { glass, roofless } = this.seeThrough;
    return glass.has(squareIndex(board, square)) || roofless.has(cellAt(board, square)?.building ?? -1);
  }

  destroy(): void {
    this.boardMeshes.destroy();
    this.arena.destroy();
    this.geometries.destroy();
    this.world.destroy();
  }

  private get pixelRatio(): number {
    return affordablePixelRatio(this.camera, devicePixelRatio * this.quality.oversampling, this.quality);
  }

  private addPropMesh(prop: BoardProp): Phaser.GameObjects.Mesh3D {
    const { kind, side, length, x, y, z, facing, pitch } = prop;
    const mesh = this.geometries.addMesh(`${kind} ${side} ${length}`, (builder) => buildProp(builder, prop));
    return mesh.setPosition(x, z, y).setRotation(0, -facing, pitch);
  }

  private rectOfVolume({ at: { x, y, z }, reach, rise }: DirtyVolume): ScreenRect {
    return this.redrawer.drawnWith.rectOf(
      blockCorners(padArea({ x, y, width: 0, height: 0 }, reach), [z - 1, z + rise]),
    );
  }

  private rectOfArea({ board }: View, area: GridArea, headroom: number): ScreenRect {
    return this.redrawer.drawnWith.rectOf(blockCorners(area, [-1, tallestHeight(terrainOf(board)) + headroom]));
  }

  /** Draws a part of the world into its texture, and copies that to the screen. False if the shader is not ready yet. */
  private render(camera: Camera, part: ScreenRect): boolean {
    const { world, pixelRatio, scene } = this;
    const shadowOffset = shadowOffsetOf(this.light, camera.yaw);
    const [width, height] = [Math.round(camera.width * pixelRatio), Math.round(camera.height * pixelRatio)];
    if (width !== world.width || height !== world.height) world.resize(width, height);
    const { yaw, pitch, focus, scale } = camera;
    const back = CAMERA_DISTANCE * Math.cos(pitch);
    world.camera
      .setOrthographic(camera.height / scale, CAMERA_DISTANCE - 320, CAMERA_DISTANCE + 320)
      .setPosition(focus.x + Math.sin(yaw) * back, CAMERA_DISTANCE * Math.sin(pitch), focus.y + Math.cos(yaw) * back)
      .setRotation(-pitch, yaw, 0);
    world.setDirectionalLight(shadowOffset.x, -1, shadowOffset.y, this.light.sun, this.light.strength);

    const [left, right] = [part.left, part.right].map((x) => clamp(Math.round(x * pixelRatio), 0, width));
    const [top, bottom] = [part.top, part.bottom].map((y) => clamp(Math.round(y * pixelRatio), 0, height));

    world.drawingContext?.setScissorEnable(true);
    world.drawingContext?.setScissorBox(left, top, right - left, bottom - top);

    const [{ x, y }, ratio] = [setViewport(scene, camera, part), canvasPixelRatio(scene, camera)];
    scene.cameras.main.centerOn(x * ratio, y * ratio);
    world.setDisplaySize(scene.scale.width, scene.scale.height);
    scene.game.loop.tick();
    return world.drawCalls > 0;
  }
}
