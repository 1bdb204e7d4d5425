import type { View } from '../../battle/core/state';
import { roundsLeft } from '../../battle/hazards/hazards';
import type { Board } from '../../grid/board';
import { boxAt, centreOf, ORTHOGONALS, offsetSquare, type Spot } from '../../grid/square';
import { CellKind, isMasonry, squareIndex, terrainOf } from '../../grid/terrain-grid';
import type { Fire, HazardPatch } from '../../grid/works';
import { minBy } from '../../util/pick';
import { GOLDEN_ANGLE, hash2D } from '../art/noise';
import { DANGER, DARK_SMOKE, SMOKE } from '../art/palette';
import { drawFireball, drawFlames, drawGlow, drawPuff } from '../art/smoke-and-flame';
import type { Camera, Pixel } from '../camera/camera';
import { type PieceSprite, pointAhead, spriteHeight, spriteWidth } from '../display/piece-sprite';
import type { IsHidden } from './areas';
import { FAR_LEEWAY } from './label-layout';
import type { OverlayCanvas } from './overlay-canvas';

const PUFFS_PER_FIRE = 5;

/** Draws flames with smoke over them. They move only while `time` advances. */
function drawFire({ ctx, camera, light }: OverlayCanvas, at: Spot, size: number, time: number): void {
  const { x, y } = camera.project(at);
  const height = Math.max(14, camera.scale * size);
  const flat = camera.look === 'map';
  const phase = time / 1400 + hash2D(Math.floor(at.x * 2), Math.floor(at.y * 2));
  if (light.lamps > 0) drawGlow(ctx, { x, y }, height * 2.6, 0xff8428, 0.24 * light.lamps);
  for (let wisp = 0; !flat && wisp < PUFFS_PER_FIRE; wisp++) {
    const age = (phase + wisp / PUFFS_PER_FIRE) % 1;
    const middle = { x: x + height * age * age * 1.5, y: y - height * (0.7 + age * 2.8) };
    drawPuff(ctx, middle, height * (0.26 + age * 0.62), DARK_SMOKE, Math.min(age * 4, 1 - age) * 0.5);
  }
  drawFlames(ctx, { x, y: y + (flat ? height * 0.4 : 0) }, height, time / 90 + at.x * 2.3 + at.y * 3.7 + at.z);
}

/** Where a fire's flames stand: on top, and on a wall or a building at the foot of each face that is in view. */
function flamePoints(camera: Camera, board: Board, fire: Fire, isHidden: IsHidden): Spot[] {
  const terrain = terrainOf(board);
  const index = squareIndex(terrain, fire);
  const [middle, kind] = [centreOf(boxAt(fire)), terrain.kind[index]];
  const top = kind === CellKind.Room ? terrain.top[index] + 0.6 : terrain.floor[index];
  const faces = camera.look === 'diorama' && (isMasonry(kind) || kind === CellKind.Room) ? ORTHOGONALS : [];
  const feet = faces.map((by) => ({ ...offsetSquare(middle, by, 0.58), z: terrain.ground[index] + 0.2 }));
  return [{ ...middle, z: top }, ...feet.filter((foot) => !isHidden(foot))];
}

function firesOn({ hazards }: Board): Fire[] {
  return hazards.filter((hazard) => hazard.kind === 'fire');
}

/** The square whose topmost flames stand up over a pixel in the diorama. */
export function fireAtPixel(camera: Camera, board: Board, pixel: Pixel): Spot | null {
  const fire = minBy(camera.look === 'map' ? [] : firesOn(board), (one) => {
    const { x, y } = camera.project(flamePoints(camera, board, one, () => true)[0]);
    const gap = Math.hypot(pixel.x - x, pixel.y - y + camera.scale * 0.45);
    return gap < camera.scale * 0.45 ? gap : Infinity;
  });
  return fire ? { x: fire.x, y: fire.y, z: terrainOf(board).floor[squareIndex(board, fire)] } : null;
}

