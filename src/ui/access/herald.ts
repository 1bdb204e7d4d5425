import { effect, untracked } from '@preact/signals';
import { piecesOf, rowOf } from '../../battle/pieces';
import type { Piece, View } from '../../battle/state';
import { whose } from '../../play/log-line';
import { counted } from '../../rules/words';
import { aimOf } from '../aims';
import { adviceFor, instructionFor } from '../battle/advice';
import { nameOfAll } from '../battle/companies';
import { askedOf, keyOfReply } from '../battle/duel/question-words';
import type { Hand } from '../battle/hand';
import type { Screening } from '../battle/screening';
import { statusOf } from '../battle/status';
import type { Table } from '../battle/table';
import type { Replay } from '../replay/replay';
import type { Cursor } from './cursor';
import { sentences } from './describe';
import { newsOf } from './news';
import { inWords, labelOf } from './wording';

function turnOf({ view: { value: view }, eye }: Screening): string {
  if (view.result) return 'The battle is over.';
  return sentences(`Round ${view.round} of ${view.rounds}`, `${whose(view.active, eye.value)} turn`);
}

function forcesOf(view: View): string {
  const own = piecesOf(view, view.side).length;
  return `You have ${counted(own, 'piece')}, and ${counted(view.pieces.length - own, 'enemy is', 'enemies are')} in sight`;
}

/** Gives the news since it was last asked for. */
function newsReader({ chronicle, at, eye, view }: Screening): () => string | null {
  let told = at.value;
  return () => {
    const [from, to] = [told, at.value];
    told = to;
    return to < from ? null : newsOf(chronicle.entries.slice(from, to), eye.value, view.value);
  };
}

/** Calls back with each new value, but not with the first. */
function onChange<Value>(read: () => Value, changed: (value: Value) => void): () => void {
  let last = untracked(read);
  return effect(() => {
    const value = read();
    if (value !== last) untracked(() => changed(value));
    last = value;
  });
}

/** "Footmen ×8" is said as "8 footmen". */
function spoken(pieces: Piece[]): string {
  return nameOfAll(pieces).replace(
    /(.*) ×(\d+)$/,
    (_, name: string, count: string) => `${count} ${name.toLowerCase()}`,
  );
}

function selectionOf(table: Table, hand: Hand): string {
  const [view, selected] = [table.view.value, hand.selected.value];
  if (selected.length === 0) return 'Nothing is selected.';
  const statuses = new Set(selected.map((piece) => statusOf(view, piece, table.orders.value)));
  return sentences(`${spoken(selected)} selected`, [...statuses].join(', '));
}

function actionsOf(hand: Hand): string {
  const open = hand.actions.value.filter(({ refusal }) => !refusal);
  const names = open.map(({ name, key }) => (labelOf(key) ? `${name} (${labelOf(key)})` : name));
  return sentences(open.length > 0 && `Actions: ${names.join(', ')}`);
}

function questionOf(table: Table): string | undefined {
  const question = table.question.value;
  if (!question) return undefined;
  const { title, replies } = askedOf(question, table.eye.value, table.view.value.active);
  const ways = replies.map((reply) => [labelOf(keyOfReply(reply)), reply.name, reply.odds].filter(Boolean).join(', '));
  return sentences(title, ...ways);
}

/** How a battle stands, for a player who asks. */
export function reportOf(table: Table, hand: Hand): string {
  const [view, idle] = [table.view.value, table.idle.value];
  return sentences(
    turnOf(table),
    questionOf(table),
    aimOf(view.objective, view.side),
    forcesOf(view),
    idle.length > 0 && `Waiting for orders: ${idle.map((engine) => rowOf(engine).name).join(', ')}`,
    selectionOf(table, hand),
    actionsOf(hand),
  );
}

/** Announces a battle. It speaks when the player is next wanted, and so once for a whole turn of the enemy's. */
export function heraldBattle(table: Table, hand: Hand): (() => void)[] {
  const { cursor } = hand;
  const news = newsReader(table);
  let [turn, advised] = ['', ''];
  let held = hand.selected.value;
  const advice = (): string => {
    const [view, selected] = [table.view.value, hand.selected.value];
    return inWords(
      selected.length > 0 ? instructionFor(selected, view) : adviceFor(view, table.orders.value, table.canAdvance),
    );
  };
  const sumUp = (): void => {
    const [view, before, happened] = [table.view.value, turn, news()];
    turn = turnOf(table);
    const ordered = held.flatMap(({ id }) => table.piece(id) ?? []);
    const isNew = turn !== before;
    const [lastAdvice, asked] = [advised, questionOf(table)];
    if (isNew && !view.result && !asked) advised = advice();
    cursor.voice.announce(
      sentences(
        happened ?? 'Taken back',
        !isNew && ordered.length > 0 && `${spoken(ordered)}: ${statusOf(view, ordered[0], table.orders.value)}`,
        isNew && turn,
        !before && !view.result && sentences(aimOf(view.objective, view.side), forcesOf(view)),
        asked ?? (advised !== lastAdvice && advised),
      ),
    );
    held = hand.selected.value;
  };
  const selection = (): string => hand.selected.value.map(({ id }) => id).join();
  return [
    onChange(
      () => (table.busy.value ? null : table.at.value),
      (at) => at !== null && sumUp(),
    ),
    onChange(
      () => table.view.value.active,
      (side) => {
        const isWaiting = table.busy.value && !table.advancing.value && side !== table.view.value.side;
        if (isWaiting && table.stage.value?.director.speed !== Infinity) cursor.voice.announce('The enemy is moving.');
      },
    ),
    onChange(selection, () => {
      if (table.busy.value) return;
      held = hand.selected.value;
      cursor.voice.announce(sentences(selectionOf(table, hand), actionsOf(hand)));
    }),
    onChange(
      () => hand.opened.value?.key,
      (key) => key && cursor.voice.announce(actionsOf(hand)),
    ),
    onChange(
      () => hand.actions.value.find(({ mode }) => mode === hand.mode.value && mode !== 'auto')?.name,
      (name) => {
        const help = hand.actions.value.find((action) => action.name === name)?.help;
        if (help) cursor.voice.announce(sentences(name, inWords(help)));
      },
    ),
  ];
}

/** Announces a replay: each round while it plays, and each step while it is stopped. */
export function heraldReplay(replay: Replay, cursor: Cursor): () => void {
  const news = newsReader(replay);
  return onChange(
    () => (replay.playing.value ? `round ${replay.view.value.round}` : replay.at.value),
    () => cursor.voice.announce(sentences(news(), turnOf(replay))),
  );
}
