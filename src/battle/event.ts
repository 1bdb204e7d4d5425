import type { Spot, Square } from '../grid/square';
import type { Hazard, Work } from '../grid/works';
import type { AttackRoll } from '../rules/attack';
import type { CheckRoll, Modifier } from '../rules/check';
import type { Trick } from '../rules/conditions';
import type { DamageRoll, Soak } from '../rules/damage';
import type { Dice } from '../rules/dice';
import type { EngineType } from '../rules/engines';
import type { Munition, Payload } from '../rules/munitions';
import type { Attitude, Trigger } from '../rules/performance';
import type { Side } from '../rules/sides';
import type { Spell } from '../rules/spells';
import type { Substance } from '../rules/structures';
import type { Topic } from '../rules/topics';
import type { Job } from './command';
import type { Gait, Piece, Result } from './state';

/** Someone or something, with all that the log and the scene need to show it. */
export interface Party {
  name: string;
  /** Its middle, as a point in space. */
  at: Spot;
  /** The piece that it is, or whose crew it belongs to. */
  id?: number;
  side?: Side;
  substance: Substance | 'flesh';
}

export type Occasion = 'order' | 'charge' | 'opportunity' | 'readied';
/** A ball is from a gun, and a volley from a springal. A spray has nothing that flies, and is shown by its blast. */
export type Missile = 'arrow' | 'bolt' | 'stone' | 'ball' | 'volley' | 'spray' | 'bullet' | 'pellets' | 'beam' | 'ray';

export function isGunshot(missile: Missile | null): missile is 'bullet' | 'pellets' | 'beam' {
  return missile === 'bullet' || missile === 'pellets' || missile === 'beam';
}

export type GunNews = 'mended' | 'wet' | 'filled' | 'dropped' | 'lay' | 'bullets' | 'pellets' | 'deflected';

/** How a man is lost: by wounds, under a ruin, in deep water, outright to a cannonball or a death blow, senseless but alive, or to fever. */
export type Fate = 'wounds' | 'buried' | 'drowned' | 'outright' | 'senseless' | 'fever';

export type MettleNews =
  | 'raging'
  | 'fatigued'
  | 'feinted'
  | 'held'
  | 'freed'
  | 'countering'
  | 'merciful'
  | 'earnest'
  | 'displaying'
  | 'leaving'
  | 'forfeited';

export interface Scatter {
  d8: number;
  /** The dice for the distance, and their sides. */
  faces: number[];
  sides: number;
  lost: boolean;
}

/** What only champions, duels and crowds give rise to. */
export type HeroicEvent =
  /** A side has been asked something. */
  | { type: 'asked' }
  | { type: 'initiative'; who: Party; die: number; modifiers: Modifier[] }
  | { type: 'saluted'; first: Side }
  | { type: 'guarded'; who: Party; by: 'dodge' | 'parry' | 'resolve' }
  | { type: 'mettle'; who: Party; news: MettleNews }
  /** A spell is begun, and is then either countered or cast. */
  | { type: 'casting'; who: Party }
  | { type: 'countered'; who: Party; spell: Spell; by: Spell }
  | { type: 'cast'; who: Party; spell: Spell; at: Spot }
  | { type: 'healed'; who: Party; gained: number; hp: number }
  | { type: 'scored'; side: Side; hits: number; needed: number }
  /** The moves of two jousters follow, `out` to their meeting or `on` from it. They ride at the same time. */
  | { type: 'course'; who: Party; leg: 'out' | 'on' }
  | { type: 'challenged'; who: Party; foe: Party }
  | { type: 'answered'; who: Party; accepted: boolean }
  | { type: 'duel-over'; result: Result }
  | { type: 'morale'; side: Side; heartened: boolean; rounds: number }
  | { type: 'cheated'; who: Party }
  | { type: 'performed'; who: Party; trigger: Trigger; roll: CheckRoll }
  | { type: 'unseen'; who: Party; trigger: Trigger }
  | { type: 'swayed'; side: Side; attitude: Attitude; news: 'up' | 'down' | 'point' | 'booed' }
  | { type: 'point-spent'; side: Side; left: number }
  | { type: 'verdict'; who: Party; spared: boolean }
  | { type: 'bored' };

/** What only the lulls of a long siege give rise to. */
export type LullEvent =
  | { type: 'nightfall' | 'dawn'; days: number }
  /** An engine has been put together or left in pieces, a sapper's work on it has been undone, or a man is over his fever. */
  | { type: 'assembled' | 'unassembled' | 'foiled' | 'cured'; who: Party }
  | { type: 'sickened'; who: Party; dexterity: number; constitution: number };