function drawBurning(overlay: OverlayCanvas, sprite: PieceSprite, time: number): void {
  const { piece, facing } = sprite;
  const [width, height] = [spriteWidth(sprite), spriteHeight(sprite)];
  if (piece.kind === 'engine' && piece.crew.some(({ burning }) => burning))
    drawFire(overlay, pointAhead(sprite, facing, -width * 0.35, width * 0.38, 0.5), 0.6, time);
  if (!piece.burning && !(piece.kind === 'soldier' && piece.mount?.burning)) return;
  const tongues = piece.kind === 'engine' ? [-1, 0, 1] : [0];
  for (const tongue of tongues) {
    const at = pointAhead(
      sprite,
      facing,
      tongue * width * 0.26,
      (tongue ? 0.16 : -0.1) * width,
      height * (0.5 - tongue * 0.2),
    );
    drawFire(overlay, at, (piece.kind === 'engine' ? 0.62 : 0.65) * Math.sqrt(width), time);
  }
}

/** Draws a bank of smoke, thin enough to see the pieces in it. `share` is how much of it is left. */
export function drawSmoke({ ctx, camera }: OverlayCanvas, { x, y, z, radius }: HazardPatch, share: number = 1): void {
  const count = Math.round(radius * radius * 2.6);
  const puffs = Array.from({ length: count }, (_, place) => {
    // A sunflower's spiral fills a disc evenly.
    const out = Math.sqrt((place + 0.5) / count);
    const rise = (1 - out * out) * radius * 0.55 * hash2D(place, x, y) + 0.5 + (1 - share) * 2;
    return camera.project(
      pointAhead({ x: x + 0.5, y: y + 0.5, z }, place * GOLDEN_ANGLE, out * (radius - 0.3), 0, rise),
    );
  });
  puffs
    .sort((a, b) => a.y - b.y)
    .forEach((at, place) => void drawPuff(ctx, at, camera.scale * (1 + 0.5 * hash2D(place, y)), SMOKE, 0.24 * share));
}

export function drawHazards(
  overlay: OverlayCanvas,
  view: View,
  sprites: Iterable<PieceSprite>,
  isHidden: IsHidden,
  time: number,
): void {
  const { board } = view;
  for (const fire of firesOn(board)) {
    for (const at of flamePoints(overlay.camera, board, fire, isHidden))
      drawFire(overlay, at, 0.85 + 0.45 * hash2D(fire.x, fire.y, Math.floor(at.z)), time);
  }
  for (const sprite of sprites) drawBurning(overlay, sprite, time);
  for (const hazard of board.hazards) if (hazard.kind === 'smoke') drawSmoke(overlay, hazard);
}

/** The rounds left of smoke and ice, and of each bomb's fuse. */
export function drawCountdowns(overlay: OverlayCanvas, view: View): void {
  for (const hazard of view.board.hazards) {
    if (hazard.kind === 'fire') continue;
    const left = roundsLeft(view, hazard);
    const rounds = `${left} ${left === 1 ? 'round' : 'rounds'}`;
    if (hazard.kind !== 'bomb') {
      const at = overlay.middleOf({ ...hazard, z: hazard.z + (hazard.kind === 'smoke' ? 2.5 : 0) });
      overlay.label(hazard.kind, `${hazard.kind} · ${rounds}`, at, hazard.kind === 'ice' ? '#c8efff' : '#fff', 13);
      continue;
    }
    const spark = overlay.middleOf({ ...hazard, z: hazard.z + 0.95 });
    drawFireball(overlay.ctx, spark, overlay.unit * 0.26, 1);
    overlay.label(
      'bomb',
      left > 0 ? `bursts in ${rounds}` : 'about to burst',
      { x: spark.x, y: spark.y - overlay.unit * 0.6 },
      DANGER,
      14,
      FAR_LEEWAY,
    );
  }
}
