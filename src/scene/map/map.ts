import type Phaser from 'phaser';
import type { View } from '../../battle/state';
import { type Board, onBoard } from '../../grid/board';
import { indexOf, isMasonry, Lie, reliefOf } from '../../grid/relief';
import { flagStamp } from '../arena/stands';
import { venueOf, venueStamp } from '../arena/venue';
import type { Camera, Pixel } from '../camera';
import { WHITE } from '../palette';
import type { Pick, Picture } from '../picture';
import { type Prop, poseOf } from '../props';
import { settingOf } from '../setting';
import { type Quality, SETTLE_MS } from '../sharpness';
import { paintLamplight } from '../sky/lamplight';
import type { Light } from '../sky/light';
import { type Area, areaOf, spotsRound } from '../tiles/area';
import { MAP_SHADOW } from '../tiles/flat-map';
import { Fog } from '../tiles/fog';
import { GROUND_KEY, type Ground } from '../tiles/ground';
import { worksLayers } from '../tiles/layers';
import { APRON } from '../tiles/shade';
import { tilemapLayer, useCanvas } from '../tiles/tilemaps';
import { TILE } from '../tiles/tileset';
import type { Troupe } from '../troupe';
import { ARENA_MARGIN, arenaCanvas } from './arena-art';
import { PROP_MARGIN, PROP_PIXELS, propCanvas } from './prop-art';
import { Tokens } from './tokens';

/** Seen from above a ladder has no length, so it is drawn from its foot onto the wall. */
const LADDER_SQUARES = 1.4;
const FOG = [14, 20, 40, 84];
const Depth = { Ground: 0, Fog: 1, Works: 2, Ice: 3, Props: 4, Light: 5, Tokens: 6 } as const;

