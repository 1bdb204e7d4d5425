import Phaser from 'phaser';
import { type Patch, patchOf } from './atlas';

/** A point in the diorama: east, up, south. Models face east. */
export type Vec = readonly [number, number, number];

const PLAIN = patchOf('plain');

const plus = (a: Vec, b: Vec, times: number = 1): Vec => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
const cross = (a: Vec, b: Vec): Vec => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const unit = (a: Vec): Vec => plus([0, 0, 0], a, 1 / (Math.hypot(...a) || 1));

/** Gathers flat-shaded faces into one geometry. */
export class Mesher {
  readonly vertices: number[] = [];
  readonly indices: number[] = [];
  private readonly uvs: number[] = [];
  private readonly normals: number[] = [];
  private readonly colours: number[] = [];
  private place = (point: Vec): Vec => point;

  get isEmpty(): boolean {
    return this.indices.length === 0;
  }

  /** Builds a part moved to a point, turned from east towards south, and scaled. */
  at(origin: Vec, turn: number, scale: number, build: () => void): void {
    const outer = this.place;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    this.place = ([x, y, z]) => outer(plus(origin, [x * cos - z * sin, y, x * sin + z * cos], scale));
    build();
    this.place = outer;
  }

  /** Builds a part moved to a point, with its east end lifted by an angle. */
  tipped(origin: Vec, angle: number, build: () => void): void {
    const outer = this.place;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.place = ([x, y, z]) => outer(plus(origin, [x * cos - y * sin, x * sin + y * cos, z]));
    build();
    this.place = outer;
  }

  /** A polygon, anticlockwise from outside. A quad starts at the bottom left of its patch. */
  face(points: readonly Vec[], colour: number | readonly number[], [left, top, right, bottom]: Patch = PLAIN): void {
    const placed = points.map(this.place);
    const normal = unit(cross(plus(placed[2], placed[0], -1), plus(placed[placed.length - 1], placed[1], -1)));
    const first = this.colours.length;
    placed.forEach((point, corner) => {
      this.vertices.push(...point);
      this.normals.push(...normal);
      this.uvs.push(corner === 1 || corner === 2 ? right : left, corner < 2 ? bottom : top);
      this.colours.push(typeof colour === 'number' ? colour : colour[corner]);
      if (corner > 1) this.indices.push(first, first + corner - 1, first + corner);
    });
  }

  /** A polygon seen from both sides. */
  sheet(points: readonly Vec[], colour: number): void {
    this.face(points, colour);
    this.face(points.toReversed(), colour);
  }

  /** An upright face along the ground from a to b, seen with a on the left. */
  upright(
    a: readonly [number, number],
    b: readonly [number, number],
    low: number,
    high: number,
    colour: number | readonly number[],
    patch?: Patch,
  ): void {
    this.face(
      [
        [a[0], low, a[1]],
        [b[0], low, b[1]],
        [b[0], high, b[1]],
        [a[0], high, a[1]],
      ],
      colour,
      patch,
    );
  }

  level(
    x0: number,
    z0: number,
    x1: number,
    z1: number,
    y: number,
    colour: number | readonly number[],
    patch?: Patch,
  ): void {
    this.face(
      [
        [x0, y, z1],
        [x1, y, z1],
        [x1, y, z0],
        [x0, y, z0],
      ],
      colour,
      patch,
    );
  }

  /** A box between two corners, with no underside. */
  box([x0, y0, z0]: Vec, [x1, y1, z1]: Vec, colour: number, patch?: Patch): void {
    const corners = [
      [x0, z1],
      [x1, z1],
      [x1, z0],
      [x0, z0],
    ] as const;
    for (let side = 0; side < 4; side++) this.upright(corners[side], corners[(side + 1) % 4], y0, y1, colour, patch);
    this.level(x0, z0, x1, z1, y1, colour, patch);
  }

  /** A prism or cone from a to b: a beam with four sides, and a log, wheel or limb with more. */
  rod(a: Vec, b: Vec, radius: number, colour: number, sides: number = 4, endRadius: number = radius): void {
    const axis = unit(plus(b, a, -1));
    const across = unit(cross(axis, Math.abs(axis[2]) > 0.9 ? [0, 1, 0] : [0, 0, 1]));
    const up = cross(axis, across);
    const ring = (centre: Vec, size: number): Vec[] =>
      Array.from({ length: sides }, (_, corner) => {
        const angle = ((corner + 0.5) / sides) * Math.PI * 2;
        return plus(plus(centre, across, Math.cos(angle) * size), up, Math.sin(angle) * size);
      });
    const [foot, head] = [ring(a, radius), ring(b, endRadius)];
    for (let side = 0; side < sides; side++) {
      const next = (side + 1) % sides;
      this.face(endRadius > 0 ? [foot[side], foot[next], head[next], head[side]] : [foot[side], foot[next], b], colour);
    }
    if (axis[1] < 0.95) this.face(foot.toReversed(), colour);
    if (endRadius > 0) this.face(head, colour);
  }

  ball(centre: Vec, radius: number, colour: number, sides: number = 6): void {
    for (const way of [1, -1])
      this.rod(centre, plus(centre, [0, way * 0.9, 0], radius), radius, colour, sides, radius * 0.55);
  }

  geometry(): Phaser.GameObjects.Geometry3D {
    return new Phaser.GameObjects.Geometry3D(this.vertices, this.uvs, this.indices, this.normals, this.colours);
  }
}
