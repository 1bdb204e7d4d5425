import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { LogLine } from '../../../play/log-line';
import type { Table } from '../table';

const RECENT = 40;

/** Lines of the log, scrolled to the latest. With `working`, each roll's modifiers are written out. */
export function LogLines({
  lines,
  first,
  working,
}: {
  lines: LogLine[];
  first: number;
  working?: boolean;
}): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [lines.at(-1)]);
  return (
    <ol class="log" ref={list}>
      {lines.map((line, place) => (
        <li key={first + place} class={line.weight}>
          {line.text}
          {working && line.working && (
            <small>
              {line.working.map((part) => (typeof part === 'string' ? part : `${part.name} ${part.value}`))}
            </small>
          )}
        </li>
      ))}
    </ol>
  );
}

export function Dispatches({ table }: { table: Table }): JSX.Element {
  const log = table.log.value.filter(({ weight }) => weight !== 'minor');
  return (
    <section class="panel dispatches" aria-label="Dispatches">
      <h2>
        Dispatches
        <button type="button" class="slim" onClick={() => Object.assign(table.sheet, { value: 'log' })}>
          Every roll
        </button>
      </h2>
      <LogLines lines={log.slice(-RECENT)} first={Math.max(0, log.length - RECENT)} />
    </section>
  );
}
