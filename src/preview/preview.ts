import type { ActionId } from '../battle/actions/action-table';
import type { Command, RamBlowKind, Refusal } from '../battle/core/command';
import type { Gait, Piece, View } from '../battle/core/state';
import type { Spot } from '../grid/square';
import type { Order, Orders } from '../orders/order';
import type { ManoeuvreAction } from '../rules/combat/manoeuvres';
import type { ActionPreview } from './action';
import type { AttackOrderPreview, AttackPreview } from './attack';
import type { ShotPreview } from './engine-shot';
import type { FormationPreview, LineStartPreview } from './formation';
import type { GatePreview } from './gate-work';
import type { JoinPreview } from './join-crew';
import type { MarchPreview } from './march';
import { type BoardMarks, type BoardPick, idleCursor } from './marks';
import type { MovePreview } from './move';
import type { ReactionRisk } from './provocations';
import type { RamPreview } from './ram';
import type { GallopPreview, MassedChargePreview } from './systems/cavalry';
import type { ChampionPreview } from './systems/champions';

/** What the next click on the board means. In `auto` it is whatever fits the thing pointed at. */
export type ClickMode = 'auto' | SoldierMode | EngineMode | Exclude<Gait, 'walk'> | ActionId;
type AttackMode = 'attack' | 'full-attack' | 'both-barrels' | 'point-blank' | 'charge';
type SoldierMode = AttackMode | 'massed' | 'gallop' | 'storm' | 'line' | 'join';
type EngineMode = 'move' | 'bombard' | 'aim' | RamBlowKind;

export interface PointerState {
  view: View;
  pick: BoardPick;
  mode: ClickMode;
  /** How many times the player has asked for another part or use of this target. */
  variant: number;
  /** The waypoints that a move or a march is to go through. */
  via?: readonly Spot[];
  /** The first end of a line that is being drawn. */
  lineStart?: BoardPick;
  /** The side's standing orders, so that a formation keeps off the squares that others are making for. */
  orders?: Orders;
}

/** What a click or a button sends to the match. */
export type PlayerIntent = { commands: Command[] } | OrderIntent;

export interface OrderIntent {
  order: Order;
  pieces: Piece[];
  /** Where each man of a formation is to stand, by id. */
  places?: ReadonlyMap<number, Spot>;
}

/** Why a click would do nothing, where there is no command for the rules to refuse. */
export type ClickProblem =
  | 'square-taken'
  | 'out-of-reach'
  | 'no-way'
  | 'at-blows'
  | 'all-have-acted'
  | 'no-room-to-attack'
  | 'enemy-screened'
  | 'needs-engine'
  | 'needs-enemy'
  | 'needs-structure'
  | 'needs-sound-gate'
  | 'gate-open'
  | 'no-way-for-ram'
  | 'no-spring-path'
  | 'no-enemy-in-sight';

/** What the next variant of a click would aim at or do. */
export type ClickVariant =
  'rider' | 'horse' | 'engine' | 'crew' | 'sail' | 'cube' | 'target' | 'strike' | 'facing' | 'stand' | ManoeuvreAction;

export interface PreviewBase {
  /** Absent if a click would do nothing, and in the preview of a command that is already chosen. */
  intent?: PlayerIntent;
  marks?: Partial<BoardMarks>;
  nextVariant?: ClickVariant;
  /** What a standing order would draw on its pieces in this turn. */
  firstTurn?: ReactionRisk;
}

/** The click gives no order. If it is on a piece that it `selects`, it does that. */
interface Inspection extends PreviewBase {
  kind: 'inspect';
  pick: BoardPick;
  selects?: Piece;
}

interface RefusedClick extends PreviewBase {
  kind: 'refused';
  pick: BoardPick;
  reason: Refusal | ClickProblem;
}

/** What a click would do: its commands or order, its marks on the board, and its figures. */
export type Preview =
  | Inspection
  | RefusedClick
  | MovePreview
  | MarchPreview
  | FormationPreview
  | LineStartPreview
  | AttackPreview
  | AttackOrderPreview
  | ShotPreview
  | RamPreview
  | JoinPreview
  | GatePreview
  | ActionPreview
  | MassedChargePreview
  | GallopPreview
  | ChampionPreview;

export function refusedPreview({ view, pick }: PointerState, reason: Refusal | ClickProblem): Preview {
  return { kind: 'refused', pick, reason, marks: { cursor: idleCursor(view, pick) } };
}
