import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Workbench } from '../workbench';

/** The width of a letter in a monospaced font. */
const LETTER_EMS = 0.6;

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** The level's text, with its line numbers. Lines with problems are marked, and so is that of whatever is selected on the map. */
export function JsonPane({ bench }: { bench: Workbench }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const margin = useRef<HTMLDivElement>(null);
  const { manuscript } = bench;
  const [text, caret] = [manuscript.text.value, bench.caret.value];
  const followScroll = (): void =>
    void margin.current?.style.setProperty('translate', `0 ${-(box.current?.scrollTop ?? 0)}px`);

  useSignalEffect(() => {
    const [wanted, area] = [bench.caret.value, box.current];
    if (!wanted || !area) return;
    if (wanted.focus) area.focus();
    area.setSelectionRange(wanted.from, wanted.to);
    const line = lineAt(area.value, wanted.from);
    const column = wanted.from - (area.value.lastIndexOf('\n', wanted.from - 1) + 1);
    const { fontSize, lineHeight } = getComputedStyle(area);
    area.scrollTo(
      column * LETTER_EMS * Number.parseFloat(fontSize) - area.clientWidth / 2,
      line * Number.parseFloat(lineHeight) - area.clientHeight / 2,
    );
  });

  const onInput = ({ currentTarget: area }: { currentTarget: HTMLTextAreaElement }): void => {
    bench.caret.value = null;
    bench.notice.value = manuscript.write(area.value.replace(/^\ufeff/, ''), 'json');
    if (bench.notice.value) area.value = manuscript.text.value;
  };
  const followCaret = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    if (bench.isLive.value) bench.followCaret(currentTarget.selectionStart);
  };
  const bands = [
    ...(caret ? [{ line: lineAt(text, caret.from), kind: 'shown' }] : []),
    ...bench.problems.value.map(({ line, warning }) => ({ line, kind: warning ? 'warned' : 'faulty' })),
  ];
  return (
    <div class="json">
      <div class="margin" ref={margin} aria-hidden="true">
        <pre>{Array.from({ length: lineAt(text, text.length) }, (_, line) => line + 1).join('\n')}</pre>
        {bands.map(({ line, kind }, place) => (
          <i key={place} class={kind} style={{ top: `${line - 1}lh` }} />
        ))}
      </div>
      <textarea
        ref={box}
        aria-label="The level as JSON"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={onInput}
        onScroll={followScroll}
        onClick={followCaret}
        onKeyUp={followCaret}
      />
    </div>
  );
}
