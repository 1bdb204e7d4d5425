import { cellAt } from '../../grid/board';
import { EYE } from '../../grid/ray';
import { indexOf, isMasonry, Lie, reliefOf } from '../../grid/relief';
import { lineTo, type Spot } from '../../grid/square';
import { isUnderGate, nodeAt } from '../../grid/ways';
import type { Modifier } from '../../rules/check';
import { footwaysOf, pieceOnNode } from '../pieces';
import type { Field } from '../state';
import type { Victim } from '../victim';
import { roundCorner } from './reach';

const COVER = 4;
const PARTIAL_COVER = 2;
/** A low wall shelters only those within 30 ft of it. */
const LOW_WALL_REACH = 6;

function cover(source: string, value: number = COVER): Modifier {
  return { name: `Cover: ${source}`, value };
}

/** A wall keeps its battlements until it loses a cube. */
function hasBattlements({ board }: Pick<Field, 'board'>, spot: Spot): boolean {
  const relief = reliefOf(board);
  if (!isMasonry(relief.lie[indexOf(relief, spot)]) || isUnderGate(relief, spot)) return false;
  const wall = cellAt(board, spot)?.wall;
  return !wall || wall.cubes.length === wall.built;
}

/** What lies on the line from the attacker's eye to the target's waist. */
function coverBetween(field: Field, from: Spot, to: Spot, involved: readonly number[]): Modifier | null {
  const ways = footwaysOf(field);
  const { top, room, width } = ways.relief;
  const line = lineTo(from, to);
  for (let step = line.length - 1; step >= 1; step--) {
    const { x, y } = line[step - 1];
    const z = from.z + EYE + ((to.z + 0.5 - from.z - EYE) * step) / line.length;
    const nearTarget = step * 2 >= line.length && line.length - step <= LOW_WALL_REACH;
    if (nearTarget && top[y * width + x] > Math.max(z, to.z) && !room[y * width + x]) return cover('low obstacle');
    const other = pieceOnNode(field, nodeAt(ways, x, y, Math.floor(z)));
    if (other && !involved.includes(other.id) && z > other.z && z <= other.z + EYE) return cover('someone in the way');
  }
  return null;
}

/** The best cover that a victim has from an attacker. Cover never stacks. Reach weapons find it as missiles do. */
export function coverOf(
  field: Field,
  attacker: number,
  from: Spot,
  victim: Victim,
  to: Spot,
  ranged: boolean,
): Modifier | null {
  if (victim.kind === 'crewman') return cover('the engine');
  if (victim.kind !== 'soldier') return null;
  const relief = reliefOf(field.board);
  if (!ranged) return roundCorner(relief, from, to) ? cover('corner') : null;

  const lie = relief.lie[indexOf(relief, to)];
  if (from.z < to.z && hasBattlements(field, to)) return cover('battlements');
  if (lie === Lie.Trees) return cover('trees');
  if (lie === Lie.Room && relief.room[indexOf(relief, from)] !== relief.room[indexOf(relief, to)])
    return cover('building');
  const between = coverBetween(field, from, to, [attacker, victim.soldier.id]);
  return between ?? (lie === Lie.Ditch ? cover('ditch', PARTIAL_COVER) : null);
}
