import Phaser from 'phaser';
import type { BoardRenderer, RendererSetup } from '../board-renderer';
import { type RenderQuality, startingQuality } from '../render-quality';
import { DioramaRenderer } from './diorama/diorama-renderer';
import { GroundTexture } from './diorama/ground-texture';
import { MapRenderer } from './map/map-renderer';
import { ensureMultiplyBlend, makeQuarterTurnsExact } from './phaser-patches';

/** A Phaser game that draws either look, and only when told to. It lasts as long as its WebGL context. */
export class PhaserHost {
  readonly quality: RenderQuality;
  private readonly gl: WebGLRenderingContext | null;
  /** Kept for the next diorama, since a handoff or a replay shows the same ground. */
  private ground: GroundTexture | undefined;

  constructor(private readonly scene: Phaser.Scene) {
    this.gl = 'gl' in scene.renderer ? scene.renderer.gl : null;
    this.quality = startingQuality(this.gl);
  }

  get canvas(): HTMLCanvasElement {
    return this.scene.game.canvas;
  }

  get hasWebGL(): boolean {
    return this.gl !== null;
  }

  get isContextLost(): boolean {
    return this.gl?.isContextLost() ?? false;
  }

  resize(width: number, height: number): void {
    this.scene.scale.resize(width, height);
  }

  /** A renderer for the camera's look. Destroy it before making another. */
  createRenderer(setup: RendererSetup): BoardRenderer {
    if (setup.camera.look === 'map') return new MapRenderer(this.scene, setup);
    if (setup.use === 'thumbnail' || !this.ground?.suits(setup)) this.ground = new GroundTexture(this.scene, setup);
    return new DioramaRenderer(this.scene, setup, this.ground);
  }
}

export async function startPhaser(mayUseWebGL: boolean, onContextLost: () => void): Promise<PhaserHost> {
  await Promise.allSettled(['700 16px Cinzel', '700 16px "Alegreya Sans"'].map((font) => document.fonts.load(font)));
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      type: mayUseWebGL ? Phaser.AUTO : Phaser.CANVAS,
      parent: null,
      banner: false,
      autoFocus: false,
      scale: { mode: Phaser.Scale.NONE, width: 2, height: 2 },
      // Only what has changed is drawn, over the previous frame.
      render: { antialiasGL: false, preserveDrawingBuffer: true, clearBeforeRender: false },
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      scene: {
        create(this: Phaser.Scene): void {
          resolve(this);
        },
      },
    });
  });
  scene.game.loop.sleep();
  scene.game.canvas.addEventListener('webglcontextlost', onContextLost, { once: true });
  ensureMultiplyBlend(scene);
  makeQuarterTurnsExact(scene);
  return new PhaserHost(scene);
}
