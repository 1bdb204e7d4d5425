import { subjectOfPiece } from '../../battle/core/pieces';
import type { BoardMarks } from '../../preview/marks';
import { percent } from '../../util/words';
import { GOLD } from '../art/palette';
import type { OverlayCanvas } from './overlay-canvas';
import { drawShading, type ShadeStyle } from './shading';

/** From the lightest threat to the deadly. The two gravest have a pattern as well as a colour. */
export const THREAT_STYLES: readonly ShadeStyle[] = [
  { tint: 'rgba(255, 200, 70, 0.17)', edge: { colour: 'rgba(255, 222, 140, 0.9)', width: 1.5, dashes: [5, 4] } },
  { tint: 'rgba(255, 125, 30, 0.34)', edge: { colour: 'rgba(255, 160, 70, 0.9)', width: 1.5 } },
  {
    tint: 'rgba(240, 55, 30, 0.36)',
    hatch: { colour: 'rgba(150, 10, 10, 0.55)', gap: 9 },
    edge: { colour: 'rgba(255, 90, 60, 0.95)', width: 1.5 },
  },
  {
    tint: 'rgba(150, 0, 35, 0.46)',
    hatch: { colour: 'rgba(50, 0, 15, 0.5)', gap: 9, crossed: true },
    edge: { colour: 'rgba(90, 0, 20, 0.95)', width: 2 },
  },
];

const STRIKE_EDGE = { colour: '#ff4d3d', width: 2.5 };
const MOVE_EDGE = { colour: '#ffe0b8', width: 2, dashes: [6, 4] };
const ENEMY_STRIKES: ShadeStyle[] = [
  { tint: 'rgba(255, 60, 40, 0.13)', hatch: { colour: 'rgba(235, 40, 25, 0.6)', gap: 10 }, edge: STRIKE_EDGE },
];
const ENEMY_MOVES: ShadeStyle[] = [{ tint: 'rgba(255, 165, 60, 0.42)', edge: MOVE_EDGE }];

const SIGHT_STYLES: ShadeStyle[] = [
  { tint: 'rgba(225, 255, 225, 0.2)', edge: { colour: '#e4ffe4', width: 1.5, dashes: [5, 4] } },
  {
    tint: 'rgba(200, 255, 215, 0.3)',
    hatch: { colour: 'rgba(240, 255, 240, 0.45)', gap: 10 },
    edge: { colour: '#f0fff0', width: 2 },
  },
];

/** Draws the enemy's threat and the selected piece's sight, which lie under every other mark. Returns whether there was any. */
export function drawDangerAreas(overlay: OverlayCanvas, { threat, enemyReach, sight }: BoardMarks): boolean {
  // Two shadings of the whole board would hide each other.
  if (sight) drawShading(overlay, sight.area, SIGHT_STYLES);
  else if (threat) drawShading(overlay, threat, THREAT_STYLES);
  if (enemyReach) {
    const { moves, strikes, isQuiet } = enemyReach;
    drawShading(overlay, moves, isQuiet ? [{ edge: { ...MOVE_EDGE, width: 1.5 } }] : ENEMY_MOVES);
    drawShading(overlay, strikes, isQuiet ? [{ edge: STRIKE_EDGE }] : ENEMY_STRIKES);
  }
  return !!(threat || enemyReach || sight);
}

/** Draws the lines from those who could attack, the odds from a square, and the waypoints. */
export function drawDangerMarks(overlay: OverlayCanvas, { incoming, sight, waypoints }: BoardMarks): void {
  const lines = incoming.map(({ from, to }) => [overlay.project(from), overlay.project(to)]);
  overlay.ctx.globalAlpha = 0.85;
  overlay.lines(lines, '#ff6a55', 1.2, false, [7, 5]);
  overlay.ctx.globalAlpha = 1;
  for (const { enemy, hit } of sight?.odds ?? []) {
    const { x, y } = overlay.project(subjectOfPiece(enemy).at);
    overlay.label('sight-odds', percent(hit, 0), { x, y: y - overlay.unit }, '#d9ffd9', 14);
  }
  waypoints.forEach((spot, place) => {
    overlay.lines([overlay.ring({ x: spot.x + 0.5, y: spot.y + 0.5, z: spot.z }, 0.42)], GOLD, 2, true);
    overlay.text(String(place + 1), overlay.middleOf(spot), GOLD, 13);
  });
}
