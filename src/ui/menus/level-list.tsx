import gold from 'game-icon:two-coins';
import type { JSX } from 'preact';
import type { Level } from '../../level/level';
import type { Problem } from '../../level/source';
import { iconOf } from '../../scene/icons';
import { aimOf } from '../aims';
import { CloseButton, Dialog } from '../dialog';
import { Icon } from '../icon';
import { LevelPicture } from './level-picture';

interface Props {
  levels: Level[];
  onChoose: (level: Level) => void;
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
  const open = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that the same file can be opened again once it is mended.
    input.value = '';
  };
  return (
    <section class="page levels">
      <h1>Choose a siege</h1>
      <ul>
        {levels.map((level) => (
          <li key={level.name}>
            <button type="button" class={`panel ${level.playAs}`} onClick={() => onChoose(level)}>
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
        <label class="button">
          Open a level file…
          <input type="file" accept=".json,.jsonc,application/json" onChange={open} />
        </label>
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
