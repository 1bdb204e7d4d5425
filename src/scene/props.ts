import { baseOf, pieceById } from '../battle/pieces';
import type { View } from '../battle/state';
import { type Board, cellAt, cubesOf, type Gate } from '../grid/board';
import { patchSquares } from '../grid/dressing';
import { indexOf, isMasonry, Lie, reliefOf } from '../grid/relief';
import { boxAt, boxSteps, centreOf, type Spot, type Square, sameSquare, shifted } from '../grid/square';
import type { Gangway, Hazard, Ladder, Postern, Work } from '../grid/works';
import { DRAWBRIDGE_ACTIONS } from '../rules/fieldwork';
import type { Side } from '../rules/sides';
import { headingOf } from './figure';
import { speck } from './noise';
import { drawnDeck } from './seats';

export type PropKind =
  'ladder' | 'bridge' | 'ramp' | 'corvus' | 'drawbridge' | 'barricade' | 'postern' | 'ice' | 'bomb';

/** Something one square wide that stands on the board and is not a piece. Its place is the hinge that it swings on. */
export interface Prop extends Spot {
  key: string;
  kind: PropKind;
  side: Side;
  facing: number;
  length: number;
  /** In radians above the level: as it is now, and as it is before it is put in place. */
  pitch: number;
  stowed: number;
  /** The square that pointing at it picks. */
  picks: Spot | null;
  /** As for a figure. */
  step: number;
}

const UPRIGHT = Math.PI / 2;
/** How far above a wall's top something rests that lies over the battlements. */
const MERLON = 0.46;

function middle(square: Square, z: number, toward: Square = square, squares: number = 0): Spot {
  return { ...shifted(centreOf(boxAt(square)), toward, squares), z };
}

function grounded(board: Board, { x, y }: Square): Spot {
  return { x, y, z: board.rows[y][x].ground };
}

function prop(key: string, kind: PropKind, at: Spot, rest: Partial<Prop> = {}): Prop {
  const usual = { side: 'defender', facing: 0, length: 1, pitch: 0, stowed: UPRIGHT, picks: null, step: 0 } as const;
  return { ...usual, ...at, key, kind, ...rest };
}

/** Its length and pitch, if it is to reach so far out and so far up. */
function reaching(out: number, up: number): Pick<Prop, 'length' | 'pitch'> {
  return { length: Math.round(Math.hypot(out, up) * 4) / 4, pitch: Math.atan2(up, out) };
}

/** A prop for each row of some squares that runs one way, hinged on its near edge. */
function decking(board: Board, key: string, kind: PropKind, squares: readonly Square[], toward: Square): Prop[] {
  const has = (square: Square): boolean => squares.some((other) => sameSquare(other, square));
  return squares
    .filter((square) => !has(shifted(square, toward, -1)))
    .map((first, lane) => {
      let length = 1;
      while (has(shifted(first, toward, length))) length++;
      const hinge = middle(first, grounded(board, first).z, toward, -0.5);
      return prop(`${key} ${lane}`, kind, hinge, { facing: headingOf(toward), length });
    });
}

function ladderProps(board: Board, { id, side, squares, heads, toward }: Ladder): Prop[] {
  return squares.map((square, lane) => {
    const foot = grounded(board, square);
    return prop(`work ${id} ${lane}`, 'ladder', middle(foot, foot.z, toward, -0.48), {
      ...reaching(0.92, heads[lane].z - foot.z + 0.6),
      side,
      facing: headingOf(toward),
      stowed: Math.PI - 0.05,
      picks: foot,
    });
  });
}

