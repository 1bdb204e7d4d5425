import { advise, decide } from '../../../ai/decide';
import { freshMemory } from '../../../ai/memory';
import { refusalOf } from '../../../battle/apply';
import type { Command } from '../../../battle/command';
import { costOf, type Route, routeAlong } from '../../../battle/paths';
import { partyOf, pieceById, rowOf } from '../../../battle/pieces';
import { afterMoving } from '../../../battle/soldiers/moving';
import { FRESH_ENGINE, type Piece, type View } from '../../../battle/state';
import type { Spot } from '../../../grid/square';
import { capitalised } from '../../../rules/words';
import type { Marks } from '../../../scene/overlay/marks';
import type { Orders } from '../status';
import { type Description, describeCommand, type PieceCommand } from './describe';
import { reasonFor, restingReason } from './reasons';

/** The AI's advice, as it is put to the player. */
export interface Hint extends Description {
  /** The piece that it was asked about, and its name. Ending the turn is about none. */
  piece?: number;
  name?: string;
  why: string;
  /** What else to know before taking it. */
  notes: string[];
  /** Null if the piece is best left as it is. */
  command: Command | null;
  /** What has to be on the screen, the most needed last. */
  sights: Spot[];
}

type Move = Extract<Command, { type: 'move' }>;

const END_TURN: Hint = {
  words: 'End the turn',
  why: 'The AI would do no more with the pieces that have no standing order.',
  notes: [],
  command: { type: 'end-turn' },
  sights: [],
};

function uncapitalised(text: string): string {
  return text[0].toLowerCase() + text.slice(1);
}

/** Advice that the rules would refuse is not passed on. */
function soundAdvice(view: View, piece: Piece): { command: PieceCommand | null; why: string | null } {
  const { command, why } = advise(view, piece);
  if (!command) return { command, why };
  return 'piece' in command && !refusalOf(view, command) ? { command, why } : { command: null, why: null };
}

/** The view after a move that nothing interrupts. An engine's takes its whole turn, so it is given the next. */
function viewAfter(view: View, mover: Piece, { path, gait }: Move): View {
  const route = routeAlong(view, mover, path) as Route;
  const end = route.path[route.path.length - 1];
  const moved = (piece: Piece): Piece => {
    if (piece.id !== mover.id && piece.aboard?.id !== mover.id) return piece;
    const there = { ...piece, x: end.x, y: end.y, z: end.z + piece.z - mover.z, toil: null };
    if (there.kind === 'engine') return { ...there, ...FRESH_ENGINE, aim: null };
    return there.id === mover.id ? { ...there, ...afterMoving(there, gait, costOf(route)) } : there;
  };
  return { ...view, pieces: view.pieces.map(moved) };
}

/** A move together with the deed that it leads to, whose odds take the card. */
function withSequel(view: View, mover: Piece, move: Move, first: Description): Description | null {
  const after = viewAfter(view, mover, move);
  const { command } = soundAdvice(after, pieceById(after, mover.id) as Piece);
  if (command?.piece !== mover.id) return null;
  if (command.type === 'move' || command.type === 'abandon') return null;
  const then = describeCommand(after, command);
  const card = then.card ?? first.card;
  return {
    words: `${first.words}, ${mover.kind === 'engine' ? 'and next turn' : 'then'} ${uncapitalised(then.words)}`,
    card: card && { ...card, warning: [...new Set([first.card?.warning, card.warning])].join(' ').trim() || undefined },
    marks: {
      ...then.marks,
      paths: [...(first.marks?.paths ?? []), ...(then.marks?.paths ?? [])],
      provoking: first.marks?.provoking ?? [],
    },
  };
}

function sightsOf(piece: Piece, { paths = [], arcs = [], area = [], sites = [], cursor }: Partial<Marks> = {}): Spot[] {
  const ends = [
    ...paths.flatMap(({ spots }) => spots.slice(-1)),
    ...[...area, ...sites].slice(0, 1),
    ...arcs.map(({ to }) => to),
  ];
  return [partyOf(piece).at, ...ends, ...(cursor ? [cursor] : [])];
}

/** What the AI would do with a piece. It is worked out from the side's own view alone, and rolls nothing. */
export function hintFor(view: View, piece: Piece, orders: Orders): Hint {
  const { command, why } = soundAdvice(view, piece);
  const about = { piece: piece.id, name: capitalised(rowOf(piece).name) };
  if (!command) {
    return {
      ...about,
      words: piece.kind === 'soldier' ? 'Leave him as he is' : 'Leave it as it is',
      why: restingReason(piece, why),
      notes: [],
      command: null,
      sights: sightsOf(piece),
    };
  }
  const actor = pieceById(view, command.piece) as Piece;
  const first = describeCommand(view, command);
  const both = command.type === 'move' && actor === piece ? withSequel(view, actor, command, first) : null;
  const { words, card, marks } = both ?? first;
  const notes = [
    !!both && 'Only the move is made. Then ask again.',
    orders.has(actor.id) && 'This may end a standing order.',
  ];
  return {
    ...about,
    words: actor === piece ? words : `Have the marked ${rowOf(actor).name} ${uncapitalised(words)}`,
    why: reasonFor(command, why),
    notes: notes.filter((note) => note !== false),
    command,
    card,
    marks: { selected: [piece.id, actor.id], ...marks },
    sights: sightsOf(actor, marks),
  };
}

/** The hint for the next piece that the AI would use, in its own order and going on from `after`. Those under orders are left. */
export function nextHint(view: View, orders: Orders, after?: number): Hint {
  let { command, memory } = decide(view, freshMemory('hard', 1));
  const start = memory.queue.indexOf(after ?? -1) + 1;
  let queue = [...memory.queue.slice(start), ...memory.queue.slice(0, start)].filter((id) => !orders.has(id));
  // The turn is planned once, and the plan passes quickly over those with nothing to do.
  while (queue.length > 0) {
    ({ command, memory } = decide(view, { ...memory, queue }));
    if (command.type === 'end-turn') break;
    const hint = hintFor(view, pieceById(view, memory.queue[0]) as Piece, orders);
    if (hint.command) return hint;
    queue = memory.queue.slice(1);
  }
  return END_TURN;
}
