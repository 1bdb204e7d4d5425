import gold from 'game-icon:two-coins';
import type { JSX } from 'preact';
import type { Level } from '../../level/level';
import type { Problem } from '../../level/source';
import { iconOf } from '../../scene/icons';
import { aimOf } from '../aims';
import { CloseButton, Dialog } from '../dialog';
import { FileButton } from '../file-button';
import { Icon } from '../icon';
import { LevelPicture } from './level-picture';

interface Props {
  levels: Level[];
  onChoose: (place: number) => void;
  onFile: (file: File) => void;
  onBack: () => void;
}

const MOST_ICONS = 7;

/** What a siege is fought with: an icon for each kind of engine that the attacker has, and gold if he musters. */
function Arms({ level }: { level: Level }): JSX.Element {
  const engines = level.placements.filter(({ side, kind }) => side === 'attacker' && kind === 'engine');
  const icons = [...(level.muster?.attacker ? [gold] : []), ...new Set(engines.map(({ type }) => iconOf(type)))];
  return (
    <span class="arms">
      {icons.slice(0, MOST_ICONS).map((icon) => (
        <Icon key={icon} path={icon} />
      ))}
    </span>
  );
}

export function LevelList({ levels, onChoose, onFile, onBack }: Props): JSX.Element {
  return (
    <section class="page levels">
      <h1>Choose a siege</h1>
      <ul>
        {levels.map((level, place) => (
          <li key={level.name}>
            <button type="button" class={`panel ${level.playAs}`} onClick={() => onChoose(place)}>
              <LevelPicture level={level} side={level.playAs} />
              <h2>{level.name}</h2>
              <span class="whose">{aimOf(level.objective, level.playAs)}</span>
              <Arms level={level} />
              <small>
                {level.rounds} rounds · {level.board.width}×{level.board.height} squares
              </small>
            </button>
          </li>
        ))}
      </ul>
      <footer>
        <button type="button" onClick={onBack}>
          Back
        </button>
        <FileButton onFile={onFile}>Open a level file…</FileButton>
      </footer>
    </section>
  );
}

export function LevelProblems({
  file,
  problems,
  onClose,
}: {
  file: string;
  problems: Problem[];
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="That level cannot be opened" kind="wide" onClose={onClose}>
      <ol class="log">
        {problems.map(({ line, column, message }) => (
          <li key={`${line} ${column} ${message}`}>
            <b>
              {file}:{line}:{column}:
            </b>{' '}
            {message}
          </li>
        ))}
      </ol>
      <CloseButton onClose={onClose} />
    </Dialog>
  );
}
