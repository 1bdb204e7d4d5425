import type { ActionPlan } from '../../battle/actions/action';
import { type ActionId, actionPlanAt } from '../../battle/actions/action-table';
import { rideCheckOf } from '../../battle/combat/mounts';
import { enemiesProvokedBy } from '../../battle/combat/reactions';
import { squareTarget } from '../../battle/combat/targeting';
import { pieceOf, type Victim } from '../../battle/combat/victim';
import { whyNotLegal } from '../../battle/core/apply';
import { type Command, isRefusal } from '../../battle/core/command';
import { subjectOfPiece } from '../../battle/core/pieces';
import type { SystemActions } from '../../battle/core/rule-system';
import type { Soldier, Target, View } from '../../battle/core/state';
import { championsSystem } from '../../battle/systems/champions';
import { casterOf } from '../../battle/systems/champions/spellbook';
import { crowdSystem } from '../../battle/systems/crowd';
import { duelSystem } from '../../battle/systems/duel';
import { chanceOfExposure } from '../../battle/systems/duel/cheating';
import { saddleDc } from '../../battle/systems/duel/joust';
import { isStaged } from '../../battle/systems/duel/judging';
import { sameSquare } from '../../grid/square';
import { isSpell, SPELLS, shieldBonus } from '../../rules/champions/spells';
import { hitChance, meanPerAttack } from '../../rules/rolls/attack';
import { type Check, successChance } from '../../rules/rolls/check';
import { type Damage, meanDamage, meanOverDamage, NO_SOAK } from '../../rules/rolls/damage';
import { type ActionPreview, previewPlan } from '../action';
import { damageToDestroy } from '../damage-to-destroy';
import { type ClickMode, type PointerState, type Preview, refusedPreview } from '../preview';
import { chosenPart, pointedPiece } from '../targets';

/** A spell, a champion's ability or a course of a joust. It is done at once, from where he stands. */
export interface ChampionPreview extends Omit<ActionPreview, 'kind'> {
  kind: 'champion';
  special: ChampionOdds | null;
  concentration: Check[];
  /** The attacks of opportunity that casting openly draws. */
  provokes: number;
}

/** The odds that only spells and duels have. */
export type ChampionOdds =
  | { kind: 'hold'; save: Check }
  | { kind: 'heal'; mean: number }
  | { kind: 'shield'; bonus: number }
  | { kind: 'sure-hit'; victim: Victim; damage: Damage; mean: number; fell: number; staged: boolean }
  | { kind: 'strike'; victim: Victim | null; exposure: number }
  | { kind: 'tilt'; victim: Victim | null; hit: number; unhorse: number; beHit: number };

export type ChampionActionId = SystemActions['champions' | 'duel' | 'crowd'];

export function isChampionAction(mode: ClickMode): mode is ChampionActionId {
  return [championsSystem, duelSystem, crowdSystem].some(({ actions = {} }) => Object.hasOwn(actions, mode));
}

/** The champion's action that a click means, if any. In a joust a plain click runs a course. */
export function championActionFor(view: View, mode: ClickMode): ActionId | null {
  return isChampionAction(mode) ? mode : view.duel?.terms.until === 'joust' ? 'tilt' : null;
}

function specialOdds(view: View, soldier: Soldier, action: ActionId, plan: ActionPlan): ChampionOdds | null {
  const { save, blows, mends, strikes } = plan;
  if (save) return { kind: 'hold', save };
  if (mends) return { kind: 'heal', mean: meanDamage(mends.amount, NO_SOAK) };
  if (blows) {
    const { victim, damage } = blows;
    const hp = damageToDestroy(view, victim);
    const fell = meanOverDamage(damage, 1, NO_SOAK, (dealt) => Number(dealt >= hp));
    return { kind: 'sure-hit', victim, damage, mean: meanDamage(damage, NO_SOAK), fell, staged: isStaged(view) };
  }
  const caster = action === 'shield-of-faith' && casterOf(soldier);
  if (caster) return { kind: 'shield', bonus: shieldBonus(caster) };
  if (!strikes) return null;
  const [{ attack, victim, soak }, reply] = strikes;
  if (!reply)
    return { kind: 'strike', victim, exposure: action === 'hidden-pistol' ? chanceOfExposure(view, soldier) : 0 };
  const falls = (dealt: number): number =>
    1 - successChance(rideCheckOf(pieceOf(victim) as Soldier, saddleDc(dealt, action === 'tilt-high')));
  const unhorse = meanPerAttack(attack, soak, falls);
  return { kind: 'tilt', victim, hit: hitChance(attack), unhorse, beHit: hitChance(reply.attack) };
}

export function previewChampionPlan(
  view: View,
  soldier: Soldier,
  action: ActionId,
  target: Target,
  plan: ActionPlan,
): ChampionPreview {
  const preview = previewPlan(view, soldier, action, target, { ...plan, blows: undefined });
  const arcs = (isSpell(action) ? plan.spots.slice(0, 1) : [])
    .filter((spot) => !sameSquare(spot, soldier))
    .map((spot) => {
      const { x, y, z } = target.kind === 'square' ? { ...target, z: spot.z } : { ...spot, z: spot.z + 0.6 };
      return { from: subjectOfPiece(soldier).at, to: { x: x + 0.5, y: y + 0.5, z }, missile: null };
    });
  return {
    ...preview,
    kind: 'champion',
    special: specialOdds(view, soldier, action, plan),
    concentration: plan.priorChecks ?? [],
    provokes: isSpell(action) && soldier.champion?.castsOpenly ? enemiesProvokedBy(view, soldier).length : 0,
    marks: { ...preview.marks, arcs },
  };
}

export function previewChampionAction(pointer: PointerState, soldier: Soldier, action: ActionId): Preview {
  const { view, pick } = pointer;
  const piece = pointedPiece(pointer);
  const whole = action === 'make-whole' || (piece?.kind === 'soldier' && action !== 'cure-wounds');
  const part = piece && (whole ? ({ kind: 'piece', id: piece.id } as const) : chosenPart(pointer, piece, 'crew'));
  const atSquare = isSpell(action) && SPELLS[action].on === 'square';
  const target = part && !atSquare ? part : squareTarget(piece ?? pick.spot);
  const command: Command = { type: 'action', piece: soldier.id, action, target };
  const plan = whyNotLegal(view, command) ?? actionPlanAt(view, soldier, action, target);
  if (isRefusal(plan)) return refusedPreview(pointer, plan);
  return { ...previewChampionPlan(view, soldier, action, target, plan), intent: { commands: [command] } };
}
