import type Phaser from 'phaser';
import { watchedSquares } from '../../battle/sight/watched';
import type { View } from '../../battle/state';
import { type Board, onBoard } from '../../grid/board';
import { remembered } from '../../grid/cache';
import { spanOfType } from '../../grid/footing';
import { indexOf, isMasonry, Lie, reliefOf } from '../../grid/relief';
import { flagStamp } from '../arena/stands';
import { venueOf, venueStamp } from '../arena/venue';
import type { Camera, Pixel } from '../camera';
import { blankCanvas } from '../canvas';
import type { Figure } from '../figure';
import { tokenOf } from '../overlay/outlines';
import { WHITE } from '../palette';
import type { Pick, Picture } from '../picture';
import { type Prop, poseOf } from '../props';
import { settingOf } from '../setting';
import { type Quality, SETTLE_MS } from '../sharpness';
import { paintLamplight } from '../sky/lamplight';
import type { Light } from '../sky/light';
import { areaOf } from '../tiles/area';
import { MAP_SHADOW } from '../tiles/flat-map';
import type { Ground } from '../tiles/ground';
import { worksLayers } from '../tiles/layers';
import { APRON } from '../tiles/shade';
import { tilemapLayer, useCanvas } from '../tiles/tilemaps';
import { TILE } from '../tiles/tileset';
import type { Troupe } from '../troupe';
import { ARENA_MARGIN, arenaCanvas } from './arena-art';
import { PROP_MARGIN, PROP_PIXELS, propCanvas } from './prop-art';
import { tokenCanvas } from './token';

const TOKEN_PIXELS = 56;
/** Seen from above a ladder has no length, so it is drawn from its foot onto the wall. */
const LADDER_SQUARES = 1.4;
const FOG = [14, 20, 40, 84];
const Depth = { Ground: 0, Fog: 1, Works: 2, Ice: 3, Props: 4, Light: 5, Tokens: 6 } as const;

/** The battle as a tabletop map: tile layers and tokens. It needs no WebGL. */
export class MapPicture implements Picture {
  private readonly land: Phaser.GameObjects.Image;
  private readonly fog: Phaser.GameObjects.Image;
  private readonly arena: Phaser.GameObjects.Image;
  private readonly lamplight: Phaser.GameObjects.Image;
  private works: Phaser.Tilemaps.TilemapLayer[] = [];
  private readonly tokens = new Map<number, Phaser.GameObjects.Image>();
  private props: Phaser.GameObjects.Image[] = [];
  private drawn: {
    board?: Board;
    view?: View;
    yaw?: number;
    stamp?: string;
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
      .image(-APRON * TILE, -APRON * TILE, ground.texture)
      .setOrigin(0)
      .setScale(TILE / ground.scale);
    this.fog = scene.add.image(0, 0, '__DEFAULT').setOrigin(0).setScale(TILE).setDepth(Depth.Fog);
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
    const poses = [...figures.values()].map(
      ({ x, y, tilt, facing, arm, nudge, sunk = 0 }) =>
        x + y * 7 + tilt + facing + arm + sunk + (nudge ? nudge.x + nudge.y * 7 : 0),
    );
    const propPoses = [...props.values()].map(poseOf).join();
    const stamp = `${[camera.yaw, camera.width, camera.height]} ${poses} ${propPoses} ${scars.length}`;
    if (camera.stamp !== this.moved.stamp) this.moved = { stamp: camera.stamp, at: now };
    const lens = view === drawn.view && stamp === drawn.stamp ? drawn.lens : undefined;
    const slides = !!lens && lens.stamp !== camera.stamp && !this.quality.quick && now - this.moved.at < SETTLE_MS;
    scene.game.canvas.style.transform = slides ? this.slideFrom(lens) : '';
    if (slides || lens?.stamp === camera.stamp) return { changed: false, unsettled: slides };
    const rebuilt = (['rows', 'gates', 'buildings'] as const).some((part) => view.board[part] !== drawn.board?.[part]);
    const arena = venueStamp(view) + flagStamp(view);
    if (rebuilt || arena !== drawn.arena || scars !== drawn.scars)
      this.ground.refresh(view.board, MAP_SHADOW, true, settingOf(view), scars);
    if (rebuilt || camera.yaw !== drawn.yaw || arena !== drawn.arena) this.drawWorks(view);
    if (arena !== drawn.arena) this.drawArena(view);
    if (propPoses !== drawn.props) this.drawProps(props.values());
    if (view !== drawn.view) this.drawFog(view);
    this.drawTokens(figures);
    scene.cameras.main
      .setZoom((camera.scale * scene.scale.width) / camera.width / TILE)
      .setRotation(camera.yaw)
      .centerOn(camera.focus.x * TILE, camera.focus.y * TILE);
    this.drawn = {
      board: view.board,
      view,
      yaw: camera.yaw,
      stamp,
      lens: camera.copy(),
      props: propPoses,
      arena,
      scars,
    };
    return { changed: true, unsettled: false };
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
    for (const image of [this.land, this.fog, this.lamplight, this.arena, ...this.props, ...this.tokens.values()])
      image.destroy();
    for (const layer of this.works) layer.tilemap.destroy();
    this.scene.cameras.main.setZoom(1).setRotation(0).setScroll(0, 0);
    this.scene.game.canvas.style.transform = '';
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

  private drawFog(view: View): void {
    const { width, height } = view.board;
    const { canvas, pen } = blankCanvas(width, height);
    const image = new ImageData(width, height);
    watchedSquares(view).forEach((watched, index) => void (watched || image.data.set(FOG, index * 4)));
    pen.putImageData(image, 0, 0);
    this.fog.setTexture('__DEFAULT').setTexture(useCanvas(this.scene, 'fog', canvas));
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

  private drawTokens(figures: ReadonlyMap<number, Figure>): void {
    const { scene, tokens } = this;
    for (const [id, token] of tokens) {
      if (figures.has(id)) continue;
      token.destroy();
      tokens.delete(id);
    }
    for (const [id, figure] of figures) {
      const { piece, z, tilt, laden, seat, sunk = 0 } = figure;
      const [{ at, width }, span] = [tokenOf(figure), spanOfType(piece.type)];
      // A rider's token is painted small, as it would not shrink cleanly.
      const pixels = TOKEN_PIXELS * span * (seat ? 0.625 : 1);
      const key = `token ${piece.side} ${piece.type} ${laden} ${pixels}`;
      if (!scene.textures.exists(key)) useCanvas(scene, key, tokenCanvas(piece, pixels, laden));
      remembered(tokens, id, () => scene.add.image(0, 0, key))
        .setTexture(key)
        .setPosition(at.x * TILE, at.y * TILE)
        .setDepth(Depth.Tokens + z + 1 + (seat ? 1 / span : 0))
        .setScale((TILE / pixels) * width * (1.04 - tilt * 0.2))
        .setAlpha((1 - tilt * 0.3) * (1 - sunk))
        .setRotation((tilt * Math.PI) / 2 - this.camera.yaw);
    }
  }
}
