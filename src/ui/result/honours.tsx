import skull from 'game-icon:death-skull';
import banner from 'game-icon:knight-banner';
import laurels from 'game-icon:laurels';
import trophy from 'game-icon:laurels-trophy';
import cheer from 'game-icon:thumb-up';
import coins from 'game-icon:two-coins';
import helm from 'game-icon:visored-helm';
import type { JSX, TargetedAnimationEvent } from 'preact';
import { playSound } from '../../audio';
import { pieceIcon } from '../../render';
import type { Deed, Reward } from '../../text';
import { Icon } from '../components/icon';

const REWARD_ICONS: Record<Reward['kind'], string> = {
  medal: laurels,
  'missed-medal': laurels,
  gold: coins,
  veteran: helm,
  fallen: skull,
  crowd: cheer,
  points: trophy,
  'first-win': banner,
};

const MEDAL_STATES: Partial<Record<Reward['kind'], string>> = { medal: 'won', 'missed-medal': 'missed' };

/** Each chime is a whole tone above the last. */
function chimeFor(kind: Reward['kind'], place: number): void {
  if (kind !== 'missed-medal' && kind !== 'fallen') playSound('chime', 0, 2 ** (Math.min(place, 6) / 6));
}

/** Or it would arrive again each time that its tab is shown. */
function settle({ currentTarget }: TargetedAnimationEvent<HTMLElement>): void {
  currentTarget.style.animation = 'none';
}

/** Each arrives after the one before. */
export function RewardList({ rewards }: { rewards: readonly Reward[] }): JSX.Element | null {
  if (rewards.length === 0) return null;
  return (
    <ul class="reward-list" aria-label="Rewards" style={{ '--count': rewards.length }}>
      {rewards.map(({ kind, title, note }, place) => (
        <li
          key={kind + title}
          data-kind={kind}
          style={{ '--place': place }}
          onAnimationStart={() => chimeFor(kind, place)}
          onAnimationEnd={settle}
        >
          <span class="disc" {...(MEDAL_STATES[kind] && { role: 'img', 'aria-label': MEDAL_STATES[kind] })}>
            <Icon path={REWARD_ICONS[kind]} />
          </span>
          <b>{title}</b> <small>{note}</small>
        </li>
      ))}
    </ul>
  );
}

export function DeedList({ deeds, side }: { deeds: readonly Deed[]; side: string }): JSX.Element | null {
  if (deeds.length === 0) return null;
  return (
    <ul class={`deeds ${side}`} aria-label="Deeds of the day">
      {deeds.map(({ honour, type, name, feats }) => (
        <li key={honour}>
          <Icon path={pieceIcon(type)} />
          <span>
            <em>{honour}</em> <b>{name}</b>
          </span>
          <small>{feats}</small>
        </li>
      ))}
    </ul>
  );
}
