import move from 'game-icon:cartwheel';
import hold from 'game-icon:checked-shield';
import aim from 'game-icon:crosshair';
import bombard from 'game-icon:cycle';
import abandon from 'game-icon:exit-door';
import burst from 'game-icon:hammer-break';
import load from 'game-icon:stone-pile';
import atWill from 'game-icon:striking-arrows';
import {
  type ActionId,
  actionSite,
  type Engine,
  engineMoveBudget,
  isRefusal,
  NO_CREW,
  type Refusal,
  rangedRowOf,
  refuse,
  type View,
  whyCannotDig,
  whyCrewCannotMove,
  whyImmovable,
} from '../../../battle';
import { rowersFor } from '../../../orders';
import { type PlayerIntent, ramOf } from '../../../preview';
import { pieceIcon } from '../../../render';
import { engineRow, type RangedRow } from '../../../rules';
import { describeReadyShot } from '../../../text';
import { joinPrompts } from '../../../util/prompts';
import { type ActionButton, type ButtonList, buttonMaker, refusalIn, sendsCommands } from './action-button';
import { actionLabelOf, selfActionButton } from './action-labels';
import { engineSettingButtons } from './engine-settings';

// biome-ignore format: a table reads best with one line to a row
export const engineButton = buttonMaker({
  bombard: { name: 'Bombard', key: 'B', icon: bombard, help: 'Standing order: aim, load and fire until the target falls.' },
  aim: { name: 'Aim', key: 'A', icon: aim, help: 'Aim without firing. An engine cannot fire in the turn it aims.' },
  'at-will': { name: 'Fire at will', key: 'I', icon: atWill, help: 'Standing order: shoot at enemy engines and troops, as the crew think best.' },
  break: { name: 'Burst open', key: 'K', icon: burst, help: 'Standing order: try to break a gate open at one blow. A try that fails does it no damage.', rule: 'A Strength check against its break DC.' },
  move: { name: 'Move', key: 'M', icon: move, help: 'Takes the whole crew’s turn, and loses the aim.' },
  hold: { name: 'Hold', key: 'H', icon: hold, help: 'Standing order: stay loaded, and wait.' },
  abandon: { name: 'Abandon', key: 'D', icon: abandon, help: 'The crew step off and fight as soldiers.' },
});

function fireButton(view: View, engine: Engine): ActionButton {
  const [{ id, type, aim }, shot] = [engine, describeReadyShot(view, engine)];
  const behaviour = aim
    ? sendsCommands(view, [{ type: 'fire', piece: id, target: aim.target }])
    : {
        refusal: refuse({
          mouse: 'It is not aimed. Point at a target and click.',
          touch: 'It is not aimed. Tap a target and tap again.',
          keyboard: 'It is not aimed. Move the cursor to a target and press {confirm}.',
        }),
      };
  const help = 'Shoot now at what it is aimed at. Takes one crew action.';
  return {
    id: 'fire',
    name: 'Fire',
    key: 'F',
    icon: pieceIcon(type),
    help: joinPrompts(help, shot?.summary),
    shot,
    ...behaviour,
  };
}

function shootingButtons(view: View, engines: Engine[], row: RangedRow, refusal: Refusal | null): ButtonList {
  const [engine] = engines;
  const loading = sendsCommands(view, [{ type: 'load', piece: engine.id }]);
  return [
    row.aim > 0 && fireButton(view, engine),
    engineButton('bombard', { mode: 'bombard', refusal }),
    row.aim > 0 && engineButton('aim', { mode: 'aim', refusal }),
    { id: 'load', name: 'Load', key: 'L', icon: load, help: `Loading takes ${row.load} crew actions.`, ...loading },
    engineButton('at-will', { intent: { order: { kind: 'at-will' }, pieces: engines.filter(rangedRowOf) }, refusal }),
  ];
}

function ramButtons(ram: Engine | undefined): ButtonList {
  if (!ram) return [];
  const [help, refusal] = ['Standing order: wear down a gate, wall or building, blow by blow.', whyCrewCannotMove(ram)];
  return [
    { id: 'batter', name: 'Batter', key: 'B', icon: pieceIcon(ram.type), help, mode: 'batter', refusal },
    engineButton('break', { mode: 'break', refusal }),
  ];
}

function engineActionButtons(view: View, engine: Engine): ButtonList {
  const { raises, plantable } = engineRow(engine);
  const target = { kind: 'piece', id: engine.id } as const;
  const targeted = (mode: ActionId): ActionButton => ({ ...actionLabelOf(mode, engine), mode });
  const needs = (action: ActionId): boolean => !isRefusal(actionSite(view, engine, action, target));
  const repairing: PlayerIntent = { order: { kind: 'action', action: 'repair', target }, pieces: [engine] };
  return [
    raises && targeted('raise'),
    !whyCannotDig(engine) && targeted('dig'),
    plantable && targeted('plant'),
    needs('repair') && { ...actionLabelOf('repair', engine), intent: repairing },
    needs('quench') && selfActionButton(view, engine, 'quench'),
  ];
}

export function engineButtons(view: View, engines: Engine[]): ButtonList {
  const [engine] = engines;
  const [row, noCrew] = [rangedRowOf(engine), engine.crew.length === 0 ? NO_CREW : null];
  const moving =
    rowersFor(view, engine).length > 0
      ? { help: 'Too few are left to move it, so passengers will take the oars first.' }
      : { refusal: refusalIn(engineMoveBudget({ ...engine, spent: 0 })) };
  return [
    ...(row ? shootingButtons(view, engines, row, noCrew) : ramButtons(ramOf(view, engine))),
    ...engineActionButtons(view, engine),
    ...engineSettingButtons(view, engine),
    !whyImmovable(engine) && engineButton('move', { mode: 'move', ...moving }),
    engineButton('hold', { intent: { order: { kind: 'hold' }, pieces: engines }, refusal: noCrew }),
    engineButton('abandon', sendsCommands(view, [{ type: 'abandon', piece: engine.id }])),
  ];
}
