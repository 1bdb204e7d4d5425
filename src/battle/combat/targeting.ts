import { cellAt, cubesOf } from '../../grid/board';
import { fightingHeight } from '../../grid/nav-graph';
import { EYE_HEIGHT, isClearBetween, isHiddenBySmoke } from '../../grid/ray';
import {
  boxAt,
  boxSteps,
  centreOf,
  nearestSquare,
  ORTHOGONALS,
  offsetSquare,
  type Spot,
  type Square,
} from '../../grid/square';
import { CellKind, kindAt, squareIndex, type TerrainGrid, terrainOf } from '../../grid/terrain-grid';
import { deckHeight } from '../../rules/engines/carrying';
import type { Side } from '../../rules/sides';
import { clamp } from '../../util/math';
import { type Refusal, refuse } from '../core/command';
import { subjectOfVictim } from '../core/event-subjects';
import { pieceById, type Vantage, vantageOf } from '../core/pieces';
import type { Battlefield, SquareTarget, Target } from '../core/state';
import { hasLineOfSight } from '../sight/line-of-sight';
import { pieceOf, type Victim, victimOf, type WorkVictim } from './victim';

/** A target as an attacker sees it: what would be hit, and where. */
export interface ResolvedTarget {
  victim: Victim | null;
  box: Vantage;
  /** The point to aim at. */
  point: Spot;
  /** The open square in front of the face that is struck, if it is a face. */
  front: Square | null;
  inSight: boolean;
}

function eyeOf(from: Vantage, towards: Square): Spot {
  return { ...nearestSquare(from, boxAt(towards)), z: from.z + EYE_HEIGHT };
}

/** The open squares in front of those faces of a cube that are turned towards the attacker. */
function frontsOf(terrain: TerrainGrid, from: Vantage, at: Square, z: number): Square[] {
  const centre = centreOf(from);
  return ORTHOGONALS.filter((by) => by.x * (centre.x - at.x - 0.5) + by.y * (centre.y - at.y - 0.5) >= 0.5)
    .map((by) => offsetSquare(at, by))
    .filter((front) => terrain.top[squareIndex(terrain, front)] <= z || kindAt(terrain, front) === CellKind.Trees);
}

/** An attack from the wall at a ladder's head hits its metal top. */
function resolveWork(field: Battlefield, from: Vantage, { x, y }: Square, work: WorkVictim): ResolvedTarget {
  const terrain = terrainOf(field.board);
  const box = { x, y, z: field.board.rows[y][x].ground, span: 1 };
  const head = fightingHeight(terrain, box);
  const top = head > box.z && from.z >= head && boxSteps(from, box) <= 2;
  const point = { ...centreOf(box), z: top ? head : box.z + 0.4 };
  return {
    victim: { ...work, top },
    box,
    point,
    front: null,
    inSight: hasLineOfSight(terrain, from, from.span, box, 1),
  };
}

function resolveSquare(field: Battlefield, from: Vantage, target: SquareTarget): ResolvedTarget | Refusal {
  const cell = cellAt(field.board, target);
  if (!cell) return refuse('That is off the map.');
  if (target.course !== undefined && !(Number.isInteger(target.course) && target.course >= 0))
    return refuse('There is no such course.');
  const terrain = terrainOf(field.board);
  const index = squareIndex(terrain, target);
  const victim = victimOf(field, target);
  if (victim?.kind === 'work') return resolveWork(field, from, target, victim);
  const { x, y } = target;
  const middle = centreOf(boxAt(target));
  const roof = victim ? Math.max(terrain.top[index], terrain.floor[index]) : terrain.floor[index];

  if (victim && target.course !== undefined) {
    const z = Math.min(cell.ground + target.course, roof - 1);
    const fronts = frontsOf(terrain, from, target, z);
    const seen = fronts.find((front) => {
      const [eye, face] = [eyeOf(from, front), { ...front, z: z + 0.5 }];
      return isClearBetween(terrain, eye, face) && !isHiddenBySmoke(terrain, eye, face);
    });
    const front = seen ?? fronts[0];
    if (front) {
      const point = { x: middle.x + (front.x - x) / 2, y: middle.y + (front.y - y) / 2, z: z + 0.5 };
      return { victim, box: { x, y, z, span: 1 }, point, front, inSight: seen !== undefined };
    }
    if (victim.kind === 'cube' && victim.course < cubesOf(cell) - 1)
      return refuse('That block is not exposed from this side.');
  }
  const box = { x, y, z: roof, span: 1 };
  return {
    victim,
    box,
    point: { ...middle, z: roof },
    front: null,
    inSight: hasLineOfSight(terrain, from, from.span, box, 1),
  };
}

export function resolveTarget(field: Battlefield, from: Vantage, target: Target): ResolvedTarget | Refusal {
  if (target.kind === 'square') return resolveSquare(field, from, target);
  const piece = pieceById(field, target.id);
  if (!piece) return refuse('That target is not in sight.');
  const victim = victimOf(field, target);
  if (!victim) return refuse(`That engine has no ${target.kind}.`);
  const box = vantageOf(piece);
  const isSeenAt = (z: number): boolean =>
    hasLineOfSight(terrainOf(field.board), from, from.span, { x: box.x, y: box.y, z }, box.span);
  const roof = victim.kind === 'engine' ? deckHeight(victim.engine.type) : 0;
  // A tower can be struck at any height, from its wheels to its roof.
  if (roof > 0) box.z = clamp(from.z, box.z, box.z + roof);
  const inSight = isSeenAt(box.z) || (roof > 0 && isSeenAt(piece.z + roof));
  return { victim, box, point: subjectOfVictim(field, victim).at, front: null, inSight };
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
