import type { ActionPlan } from '../../../battle/actions/action';
import { actionPlanAt, whyCannotAffordAction } from '../../../battle/actions/action-table';
import { isEngineBroken } from '../../../battle/combat/defences';
import { squareTarget } from '../../../battle/combat/targeting';
import type { CreatureVictim } from '../../../battle/combat/victim';
import { type Command, isRefusal } from '../../../battle/core/command';
import { hpLeft, isEngine, isLooseHorse, isSoldier, maxHpOf, pieceById, piecesOf } from '../../../battle/core/pieces';
import type { Piece, Soldier, Target, View } from '../../../battle/core/state';
import { castingsLeft, spellsLeft } from '../../../battle/systems/champions/spellbook';
import { damageToFell } from '../../../battle/systems/champions/wounds';
import { isDuellist } from '../../../battle/systems/duel/duel';
import { distance, offsetSquare, type Square } from '../../../grid/square';
import { actionCommand, pieceTarget } from '../../../orders/commands';
import { isShooter, soldiersOf } from '../../../orders/roster';
import type { ScoredCommand } from '../../../orders/tactics/attack-options';
import { pieceValue, scoreBlast, scoreStrike, targetsOn } from '../../../orders/tactics/scoring';
import { FIREBALL_RADIUS, type Spell } from '../../../rules/champions/spells';
import { hitsToWin } from '../../../rules/duel/duel-rules';
import { successChance } from '../../../rules/rolls/check';
import { meanDamage, meanOverDamage, NO_SOAK } from '../../../rules/rolls/damage';
import { enemyOf } from '../../../rules/sides';
import { FEET_PER_SQUARE } from '../../../rules/sizes';
import { BOWSHOT } from '../../../rules/soldiers/weapons';
import { maxBy, sortByInteger } from '../../../util/pick';
import type { AiContext } from '../../context';
import type { CastingManner } from './casting-manner';
import { castingManners } from './casting-manner';

const FOES_WEIGHED = 5;
/** Holding a piece scores this share of its value. */
const HELD_SHARE = 0.45;
/** In a siege, a mage keeps his few spells for something that scores this much. */
const LEAST_SIEGE_SCORE = 0.3;
const FOG_CLOUD = { shooters: 3, within: 20, score: 0.6 } as const;
const DOUSING_SCORE = 0.5;
/** The share of a man's value that a shield of faith is expected to save. */
const SHIELDED_SHARE = 0.08;

/** A burst is centred on a foe, or beyond him if that keeps it off the caster. */
function burstsAt(mage: Soldier, foe: Square): Target[] {
  const away = { x: Math.sign(foe.x - mage.x), y: Math.sign(foe.y - mage.y) };
  return [0, 2, FIREBALL_RADIUS / FEET_PER_SQUARE - 1].map((squares) => squareTarget(offsetSquare(foe, away, squares)));
}

/** The middle of a group of enemy shooters, if there is one near with no smoke on it yet. */
function fogCloudTargets(view: View, mage: Soldier, foes: Piece[]): Target[] {
  const shooters = foes.filter((foe) => isShooter(foe) && distance(foe, mage) <= FOG_CLOUD.within);
  const groupSize = (one: Piece): number => shooters.filter((other) => distance(one, other) <= 4).length;
  const knot = maxBy(shooters, groupSize, FOG_CLOUD.shooters - 1);
  const misted = knot && view.board.hazards.some((hazard) => hazard.kind === 'smoke' && distance(hazard, knot) <= 4);
  return knot && !misted && view.side === 'attacker' ? [squareTarget(knot)] : [];
}

function spellTargets(view: View, mage: Soldier, spell: Spell): Target[] {
  const own = piecesOf(view, view.side);
  const all = piecesOf(view, enemyOf(view.side)).filter((foe) => !isLooseHorse(foe));
  const foes = sortByInteger(all, (foe) => distance(foe, mage)).slice(0, FOES_WEIGHED);
  switch (spell) {
    case 'fireball':
      return foes.flatMap((foe) => burstsAt(mage, foe));
    case 'cure-wounds':
      return own.filter((friend) => isSoldier(friend) && distance(friend, mage) <= 2).map(pieceTarget);
    case 'dispel-magic':
      return own.filter((friend) => isSoldier(friend) && friend.effects?.held).map(pieceTarget);
    case 'shield-of-faith':
      return foes.some((foe) => distance(foe, mage) <= BOWSHOT)
        ? own.filter((friend) => distance(friend, mage) <= 1).map(pieceTarget)
        : [];
    case 'make-whole':
      return own.filter(isEngine).map(pieceTarget);
    case 'fog-cloud':
      return fogCloudTargets(view, mage, all);
    case 'gust-of-wind':
      return view.side === 'defender'
        ? view.board.hazards.filter(({ kind }) => kind === 'fire' || kind === 'smoke').map(squareTarget)
        : [];
    default:
      return foes.map((foe) => targetsOn(foe)[0]);
  }
}

