import type { Command } from '../battle/command';
import { footwaysOf, isSoldier, pieceById, piecesOf } from '../battle/pieces';
import { type Piece, turnNumber, type View } from '../battle/state';
import { distance } from '../grid/square';
import { nodeOf, STRAIGHT } from '../grid/ways';
import { enemyOf } from '../rules/sides';
import { planAssault } from './assault/plan';
import { attackingEngineCommand, attackingSoldierCommand, goesFirst } from './attacker';
import { planDefence } from './defence-plan';
import { defendingCommand } from './defender';
import { isShooter } from './fighting';
import { flowTo } from './flows';
import { heartOf } from './goal';
import type { Assault, Memory } from './memory';
import { careOf, Mind } from './mind';
import { decideMuster } from './muster/muster';
import { randomCommand } from './random';

export interface Decision {
  command: Command;
  memory: Memory;
}

const BOWS_WATCHED = 8;

/** Engines act first, carriers before their loads, then bows, then the rest from the front rank back, so that nobody blocks the one behind. */
function marchingOrder(view: View, assault: Assault | null = null): number[] {
  const ways = footwaysOf(view);
  const toHeart = flowTo(ways, heartOf(view)).cost;
  const rank = (piece: Piece): number => {
    if (piece.kind === 'engine') return piece.aboard ? 2 : 1;
    return assault && goesFirst(view, piece, assault) ? 0 : isShooter(piece) ? 3 : 4;
  };
  const forwardness = (piece: Piece): number => toHeart[nodeOf(ways, piece)] * (view.side === 'attacker' ? 1 : -1);
  return piecesOf(view, view.side)
    .map((piece) => ({ id: piece.id, rank: rank(piece), forwardness: forwardness(piece) }))
    .sort((a, b) => a.rank - b.rank || a.forwardness - b.forwardness)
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
  const queue = marchingOrder(view, plans.assault);
  return { ...memory, ...plans, turn, bows, queue, newest: Math.max(-1, ...queue) };
}

/** Men who have stepped off an engine in this turn go next: those who have lit a bomb have a move in which to get clear. */
function withNewcomers(view: View, memory: Memory): Memory {
  if (!memory.assault || (view.pieces.at(-1)?.id ?? -1) <= memory.newest) return memory;
  const ids = piecesOf(view, view.side).flatMap(({ id }) => (id > memory.newest ? id : []));
  return { ...memory, queue: [...ids, ...memory.queue], newest: Math.max(memory.newest, ...ids) };
}

function commandFor(mind: Mind, piece: Piece): Command | null {
  const { memory } = mind;
  const { assault, defence } = memory;
  if (memory.level === 'random') return randomCommand(mind, piece);
  if (!assault) return defence && defendingCommand(mind, piece, defence);
  if (piece.kind === 'engine') return attackingEngineCommand(mind, piece, assault);
  if (piece.actions === 0 && piece.stride < STRAIGHT * 2) return null;
  return attackingSoldierCommand(mind, piece, assault);
}

/** The AI's next command, from its own side's view alone. */
export function decide(view: View, remembered: Memory): Decision {
  if (view.muster) return decideMuster(view, remembered);
  const mind = new Mind(
    view,
    remembered.turn === turnNumber(view) ? withNewcomers(view, remembered) : planTurn(view, remembered),
  );
  const { queue } = mind.memory;
  for (let place = 0; place < queue.length; place++) {
    const piece = pieceById(view, queue[place]);
    const command = piece && commandFor(mind, piece);
    if (command)
      return { command, memory: { ...mind.memory, dice: mind.diceState, queue: place ? queue.slice(place) : queue } };
  }
  return { command: { type: 'end-turn' }, memory: { ...mind.memory, dice: mind.diceState, queue: [] } };
}
