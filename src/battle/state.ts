import type { Board } from '../grid/board';
import type { Spot, Square } from '../grid/square';
import type { Objective } from '../level/level';
import type { DiceState } from '../rules/dice';
import type { EngineType } from '../rules/engines';
import type { Ranging } from '../rules/gunnery';
import type { Side } from '../rules/sides';
import { SOLDIERS, type SoldierType } from '../rules/soldiers';

export type Gait = 'walk' | 'step' | 'run' | 'withdraw';

/** A square. With a `course`, the face of the cube that high above the ground; without one, whatever is on top. */
export interface SquareTarget extends Square {
  kind: 'square';
  course?: number;
}

export interface PieceTarget {
  kind: 'piece' | 'crew';
  id: number;
}

export type Target = SquareTarget | PieceTarget;

/** What is left of a soldier's turn, and what lasts from it until his next. */
export interface SoldierTurn {
  /** Move or standard actions left, of 2. A full-round action takes both. */
  actions: number;
  standardUsed: boolean;
  /** How he has moved, if at all. */
  gait: Gait | 'charge' | null;
  /** Half squares left of a move that he has begun. */
  stride: number;
  readied: boolean;
  /** He has made his attack of opportunity. */
  reacted: boolean;
}

interface PieceBasics extends Spot {
  id: number;
  side: Side;
  hp: number;
}

export interface Soldier extends PieceBasics, SoldierTurn {
  kind: 'soldier';
  type: SoldierType;
  prone: boolean;
  /** False only for a crossbow that has been shot. */
  loaded: boolean;
}

export interface Crewman {
  type: SoldierType;
  hp: number;
}

export interface EngineTurn {
  /** Crew actions used. */
  spent: number;
  /** Half squares left of a move that was cut short by finding an enemy. */
  stride: number;
  aimedThisTurn: boolean;
  fired: boolean;
  charged: boolean;
}

export interface Aim {
  target: Target;
  /** The work left, in a short crew's actions. A full crew does two with each. */
  left: number;
  ranging: Ranging;
}

export interface Engine extends PieceBasics, EngineTurn {
  kind: 'engine';
  type: EngineType;
  /** The leader comes first. */
  crew: Crewman[];
  mishap: boolean;
  /** Crew actions left until it is loaded. */
  loadLeft: number;
  ammo: number | null;
  aim: Aim | null;
}

export type Piece = Soldier | Engine;

export interface Result {
  winner: Side;
  reason: 'captured' | 'collapsed' | 'destroyed' | 'breached' | 'surrender' | 'relief' | 'conceded';
}

/** What both sides know. */
export interface Common {
  board: Board;
  objective: Objective;
  rounds: number;
  fog: boolean;
  first: Side;
  round: number;
  /** Whose turn it is. */
  active: Side;
  /** The side that owes an answer to a paused command, and so acts out of turn. */
  awaiting: Side | null;
  /** How many men each side began with, and the middle of where they stood. */
  mustered: Record<Side, number>;
  camps: Record<Side, Square>;
  /** The round of the first breach. */
  breachedIn: number | null;
  result: Result | null;
}

export interface BattleState extends Common {
  pieces: Piece[];
  nextId: number;
  dice: DiceState;
  /** By piece id: whether its enemy sees it, and the last turn for which firing gives it away. */
  sighted: boolean[];
  revealedUntil: number[];
  /** How many of the enemy's men each side has seen fall. */
  slain: Record<Side, number>;
}

/** One side's knowledge. It holds no dice and no unseen enemy. */
export interface View extends Common {
  side: Side;
  pieces: Piece[];
  slain: number;
}

/** A board with pieces on it: a view, or the true state. */
export interface Field {
  board: Board;
  pieces: Piece[];
}

export const FRESH_SOLDIER: SoldierTurn = {
  actions: 2,
  standardUsed: false,
  gait: null,
  stride: 0,
  readied: false,
  reacted: false,
};

export const FRESH_ENGINE: EngineTurn = { spent: 0, stride: 0, aimedThisTurn: false, fired: false, charged: false };

export function sideToAct({ active, awaiting }: Common): Side {
  return awaiting ?? active;
}

/** Counts both sides' turns, from 0. */
export function turnNumber({ round, active, first }: Common): number {
  return (round - 1) * 2 + (active === first ? 0 : 1);
}

export function newSoldier(id: number, side: Side, type: SoldierType, { x, y, z }: Spot): Soldier {
  return {
    kind: 'soldier',
    id,
    side,
    type,
    x,
    y,
    z,
    hp: SOLDIERS[type].hp,
    prone: false,
    loaded: true,
    ...FRESH_SOLDIER,
  };
}
