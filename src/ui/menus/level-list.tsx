import type { JSX } from 'preact';
import type { Level } from '../../level/level';
import type { Problem } from '../../level/source';
import { aimOf } from '../aims';
import { CloseButton, Dialog } from '../dialog';
import { LevelPicture } from './level-picture';

interface Props {
  levels: Level[];
  onChoose: (level: Level) => void;
  onFile: (file: File) => void;
  onBack: () => void;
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
