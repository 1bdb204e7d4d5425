import type { BattleEvent, EventReader, EventSubject } from '../../battle/core/event';
import type { Side } from '../../rules/sides';
import { sum } from '../../util/math';
import { maxBy } from '../../util/pick';
import { counted } from '../../util/words';
import { type EventOfType, possessiveOf } from '../log/log-line';
import { groupedBy, partyKey, targetGroupName } from './group-names';
import type { Gravity } from './story-line';
import { GRAVITY } from './story-line';

/** What some events did to one party: a side's pieces, or one kind of structure. */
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
  return groupedBy(hurts, ({ who }) => partyKey(who)).map((own) => ({
    victims: own.map(({ who }) => who),
    damage: sum(own.map((event) => (event.type === 'harmed' ? event.dealt : 0))),
    men: own.filter(({ type }) => type === 'slain').length,
    horses: own.filter(({ type }) => type === 'horse-fell').length,
  }));
}

/** "2 men fall", or with `whose` "2 of your men fall". Null if nobody fell. */
export function lossesClause({ men, horses }: PartyHarm, whose?: string): string | null {
  if (men + horses === 0) return null;
  const some = (count: number, one: string, many: string): string | false =>
    count > 0 && (whose ? `${count} of ${whose} ${many}` : counted(count, one, many));
  const fallen = [some(men, 'man', 'men'), some(horses, 'horse', 'horses')].filter(Boolean).join(' and ');
  return `${fallen} ${men + horses === 1 ? 'falls' : 'fall'}`;
}

/** "18 damage to your ram, 1 man falls", for a party that the sentence has not yet named. */
export function harmClause(harm: PartyHarm, reader: EventReader): string {
  const { damage, victims } = harm;
  const whose = damage === 0 && victims[0].side ? possessiveOf(victims[0].side, reader) : undefined;
  const hurt = damage > 0 && `${damage} damage to ${targetGroupName(victims, reader)}`;
  return [hurt, lossesClause(harm, whose)].filter(Boolean).join(', ');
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
