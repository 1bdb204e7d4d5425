import type { Camera } from '../../scene/camera';
import { isRulebookOpen } from '../rulebook/bookmark';
import { SPEEDS, settings } from '../settings';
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

/** What each key does in a battle, by the lower-case `key` of its event. */
function keysFor(table: Table, hand: Hand): Record<string, () => void> {
  return {
    ...viewKeys(table),
    '.': () => hand.pin(!hand.pinned.value),
    x: () => hand.switchPart(),
    q: () => hand.selectSoldiers(),
    tab: () => hand.selectNext(),
    z: () => table.undo(),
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
  };
}

export function onKey(event: KeyboardEvent, table: Table, hand: Hand): void {
  const key = event.key.toLowerCase();
  const browsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
  // A button or link reached by keyboard keeps Tab and Space. Shift+Tab is the way in to the buttons.
  const focused =
    document.activeElement?.matches(':is(button, a, summary):focus-visible') && (key === 'tab' || key === ' ');
  const action = keysFor(table, hand)[key];
  if (!action || table.sheet.value || isRulebookOpen() || browsers || focused || (key === 'tab' && event.shiftKey))
    return;
  event.preventDefault();
  if (!event.repeat || key.startsWith('arrow')) action();
}
