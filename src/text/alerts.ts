import type { BattleEvent } from '../battle/core/event';
import { pieceById, rowOf } from '../battle/core/pieces';
import type { Piece, View } from '../battle/core/state';
import { cellAt } from '../grid/board';
import type { Spot } from '../grid/square';
import { type AdvanceAlert, type BattleWarning, isObjectiveEntered } from '../orders/alerts';
import type { OrderNews, OrderNotice } from '../orders/order';
import { spotOnFloor } from '../preview/marks';
import { getOrCreate } from '../util/cache';
import type { Prompt } from '../util/prompts';
import { joinPrompts } from '../util/prompts';
import { listWithCounts } from './cards/card';
import { nounText } from './names';
import { describeStall, STALL_WORDS } from './stalls';
import { plainSentenceOf, subjectOfEvent } from './story/plain-sentences';

/** One or more like alarms in words, with the player's own pieces or else the places that they are about. */
export interface AlarmLine {
  text: Prompt;
  pieces: number[];
  places: Spot[];
}

/** One alarm. Those with one `kind` are merged: by `together`, which is given their names, or else by counting. */
interface Alarm {
  kind?: string;
  text: Prompt;
  name?: string;
  together?: (names: string) => string;
  pieces?: number[];
  place?: Spot;
}

const TIME_WARNINGS: Record<Exclude<BattleWarning, 'objective-entered'>, string> = {
  'last-rounds': 'Only three rounds remain.',
  nightfall: 'Night falls when this round ends.',
  'new-assault': 'A new assault begins.',
};

/** The warning for a defender whose objective has been entered. */
export function objectiveWarning(view: View): string | null {
  return isObjectiveEntered(view) && 'target' in view.objective
    ? `The enemy is inside the ${view.objective.target.name}! It is lost if you end a turn with nobody in it.`
    : null;
}

function placeOfEvent(event: BattleEvent, { board }: View): Spot | undefined {
  if (event.type === 'moved') return event.path.at(-1) ?? event.piece;
  if (event.type === 'sighted') return event.piece;
  if (event.type === 'hazard') return spotOnFloor(board, event.hazard);
  return subjectOfEvent(event)?.at;
}

function eventAlarm(event: BattleEvent, { side }: View): Alarm {
  const narrated = plainSentenceOf([event], side);
  switch (event.type) {
    case 'attack': {
      const isMishap = event.result.outcome === 'mishap' && event.by.side === side;
      if (isMishap) return { text: `Your ${nounText(event.by.noun)} has a mishap.` };
      const text = 'There is fighting hand to hand.';
      return { text, together: () => text };
    }
    case 'gate':
    case 'drawbridge':
      // Of the steps in working a gate, only the latest matters.
      return { kind: JSON.stringify([event.type, event.gate.at]), text: narrated, together: () => narrated };
    case 'breach':
      return { text: 'A breach is open!' };
    case 'harmed':
      return { text: `Your ${nounText(event.who.noun)} is shot away. Pole it to the bank.` };
    case 'sighted':
    case 'moved': {
      const { name } = rowOf(event.piece);
      const together = (names: string): string => `Enemies in sight: ${names}.`;
      return { kind: 'sighted', text: `An enemy ${name} has come into sight.`, name, together };
    }
    case 'slain':
      return {
        kind: 'slain',
        text: narrated,
        name: nounText(event.who.noun),
        together: (names) => `Your fallen: ${names}.`,
      };
    case 'arrived': {
      const together = (names: string): string =>
        `${event.who.side === side ? 'Your' : 'Their'} reinforcements: ${names}.`;
      return { kind: `arrived ${event.who.side}`, text: narrated, name: rowOf(event.piece).name, together };
    }
    default:
      return { text: narrated };
  }
}

function isIntruder({ side, board, objective }: View, piece: Piece): boolean {
  return piece.side !== side && 'target' in objective && cellAt(board, piece)?.building === objective.target.index;
}

function alarmOf(alert: AdvanceAlert, view: View): Alarm | [] {
  if ('event' in alert) return { ...eventAlarm(alert.event, view), place: placeOfEvent(alert.event, view) };
  if ('warning' in alert) {
    if (alert.warning !== 'objective-entered') return { text: TIME_WARNINGS[alert.warning] };
    return { text: objectiveWarning(view) ?? '', place: view.pieces.find((piece) => isIntruder(view, piece)) };
  }
  if ('text' in alert) return { text: alert.text, pieces: [alert.piece ?? [], alert.others ?? []].flat() };
  const piece = pieceById(view, 'idle' in alert ? alert.idle : alert.piece);
  if (!piece) return [];
  const [{ name }, pieces] = [rowOf(piece), [piece.id]];
  if ('idle' in alert)
    return {
      kind: 'idle',
      text: `Your ${name} needs orders.`,
      name,
      pieces,
      together: (names) => `Orders needed: ${names}.`,
    };
  const { status = 'Held up', mend } = STALL_WORDS[alert.stall];
  const together = (names: string): string => `${status}: ${names}. ${mend}.`;
  return { kind: alert.stall, text: together(name), name, pieces, together };
}

function merged(alarms: Alarm[]): AlarmLine {
  const [{ text, together }, names] = [
    alarms[alarms.length - 1],
    listWithCounts(alarms.flatMap(({ name }) => name ?? [])),
  ];
  // A notice and the event that it tells of are one piece of news.
  const count = alarms.filter(({ place }) => place).length || alarms.length;
  return {
    text: count === 1 ? text : (together?.(names) ?? joinPrompts(text, `(×${count})`)),
    pieces: alarms.flatMap(({ pieces = [] }) => pieces),
    places: alarms.flatMap(({ place }) =>
      place ? { x: Math.floor(place.x), y: Math.floor(place.y), z: Math.floor(place.z) } : [],
    ),
  };
}

/** Puts the reasons that Fast-forward stopped into words, in the same order, with like ones merged. */
export function describeAlarms(alerts: AdvanceAlert[], view: View): AlarmLine[] {
  const groups = new Map<string, Alarm[]>();
  for (const alarm of alerts.flatMap((alert) => alarmOf(alert, view)))
    if (alarm.text) getOrCreate(groups, alarm.kind ?? JSON.stringify(alarm.text), () => []).push(alarm);
  return [...groups.values()].map(merged);
}

/** Puts what halted the standing orders into words. */
export function noticeOfNews(news: OrderNews | null, view: View): OrderNotice | null {
  if (!news || 'text' in news) return news;
  const piece = pieceById(view, news.piece);
  return piece ? { text: describeStall(piece, news.stall), piece: piece.id } : null;
}
