import { signal } from '@preact/signals';

export const FIRST_PAGE = 'introduction';

/** The ids of the entries read since the rulebook was opened, with the open one last. Empty while it is shut. */
export const trail = signal<readonly string[]>([]);

/** Where the reader left off. */
let bookmark = FIRST_PAGE;

export function isRulebookOpen(): boolean {
  return trail.value.length > 0;
}

export function openRulebook(id: string = bookmark): void {
  if (trail.value.at(-1) !== id) trail.value = [...trail.value, id];
}

export function turnBack(): void {
  if (trail.value.length > 1) trail.value = trail.value.slice(0, -1);
}

export function shutRulebook(): void {
  bookmark = trail.value.at(-1) ?? bookmark;
  trail.value = [];
}
