import type { Command } from '../battle/command';
import { footwaysOf, isSoldier, pieceById, piecesOf } from '../battle/pieces';
import { type Piece, turnNumber, type View } from '../battle/state';
import { distance } from '../grid/square';
import { nodeOf, STRAIGHT } from '../grid/ways';
import { enemyOf } from '../rules/sides';
import { planAssault } from './assault-plan';
import { attackingDuty, attackingEngineCommand } from './attacker';
import { choreFor } from './chores';
import { planDefence } from './defence-plan';
import { defendingCommand } from './defender';
import { isShooter } from './fighting';
import { flowTo } from './flows';
import { heartOf } from './goal';
import type { Memory } from './memory';
import { careOf, Mind } from './mind';
import { randomCommand } from './random';
import { soldierCommand } from './soldiering';

export interface Decision {
  command: Command;
  memory: Memory;
}

const BOWS_WATCHED = 8;

/** Engines act first, then bows, then the rest from the front rank back, so that nobody blocks the one behind. */
function marchingOrder(view: View): number[] {
  const ways = footwaysOf(view);
  const toHeart = flowTo(ways, heartOf(view)).cost;
  const rank = (piece: Piece): number => (piece.kind === 'engine' ? 0 : isShooter(piece) ? 1 : 2);
  const forwardness = (piece: Piece): number => toHeart[nodeOf(ways, piece)] * (view.side === 'attacker' ? 1 : -1);
  return piecesOf(view, view.side)
    .sort((a, b) => rank(a) - rank(b) || forwardness(a) - forwardness(b))
    .map(({ id }) => id);
}

function planTurn(view: View, memory: Memory): Memory {
  const turn = turnNumber(view);
  if (memory.level === 'idle') return { ...memory, turn };
  if (memory.level === 'random') return { ...memory, turn, queue: marchingOrder(view) };
  const camp = view.camps[view.side];
  const bows = piecesOf(view, enemyOf(view.side))
    .filter((enemy) => isSoldier(enemy) && isShooter(enemy))
    .sort((a, b) => distance(a, camp) - distance(b, camp))
    .slice(0, BOWS_WATCHED)
    .map(({ x, y, z }) => ({ x, y, z }));
  const care = careOf(memory.level);
  const plans =
    view.side === 'attacker'
      ? { assault: planAssault(view, memory.assault, care) }
      : { defence: planDefence(view, memory.defence, care) };
  return { ...memory, ...plans, turn, bows, queue: marchingOrder(view) };
}

function commandFor(mind: Mind, piece: Piece): Command | null {
  const { view, memory } = mind;
  const { assault, defence } = memory;
  if (memory.level === 'random') return randomCommand(mind, piece);
  if (!assault) return defence && defendingCommand(mind, piece, defence);
  if (piece.kind === 'engine') return attackingEngineCommand(mind, piece, assault);
  if (piece.actions === 0 && piece.stride < STRAIGHT * 2) return null;
  const battering = assault.obstacles.length > 0;
  return choreFor(view, piece, battering) ?? soldierCommand(mind, piece, attackingDuty(mind, piece, assault));
}

/** The AI's next command, from its own side's view alone. */
export function decide(view: View, remembered: Memory): Decision {
  const mind = new Mind(view, remembered.turn === turnNumber(view) ? remembered : planTurn(view, remembered));
  const { queue } = mind.memory;
  for (let place = 0; place < queue.length; place++) {
    const piece = pieceById(view, queue[place]);
    const command = piece && commandFor(mind, piece);
    if (command)
      return { command, memory: { ...mind.memory, dice: mind.diceState, queue: place ? queue.slice(place) : queue } };
  }
  return { command: { type: 'end-turn' }, memory: { ...mind.memory, dice: mind.diceState, queue: [] } };
}
