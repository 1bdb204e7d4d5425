import { footwaysOf, isSoldier, pieceAt, piecesOf } from '../../battle/pieces';
import { hasLine } from '../../battle/sight/sight';
import type { Soldier, View } from '../../battle/state';
import { cellAt, doorway, onBoard, wingBox } from '../../grid/board';
import { indexOf, squareAt } from '../../grid/relief';
import type { Square } from '../../grid/square';
import { spotOf } from '../../grid/ways';
import { BOWSHOT } from '../../rules/weapons';
import { isShooter } from '../fighting';
import { flowTo } from '../flows';
import { heartOf } from '../goal';
import { hasRefuge } from '../last-stand';
import type { Doorstep } from '../memory';
import type { Duty } from '../soldiering';

/** The rounds that are kept for storming a building. */
const STORMING = 6;
/** In half squares: how far from the door the blades wait, and what counts against standing in the line of the bows. */
const BESIDE_THE_DOOR = 4;
const IN_THE_LINE = 8;

/** Where the bows shoot in at the door of the building at the heart, while that does any good and there is time. */
export function planDoorstep(view: View, before: Doorstep | undefined): Doorstep | undefined {
  const { board } = view;
  const heart = squareAt(board, heartOf(view)[0]);
  const wing = board.buildings[cellAt(board, heart)?.building ?? -1]?.wings.find(({ door }) => door);
  if (!wing?.door || !hasRefuge(view)) return undefined;
  const { inside, outside } = doorway(wingBox(wing), wing.door);
  if (!onBoard(board, outside)) return undefined;
  const ways = footwaysOf(view);
  const step = spotOf(ways, indexOf(board, outside));
  const hasBows = piecesOf(view, view.side).some((man) => isSoldier(man) && isShooter(man));
  const hasLooked = pieceAt(view, step)?.side === view.side;
  const hasMark = piecesOf(view, 'defender').some((foe) => hasLine(ways.relief, step, 1, foe, 1, BOWSHOT));
  const over = before?.over || !hasBows || (hasLooked && !hasMark) || view.rounds - view.round < STORMING;
  return { inside, outside, over };
}

export function doorstepDuty(view: View, soldier: Soldier, { inside, outside }: Doorstep): Duty {
  const ways = footwaysOf(view);
  const flow = flowTo(ways, [indexOf(view.board, outside)]);
  const leash = (node: number): boolean => !ways.relief.room[ways.square[node]];
  const isInLine = (at: Square): boolean => (inside.x === outside.x ? at.x === inside.x : at.y === inside.y);
  const bow = isShooter(soldier);
  const dislike = (node: number): number => (leash(node) && isInLine(spotOf(ways, node)) === bow ? 0 : IN_THE_LINE);
  return {
    flow,
    standoff: bow ? 0 : BESIDE_THE_DOOR,
    leash,
    dislike,
    hurried: !bow,
    why: bow
      ? 'From before the door he can shoot at those inside.'
      : 'The first man through the door would fight them all, so the bows thin them out first.',
  };
}
