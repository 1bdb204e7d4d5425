import type { JSX } from 'preact';
import type { FoundMark } from '../../preview';
import { describeMark, MARK_MEANINGS } from '../../text';
import { MarkSwatch } from './mark-swatch';
import { type MarkPointing, pointedMarks } from './pointed-marks';
import './marks.css';
import { inPlayerUnit } from '../distance-unit';
import type { CursorHost } from '../input/cursor';

export function MarkRow({ mark }: { mark: FoundMark }): JSX.Element {
  return (
    <li class="mark-row">
      <MarkSwatch kind={mark.kind} />
      <span>
        <b>{MARK_MEANINGS[mark.kind].name}.</b> {inPlayerUnit(describeMark(mark))}
      </span>
    </li>
  );
}

/** The foot of a card: what the marks that are pointed at mean. */
export function MarkKey({ host, pointing }: { host: CursorHost; pointing: MarkPointing }): JSX.Element | null {
  const { explained, named } = pointedMarks(host, pointing);
  if (explained.length + named.length === 0) return null;
  return (
    <ul class="mark-key" aria-label="Marks">
      {explained.map((mark) => (
        <MarkRow key={mark.kind} mark={mark} />
      ))}
      {named.map((kind) => (
        <li key={kind}>
          <MarkSwatch kind={kind} />
          {MARK_MEANINGS[kind].name}
        </li>
      ))}
    </ul>
  );
}
