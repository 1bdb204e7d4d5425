import { signal } from '@preact/signals';
import type { JSX } from 'preact';

interface Line {
  key: number;
  text: string;
}

/** The cursor speaks once it has rested this long, in ms, and so not for each square that it runs over. */
const REST_MS = 140;
const KEPT_LINES = 8;

/** What a screen reader is told. A line has a new key each time, so that the same words are read again. */
export class Voice {
  readonly news = signal<readonly Line[]>([]);
  readonly square = signal<Line | null>(null);
  private said = 0;
  private resting: ReturnType<typeof setTimeout> | undefined;

  announce(text: string): void {
    if (text) this.news.value = [...this.news.peek(), { key: this.said++, text }].slice(-KEPT_LINES);
  }

  onceRested(words: () => string | null): void {
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      const text = words();
      if (text) this.square.value = { key: this.said++, text };
    }, REST_MS);
  }
}

export function LiveRegions({ voice }: { voice: Voice }): JSX.Element {
  const square = voice.square.value;
  return (
    <div class="unseen">
      <div role="log" aria-label="Announcements" aria-live="polite">
        {voice.news.value.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
      <div role="log" aria-label="Cursor" aria-live="polite">
        {square && <p key={square.key}>{square.text}</p>}
      </div>
    </div>
  );
}
