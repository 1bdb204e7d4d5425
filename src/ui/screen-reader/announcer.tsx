import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { inPlayerUnit } from '../distance-unit';

interface Announcement {
  key: number;
  text: string;
}

/** The cursor is described once it has been still for this long, and not for each square that it passes over. */
const REST_MS = 140;
const KEPT_LINES = 8;

/** Holds what a screen reader is told. Each announcement has a new key, so that repeated words are read again. */
export class Announcer {
  readonly announcements = signal<readonly Announcement[]>([]);
  readonly cursorDescription = signal<Announcement | null>(null);
  private nextKey = 0;
  private restTimer: ReturnType<typeof setTimeout> | undefined;

  announce(text: string): void {
    if (text)
      this.announcements.value = [...this.announcements.peek(), { key: this.nextKey++, text }].slice(-KEPT_LINES);
  }

  describeCursorWhenStill(words: () => string | null): void {
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => {
      const text = words();
      if (text) this.cursorDescription.value = { key: this.nextKey++, text };
    }, REST_MS);
  }
}

export function LiveRegions({ announcer }: { announcer: Announcer }): JSX.Element {
  const square = announcer.cursorDescription.value;
  return (
    <div class="screen-reader-only">
      <div role="log" aria-label="Announcements" aria-live="polite">
        {announcer.announcements.value.map(({ key, text }) => (
          <p key={key}>{inPlayerUnit(text)}</p>
        ))}
      </div>
      <div role="log" aria-label="Cursor" aria-live="polite">
        {square && <p key={square.key}>{square.text}</p>}
      </div>
    </div>
  );
}
