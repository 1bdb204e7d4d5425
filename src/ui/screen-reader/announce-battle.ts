import { effect, untracked } from '@preact/signals';
import { type Piece, piecesOf, refusalPrompt, rowOf, type View } from '../../battle';
import { nextStepAdvice, objectiveLabel, possessiveOf, selectionInstruction } from '../../text';
import { counted } from '../../util/words';
import type { BattleController } from '../battle/battle-controller';
import type { BattleInput } from '../battle/battle-input';
import type { ActionButton } from '../battle/buttons/action-button';
import { keyOfReply, questionText } from '../battle/duel/question-text';
import type { Playback } from '../battle/playback';
import { groupName, groupPlural } from '../battle/roster-groups';
import type { Cursor } from '../input/cursor';
import { controlLabel, promptText } from '../input/prompts';
import type { ReplayController } from '../replay/replay-controller';
import { joinSentences } from './describe-pick';
import { summariseEvents } from './summarise-events';

function describeTurn({ view: { value: view }, viewer }: Playback): string {
  if (view.result) return 'The battle is over.';
  return joinSentences(`Round ${view.round} of ${view.rounds}`, `${possessiveOf(view.active, viewer.value)} turn`);
}

function describeForces(view: View): string {
  const own = piecesOf(view, view.side).length;
  return `You have ${counted(own, 'piece')}, and ${counted(view.pieces.length - own, 'enemy is', 'enemies are')} in sight`;
}

/** Returns a function that summarises the events since it was last called, or returns null after an undo. */
function createEventReader({ history, index, viewer, view }: Playback): () => string | null {
  let lastIndex = index.value;
  return () => {
    const [from, to] = [lastIndex, index.value];
    lastIndex = to;
    return to < from ? null : summariseEvents(history.entries.slice(from, to), viewer.value, view.value);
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

function describePieces(pieces: Piece[]): string {
  return pieces.length === 1 ? groupName(pieces) : `${pieces.length} ${groupPlural(pieces).toLowerCase()}`;
}

function describeSelection(battle: BattleController, input: BattleInput): string {
  const selected = input.selection.pieces.value;
  if (selected.length === 0) return 'Nothing is selected.';
  const statuses = new Set(selected.map((piece) => battle.statusOf(piece)));
  const company = input.companies.selected.value?.company;
  return joinSentences(company?.name, `${describePieces(selected)} selected`, [...statuses].join(', '));
}

function listButtons({ bar }: BattleInput, heading: string, buttons: ActionButton[]): string | false {
  const names = buttons
    .filter(({ refusal }) => !refusal)
    .map((button) => {
      const first = bar.isKeyedAfterMore(button) ? 'More, then ' : '';
      return controlLabel(button.key) ? `${button.name} (${first}${controlLabel(button.key)})` : button.name;
    });
  return names.length > 0 && `${heading}: ${names.join(', ')}`;
}

function describeActions(input: BattleInput): string {
  const { shown, folded } = input.bar;
  return joinSentences(listButtons(input, 'Actions', shown.value), listButtons(input, 'Under More', folded.value));
}

function describeMore(input: BattleInput): string {
  const { folded, missing } = input.bar;
  const reasons = [...folded.value, ...missing.value].map(
    ({ name, refusal }) => !!refusal && `Not ${name}: ${promptText(refusalPrompt(refusal))}`,
  );
  return joinSentences(listButtons(input, 'More actions', folded.value), ...reasons);
}

function describeQuestion(battle: BattleController): string | undefined {
  const question = battle.question.value;
  if (!question) return undefined;
  const { title, replies } = questionText(question, battle.viewer.value, battle.view.value.active);
  const choices = replies.map((reply) =>
    [controlLabel(keyOfReply(reply)), reply.name, reply.odds].filter(Boolean).join(', '),
  );
  return joinSentences(title, ...choices);
}

/** The full status report, which a player can ask for with a key. */
export function describeBattle(battle: BattleController, input: BattleInput): string {
  const [view, idle] = [battle.view.value, battle.idleCrews.value];
  return joinSentences(
    describeTurn(battle),
    describeQuestion(battle),
    objectiveLabel(view.objective, view.side),
    describeForces(view),
    idle.length > 0 && `Waiting for orders: ${idle.map((engine) => rowOf(engine).name).join(', ')}`,
    describeSelection(battle, input),
    describeActions(input),
  );
}

/**
 * Announces a battle to a screen reader each time that the player can act, so a whole enemy turn is one announcement.
 */
export function announceBattle(battle: BattleController, input: BattleInput): (() => void)[] {
  const { cursor } = input;
  const readNewEvents = createEventReader(battle);
  let [turn, advised] = ['', ''];
  let held = input.selection.pieces.value;
  const advice = (): string => {
    const [view, selected] = [battle.view.value, input.selection.pieces.value];
    return promptText(
      selected.length > 0
        ? selectionInstruction(selected, view, battle.orders.value)
        : nextStepAdvice(view, battle.orders.value, battle.turn.canAdvance),
    );
  };
  const announceSummary = (): void => {
    const [view, before, happened] = [battle.view.value, turn, readNewEvents()];
    turn = describeTurn(battle);
    const ordered = held.flatMap(({ id }) => battle.piece(id) ?? []);
    const isNew = turn !== before;
    const [lastAdvice, asked] = [advised, describeQuestion(battle)];
    if (isNew && !view.result && !asked) advised = advice();
    cursor.announcer.announce(
      joinSentences(
        happened ?? 'Taken back',
        !isNew && ordered.length > 0 && `${describePieces(ordered)}: ${battle.statusOf(ordered[0])}`,
        isNew && turn,
        !before && !view.result && joinSentences(objectiveLabel(view.objective, view.side), describeForces(view)),
        asked ?? (advised !== lastAdvice && advised),
      ),
    );
    held = input.selection.pieces.value;
  };
  const selectedIds = (): string => input.selection.pieces.value.map(({ id }) => id).join();
  return [
    onChange(
      () => (battle.busy.value ? null : battle.index.value),
      (at) => at !== null && announceSummary(),
    ),
    onChange(
      () => battle.view.value.active,
      (side) => {
        const isWaiting = battle.busy.value && !battle.turn.advancing.value && side !== battle.view.value.side;
        if (isWaiting && battle.boardView.value?.animator.speed !== Infinity)
          cursor.announcer.announce('The enemy is moving.');
      },
    ),
    onChange(selectedIds, () => {
      if (battle.busy.value) return;
      held = input.selection.pieces.value;
      cursor.announcer.announce(joinSentences(describeSelection(battle, input), describeActions(input)));
    }),
    onChange(
      () => input.bar.isMoreOpen.value,
      (open) => open && cursor.announcer.announce(describeMore(input)),
    ),
    onChange(
      () => input.bar.submenu.value?.key,
      (key) => key && cursor.announcer.announce(describeActions(input)),
    ),
    onChange(
      () => input.bar.buttons.value.find(({ mode }) => mode === input.bar.mode.value && mode !== 'auto')?.id,
      (id) => {
        const button = input.bar.buttons.value.find((other) => other.id === id);
        if (button) cursor.announcer.announce(joinSentences(button.name, promptText(button.help)));
      },
    ),
  ];
}

/** Announces a replay: each round while it plays, and each step while it is stopped. */
export function announceReplay(replay: ReplayController, cursor: Cursor): () => void {
  const readNewEvents = createEventReader(replay);
  return onChange(
    () => (replay.playing.value ? `round ${replay.view.value.round}` : replay.index.value),
    () => cursor.announcer.announce(joinSentences(readNewEvents(), describeTurn(replay))),
  );
}
