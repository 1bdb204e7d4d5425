import dice from 'game-icon:rolling-dices';
import { type Signal, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import * as z from 'zod';
import type { CastleKind, SkirmishSize } from '../../generator';
import { CASTLE_KINDS, generateLevel, LARGEST_SEED, RANDOM_SEED_LIMIT, SKIRMISH_SIZES } from '../../generator';
import { type Level, readLevel } from '../../level';
import { SIDES, type Side } from '../../rules';
import { objectiveLabel } from '../../text';
import { counted } from '../../util/words';
import { bindChoice, Choice } from '../components/choice';
import { Dialog } from '../components/dialog';
import { Icon } from '../components/icon';
import { signalChoices, useAddressParams } from '../navigation/current-address';
import { LevelPicture } from './level-picture';
import './skirmish.css';
import { inPlayerUnit } from '../distance-unit';

interface Props {
  onChoose: (text: string) => void;
  onClose: () => void;
}

const CASTLE = z.object({
  seed: z.int().min(0).max(LARGEST_SEED),
  size: z.enum(SKIRMISH_SIZES),
  kind: z.enum(['any', ...CASTLE_KINDS]),
});
type CastleChoices = { [Name in keyof z.infer<typeof CASTLE>]: Signal<z.infer<typeof CASTLE>[Name]> };

interface DialogProps extends Props {
  choices: CastleChoices;
  /** The label of the primary button. */
  action: string;
  isRouted?: boolean;
}

const SIZE_NAMES: Record<SkirmishSize, string> = { outpost: 'Outpost', siege: 'Siege', grand: 'Grand siege' };
const KIND_NAMES: Record<CastleKind | 'any', string> = {
  any: 'Any castle',
  motte: 'Motte and bailey',
  keep: 'Square keep',
  concentric: 'Concentric',
  river: 'River fort',
};

function randomCastleSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % RANDOM_SEED_LIMIT;
}

function parseSeed(text: string): number | null {
  return /^\s*\d+\s*$/.test(text) && Number(text) <= LARGEST_SEED ? Number(text) : null;
}

/** Crews count among the men. */
function describeArmy({ placements }: Level, side: Side): string {
  const own = placements.filter((piece) => piece.side === side);
  const engines = own.filter((piece) => piece.kind === 'engine');
  const men = `${own.length - engines.length + engines.flatMap(({ crew }) => crew).length} men`;
  return engines.length > 0 ? `${men} and ${counted(engines.length, 'engine')}` : men;
}

function useCastleChoices(): CastleChoices {
  return { seed: useSignal(randomCastleSeed()), size: useSignal('siege'), kind: useSignal('any') };
}

function CastleDialog({
  choices: { seed, size, kind },
  action,
  isRouted,
  onChoose,
  onClose,
}: DialogProps): JSX.Element {
  // The castle on show is that of the last valid seed.
  const typed = useSignal(String(seed.value));
  const text = useComputed(() =>
    generateLevel({ seed: seed.value, size: size.value, kind: kind.value === 'any' ? undefined : kind.value }),
  );
  const level = useComputed(() => readLevel(text.value).level as Level).value;
  const isValid = parseSeed(typed.value) !== null;
  const type = (value: string): void => {
    typed.value = value;
    seed.value = parseSeed(value) ?? seed.value;
  };
  const choose = (event: Event): void => {
    event.preventDefault();
    onChoose(text.value);
  };
  return (
    <Dialog title="Skirmish" kind="wide skirmish" isRouted={isRouted} onClose={onClose}>
      <form onSubmit={choose}>
        <p>
          A new castle, with an army to take it and a garrison to hold it. The same seed, size and kind always give the
          same siege.
        </p>
        <Choice label="Size" lead="Size" of={SKIRMISH_SIZES} {...bindChoice(size)}>
          {(value) => SIZE_NAMES[value]}
        </Choice>
        <Choice label="Kind" lead="Kind" of={CASTLE.shape.kind.options} {...bindChoice(kind)}>
          {(value) => KIND_NAMES[value]}
        </Choice>
        <div class="castle">
          <LevelPicture level={level} side="attacker" subject="armies" />
          <div aria-live="polite">
            <h3>{level.name}</h3>
            <p>{inPlayerUnit(level.briefing)}</p>
            {SIDES.map((side) => (
              <p key={side} class={side}>
                <span class="side-label">{objectiveLabel(level.objective, side)}</span> with {describeArmy(level, side)}
              </p>
            ))}
            <small>
              {level.rounds} rounds · {level.board.width}×{level.board.height} squares
            </small>
          </div>
        </div>
        <footer>
          <label class="text-field">
            Seed
            <input
              type="text"
              inputMode="numeric"
              value={typed}
              aria-invalid={!isValid}
              onInput={({ currentTarget }) => type(currentTarget.value)}
            />
          </label>
          <button type="button" class="with-icon" data-repeats onClick={() => type(String(randomCastleSeed()))}>
            <Icon path={dice} /> Another castle
          </button>
          <p class="error" role="alert">
            {!isValid && `Give a whole number from 0 to ${LARGEST_SEED}.`}
          </p>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="primary" disabled={!isValid}>
            {action}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

/** Generates a castle to play, and keeps it in the address. */
export function SkirmishPage(props: Props): JSX.Element {
  const choices = useCastleChoices();
  useAddressParams(CASTLE, signalChoices<z.infer<typeof CASTLE>>(choices));
  return <CastleDialog choices={choices} action="Play this castle" isRouted {...props} />;
}

/** Generates a castle for the editor. */
export function SkirmishDialog(props: Props): JSX.Element {
  return <CastleDialog choices={useCastleChoices()} action="Edit this castle" {...props} />;
}
