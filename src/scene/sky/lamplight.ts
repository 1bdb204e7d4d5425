import type { Board } from '../../grid/board';
import { shifted } from '../../grid/square';
import { blankCanvas, block } from '../canvas';
import { glow } from '../overlay/fumes';
import { css } from '../palette';
import type { Area } from '../tiles/area';
import { LAMP_REACH, lampsOf } from './lamps';
import type { Light } from './light';

const PIXELS = 4;

/** What a part of the map is multiplied by: the light of the sky, with a pool round each torch. */
export function paintLamplight(board: Board, area: Area, light: Light): HTMLCanvasElement {
  const { canvas, pen } = blankCanvas(area.width * PIXELS, area.height * PIXELS);
  pen.setTransform(PIXELS, 0, 0, PIXELS, -area.x * PIXELS, -area.y * PIXELS);
  block(pen, area.x, area.y, area.width, area.height, css(light.flat));
  for (const lamp of lampsOf(board, light))
    glow(pen, lamp.toward ? shifted(lamp, lamp.toward, 0.5) : lamp, LAMP_REACH * 0.7, 0xffd0a0, light.lamps);
  return canvas;
}
