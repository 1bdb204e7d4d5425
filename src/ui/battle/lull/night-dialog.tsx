import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { bestLullTasks } from '../../../ai';
import {
  isSameLullTask,
  type LullOffer,
  type LullTask,
  lullOffers,
  lullWorkers,
  lullWorkHours,
  type View,
} from '../../../battle';
import { gangCount, type Lull, sum } from '../../../rules';
import { counted } from '../../../util/words';
import { areDetailsOpen } from '../../card-details';
import { Dialog } from '../../components/dialog';
import { Icon } from '../../components/icon';
import { setSignal } from '../../set-signal';
import { formatHours, lullTaskText } from './task-text';

interface Props {
  view: View;
  lull: Lull;
  onChoose: (tasks: LullTask[]) => void;
}

/** Chooses a side's tasks for a lull, starting from the AI's choice. It can be hidden to look at the board. */
export function NightDialog({ view, lull, onChoose }: Props): JSX.Element {
  const [offers, sensible] = useMemo(() => [lullOffers(view, lull), bestLullTasks(view, lull)], []);
  const [chosen, open] = [useSignal(sensible), useSignal(true)];
  const show = (value: boolean) => (): void => setSignal(open, value);
  const isChosen = (offer: LullOffer): boolean => chosen.value.some((task) => isSameLullTask(task, offer));
  const toggle = ({ kind, on }: LullOffer, wanted: boolean): void => {
    const others = chosen.value.filter((task) => !isSameLullTask(task, { kind, on }));
    chosen.value = wanted ? [...others, { kind, on }] : others;
  };
  const hours = lullWorkHours(view, lull);
  const spare = hours - sum(offers.filter(isChosen).map((offer) => offer.hours));
  if (!open.value)
    return (
      <button type="button" class="primary night-call" onClick={show(true)}>
        Choose the night’s work
      </button>
    );
  return (
    <Dialog title="Night falls" kind="night" onClose={show(false)}>
      {/* It takes the focus, or a Space meant to skip the enemy's turn would change the work. */}
      <p tabIndex={-1} autofocus>
        The next assault is in {counted(lull.days, 'day')}. Your {counted(lullWorkers(view).length, 'man', 'men')} make{' '}
        {counted(gangCount(lullWorkers(view).length), 'gang')}, good for {hours} hours of work.
      </p>
      <ul class="lull-tasks">
        {offers.map((offer) => {
          const { icon, name, does } = lullTaskText(view, offer, areDetailsOpen.value);
          return (
            <li key={`${offer.kind} ${offer.on}`}>
              <label class="toggle">
                <input
                  type="checkbox"
                  checked={isChosen(offer)}
                  disabled={!isChosen(offer) && offer.hours > spare}
                  onChange={({ currentTarget }) => toggle(offer, currentTarget.checked)}
                />
                <Icon path={icon} />
                <span>
                  <b>{name}</b>
                  <small>{does}</small>
                </span>
                {formatHours(offer.hours)}
              </label>
            </li>
          );
        })}
        {offers.length === 0 && <li>There is nothing to do but rest.</li>}
      </ul>
      <footer>
        <p role="status">{formatHours(spare)} to spare</p>
        <button type="button" onClick={show(false)}>
          View the field
        </button>
        <button type="button" class="primary" onClick={() => onChoose(chosen.value)}>
          Work until dawn
        </button>
      </footer>
    </Dialog>
  );
}
