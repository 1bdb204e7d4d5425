import type Phaser from 'phaser';
import { watchedSquares } from '../../battle/sight/watched';
import type { View } from '../../battle/state';
import { type Board, type Cell, cubesOf, onBoard, TERRAINS } from '../../grid/board';
import { cachedByIdentity, remembered } from '../../grid/cache';
import { indexOf } from '../../grid/relief';
import { type Box, covers, grown, type Spot, type Square, sameSquare, squaresOf } from '../../grid/square';
import { type Venue, venueOf } from '../arena/venue';
import { clamp } from '../noise';
import { settingOf } from '../setting';
import { LAMP_REACH, type Lamp, lampsOf } from '../sky/lamps';
import type { Light } from '../sky/light';
import { areaAround, contains, squaresIn } from '../tiles/area';
import { APRON } from '../tiles/shade';
import { ATLAS_KEY } from './atlas';
import { campLamps, tentSites } from './camp';
import { finishOf, finishOfLand } from './finish';
import { buildLand } from './land';
import type { Mesher } from './mesher';
import { discard, meshOf } from './meshes';
import type { SeeThrough } from './see-through';
import { buildSquare } from './square';
import { buildStack } from './walls';

type Mesh = Phaser.GameObjects.Mesh3D;
type Part = 'land' | 'works' | 'glass';

/** Small enough that a chunk of the tallest walls stays within a geometry's 65,535 vertices. */
const CHUNK = 12;
const DROP_MS = 380;
const GLASS_ALPHA = 0.26;

const looks = new Map<string, number>();

/** Numbers that are the same for cells whose ground looks alike, and for those that are alike in all. */
const stampsOf = cachedByIdentity((cell: Cell): { land: number; works: number } => ({
  land: TERRAINS.indexOf(cell.terrain) + TERRAINS.length * cell.ground,
  works: remembered(looks, JSON.stringify(cell), () => looks.size + 1),
}));

/** Of the box round a mesh that never moves. */
const cornersOf = cachedByIdentity((mesh: Mesh): Spot[] => {
  const { minX, minY, minZ, maxX, maxY, maxZ } = mesh.getBounds();
  return [minX, maxX].flatMap((x) => [minZ, maxZ].flatMap((y) => [minY, maxY].map((z) => ({ x, y, z }))));
});

interface Chunk {
  box: Box;
  /** Its squares, and those of the board that its look depends on. */
  own: Square[];
  near: Square[];
  /** Where the lamps that reach it are. */
  lit: string;
  parts: Partial<Record<Part, { mesh: Mesh | null; stamp: string }>>;
}

/** A stack that has just lost a cube, drawn apart from its chunk while it falls. */
interface Drop {
  square: Square;
  mesh: Mesh | null;
  cubes: number;
  began: number;
}

function isAmong(drops: readonly Drop[], square: Square): boolean {
  return drops.length > 0 && drops.some((drop) => sameSquare(drop.square, square));
}

/** A building is built with the chunk of its corner, and so reaches some way out of it. */
function lampsNear(box: Box, lamps: readonly Lamp[]): Lamp[] {
  const reach = grown(box, Math.ceil(LAMP_REACH) + 2);
  return lamps.filter((lamp) => covers(reach, lamp));
}

/** All of the diorama that is not a piece, in chunks that are rebuilt only when something in them changes. */
export class StageSet {
  private readonly chunks: Chunk[] = [];
  private venue: Venue = 'field';
  private tents: Square[] = [];
  /** What the tents were pitched by: the venue, the camp, and the land along the board's edge. */
  private pitch = '';
  private drops: Drop[] = [];
  private board: Board | null = null;
  private watched: Uint8Array = new Uint8Array();
  private through = '';

  constructor(
    private readonly world: Phaser.GameObjects.World3D,
    private readonly groundKey: string,
    private readonly light: Light,
    view: View,
  ) {
    const { board } = view;
    for (let y = -APRON; y < board.height + APRON; y += CHUNK) {
      for (let x = -APRON; x < board.width + APRON; x += CHUNK) {
        const box = { x, y, span: CHUNK };
        const own = squaresOf(box).filter(
          (square) => square.x < board.width + APRON && square.y < board.height + APRON,
        );
        // The land beyond the board goes by the edge that is nearest to it.
        const corners = [grown(box, 1), { x: x + CHUNK, y: y + CHUNK }];
        const near = squaresIn(
          areaAround(
            corners.map((at) => ({ x: clamp(at.x, 0, board.width - 1), y: clamp(at.y, 0, board.height - 1) })),
          ),
        );
        this.chunks.push({ box, own, near, lit: '', parts: {} });
      }
    }
  }

