import Phaser from 'phaser';
import type { Look } from './camera';
import { DISTANCE } from './palette';
import { restage } from './restaging';
import { QUALITIES, type Quality } from './sharpness';

/** The Phaser scene that each look is drawn in. It lasts as long as its WebGL context, and draws only when told to. */
export interface Theatre {
  scenes: Record<Look, Phaser.Scene>;
  hasWebGL: boolean;
  quality: Quality;
}

/** A machine that loses its WebGL context this often gets the map, which needs none. */
const MOST_LOSSES = 3;

let theatre: Promise<Theatre> | undefined;
let losses = 0;

/** All that was drawn into textures has gone with the context, and it may never come back, so another game takes over. */
function giveUp(): void {
  theatre = undefined;
  losses++;
  restage();
}

function isSoftware(gl: WebGLRenderingContext): boolean {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|software|basic render/i.test(info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : '');
}

function boot(type: number): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type,
      parent: null,
      banner: false,
      backgroundColor: DISTANCE,
      scale: { mode: Phaser.Scale.NONE, width: 2, height: 2 },
      render: { antialiasGL: false, preserveDrawingBuffer: true },
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      scene: {
        create(this: Phaser.Scene): void {
          this.game.canvas.addEventListener('webglcontextlost', giveUp, { once: true });
          // Phaser's own test for this blend mode can finish after it has booted, and the map's light would then be opaque.
          if ('gameContext' in this.renderer) this.renderer.blendModes[Phaser.BlendModes.MULTIPLY] = 'multiply';
          // The game is in the middle of its first step, so its loop is put to sleep after it.
          queueMicrotask(() => {
            this.game.loop.sleep();
            resolve(this);
          });
        },
      },
    });
  });
}

async function build(): Promise<Theatre> {
  await Promise.allSettled(['700 16px Cinzel', '700 16px "Alegreya Sans"'].map((font) => document.fonts.load(font)));
  const diorama = await boot(losses < MOST_LOSSES ? Phaser.AUTO : Phaser.CANVAS);
  const gl = 'gl' in diorama.renderer ? diorama.renderer.gl : null;
  const quick = !gl || !isSoftware(gl);
  // With no GPU, a 2D canvas draws the map several times faster than WebGL does.
  const map = quick ? diorama : await boot(Phaser.CANVAS);
  return { scenes: { diorama, map }, hasWebGL: gl !== null, quality: { ...QUALITIES[quick ? 'quick' : 'software'] } };
}

export function openTheatre(): Promise<Theatre> {
  theatre ??= build();
  return theatre;
}
