import type { JSX } from 'preact';
import { CloseButton, Dialog } from '../dialog';

const LESSONS = [
  ['Point, then click.', 'Select a piece and point at a target. The card shows the exact odds before you commit.'],
  ['Knock out the bottom cube.', 'Those above it drop and crack. An empty stack is rubble, and rubble is a road in.'],
  ['Engines aim first.', 'They cannot fire in the turn they aim. A red crosshair shows where the enemy is aiming.'],
  ['Orders stand.', 'They go on each time you end the turn. Advance plays quiet rounds until one needs you.'],
  ['Mind the bows.', 'They reach 24 squares. Keep your men back until the breach is near, then storm together.'],
  ['Or go over.', 'Bridge the moat, then raise a ladder or roll up a tower. A defender can push a ladder down.'],
  ['Wood burns.', 'Fire eats it each round, and spreads. A soldier beside a fire can put it out.'],
  ['Look it up.', 'Each modifier in the card and the log links to the rulebook. Pin the card to reach its links.'],
  ['Nobody fights to the last.', 'A side surrenders at a quarter of its men. The defender wins if the rounds run out.'],
];

const KEYS = [
  ['Click', 'Select, move or attack'],
  ['Shift + click or drag', 'Select several'],
  ['Double click', 'Select all of a type'],
  ['Right click, Esc', 'Cancel'],
  ['Tab, Q', 'Next piece, all soldiers'],
  ['X', 'Another cube, or the crew'],
  ['E, N', 'End turn, advance'],
  ['Z, Shift + Z', 'Undo, redo'],
  ['Drag, arrows', 'Pan'],
  ['Wheel, + −', 'Zoom'],
  ['[ ], /, Home', 'Turn, tilt, see it all'],
  ['V', 'Map or diorama'],
  ['Space, P, O', 'Skip, speed, mute'],
  ['Full stop', 'Pin the card'],
  ['F1', 'Rulebook'],
  ['F2, Enter', 'Hint, do as it says'],
];

export function Help({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How to play" kind="wide help" onClose={onClose}>
      <div class="columns">
        <ul>
          {LESSONS.map(([lead, rest]) => (
            <li key={lead}>
              <b>{lead}</b> {rest}
            </li>
          ))}
        </ul>
        <dl>
          {KEYS.map(([keys, use]) => (
            <div key={keys}>
              <dt>{use}</dt>
              <dd>{keys}</dd>
            </div>
          ))}
        </dl>
      </div>
      <CloseButton onClose={onClose} />
    </Dialog>
  );
}
