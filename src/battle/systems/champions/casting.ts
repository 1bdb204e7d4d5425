import { boxDistance, squaresOf } from '../../../grid/square';
import { terrainOf } from '../../../grid/terrain-grid';
import { type Caster, SPELLS, type Spell, spellRange } from '../../../rules/champions/spells';
import type { Check } from '../../../rules/rolls/check';
import { FEET_PER_SQUARE } from '../../../rules/sizes';
import { distanceText } from '../../../util/distance';
import { pointAt } from '../../../util/prompts';
import type { ActionPlan, ActionRule } from '../../actions/action';
import { spendAction } from '../../actions/action-cost';
import { whyCannotAffordAction } from '../../actions/action-table';
import { creditDamage } from '../../combat/strike';
import { type ResolvedTarget, resolveTarget } from '../../combat/targeting';
import { isCreature, pieceOf } from '../../combat/victim';
import { isRefusal, type Refusal, refuse } from '../../core/command';
import type { CommandContext } from '../../core/command-context';
import { boxOf, isClimbing, subjectOfPiece, vantageOf } from '../../core/pieces';
import type { Piece, Soldier, Target, View } from '../../core/state';
import { revealAttacker } from '../../sight/sightings';
import { whyCannotInterfere, whyTermsForbid } from '../duel/duel';
import { clearSpellDefences, duellistsAffected, tryDuelCounter, whyDuelForbidsSpell } from '../duel/spells';
import { concentrationChecks, isCastingOnTheMove, provokeByCasting, whyNoTimeToCast } from './concentration';
import { tryReadiedCounter } from './counterspells';
import { SPELL_PLANNERS } from './spell-effects';
import { casterOf, castingsLeft, expendSpell } from './spellbook';

function whyNotSpellTarget(soldier: Soldier, spell: Spell, target: Target, { victim }: ResolvedTarget): Refusal | null {
  const [piece, { on }] = [target.kind === 'square' ? undefined : pieceOf(victim), SPELLS[spell]];
  const own = piece?.side === soldier.side;
  if (on === 'square') return target.kind === 'square' ? null : refuse(pointAt('a square'));
  if (on === 'engine')
    return own && victim?.kind === 'engine'
      ? whyCannotInterfere(soldier, piece)
      : refuse(pointAt('one of your engines'));
  if (on === 'enemy' ? own || !piece : !own || !victim || !isCreature(victim))
    return refuse(on === 'enemy' ? pointAt('an enemy') : pointAt('one of your soldiers'));
  if (victim?.kind === 'engine' || victim?.kind === 'sail') return refuse('It works only on the living.');
  return whyCannotInterfere(soldier, piece);
}

function whyNoCastingLeft(soldier: Soldier, spell: Spell): Refusal | null {
  return castingsLeft(soldier, spell) > 0 ? null : refuse(`He has no ${SPELLS[spell].name} left.`);
}

function whyTermsForbidCasting(view: View, soldier: Soldier, onHimself: boolean): Refusal | null {
  return whyTermsForbid(view, soldier, onHimself ? 'self-magic' : 'magic');
}

/** Why he cannot cast a spell just now, whatever its target. */
export function whyCannotCast(view: View, soldier: Soldier, spell: Spell): Refusal | null {
  return (
    whyNoCastingLeft(soldier, spell) ??
    whyTermsForbidCasting(view, soldier, ['friend', 'anyone'].includes(SPELLS[spell].on)) ??
    whyCannotAffordAction(soldier, spell)
  );
}

function aimSpell(view: View, soldier: Soldier, spell: Spell, target: Target): ResolvedTarget | Refusal {
  const onHimself = target.kind === 'piece' && target.id === soldier.id;
  const mark =
    whyNoCastingLeft(soldier, spell) ??
    whyTermsForbidCasting(view, soldier, onHimself) ??
    resolveTarget(view, vantageOf(soldier), target);
  return isRefusal(mark) ? mark : (whyNotSpellTarget(soldier, spell, target, mark) ?? mark);
}

interface PlannedSpell {
  spell: Spell;
  mark: ResolvedTarget;
  effect: ActionPlan<Soldier>;
  concentration: Check[];
  duellists: Piece[];
}

function castSpell(
  context: CommandContext,
  soldier: Soldier,
  { spell, mark, effect, concentration, duellists }: PlannedSpell,
): void {
  const stride = isCastingOnTheMove(soldier) ? soldier.stride : 0;
  const caster = expendSpell(context, spendAction(context, soldier, 'standard', { stride }), spell);
  const who = subjectOfPiece(caster);
  revealAttacker(context, caster);
  const wounds = caster.champion?.castsOpenly ? provokeByCasting(context, caster, spell) : [];
  if (!wounds || ![...concentration, ...wounds].every((check) => context.passesCheck(who, 'keep-mind-on-spell', check)))
    return;
  context.emit({ type: 'casting', who });
  const countered =
    tryReadiedCounter(context, caster, spell) || tryDuelCounter(context, caster, spell, duellists, effect.blast);
  if (!countered) {
    context.emit({ type: 'cast', who, spell, at: mark.point }, 'both');
    const work = (): void => effect.execute(context, context.current(caster) as Soldier);
    // A strike scores its own hits.
    if (effect.strikes) work();
    else creditDamage(context, caster.side, work);
  }
  clearSpellDefences(context, caster);
}

export function spellAction(spell: Spell): ActionRule<Soldier> {
  return {
    cost: 'free',
    whyCannotAfford: whyNoTimeToCast,
    site(view, soldier, target) {
      const mark = aimSpell(view, soldier, spell, target);
      return isRefusal(mark) ? mark : squaresOf(mark.box);
    },
    plan(view, soldier, target) {
      const mark = aimSpell(view, soldier, spell, target) as ResolvedTarget;
      const caster = casterOf(soldier) as Caster;
      const range = spellRange(spell, caster.level);
      if (isClimbing(terrainOf(view.board), soldier)) return refuse('He cannot cast on a ladder.');
      if (boxDistance(boxOf(soldier), mark.box) * FEET_PER_SQUARE > range)
        return refuse(`Too far: it reaches ${distanceText(range)}.`);
      if (!mark.inSight && pieceOf(mark.victim)?.id !== soldier.id) return refuse('He cannot see it.');
      const effect = SPELL_PLANNERS[spell]({ view, soldier, caster, mark });
      if (isRefusal(effect)) return effect;
      const concentration = concentrationChecks(view, soldier, spell);
      const duellists = duellistsAffected(view, spell, mark, effect);
      return (
        whyDuelForbidsSpell(view, soldier, duellists, effect.blast) ?? {
          ...effect,
          priorChecks: concentration,
          execute: (context, man) => castSpell(context, man, { spell, mark, effect, concentration, duellists }),
        }
      );
    },
  };
}
