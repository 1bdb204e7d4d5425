import { reliefOf } from '../../grid/relief';
import { boxSteps, type Spot } from '../../grid/square';
import { add, type Modifier } from '../../rules/check';
import type { Mark, Vantage } from '../mark';
import type { Field, Piece, Soldier } from '../state';
import { isCreature, type Victim } from '../victim';
import { threatens } from './reach';

/** Whether the line between two attackers passes through opposite sides of the target. */
function areOpposite(a: Spot, b: Spot, { x, y, span }: Vantage): boolean {
  const crosses = (ax: number, ay: number, bx: number, by: number, near: number, low: number): boolean => {
    if (Math.min(ax, bx) > near || Math.max(ax, bx) < near + span) return false;
    return [near, near + span].every((edge) => {
      const across = ay + ((by - ay) * (edge - ax)) / (bx - ax);
      return across >= low && across <= low + span;
    });
  };
  const [ax, ay, bx, by] = [a.x + 0.5, a.y + 0.5, b.x + 0.5, b.y + 0.5];
  return crosses(ax, ay, bx, by, x, y) || crosses(ay, ax, by, bx, y, x);
}

function hasAlly(field: Field, piece: Piece, test: (ally: Soldier) => boolean): boolean {
  return field.pieces.some(
    (ally) => ally.side === piece.side && ally.kind === 'soldier' && ally.id !== piece.id && test(ally),
  );
}

/** What his footing and his friends add to a blow. */
export function meleeSituation(field: Field, soldier: Soldier, from: Vantage, { box, victim }: Mark): Modifier[] {
  const relief = reliefOf(field.board);
  const modifiers: Modifier[] = [];
  if (soldier.prone) add(modifiers, 'Prone', -4);
  if (!victim || !isCreature(victim)) return modifiers;
  if (from.z > box.z) add(modifiers, 'Higher ground', 1);
  const flanks = (ally: Soldier): boolean => threatens(relief, ally, box, box.span) && areOpposite(from, ally, box);
  if (hasAlly(field, soldier, flanks)) add(modifiers, 'Flanking', 2);
  return modifiers;
}

/** The penalty for shooting at a man who is at blows with a friend. A friend two squares off is clear of the shot. */
export function shotSituation(field: Field, shooter: Piece, { box, victim }: Mark): Modifier[] {
  if (!victim || !isCreature(victim)) return [];
  const relief = reliefOf(field.board);
  const engaged = (ally: Soldier): boolean =>
    Math.abs(ally.x - box.x) <= box.span &&
    boxSteps({ x: ally.x, y: ally.y, span: 1 }, box) === 1 &&
    (threatens(relief, ally, box, box.span) || (victim.kind === 'soldier' && threatens(relief, victim.soldier, ally)));
  return hasAlly(field, shooter, engaged) ? [{ name: 'Shooting into melee', value: -4 }] : [];
}

/** The AC that cover and lying prone add to a victim's own. */
export function situationalAc(victim: Victim, cover: Modifier | null, missile: boolean): Modifier[] {
  const modifiers = cover ? [cover] : [];
  if (victim.kind === 'soldier' && victim.soldier.prone) add(modifiers, 'Prone', missile ? 4 : -4);
  return modifiers;
}
