import type { BattleEvent, EventReader, EventSubject } from '../../battle/core/event';
import type { Side } from '../../rules/sides';
import { sum } from '../../util/math';
import { maxBy } from '../../util/pick';
import { counted } from '../../util/words';
import { type EventOfType, possessiveOf } from '../log/log-line';
import { groupedBy, isCrewman, partyKey, targetGroupName } from './group-names';
import type { Gravity } from './story-line';
import { GRAVITY } from './story-line';

/** What some events did to one party: a side's men, its engines, or one kind of structure. */
export interface PartyHarm {
  victims: EventSubject[];
  damage: number;
  men: number;
  horses: number;
}

type HarmEvent = EventOfType<'harmed' | 'slain' | 'horse-fell'>;

export function isHarmEvent(event: BattleEvent): event is HarmEvent {
  return event.type === 'harmed' || event.type === 'slain' || event.type === 'horse-fell';
}

/** Only the parties that were really hurt. A staged hit hurts nobody. */
export function harmByParty(events: readonly BattleEvent[]): PartyHarm[] {
  const hurts = events
    .filter(isHarmEvent)
    .filter((event) => event.type !== 'harmed' || (event.dealt > 0 && event.blunted !== 'staged'));
  return groupedBy(hurts, ({ who }) => `${partyKey(who)} ${who.substance === 'flesh'}`).map((own) => ({
    victims: own.map(({ who }) => who),
    damage: sum(own.map((event) => (event.type === 'harmed' ? event.dealt : 0))),
    men: own.filter(({ type }) => type === 'slain').length,
    horses: own.filter(({ type }) => type === 'horse-fell').length,
  }));
}

/** "2 men fall", or with `whose` "2 of your men fall". Null if nobody fell. */
export function lossesClause({ men, horses }: Pick<PartyHarm, 'men' | 'horses'>, whose?: string): string | null {
  if (men + horses === 0) return null;
  const some = (count: number, one: string, many: string): string | false =>
    count > 0 && (whose ? `${count} of ${whose} ${many}` : counted(count, one, many));
  const fallen = [some(men, 'man', 'men'), some(horses, 'horse', 'horses')].filter(Boolean).join(' and ');
  return `${fallen} ${men + horses === 1 ? 'falls' : 'fall'}`;
}

/** Whether all who were hurt serve the one engine that was named last. */
function isCrewOf({ victims }: PartyHarm, named: readonly EventSubject[]): boolean {
  const [{ id }] = victims;
  const isTheEngine = (one: EventSubject): boolean => one.id === id && one.substance !== 'flesh';
  return named.length > 0 && named.every(isTheEngine) && victims.every((one) => one.id === id && isCrewman(one));
}

/** "18 damage to your footmen, 1 man falls". `named` are those whom the sentence has just spoken of. */
function harmClause(harm: PartyHarm, reader: EventReader, named: readonly EventSubject[]): string {
  const { damage, victims } = harm;
  const whose = damage === 0 && victims[0].side ? possessiveOf(victims[0].side, reader) : undefined;
  const hurt =
    damage > 0 && `${damage} damage to ${isCrewOf(harm, named) ? 'its crew' : targetGroupName(victims, reader)}`;
  return [hurt, lossesClause(harm, whose)].filter(Boolean).join(', ');
}

/** A clause for each party: engines, then men, then structures. `named` are those whom the sentence has just spoken of. */
export function harmClauses(
  harms: readonly PartyHarm[],
  reader: EventReader,
  named: readonly EventSubject[] = [],
): string[] {
  const rank = ({ victims: [{ side, substance }] }: PartyHarm): number => (!side ? 2 : Number(substance === 'flesh'));
  const sorted = harms.toSorted((a, b) => rank(a) - rank(b));
  return sorted.map((harm, place) => harmClause(harm, reader, sorted[place - 1]?.victims ?? named));
}

/** How grave some harm is, and which side lost the most men by it. */
export function weighHarm(harms: readonly PartyHarm[]): { gravity: Gravity; hurts?: Side } {
  const hurts = maxBy(harms, ({ men }) => men, 0)?.victims[0].side;
  return { gravity: hurts ? GRAVITY.death : harms.length > 0 ? GRAVITY.notable : GRAVITY.slight, hurts };
}

/** "Head: one; two.", or "Head." with no clauses. */
export function sentenceWithClauses(head: string, clauses: readonly string[]): string {
  return clauses.length > 0 ? `${head}: ${clauses.join('; ')}.` : `${head}.`;
}
