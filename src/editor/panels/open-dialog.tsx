import type { JSX } from 'preact';
import { NAMED_LEVELS } from '../../level/named';
import { Source } from '../../level/source';
import { titleOf } from '../../play/levels/title';
import { Dialog } from '../../ui/dialog';
import { FileButton } from '../../ui/file-button';
import type { MyLevels } from '../../ui/menus/my-levels';
import { WHEN } from '../../ui/when';
import { blankLevel } from '../blank';
import type { EditorExits } from '../editor-screen';

const BLANKS = { Small: [32, 22], Middling: [48, 32], Large: [80, 56] };

export function OpenDialog({
  mine,
  exits,
  onGenerate,
  onClose,
}: {
  mine: MyLevels;
  exits: EditorExits;
  onGenerate: () => void;
  onClose: () => void;
}): JSX.Element {
  const kept = mine.levels.value;
  return (
    <Dialog title="New or open" kind="wide opening" onClose={onClose}>
      <h3>Begin a new level</h3>
      <p>
        {Object.entries(BLANKS).map(([name, [width, height]]) => (
          <button key={name} type="button" onClick={() => exits.onOpen(blankLevel(width, height))}>
            {name} field, {width}×{height}
          </button>
        ))}
        <button type="button" onClick={onGenerate}>
          Generate a castle…
        </button>
        <FileButton onFile={exits.onFile}>Open a file…</FileButton>
      </p>
      <h3>Begin from a copy of</h3>
      <p>
        {[...NAMED_LEVELS].map(([name, text]) => (
          <button key={name} type="button" onClick={() => exits.onOpen(text)}>
            {titleOf(new Source(text))}
          </button>
        ))}
      </p>
      {kept.length > 0 && <h3>My levels</h3>}
      <p class="mine">
        {kept.map((level) => (
          <button key={level.id} type="button" onClick={() => exits.onOpen(level.text, level)}>
            {titleOf(new Source(level.text))} <small>{WHEN.format(level.savedAt)}</small>
          </button>
        ))}
      </p>
      <footer>
        <small>Whatever you have changed is kept in My levels.</small>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </footer>
    </Dialog>
  );
}