  /** Returns the parts of the board whose look has changed. */
  update(view: View, through: SeeThrough, now: number): Box[] {
    const { board } = view;
    const watched = watchedSquares(view);
    const throughStamp = `${through.roofless} ${[...through.glass]}`;
    const repitched = this.pitchTents(view);
    const { board: before, watched: wasWatched, drops: wereDropping } = this;
    const sameLook = throughStamp === this.through && !repitched;
    if (before && board !== before) this.startDrops(before, board, now);
    Object.assign(this, { board, watched, through: throughStamp });

    const isGlass = (square: Square): boolean =>
      through.glass.size > 0 && onBoard(board, square) && through.glass.has(indexOf(board, square));
    // A gate or a building changes, and a stack comes to rest, with no change to the cell.
    const isTouched = (square: Square): boolean => {
      const cell = board.rows[square.y][square.x];
      const built = cell.gate !== undefined || cell.building !== undefined;
      return built || cell !== before?.rows[square.y][square.x] || isAmong(wereDropping, square);
    };
    const isSeenAnew = ({ x, y }: Square): boolean => watched[y * board.width + x] !== wasWatched[y * board.width + x];
    const burning = [...lampsOf(board, this.light), ...campLamps(board, this.tents, this.light)];
    const changed = new Set<Box>();
    for (const chunk of this.chunks) {
      const lamps = lampsNear(chunk.box, burning);
      const lit = lamps.map(({ x, y, z }) => [x, y, z]).join();
      const relit = lit !== chunk.lit;
      chunk.lit = lit;
      const rebuild = (part: Part, stamp: string, build: (mesher: Mesher, square: Square) => void): void => {
        if (chunk.parts[part]?.stamp === stamp) return;
        discard(chunk.parts[part]?.mesh);
        const squares =
          part === 'land' ? chunk.own : chunk.own.filter((square) => isGlass(square) === (part === 'glass'));
        const mesh = meshOf(
          this.world,
          part === 'land' ? this.groundKey : ATLAS_KEY,
          (part === 'land' ? finishOfLand : finishOf)(this.light, lamps),
          (mesher) => {
            for (const square of squares) build(mesher, square);
          },
        );
        chunk.parts[part] = { stamp, mesh: part === 'glass' ? (mesh?.setAlpha(GLASS_ALPHA) ?? null) : mesh };
        changed.add(chunk.box);
      };
      const touched = relit || (board !== before && chunk.near.some(isTouched));
      if (touched || chunk.near.some(isSeenAnew)) {
        const stamp = chunk.near
          .map(({ x, y }) => watched[y * board.width + x] + 2 * stampsOf(board.rows[y][x]).land)
          .join();
        rebuild('land', stamp + lit, (mesher, square) => buildLand(mesher, board, square, watched));
      }
      if (sameLook && !touched) continue;
      const stamp = chunk.near
        .map((square) =>
          isGlass(square) ? `${this.stampOf(board, square, through)}*` : this.stampOf(board, square, through),
        )
        .concat(
          this.tents
            .filter((tent) => contains({ ...chunk.box, width: CHUNK, height: CHUNK }, tent))
            .map(({ x, y }) => `tent ${x} ${y}`),
          this.venue,
          lit,
        )
        .join();
      const site = { board, setting: settingOf(view), tents: this.tents, lamps, roofless: through.roofless, isGlass };
      for (const part of ['works', 'glass'] as const) {
        rebuild(
          part,
          stamp,
          (mesher, square) => void (isAmong(this.drops, square) || buildSquare(mesher, site, square)),
        );
      }
    }
    return [...changed];
  }

  /** Leaves out the chunks that are not wanted in the next drawing. With no GPU, even a clipped triangle is costly. */
  cull(isWanted: (corners: Spot[]) => boolean): void {
    for (const { parts } of this.chunks)
      for (const { mesh } of Object.values(parts)) mesh?.setVisible(isWanted(cornersOf(mesh)));
  }

  /** Moves the falling stacks, and returns the squares of those that moved. */
  animate(now: number): Box[] {
    const falling = this.drops.filter(({ mesh }) => mesh && mesh.y > 0);
    for (const { mesh, cubes, began } of falling) (mesh as Mesh).y = cubes * (1 - clamp((now - began) / DROP_MS) ** 2);
    return falling.map(({ square }) => ({ ...square, span: 1 }));
  }

  destroy(): void {
    for (const { parts } of this.chunks) for (const part of Object.values(parts)) discard(part.mesh);
    for (const { mesh } of this.drops) discard(mesh);
  }

  /** Returns whether they may have moved, which they do only in the editor. */
  private pitchTents(view: View): boolean {
    const { rows, width, height } = view.board;
    const edge = [...rows[0], ...rows[height - 1], ...rows.flatMap((row) => [row[0], row[width - 1]])];
    const venue = venueOf(view);
    const pitch = [venue, view.camps.attacker.x, view.camps.attacker.y, edge.map((cell) => stampsOf(cell).land)].join();
    if (pitch === this.pitch) return false;
    [this.pitch, this.venue, this.tents] = [pitch, venue, venue === 'field' ? tentSites(view) : []];
    return true;
  }

  private stampOf(board: Board, square: Square, { roofless }: SeeThrough): string | number {
    const cell = board.rows[square.y][square.x];
    const { works } = stampsOf(cell);
    if (cell.gate !== undefined)
      return works + JSON.stringify({ ...board.gates[cell.gate], labourThisTurn: 0, drawbridge: null });
    if (cell.building !== undefined)
      return works + JSON.stringify([board.buildings[cell.building], roofless[cell.building]]);
    return cell.wall && isAmong(this.drops, square) ? -works : works;
  }

  private startDrops(before: Board, board: Board, now: number): void {
    for (const { mesh } of this.drops) discard(mesh);
    this.drops = [];
    board.rows.forEach((row, y) => {
      if (row === before.rows[y]) return;
      row.forEach(({ wall }, x) => {
        const was = before.rows[y][x];
        const cubes = cubesOf(was) - (wall?.cubes.length ?? 0);
        // Only a stack whose foot has gone comes down as a whole.
        if (!wall?.cubes.length || cubes <= 0 || wall.cubes[0] === was.wall?.cubes[0]) return;
        const finish = finishOf(this.light, lampsNear({ x, y, span: 1 }, lampsOf(board, this.light)));
        const mesh = meshOf(this.world, ATLAS_KEY, finish, (mesher) =>
          buildStack(mesher, board, { x, y }, wall, () => false),
        );
        mesh?.setPosition(0, cubes, 0);
        this.drops.push({ square: { x, y }, mesh, cubes, began: now });
      });
    });
  }
}
