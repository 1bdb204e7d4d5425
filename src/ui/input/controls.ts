export type ControlScreen = 'battle' | 'muster' | 'replay';

/** Something that a key or a gamepad's button does. */
export interface Control {
  name: string;
  /** Its default key. */
  key: string;
  /** Its gamepad button. `LT+` means with the left trigger held. */
  pad?: string;
  /** Whether it repeats while its key is held. */
  repeats?: boolean;
  /** The screens that use it. Two controls can share a key if no screen uses both. */
  screens: readonly ControlScreen[];
  group: string;
}

/** What each control does on the current screen, by its id. */
export type ControlHandlers = Record<string, () => void>;

export const SCREEN_DIRECTIONS: Record<string, { x: number; y: number }> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

type Row = [name: string, key: string, pad?: string];

const ALL_BOARDS: ControlScreen[] = ['battle', 'muster', 'replay'];
const PLAYABLE_BOARDS: ControlScreen[] = ['battle', 'muster'];

function rows(
  group: string,
  screens: ControlScreen[],
  table: Record<string, Row>,
  repeats?: true,
): Record<string, Control> {
  return Object.fromEntries(
    Object.entries(table).map(([id, [name, key, pad]]) => [id, { name, key, pad, repeats, screens, group }]),
  );
}

/** Several buttons of the action bar share each key, so the id of each of these controls is its default key. */
// biome-ignore format: a table
const ACTION_KEYS: Record<string, string> = {
  A: 'Attack, Aim', B: 'Bombard, Batter, Raise, Board, Spells', C: 'Charge, Leader, At shield', D: 'Abandon, Step off, Knock out',
  F: 'Fire, All attacks, At helm', G: 'Gate, Dig', H: 'Hold', I: 'Fire at will', J: 'Join crew, Display, Ride on', K: 'Burst open, Push off, Feint',
  L: 'Load, Reload', M: 'Move, Shore up, Gallop', R: 'Run, Repair', S: 'Safe step, Ammo', T: 'Storm, Fire flat, Lob high', U: 'Stand up, Fuse',
  W: 'Break away, Douse an engine', Y: 'Guard', ';': 'Gun', 'Shift+F': 'Form a line', 'Shift+L': 'Clear a gun', 'Shift+U': 'Shake off', 'Shift+Y': 'Yield',
};

const byKey = (names: [key: string, name: string][]): Record<string, Row> =>
  Object.fromEntries(names.map(([key, name]) => [key, [name, key]]));

