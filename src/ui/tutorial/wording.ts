import type { Gesture } from './step';

/** How to make a gesture. */
export function wordsFor(gesture: Gesture): string {
  switch (gesture.kind) {
    case 'press':
      return `Click ${gesture.button}.`;
    case 'select':
      return `Click ${gesture.mark.name}.`;
    case 'point':
      return `Point at ${gesture.mark.name}.`;
    case 'commit':
      return `Click to ${gesture.verb}.`;
    case 'cancel':
      return 'Press Esc to step back.';
  }
}
