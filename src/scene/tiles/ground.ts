import type Phaser from 'phaser';
import type { Board } from '../../grid/board';
import type { Square } from '../../grid/square';
import { blankCanvas, type Pen } from '../canvas';
import { keyOf, type Scar } from '../scars';
import type { Setting } from '../setting';
import { type Area, areaOf, changeBetween, meets, merged, overlap, padded } from './area';
import { isSameBeyond, terrainAt } from './beyond';
import { paintGround } from './flat-map';
import { paintScar } from './scar-art';
import { APRON, shadowReach } from './shade';
import { useCanvas } from './tilemaps';

export const GROUND_KEY = 'ground';
const LARGEST_TEXTURE = 4096;

const latest = new WeakMap<Phaser.Scene, Ground>();

function areaOfScar({ x, y, radius }: Scar): Area {
  return padded({ x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 }, Math.ceil(radius * Math.SQRT2));
}

/** The ground's tiles, shadows and scars, as one texture. With no GPU, a 2D canvas paints it several times faster than WebGL. */
export class Ground {
  /** Texture pixels to a square. */
  readonly scale: number;
  private readonly pen: Pen;
  private drawn: { board: Board; light: string; scars: readonly Scar[] } | null = null;

  /** A scene's last one is kept for its next stage, since a handoff or a replay shows the same ground. */
  static for(scene: Phaser.Scene, board: Board, detail: number): Ground {
    const [size, kept] = [[board.width, board.height, detail].join(), latest.get(scene)];
    const ground = kept?.size === size ? kept : new Ground(scene, areaOf(board, APRON), detail, size);
    latest.set(scene, ground);
    return ground;
  }

  private constructor(
    private readonly scene: Phaser.Scene,
    private readonly whole: Area,
    detail: number,
    private readonly size: string,
  ) {
    const scale = 2 * Math.floor(Math.min(detail, LARGEST_TEXTURE / Math.max(whole.width, whole.height)) / 2);
    this.scale = scale;
    this.pen = blankCanvas(whole.width * scale, whole.height * scale).pen;
    this.pen.setTransform(scale, 0, 0, scale, -whole.x * scale, -whole.y * scale);
  }

  /** Paints again whatever has changed, and returns the areas that have. The texture exists from the first call on. */
  refresh(board: Board, shadow: Square, contours: boolean, setting: Setting, scars: readonly Scar[]): Area[] {
    const { drawn, whole, pen, scene } = this;
    const light = [shadow.x, shadow.y, contours, setting.venue, setting.light.time, setting.light.weather].join();
    this.drawn = { board, light, scars };
    const paint = (area: Area): void => {
      pen.save();
      pen.beginPath();
      pen.rect(area.x, area.y, area.width, area.height);
      pen.clip();
      paintGround(pen, board, area, setting, shadow, contours);
      this.paintScars(
        board,
        scars.filter((scar) => meets(area, areaOfScar(scar))),
      );
      pen.restore();
    };
    if (drawn?.light !== light || !isSameBeyond(drawn.board, board)) {
      paint(whole);
      if (drawn) scene.textures.get(GROUND_KEY).source[0].update();
      else useCanvas(scene, GROUND_KEY, pen.canvas);
      return [whole];
    }
    // Going back in time heals the latest scars.
    const parting = drawn.scars.findIndex((scar, place) => !scars[place] || keyOf(scar) !== keyOf(scars[place]));
    const kept = parting < 0 ? drawn.scars.length : parting;
    const [healed, fresh] = [drawn.scars.slice(kept), scars.slice(kept)];
    this.paintScars(board, fresh);
    const change = board === drawn.board ? null : changeBetween(drawn.board, board);
    const reshaped = change ? [padded(change.area, shadowReach(change.rise, shadow))] : [];
    // A stone can fall beyond the ground that is painted.
    const within = (areas: Area[]): Area[] =>
      merged(areas.filter((area) => meets(whole, area)).map((area) => overlap(whole, area)));
    const repainted = within([...reshaped, ...healed.map(areaOfScar)]);
    repainted.forEach(paint);
    const areas = within([...repainted, ...fresh.map(areaOfScar)]);
    for (const area of areas) this.upload(area);
    return areas;
  }

  /** Water keeps no mark. */
  private paintScars(board: Board, scars: readonly Scar[]): void {
    for (const scar of scars)
      if (terrainAt(board, Math.floor(scar.x), Math.floor(scar.y)) !== 'moat') paintScar(this.pen, scar);
  }

  /** Phaser can upload only the whole of a canvas. Its textures are upside down. */
  private upload(area: Area): void {
    const { scene, whole, scale, pen } = this;
    const { renderer } = scene;
    if (!('gl' in renderer) || !renderer.gl) return;
    const { gl } = renderer;
    const [left, top] = [(area.x - whole.x) * scale, (area.y - whole.y) * scale];
    const patch = pen.getImageData(left, top, area.width * scale, area.height * scale);
    renderer.glTextureUnits.bind(scene.textures.get(GROUND_KEY).source[0].glTexture, 0);
    renderer.glWrapper.updateTexturing({ texturing: { flipY: true, premultiplyAlpha: true } });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, left, pen.canvas.height - top - patch.height, gl.RGBA, gl.UNSIGNED_BYTE, patch);
  }
}