function gangwayProps(view: View, { id, side, piece, hooked, lanes, toward }: Gangway): Prop[] {
  const owner = pieceById(view, piece);
  const relief = reliefOf(view.board);
  return lanes.map(({ head }, lane) => {
    const end = head.z + (isMasonry(relief.lie[indexOf(relief, head)]) ? MERLON : 0.1);
    const out = (owner ? boxSteps(baseOf(owner), boxAt(head)) : 1) - (hooked ? 0.1 : 0.3);
    const start =
      hooked && owner ? baseOf(owner).z + (owner.aboard ? drawnDeck(owner.aboard.type).height : 0) + 0.2 : end;
    return prop(`work ${id} ${lane}`, hooked ? 'corvus' : 'ramp', middle(head, start, toward, -out), {
      ...reaching(out, end - start),
      side,
      facing: headingOf(toward),
      picks: hooked ? head : null,
    });
  });
}

export function workProps(view: View, work: Work): Prop[] {
  const { board } = view;
  const { id, side, squares } = work;
  if (work.kind === 'ladder') return ladderProps(board, work);
  if (work.kind === 'gangway') return gangwayProps(view, work);
  if (work.kind === 'bridge')
    return decking(board, `work ${id}`, 'bridge', squares, work.toward).map((lane) => ({ ...lane, side }));
  const at = grounded(board, squares[0]);
  const isLine = (dy: number): boolean => {
    const cell = cellAt(board, { x: at.x, y: at.y + dy });
    return cell?.wall !== undefined || cell?.gate !== undefined;
  };
  const facing = isLine(-1) && isLine(1) ? 0 : UPRIGHT;
  return [prop(`work ${id}`, 'barricade', middle(at, at.z), { side, facing, picks: at })];
}

/** One that is being worked hangs part of the way up. */
export function drawbridgeProps(board: Board, gate: Gate): Prop[] {
  if (!gate.drawbridge) return [];
  const { squares, raised, labour } = gate.drawbridge;
  const pitch = raised ? UPRIGHT - 0.06 - (labour / DRAWBRIDGE_ACTIONS) * 0.6 : (labour / DRAWBRIDGE_ACTIONS) * 0.3;
  const outward = { x: -gate.inward.x, y: -gate.inward.y };
  return decking(board, `gate ${gate.id}`, 'drawbridge', squares, outward).map((lane) => ({ ...lane, pitch }));
}

function posternProps(board: Board, { squares, inside, outside }: Postern, number: number): Prop[] {
  if (squares.some((square) => cubesOf(cellAt(board, square)) === 0)) return [];
  return [inside, outside].map((door, face) => {
    const toward = { x: Math.sign(door.x - squares[0].x), y: Math.sign(door.y - squares[0].y) };
    const hinge = middle(door, grounded(board, door).z, toward, -0.5);
    return prop(`postern ${number} ${face}`, 'postern', hinge, { facing: headingOf(toward) });
  });
}

function hazardProps(board: Board, hazard: Hazard): Prop[] {
  if (hazard.kind === 'bomb') return [prop(`bomb ${hazard.x} ${hazard.y}`, 'bomb', middle(hazard, hazard.z))];
  if (hazard.kind !== 'ice') return [];
  const relief = reliefOf(board);
  return patchSquares(board, hazard)
    .filter((square) => relief.lie[indexOf(relief, square)] !== Lie.Room)
    .map(({ x, y }) =>
      prop(`ice ${x} ${y}`, 'ice', middle({ x, y }, relief.floor[indexOf(relief, { x, y })]), {
        facing: Math.floor(speck(x, y) * 4) * UPRIGHT,
      }),
    );
}

export function propsIn(view: View): Prop[] {
  const { board } = view;
  return [
    ...board.works.flatMap((work) => workProps(view, work)),
    ...board.gates.flatMap((gate) => drawbridgeProps(board, gate)),
    ...board.posterns.flatMap((postern, number) => posternProps(board, postern, number)),
    ...board.hazards.flatMap((hazard) => hazardProps(board, hazard)),
  ];
}

/** Changes whenever a prop would be drawn differently. */
export function poseOf({ kind, side, x, y, z, facing, length, pitch }: Prop): string {
  return [kind, side, x, y, z, facing, length, pitch].join();
}
