import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { LogLine } from '../../../play/log-line';
import type { Table } from '../table';
import { WorkingOut } from './working';

const RECENT = 40;

function Line({ line: { text, working }, unfolded }: { line: LogLine; unfolded?: boolean }): JSX.Element {
  const parts = working && (
    <small>
      <WorkingOut parts={working} />
    </small>
  );
  if (unfolded || !parts)
    return (
      <>
        {text}
        {parts}
      </>
    );
  return (
    <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
      <summary>{text}</summary>
      {parts}
    </details>
  );
}

/** Lines of the log, scrolled to the latest. With `working`, each roll's modifiers are written out, and otherwise a click unfolds them. */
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
          <Line line={line} unfolded={working} />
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
