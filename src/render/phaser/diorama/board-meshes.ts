import type Phaser from 'phaser';
import type { View } from '../../../battle/core/state';
import { type Board, type Cell, cubesOf, onBoard } from '../../../grid/board';
import type { Square } from '../../../grid/square';
import { squareIndex } from '../../../grid/terrain-grid';
import { memoizeByIdentity } from '../../../util/cache';
import { venueOf } from '../../arena/venue';
import { ATLAS_KEY } from '../../diorama/atlas';
import { bakedLightingOf, landLighting } from '../../diorama/baked-lighting';
import type { BuildScope } from '../../diorama/build-scope';
import { buildGlassSquare, buildSquare } from '../../diorama/build-square';
import { campLamps, tentSites } from '../../diorama/camp';
import { buildLand, landRuns } from '../../diorama/land';
import { buildSpill } from '../../diorama/rubble';
import type { SeeThrough } from '../../diorama/see-through';
import { environmentOf } from '../../display/environment';
import { ruinOnSquare, ruinsOn } from '../../display/ruin';
import { type Lamp, lampsOf } from '../../sky/lamps';
import type { SkyLight } from '../../sky/light';
import { FogMask } from '../../tiles/fog-mask';
import { areaContains, eachSquare, type GridArea, intersectAreas, wholeBoardArea } from '../../tiles/grid-area';
import { SURROUNDINGS_WIDTH } from '../../tiles/ground-shading';
import { outflowsKey } from '../../tiles/surroundings';
import { FallingStacks } from './falling-stacks';
import { GROUND_KEY } from './ground-texture';
import { MeshChunks } from './mesh-chunks';
import { buildMeshes } from './meshes';

const GLASS_ALPHA = 0.28;
/** What land that is out of sight is multiplied by. */
const FOG = [0x9a, 0xa3, 0xc4, 255];

/** Keys that are equal for cells whose land has the same shape, and for cells that are identical. */
const lookKeysOf = memoizeByIdentity((cell: Cell): { land: string; structures: string } => ({
  land: `${cell.terrain === 'rubble' ? 'grass' : cell.terrain} ${cell.ground}`,
  structures: JSON.stringify(cell),
}));

/** The diorama's static meshes: the land, what stands on the board, and what stands round it. */
export class BoardMeshes {
  readonly fallingStacks: FallingStacks;
  private readonly land: MeshChunks;
  private readonly structures: MeshChunks;
  /** Fallen blocks are many, so they are not rebuilt with the walls that turn to glass as men move. */
  private readonly spill: MeshChunks;
  private readonly surroundings: MeshChunks;
  private readonly fog: FogMask;
  private tents: Square[] = [];
  /** A key of all that the tents' positions depend on: the venue, the camp, and the land along the board's edge. */
  private tentsKey = '';
  private board: Board | null = null;
  private glass: SeeThrough['glass'] = new Map();
  private seeThroughKey = '';

  constructor(
    private readonly world: Phaser.GameObjects.World3D,
    private readonly light: SkyLight,
    board: Board,
    { area, includes, chunkSizes }: BuildScope,
  ) {
    const isOutside = (square: Square): boolean => !onBoard(board, square) && includes(square);
    this.land = new MeshChunks(board, area, chunkSizes.land, includes);
    const inland = intersectAreas(area, wholeBoardArea(board));
    this.structures = new MeshChunks(board, inland, chunkSizes.structures, includes);
    this.spill = new MeshChunks(board, inland, chunkSizes.structures, includes);
    this.surroundings = new MeshChunks(board, area, chunkSizes.surroundings, isOutside);
    this.fallingStacks = new FallingStacks(world, light);
    // The fog is a second image on the ground's texture, so that no land is rebuilt when a soldier moves.
    this.fog = new FogMask(SURROUNDINGS_WIDTH, FOG, (canvas) =>
      world.scene.textures.get(GROUND_KEY).setDataSource(canvas),
    );
  }

