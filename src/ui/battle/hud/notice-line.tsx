import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { AlarmLine } from '../../../text';
import { promptText } from '../../input/prompts';
import type { BattleProps } from '../battle-input';
import './notice-line.css';

/** Each press goes to the next of the alarm's places, or selects its pieces. */
function AlarmButton({ alarm, battle, input }: BattleProps & { alarm: AlarmLine }): JSX.Element {
  const presses = useRef(0);
  const { text, pieces, places } = alarm;
  const living = pieces.filter((id) => battle.piece(id));
  if (living.length + places.length === 0) return <span>{promptText(text)}</span>;
  const goThere = (): void => {
    input.selectAndShow(places.length > 0 ? [] : living);
    if (places.length > 0) input.cursor.goTo({ spot: places[presses.current++ % places.length] });
  };
  return (
    <button type="button" data-repeats title="Show me" onClick={goThere}>
      {promptText(text)}
    </button>
  );
}

/** Why something was refused or has stopped. After Fast-forward, it lists every alarm of the round. */
export function NoticeLine({ battle, input }: BattleProps): JSX.Element {
  const { text, alarms } = battle.notice.value ?? {};
  return (
    <div role="status">
      {text && !alarms && <p class="notice">{promptText(text)}</p>}
      {alarms && (
        <section class="panel notice alarms" aria-label="Alarms">
          <h2>{promptText(text)}</h2>{' '}
          {alarms.map((alarm) => (
            <AlarmButton key={promptText(alarm.text)} alarm={alarm} battle={battle} input={input} />
          ))}
        </section>
      )}
    </div>
  );
}
