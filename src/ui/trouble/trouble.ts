import { signal } from '@preact/signals';

/** An error that nothing expected, until the player has dealt with it. */
export const trouble = signal<string | null>(null);

/** Later errors are most often the first one's doing, so that is the one to show. */
function noteTrouble(error: unknown): void {
  trouble.value ??= error instanceof Error ? error.message : String(error);
}

export function watchForTrouble(): void {
  // An event with no error is the browser's own remark, such as that a resize had to wait a frame.
  addEventListener('error', ({ error }) => error && noteTrouble(error));
  addEventListener('unhandledrejection', ({ reason }) => noteTrouble(reason));
}
