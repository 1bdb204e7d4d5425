import type { Party } from '../../battle/event';
import { type Board, onBoard } from '../../grid/board';
import { indexOf, Lie, reliefOf } from '../../grid/relief';
import { type Spot, shifted } from '../../grid/square';
import { ahead } from '../figure';
import { clamp, lerp, speck } from '../noise';
import { css, shaded, tinted } from '../palette';
import { CHIPS, type Effect } from './effects';
import type { Sheet } from './sheet';

interface Block {
  from: Spot;
  to: Spot;
  /** Half its length, width and height. */
  half: [number, number, number];
  colour: number;
  luck: number;
}

/** The corners of each face of a box, anticlockwise. A corner's bits say which way it lies on each axis. */
const FACES = [
  [4, 5, 7, 6],
  [0, 2, 3, 1],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 4, 6, 2],
  [1, 3, 7, 5],
];
/** The shares of a block's life at which it first lands, lands again, and begins to shrink away. */
const [LANDS, RESTS, GOES] = [0.32, 0.52, 0.82];

/** What a block would come to rest on. In water it sinks. */
function bedAt(board: Board, { x, y }: Spot): number {
  const [relief, square] = [reliefOf(board), { x: Math.floor(x), y: Math.floor(y) }];
  if (!onBoard(board, square)) return 0;
  const index = indexOf(relief, square);
  return Math.max(relief.floor[index], relief.top[index]) - (relief.lie[index] === Lie.Moat ? 0.4 : 0);
}

/** It falls in an arc, bounces once and lies still. */
function placeOf({ from, to, half, luck }: Block, life: number): Spot {
  const [fall, bounce] = [clamp(life / LANDS), clamp((life - LANDS) / (RESTS - LANDS))];
  const gone = fall * 0.72 + bounce * (2 - bounce) * 0.28;
  const hop = fall * (1 - fall) * (0.6 + luck * 3) + bounce * (1 - bounce) * (0.8 + luck);
  const z = lerp(from.z, to.z + half[2], fall * fall) + hop;
  return { x: lerp(from.x, to.x, gone), y: lerp(from.y, to.y, gone), z };
}

function drawBlock(sheet: Sheet, { half, colour, luck }: Block, at: Spot, life: number): void {
  const size = 1 - clamp((life - GOES) / (1 - GOES));
  const spin = (1 - clamp(life / RESTS)) ** 1.5 * (5 + luck * 6);
  const corners = Array.from({ length: 8 }, (_, corner) => {
    const [along, across, up] = half.map((length, axis) => length * size * (corner & (1 << axis) ? 1 : -1));
    const [forward, rise] = [
      along * Math.cos(spin) - up * Math.sin(spin),
      along * Math.sin(spin) + up * Math.cos(spin),
    ];
    return ahead(at, luck * 20 + spin * 0.4, forward, across, rise);
  });
  for (const face of FACES) {
    const [a, b, c, d] = face.map((corner) => sheet.camera.project(corners[corner]));
    if ((b.x - a.x) * (d.y - a.y) <= (b.y - a.y) * (d.x - a.x)) continue;
    const upward = (corners[face[0]].z + corners[face[2]].z) / 2 - at.z;
    const light =
      0.72 + 0.3 * clamp(upward / half[2], -1, 1) + ((a.x + c.x) / 2 > sheet.camera.project(at).x ? 0.08 : 0);
    sheet.fill([[a, b, c, d]], css(tinted(shaded(colour, light), sheet.light.flat)));
  }
}

/** Blocks or beams that tumble from a point to the ground round it. `spread` is about how wide their source is. */
export function masonry(board: Board, at: Spot, substance: Party['substance'], count: number, spread: number): Effect {
  const salt = Math.round(at.x * 31 + at.y * 17 + at.z * 7);
  const blocks: Block[] = [];
  // Those that would have to fall upward, onto what still stands, are passed over.
  for (let one = 0; one < count * 4 && blocks.length < count; one++) {
    const [luck, way] = [speck(one, salt), { x: Math.cos(one * 2.4), y: Math.sin(one * 2.4) }];
    const from = { ...shifted(at, way, spread * 0.5), z: at.z + spread * speck(one, salt, 1) };
    const end = { ...shifted(from, way, 0.7 + 2 * speck(one, salt, 2)), z: 0 };
    const side = (0.1 + 0.16 * luck) * Math.min(1, 0.4 + spread);
    const half: Block['half'] =
      substance === 'wood' ? [side * 2.6, side * 0.45, side * 0.45] : [side * 1.4, side, side];
    const colour = shaded(substance === 'metal' ? 0x7d8794 : CHIPS[substance], 0.9 + 0.2 * speck(one, salt, 3));
    const to = { ...end, z: bedAt(board, end) };
    if (to.z <= from.z) blocks.push({ from, to, half, colour, luck });
  }
  return (sheet, share) => {
    const placed = blocks.map((block) => {
      const life = clamp((share - block.luck * 0.15) / 0.85);
      return { block, life, at: placeOf(block, life), depth: sheet.camera.project({ ...block.to, z: 0 }).y };
    });
    for (const { block, life, at: now } of placed.sort((a, b) => a.depth - b.depth)) {
      // What is hidden is remembered by the point, so the points are kept few.
      const near = { x: Math.round(now.x * 2) / 2, y: Math.round(now.y * 2) / 2, z: Math.ceil(now.z * 2) / 2 };
      if (life > 0 && !sheet.hides(near)) drawBlock(sheet, block, now, life);
    }
  };
}