  /** Rebuilds one chunk at a time, and yields each area whose look has changed. */
  *update(view: View, seeThrough: SeeThrough, now: number): Generator<GridArea> {
    const { world, light, fallingStacks, board: before, glass: glassBefore } = this;
    const { board } = view;
    yield* this.fog.update(view);
    const seeThroughKey = `${[...seeThrough.roofless]} ${[...seeThrough.glass]}`;
    const [tentsMoved, glassChanged] = [this.placeTents(view), seeThroughKey !== this.seeThroughKey];
    if (board === before && !tentsMoved && !glassChanged) return;
    const settled = before && board !== before ? fallingStacks.start(before, board, now) : [];
    Object.assign(this, { board, seeThroughKey, glass: seeThrough.glass });

    const touched = new Uint8Array(board.width * board.height).fill(Number(tentsMoved));
    const ruined = board === before ? [] : [board, before ?? board].flatMap((one) => [...ruinsOn(one).keys()]);
    const glazed = [...glassBefore.keys(), ...seeThrough.glass.keys()].filter(
      (index) => glassBefore.get(index) !== seeThrough.glass.get(index),
    );
    for (const index of [...settled, ...ruined, ...glazed]) touched[index] = 1;
    // A gate or a building can change with no change to its cells.
    eachSquare(wholeBoardArea(board), (x, y) => {
      const cell = board.rows[y][x];
      if (cell !== before?.rows[y][x] || (cell.gate ?? cell.building) !== undefined) touched[y * board.width + x] = 1;
    });
    const [inland, outflows] = [wholeBoardArea(board, -1), outflowsKey(board)];
    const [{ tents }, environment] = [this, environmentOf(view)];
    const allLamps = [...lampsOf(board, light), ...campLamps(board, tents, light)];
    const standing = (squares: Square[], lamps: Lamp[], build = buildSquare): Phaser.GameObjects.Mesh3D[] => {
      const context = { board, environment, tents, lamps, seeThrough };
      return buildMeshes(world, ATLAS_KEY, bakedLightingOf(light, lamps), squares, (builder, at) =>
        build(builder, context, at),
      );
    };
    yield* this.land.update(board, allLamps, {
      touched,
      lookKeyOf: ({ x, y }) => lookKeysOf(board.rows[y][x]).land + (areaContains(inland, { x, y }) ? '' : outflows),
      build: ({ area }, lamps) =>
        buildMeshes(world, GROUND_KEY, landLighting(light, lamps), landRuns(board, area, lamps), (builder, run) =>
          buildLand(builder, board, run),
        ),
    });
    yield* this.structures.update(board, allLamps, {
      touched,
      lookKeyOf: (square) => this.lookKeyOf(board, square, seeThrough),
      build: ({ own }, lamps) => {
        const still = own.filter((square) => !fallingStacks.has(squareIndex(board, square)));
        return [
          ...standing(still, lamps),
          ...standing(still, lamps, buildGlassSquare).map((mesh) => mesh.setAlpha(GLASS_ALPHA)),
        ];
      },
    });
    yield* this.spill.update(board, ruinsOn(board).size > 0 ? allLamps : [], {
      touched,
      lookKeyOf(square) {
        const [ruin, cell] = [ruinOnSquare(board, square), board.rows[square.y][square.x]];
        return ruin ? [ruin.spill, ruin.substance, cell.terrain, cell.ground, cubesOf(cell) > 0].join() : '';
      },
      build: ({ own }, lamps) => standing(own, lamps, (builder, _, at) => buildSpill(builder, board, at)),
    });
    yield* this.surroundings.update(board, allLamps, {
      touched,
      lookKeyOf: () => this.tentsKey,
      build: ({ own }, lamps) => standing(own, lamps),
    });
  }

  destroy(): void {
    for (const part of [this.land, this.structures, this.spill, this.surroundings, this.fallingStacks]) part.destroy();
  }

  /** Returns whether the tents may have moved, which happens only in the editor. */
  private placeTents(view: View): boolean {
    const { rows, width, height } = view.board;
    const edge = [...rows[0], ...rows[height - 1], ...rows.flatMap((row) => [row[0], row[width - 1]])];
    const venue = venueOf(view);
    const { x, y } = view.camps.attacker;
    const tentsKey = [venue, x, y, edge.map((cell) => lookKeysOf(cell).land), outflowsKey(view.board)].join();
    if (tentsKey === this.tentsKey) return false;
    [this.tentsKey, this.tents] = [tentsKey, venue === 'field' ? tentSites(view) : []];
    return true;
  }

  private lookKeyOf(board: Board, square: Square, { roofless, glass }: SeeThrough): string {
    const cell = board.rows[square.y][square.x];
    const ruin = ruinOnSquare(board, square);
    const structures = `${lookKeysOf(cell).structures} ${glass.get(squareIndex(board, square))} ${ruin && [ruin.soot, ruin.spill > 0]}`;
    if (cell.gate !== undefined)
      return structures + JSON.stringify({ ...board.gates[cell.gate], labourThisTurn: 0, drawbridge: null });
    if (cell.building !== undefined)
      return structures + JSON.stringify([board.buildings[cell.building], roofless.has(cell.building)]);
    return this.fallingStacks.has(squareIndex(board, square)) ? `falling ${structures}` : structures;
  }
}
