import { tintColour } from '../art/palette';
import { surfaceUv, type UvRect } from './atlas';
import { type BakedLighting, underSnow } from './baked-lighting';

/** A point in the diorama: east, up, south. Models face east. */
export type Vec3 = readonly [number, number, number];

/** East and south. */
type Vec2 = readonly [number, number];
/** One colour, or one for each corner. */
type FaceColour = number | readonly number[];
export type BuildMesh = (builder: MeshBuilder) => void;

const PLAIN_UV = surfaceUv('plain');
const OUTLINE = 0x14110f;
const ORIGIN: Vec3 = [0, 0, 0];

const plus = (a: Vec3, b: Vec3, times: number = 1): Vec3 => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const normalise = (a: Vec3): Vec3 => plus(ORIGIN, a, 1 / (Math.sqrt(a[0] * a[0] + a[1] * a[1] + a[2] * a[2]) || 1));

/** The corners of a level rectangle, anticlockwise from above. */
export function groundCorners(x0: number, z0: number, x1: number, z1: number): Vec2[] {
  return [
    [x0, z1],
    [x1, z1],
    [x1, z0],
    [x0, z0],
  ];
}

function rodFaces(a: Vec3, b: Vec3, radius: number, sides: number, endRadius: number): Vec3[][] {
  const axis = normalise(plus(b, a, -1));
  const across = normalise(cross(axis, Math.abs(axis[2]) > 0.9 ? [0, 1, 0] : [0, 0, 1]));
  const up = cross(axis, across);
  const [foot, head, faces]: [Vec3[], Vec3[], Vec3[][]] = [[], [], []];
  for (let corner = 0; corner < sides; corner++) {
    const angle = ((corner + 0.5) / sides) * Math.PI * 2;
    const out = plus(plus(ORIGIN, across, Math.cos(angle)), up, Math.sin(angle));
    foot.push(plus(a, out, radius));
    head.push(plus(b, out, endRadius));
  }
  for (let side = 0; side < sides; side++) {
    const next = (side + 1) % sides;
    faces.push(endRadius > 0 ? [foot[side], foot[next], head[next], head[side]] : [foot[side], foot[next], b]);
  }
  if (axis[1] < 0.95) faces.push(foot.toReversed());
  if (endRadius > 0) faces.push(head);
  return faces;
}

/** Where a part's origin and its axes lie. */
interface Frame {
  origin: Vec3;
  east: Vec3;
  up: Vec3;
  south: Vec3;
}

const rotateInto = ({ east, up, south }: Frame, by: Vec3): Vec3 => [
  east[0] * by[0] + up[0] * by[1] + south[0] * by[2],
  east[1] * by[0] + up[1] * by[1] + south[1] * by[2],
  east[2] * by[0] + up[2] * by[1] + south[2] * by[2],
];

/** Collects flat-shaded faces into one geometry. */
export class MeshBuilder {
  readonly vertices: number[] = [];
  readonly indices: number[] = [];
  readonly uvs: number[] = [];
  readonly normals: number[] = [];
  readonly colours: number[] = [];
  private frame: Frame = { origin: ORIGIN, east: [1, 0, 0], up: [0, 1, 0], south: [0, 0, 1] };

  private outlineWidth = 0;

  constructor(public lighting: BakedLighting = {}) {}

  get isEmpty(): boolean {
    return this.indices.length === 0;
  }

  withLighting(changes: BakedLighting, build: () => void): void {
    const outer = this.lighting;
    this.lighting = { ...outer, ...changes };
    build();
    this.lighting = outer;
  }

  /** Builds a part whose rods have a dark line round them, from whichever side they are seen. */
  outlined(width: number, build: () => void): void {
    this.outlineWidth = width;
    build();
    this.outlineWidth = 0;
  }

  /** Builds a part moved to a point, turned from east towards south, and scaled. */
  at(origin: Vec3, turn: number, scale: number, build: () => void): void {
    const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
    this.within({ origin, east: [cos, 0, sin], up: [0, scale, 0], south: [-sin, 0, cos] }, build);
  }

  /** Builds a part moved to a point, with its east end lifted by an angle. */
  tipped(origin: Vec3, angle: number, build: () => void): void {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.within({ origin, east: [cos, sin, 0], up: [-sin, cos, 0], south: [0, 0, 1] }, build);
  }

