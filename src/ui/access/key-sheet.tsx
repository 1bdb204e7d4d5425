import type { JSX } from 'preact';
import { GROUPS } from './keymap';
import { labelOf } from './wording';
import './key-sheet.css';

export type Uses = [use: string, input: string][];

// biome-ignore format: a table
const POINTING: Record<string, Uses> = {
  Mouse: [
    ['See the odds', 'Point'], ['Select, move or attack', 'Click'], ['Select several', 'Shift + click or drag'],
    ['Select all of a type', 'Double click'], ['Cancel', 'Right click'], ['Pan', 'Drag'], ['Zoom', 'Wheel'],
    ['Hold the odds, or do without Shift', 'Settings, Mouse'],
  ],
  Touch: [
    ['Select your piece', 'Tap'], ['See the odds', 'Tap'], ['Move or attack', 'Tap again'], ['Select several', 'Several, then tap'],
    ['Select all of a type', 'Double tap'], ['Pan', 'Drag'], ['Zoom', 'Pinch'], ['Aim at the next cube, or the crew', 'Other part'],
  ],
};

// biome-ignore format: a table
const FIXED: Record<'keyboard' | 'gamepad', Record<string, Uses>> = {
  keyboard: { Anywhere: [['Rulebook', 'F1'], ['From the board to the buttons', 'Shift+Tab'], ['Undo, redo', 'Ctrl+Z, Ctrl+Y']] },
  gamepad: {
    'Sticks, menus and panels': [
      ['Move the cursor or the focus', 'Left stick'], ['Pan, or scroll', 'Right stick'], ['Press a button', 'A'], ['Go back', 'B'],
      ['Previous or next button', 'LB, RB'], ['Change a list or a slider', '← →'],
    ],
  },
};

function sheetFor(on: 'keyboard' | 'gamepad' | 'pointer'): [group: string, uses: Uses][] {
  if (on === 'pointer') return Object.entries(POINTING);
  const bound = GROUPS.map(([group, controls]): [string, Uses] => [
    group,
    controls.map(([id, { name }]): Uses[0] => [name, labelOf(id, on)]).filter(([, input]) => input),
  ]);
  return [...bound, ...Object.entries(FIXED[on])].filter(([, uses]) => uses.length > 0);
}

/** What each key, button or gesture does, as they are bound now. */
export function KeySheet({ on }: { on: Parameters<typeof sheetFor>[0] }): JSX.Element {
  return (
    <div class={`key-sheet ${on}`}>
      {sheetFor(on).map(([group, uses]) => (
        <section key={group}>
          <h3>{group}</h3>
          <dl>
            {uses.map(([use, input]) => (
              <div key={use}>
                <dt>{use}</dt>
                <dd>{input}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
