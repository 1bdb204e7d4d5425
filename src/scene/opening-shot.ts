import type { View } from '../battle/state';
import { best } from '../grid/pick';
import { isMasonry, Lie, reliefOf, squareAt } from '../grid/relief';
import type { Spot } from '../grid/square';
import { boundsOf, type Camera, type Rect } from './camera';
import { standingPoint } from './figure';

/** Turns the diorama to look at the walls from the attacker's side. */
export function faceTheWalls(camera: Camera, { camps }: View): void {
  const [dx, dy] = [camps.defender.x - camps.attacker.x, camps.defender.y - camps.attacker.y];
  const towards = (quarters: number): number => {
    const yaw = ((quarters - 0.5) * Math.PI) / 2;
    // Of two equally good views, the one that looks north matches the map.
    return -Math.sin(yaw) * dx - Math.cos(yaw) * (dy - Math.hypot(dx, dy) / 2);
  };
  camera.quarters.diorama = best([0, 1, 2, 3], towards) ?? 0;
}

/** Fits the armies and the castle into a part of the screen. The map shows the whole board. */
export function frameBattle(camera: Camera, view: View, room: Rect, withCamps: boolean = true): void {
  const relief = reliefOf(view.board);
  const { width, height } = relief;
  const works: Spot[] = [];
  relief.lie.forEach((lie, index) => {
    if (isMasonry(lie) || lie === Lie.Room) works.push({ ...squareAt(relief, index), z: relief.top[index] });
  });
  const corners = [0, width].flatMap((x) => [0, height].map((y) => ({ x, y, z: 0 })));
  const armies = withCamps
    ? [...view.pieces.map((piece) => standingPoint(view.board, piece)), { ...view.camps.attacker, z: 0 }]
    : [];
  const points = camera.look === 'map' || works.length === 0 ? corners : [...works, ...armies];
  const { left, top, right, bottom } = boundsOf(points.map((point) => camera.project(point)));
  const margin = camera.scale * (camera.look === 'map' ? 0 : 1.5);
  camera.frame(
    [
      camera.unproject({ x: left - margin, y: top - margin }),
      camera.unproject({ x: right + margin, y: bottom + margin }),
    ],
    room,
  );
}
