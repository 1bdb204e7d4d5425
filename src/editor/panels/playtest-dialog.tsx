import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Level } from '../../level/level';
import type { Seating } from '../../match/seating';
import { bindChoice, Choice } from '../../ui/components/choice';
import { Dialog } from '../../ui/components/dialog';
import { ModeChoice, SeatFields, SeatingForm } from '../../ui/menus/seating-form';
import '../../ui/menus/briefing.css';
import { SIDES } from '../../rules/sides';
import { capitalised } from '../../util/words';

interface Props {
  level: Level;
  /** Who played the last playtest, if that was chosen here. */
  last?: Seating;
  onPlay(seating: Seating): void;
  onClose(): void;
}

/** Offers every way to play the level that is being edited. */
export function PlaytestDialog({ level, last, onPlay, onClose }: Props): JSX.Element {
  const form = useMemo(() => new SeatingForm(level.playAs, last), [level, last]);
  return (
    <Dialog title="Playtest" kind="wide" onClose={onClose}>
      <ModeChoice seatingForm={form} />
      {form.mode.value === 'solo' && (
        <Choice label="Your side" lead="Your side" of={SIDES} {...bindChoice(form.side)}>
          {capitalised}
        </Choice>
      )}
      <SeatFields seatingForm={form} fog={level.fog} />
      <footer>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" class="primary" autofocus onClick={() => onPlay(form.seating)}>
          Begin
        </button>
      </footer>
    </Dialog>
  );
}
