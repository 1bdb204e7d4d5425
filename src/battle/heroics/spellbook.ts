import { heroicsOf } from '../../rules/champions';
import { soldierRow } from '../../rules/kinds';
import { type Caster, SPELL_NAMES, type Spell } from '../../rules/spells';
import type { Resolution } from '../resolution';
import type { Soldier } from '../state';
import { temper } from './mettle';

export function casterOf(soldier: Soldier): Caster | undefined {
  return heroicsOf(soldierRow(soldier)).caster;
}

export function castingsLeft(soldier: Soldier, spell: Spell): number {
  return (casterOf(soldier)?.spells[spell] ?? 0) - (soldier.mettle?.spent?.[spell] ?? 0);
}

export function spellsLeft(soldier: Soldier): Spell[] {
  return casterOf(soldier) ? SPELL_NAMES.filter((spell) => castingsLeft(soldier, spell) > 0) : [];
}

export function expend(resolution: Resolution, soldier: Soldier, spell: Spell): Soldier {
  const spent = resolution.current(soldier)?.mettle?.spent;
  return temper(resolution, soldier, { spent: { ...spent, [spell]: (spent?.[spell] ?? 0) + 1 } });
}