function scoreHealing(view: View, piece: Piece, mean: number): number {
  const lost = maxHpOf(piece) - hpLeft(piece);
  const stopped = isEngine(piece) && (piece.disabled || isEngineBroken(piece));
  // One who is below 0 is saved only by being brought above it.
  const saved = isSoldier(piece) && piece.hp < 0 && piece.hp + mean > 0;
  const share = Math.min(lost, mean) / maxHpOf(piece) / 2 + (stopped || saved ? 0.4 : 0);
  return (pieceValue(view, piece) || (stopped ? 2 : 0)) * share;
}

function scoreSpell({ view, skill }: AiContext, spell: Spell, plan: ActionPlan, piece: Piece | undefined): number {
  const { strikes, blast, blows, mends, save, check } = plan;
  if (strikes) return scoreStrike(view, strikes[0], skill.killWeight);
  if (blast) return scoreBlast(view, blast, skill.killWeight);
  if (!piece) return spell === 'fog-cloud' ? FOG_CLOUD.score : DOUSING_SCORE;
  if (mends)
    return view.duel && hitsToWin(view.duel.terms) ? 0 : scoreHealing(view, piece, meanDamage(mends.amount, NO_SOAK));
  const whole = isSoldier(piece) ? pieceValue(view, piece) : 1;
  if (spell === 'shield-of-faith') return whole * SHIELDED_SHARE;
  if (save) return isSoldier(piece) && piece.effects?.held ? 0 : whole * HELD_SHARE * (1 - successChance(save));
  if (!blows) return whole * HELD_SHARE * (check ? successChance(check) : 0);
  if (view.duel && hitsToWin(view.duel.terms)) return whole;
  const hp = damageToFell(view, blows.victim as CreatureVictim);
  const share = (dealt: number): number =>
    (dealt >= hp ? skill.killWeight : 0) +
    ((1 - skill.killWeight) * Math.min(dealt, hp)) / (isSoldier(piece) ? maxHpOf(piece) : hp);
  return whole * meanOverDamage(blows.damage, 1, NO_SOAK, share);
}

/** The best spell that a mage can cast from where he stands, if any is worth casting, or what he must do first. */
export function bestSpell(ai: AiContext, mage: Soldier): ScoredCommand | undefined {
  const { view } = ai;
  const options = spellsLeft(mage).flatMap((spell) =>
    whyCannotAffordAction(mage, spell)
      ? []
      : spellTargets(view, mage, spell).flatMap((target): ScoredCommand[] => {
          const plan = actionPlanAt(view, mage, spell, target);
          if (isRefusal(plan)) return [];
          const piece = target.kind === 'square' ? undefined : pieceById(view, target.id);
          const worth = scoreSpell(ai, spell, plan, piece);
          // What a manner gains on the side must not make a poor spell seem worth casting.
          const manner = maxBy(
            castingManners(ai, mage, spell),
            ({ kept, side }) => kept * worth + side,
          ) as CastingManner;
          const score = manner.kept * worth + Math.min(0, manner.side);
          return [{ command: manner.first ?? actionCommand(mage, spell, target), score }];
        }),
  );
  return maxBy(options, ({ score }) => score, isDuellist(view, mage) ? 0 : LEAST_SIEGE_SCORE);
}

/** With nothing to cast, he watches an enemy mage who still has spells. */
export function readyCounterspell(view: View, mage: Soldier): Command | null {
  const rival = soldiersOf(view, enemyOf(view.side)).some((foe) => spellsLeft(foe).length > 0);
  const able = rival && castingsLeft(mage, 'dispel-magic') > 0 && !whyCannotAffordAction(mage, 'ready-counter');
  return able ? actionCommand(mage, 'ready-counter') : null;
}
