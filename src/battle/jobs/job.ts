import type { Spot, Square } from '../../grid/square';
import type { Check } from '../../rules/check';
import type { Damage } from '../../rules/damage';
import type { Blast } from '../areas/caught';
import type { Job, Refusal } from '../command';
import { sameTarget } from '../mark';
import { partyOf } from '../pieces';
import type { Resolution } from '../resolution';
import type { ActionCost } from '../soldiers/actions';
import type { Piece, Target, View } from '../state';
import type { Strike } from '../strike';
import type { Victim } from '../victim';

/** A job as it would be done from where the worker stands. The preview, the AI and the roll all read this. */
export interface Task<Worker extends Piece = Piece> {
  /** The squares that it is done to. */
  spots: Spot[];
  /** What decides it, if dice do. */
  check?: Check;
  /** The checks that have to be passed first, and the save that then foils it. */
  hurdles?: Check[];
  save?: Check;
  blast?: Blast;
  /** Damage dealt to one victim some number of times, or hit points put back. */
  blows?: { victim: Victim; damage: Damage; count: number };
  mends?: { victim: Victim; amount: Damage };
  /** The attacks that it makes. */
  strikes?: Strike[];
  /** The turns of work left, counting this one, if it may be more than one. */
  turns?: number;
  /** The worker has paid for it by now. */
  deed: (resolution: Resolution, worker: Worker) => void;
}

export interface JobRow<Worker extends Piece> {
  cost: Worker['kind'] extends 'soldier' ? ActionCost | 'free' : 'crew-turn' | 'crew-action';
  provokes?: boolean;
  /** For a job that is free because its deed pays for it: why he cannot just now. */
  affords?: (worker: Worker) => Refusal | null;
  /** The squares to be near, or why the job cannot be done to that target from anywhere. */
  site: (view: View, worker: Worker, target: Target) => Square[] | Refusal;
  /** How far from those squares the worker may be, if more than a step. */
  within?: number;
  /** Asked only of a target that has a site. It takes no account of the actions that he has left. */
  task: (view: View, worker: Worker, target: Target) => Task<Worker> | Refusal;
}

/** The work left of a job that a piece has begun on a target, or undefined if it has not. */
export function toilLeft({ toil }: Piece, job: Job, target: Target): number | undefined {
  return toil?.job === job && sameTarget(toil.target, target) ? toil.left : undefined;
}

/** Records a turn's work at a job. Returns whether that finishes it. */
export function toil(resolution: Resolution, worker: Piece, job: Job, target: Target, at: Spot, left: number): boolean {
  resolution.change(worker, { toil: left > 0 ? { job, target, left } : null });
  resolution.tell({ type: 'toil', who: partyOf(worker), job, at, left: Math.max(0, left) });
  return left <= 0;
}

export function middleOf({ x, y, z }: Spot): Spot {
  return { x: x + 0.5, y: y + 0.5, z };
}
