import { pieceOnNode, subjectOfPiece } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { squareIndex } from '../../grid/terrain-grid';
import type { ThreatShading } from '../../preview/danger/threat-shading';
import type { BoardMarks } from '../../preview/marks';
import { percent } from '../../util/words';
import { DANGER, GOLD } from '../art/palette';
import { areaSeen, padArea, tallestHeight } from '../tiles/grid-area';
import type { OverlayCanvas } from './overlay-canvas';
import { drawShading, type ShadeStyle } from './shading';

/** From the lightest threat to the deadly. Bows reach most of a board, so the tints are thin and the edges do the work. */
export const THREAT_STYLES: readonly ShadeStyle[] = [
  { tint: 'rgba(255, 225, 110, 0.13)', edge: { colour: '#ffe9a8', width: 1.5, dashes: [5, 4] } },
  { tint: 'rgba(255, 175, 50, 0.22)', edge: { colour: '#ffb03a', width: 2 } },
  {
    tint: 'rgba(255, 130, 50, 0.22)',
    hatch: { colour: 'rgba(255, 95, 30, 0.6)', gap: 15 },
    edge: { colour: '#ff6f24', width: 2 },
  },
  {
    tint: 'rgba(255, 75, 75, 0.22)',
    hatch: { colour: 'rgba(215, 20, 40, 0.42)', gap: 15, crossed: true },
    edge: { colour: '#d4142a', width: 2.5 },
  },
];

/** In pixels: the least space between the figures that are written on the threat. */
const FIGURE_GAP = 75;

const STRIKE_EDGE = { colour: DANGER, width: 2.5 };
const MOVE_EDGE = { colour: '#ffe07a', width: 2, dashes: [6, 4] };
const ENEMY_STRIKES: ShadeStyle = { hatch: { colour: 'rgba(235, 35, 25, 0.75)', gap: 13 }, edge: STRIKE_EDGE };
const ENEMY_MOVES: ShadeStyle = { tint: 'rgba(255, 190, 40, 0.5)', edge: MOVE_EDGE };

const SIGHT_STYLES: ShadeStyle[] = [
  { tint: 'rgba(225, 255, 225, 0.2)', edge: { colour: '#e4ffe4', width: 1.5, dashes: [5, 4] } },
  {
    tint: 'rgba(200, 255, 215, 0.3)',
    hatch: { colour: 'rgba(240, 255, 240, 0.45)', gap: 10 },
    edge: { colour: '#f0fff0', width: 2 },
  },
];

const SIGHT_STYLES_ON_SNOW: ShadeStyle[] = [
  { tint: 'rgba(40, 170, 80, 0.2)', edge: { colour: '#17753a', width: 2, dashes: [5, 4] } },
  {
    tint: 'rgba(40, 170, 80, 0.28)',
    hatch: { colour: 'rgba(20, 110, 55, 0.45)', gap: 10 },
    edge: { colour: '#125f2e', width: 2 },
  },
];

/** The expected damage is written on every few squares, and on each one when the board is seen close up. */
function drawThreat(overlay: OverlayCanvas, view: View, threat: ThreatShading): void {
  const [{ camera }, { nav, levels, damage }] = [overlay, threat];
  drawShading(overlay, threat, THREAT_STYLES);
  const every = Math.ceil((FIGURE_GAP * camera.uiScale) / (camera.scale * Math.sqrt(Math.sin(camera.pitch))));
  const { x: left, y: top, width, height } = padArea(areaSeen(camera, camera.screen), tallestHeight(nav.terrain));
  const first = (from: number): number => Math.max(0, from - (from % every)) + (every >> 1);
  for (let y = first(top); y < Math.min(nav.terrain.height, top + height); y += every) {
    for (let x = first(left); x < Math.min(nav.terrain.width, left + width); x += every) {
      const node = squareIndex(nav.terrain, { x, y });
      const middle = { x: x + 0.5, y: y + 0.5, z: nav.z[node] };
      if (levels[node] > 0 && damage[node] >= 0.5 && !pieceOnNode(view, node) && !overlay.isHidden(middle))
        overlay.text(damage[node].toFixed(0), overlay.project(middle), levels[node] > 2 ? '#ffc4b4' : '#ffeab8', 12);
    }
  }
}

/** Draws the enemy's threat and the selected piece's sight, which lie under every other mark. Returns whether there was any. */
export function drawDangerAreas(
  overlay: OverlayCanvas,
  view: View,
  { threat, enemyReach, sight }: BoardMarks,
): boolean {
  // Two shadings of the whole board would hide each other.
  if (sight) drawShading(overlay, sight.area, overlay.isOnBrightSnow ? SIGHT_STYLES_ON_SNOW : SIGHT_STYLES);
  else if (threat) drawThreat(overlay, view, threat);
  if (enemyReach) {
    const { moves, strikes, isQuiet } = enemyReach;
    drawShading(overlay, moves, [isQuiet ? { edge: MOVE_EDGE } : ENEMY_MOVES]);
    drawShading(overlay, strikes, [isQuiet ? { edge: STRIKE_EDGE } : ENEMY_STRIKES]);
  }
  return !!(threat || enemyReach || sight);
}

/** Draws the lines from those who could attack, the odds from a square, and the waypoints. */
export function drawDangerMarks(overlay: OverlayCanvas, { incoming, sight, waypoints }: BoardMarks): void {
  const lines = incoming.map(({ from, to }) => [overlay.project(from), overlay.project(to)]);
  overlay.lines(lines, '#ff8a70', 1.6, false, [8, 6]);
  for (const { enemy, hit } of sight?.odds ?? []) {
    const { x, y } = overlay.project(subjectOfPiece(enemy).at);
    overlay.label('sight-odds', percent(hit, 0), { x, y: y - overlay.unit }, '#d9ffd9', 14);
  }
  waypoints.forEach((spot, place) => {
    overlay.lines([overlay.ring({ x: spot.x + 0.5, y: spot.y + 0.5, z: spot.z }, 0.42)], GOLD, 2, true);
    overlay.text(String(place + 1), overlay.middleOf(spot), GOLD, 13);
  });
}
