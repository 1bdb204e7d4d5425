import { actionPlanAt } from '../battle/actions/action-table';
import { deflectionBonus } from '../battle/combat/effects';
import { type Command, isRefusal } from '../battle/core/command';
import { boxOf, footNavOf, maxHpOf, pieceById } from '../battle/core/pieces';
import type { Question, QuestionOption } from '../battle/core/question';
import type { Soldier, View } from '../battle/core/state';
import { spellsLeft } from '../battle/systems/champions/spellbook';
import { damageToFellChampion } from '../battle/systems/champions/wounds';
import { performanceCheck, swayChances } from '../battle/systems/crowd/performance-checks';
import { chanceOfExposure } from '../battle/systems/duel/cheating';
import { duellistsOf, whyTermsForbid } from '../battle/systems/duel/duel';
import { canWithdrawNow } from '../battle/systems/duel/withdrawing';
import { nodeOf, STRAIGHT_COST, spotOf } from '../grid/nav-graph';
import { distance, squaresOf } from '../grid/square';
import { actionIfLegal, pieceTarget } from '../orders/commands';
import { flowTo } from '../orders/movement/flow-fields';
import { isShooter, soldiersOf } from '../orders/roster';
import { attacksInPlace, bestCommand } from '../orders/tactics/attack-options';
import { soldierCommand } from '../orders/tactics/soldier-turn';
import { BASE_AC } from '../rules/combat/modifiers';
import { ATTITUDE_EFFECTS } from '../rules/crowd';
import type { ArmsKind } from '../rules/duel/duel-rules';
import { armsKindOf, CHALLENGE, hitsToWin, JOUST_HELM, termsAllow } from '../rules/duel/duel-rules';
import { soldierRow } from '../rules/kinds';
import { hitChance } from '../rules/rolls/attack';
import { sumModifiers } from '../rules/rolls/check';
import { meanDamage, NO_SOAK } from '../rules/rolls/damage';
import { enemyOf } from '../rules/sides';
import {
  fullAttackPenalties,
  meleeWeaponOf,
  weaponAttackModifiers,
  weaponDamage,
} from '../rules/soldiers/weapon-attacks';
import { sum } from '../util/math';
import { maxBy, minBy } from '../util/pick';
import type { AiContext } from './context';
import { championCommand } from './units/champions/abilities';

/** A mage's damage in a round, while his spells last. */
const SPELL_DAMAGE = 11;
/** In squares: where a gunman or a mage likes to stand. */
const STANDOFF = 4;
/** A champion gives a challenge when his prowess is at least this share of the other's. */
const CHALLENGE_RATIO = 0.95;
/** He accepts one at this share, and a berserker also gives one at it. */
const ACCEPT_RATIO = 0.5;
/** He yields a challenge below this share. */
const YIELD_RATIO = 0.12;
/** Below this share a duel is as good as lost. */
const HOPELESS_RATIO = 0.04;

/** Roughly, the damage that one champion would do to another before he falls himself. Only its ratio to the other's counts. */
function prowessOf(own: Soldier, foe: Soldier, allows: (arms: ArmsKind) => boolean = () => true): number {
  const [row, theirs] = [soldierRow(own), soldierRow(foe)];
  const weapon = [row.weapon, meleeWeaponOf(row)].find((one) => allows(armsKindOf(one))) ?? row.weapon;
  const armorClass =
    BASE_AC + theirs.dexterity + deflectionBonus(foe) + (weapon.gun ? 0 : theirs.armor + theirs.shield);
  const hits = fullAttackPenalties(row, weapon).map((penalty) =>
    Math.max(0.05, Math.min(0.95, (21 + sumModifiers(weaponAttackModifiers(row, weapon)) + penalty - armorClass) / 20)),
  );
  const blow =
    meanDamage(weaponDamage(row, weapon), NO_SOAK) + (row.champion?.precision ?? 0) / 2 + (row.champion?.rage ? 4 : 0);
  return (
    damageToFellChampion(own) *
    Math.max(
      allows(armsKindOf(weapon)) ? blow * sum(hits) : 0,
      spellsLeft(own).length > 0 && allows('magic') ? SPELL_DAMAGE : 0,
    )
  );
}