  /** A polygon, anticlockwise from outside. A quad's first point maps to the bottom left of `uv`. */
  face(points: readonly Vec3[], colour: FaceColour, uv: UvRect = PLAIN_UV): void {
    const { vertices, frame, lighting } = this;
    const { origin, east, up, south } = frame;
    const diagonals = cross(plus(points[2], points[0], -1), plus(points[points.length - 1], points[1], -1));
    const outward = normalise(rotateInto(frame, diagonals));
    const normal = lighting.softSlopes ? normalise(plus(outward, [0, 1, 0])) : outward;
    const first = this.colours.length;
    if (lighting.snowy && typeof colour === 'number') [colour, uv] = underSnow(colour, uv, normal[1]);
    for (let corner = 0; corner < points.length; corner++) {
      const point = points[corner];
      for (let axis = 0; axis < 3; axis++) {
        vertices.push(origin[axis] + east[axis] * point[0] + up[axis] * point[1] + south[axis] * point[2]);
        this.normals.push(normal[axis]);
      }
      this.uvs.push(uv[corner === 1 || corner === 2 ? 2 : 0], uv[corner < 2 ? 3 : 1]);
      const [own, at] = [typeof colour === 'number' ? colour : colour[corner], vertices.length - 3];
      this.colours.push(
        lighting.tintAt ? tintColour(own, lighting.tintAt(vertices[at], vertices[at + 1], vertices[at + 2])) : own,
      );
      if (corner > 1) this.indices.push(first, first + corner - 1, first + corner);
    }
  }

  /** An untextured face. */
  polygon(colour: number, ...points: Vec3[]): void {
    this.face(points, colour);
  }

  twoSided(colour: number, ...points: Vec3[]): void {
    this.face(points, colour);
    this.face(points.toReversed(), colour);
  }

  /** An upright face along the ground from a to b, seen with a on the left. */
  upright([ax, az]: Vec2, [bx, bz]: Vec2, low: number, high: number, colour: FaceColour, uv?: UvRect): void {
    this.face(
      [
        [ax, low, az],
        [bx, low, bz],
        [bx, high, bz],
        [ax, high, az],
      ],
      colour,
      uv,
    );
  }

  flat(x0: number, z0: number, x1: number, z1: number, y: number, colour: FaceColour, uv?: UvRect): void {
    const points = groundCorners(x0, z0, x1, z1).map(([x, z]): Vec3 => [x, y, z]);
    this.face(points, colour, uv);
  }

  /** A box between two corners, with no underside. */
  box([x0, y0, z0]: Vec3, [x1, y1, z1]: Vec3, colour: number, uv?: UvRect): void {
    const corners = groundCorners(x0, z0, x1, z1);
    for (let side = 0; side < 4; side++) this.upright(corners[side], corners[(side + 1) % 4], y0, y1, colour, uv);
    this.flat(x0, z0, x1, z1, y1, colour, uv);
  }

  /** A prism or cone from a to b: a beam with four sides, and a log, wheel or limb with more. */
  rod(a: Vec3, b: Vec3, radius: number, colour: number, sides: number = 4, endRadius: number = radius): void {
    for (const points of rodFaces(a, b, radius, sides, endRadius)) this.face(points, colour);
    const { outlineWidth: width } = this;
    if (width === 0) return;
    // A larger rod that is inside out shows only round the edges of the true one.
    const axis = normalise(plus(b, a, -1));
    for (const points of rodFaces(
      plus(a, axis, -width),
      plus(b, axis, width),
      radius + width,
      sides,
      endRadius + width,
    ))
      this.face(points.toReversed(), OUTLINE);
  }

  ball(centre: Vec3, radius: number, colour: number, sides: number = 6): void {
    for (const way of [1, -1])
      this.rod(centre, plus(centre, [0, way * 0.9, 0], radius), radius, colour, sides, radius * 0.55);
  }

  private within({ origin, east, up, south }: Frame, build: () => void): void {
    const outer = this.frame;
    this.frame = {
      origin: plus(outer.origin, rotateInto(outer, origin)),
      east: rotateInto(outer, east),
      up: rotateInto(outer, up),
      south: rotateInto(outer, south),
    };
    build();
    this.frame = outer;
  }
}
