import type { Board } from '../grid/board';
import type { Spot } from '../grid/square';
import type { EngineType } from '../rules/engines';
import type { Side } from '../rules/sides';
import type { SoldierType } from '../rules/soldiers';

export const LIMITS = { squares: 256, cubes: 12, pieces: 1000, rounds: 1000, bytes: 5 * 1024 * 1024 } as const;

export type Placement = Spot & { side: Side } & (
    | { kind: 'soldier'; type: SoldierType }
    | { kind: 'engine'; type: EngineType; crew: SoldierType[]; loaded: boolean; ammo: number | null }
  );

/** A gate or building by its index on the board, or a piece by its index among the placements. */
export interface Prize {
  kind: 'gate' | 'building' | 'piece';
  index: number;
  name: string;
}

export type Objective =
  { type: 'capture'; target: Prize } | { type: 'destroy'; target: Prize } | { type: 'breach' } | { type: 'rout' };

/** A level that has passed every check. */
export interface Level {
  name: string;
  briefing: string;
  /** The side that the menu suggests. */
  playAs: Side;
  board: Board;
  placements: Placement[];
  objective: Objective;
  rounds: number;
  first: Side;
  fog: boolean;
}
