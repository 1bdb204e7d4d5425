import { enemyOf, SIDES, type Side } from '../../rules/sides';
import { type Command, isRefusal, type Refusal, refuse } from '../command';
import { endBattle } from '../ending';
import { postsOf } from '../lull/night';
import { altered, isSoldier, strengthOf } from '../pieces';
import type { Deed, Resolution } from '../resolution';
import { lookAfresh } from '../sight/sightings';
import type { BattleState, View } from '../state';
import { type Book, bookOf } from './book';
import { improve } from './improvements';
import { finishEngines, raid } from './night-work';
import { revised } from './revising';

type Books = NonNullable<BattleState['muster']>;

/** A book whose purchases have their ids for the battle, counted from one that is free. */
function numbered(book: Book, from: number): Book {
  const bought = new Map(book.army.slice(book.given.length).map(({ id }, place) => [id, from + place]));
  const idOf = (id: number): number => bought.get(id) ?? id;
  const army = book.army.map((piece) => ({
    ...piece,
    id: idOf(piece.id),
    aboard: piece.aboard && { ...piece.aboard, id: idOf(piece.aboard.id) },
  }));
  return { ...book, army, nextId: from + bought.size, built: book.built.map(idOf), raiders: book.raiders.map(idOf) };
}

/** Puts both armies on the board, and does the night's work. */
function beginBattle(resolution: Resolution, muster: Books): void {
  const { state } = resolution;
  const books: Book[] = [];
  for (const side of SIDES) {
    const book = muster[side];
    if (book) books.push(numbered(book, books.at(-1)?.nextId ?? state.nextId));
  }
  const { nextId } = books[books.length - 1];
  const pieces = [
    ...state.pieces.filter(({ side }) => !muster[side]),
    ...books.flatMap(({ army }) => army.map((piece) => altered(piece))),
  ];
  resolution.edit((draft) => {
    delete draft.muster;
    Object.assign(draft, { awaiting: null, nextId, pieces: pieces.sort((a, b) => a.id - b.id) });
    Object.assign(draft, { sighted: Array(nextId).fill(false), revealedUntil: Array(nextId).fill(-1) });
    if (state.lulls) draft.posts = postsOf([...pieces, ...(state.reserves ?? []).map(({ piece }) => piece)]);
    for (const side of SIDES) {
      draft.mustered[side] = strengthOf({ ...state, pieces }, side);
      draft.oil[side] += muster[side]?.oil ?? 0;
    }
    for (const improvement of muster.defender?.improvements ?? []) improve(draft.board, improvement);
  });
  for (const book of books) finishEngines(resolution, book);
  for (const { army, raiders } of books)
    raid(
      resolution,
      army.filter(isSoldier).filter(({ id }) => raiders.includes(id)),
    );
  lookAfresh(resolution);
  const absent = SIDES.find((side) => needsMen(state, side) && resolution.state.mustered[side] === 0);
  if (absent) endBattle(resolution, { winner: enemyOf(absent), reason: 'surrender' });
}

/** Whether a side loses at once if it musters nobody. Empty walls still have to be taken. */
export function needsMen({ objective }: Pick<View, 'objective'>, side: Side): boolean {
  return side === 'attacker' || objective.type === 'rout';
}

/** The defender musters first, and then the attacker. */
function endMuster(resolution: Resolution): void {
  const { awaiting, muster } = resolution.state;
  resolution.tell({ type: 'mustered', side: awaiting as Side });
  if (awaiting === 'defender' && muster?.attacker)
    resolution.edit((draft) => Object.assign(draft, { awaiting: 'attacker' }));
  else beginBattle(resolution, muster as Books);
}

export function planMuster(view: View, command: Command): Deed | Refusal {
  if (command.type === 'end-turn') return endMuster;
  if (command.type !== 'muster') return refuse('The battle has not begun.');
  const book = revised(bookOf(view), view, command.changes);
  if (isRefusal(book)) return book;
  return (resolution) => resolution.edit((draft) => Object.assign(draft.muster as Books, { [view.side]: book }));
}
