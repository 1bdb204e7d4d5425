import type { BattleEvent, EventReader, EventSubject } from '../../battle/core/event';
import { sum } from '../../util/math';
import { capitalised, counted } from '../../util/words';
import { type EventOfType, type LogLine, subjectName } from '../log/log-line';
import { narrateEvent } from '../log/narrate';
import { countedGroupName, distinctSubjects, partyKey } from './group-names';

type EventType = BattleEvent['type'];

/** For events whose line in the log has a rule's terms in it, or that add up. They are all those of the line. */
const OWN_SENTENCES: { [Type in EventType]?: (events: EventOfType<Type>[], who: string) => string | null } = {
  attack: ([{ engine }], who) =>
    engine ? `${who} has a mishap, and is damaged.` : `${who} misfires, and his gun is damaged.`,
  'cube-fell': (falls, who) => `${who} loses ${counted(sum(falls.map(({ lost }) => lost)), 'block')}.`,
  mended: (mends, who) => `${who} is mended by ${sum(mends.map(({ gained }) => gained))}.`,
  healed: ([{ gained }], who) => `${who} gets back ${gained} health.`,
  doused: ([{ who }]) => (who.side ? null : `A fire goes out in ${subjectName(who, 'all')}.`),
  sickened: (_, who) => `${who} burns with fever.`,
};

/** The words after the subject, where several pieces of a side do or suffer the same. By the event's type, or its action. */
const PLURAL_WORDS: Partial<Record<EventType | EventOfType<'progress'>['action'], string>> = {
  arrived: 'arrive',
  abandoned: 'are abandoned by their crews',
  shaken: 'are shaken',
  ignited: 'catch fire',
  doused: 'are no longer on fire',
  exposed: 'are exposed to filth fever',
  swam: 'fall in the water, and crawl out on the bank',
  followed: 'step up after their men',
  mounted: 'are in the saddle',
  dismounted: 'dismount',
  unhorsed: 'are unhorsed',
  panicked: 'have lost control of their horses',
  cured: 'are over their fever',
  sickened: 'burn with fever',
  'drop-stone': 'drop stones',
  'pour-oil': 'pour boiling oil',
};

/** These are told once for each structure or engine. */
const SUMMED_EVENTS: readonly EventType[] = ['cube-fell', 'breach', 'mended'];

/** These are told once with a count, if they read alike. */
const COUNTED_EVENTS: readonly EventType[] = ['check', 'break-check', 'joined', 'hazard', 'sidestepped', 'guarded'];

export function subjectOfEvent(event: BattleEvent): EventSubject | undefined {
  return 'who' in event ? event.who : 'by' in event ? event.by : 'gate' in event ? event.gate : undefined;
}

function pluralWordsOf(event: BattleEvent): string | undefined {
  return PLURAL_WORDS[event.type === 'progress' ? event.action : event.type];
}

/** Events with the same key, in one turn, are one line. Null for one that is always told alone. */
export function repeatKey(event: BattleEvent, { text, brief = text }: LogLine): string | null {
  // Of the steps in working a gate one way, only the latest matters.
  if (event.type === 'gate') return [event.type, partyKey(event.gate), event.opening].join();
  if (event.type === 'drawbridge') return [event.type, partyKey(event.gate), event.raising].join();
  if (COUNTED_EVENTS.includes(event.type)) return brief;
  if (!('who' in event)) return null;
  if (SUMMED_EVENTS.includes(event.type)) return [event.type, partyKey(event.who), event.who.id].join();
  const action = event.type === 'progress' && event.action;
  return pluralWordsOf(event) ? [event.type, action, partyKey(event.who)].join() : null;
}

/** One sentence with no dice, for the events of one `repeatKey`. It is empty for those that the log leaves out. */
export function plainSentenceOf(events: readonly BattleEvent[], reader: EventReader): string {
  const last = events[events.length - 1];
  const line = narrateEvent(last, reader);
  if (!line) return '';
  const subjects = distinctSubjects(events.flatMap((event) => subjectOfEvent(event) ?? []));
  const plural = subjects.length > 1 && subjects[0].side && pluralWordsOf(last);
  if (plural) return `${capitalised(countedGroupName(subjects, reader))} ${plural}.`;
  const write = OWN_SENTENCES[last.type] as
    | ((events: readonly BattleEvent[], who: string) => string | null)
    | undefined;
  const own = write?.(events, capitalised(subjectName(subjects[0], reader)));
  const { text, brief = text } = line;
  return own ?? (events.length > 1 && COUNTED_EVENTS.includes(last.type) ? `${brief} (×${events.length})` : brief);
}
