import type { JSX } from 'preact';
import { actionPool, actionsLeft, aimRate, crewRows, type Piece, rangedRowOf, refusalPrompt } from '../../../battle';
import { aimActions, munitionName } from '../../../rules';
import { nextStepAdvice, selectionInstruction } from '../../../text';
import { joinPrompts, type Prompt, pressKey } from '../../../util/prompts';
import { capitalised } from '../../../util/words';
import { inPlayerUnit } from '../../distance-unit';
import { BattleInputButtons } from '../../input/input-buttons';
import { boardPromptText, promptText } from '../../input/prompts';
import { setSignal } from '../../set-signal';
import type { BattleController } from '../battle-controller';
import type { BattleInput, BattleProps } from '../battle-input';
import { QuestionPanel } from '../duel/question-panel';
import { PINNED_PROMPT } from '../pointer-preview';
import { groupName } from '../roster-groups';
import { MoreActions } from './more-actions';
import { NoticeLine } from './notice-line';
import { TileButton } from './tile-button';
import { Tile } from './tiles';

type Gauge = [name: string, filled: number, of: number];

const SKIP_PROMPT = {
  mouse: 'Click or press {skip} to skip.',
  touch: 'Tap to skip.',
  keyboard: 'Press {skip} to skip.',
  gamepad: 'Press {confirm} to skip.',
};
const MAX_PIPS = 8;
const MAX_FULL_SIZE_BUTTONS = 10;

function gaugesOf(piece: Piece): Gauge[] {
  if (piece.kind === 'soldier') return [['Actions', piece.actions, 2]];
  const crew: Gauge = ['Crew actions', actionsLeft(piece), actionPool(piece)];
  const row = rangedRowOf(piece);
  if (!row) return [crew];
  const aiming = aimActions(row, crewRows(piece));
  const aimed = piece.aim ? aiming - Math.ceil(piece.aim.left / aimRate(piece)) : 0;
  return [
    crew,
    [
      piece.munition === 'plain' ? 'Loaded' : capitalised(munitionName(row, piece.munition)),
      row.load - piece.loadLeft,
      row.load,
    ],
    ...(aiming > 0 ? [['Aimed', aimed, aiming] as Gauge] : []),
  ];
}

function promptFor(battle: BattleController, input: BattleInput): Prompt {
  const view = battle.view.value;
  if (view.result) return '';
  if (battle.turn.advancing.value)
    return joinPrompts('Fast-forwarding through quiet rounds.', pressKey('cancel', 'to stop'));
  if (battle.diceWanted.value || battle.question.value || battle.view.value.night) return '';
  if (battle.recap.playing.value) return joinPrompts('The enemy’s turn, as your side saw it.', SKIP_PROMPT);
  if (battle.busy.value) return battle.boardView.value ? SKIP_PROMPT : 'Setting the field…';
  if (input.pointer.pinned.value) return PINNED_PROMPT;
  if (input.hints.shown.value) return pressKey('hint', 'for another piece, or {cancel} to put the hint away');
  const selected = input.selection.pieces.value;
  if (input.bar.submenu.value && input.bar.mode.value === 'auto') return input.bar.submenu.value.help;
  const help = input.bar.buttons.value.find(({ mode }) => mode === input.bar.mode.value)?.help;
  return (
    input.pointer.preview.value?.prompt ||
    input.gmTools?.instruction ||
    help ||
    (selected.length > 0
      ? selectionInstruction(selected, view, battle.orders.value)
      : nextStepAdvice(view, battle.orders.value, battle.turn.canAdvance))
  );
}

export function ActionBar({ battle, input }: BattleProps): JSX.Element {
  const selected = input.selection.pieces.value;
  const [notice, prompt] = [promptText(battle.notice.value?.text), boardPromptText(promptFor(battle, input))];
  const general = battle.canAct.value && !input.pointer.preview.value?.prompt;
  // A duellist is selected automatically, so his selection does not show that the recap has been read.
  const isUnread = selected.length === 0 || !!battle.view.value.duel;
  const hasBar = selected.length > 0 && !battle.view.value.result && !battle.question.value && !battle.view.value.night;
  const isMoreOpen = input.bar.isMoreOpen.value && input.bar.hasMore.value && battle.canAct.value;
  return (
    <div class="orders">
      {battle.recap.summary.value && isUnread && (
        <section class="panel recap" aria-label="Recap">
          <h2>Their turn</h2>
          <p>{inPlayerUnit(battle.recap.summary.value)}</p>
          <button type="button" class="slim" onClick={() => battle.recap.watch()}>
            Watch again
          </button>
        </section>
      )}
      <NoticeLine battle={battle} input={input} />
      {prompt && prompt !== notice && !isMoreOpen && <p class={general ? 'prompt general' : 'prompt'}>{prompt}</p>}
      <BattleInputButtons battle={battle} input={input} />
      <QuestionPanel battle={battle} />
      {hasBar && (
        <section
          class={`panel action-bar${input.bar.shown.value.length > MAX_FULL_SIZE_BUTTONS ? ' crowded' : ''}${input.bar.submenu.value ? ' choosing' : ''}`}
          aria-label="Actions"
        >
          <div class="who">
            <h2>{groupName(selected, input.companies.selected.value?.company)}</h2>
            {(selected.length === 1 ? gaugesOf(selected[0]) : []).map(([name, filled, of]) => (
              <p key={name}>
                {name}
                <span class="pips" role="img" aria-label={`${filled} of ${of}`}>
                  {of > MAX_PIPS
                    ? `${filled}/${of}`
                    : Array.from({ length: of }, (_, pip) => <i key={pip} class={pip < filled ? 'on' : ''} />)}
                </span>
              </p>
            ))}
          </div>
          <div class="tiles">
            {input.bar.shown.value.map((button) => (
              <TileButton
                key={button.id}
                id={button.id}
                name={button.name}
                hotkey={button.key}
                after={input.bar.isKeyedAfterMore(button) ? 'more' : undefined}
                icon={button.icon}
                help={button.help}
                rule={button.rule}
                refusal={button.refusal && !button.chosen ? refusalPrompt(button.refusal) : undefined}
                pressed={button.chosen ?? (button.mode && button.mode === input.bar.mode.value)}
                figure={button.shot?.figure}
                onPoint={(isOn) => setSignal(input.bar.pointedId, isOn ? button.id : null)}
                primary={button.id === 'fire'}
                onClick={() => input.press(button)}
              />
            ))}
            {input.bar.hasMore.value && <Tile id="more" pressed={isMoreOpen} onClick={() => input.toggleMore()} />}
            {input.bar.submenu.value && <Tile id="cancel" onClick={() => input.cancel()} />}
          </div>
        </section>
      )}
      {isMoreOpen && <MoreActions input={input} />}
    </div>
  );
}