/** He makes a display if the crowd can be won, and otherwise runs a course, at the helm if he needs the points. */
function joustCommand(ai: AiContext, rider: Soldier, foe: Soldier): Command | null {
  const { view } = ai;
  const { crowd, duel } = view;
  const odds = crowd && swayChances(performanceCheck(view, rider), 'display');
  const showing =
    odds && odds.good > 0.6 && ATTITUDE_EFFECTS[crowd.standing[rider.side].attitude].favour < 1 && view.round < 3;
  const pointsBy = (action: 'tilt' | 'tilt-high'): number => {
    const plan = actionPlanAt(view, rider, action, pieceTarget(foe));
    const wanted = duel ? duel.terms.hits - duel.hits[rider.side] : 1;
    return isRefusal(plan) || !plan.strikes
      ? 0
      : hitChance(plan.strikes[0].attack) * Math.min(wanted, action === 'tilt' ? 1 : JOUST_HELM.points);
  };
  return (
    ai.because('A friendly crowd will steady his lance.', showing && actionIfLegal(view, rider, 'display')) ??
    ai.because(
      'That aim should score the most.',
      actionIfLegal(view, rider, maxBy(['tilt', 'tilt-high'] as const, pointsBy) ?? 'tilt', pieceTarget(foe)),
    )
  );
}

/** A champion in a siege challenges an enemy whom he can match. */
export function challengeCommand(ai: AiContext, soldier: Soldier): Command | null {
  const { view } = ai;
  if (view.duel || soldier.duel?.challenged) return null;
  const odds = soldierRow(soldier).champion?.rage ? ACCEPT_RATIO : CHALLENGE_RATIO;
  const rivals = soldiersOf(view, enemyOf(view.side)).filter(
    (foe) => soldierRow(foe).champion && prowessOf(soldier, foe) >= odds * prowessOf(foe, soldier),
  );
  const command = rivals.map((foe) => actionIfLegal(view, soldier, 'challenge', pieceTarget(foe))).find(Boolean);
  return ai.because('He is a match for that champion, and a refusal would shake their men.', command);
}

/** To be caught forfeits, so he cheats only when it is unlikely to be seen, or when he is losing anyway. */
function cheatCommand(view: View, soldier: Soldier, foe: Soldier): Command | null {
  const { concealed, duel } = view;
  if (!concealed || !duel) return null;
  const desperate =
    damageToFellChampion(soldier) < maxHpOf(soldier) / 3 || duel.hits[foe.side] + 1 === hitsToWin(duel.terms);
  return desperate || chanceOfExposure(view, soldier) < 0.4
    ? actionIfLegal(view, soldier, 'hidden-pistol', pieceTarget(foe))
    : null;
}

/** Whether the terms leave him no hope, and what they bar would make a far better fight of it for the crowd. */
function isBetterOutsideTerms({ duel }: View, soldier: Soldier, foe: Soldier): boolean {
  if (!duel) return false;
  const allows = (arms: ArmsKind): boolean => termsAllow(duel.terms, arms);
  const within = prowessOf(soldier, foe, allows);
  // In a duel for hits, a weak blow scores as well as a strong one.
  const isHopeless = hitsToWin(duel.terms) ? within === 0 : within < HOPELESS_RATIO * prowessOf(foe, soldier, allows);
  return isHopeless && prowessOf(foe, soldier, allows) > 0 && prowessOf(soldier, foe) > 2 * within;
}