/** The one table of controls, read by the keyboard, the gamepad, the help and the labels on buttons. */
// biome-ignore format: a table
export const CONTROLS: Record<string, Control> = {
  ...rows('The cursor', ALL_BOARDS, {
    up: ['Cursor up', '↑', '↑'], down: ['Cursor down', '↓', '↓'], left: ['Cursor left', '←', '←'], right: ['Cursor right', '→', '→'],
    nextTarget: ['Next target', 'PgDn', 'RB'], lastTarget: ['Previous target', 'PgUp', 'LT+RB'],
  }, true),
  ...rows('The cursor', PLAYABLE_BOARDS, { confirm: ['Confirm', 'Enter', 'A'] }),
  ...rows('The cursor', ALL_BOARDS, {
    cancel: ['Cancel, or open the menu', 'Esc', 'B'],
    layer: ['Next thing on this square', 'Shift+X', 'LT+RT'],
    panels: ['Go to the buttons, or the next panel', 'F6', 'X'],
    lists: ['List pieces and targets', 'F3', 'LT+Back'],
    details: ['Fold or unfold the card’s details', 'Shift+I', 'LT+Start'],
    report: ['Read out how things stand', 'F4'],
    menu: ['Menu', 'F10', 'Start'],
    help: ['Help', '?'],
  }),
  ...rows('Orders', ['battle'], {
    nextPiece: ['Next piece', 'Tab', 'LB'],
    soldiers: ['All soldiers', 'Q', 'LT+LB'],
    companies: ['Split, merge and name companies', 'Shift+C'],
    add: ['Add to the selection, or a waypoint', 'Shift+Enter', 'LT+A'],
    part: ['Next block, or the crew', 'X', 'RT'],
    more: ['More actions', ','],
    pin: ['Keep the card in place', '.'],
    threat: ['Show all enemy threat', 'Shift+T'],
    sight: ['Show sight from a square', 'Shift+S'],
    waypoint: ['Add a waypoint', 'Shift+P'],
    hint: ['Hint', 'F2', 'Back'],
    endTurn: ['End turn', 'E', 'Y'],
    advance: ['Fast-forward', 'N', 'LT+Y'],
    skip: ['Skip an animation', 'Space'],
    recap: ['Watch their turn again', 'Shift+W'],
  }),
  ...rows('Orders', PLAYABLE_BOARDS, { undo: ['Undo', 'Z', 'LT+B'], redo: ['Redo', 'Shift+Z', 'LT+X'] }),
  ...rows('The camera', ALL_BOARDS, {
    panUp: ['Pan up', 'Shift+↑'], panDown: ['Pan down', 'Shift+↓'], panLeft: ['Pan left', 'Shift+←'], panRight: ['Pan right', 'Shift+→'],
    zoomIn: ['Zoom in', '+', 'LT+↑'], zoomOut: ['Zoom out', '-', 'LT+↓'],
  }, true),
  ...rows('The camera', ALL_BOARDS, {
    turnLeft: ['Turn left', '[', 'LT+←'], turnRight: ['Turn right', ']', 'LT+→'],
    tilt: ['Look over the walls', '/', 'L3'],
    whole: ['See it all', 'Home', 'R3'],
    look: ['Map or diorama', 'V', 'LT+R3'],
    speed: ['Animation speed', 'P', 'LT+L3'],
    mute: ['Mute', 'O'],
  }),
  ...rows('The muster', ['muster'], {
    fill: ['Sensible army', 'A'], clear: ['Sell everything', 'C'], sell: ['Sell', 'Delete', 'RT'], begin: ['Begin the battle', 'B', 'Y'],
  }),
  ...rows('Replays', ['replay'], {
    play: ['Play or pause', 'Space', 'A'],
    stepOn: ['Step', '.', 'RT'], stepBack: ['Step back', ',', 'LB'],
    roundOn: ['Next round', 'L', 'Y'], roundBack: ['Last round', 'J', 'LT+Y'],
    seeAs: ['See as another side', 'S', 'Back'],
    takeOver: ['Take over', 'T'],
  }),
  ...rows('The game master', ['battle'], byKey([
    ['Shift+H', 'Change hit points'], ['Shift+A', 'Add a piece'], ['Shift+M', 'Move a piece'], ['Shift+R', 'Remove a piece'], ['Shift+D', 'My dice'],
  ])),
  ...rows('Actions', ['battle'], byKey(Object.entries(ACTION_KEYS))),
  ...rows('Companies, choices and answers', ['battle'], byKey([...'0123456789'].map((digit) => [digit, digit === '0' ? 'Choice 0' : `Company or choice ${digit}`]))),
};

/** The controls that step through something, whose buttons are pressed in quick succession on purpose. */
// biome-ignore format: a table
export const STEPPING_CONTROLS: readonly string[] = [
  'undo', 'redo', 'hint', 'nextPiece', 'nextTarget', 'part', 'stepOn', 'stepBack', 'roundOn', 'roundBack',
];

const HEADINGS = new Set(Object.values(CONTROLS).map(({ group }) => group));

/**
 * The controls under their headings, in table order. An object lists digit keys first, so their heading is moved back
 * to the end.
 */
export const CONTROL_GROUPS = [...[...HEADINGS].slice(1), CONTROLS[0].group].map(
  (group): [string, [string, Control][]] => [
    group,
    Object.entries(CONTROLS).filter(([, control]) => control.group === group),
  ],
);
