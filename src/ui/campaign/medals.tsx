import laurels from 'game-icon:laurels-trophy';
import type { JSX } from 'preact';
import { type Figures, type Medal, medalsFor, medalWords } from '../../forge/medals';
import type { Goals } from '../../level/campaign/schema';
import { Icon } from '../icon';

interface Props {
  goals: Goals;
  /** Whether a medal is won, out of reach, or neither. */
  stateOf: (medal: Medal) => 'won' | 'missed' | '';
  figures?: Figures;
  only?: (medal: Medal) => boolean;
}

/** A siege's goals, each with how it stands. */
export function Medals({ goals, stateOf, figures, only = () => true }: Props): JSX.Element {
  return (
    <ul class="medals" aria-label="Medals">
      {medalsFor(goals)
        .filter(only)
        .map((medal) => (
          <li key={medal} class={stateOf(medal)}>
            <span class="medal" role="img" aria-label={stateOf(medal) || 'to win'}>
              <Icon path={laurels} />
            </span>
            <span>{medalWords(goals, medal)}</span>
            {figures && (medal === 'losses' || medal === 'engines') && <small>{figures[medal]} lost</small>}
          </li>
        ))}
    </ul>
  );
}