/** The battle as a tabletop map: tile layers and tokens. It needs no WebGL. */
export class MapPicture implements Picture {
  private readonly land: Phaser.GameObjects.Image;
  private readonly mist: Phaser.GameObjects.Image;
  private readonly fog: Fog;
  private readonly arena: Phaser.GameObjects.Image;
  private readonly lamplight: Phaser.GameObjects.Image;
  private works: Phaser.Tilemaps.TilemapLayer[] = [];
  private readonly tokens: Tokens;
  private props: Phaser.GameObjects.Image[] = [];
  private drawn: {
    board?: Board;
    frame?: string;
    lens?: Camera;
    props?: string;
    arena?: string;
    scars?: Troupe['scars'];
  } = {};
  private moved = { stamp: '', at: 0 };

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly camera: Camera,
    private readonly ground: Ground,
    private readonly light: Light,
    private readonly quality: Quality,
  ) {
    this.land = scene.add
      .image(-APRON * TILE, -APRON * TILE, '__DEFAULT')
      .setOrigin(0)
      .setScale(TILE / ground.scale);
    this.mist = scene.add.image(0, 0, '__DEFAULT').setOrigin(0).setScale(TILE).setDepth(Depth.Fog);
    this.fog = new Fog(0, FOG, (canvas) =>
      this.mist.setTexture('__DEFAULT').setTexture(useCanvas(scene, 'fog', canvas)),
    );
    this.tokens = new Tokens(scene, Depth.Tokens);
    this.lamplight = scene.add
      .image(-APRON * TILE, -APRON * TILE, '__DEFAULT')
      .setOrigin(0)
      .setDepth(Depth.Light)
      .setBlendMode('MULTIPLY')
      .setVisible(false);
    this.arena = scene.add
      .image(-ARENA_MARGIN * TILE, -ARENA_MARGIN * TILE, '__DEFAULT')
      .setOrigin(0)
      .setDepth(Depth.Works);
  }

  draw({ view, shown: figures, props, scars }: Troupe, now: number): { changed: boolean; unsettled: boolean } {
    const { camera, scene, drawn } = this;
    const frame = [camera.yaw, camera.width, camera.height, scene.scale.width].join();
    const [propPoses, arena] = [[...props.values()].map(poseOf).join(), venueStamp(view) + flagStamp(view)];
    const rebuilt =
      arena !== drawn.arena ||
      (['rows', 'gates', 'buildings'] as const).some((part) => view.board[part] !== drawn.board?.[part]);
    const stale = [...this.fog.update(view), ...this.tokens.update(figures, camera.yaw)];
    if (rebuilt || scars !== drawn.scars)
      stale.push(...this.ground.refresh(view.board, MAP_SHADOW, true, settingOf(view), scars));
    if (!drawn.board) this.land.setTexture(GROUND_KEY);
    if (rebuilt || frame !== drawn.frame) this.drawWorks(view);
    if (arena !== drawn.arena) this.drawArena(view);
    if (propPoses !== drawn.props) this.drawProps(props.values());

    if (camera.stamp !== this.moved.stamp) this.moved = { stamp: camera.stamp, at: now };
    const lens = rebuilt || frame !== drawn.frame || propPoses !== drawn.props ? undefined : drawn.lens;
    const isPlaced = lens?.stamp === camera.stamp;
    const slides = !!lens && !isPlaced && stale.length === 0 && !this.quality.quick && now - this.moved.at < SETTLE_MS;
    scene.game.canvas.style.transform = slides ? this.slideFrom(lens) : '';
    this.drawn = { board: view.board, frame, lens: slides ? lens : camera.copy(), props: propPoses, arena, scars };
    const changed = !slides && (!isPlaced || stale.length > 0);
    if (changed) this.show(isPlaced ? stale : null);
    return { changed, unsettled: slides };
  }

  squareUnder({ board }: View, pixel: Pixel): Pick | null {
    const point = this.camera.unproject(pixel);
    const square = { x: Math.floor(point.x), y: Math.floor(point.y) };
    if (!onBoard(board, square)) return null;
    const { lie, floor, ground } = reliefOf(board);
    const index = indexOf(board, square);
    const spot = { ...square, z: lie[index] === Lie.OpenGate ? ground[index] : floor[index] };
    // From above there is no face to point at, so a structure stands for its foot.
    return isMasonry(lie[index]) || lie[index] === Lie.Room ? { spot, course: 0 } : { spot };
  }

  hides(): boolean {
    return false;
  }

  destroy(): void {
    for (const part of [this.land, this.mist, this.lamplight, this.arena, ...this.props, this.tokens]) part.destroy();
    for (const layer of this.works) layer.tilemap.destroy();
    this.scene.cameras.main.setZoom(1).setRotation(0).setScroll(0, 0);
    this.scene.game.canvas.style.transform = '';
  }

  /** A 2D canvas is painted only in the areas that are stale, if any are given. WebGL is quick enough to draw it all. */
  private show(stale: Area[] | null): void {
    const { camera, scene } = this;
    const ratio = scene.scale.width / camera.width;
    scene.cameras.main
      .setZoom((camera.scale * ratio) / TILE)
      .setRotation(camera.yaw)
      .centerOn(camera.focus.x * TILE, camera.focus.y * TILE);
    const pen = 'gameContext' in scene.renderer ? scene.renderer.gameContext : null;
    pen?.save();
    if (pen && stale) {
      const { left, top, right, bottom } = camera.rectOf(stale.flatMap((area) => spotsRound(area, [0])));
      const [x, y] = [Math.floor(left * ratio), Math.floor(top * ratio)];
      pen.resetTransform();
      pen.beginPath();
      pen.rect(x, y, Math.ceil(right * ratio) - x, Math.ceil(bottom * ratio) - y);
      pen.clip();
    }
    scene.game.loop.tick();
    pen?.restore();
  }

  /** The CSS that lays the last picture where the camera now has it. */
  private slideFrom(lens: Camera): string {
    const { camera } = this;
    const { x, y } = camera.project({ ...lens.focus, z: 0 });
    return `translate(${x - camera.width / 2}px, ${y - camera.height / 2}px) scale(${camera.scale / lens.scale})`;
  }

  private drawArena(view: View): void {
    this.arena.setTexture('__DEFAULT');
    if (venueOf(view) === 'field') return;
    const canvas = arenaCanvas(view);
    const scale = ((view.board.width + 2 * ARENA_MARGIN) * TILE) / canvas.width;
    this.arena.setTexture(useCanvas(this.scene, 'arena', canvas)).setScale(scale);
  }

  private drawWorks(view: View): void {
    const { board } = view;
    if (this.light.flat !== WHITE) {
      const whole = areaOf(board, APRON);
      this.lamplight
        .setTexture('__DEFAULT')
        .setTexture(useCanvas(this.scene, 'lamplight', paintLamplight(board, whole, this.light)));
      this.lamplight.setDisplaySize(whole.width * TILE, whole.height * TILE).setVisible(true);
    }
    for (const layer of this.works) layer.tilemap.destroy();
    this.works = worksLayers(board, settingOf(view)).map((layer) => {
      const tiles = tilemapLayer(this.scene, layer).addToDisplayList().setDepth(Depth.Works).setSkipCull(true);
      if (layer.upright)
        tiles.forEachTile((tile: Phaser.Tilemaps.Tile) => Object.assign(tile, { rotation: -this.camera.yaw }));
      return tiles;
    });
  }

  private drawProps(props: Iterable<Prop>): void {
    const { scene } = this;
    for (const image of this.props) image.destroy();
    this.props = [...props].map((prop) => {
      const { kind, side, x, y, facing, pitch } = prop;
      const length = kind === 'ladder' ? LADDER_SQUARES : prop.length;
      const key = `prop ${kind} ${side} ${length}`;
      if (!scene.textures.exists(key)) useCanvas(scene, key, propCanvas(prop, length));
      const seen = Math.cos(pitch) * (prop.length / length);
      const stretch = kind === 'ladder' ? Math.min(1, seen * 1.6) : Math.max(0.16, seen);
      return scene.add
        .image(x * TILE, y * TILE, key)
        .setOrigin(PROP_MARGIN / (length + PROP_MARGIN * 2), 0.5)
        .setScale((TILE / PROP_PIXELS) * stretch, TILE / PROP_PIXELS)
        .setRotation(facing)
        .setDepth(kind === 'ice' ? Depth.Ice : Depth.Props);
    });
  }
}
