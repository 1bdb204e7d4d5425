import type { JSX } from 'preact';
import { CONTROL_GROUPS } from './controls';
import { controlLabel } from './prompts';
import './controls-help.css';

export type HelpRows = [use: string, input: string][];

// biome-ignore format: a table
const POINTER_HELP: Record<string, HelpRows> = {
  Mouse: [
    ['See the odds', 'Point'], ['Select, move or attack', 'Click'], ['Select several', 'Shift + click or drag'],
    ['Add a waypoint', 'Shift + click the ground'], ['Select all of a type', 'Double click'], ['Form a line', 'Right drag'],
    ['Cancel', 'Right click'], ['Pan', 'Drag'], ['Zoom', 'Wheel'],
    ['Hold the odds, or do without Shift', 'Settings, Mouse'],
  ],
  Touch: [
    ['Select your piece', 'Tap'], ['See the odds', 'Tap'], ['Move or attack', 'Tap again'], ['Select several', 'Several, then tap'],
    ['Add a waypoint', 'Tap, then Waypoint'], ['Select all of a type', 'Double tap'], ['Form a line', 'Line, then drag'],
    ['Pan', 'Drag'], ['Zoom', 'Pinch'], ['See what a button does', 'Long press'],
    ['Aim at the next block, or the crew', 'Other part'],
  ],
};

// biome-ignore format: a table
const FIXED_CONTROLS_HELP: Record<'keyboard' | 'gamepad', Record<string, HelpRows>> = {
  keyboard: { Anywhere: [['Rulebook', 'F1'], ['From the board to the buttons', 'Shift+Tab'], ['Undo, redo', 'Ctrl+Z, Ctrl+Y']] },
  gamepad: {
    'Sticks, menus and panels': [
      ['Move the cursor or the focus', 'Left stick'], ['Pan, or scroll', 'Right stick'], ['Press a button', 'A'], ['Go back', 'B'],
      ['Previous or next button', 'LB, RB'], ['Change a list or a slider', '← →'],
    ],
  },
};

function helpSectionsFor(on: 'keyboard' | 'gamepad' | 'pointer'): [group: string, uses: HelpRows][] {
  if (on === 'pointer') return Object.entries(POINTER_HELP);
  const bound = CONTROL_GROUPS.map(([group, controls]): [string, HelpRows] => [
    group,
    controls.map(([id, { name }]): HelpRows[0] => [name, controlLabel(id, on)]).filter(([, input]) => input),
  ]);
  return [...bound, ...Object.entries(FIXED_CONTROLS_HELP[on])].filter(([, rows]) => rows.length > 0);
}

/** Lists what each key, button or gesture does, with the current bindings. */
export function ControlsHelp({ on }: { on: Parameters<typeof helpSectionsFor>[0] }): JSX.Element {
  return (
    <div class={`controls-help ${on}`}>
      {helpSectionsFor(on).map(([group, rows]) => (
        <section key={group}>
          <h3>{group}</h3>
          <dl>
            {rows.map(([use, input]) => (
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
