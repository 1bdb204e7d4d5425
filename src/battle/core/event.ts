import type { Spot, Square } from '../../grid/square';
import type { Hazard, Work } from '../../grid/works';
import type { TrickCondition } from '../../rules/combat/conditions';
import type { EngineType } from '../../rules/engines/engines';
import type { Munition, Payload } from '../../rules/engines/munitions';
import type { Noun } from '../../rules/nouns';
import type { AttackRoll } from '../../rules/rolls/attack';
import type { CheckRoll } from '../../rules/rolls/check';
import type { DamageRoll, Soak } from '../../rules/rolls/damage';
import type { Dice } from '../../rules/rolls/dice';
import type { RulebookTopic } from '../../rules/rulebook-topics';
import type { Side } from '../../rules/sides';
import type { Substance } from '../../rules/structures/structures';
import type { ActionId } from '../actions/action-table';
import type { CheckGoal, DamageCause, RollReason } from './roll-reasons';
import type { SystemEvents } from './rule-system';
import type { BattleResult, Gait, Piece } from './state';

/** Who or what an event is about, with all that the log and the renderer need to show it. */
export interface EventSubject {
  noun: Noun;
  /** Its middle, as a point in space. */
  at: Spot;
  /** The piece that it is, or whose crew it belongs to. */
  id?: number;
  side?: Side;
  substance: Substance | 'flesh';
}

export type AttackOccasion = 'order' | 'charge' | 'opportunity' | 'readied';
/** A ball is from a gun, and a volley from a springal. A spray has no projectile, and is shown by its blast. */
export type Missile = 'arrow' | 'bolt' | 'stone' | 'ball' | 'volley' | 'spray' | 'bullet' | 'pellets' | 'beam' | 'ray';

export function isGunshot(missile: Missile | null): missile is 'bullet' | 'pellets' | 'beam' {
  return missile === 'bullet' || missile === 'pellets' || missile === 'beam';
}

/** How a man is lost. `outright` is to a cannonball or a death blow, and `senseless` is knocked out but alive. */
export type Fate = 'wounds' | 'buried' | 'drowned' | 'outright' | 'senseless' | 'fever';

export interface ScatterRoll {
  d8: number;
  /** The dice for the distance, and their sides. */
  faces: number[];
  sides: number;
  /** Only the sum of the faces is true to the dice on the table. */
  typedTotal?: boolean;
  lost: boolean;
}

