import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { pieceById } from '../../battle';
import type { BoardPick } from '../../preview';
import type { Side } from '../../rules';
import { Dialog } from '../components/dialog';
import type { Cursor } from '../input/cursor';
import { pickOf } from '../input/picks';
import { describeOdds, joinSentences, pickName, summarisePick } from './describe-pick';
import './piece-lists.css';
import type { CursorHost } from '../input/cursor';
import { MAX_PREVIEWED_TARGETS } from '../input/cursor-targets';

/** In milliseconds: how long previews may hold up the page before the rest are left for later. */
const PREVIEWING_MS = 40;

interface ListItem {
  pick: BoardPick;
  detail?: string;
}

/** Those of some picks that the selection can act on. On a great battlefield the list grows while it is shown. */
function useTargetsWithOdds(host: CursorHost, picks: BoardPick[]): ListItem[] {
  const withMore = ({ tried, items }: { tried: number; items: ListItem[] }): { tried: number; items: ListItem[] } => {
    const [until, next] = [performance.now() + PREVIEWING_MS, { tried, items: [...items] }];
    while (next.tried < picks.length && performance.now() < until) {
      const pick = picks[next.tried++];
      const preview = host.previewClick?.(pick);
      if (!preview?.acts) continue;
      const action = typeof preview.prompt === 'string' ? preview.prompt : preview.prompt.action;
      next.items.push({ pick, detail: joinSentences(action, describeOdds(preview)) });
    }
    return next;
  };
  const [found, setFound] = useState(() => withMore({ tried: 0, items: [] }));
  useEffect(() => {
    const timer = found.tried < picks.length ? setTimeout(() => setFound(withMore(found))) : undefined;
    return () => clearTimeout(timer);
  }, [found]);
  return found.items;
}

/**
 * Lists the pieces and targets on the board. Choosing an item moves the cursor to it, and selects it if it is the
 * player's own.
 */
export function PieceLists({ cursor, onClose }: { cursor: Cursor; onClose: () => void }): JSX.Element {
  const [{ host, anchor }, allTargets] = [cursor, useMemo(() => cursor.targets, [cursor])];
  const [view, [held]] = [host.view.value, host.selected()];
  const sideOf = ({ piece }: BoardPick): Side | undefined =>
    piece === undefined ? undefined : pieceById(view, piece)?.side;
  const targets = useTargetsWithOdds(host, held ? allTargets.slice(0, MAX_PREVIEWED_TARGETS) : []);
  const own = view.pieces
    .filter(({ side }) => side === view.side)
    .map((piece) => ({ pick: pickOf(piece), detail: joinSentences(host.statusOf?.(piece)) }));
  const among = (test: (side: Side | undefined) => boolean): ListItem[] =>
    allTargets.filter((pick) => test(sideOf(pick))).map((pick) => ({ pick }));
  const lists: [name: string, entries: ListItem[]][] = [
    held ? ['Targets', targets] : ['Places', among((side) => !side)],
    [view.neutral ? 'Attackers' : 'Your pieces', own],
    [view.neutral ? 'Defenders' : 'Enemies in sight', among((side) => !!side && side !== view.side)],
  ];
  const first = lists.flatMap(([, entries]) => entries)[0]?.pick;
  const choose = (pick: BoardPick): void => {
    onClose();
    cursor.goTo(pick);
    if (sideOf(pick) === view.side && host.needsNoPreview?.(pick)) cursor.confirm();
  };
  return (
    <Dialog title="Pieces and targets" kind="wide piece-lists" onClose={onClose}>
      <p>Distances are from {pickName(view, anchor.pick).toLowerCase()}.</p>
      <div>
        {lists.map(([name, entries]) => (
          <section key={name}>
            <h3>
              {name} ({entries.length})
            </h3>
            <ul aria-label={name}>
              {entries.map(({ pick, detail }) => (
                <li key={JSON.stringify(pick)}>
                  <button type="button" autofocus={pick === first} onClick={() => choose(pick)}>
                    {summarisePick(view, pick, anchor.box)} {detail && <small>{detail}</small>}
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
