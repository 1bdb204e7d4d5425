import { type Blast, piecesCaught } from '../battle/areas/caught';
import { isRefusal } from '../battle/command';
import { rangedRowOf } from '../battle/engines/crew';
import { shotAt } from '../battle/engines/shot';
import { blastOnHit } from '../battle/engines/shot-blast';
import { bombBlast } from '../battle/hazards/bombs';
import { piecesNear, sideNear } from '../battle/nearby';
import { newSoldier } from '../battle/new-pieces';
import { footwaysOf, isSoldier, pieceById, piecesAlike, spanOf } from '../battle/pieces';
import { LONGEST_REACH, reachOfSoldier, threatens } from '../battle/soldiers/reach';
import type { Engine, Piece, Soldier, Target, View } from '../battle/state';
import { onBoard } from '../grid/board';
import { cachedByIdentity, cachedLately } from '../grid/cache';
import { fieldOfView } from '../grid/field-of-view';
import type { Relief } from '../grid/relief';
import { indexOf, reliefOf } from '../grid/relief';
import { boxAt, distance, isWithin, type Spot, type Square, sameSquare } from '../grid/square';
import type { Ways } from '../grid/ways';
import { nodeAt, spotOf } from '../grid/ways';
import type { Hazard } from '../grid/works';
import type { RangedRow } from '../rules/engine-rows';
import { sprays } from '../rules/gunnery';
import { soldierRow } from '../rules/kinds';
import { enemyOf } from '../rules/sides';
import { BOWSHOT, strikes } from '../rules/weapons';

/** How far the end of a corvus can be from the top left of its carrier, in squares. */
const GANGWAY = 10;

export function enemiesNear(view: View, piece: Piece, squares: number): Piece[] {
  const beyond = (one: Piece): number => (one.aboard ? GANGWAY : 0);
  const most = squares + beyond(piece);
  return sideNear(view, enemyOf(piece.side), boxAt(piece), most, GANGWAY).filter(
    (enemy) => distance(enemy, piece) <= most + (enemy.kind === 'engine' ? 6 : beyond(enemy)),
  );
}

/** The enemies who could strike at a piece as it walks some squares. */
export function bladesNear(view: View, piece: Piece, squares: number): Soldier[] {
  return (piece.kind === 'soldier' ? enemiesNear(view, piece, squares + 3) : []).filter(
    (enemy): enemy is Soldier => enemy.kind === 'soldier' && !enemy.reacted && strikes(soldierRow(enemy).weapon),
  );
}

/** Whether any of some blades threatens a footway node. Where a gate has two, he threatens the one at his own height. */
export function isThreatenedBy(ways: Ways, blades: readonly Soldier[], node: number): boolean {
  const spot = spotOf(ways, node);
  return blades.some(
    (blade) =>
      isWithin(blade, spot, LONGEST_REACH) &&
      isWithin(blade, spot, reachOfSoldier(blade).far) &&
      nodeAt(ways, spot.x, spot.y, blade.z) === node &&
      threatens(ways.relief, blade, spot),
  );
}

/** The footway nodes near a piece that it cannot leave without provoking an enemy it knows of. */
export function threatenedNodes(view: View, piece: Piece, squares: number): Set<number> {
  const ways = footwaysOf(view);
  const nodes = new Set<number>();
  for (const enemy of bladesNear(view, piece, squares)) {
    const reach = reachOfSoldier(enemy).far;
    for (let y = enemy.y - reach; y <= enemy.y + reach; y++) {
      for (let x = enemy.x - reach; x <= enemy.x + reach; x++) {
        if (!onBoard(ways.relief, { x, y })) continue;
        const node = nodeAt(ways, x, y, enemy.z);
        if (!nodes.has(node) && isThreatenedBy(ways, [enemy], node)) nodes.add(node);
      }
    }
  }
  return nodes;
}

