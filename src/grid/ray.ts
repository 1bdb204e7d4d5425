import type { Spot } from './square';
import { isMasonry, roomsConnect, type TerrainGrid } from './terrain-grid';

/** A soldier's eyes are this far above his feet, in cubes: just enough to see over one cube. */
export const EYE_HEIGHT = 1.1;

function trace(terrain: TerrainGrid, ax: number, ay: number, az: number, bx: number, by: number, bz: number): boolean {
  const { width, top, room } = terrain;
  const start = ay * width + ax;
  const end = by * width + bx;
  // An end that is under a roof sees through its own building, and out by its doors.
  const roomA = az < top[start] ? room[start] : 0;
  const roomB = bz < top[end] ? room[end] : 0;
  const indoors = roomA !== 0 || roomB !== 0;

  const [dx, dy] = [Math.abs(bx - ax), Math.abs(by - ay)];
  const [stepX, stepY] = [Math.sign(bx - ax), Math.sign(by - ay) * width];
  const steps = Math.max(dx, dy);
  const drift = Math.min(dx, dy);
  const along = dx > dy ? stepX : stepY;
  const across = dx > dy ? stepY : stepX;
  const climb = (bz - az) / steps;

  let at = start;
  let error = steps;
  for (let step = 1; step <= steps; step++) {
    const before = at;
    const z = az + climb * step;
    at += along;
    error += 2 * drift;
    if (error >= 2 * steps) {
      error -= 2 * steps;
      at += across;
      // No line slips between two blocks that meet at a corner.
      const between = z - climb / 2;
      const shut = top[before + along] > between && top[before + across] > between;
      if (shut && !(indoors && room[before + along] !== 0)) return false;
    }
    if (indoors) {
      const inside = room[at] !== 0 && (room[at] === roomA || room[at] === roomB);
      const wasInside = room[before] !== 0 && (room[before] === roomA || room[before] === roomB);
      if ((inside || wasInside) && !roomsConnect(terrain, before, at)) return false;
      if (inside) continue;
    }
    if (step < steps && top[at] > z) return false;
  }
  return true;
}

/** Whether the line between two points is clear. It is always traced from the same end, so it is symmetric. */
export function isClear(
  terrain: TerrainGrid,
  ax: number,
  ay: number,
  az: number,
  bx: number,
  by: number,
  bz: number,
): boolean {
  return ay < by || (ay === by && ax < bx)
    ? trace(terrain, ax, ay, az, bx, by, bz)
    : trace(terrain, bx, by, bz, ax, ay, az);
}

export function isClearBetween(terrain: TerrainGrid, a: Spot, b: Spot): boolean {
  return isClear(terrain, a.x, a.y, a.z, b.x, b.y, b.z);
}

/** Someone on a wall's edge leans out over it, and so can see along its foot. */
function leansInto(terrain: TerrainGrid, x: number, y: number, z: number, bx: number, by: number, bz: number): boolean {
  const { width, kind, top } = terrain;
  const at = y * width + x;
  if (!isMasonry(kind[at]) || z < terrain.floor[at]) return false;
  const [stepX, stepY] = [Math.sign(bx - x), Math.sign(by - y)];
  if (stepX !== 0 && top[at + stepX] < z && isClear(terrain, x + stepX, y, z + EYE_HEIGHT, bx, by, bz + EYE_HEIGHT))
    return true;
  return (
    stepY !== 0 &&
    top[at + stepY * width] < z &&
    isClear(terrain, x, y + stepY, z + EYE_HEIGHT, bx, by, bz + EYE_HEIGHT)
  );
}

/** Whether smoke hides one point from another. It hides nothing from a neighbouring square. */
export function isHiddenBySmoke({ overlay: { smoke }, width }: TerrainGrid, a: Spot, b: Spot): boolean {
  if (!smoke) return false;
  const [from, to] = a.y < b.y || (a.y === b.y && a.x < b.x) ? [a, b] : [b, a];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const climb = (to.z - from.z) / steps;
  // These are the squares of `lineTo`, which is too slow for the thousands of lines of an area.
  for (let step = 0; steps > 1 && step <= steps; step++) {
    const at = Math.round(from.y + (dy * step) / steps) * width + Math.round(from.x + (dx * step) / steps);
    if (smoke[at] > from.z + climb * step) return true;
  }
  return false;
}

export function isInSmoke({ overlay: { smoke }, width }: TerrainGrid, { x, y, z }: Spot): boolean {
  return smoke !== null && smoke[y * width + x] > z + EYE_HEIGHT;
}

/** Whether two who stand at these places have a line of sight and of fire. The same both ways. */
export function hasSightLine(
  terrain: TerrainGrid,
  ax: number,
  ay: number,
  az: number,
  bx: number,
  by: number,
  bz: number,
): boolean {
  if (ax === bx && ay === by) return az === bz;
  if (
    terrain.overlay.smoke &&
    isHiddenBySmoke(terrain, { x: ax, y: ay, z: az + EYE_HEIGHT }, { x: bx, y: by, z: bz + EYE_HEIGHT })
  )
    return false;
  if (isClear(terrain, ax, ay, az + EYE_HEIGHT, bx, by, bz + EYE_HEIGHT)) return true;
  if (az === bz) return false;
  return az > bz ? leansInto(terrain, ax, ay, az, bx, by, bz) : leansInto(terrain, bx, by, bz, ax, ay, az);
}
