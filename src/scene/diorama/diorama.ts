import type Phaser from 'phaser';
import type { View } from '../../battle/state';
import type { Board } from '../../grid/board';
import { remembered } from '../../grid/cache';
import { reliefOf } from '../../grid/relief';
import type { Spot, Square } from '../../grid/square';
import { boundsOf, type Camera, type Pixel, type Rect } from '../camera';
import { clamp } from '../noise';
import type { Pick, Picture } from '../picture';
import { settingOf } from '../setting';
import { type Quality, SETTLE_MS, sharpnessOf } from '../sharpness';
import { castOf, horizonOf, type Light } from '../sky/light';
import { type Area, padded, skylineOf, spotsRound } from '../tiles/area';
import type { Ground } from '../tiles/ground';
import { useCanvas } from '../tiles/tilemaps';
import type { Troupe } from '../troupe';
import { Arena } from './arena';
import { ATLAS_KEY, paintAtlas } from './atlas';
import { finishOfPieces } from './finish';
import { Miniatures } from './miniatures';
import { PartsBin } from './parts-bin';
import { PropMeshes } from './prop-meshes';
import { type SeeThrough, seeThroughFor } from './see-through';
import { StageSet } from './set';
import { firstSolid } from './sightline';
import { type Bounds, leanWorld, showsIn, type World } from './world';

const CAMERA_DISTANCE = 400;
/** In cubes: how far a roof, a flag or a falling stack can stand above the skyline. */
const HEADROOM = 7;
/** In pixels: how far the smoothing of a part reaches. */
const BLEED = 3;