export type BattleEvent =
  | { type: 'turn'; side: Side; round: number }
  | { type: 'mustered'; side: Side }
  /** `piece` is as it stood before the first step. Those it carries go with it. A step over a gangway or through a postern skips squares. */
  | { type: 'moved'; piece: Piece; path: Spot[]; gait: Gait | 'charge' }
  | { type: 'halted'; who: Party; cause: 'sighted' | 'blocked' }
  | { type: 'sighted'; piece: Piece }
  | { type: 'arrived'; who: Party; piece: Piece }
  | {
      type: 'attack';
      by: Party;
      target: Party;
      weapon: string;
      engine: EngineType | null;
      missile: Missile | null;
      munition: Munition;
      occasion: Occasion;
      /** The chance that it had to hit. */
      chance: number;
      result: AttackRoll;
      /** Where the blow or the missile ends up. */
      lands: Spot;
      scatter: Scatter | null;
    }
  | { type: 'break-check'; by: Party; target: Party; roll: CheckRoll }
  /** An area of effect, spreading from a point. Each square is at the height where it is hit. */
  | { type: 'blast'; look: Payload['look']; from: Spot; squares: Spot[] }
  /** A skill or Strength check. `to` completes "tries to". */
  | { type: 'check'; who: Party; to: string; roll: CheckRoll }
  /** A d100 that succeeds at or under the percentage. */
  | { type: 'chance'; who: Party; to: string; percent: number; die: number; topic: Topic }
  /** A turn's work at a job, on the point `at`. `left` is the actions or rounds still to do. */
  | { type: 'toil'; who: Party; job: Job; at: Spot; left: number }
  | { type: 'raised' | 'felled'; who: Party; work: Work }
  /** Smoke, ice or a lit bomb has come, to last some rounds, or has gone. */
  | { type: 'hazard'; hazard: Hazard; rounds: number }
  | { type: 'gun'; who: Party; news: GunNews }
  | { type: 'mended'; who: Party; gained: number; hp: number }
  | { type: 'boarded'; who: Party; carrier: Party }
  | { type: 'drawbridge'; gate: Party; raising: boolean; left: number }
  | {
      type:
        | 'ignited'
        | 'doused'
        | 'exposed'
        | 'exploded'
        | 'disabled'
        | 'unfinished'
        | 'repaired'
        | 'promoted'
        | 'swam';
      who: Party;
    }
  | { type: 'damage'; cause: string; roll: DamageRoll }
  /** Any other roll. `what` completes "Roll". */
  | { type: 'roll'; what: string; dice: Dice; faces: number[] }
  | { type: 'save'; who: Party; roll: CheckRoll }
  /** `hp` is less any nonlethal damage, and for a champion or a duellist can be below 0. */
  | {
      type: 'harmed';
      who: Party;
      rolled: number;
      soak: Soak;
      dealt: number;
      hp: number;
      broke: boolean;
      blunted?: 'nonlethal' | 'staged';
    }
  | { type: 'slain'; who: Party; crew: boolean; fate: Fate }
  | { type: 'wrecked'; who: Party }
  | { type: 'cube-fell'; who: Party; at: Square; course: number; lost: number; left: number }
  | { type: 'collapsed'; who: Party; squares: Square[] }
  | { type: 'breach'; who: Party }
  | { type: 'gate'; gate: Party; opening: boolean; left: number }
  | { type: 'loaded' | 'aimed'; who: Party; left: number }
  | { type: 'joined'; who: Party; engine: Party; captured: boolean }
  | { type: 'prone' | 'stood' | 'readied' | 'reloaded' | 'abandoned' | 'toppled'; who: Party }
  /** The work of a game master: a change by decree, or his own dice used for a command. */
  | { type: 'decreed'; who: Party; did: 'add' | 'move' | 'remove' }
  | { type: 'decreed'; who: Party; did: 'hp'; was: number; hp: number }
  | { type: 'mounted' | 'dismounted' | 'unhorsed' | 'panicked' | 'shaken' | 'followed' | 'sidestepped'; who: Party }
  /** A dirty trick has told on him, or he has shaken it off. */
  | { type: 'tricked'; who: Party; trick: Trick; over: boolean }
  /** It was `ridden`, or was a piece of its own. */
  | { type: 'horse-fell'; who: Party; ridden: boolean }
  /** Riders have come home together, led by `who`. */
  | { type: 'massed'; who: Party; count: number }
  | HeroicEvent
  | LullEvent
  | { type: 'typed' }
  | { type: 'ended'; result: Result };

export type Audience = Side | 'both';

/** An event, and who learns of it. */
export interface Report {
  event: BattleEvent;
  audience: Audience;
}

/** Whose knowledge a battle is shown with. */
export type Eye = Side | 'all';

/** Whom the events are told to. A `shared` account has only what both sides know. */
export type Reader = Eye | 'shared';

/** One who sees all needs no sightings, nor the stretches of a move that the enemy saw. */
function reaches({ event, audience }: Report, eye: Reader): boolean {
  if (eye !== 'all') return audience === 'both' || audience === eye;
  return event.type !== 'sighted' && (event.type !== 'moved' || audience === event.piece.side);
}

export function eventsFor(eye: Reader, reports: readonly Report[]): BattleEvent[] {
  return reports.filter((report) => reaches(report, eye)).map(({ event }) => event);
}

const ROLLS: readonly BattleEvent['type'][] = [
  'attack',
  'break-check',
  'check',
  'chance',
  'damage',
  'save',
  'roll',
  'initiative',
  'performed',
];

export function isRoll({ type }: BattleEvent): boolean {
  return ROLLS.includes(type);
}