export type BattleEvent =
  | { type: 'turn'; side: Side; round: number }

  /** `piece` is as it stood before the first step. Those it carries go with it. A step over a gangway or through a postern skips squares. */
  | { type: 'moved'; piece: Piece; path: Spot[]; gait: Gait | 'charge' }
  | { type: 'halted'; who: EventSubject; cause: 'sighted' | 'blocked' }
  | { type: 'sighted'; piece: Piece }
  | { type: 'arrived'; who: EventSubject; piece: Piece }
  | {
      type: 'attack';
      by: EventSubject;
      target: EventSubject;
      weapon: Noun;
      engine: EngineType | null;
      missile: Missile | null;
      munition: Munition;
      occasion: AttackOccasion;
      /** The chance that it had to hit. */
      chance: number;
      result: AttackRoll;
      /** Where the blow or the missile ends up. */
      lands: Spot;
      scatter: ScatterRoll | null;
    }
  | { type: 'break-check'; by: EventSubject; target: EventSubject; roll: CheckRoll }
  /** An area of effect, spreading from a point. Each square is at the height where it is hit. */
  | { type: 'blast'; look: Payload['look']; from: Spot; squares: Spot[] }
  /** A skill or Strength check. */
  | { type: 'check'; who: EventSubject; to: CheckGoal; roll: CheckRoll }
  /** A d100 that succeeds at or under the percentage. */
  | { type: 'chance'; who: EventSubject; to: CheckGoal; percent: number; die: number; topic: RulebookTopic }
  /** A turn's work on an action, at the point `at`. `left` is the actions or rounds still needed. */
  | { type: 'progress'; who: EventSubject; action: ActionId; at: Spot; left: number }
  | { type: 'raised' | 'felled'; who: EventSubject; work: Work }
  /** Smoke, ice or a lit bomb has appeared, and lasts `rounds`. With 0 rounds, it has gone. */
  | { type: 'hazard'; hazard: Hazard; rounds: number }
  /** A structure or an engine is mended, and a man is healed. */
  | { type: 'mended' | 'healed'; who: EventSubject; gained: number; hp: number }
  | { type: 'boarded'; who: EventSubject; carrier: EventSubject }
  | { type: 'drawbridge'; gate: EventSubject; raising: boolean; left: number }
  | {
      type: 'ignited' | 'doused' | 'exposed' | 'exploded' | 'disabled' | 'repaired' | 'promoted' | 'swam';
      who: EventSubject;
    }
  | { type: 'damage'; cause: DamageCause; roll: DamageRoll }
  /** Any other roll. */
  | { type: 'roll'; what: RollReason; dice: Dice; faces: number[] }
  | { type: 'save'; who: EventSubject; roll: CheckRoll }
  /** `hp` is less any nonlethal damage, and for a champion or a duellist can be below 0. */
  | {
      type: 'harmed';
      who: EventSubject;
      rolled: number;
      soak: Soak;
      dealt: number;
      hp: number;
      broke: boolean;
      blunted?: 'nonlethal' | 'staged';
    }
  | { type: 'slain'; who: EventSubject; crew: boolean; fate: Fate }
  | { type: 'wrecked'; who: EventSubject }
  | { type: 'cube-fell'; who: EventSubject; at: Square; course: number; lost: number; left: number }
  | { type: 'collapsed'; who: EventSubject; squares: Square[] }
  | { type: 'breach'; who: EventSubject }
  | { type: 'gate'; gate: EventSubject; opening: boolean; left: number }
  | { type: 'loaded' | 'aimed'; who: EventSubject; left: number }
  | { type: 'joined'; who: EventSubject; engine: EventSubject; captured: boolean }
  | { type: 'prone' | 'stood' | 'readied' | 'reloaded' | 'abandoned' | 'toppled'; who: EventSubject }
  | {
      type: 'shaken' | 'followed' | 'sidestepped' | 'deflected';
      who: EventSubject;
    }
  /** A dirty trick has taken effect on him, or is `over`. */
  | { type: 'tricked'; who: EventSubject; trick: TrickCondition; over: boolean }
  /** It was `ridden`, or was a piece of its own. */
  | { type: 'horse-fell'; who: EventSubject; ridden: boolean }
  | SystemEvents[keyof SystemEvents]
  /** A side has been asked something. */
  | { type: 'asked' }
  | { type: 'typed' }
  | { type: 'ended'; result: BattleResult };

export type Audience = Side | 'both';

/** An event, and who learns of it. */
export interface AddressedEvent {
  event: BattleEvent;
  audience: Audience;
}

/** Whose knowledge a battle is shown with: one side's, or everything. */
export type Viewer = Side | 'all';

/** `shared` gets only the events that both sides know of. */
export type EventReader = Viewer | 'shared';

/** A viewer who sees all needs no sightings, nor the enemy's partial copies of a move. */
function isAddressedTo({ event, audience }: AddressedEvent, viewer: EventReader): boolean {
  if (viewer !== 'all') return audience === 'both' || audience === viewer;
  return event.type !== 'sighted' && (event.type !== 'moved' || audience === event.piece.side);
}

export function eventsFor(viewer: EventReader, events: readonly AddressedEvent[]): BattleEvent[] {
  return events.filter((addressed) => isAddressedTo(addressed, viewer)).map(({ event }) => event);
}

/** Whether an event shows dice. */
export function isRoll(event: BattleEvent): boolean {
  return event.type === 'attack' || 'roll' in event || 'die' in event || 'faces' in event;
}
