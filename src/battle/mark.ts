import { cellAt, cubesOf } from '../grid/board';
import { EYE, isClearBetween, isFogged } from '../grid/ray';
import { indexOf, Lie, type Relief, reliefOf } from '../grid/relief';
import { boxAt, boxSteps, centreOf, nearestSquare, ORTHOGONALS, type Spot, type Square, shifted } from '../grid/square';
import { headOf } from '../grid/ways';
import { deckOf } from '../rules/carrying';
import type { Side } from '../rules/sides';
import { type Refusal, refuse } from './command';
import { victimParty } from './parties';
import { pieceById, type Vantage, vantageOf } from './pieces';
import { hasLine } from './sight/sight';
import type { Field, SquareTarget, Target } from './state';
import { pieceOf, type Victim, victimOf, type WorkVictim } from './victim';

/** A target as it looks from a vantage. */
export interface Mark {
  victim: Victim | null;
  box: Vantage;
  /** The point to aim at. */
  point: Spot;
  /** The open square in front of the face that is struck, if it is a face. */
  front: Square | null;
  inSight: boolean;
}

function eyeOf(from: Vantage, towards: Square): Spot {
  return { ...nearestSquare(from, boxAt(towards)), z: from.z + EYE };
}

/** The open squares in front of those faces of a cube that are turned towards the attacker. */
function frontsOf(relief: Relief, from: Vantage, at: Square, z: number): Square[] {
  const centre = centreOf(from);
  return ORTHOGONALS.filter((by) => by.x * (centre.x - at.x - 0.5) + by.y * (centre.y - at.y - 0.5) >= 0.5)
    .map((by) => shifted(at, by))
    .filter((front) => relief.top[indexOf(relief, front)] <= z || relief.lie[indexOf(relief, front)] === Lie.Trees);
}

/** From the wall at its head, it is a ladder's shod top that is struck. */
function markWork(field: Field, from: Vantage, { x, y }: Square, work: WorkVictim): Mark {
  const relief = reliefOf(field.board);
  const box = { x, y, z: field.board.rows[y][x].ground, span: 1 };
  const head = headOf(relief, box);
  const top = head > box.z && from.z >= head && boxSteps(from, box) <= 2;
  const point = { ...centreOf(box), z: top ? head : box.z + 0.4 };
  return { victim: { ...work, top }, box, point, front: null, inSight: hasLine(relief, from, from.span, box, 1) };
}

function markSquare(field: Field, from: Vantage, target: SquareTarget): Mark | Refusal {
  const cell = cellAt(field.board, target);
  if (!cell) return refuse('That is off the map.');
  if (target.course !== undefined && !(Number.isInteger(target.course) && target.course >= 0))
    return refuse('There is no such course.');
  const relief = reliefOf(field.board);
  const index = indexOf(relief, target);
  const victim = victimOf(field, target);
  if (victim?.kind === 'work') return markWork(field, from, target, victim);
  const { x, y } = target;
  const middle = centreOf(boxAt(target));
  const roof = victim ? Math.max(relief.top[index], relief.floor[index]) : relief.floor[index];

  if (victim && target.course !== undefined) {
    const z = Math.min(cell.ground + target.course, roof - 1);
    const fronts = frontsOf(relief, from, target, z);
    const seen = fronts.find((front) => {
      const [eye, face] = [eyeOf(from, front), { ...front, z: z + 0.5 }];
      return isClearBetween(relief, eye, face) && !isFogged(relief, eye, face);
    });
    const front = seen ?? fronts[0];
    if (front) {
      const point = { x: middle.x + (front.x - x) / 2, y: middle.y + (front.y - y) / 2, z: z + 0.5 };
      return { victim, box: { x, y, z, span: 1 }, point, front, inSight: seen !== undefined };
    }
    if (victim.kind === 'cube' && victim.course < cubesOf(cell) - 1)
      return refuse('That cube is not exposed from this side.');
  }
  const box = { x, y, z: roof, span: 1 };
  return { victim, box, point: { ...middle, z: roof }, front: null, inSight: hasLine(relief, from, from.span, box, 1) };
}

export function markOf(field: Field, from: Vantage, target: Target): Mark | Refusal {
  if (target.kind === 'square') return markSquare(field, from, target);
  const piece = pieceById(field, target.id);
  if (!piece) return refuse('That target is not in sight.');
  const victim = victimOf(field, target);
  if (!victim) return refuse(`That engine has no ${target.kind}.`);
  const box = vantageOf(piece);
  const isSeenAt = (z: number): boolean =>
    hasLine(reliefOf(field.board), from, from.span, { x: box.x, y: box.y, z }, box.span);
  const roof = victim.kind === 'engine' ? deckOf(victim.engine.type) : 0;
  // A tower can be struck at any height, from its wheels to its roof.
  if (roof > 0) Object.assign(box, { z: Math.max(box.z, Math.min(box.z + roof, from.z)) });
  const inSight = isSeenAt(box.z) || (roof > 0 && isSeenAt(piece.z + roof));
  return { victim, box, point: victimParty(field, victim).at, front: null, inSight };
}

export function isFriend(victim: Victim | null, side: Side): boolean {
  return pieceOf(victim)?.side === side;
}

export function squareTarget({ x, y }: Square): SquareTarget {
  return { kind: 'square', x, y };
}

export function sameTarget(a: Target, b: Target): boolean {
  if (a.kind === 'square') return b.kind === 'square' && a.x === b.x && a.y === b.y;
  return b.kind !== 'square' && a.id === b.id;
}
