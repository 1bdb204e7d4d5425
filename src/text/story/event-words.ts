import type { BattleEvent, EventReader } from '../../battle/core/event';
import type { Spot } from '../../grid/square';
import { isSail } from '../../rules/nouns';
import { capitalised } from '../../util/words';
import { type EventOfType, type LogLine, subjectName } from '../log/log-line';
import { narrateEvent } from '../log/narrate';
import { describeCause } from '../log/roll-reasons';
import type { PartyHarm } from './harm-words';
import { harmByParty, harmClauses, weighHarm } from './harm-words';
import { plainSentenceOf, subjectOfEvent } from './plain-sentences';
import { type Episode, GRAVITY, type Gravity, type StoryWords } from './story-line';

type EventType = BattleEvent['type'];

const GRAVITY_OF_WEIGHT: Record<LogLine['weight'], Gravity> = {
  heading: GRAVITY.plain,
  major: GRAVITY.notable,
  plain: GRAVITY.plain,
  minor: GRAVITY.slight,
};

/** Events that are grave when their line in the log is major. An `attack` is one that has a mishap. */
// biome-ignore format: a table
const GRAVE_EVENTS: Partial<Record<EventType, Gravity>> = {
  breach: GRAVITY.wall, collapsed: GRAVITY.wall, gate: GRAVITY.wall, drawbridge: GRAVITY.wall, 'duel-over': GRAVITY.wall,
  wrecked: GRAVITY.engine, toppled: GRAVITY.engine, exploded: GRAVITY.engine, disabled: GRAVITY.engine,
  attack: GRAVITY.engine, raised: GRAVITY.engine, felled: GRAVITY.engine,
};

/** Grave events that are no loss to their subject. */
const HARMLESS_EVENTS: readonly EventType[] = ['gate', 'drawbridge', 'raised', 'duel-over'];

function placeOfEvent(event: BattleEvent): Spot[] {
  if (event.type === 'hazard') return [{ x: event.hazard.x + 0.5, y: event.hazard.y + 0.5, z: 0 }];
  const subject = subjectOfEvent(event);
  return subject ? [subject.at] : [];
}

function placesOfHarm(harms: readonly PartyHarm[]): Spot[] {
  return harms.flatMap(({ victims }) => victims.map(({ at }) => at));
}

/** The line for some events of one `repeatKey`. `aftermath` is what they led to, such as a spell's damage. */
export function eventWords(
  events: readonly BattleEvent[],
  aftermath: readonly BattleEvent[],
  reader: EventReader,
): StoryWords {
  const last = events[events.length - 1];
  const { weight } = narrateEvent(last, reader) as LogLine;
  const side = subjectOfEvent(last)?.side;
  const harms = harmByParty(aftermath);
  const harm = weighHarm(harms);
  const grave = weight === 'major' ? GRAVE_EVENTS[last.type] : undefined;
  // The castle is the defender's.
  const loser = grave && !HARMLESS_EVENTS.includes(last.type) ? (side ?? 'defender') : undefined;
  const sentence = plainSentenceOf(events, reader);
  const dealt = harmClauses(harms, reader).join('; ');
  return {
    text: dealt ? `${sentence} ${capitalised(dealt)}.` : sentence,
    gravity: Math.max(grave ?? GRAVITY_OF_WEIGHT[weight], harm.gravity) as Gravity,
    side,
    hurts: loser ?? harm.hurts,
    places: [...events.flatMap(placeOfEvent), ...placesOfHarm(harms)],
  };
}

/** Whether a hit has left an engine with under half its hit points, or with no sail. */
export function isCrippling({ who, broke, hp }: EventOfType<'harmed'>): boolean {
  return who.side !== undefined && (broke || (hp === 0 && isSail(who.noun)));
}

export function crippledWords({ who, hp }: EventOfType<'harmed'>, reader: EventReader): StoryWords {
  const text = `${capitalised(subjectName(who, reader))} is ${hp > 0 ? 'badly damaged' : 'shot away'}.`;
  return { text, gravity: GRAVITY.engine, side: who.side, hurts: who.side, places: [who.at] };
}

/** The line for harm that nobody is seen to deal, such as a fire's or a fall's. */
export function causeWords(episodes: readonly Episode[], reader: EventReader): StoryWords {
  const events = episodes.flat();
  const harms = harmByParty(events);
  const roll = events.find((event) => event.type === 'damage');
  const dealt = harmClauses(harms, reader).join('; ') || 'no harm is done';
  const text = capitalised(roll ? `${describeCause(roll.cause)}: ${dealt}.` : `${dealt}.`);
  return { text, ...weighHarm(harms), places: placesOfHarm(harms) };
}
