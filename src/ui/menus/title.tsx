import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { iconOf } from '../../scene/icons';
import { Icon } from '../icon';
import { openRulebook } from '../rulebook/bookmark';
import { progressOf } from '../saves/progress';
import type { SaveShelf } from '../saves/shelf';
import { SettingsButton } from '../settings/settings-dialog';
import { Credits } from './credits';
import { Help } from './help';

interface Props {
  shelf: SaveShelf;
  onPlay: () => void;
  onTutorial: () => void;
  onCampaign: () => void;
  onSkirmish: () => void;
  onDuel: () => void;
  onTournament: () => void;
  onSaves: () => void;
  onEditor: () => void;
}

export function Title({
  shelf,
  onPlay,
  onTutorial,
  onCampaign,
  onSkirmish,
  onDuel,
  onTournament,
  onSaves,
  onEditor,
}: Props): JSX.Element {
  const [latest] = shelf.unfinished.value;
  const open = useSignal<'help' | 'credits' | null>(null);
  const show = (value: typeof open.value) => (): void => {
    open.value = value;
  };
  return (
    <section class="title">
      <Icon path={iconOf('catapult-light')} />
      <h1>Mangonel</h1>
      <p>Batter the walls, or hold them until relief. Tabletop siege rules, with every die on the table.</p>
      {latest?.card && (
        <button type="button" class="primary" onClick={() => shelf.open(latest.id)}>
          Continue
          <small>
            {latest.card.title} · {progressOf(latest.card)}
          </small>
        </button>
      )}
      <button type="button" class={latest ? '' : 'primary'} onClick={onPlay}>
        Play
      </button>
      <button type="button" onClick={onCampaign}>
        Campaign
      </button>
      <button type="button" onClick={onSkirmish}>
        Skirmish
      </button>
      <div class="pair">
        <button type="button" onClick={onDuel}>
          Duel
        </button>
        <button type="button" onClick={onTournament}>
          Tournament
        </button>
      </div>
      <button type="button" onClick={onSaves}>
        Saves and replays
      </button>
      <button type="button" onClick={onEditor}>
        Level editor
      </button>
      <footer>
        <button type="button" onClick={onTutorial}>
          Tutorial
        </button>
        <button type="button" onClick={show('help')}>
          How to play
        </button>
        <button type="button" aria-keyshortcuts="F1" onClick={() => openRulebook()}>
          Rulebook
        </button>
        <SettingsButton />
        <button type="button" onClick={show('credits')}>
          Credits
        </button>
      </footer>
      {open.value === 'help' && <Help onClose={show(null)} />}
      {open.value === 'credits' && <Credits onClose={show(null)} />}
    </section>
  );
}
