import { footNavOf, pieceAt, piecesOf } from '../../battle/core/pieces';
import type { Soldier, View } from '../../battle/core/state';
import { hasLineOfSight } from '../../battle/sight/line-of-sight';
import { cellAt, doorway, onBoard, wingBox } from '../../grid/board';
import { spotOf } from '../../grid/nav-graph';
import type { Square } from '../../grid/square';
import { squareIndex } from '../../grid/terrain-grid';
import { flowToSquares } from '../../orders/movement/flow-fields';
import { isShooter } from '../../orders/roster';
import type { Duty } from '../../orders/tactics/soldier-turn';
import { BOWSHOT } from '../../rules/soldiers/weapons';
import { hasRefuge } from '../defence/last-stand';
import type { KeepAssault } from '../memory';
import { objectiveSquare } from '../objective';

/** The rounds that are kept for storming a building. */
const STORMING_ROUNDS = 6;
/** In half squares: how far from the door melee soldiers wait, and the penalty for standing in the shooters' line. */
const DOOR_STANDOFF = 4;
const LINE_OF_FIRE_PENALTY = 8;

/** Shooters fire in at the door of the objective building, while they have a target and there is time. */
export function planKeepAssault(view: View, before: KeepAssault | undefined): KeepAssault | undefined {
  const { board } = view;
  const goal = objectiveSquare(view);
  const wing = board.buildings[cellAt(board, goal)?.building ?? -1]?.wings.find(({ door }) => door);
  if (!wing?.door || !hasRefuge(view)) return undefined;
  const { inside, outside } = doorway(wingBox(wing), wing.door);
  if (!onBoard(board, outside)) return undefined;
  const nav = footNavOf(view);
  const step = spotOf(nav, squareIndex(board, outside));
  const hasBows = piecesOf(view, view.side).some(isShooter);
  const hasLooked = pieceAt(view, step)?.side === view.side;
  const hasTarget = piecesOf(view, 'defender').some((foe) => hasLineOfSight(nav.terrain, step, 1, foe, 1, BOWSHOT));
  const over = before?.over || !hasBows || (hasLooked && !hasTarget) || view.rounds - view.round < STORMING_ROUNDS;
  return { inside, outside, over };
}

export function keepAssaultDuty(view: View, soldier: Soldier, { inside, outside }: KeepAssault): Duty {
  const nav = footNavOf(view);
  const flow = flowToSquares(nav, [outside]);
  const leash = (node: number): boolean => !nav.terrain.room[nav.square[node]];
  const isInLine = (at: Square): boolean => (inside.x === outside.x ? at.x === inside.x : at.y === inside.y);
  const bow = isShooter(soldier);
  const penalty = (node: number): number =>
    leash(node) && isInLine(spotOf(nav, node)) === bow ? 0 : LINE_OF_FIRE_PENALTY;
  return {
    flow,
    standoff: bow ? 0 : DOOR_STANDOFF,
    leash,
    penalty,
    hurried: !bow,
    why: bow
      ? 'From before the door he can shoot at those inside.'
      : 'The first man through the door would fight them all, so the bows thin them out first.',
  };
}
