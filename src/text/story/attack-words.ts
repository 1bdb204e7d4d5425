import { type EventReader, isGunshot } from '../../battle/core/event';
import { isHit } from '../../rules/rolls/attack';
import { capitalised } from '../../util/words';
import { type EventOfType, subjectName } from '../log/log-line';
import {
  countedGroupName,
  distinctSubjects,
  groupedBy,
  isCrewman,
  nounKey,
  partyKey,
  targetGroupName,
} from './group-names';
import type { PartyHarm } from './harm-words';
import { harmByParty, harmClauses, lossesClause, sentenceWithClauses, weighHarm } from './harm-words';
import { withStruckTarget } from './shot-target';
import { type Episode, GRAVITY, type StoryWords } from './story-line';

type AttackEvent = EventOfType<'attack'>;

/** The verbs for one attacker and for several, and what their attacks are counted as. */
const ATTACK_STYLES = {
  bow: { one: 'shoots at', many: 'shoot at', attacks: 'shots' },
  gun: { one: 'fires at', many: 'fire at', attacks: 'shots' },
  engine: { one: 'bombards', many: 'bombard', attacks: 'shots' },
  ram: { one: 'batters', many: 'batter', attacks: 'blows' },
  charge: { one: 'charges', many: 'charge', attacks: 'blows' },
  blade: { one: 'strikes at', many: 'strike at', attacks: 'blows' },
};

function attackStyleOf({ engine, missile, occasion }: AttackEvent): keyof typeof ATTACK_STYLES {
  if (engine) return missile ? 'engine' : 'ram';
  if (missile) return isGunshot(missile) ? 'gun' : 'bow';
  return occasion === 'charge' ? 'charge' : 'blade';
}

/** Attacks with the same key, in one turn, are one line. */
export function volleyKey(attack: AttackEvent): string {
  const { by, target } = attack;
  const style = attackStyleOf(attack);
  return [by.side, style, partyKey(target), target.substance === 'flesh'].join();
}

/** A jet or a blast of pellets rolls only to see if it fails, and so cannot miss. */
function isDischarge({ result }: AttackEvent): boolean {
  return result.roll.check.kind === 'discharge';
}

function hasLanded(attack: AttackEvent): boolean {
  return isDischarge(attack) || isHit(attack.result);
}

/** Whether it was aimed at a square, and so has no target to name. */
function isAtGround({ target }: AttackEvent): boolean {
  return target.noun === 'ground';
}

/** `aimed` is the harm to what it was aimed at, and `strays` are the clauses for all other harm. */
function oneAttack(attack: AttackEvent, aimed: PartyHarm | undefined, strays: string[], reader: EventReader): string {
  const who = capitalised(subjectName(attack.by, reader));
  const ground = hasLanded(attack) ? 'the ground' : 'the square that it aimed at';
  const target = isAtGround(attack) ? ground : targetGroupName([attack.target], reader);
  if (isDischarge(attack) && isAtGround(attack)) return sentenceWithClauses(`${who} fires`, strays);
  if (!hasLanded(attack))
    return sentenceWithClauses(
      `${who} misses ${target}${strays.length > 0 ? ', but the shot lands near' : ''}`,
      strays,
    );
  const hit = `${who} ${attack.result.outcome === 'critical' ? 'lands a critical hit on' : 'hits'} ${target}`;
  if (!aimed) return strays.length > 0 ? sentenceWithClauses(hit, strays) : `${hit}, and does no harm.`;
  const isFelled = aimed.men === 1 && attack.target.substance === 'flesh' && !isCrewman(attack.target);
  const fallen = isFelled ? 'he falls' : lossesClause(aimed);
  const dealt = `${hit}${aimed.damage > 0 ? ` for ${aimed.damage} damage` : ''}${fallen ? `, and ${fallen}` : ''}`;
  return `${[dealt, ...strays].join('; ')}.`;
}

function hitsClause(attacks: readonly AttackEvent[], attackers: number, noun: string): string {
  const [hits, all] = [attacks.filter(hasLanded).length, attacks.length];
  const every = all === 2 ? 'both' : 'all';
  const unit = all === attackers ? '' : ` ${noun}`;
  if (hits === 0 || hits === all) return `${every}${unit && all > 2 ? ` ${all}` : ''}${unit} ${hits ? 'hit' : 'miss'}`;
  return `${hits === 1 && !unit ? 'one' : hits}${unit && ` of ${all}${unit}`} ${hits === 1 ? 'hits' : 'hit'}`;
}

function manyAttacks(
  attacks: readonly AttackEvent[],
  aimed: PartyHarm | undefined,
  strays: string[],
  reader: EventReader,
): string {
  const attackers = distinctSubjects(attacks.map(({ by }) => by));
  const style = ATTACK_STYLES[attackStyleOf(attacks[0])];
  const targets = attacks.map(({ target }) => target);
  const [verb, bare] = attackers.length > 1 ? [style.many, 'shoot'] : [style.one, 'shoots'];
  const deed = isAtGround(attacks[0]) ? bare : `${verb} ${targetGroupName(targets, reader)}`;
  const hits = hitsClause(attacks, attackers.length, style.attacks);
  const damage = attacks.some(hasLanded) && !isAtGround(attacks[0]) ? ` for ${aimed?.damage || 'no'} damage` : '';
  const outcome = [hits + damage, aimed && lossesClause(aimed)].filter(Boolean).join(', ');
  return sentenceWithClauses(`${capitalised(countedGroupName(attackers, reader))} ${deed}`, [outcome, ...strays]);
}

/** Whether all of a party's harm was to what the attacks were aimed at, so that it need not be named again. */
function isAimedAt(attacks: readonly AttackEvent[], { victims }: PartyHarm): boolean {
  const keyOf = ({ id, noun, substance }: AttackEvent['target']): string =>
    `${id ?? nounKey(noun)} ${substance === 'flesh'}`;
  const targets = new Set(attacks.map(({ target }) => keyOf(target)));
  return attacks.some(hasLanded) && victims.every((victim) => targets.has(keyOf(victim)));
}

function attackOf([attack]: Episode): AttackEvent {
  return attack as AttackEvent;
}

function volleySentence(episodes: readonly Episode[], reader: EventReader): string {
  const attacks = episodes.map(attackOf);
  const harms = harmByParty(episodes.flat());
  const aimed = harms.find((harm) => isAimedAt(attacks, harm));
  const others = harms.filter((harm) => harm !== aimed);
  const strays = harmClauses(
    others,
    reader,
    attacks.map(({ target }) => target),
  );
  return attacks.length > 1
    ? manyAttacks(attacks, aimed, strays, reader)
    : oneAttack(attacks[0], aimed, strays, reader);
}

/** A volley, a melee or a bombardment, in a sentence for each kind of target. Each episode begins with an attack of the same `volleyKey`. */
export function volleyWords(episodes: readonly Episode[], reader: EventReader): StoryWords {
  const attacks = episodes.map(attackOf);
  const volleys = groupedBy(episodes.map(withStruckTarget), (episode) => volleyKey(attackOf(episode)));
  const { gravity, hurts } = weighHarm(harmByParty(episodes.flat()));
  return {
    text: volleys.map((volley) => volleySentence(volley, reader)).join(' '),
    gravity: gravity || GRAVITY.plain,
    side: attacks[0].by.side,
    hurts,
    places: attacks.map(({ lands }) => lands),
  };
}
