import { tinted } from '../palette';
import { type Patch, patchOf } from './atlas';
import { type Finish, underSnow } from './finish';

/** A point in the diorama: east, up, south. Models face east. */
export type Vec = readonly [number, number, number];

export type Build = (mesher: Mesher) => void;

const PLAIN = patchOf('plain');
const NOWHERE: Vec = [0, 0, 0];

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
const unit = (a: Vec): Vec => plus(NOWHERE, a, 1 / (Math.sqrt(a[0] * a[0] + a[1] * a[1] + a[2] * a[2]) || 1));

/** Where a part's origin and its axes lie. */
interface Frame {
  origin: Vec;
  east: Vec;
  up: Vec;
  south: Vec;
}

const turned = ({ east, up, south }: Frame, by: Vec): Vec => [
  east[0] * by[0] + up[0] * by[1] + south[0] * by[2],
  east[1] * by[0] + up[1] * by[1] + south[1] * by[2],
  east[2] * by[0] + up[2] * by[1] + south[2] * by[2],
];

/** Gathers flat-shaded faces into one geometry. */
export class Mesher {
  readonly vertices: number[] = [];
  readonly indices: number[] = [];
  readonly uvs: number[] = [];
  readonly normals: number[] = [];
  readonly colours: number[] = [];
  private frame: Frame = { origin: NOWHERE, east: [1, 0, 0], up: [0, 1, 0], south: [0, 0, 1] };

  constructor(public finish: Finish = {}) {}

  get isEmpty(): boolean {
    return this.indices.length === 0;
  }

  /** Builds a part with a different finish. */
  finished(changes: Finish, build: () => void): void {
    const outer = this.finish;
    this.finish = { ...outer, ...changes };
    build();
    this.finish = outer;
  }

  /** Builds a part moved to a point, turned from east towards south, and scaled. */
  at(origin: Vec, turn: number, scale: number, build: () => void): void {
    const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
    this.within({ origin, east: [cos, 0, sin], up: [0, scale, 0], south: [-sin, 0, cos] }, build);
  }

  /** Builds a part moved to a point, with its east end lifted by an angle. */
  tipped(origin: Vec, angle: number, build: () => void): void {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.within({ origin, east: [cos, sin, 0], up: [-sin, cos, 0], south: [0, 0, 1] }, build);
  }

  /** A polygon, anticlockwise from outside. A quad starts at the bottom left of its patch. */
  face(points: readonly Vec[], colour: number | readonly number[], patch: Patch = PLAIN): void {
    const { vertices, frame, finish } = this;
    const { origin, east, up, south } = frame;
    const diagonals = cross(plus(points[2], points[0], -1), plus(points[points.length - 1], points[1], -1));
    const outward = unit(turned(frame, diagonals));
    const normal = finish.rolling ? unit(plus(outward, [0, 1, 0])) : outward;
    const first = this.colours.length;
    if (finish.snowy && typeof colour === 'number') [colour, patch] = underSnow(colour, patch, normal[1]);
    for (let corner = 0; corner < points.length; corner++) {
      const point = points[corner];
      for (let axis = 0; axis < 3; axis++) {
        vertices.push(origin[axis] + east[axis] * point[0] + up[axis] * point[1] + south[axis] * point[2]);
        this.normals.push(normal[axis]);
      }
      this.uvs.push(patch[corner === 1 || corner === 2 ? 2 : 0], patch[corner < 2 ? 3 : 1]);
      const [own, at] = [typeof colour === 'number' ? colour : colour[corner], vertices.length - 3];
      this.colours.push(
        finish.tintAt ? tinted(own, finish.tintAt(vertices[at], vertices[at + 1], vertices[at + 2])) : own,
      );
      if (corner > 1) this.indices.push(first, first + corner - 1, first + corner);
    }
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
    const foot: Vec[] = [];
    const head: Vec[] = [];
    for (let corner = 0; corner < sides; corner++) {
      const angle = ((corner + 0.5) / sides) * Math.PI * 2;
      const out = plus(plus(NOWHERE, across, Math.cos(angle)), up, Math.sin(angle));
      foot.push(plus(a, out, radius));
      head.push(plus(b, out, endRadius));
    }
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

  private within({ origin, east, up, south }: Frame, build: () => void): void {
    const outer = this.frame;
    this.frame = {
      origin: plus(outer.origin, turned(outer, origin)),
      east: turned(outer, east),
      up: turned(outer, up),
      south: turned(outer, south),
    };
    build();
    this.frame = outer;
  }
}
