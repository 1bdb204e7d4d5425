import { reliefOf } from '../../grid/relief';
import { boxDistance, squaresOf } from '../../grid/square';
import { add, type Check, chanceOf, type Modifier } from '../../rules/check';
import { DODGE } from '../../rules/duelling';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { type Caster, concentrationCheck, rangeOf, SPELLS, type Spell } from '../../rules/spells';
import { piecesCaught } from '../areas/caught';
import { isRefusal, type Refusal, refuse } from '../command';
import { isFighter, meddlingFault, termsFault } from '../duel/duel';
import type { JobRow, Task } from '../jobs/job';
import { type Mark, markOf } from '../mark';
import { boxOf, isClimbing, partyOf, vantageOf } from '../pieces';
import type { Resolution } from '../resolution';
import { reveal } from '../sight/sightings';
import { afford, spend } from '../soldiers/actions';
import { opportunists } from '../soldiers/reactions';
import type { Soldier, Target, View } from '../state';
import { pieceOf } from '../victim';
import { afterSpell, isCounteredByReadied, isCounteredInDuel } from './countering';
import { effectOf } from './spell-effects';
import { casterOf, castingsLeft, expend } from './spellbook';

/** A horse does its own moving, so its rider can cast as it goes. */
function isOnTheMove({ mount, actions, standardUsed, gait }: Soldier): boolean {
  return !!mount && !mount.panicked && actions === 0 && !standardUsed && (gait === 'walk' || gait === 'run');
}

/** The checks that he has to pass to keep the spell. Beside an enemy he always casts on the defensive. */
function concentrationOf(view: View, soldier: Soldier, spell: Spell): Check[] {
  const caster = casterOf(soldier) as Caster;
  const pace = soldier.gait === 'run' ? 'running' : 'moving';
  const threatened = opportunists(view, soldier, soldier).some((foe) => !meddlingFault(foe, soldier));
  return [
    ...(isOnTheMove(soldier) ? [concentrationCheck(caster, spell, pace)] : []),
    ...(threatened ? [concentrationCheck(caster, spell, 'defensive')] : []),
  ];
}

function targetFault(soldier: Soldier, spell: Spell, target: Target, { victim }: Mark): Refusal | null {
  const [piece, { on }] = [target.kind === 'square' ? undefined : pieceOf(victim), SPELLS[spell]];
  const own = piece?.side === soldier.side;
  if (on === 'square') return target.kind === 'square' ? null : refuse('Point at a square.');
  if (on === 'engine')
    return own && victim?.kind === 'engine' ? meddlingFault(soldier, piece) : refuse('Point at one of your engines.');
  if (on === 'enemy' ? own || !piece : piece?.kind !== 'soldier' || !own)
    return refuse(on === 'enemy' ? 'Point at an enemy.' : 'Point at one of your soldiers.');
  if (victim?.kind === 'engine' || victim?.kind === 'sail') return refuse('It works only on the living.');
  return meddlingFault(soldier, piece);
}

function markFor(view: View, soldier: Soldier, spell: Spell, target: Target): Mark | Refusal {
  if (castingsLeft(soldier, spell) <= 0) return refuse(`He has no ${SPELLS[spell].name} left.`);
  const mark = termsFault(view, soldier, 'magic') ?? markOf(view, vantageOf(soldier), target);
  return isRefusal(mark) ? mark : (targetFault(soldier, spell, target, mark) ?? mark);
}

/** A duellist's burst has to take in his foe, and nobody else's may be aimed where it would catch one. */
function burstFault(view: View, soldier: Soldier, { blast }: Task<Soldier>): Refusal | null {
  if (!blast || !view.duel) return null;
  const duellists = piecesCaught(view, blast).flatMap(({ victim }) => {
    const piece = pieceOf(victim);
    return piece && isFighter(view, piece) ? piece : [];
  });
  if (!isFighter(view, soldier)) return duellists.length > 0 ? meddlingFault(soldier, duellists[0]) : null;
  return duellists.some(({ side }) => side !== soldier.side) ? null : refuse('In a duel, it has to catch his foe.');
}

/** The chances of a foe's Reflex save against a burst, if he is in it. */
function dodging(
  resolution: Resolution,
  { blast }: Task<Soldier>,
  foe: Soldier,
): { plain: number; dodged: number } | undefined {
  const save =
    blast && piecesCaught(resolution.state, blast).find(({ victim }) => pieceOf(victim)?.id === foe.id)?.save;
  if (!save) return undefined;
  const modifiers: Modifier[] = [...save.modifiers];
  add(modifiers, 'Dodge', DODGE.bonus, 'dodge');
  return { plain: chanceOf(save), dodged: chanceOf({ ...save, modifiers }) };
}

function cast(
  resolution: Resolution,
  soldier: Soldier,
  spell: Spell,
  mark: Mark,
  effect: Task<Soldier>,
  checks: Check[],
): void {
  const caster = expend(resolution, spend(resolution, soldier, 'standard'), spell);
  const who = partyOf(caster);
  reveal(resolution, caster);
  if (!checks.every((check) => resolution.tries(who, 'keep his mind on the spell', check))) return;
  resolution.tell({ type: 'casting', who });
  const countered =
    isCounteredByReadied(resolution, caster, spell) ||
    isCounteredInDuel(resolution, caster, spell, (foe) => dodging(resolution, effect, foe));
  if (!countered) {
    resolution.tell({ type: 'cast', who, spell, at: mark.point }, 'both');
    effect.deed(resolution, resolution.current(caster) as Soldier);
  }
  afterSpell(resolution, caster);
}

export function spellJob(spell: Spell): JobRow<Soldier> {
  return {
    cost: 'free',
    affords: (soldier) => (isOnTheMove(soldier) ? null : afford(soldier, 'standard')),
    site(view, soldier, target) {
      const mark = markFor(view, soldier, spell, target);
      return isRefusal(mark) ? mark : squaresOf(mark.box);
    },
    task(view, soldier, target) {
      const mark = markFor(view, soldier, spell, target) as Mark;
      const caster = casterOf(soldier) as Caster;
      const range = rangeOf(spell, caster.level);
      if (isClimbing(reliefOf(view.board), soldier)) return refuse('He cannot cast on a ladder.');
      if (boxDistance(boxOf(soldier), mark.box) * FEET_PER_SQUARE > range)
        return refuse(`Too far: it reaches ${range} ft.`);
      if (!mark.inSight && pieceOf(mark.victim)?.id !== soldier.id) return refuse('He cannot see it.');
      const effect = effectOf(spell, { view, soldier, caster, mark });
      if (isRefusal(effect)) return effect;
      const hurdles = concentrationOf(view, soldier, spell);
      return (
        burstFault(view, soldier, effect) ?? {
          ...effect,
          hurdles,
          deed: (resolution, man) => cast(resolution, man, spell, mark, effect, hurdles),
        }
      );
    },
  };
}
