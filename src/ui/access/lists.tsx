import type { JSX } from 'preact';
import { pieceById } from '../../battle/pieces';
import type { Side } from '../../rules/sides';
import type { Pick } from '../../scene/picture';
import { Dialog } from '../dialog';
import type { Cursor } from './cursor';
import { oddsOf, sentences, summaryOf } from './describe';
import { pickOf } from './squares';
import './lists.css';

/** Each takes a preview to work out, so only the likeliest are tried. */
const MOST_TRIED = 30;

interface Entry {
  pick: Pick;
  more?: string;
}

/** Everything on the board that matters, as lists. Choosing an entry puts the cursor on it, and selects it if it is one's own. */
export function Lists({ cursor, onClose }: { cursor: Cursor; onClose: () => void }): JSX.Element {
  const { subject, anchor, landmarks } = cursor;
  const [view, [held]] = [subject.view.value, subject.selected()];
  const sideOf = ({ piece }: Pick): Side | undefined =>
    piece === undefined ? undefined : pieceById(view, piece)?.side;
  const targets = (held ? landmarks.slice(0, MOST_TRIED) : []).flatMap((pick) => {
    const outlook = subject.outlook?.(pick);
    return outlook?.acts ? { pick, more: sentences(outlook.prompt.replace(/^Click to /, ''), oddsOf(outlook)) } : [];
  });
  const own = view.pieces
    .filter(({ side }) => side === view.side)
    .map((piece) => ({ pick: pickOf(piece), more: sentences(subject.statusOf?.(piece)) }));
  const among = (test: (side: Side | undefined) => boolean): Entry[] =>
    landmarks.filter((pick) => test(sideOf(pick))).map((pick) => ({ pick }));
  const lists: [name: string, entries: Entry[]][] = [
    held ? ['Targets', targets] : ['Places', among((side) => !side)],
    [view.neutral ? 'Attackers' : 'Your pieces', own],
    [view.neutral ? 'Defenders' : 'Enemies in sight', among((side) => !!side && side !== view.side)],
  ];
  const first = lists.flatMap(([, entries]) => entries)[0]?.pick;
  const choose = (pick: Pick): void => {
    onClose();
    cursor.goTo(pick);
    if (sideOf(pick) === view.side && subject.isLight?.(pick)) cursor.confirm();
  };
  return (
    <Dialog title="Pieces and targets" kind="wide census" onClose={onClose}>
      <p>Distances are from {summaryOf(view, anchor.pick, anchor.box).replace(/\..*/, '').toLowerCase()}.</p>
      <div>
        {lists.map(([name, entries]) => (
          <section key={name}>
            <h3>
              {name} ({entries.length})
            </h3>
            <ul aria-label={name}>
              {entries.map(({ pick, more }) => (
                <li key={JSON.stringify(pick)}>
                  <button type="button" autofocus={pick === first} onClick={() => choose(pick)}>
                    {summaryOf(view, pick, anchor.box)} {more && <small>{more}</small>}
                  </button>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <footer>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </footer>
    </Dialog>
  );
}
