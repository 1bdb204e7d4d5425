import type { Camera } from '../../render';
import { SPEEDS, settings } from '../../storage';
import { toggleDetails } from '../card-details';
import { gmKeys } from '../game-master/gm-panel';
import type { ControlHandlers } from '../input/controls';
import { focusNextPanel } from '../input/focus';
import { describeBattle } from '../screen-reader/announce-battle';
import { describeDetails } from '../screen-reader/describe-pick';
import { setSignal } from '../set-signal';
import type { BattleController } from './battle-controller';
import type { BattleInput } from './battle-input';
import { questionKeys } from './duel/question-panel';

const PAN_PIXELS = 90;
const ZOOM_STEP = 1.25;

function toggleLook(): void {
  settings.look.value = settings.look.value === 'map' ? 'diorama' : 'map';
}

function cycleSpeed(): void {
  settings.speed.value = SPEEDS[(SPEEDS.indexOf(settings.speed.value) + 1) % SPEEDS.length];
}

function toggleSound(): void {
  settings.sound.value = settings.sound.value === 'on' ? 'off' : 'on';
}

/** The controls for the camera and the settings. The minimap's buttons use the same table. */
export function viewControls(battle: Pick<BattleController, 'boardView'>): ControlHandlers {
  const camera = (move: (camera: Camera) => void) => (): void => battle.boardView.value?.cameraController.move(move);
  return {
    panLeft: camera((view) => view.pan(PAN_PIXELS, 0)),
    panRight: camera((view) => view.pan(-PAN_PIXELS, 0)),
    panUp: camera((view) => view.pan(0, PAN_PIXELS)),
    panDown: camera((view) => view.pan(0, -PAN_PIXELS)),
    zoomIn: camera((view) => view.zoom(ZOOM_STEP)),
    zoomOut: camera((view) => view.zoom(1 / ZOOM_STEP)),
    turnLeft: camera((view) => view.turn(-1)),
    turnRight: camera((view) => view.turn(1)),
    tilt: camera((view) => Object.assign(view, { steep: !view.steep })),
    whole: () => battle.boardView.value?.cameraController.showAll(),
    look: toggleLook,
    speed: cycleSpeed,
    mute: toggleSound,
  };
}

export function battleControls(battle: BattleController, input: BattleInput): ControlHandlers {
  if (battle.dialog.value) return {};
  return {
    ...viewControls(battle),
    ...input.cursor.controls(() => setSignal(battle.dialog, 'menu')),
    pin: () => input.pointer.togglePin(),
    details: () => {
      toggleDetails();
      input.cursor.announcer.announce(describeDetails(input.pointer.preview.value?.card));
    },
    part: () => input.nextVariant(),
    soldiers: () => input.selection.selectSoldiers(),
    ...input.companies.controls,
    nextPiece: () => input.selectNext(),
    more: () => input.toggleMore(),
    threat: () => input.overlays.toggle('threat'),
    sight: () => input.overlays.toggle('sight'),
    waypoint: () => input.waypoints.add(),
    hint: () => input.hints.ask(),
    ...(input.hints.shown.value && { confirm: () => input.hints.follow() }),
    ...(battle.question.value && { confirm: focusNextPanel }),
    ...(input.gmTools && gmKeys(input)),
    undo: () => battle.undo(),
    redo: () => battle.redo(),
    recap: () => battle.recap.watch(),
    advance: () => battle.turn.advance(),
    endTurn: () => battle.turn.end(),
    skip: () => input.skip(),
    report: () => input.cursor.announcer.announce(describeBattle(battle, input)),
    ...(battle.turn.advancing.value && { cancel: () => battle.turn.advance() }),
    ...Object.fromEntries(input.bar.keyed.map((action) => [action.key, () => input.press(action)])),
    ...questionKeys(battle),
  };
}
