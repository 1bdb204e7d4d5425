import type Phaser from 'phaser';
import { soldiersInside } from '../../battle/ending';
import { watchedSquares } from '../../battle/sight/watched';
import type { View } from '../../battle/state';
import { type Board, cellAt, cubesOf } from '../../grid/board';
import { type Box, covers, grown, type Square, sameSquare, squaresOf } from '../../grid/square';
import { clamp } from '../noise';
import { APRON } from '../tiles/shade';
import { ATLAS_KEY } from './atlas';
import { buildWing } from './buildings';
import { buildTent, tentSites } from './camp';
import { buildGateSquare } from './gates';
import { buildLand } from './land';
import { Mesher } from './mesher';
import { buildScenery } from './scenery';
import { buildStack, buildStairs } from './walls';

type World = Phaser.GameObjects.World3D;
type Mesh = Phaser.GameObjects.Mesh3D;

/** Small enough that a chunk of the tallest walls stays within a geometry's 65,535 vertices. */
const CHUNK = 12;
const DROP_MS = 380;

interface Chunk {
  box: Box;
  land?: { mesh: Mesh | null; stamp: string };
  works?: { mesh: Mesh | null; stamp: string };
}

/** A stack that has just lost a cube, drawn apart from its chunk while it falls. */
interface Drop {
  square: Square;
  mesh: Mesh | null;
  cubes: number;
  began: number;
}

export function cutawaysIn(view: View): boolean[] {
  return view.board.buildings.map((_, index) => soldiersInside(view, index, 'attacker') > 0);
}

/** All of the diorama that is not a piece, in chunks that are rebuilt only when something in them changes. */
export class StageSet {
  private readonly chunks: Chunk[] = [];
  private drops: Drop[] = [];
  private board: Board | null = null;
  private watched = new Uint8Array();
  private cutaways = '';
  private readonly tents: Square[];

  constructor(
    private readonly world: World,
    private readonly groundKey: string,
    view: View,
  ) {
    const { width, height } = view.board;
    this.tents = tentSites(view);
    for (let y = -APRON; y < height + APRON; y += CHUNK) {
      for (let x = -APRON; x < width + APRON; x += CHUNK) this.chunks.push({ box: { x, y, span: CHUNK } });
    }
  }

  /** Returns the parts of the board whose look has changed. */
  update(view: View, now: number): Box[] {
    const { board } = view;
    if (this.board && board !== this.board) this.startDrops(this.board, board, now);
    const watched = watchedSquares(view);
    const cutaways = cutawaysIn(view);
    const sameWorks = board === this.board && String(cutaways) === this.cutaways;
    const sameLand = board === this.board && watched.every((seen, index) => seen === this.watched[index]);
    Object.assign(this, { board, watched, cutaways: String(cutaways) });
    if (sameWorks && sameLand) return [];

    const changed: Box[] = [];
    for (const chunk of this.chunks) {
      const near = squaresOf(grown(chunk.box, 1)).filter((square) => cellAt(board, square));
      const own = squaresOf(chunk.box).filter(({ x, y }) => x < board.width + APRON && y < board.height + APRON);
      const landStamp = near.map(({ x, y }) => watched[y * board.width + x] + board.rows[y][x].terrain[0]).join('');
      const worksStamp = near.map((square) => this.stampOf(board, square, cutaways)).join();
      const rebuild = (
        part: 'land' | 'works',
        stamp: string,
        texture: string,
        build: (mesher: Mesher, square: Square) => void,
      ): void => {
        if (chunk[part]?.stamp === stamp) return;
        this.discard(chunk[part]?.mesh);
        chunk[part] = {
          stamp,
          mesh: this.meshOf(texture, (mesher) => own.forEach((square) => void build(mesher, square))),
        };
        changed.push(chunk.box);
      };
      rebuild('land', landStamp, this.groundKey, (mesher, square) => buildLand(mesher, board, square, watched));
      rebuild('works', worksStamp, ATLAS_KEY, (mesher, square) => this.buildSquare(mesher, board, square, cutaways));
    }
    return changed;
  }

  /** Moves the falling stacks, and returns the squares of those that moved. */
  animate(now: number): Box[] {
    const falling = this.drops.filter(({ mesh }) => mesh && mesh.y > 0);
    for (const { mesh, cubes, began } of falling) (mesh as Mesh).y = cubes * (1 - clamp((now - began) / DROP_MS) ** 2);
    return falling.map(({ square }) => ({ ...square, span: 1 }));
  }

  private stampOf(board: Board, square: Square, cutaways: boolean[]): string {
    const { wall, gate, building, terrain } = board.rows[square.y][square.x];
    if (wall) return `${wall.cubes} ${this.isDropping(square)}`;
    if (gate !== undefined) return JSON.stringify({ ...board.gates[gate], labourThisTurn: 0 });
    return building === undefined ? terrain[0] + terrain[1] : `${board.buildings[building].hp} ${cutaways[building]}`;
  }

  private isDropping(square: Square): boolean {
    return this.drops.some((drop) => sameSquare(drop.square, square));
  }

  private startDrops(before: Board, board: Board, now: number): void {
    for (const { mesh } of this.drops) this.discard(mesh);
    this.drops = [];
    board.rows.forEach((row, y) => {
      if (row === before.rows[y]) return;
      row.forEach(({ wall }, x) => {
        const was = before.rows[y][x].wall;
        const cubes = cubesOf(before.rows[y][x]) - (wall?.cubes.length ?? 0);
        // Only a stack whose foot has gone comes down as a whole.
        if (!wall?.cubes.length || cubes <= 0 || wall.cubes[0] === was?.cubes[0]) return;
        const mesh = this.meshOf(ATLAS_KEY, (mesher) => buildStack(mesher, board, { x, y }, wall));
        mesh?.setPosition(0, cubes, 0);
        this.drops.push({ square: { x, y }, mesh, cubes, began: now });
      });
    });
  }

  private buildSquare(mesher: Mesher, board: Board, square: Square, cutaways: boolean[]): void {
    const cell = cellAt(board, square);
    if (cell?.wall?.cubes.length) {
      if (!this.isDropping(square)) buildStack(mesher, board, square, cell.wall);
    } else if (cell?.gate !== undefined) buildGateSquare(mesher, board, board.gates[cell.gate], square);
    else if (cell?.terrain === 'stairs') buildStairs(mesher, board, square);
    else if (cell?.building !== undefined && board.buildings[cell.building].hp > 0) {
      const building = board.buildings[cell.building];
      const wing = building.wings.find((corner) => covers({ ...square, span: 1 }, corner));
      if (wing) buildWing(mesher, board, building, wing, cutaways[cell.building]);
    } else if (this.tents.some((tent) => sameSquare(tent, square))) buildTent(mesher, { board }, square);
    else buildScenery(mesher, board, square);
  }

  private meshOf(texture: string, build: (mesher: Mesher) => void): Mesh | null {
    const mesher = new Mesher();
    build(mesher);
    return mesher.isEmpty ? null : this.world.addMesh(0, 0, 0, mesher.geometry(), texture);
  }

  private discard(mesh: Mesh | null | undefined): void {
    const geometry = mesh?.geometry;
    mesh?.destroy();
    geometry?.destroy();
  }

  destroy(): void {
    for (const { land, works } of this.chunks) for (const part of [land, works]) this.discard(part?.mesh);
    for (const { mesh } of this.drops) this.discard(mesh);
  }
}
