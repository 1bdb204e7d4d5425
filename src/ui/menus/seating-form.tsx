import d20 from 'game-icon:dice-twenty-faces-twenty';
import alone from 'game-icon:meeple';
import watching from 'game-icon:spyglass';
import hotseat from 'game-icon:tabletop-players';
import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { AiLevel } from '../../ai';
import { humanSides, MAX_PLAYER_NAME_LENGTH, type Seat, type Seating } from '../../match';
import { enemyOf, SIDES, type Side } from '../../rules';
import { givenName } from '../../text';
import { capitalised } from '../../util/words';
import { bindChoice, Choice, Toggle } from '../components/choice';
import { Icon } from '../components/icon';
import { setSignal } from '../set-signal';

export const OPPONENT_LEVELS = ['easy', 'normal', 'hard'] as const satisfies AiLevel[];
const MODES = {
  solo: { name: 'Against the AI', line: 'It sees only what its side sees.', icon: alone },
  hotseat: { name: 'Hotseat', line: 'Two people at this screen.', icon: hotseat },
  watch: { name: 'Watch', line: 'The AI takes both sides.', icon: watching },
  table: { name: 'Game master', line: 'Both sides, and your own dice.', icon: d20 },
} as const;
type Mode = keyof typeof MODES;
export const MODE_IDS = Object.keys(MODES) as Mode[];

function bySide<Value>(make: (side: Side) => Value): Record<Side, Value> {
  return { attacker: make('attacker'), defender: make('defender') };
}

/** The state of the form that chooses who plays. */
export class SeatingForm {
  readonly mode: Signal<Mode>;
  /** The side of one who plays alone. */
  readonly side: Signal<Side>;
  readonly opponent: Signal<AiLevel>;
  readonly levels: Record<Side, Signal<AiLevel>>;
  readonly names: Record<Side, Signal<string>>;
  readonly handoff: Signal<boolean>;

  constructor(side: Side, last?: Seating) {
    const people = last ? humanSides(last) : [side];
    const mode = last?.hasGameMaster ? 'table' : (['watch', 'solo', 'hotseat'] as const)[people.length];
    this.mode = signal(mode);
    this.side = signal(mode === 'solo' ? people[0] : side);
    this.levels = bySide((each) => signal(last?.[each].ai ?? 'normal'));
    this.opponent = signal(this.levels[enemyOf(this.side.value)].value);
    this.names = bySide((each) => signal((last && givenName(last, each)) ?? ''));
    this.handoff = signal(last?.handoff ?? true);
  }

  get seating(): Seating {
    const mode = this.mode.value;
    const seatOf = (side: Side): Seat => {
      if (mode === 'solo') return side === this.side.value ? {} : { ai: this.opponent.value };
      if (mode === 'watch') return { ai: this.levels[side].value };
      const name = this.names[side].value.trim();
      return mode === 'hotseat' && name ? { name } : {};
    };
    return { ...bySide(seatOf), handoff: this.handoff.value, hasGameMaster: mode === 'table' };
  }
}

export function ModeChoice({ seatingForm }: { seatingForm: SeatingForm }): JSX.Element {
  return (
    <Choice label="Who plays" kind="modes" of={MODE_IDS} {...bindChoice(seatingForm.mode)}>
      {(mode) => (
        <>
          <Icon path={MODES[mode].icon} />
          <b>{MODES[mode].name}</b>
          <small>{MODES[mode].line}</small>
        </>
      )}
    </Choice>
  );
}

export function OpponentChoice({ opponent }: { opponent: Signal<AiLevel> }): JSX.Element {
  return (
    <Choice label="Opponent" lead="Opponent" of={OPPONENT_LEVELS} {...bindChoice(opponent)}>
      {capitalised}
    </Choice>
  );
}

/** The fields that the chosen mode needs. */
export function SeatFields({ seatingForm, fog }: { seatingForm: SeatingForm; fog: boolean }): JSX.Element {
  const { mode, opponent, levels, names, handoff } = seatingForm;
  return (
    <div class="seats">
      {mode.value === 'solo' && <OpponentChoice opponent={opponent} />}
      {mode.value === 'watch' &&
        SIDES.map((side) => (
          <Choice
            key={side}
            label={`The ${side}’s AI`}
            lead={capitalised(side)}
            of={OPPONENT_LEVELS}
            {...bindChoice(levels[side])}
          >
            {capitalised}
          </Choice>
        ))}
      {mode.value === 'hotseat' &&
        SIDES.map((side) => (
          <label key={side} class={`text-field ${side}`}>
            <span class="side-label">{capitalised(side)}</span>
            <input
              type="text"
              maxLength={MAX_PLAYER_NAME_LENGTH}
              placeholder="A name, if you like"
              value={names[side]}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={({ currentTarget }) => setSignal(names[side], currentTarget.value)}
            />
          </label>
        ))}
      {mode.value === 'hotseat' && fog && <Toggle on={handoff}>Cover the screen between turns</Toggle>}
      {mode.value === 'table' && (
        <p>You see all, type in any roll, and can change, add, move or remove anything. It earns no medals.</p>
      )}
    </div>
  );
}
