import type { Command } from '../battle/command';
import { footwaysOf } from '../battle/pieces';
import type { Piece, Soldier } from '../battle/state';
import { UNREACHED } from '../grid/flood';
import { isMasonry } from '../grid/relief';
import { nodeOf, STRAIGHT } from '../grid/ways';
import { SOLDIERS } from '../rules/soldiers';
import { choreFor } from './chores';
import { bowsCovering } from './danger';
import type { Defence } from './defence-plan';
import { isShooter } from './fighting';
import { flowTo } from './flows';
import { baileyOf, heartOf } from './goal';
import { shootAtTroops } from './gunnery';
import type { Mind } from './mind';
import type { Duty } from './soldiering';
import { soldierCommand } from './soldiering';
import { upkeepFor } from './upkeep';

/** In half squares. */
const BEHIND_FAILING_WALL = 7;
const SECOND_RANK = 2;
const OUTSIDE = 20;
const AT_THE_DOOR = 16;

function defendingDuty({ view, memory, care }: Mind, soldier: Soldier, defence: Defence): Duty {
  const ways = footwaysOf(view);
  const here = nodeOf(ways, soldier);
  const bailey = baileyOf(view);
  const toHeart = flowTo(ways, heartOf(view));
  const isOurs = (node: number): boolean =>
    bailey[node] === 1 || (node < ways.relief.lie.length && isMasonry(ways.relief.lie[node]));
  const keepIn = (node: number): number => (isOurs(node) ? 0 : OUTSIDE);

  if (defence.garrison.includes(soldier.id))
    return { flow: toHeart, standoff: 0, leash: (node) => toHeart.cost[node] === 0 };
  if (isShooter(soldier)) {
    const flow = flowTo(ways, defence.posts);
    return { flow, standoff: 0, leash: isOurs, dislike: keepIn };
  }

  const front = defence.fronts[soldier.id % defence.fronts.length];
  const toFront = front ? flowTo(ways, front.mouth) : toHeart;
  // Men who have got past the front are hunted down. When they near the heart, everyone falls back.
  const strays = defence.intruders.filter((node) => toFront.cost[node] > 4);
  const lost = strays.some((node) => toHeart.cost[node] <= AT_THE_DOOR);
  if (strays.length > 0 && (lost || soldier.id % 2 === 0))
    return { flow: flowTo(ways, strays), standoff: 0, leash: isOurs, dislike: keepIn };

  const covered = bowsCovering(memory.bows)(ways.relief);
  const rank = SOLDIERS[soldier.type].weapon.use === 'reach' ? SECOND_RANK : 0;
  const dislike = (node: number): number =>
    bailey[node] ? (care.wary && !front?.open ? Math.min(3, covered[ways.square[node]]) : 0) : OUTSIDE;
  const cutOff = toFront.cost[here] === UNREACHED;
  return {
    flow: toFront,
    standoff: front?.open ? rank : BEHIND_FAILING_WALL + rank,
    leash: (node) => cutOff || isOurs(node),
    dislike: cutOff ? undefined : dislike,
  };
}

/** The next command for one of the defender's pieces, or null if it has finished its turn. */
export function defendingCommand(mind: Mind, piece: Piece, defence: Defence): Command | null {
  if (piece.kind === 'engine') return upkeepFor(mind.view, piece) ?? shootAtTroops(mind, piece);
  if (piece.actions === 0 && piece.stride < STRAIGHT * 2) return null;
  return choreFor(mind.view, piece, false) ?? soldierCommand(mind, piece, defendingDuty(mind, piece, defence));
}