/** A duellist's next command. He keeps to the ring, if there is one. */
export function duelCommand(ai: AiContext, soldier: Soldier): Command | null {
  const { view, skill } = ai;
  const foes = duellistsOf(view, enemyOf(view.side));
  const foe = minBy(foes, (one) => distance(one, soldier));
  const nav = footNavOf(view);
  if (view.duel?.terms.until === 'joust') return foe ? joustCommand(ai, soldier, foe) : null;
  const ring = view.duel?.ring;
  const leash = (node: number): boolean => !ring || distance(spotOf(nav, node), ring) <= CHALLENGE.ring - 1;
  const beaten =
    ring &&
    foe &&
    skill.wary &&
    prowessOf(soldier, foe) < YIELD_RATIO * prowessOf(foe, soldier) &&
    (view.active === view.first ? canWithdrawNow(view) : soldier.actions === 0);
  const shoots = isShooter(soldier) && !whyTermsForbid(view, soldier, armsKindOf(soldierRow(soldier).weapon));
  const keepsOff = shoots || (spellsLeft(soldier).length > 0 && !whyTermsForbid(view, soldier, 'magic'));
  const goals = foe
    ? squaresOf(boxOf(foe)).map((square) => nodeOf(nav, { ...square, z: foe.z }))
    : [nodeOf(nav, { ...view.camps[enemyOf(view.side)], z: 0 })];
  const fightsOn = !!view.crowd && !!foe && isBetterOutsideTerms(view, soldier, foe);
  const command =
    ai.because('He cannot win it, and is worth more alive.', beaten && actionIfLegal(view, soldier, 'yield')) ??
    ai.because(
      'The duel is forfeit.',
      view.duel?.forfeitedBy === view.side && !fightsOn && actionIfLegal(view, soldier, 'yield'),
    ) ??
    ai.because(
      'He cannot win under the terms, but can still give the crowd a fight.',
      fightsOn && actionIfLegal(view, soldier, 'break-terms'),
    ) ??
    ai.because('The shot is worth the risk.', foe && cheatCommand(view, soldier, foe)) ??
    championCommand(ai, soldier, leash) ??
    soldierCommand(ai, soldier, {
      flow: flowTo(nav, goals),
      standoff: (keepsOff ? STANDOFF : 1) * STRAIGHT_COST,
      leash,
      penalty: (node) => (leash(node) ? 0 : 100),
      why: 'That brings him to his own distance from his foe.',
    });
  const end = command?.type === 'move' && command.path.at(-1);
  return end && !leash(nodeOf(nav, end)) ? bestCommand(attacksInPlace(view, soldier, skill.killWeight)) : command;
}

/** The soldier who is asked, and the one who has attacked or challenged him. */
function opponentsIn(view: View, { who, subject }: Question): Soldier[] {
  return [who, 'by' in subject ? subject.by : who].map(({ id }) => pieceById(view, id as number) as Soldier);
}

export function scoreAcceptingChallenge(view: View, question: Question): number {
  const [own, foe] = opponentsIn(view, question);
  return prowessOf(own, foe) - ACCEPT_RATIO * prowessOf(foe, own);
}

/** What a dodge's −2 adds to the chance of each later blow. */
const DODGE_HIT_CHANCE_COST = 0.1;

/** A dodge exposes him to later blows, and any immediate action leaves him none to spend on his resolve. */
export function scoreDodgeOrParry(view: View, question: Question, { act, good, cost }: QuestionOption): number {
  const { subject, otherwise } = question;
  const [man, foe] = opponentsIn(view, question);
  const row = foe && soldierRow(foe);
  const moreBlowsComing =
    subject.kind !== 'manoeuvre' &&
    row &&
    foe.actions === 0 &&
    foe.gait !== 'charge' &&
    fullAttackPenalties(row, row.weapon).length > 1;
  const bloody = view.duel && hitsToWin(view.duel.terms) === null && !view.duel.terms.safe;
  const saving =
    bloody && cost && !man.duel?.resolveUsed && subject.kind === 'strike' ? (subject.deadly * good) / 2 : 0;
  return good - otherwise - (act === 'dodge' && moreBlowsComing ? DODGE_HIT_CHANCE_COST : 0) - saving;
}
