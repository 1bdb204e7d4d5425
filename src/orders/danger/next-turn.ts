import { whyCannotCharge } from '../../battle/combat/charge-lanes';
import { reachOfSoldier } from '../../battle/combat/reach';
import { isRefusal } from '../../battle/core/command';
import { isLooseHorse, spanOf } from '../../battle/core/pieces';
import type { Battlefield, Engine, Soldier } from '../../battle/core/state';
import { newTurnFor } from '../../battle/core/turns';
import { rangedRowOf, whyCannotOperate } from '../../battle/engines/crew';
import { loadingLimit } from '../../battle/engines/loading';
import { moveBudget } from '../../battle/movement/move';
import { speedOf } from '../../battle/movement/speed';
import { casterOf, spellsLeft } from '../../battle/systems/champions/spellbook';
import { isStaggered } from '../../battle/systems/champions/wounds';
import { gunRanges, isGunman } from '../../battle/systems/firearms/gun';
import { chooseLoadingStep } from '../../battle/systems/firearms/loading';
import { budgetForSquares, STRAIGHT_COST } from '../../grid/nav-graph';
import { SPELLS, type Spell, spellRange } from '../../rules/champions/spells';
import { soldierRow } from '../../rules/kinds';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { BOWSHOT, shoots } from '../../rules/soldiers/weapons';

/** A soldier as he will be in his next turn, with what he can do in it. Budgets are in half squares, and ranges in squares. */
export interface Fighter {
  /** He is on his feet, and has loaded if that leaves him time to shoot. */
  soldier: Soldier;
  /** How far he can walk and still attack, and how far he can charge. */
  walk: number;
  charge: number;
  /** 0 if he has nothing to shoot with, or no time to load it. */
  shotRange: number;
  spells: { spell: Spell; range: number }[];
  /** The greater of his shot's range and his spells'. */
  range: number;
  /** Nothing further from his footprint than this is in danger from him. */
  radius: number;
}

/** The soldier as his next turn begins, once he is on his feet. */
export function soldierNextTurn(enemy: Soldier): Soldier {
  const mount = enemy.mount && { ...enemy.mount, busy: false, panicked: false, spurred: false, takingCover: false };
  const soldier = { ...enemy, ...newTurnFor(enemy), ...(mount && { mount }), prone: false } as Soldier;
  const rises = enemy.prone || !!enemy.mount?.takingCover;
  return { ...soldier, actions: soldier.actions - Number(rises) - Number(isStaggered(enemy)) };
}

/** The shooter once he has loaded, or null if he cannot both load and shoot in one turn. */
function loaded(field: Battlefield, soldier: Soldier): Soldier | null {
  if (soldier.loaded) return soldier;
  const afterMove = soldier.actions > 1 ? { ...soldier, loaded: true, actions: 1 } : null;
  if (!isGunman(soldier)) return afterMove;
  const step = chooseLoadingStep(field, soldier);
  if (isRefusal(step) || (step.cost && step.cost !== 'move')) return null;
  const loader = step.cost ? afterMove : soldier;
  return loader && { ...loader, loaded: true, gun: { ...soldier.gun, charges: step.charges } };
}

function harmfulSpells(soldier: Soldier): Fighter['spells'] {
  const level = casterOf(soldier)?.level ?? 0;
  return spellsLeft(soldier)
    .filter((spell) => SPELLS[spell].amount && ['enemy', 'square'].includes(SPELLS[spell].on))
    .map((spell) => ({ spell, range: Math.floor(spellRange(spell, level) / FEET_PER_SQUARE) }));
}

/** Null for one who can do nothing in his next turn. */
export function fighterOf(field: Battlefield, enemy: Soldier): Fighter | null {
  const standing = soldierNextTurn(enemy);
  if (isLooseHorse(enemy) || enemy.effects?.held || standing.actions <= 0) return null;
  const shooter = shoots(soldierRow(enemy).weapon) ? loaded(field, standing) : null;
  const soldier = shooter ?? standing;
  const shotRange = !shooter ? 0 : isGunman(shooter) ? gunRanges(shooter).most : BOWSHOT;
  const spells = harmfulSpells(soldier);
  const range = Math.max(shotRange, ...spells.map((known) => known.range));
  // A horse does its own moving, so its rider can strike a blow after a double move.
  const budget = moveBudget(soldier, 'walk', soldier.actions - (soldier.mount && range === 0 ? 0 : 1));
  const walk = isRefusal(budget) ? 0 : budget;
  const charge = range > 0 || whyCannotCharge(soldier) ? 0 : budgetForSquares(speedOf(soldier) * 2);
  // A blow along a diagonal is half as far again.
  const strikes = Math.max(range, Math.ceil(reachOfSoldier(soldier).far * 1.5), spanOf(soldier));
  const radius = Math.ceil(Math.max(walk, charge) / STRAIGHT_COST) + strikes;
  return { soldier, walk, charge, shotRange, spells, range, radius };
}

/** An engine in its next turn once it is loaded, or null if it does not shoot or cannot be loaded in that turn. */
export function loadedEngine(enemy: Engine): Engine | null {
  const [engine, row] = [{ ...enemy, ...newTurnFor(enemy) } as Engine, rangedRowOf(enemy)];
  if (!row || whyCannotOperate(engine) || engine.loadLeft > loadingLimit(engine, row)) return null;
  return { ...engine, loadLeft: 0, spent: engine.loadLeft };
}
