import type { JSX } from 'preact';
import { nextLull, siegeDay, strengthOf, surrenderThreshold, type View } from '../../../battle';
import { enemyOf, SIDES, type Side, WINDS } from '../../../rules';
import { describeObjective, duelTermsOf, givenName, MEN_COUNTED, objectiveLabel } from '../../../text';
import { capitalised, counted } from '../../../util/words';
import { setSignal } from '../../set-signal';
import { Scoreboard } from '../duel/scoreboard';
import type { Playback } from '../playback';
import { measureBanner } from './measure-banner';

function StrengthBar({
  side,
  name,
  men,
  mustered,
}: {
  side: Side;
  name: string;
  men: number;
  mustered: number;
}): JSX.Element {
  return (
    <span
      class={`strength ${side}`}
      title={`${name}: ${men} men of ${mustered} as far as you know, ${MEN_COUNTED}. They surrender at ${surrenderThreshold(mustered)}.`}
    >
      {name} {counted(men, 'man', 'men')}
      <span class="bar with-surrender-mark">
        <i style={{ width: `${(100 * men) / Math.max(1, mustered)}%` }} />
      </span>
    </span>
  );
}

/** The day of a long siege, and when its assault ends. */
function dayLabel(view: View): string | undefined {
  const lull = !view.night && nextLull(view);
  return view.lulls && `Day ${siegeDay(view)}${lull ? `, until round ${lull.after}` : ''}`;
}

/** In fog the enemy's men are known only by those seen to fall, until the battle is over. */
function knownStrength({ view: { value: view }, history }: Playback, side: Side): number {
  if (view.result) return strengthOf(history.snapshot.state, side);
  return side === view.side || !view.fog ? strengthOf(view, side) : view.mustered[side] - view.slain;
}

export function Banner({ playback }: { playback: Playback }): JSX.Element {
  const view = playback.view.value;
  const { side, active, mustered, objective, result } = view;
  const enemy = enemyOf(side);
  const shared = playback.viewer.value === 'all';
  const { seating } = playback.history.snapshot;
  const mover = givenName(seating, active) ?? capitalised(active);
  const turn = shared ? `${mover}’s turn` : active === side ? 'Your turn' : 'Enemy’s turn';
  const conditions = [
    dayLabel(view),
    view.rules === 'classic' && 'Classic',
    view.wind !== 'calm' && WINDS[view.wind].name,
  ].filter(Boolean);
  return (
    <header class="panel banner" ref={measureBanner}>
      <div class="state">
        <h1>
          Round {view.round} of {view.rounds}
        </h1>
        <span class={`side-label ${active}`}>
          {result ? 'Battle over' : view.saluting ? 'The salute' : view.night ? 'Night' : turn}
        </span>
        <span class="aim" title={describeObjective(objective)}>
          ★ {view.duel?.forfeitedBy ? 'Win the crowd' : objectiveLabel(objective, shared ? active : side)}
        </span>
        {conditions.length > 0 && <small>{conditions.join(' · ')}</small>}
      </div>
      {(duelTermsOf(objective) ? [] : shared ? SIDES : [side, enemy]).map((each) => (
        <StrengthBar
          key={each}
          side={each}
          name={shared ? capitalised(each) : each === side ? 'Yours' : 'Theirs'}
          men={knownStrength(playback, each)}
          mustered={mustered[each]}
        />
      ))}
      <button type="button" class="slim" onClick={() => setSignal(playback.dialog, 'menu')}>
        Menu
      </button>
      <Scoreboard view={view} opening={playback.history.start.opening.state} />
    </header>
  );
}
