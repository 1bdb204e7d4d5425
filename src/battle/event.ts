import type { Spot, Square } from '../grid/square';
import type { AttackRoll } from '../rules/attack';
import type { CheckRoll } from '../rules/check';
import type { DamageRoll, Soak } from '../rules/damage';
import type { EngineType } from '../rules/engines';
import type { Side } from '../rules/sides';
import type { Substance } from '../rules/structures';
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
export type Missile = 'arrow' | 'bolt' | 'stone';

export interface Scatter {
  d8: number;
  d4s: number[];
  lost: boolean;
}

export type BattleEvent =
  | { type: 'turn'; side: Side; round: number }
  /** `piece` is as it stood before the first step. */
  | { type: 'moved'; piece: Piece; path: Spot[]; gait: Gait | 'charge' }
  | { type: 'halted'; who: Party; cause: 'sighted' | 'blocked' }
  | { type: 'sighted'; piece: Piece }
  | {
      type: 'attack';
      by: Party;
      target: Party;
      weapon: string;
      engine: EngineType | null;
      missile: Missile | null;
      occasion: Occasion;
      result: AttackRoll;
      /** Where the blow or the missile ends up. */
      lands: Spot;
      scatter: Scatter | null;
    }
  | { type: 'break-check'; by: Party; target: Party; roll: CheckRoll }
  | { type: 'damage'; cause: string; roll: DamageRoll }
  | { type: 'save'; who: Party; roll: CheckRoll }
  | { type: 'harmed'; who: Party; rolled: number; soak: Soak; dealt: number; hp: number; broke: boolean }
  | { type: 'slain'; who: Party; crew: boolean; buried: boolean }
  | { type: 'wrecked'; who: Party }
  | { type: 'cube-fell'; who: Party; at: Square; course: number; lost: number; left: number }
  | { type: 'collapsed'; who: Party; squares: Square[] }
  | { type: 'breach'; who: Party }
  | { type: 'gate'; gate: Party; opening: boolean; left: number }
  | { type: 'loaded' | 'aimed'; who: Party; left: number }
  | { type: 'joined'; who: Party; engine: Party; captured: boolean }
  | { type: 'prone' | 'stood' | 'readied' | 'reloaded' | 'abandoned' | 'toppled'; who: Party }
  | { type: 'ended'; result: Result };

export type Audience = Side | 'both';

/** An event, and who learns of it. */
export interface Report {
  event: BattleEvent;
  audience: Audience;
}

export function eventsFor(side: Side, reports: readonly Report[]): BattleEvent[] {
  return reports.filter(({ audience }) => audience === 'both' || audience === side).map(({ event }) => event);
}
