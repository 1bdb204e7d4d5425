import Phaser from 'phaser';
import { DISTANCE } from './palette';
import { restage } from './restaging';
import { QUALITIES, type Quality } from './sharpness';

/** The one Phaser game and its one scene. It lasts as long as its WebGL context, and draws only when told to. */
export interface Theatre {
  game: Phaser.Game;
  scene: Phaser.Scene;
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

function boot(): Promise<Theatre> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: losses < MOST_LOSSES ? Phaser.AUTO : Phaser.CANVAS,
      parent: null,
      banner: false,
      backgroundColor: DISTANCE,
      scale: { mode: Phaser.Scale.NONE, width: 2, height: 2 },
      render: { antialiasGL: false },
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      scene: {
        create(this: Phaser.Scene): void {
          const { game } = this;
          const gl = 'gl' in game.renderer ? game.renderer.gl : null;
          game.canvas.addEventListener('webglcontextlost', giveUp, { once: true });
          const quick = !gl || !isSoftware(gl);
          // The game is in the middle of its first step, so its loop is put to sleep after it.
          queueMicrotask(() => {
            game.loop.sleep();
            resolve({
              game,
              scene: this,
              hasWebGL: gl !== null,
              quality: { ...QUALITIES[quick ? 'quick' : 'software'] },
            });
          });
        },
      },
    });
  });
}

export function openTheatre(): Promise<Theatre> {
  const fonts = ['700 16px Cinzel', '700 16px "Alegreya Sans"'].map((font) => document.fonts.load(font));
  theatre ??= Promise.allSettled(fonts).then(boot);
  return theatre;
}
