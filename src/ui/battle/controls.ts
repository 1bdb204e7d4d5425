import type { Camera } from '../../scene/camera';
import { refereeKeys } from '../referee/referee-panel';
import { isRulebookOpen } from '../rulebook/bookmark';
import { SPEEDS, settings } from '../settings';
import { questionKeys } from './duel/question-panel';
import type { Hand } from './hand';
import type { Table } from './table';

const PAN_PIXELS = 90;
const ZOOM_STEP = 1.25;

function toggleLook(): void {
  settings.look.value = settings.look.value === 'map' ? 'diorama' : 'map';
}

function nextSpeed(): void {
  settings.speed.value = SPEEDS[(SPEEDS.indexOf(settings.speed.value) + 1) % SPEEDS.length];
}

function toggleSound(): void {
  settings.sound.value = settings.sound.value === 'on' ? 'off' : 'on';
}

/** The keys for the camera and the settings. The minimap's buttons use the same table. */
export function viewKeys(table: Pick<Table, 'stage'>): Record<string, () => void> {
  const camera = (move: (camera: Camera) => void) => (): void => table.stage.value?.moveCamera(move);
  const zoomIn = camera((view) => view.zoom(ZOOM_STEP));
  return {
    arrowleft: camera((view) => view.pan(PAN_PIXELS, 0)),
    arrowright: camera((view) => view.pan(-PAN_PIXELS, 0)),
    arrowup: camera((view) => view.pan(0, PAN_PIXELS)),
    arrowdown: camera((view) => view.pan(0, -PAN_PIXELS)),
    '+': zoomIn,
    '=': zoomIn,
    '-': camera((view) => view.zoom(1 / ZOOM_STEP)),
    '[': camera((view) => view.turn(-1)),
    ']': camera((view) => view.turn(1)),
    '/': camera((view) => Object.assign(view, { steep: !view.steep })),
    home: () => table.stage.value?.recentre(),
    v: toggleLook,
    p: nextSpeed,
    o: toggleSound,
  };
}

/** What each key does in a battle. */
function keysFor(table: Table, hand: Hand): Record<string, () => void> {
  return {
    ...viewKeys(table),
    '.': () => hand.pin(!hand.pinned.value),
    x: () => hand.switchPart(),
    q: () => hand.selectSoldiers(),
    tab: () => hand.selectNext(),
    f2: () => hand.askHint(),
    ...(hand.hint.value && { enter: () => hand.followHint() }),
    ...(hand.gavel && refereeKeys(hand)),
    z: () => table.undo(),
    'shift+z': () => table.redo(),
    'shift+w': () => table.watchRecap(),
    n: () => table.advance(),
    e: () => table.endTurn(),
    ' ': () => table.skip(),
    '?': () => {
      table.sheet.value = 'help';
    },
    escape: () => {
      if (table.advancing.value) table.advance();
      else if (!hand.cancel()) table.sheet.value = 'menu';
    },
    ...Object.fromEntries(hand.actions.value.map((action) => [action.key.toLowerCase(), () => hand.use(action)])),
    ...questionKeys(table),
  };
}

/** Does what a table of keys says, by the lower-case `key` of the event. A dialog has the keys while it is open. */
export function pressKey(event: KeyboardEvent, keys: Record<string, () => void>): void {
  const control = event.ctrlKey || event.metaKey;
  const key = event.key.toLowerCase();
  const browsers = event.altKey || (control && key !== 'z' && key !== 'y');
  const action =
    keys[control && key === 'y' ? 'shift+z' : event.shiftKey && `shift+${key}` in keys ? `shift+${key}` : key];
  // A control reached by keyboard keeps its own keys. Shift+Tab is the way in to the buttons.
  const isOn = (controls: string): boolean => !!document.activeElement?.matches(`:is(${controls}):focus-visible`);
  const focused =
    (['tab', ' ', 'enter'].includes(key) && isOn('button, a, summary, input')) ||
    (/^arrow|^home/.test(key) && isOn('input'));
  const elsewhere =
    document.querySelector('dialog[open]') || (key !== 'escape' && document.activeElement?.matches('select'));
  if (!action || elsewhere || isRulebookOpen() || browsers || focused || (key === 'tab' && event.shiftKey)) return;
  event.preventDefault();
  if (!event.repeat || key.startsWith('arrow')) action();
}

export function onKey(event: KeyboardEvent, table: Table, hand: Hand): void {
  if (!table.sheet.value) pressKey(event, keysFor(table, hand));
}