/** The battle as a tabletop diorama. The world is drawn only when and where it changes, and shown as a plain image. */
export class Diorama implements Picture {
  private readonly world: World;
  private readonly image: Phaser.GameObjects.Image;
  private readonly set: StageSet;
  private readonly arena: Arena;
  private readonly bin: PartsBin;
  private readonly miniatures: Miniatures;
  private readonly props: PropMeshes;
  private view: View | null = null;
  private scars: Troupe['scars'] = [];
  /** The camera as the picture was drawn, and when it last moved. */
  private drawn: { lens: Camera; frame: string } | null = null;
  private moved = { stamp: '', at: 0 };
  private stale: Rect[] = [];
  /** Whether a box reaches the part of the picture that is being drawn. */
  private isWanted: (bounds: Bounds) => boolean = () => true;
  private through: SeeThrough = { roofless: [], glass: new Set() };
  private angle = '';
  /** What `hides` has found. Panning and zooming do not change it. */
  private readonly hidden = new Map<string, boolean>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly camera: Camera,
    private readonly ground: Ground,
    private readonly light: Light,
    board: Board,
    private readonly quality: Quality,
    use: 'battle' | 'editor',
  ) {
    if (!scene.textures.exists(ATLAS_KEY)) useCanvas(scene, ATLAS_KEY, paintAtlas());
    this.world = leanWorld(scene, (bounds) => this.isWanted(bounds));
    this.world.setAmbientColor(light.ambient).setBackgroundColor(horizonOf(light));
    this.image = scene.add.image(0, 0, this.world.texture);
    this.set = new StageSet(this.world, light, board, use);
    this.arena = new Arena(this.world, finishOfPieces(light));
    this.bin = new PartsBin(this.world, finishOfPieces(light));
    this.miniatures = new Miniatures(this.world, this.bin);
    this.props = new PropMeshes(this.bin);
  }

  draw({ view, shown: figures, props, stir, scars }: Troupe, now: number): { changed: boolean; unsettled: boolean } {
    const { camera } = this;
    const cast = castOf(this.light, camera.yaw);
    const frame = [
      camera.yaw,
      camera.pitch,
      camera.width,
      camera.height,
      this.sharpness,
      this.scene.scale.width,
    ].join();
    const restaged = this.arena.update(view, stir);
    if (restaged) this.stale.push({ left: 0, top: 0, right: camera.width, bottom: camera.height });
    const isNew = restaged || scars !== this.scars || view.board !== this.view?.board || frame !== this.drawn?.frame;
    const repainted = isNew ? this.ground.refresh(view.board, cast, false, settingOf(view), scars) : [];
    this.stale.push(...repainted.map((area) => this.rectOfArea(view, area, 0)));
    this.scars = scars;

    // Walls stay glass for the rest of a round, so that they do not flicker as men move.
    const angle = [camera.yaw, camera.pitch, view.round].join();
    const fresh = view !== this.view || angle !== this.angle;
    if (fresh) this.through = seeThroughFor(view, camera, angle === this.angle ? this.through.glass : []);
    if (fresh) this.hidden.clear();
    this.angle = angle;
    const rebuilt = fresh ? this.set.update(view, this.through, now) : [];
    const falling = this.set.drops.animate(now);
    const disturbed = [...this.miniatures.update(figures, cast), ...this.props.update(props)];
    this.view = view;
    this.stale.push(
      ...[...rebuilt, ...falling].map((area) => this.rectOfArea(view, padded(area, 1), HEADROOM)),
      ...disturbed.map(({ at, reach, rise }) => this.rectAround(at, reach, rise)),
    );

    const slid = camera.stamp !== this.moved.stamp;
    if (slid) this.moved = { stamp: camera.stamp, at: now };
    const outdated = frame !== this.drawn?.frame || camera.stamp !== this.lens.stamp;
    // A camera that follows a shot will soon be back, so a slow machine makes do with the picture that it has.
    const passing = now - this.moved.at < SETTLE_MS || (camera.home !== null && this.covers);
    const waits = outdated && frame === this.drawn?.frame && !this.quality.quick && passing;
    const whole = outdated && !waits;
    this.stale = this.stale.filter(
      ({ left, top, right, bottom }) => right > 0 && bottom > 0 && left < camera.width && top < camera.height,
    );
    const redraws = whole || this.stale.length > 0;
    const part = redraws ? this.render(whole, cast, frame) : null;
    if (slid || part) this.show(slid || whole ? null : part);
    return { changed: slid || redraws, unsettled: waits || (redraws && !part) || falling.length > 0 };
  }

  squareUnder(view: View, pixel: Pixel): Pick | null {
    return firstSolid(view, this.through, this.camera, pixel);
  }

  hides(view: View, point: Spot): boolean {
    const isHidden = (): boolean =>
      firstSolid(view, this.through, this.camera, this.camera.project(point), point.z + 0.1) !== null;
    return remembered(this.hidden, `${point.x} ${point.y} ${point.z}`, isHidden);
  }

  destroy(): void {
    this.image.destroy();
    this.set.destroy();
    this.arena.destroy();
    this.bin.destroy();
    this.world.destroy();
  }

  private get sharpness(): number {
    return sharpnessOf(this.camera, devicePixelRatio, this.quality);
  }

  /** The camera that the picture was drawn with. */
  private get lens(): Camera {
    return this.drawn?.lens ?? this.camera;
  }

  /** Whether the picture, slid and enlarged, still fills the screen or nearly. */
  private get covers(): boolean {
    const { camera, lens } = this;
    const slack = camera.width * 0.02;
    const [near, far] = [0, 1].map((end) =>
      camera.project(lens.unproject({ x: lens.width * end, y: lens.height * end })),
    );
    return near.x < slack && near.y < slack && far.x > camera.width - slack && far.y > camera.height - slack;
  }

  private rectAround({ x, y, z }: Spot, reach: number, rise: number): Rect {
    return this.lens.rectOf(spotsRound(padded({ x, y, width: 0, height: 0 }, reach), [z - 1, z + rise]));
  }

  private rectOfArea({ board }: View, area: Area, headroom: number): Rect {
    return this.lens.rectOf(spotsRound(area, [-1, skylineOf(reliefOf(board)) + headroom]));
  }

  /** Draws the whole picture or only its stale part, and returns which of its pixels. Null if the shader is not ready yet. */
  private render(whole: boolean, cast: Square, frame: string): Rect | null {
    const { world, sharpness } = this;
    const camera = whole ? this.camera.copy() : this.lens;
    const [width, height] = [Math.round(camera.width * sharpness), Math.round(camera.height * sharpness)];
    if (width !== world.width || height !== world.height) {
      world.resize(width, height);
      this.image.setTexture(world.texture.key);
    }
    const { yaw, pitch, focus, scale } = camera;
    const back = CAMERA_DISTANCE * Math.cos(pitch);
    world.camera
      .setOrthographic(camera.height / scale, CAMERA_DISTANCE - 320, CAMERA_DISTANCE + 320)
      .setPosition(focus.x + Math.sin(yaw) * back, CAMERA_DISTANCE * Math.sin(pitch), focus.y + Math.cos(yaw) * back)
      .setRotation(-pitch, yaw, 0);
    world.setDirectionalLight(cast.x, -1, cast.y, this.light.sun, this.light.strength);

    const all = { left: 0, top: 0, right: camera.width, bottom: camera.height };
    const area = whole
      ? all
      : boundsOf(
          this.stale.flatMap(({ left, top, right, bottom }) => [
            { x: left, y: top },
            { x: right, y: bottom },
          ]),
        );
    const [left, right] = [area.left, area.right].map((x) => clamp(Math.round(x * sharpness), 0, width));
    const [top, bottom] = [area.top, area.bottom].map((y) => clamp(Math.round(y * sharpness), 0, height));
    this.isWanted = showsIn(camera, {
      left: area.left - 1,
      top: area.top - 1,
      right: area.right + 1,
      bottom: area.bottom + 1,
    });
    world.drawingContext?.setScissorEnable(true);
    world.drawingContext?.setScissorBox(left, top, right - left, bottom - top);
    world.renderWorld();
    if (world.drawCalls === 0 && !this.drawn) return null;
    this.stale = [];
    this.drawn = { lens: camera, frame };
    return { left, top, right, bottom };
  }

  /** Lays the picture where the camera now has the ground that it shows. Given a part, the screen keeps the rest. */
  private show(part: Rect | null): void {
    const { camera, drawn, image, scene } = this;
    if (!drawn) return;
    const ratio = this.scene.scale.width / camera.width;
    const { x, y } = camera.project({ ...drawn.lens.focus, z: 0 });
    const zoom = (camera.scale / drawn.lens.scale) * ratio;
    image.setPosition(x * ratio, y * ratio).setDisplaySize(camera.width * zoom, camera.height * zoom);
    if (part) {
      const [left, top] = [Math.max(0, part.left - BLEED), Math.max(0, part.top - BLEED)];
      image.setCrop(left, top, part.right + BLEED - left, part.bottom + BLEED - top);
    }
    Object.assign(scene.renderer.config, { clearBeforeRender: !part });
    scene.game.loop.tick();
    Object.assign(scene.renderer.config, { clearBeforeRender: true });
    image.setCrop();
  }
}
