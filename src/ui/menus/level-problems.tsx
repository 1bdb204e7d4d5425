import type { JSX } from 'preact';
import type { Problem } from '../../level/source';
import { CloseButton, Dialog } from '../dialog';

interface Props {
  file: string;
  /** What the file is, if not a level. */
  kind?: string;
  problems: Problem[];
  /** Opens it in the editor as it is, if it could be read at all. */
  onMend?: () => void;
  onClose: () => void;
}

export function LevelProblems({ file, kind = 'level', problems, onMend, onClose }: Props): JSX.Element {
  const plays = problems.every(({ warning }) => warning);
  return (
    <Dialog
      title={plays ? 'That level plays, with warnings' : `That ${kind} cannot be opened`}
      kind="wide"
      onClose={onClose}
    >
      <ol class="log">
        {problems.map(({ line, column, message }) => (
          <li key={`${line} ${column} ${message}`}>
            <b>
              {file}
              {line > 0 && `:${line}:${column}`}:
            </b>{' '}
            {message}
          </li>
        ))}
      </ol>
      <CloseButton onClose={onClose}>
        {onMend && (
          <button type="button" onClick={onMend}>
            Mend it in the editor
          </button>
        )}
      </CloseButton>
    </Dialog>
  );
}
