import type { JSX } from 'preact';
import type { MarkKind } from '../../preview';
import { MARK_GROUPS, MARK_MEANINGS } from '../../text';
import { MarkRow } from './mark-key';

const KINDS = Object.keys(MARK_MEANINGS) as MarkKind[];

/** The help's page of every mark. */
export function MarkLegend(): JSX.Element {
  return (
    <div class="mark-legend">
      <p>Point at any mark on the board, or tap it, and the foot of the card says what it means.</p>
      {MARK_GROUPS.map((group) => (
        <section key={group}>
          <h3>{group}</h3>
          <ul>
            {KINDS.filter((kind) => MARK_MEANINGS[kind].group === group).map((kind) => (
              <MarkRow key={kind} mark={{ kind }} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