/** The threat map: for each square, how many of the given bows have it in their field of view. */
export const bowsCovering: (bows: Spot[]) => (relief: Relief) => Uint8Array = cachedByIdentity((bows) =>
  cachedByIdentity((relief: Relief) => {
    const counts = new Uint8Array(relief.lie.length);
    for (const bow of bows) for (const index of fieldOfView(relief, bow, BOWSHOT)) counts[index]++;
    return counts;
  }),
);

/** The squares, by index, on which a blast would catch a man. */
function squaresCaught(view: View, blast: Blast): number[] {
  const relief = reliefOf(view.board);
  const pieces = blast.area.touches.map(({ x, y }, id) =>
    newSoldier(id, view.side, 'footman', { x, y, z: relief.floor[indexOf(relief, { x, y })] }),
  );
  return piecesCaught({ ...view, pieces }, blast).map(({ touch }) => indexOf(relief, touch));
}

/** What an engine's shot would catch, with the square that it is aimed at: a stack that is struck may fall. */
function underAim(view: View, engine: Engine, target: Target): number[] {
  const shot = shotAt(view, engine, target);
  const blast = isRefusal(shot) ? null : blastOnHit(view, engine, shot);
  const mark = target.kind === 'square' ? [indexOf(view.board, target)] : [];
  return blast ? [...mark, ...squaresCaught(view, blast)] : mark;
}

/**
 * By engine or bomb, with the piece that is aimed at.
 * An area stays the same for as long as those and the board's shape do.
 */
const areasOn = cachedByIdentity<Relief, WeakMap<Engine | Hazard, { quarry?: Piece; squares: number[] }>>(
  () => new WeakMap(),
);

/** Soldiers change no area, unless they are enemies who move with an aim on them. */
function samePerils(a: View, b: View): boolean {
  const isHarmless = (one: Piece, other: Piece): boolean =>
    one.id === other.id && one.kind === 'soldier' && (one.side === a.side || sameSquare(one, other));
  return a.side === b.side && a.board === b.board && piecesAlike(a.pieces, b.pieces, isHarmless);
}

const perilous = cachedLately((view: View): Set<number> => {
  const areas = areasOn(reliefOf(view.board));
  const squares: number[] = [];
  const add = (source: Engine | Hazard, find: () => number[], quarry?: Piece): void => {
    const known = areas.get(source);
    const area = known && known.quarry === quarry ? known : { quarry, squares: find() };
    areas.set(source, area);
    squares.push(...area.squares);
  };
  for (const engine of view.pieces) {
    const target = engine.kind === 'engine' && engine.aim?.target;
    if (!target) continue;
    const find = (): number[] => underAim(view, engine, target);
    if (target.kind === 'square') add(engine, find);
    // An enemy's aim follows the man that it is on, but a friend's line of fire can be kept clear.
    else if (engine.side === view.side && sprays(rangedRowOf(engine) as RangedRow, engine.munition))
      add(engine, find, pieceById(view, target.id));
  }
  for (const hazard of view.board.hazards) {
    if (hazard.kind === 'fire') squares.push(indexOf(view.board, hazard));
    if (hazard.kind === 'bomb') add(hazard, () => squaresCaught(view, bombBlast(view, hazard)));
  }
  return new Set(squares);
}, samePerils);

/**
 * Tells whether a square is burning, near a lit bomb, or in the area of a shot that an engine of either side has
 * aimed.
 */
export function aimedSquares(view: View): (square: Square) => boolean {
  const squares = perilous(view);
  return (square) => squares.has(indexOf(view.board, square));
}

function isBraced(piece: Piece): piece is Soldier {
  return isSoldier(piece) && piece.readied && soldierRow(piece).weapon.braces === true;
}

/** Whether a charge that ends on a spot runs onto a braced pike. */
export function meetsPikes(view: View, charger: Soldier, end: Spot): boolean {
  const [relief, span] = [reliefOf(view.board), spanOf(charger)];
  return piecesNear(view, boxAt(end, span), 2).some(
    (foe) => foe.side !== charger.side && isBraced(foe) && threatens(relief, foe, end, span),
  );
}
