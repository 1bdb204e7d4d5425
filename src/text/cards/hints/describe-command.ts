import type { ActionId } from '../../../battle/actions/action-table';
import { drawbridgeAt } from '../../../battle/actions/drawbridge';
import { ladderOrCorvusAt } from '../../../battle/actions/topple';
import { victimOf } from '../../../battle/combat/victim';
import { subjectOfWork } from '../../../battle/core/event-subjects';
import { boxOf, pieceById, rowOf } from '../../../battle/core/pieces';
import type { Engine, Laying, Piece, Target, View } from '../../../battle/core/state';
import { rangedRowOf } from '../../../battle/engines/crew';
import type { GunAction } from '../../../battle/systems/firearms/gun-actions';
import { covers } from '../../../grid/square';
import type { AttackPreview } from '../../../preview/attack';
import type { JoinPreview } from '../../../preview/join-crew';
import type { BoardMarks } from '../../../preview/marks';
import type { MovePreview } from '../../../preview/move';
import type { Preview } from '../../../preview/preview';
import { commandMarks, type PieceCommand, previewCommand } from '../../../preview/preview-command';
import type { GallopPreview, MassedChargePreview } from '../../../preview/systems/cavalry';
import { munitionName } from '../../../rules/engines/munitions';
import { soldierRow } from '../../../rules/kinds';
import { counted } from '../../../util/words';
import { actionWordsOf } from '../../action-words';
import { nameOfVictim, nounText } from '../../names';
import type { InfoCard } from '../card';
import { wordPreview } from '../describe-click';
import { moveTitle } from '../move-card';

/** A command in plain words, with its card and marks if it has any. */
export interface CommandDescription {
  text: string;
  card?: InfoCard;
  marks?: Partial<BoardMarks>;
}

const GUN_ACTION_TEXT: Record<GunAction, string> = {
  clear: 'Clear his gun',
  repair: 'Try to repair his gun',
  'change-shot': 'Change between bullets and pellets',
  'lie-down': 'Lie down',
  'fill-horn': 'Fill his horn from the keg',
  'drop-gun': 'Drop the gun, and draw his sidearm',
};

function victimName(view: View, target: Target): string {
  const victim = victimOf(view, target);
  if (!victim) return 'the marked square';
  if (victim.kind === 'crewman') return `the crew of the ${rowOf(victim.engine).name}`;
  const name = nameOfVictim(view, victim);
  const isFoot = victim.kind === 'cube' && target.kind === 'square' && target.course === 0;
  return isFoot ? `the foot of the ${name}` : `the ${name}`;
}

/** A square with an enemy on it is named after that enemy. */
function targetName(view: View, target: Target): string {
  const bare = target.kind === 'square' && target.course === undefined;
  const enemy = bare && view.pieces.find((piece) => piece.side !== view.side && covers(boxOf(piece), target));
  return enemy ? `the ${rowOf(enemy).name}` : victimName(view, target);
}

function actionText(view: View, worker: Piece, action: ActionId, target: Target): string {
  if (action === 'drawbridge')
    return view.board.gates[drawbridgeAt(view, target)].drawbridge?.raised
      ? 'Lower the drawbridge'
      : 'Raise the drawbridge';
  const work = action === 'topple' && target.kind === 'square' && ladderOrCorvusAt(view, target);
  if (work) return `Throw down the ${nounText(subjectOfWork(view, work).noun)}`;
  if (action === 'douse' && target.kind === 'square') return 'Put out the fire on the marked square';
  if (action === 'douse' && target.kind !== 'square' && target.id === worker.id) return 'Roll to put out the flames';
  const { verb, title } = actionWordsOf(action, worker);
  // Only stones and oil are aimed at the man who stands on a square.
  const nameOf = action === 'drop-stone' || action === 'pour-oil' ? targetName : victimName;
  return verb ? `${verb} ${nameOf(view, target)}` : title;
}

function layingText({ direct, cone, fuse }: Partial<Laying>): string {
  if (direct !== undefined) return direct ? 'Set it to fire flat' : 'Set it to lob high';
  if (cone !== undefined) return cone ? 'Set its fire to a cone' : 'Set its fire to a line';
  return fuse ? `Set the fuse to ${counted(fuse, 'round')}` : 'Set the bomb to burst on impact';
}

function commandText(view: View, command: PieceCommand, preview: Preview | null): string {
  const piece = pieceById(view, command.piece) as Piece;
  const target = 'target' in command && targetName(view, command.target);
  switch (command.type) {
    case 'move':
      return moveTitle(preview as MovePreview);
    case 'attack':
      if (command.both) return `Fire both barrels at ${target}`;
      if (command.full) return `Make all his attacks on ${target}`;
      return (preview as AttackPreview).manner === 'shot' ? `Shoot at ${target}` : `Attack ${target}`;
    case 'charge':
      return `Charge ${target}`;
    case 'massed-charge':
      return `Lead ${(preview as MassedChargePreview).charge.lanes.length} riders against ${target}`;
    case 'gallop':
      return (preview as GallopPreview).springs ? `Ride by, striking ${target}` : `Gallop, shooting at ${target}`;
    case 'ready':
      return 'Stand on guard';
    case 'reload':
      return 'Reload';
    case 'gun-action':
      return GUN_ACTION_TEXT[command.action];
    case 'stand':
      return 'Stand up';
    case 'work-gate': {
      const gate = view.board.gates[command.gate];
      return gate.open ? `Work to shut the ${gate.id}` : `Work to open the ${gate.id}`;
    }
    case 'join': {
      const { engine } = preview as JoinPreview;
      return engine.side === view.side
        ? `Join the crew of the ${rowOf(engine).name}`
        : `Capture the ${rowOf(engine).name}`;
    }
    case 'abandon':
      return 'Abandon it, and let the crew fight on foot';
    case 'lead':
      return `Make the ${soldierRow((piece as Engine).crew[command.place]).name} its leader`;
    case 'load': {
      const [row, loaded] = [rangedRowOf(piece as Engine), (piece as Engine).munition];
      const munition = command.munition ?? loaded;
      return row && (munition !== 'plain' || loaded !== 'plain')
        ? `Load it with ${munitionName(row, munition)}`
        : 'Load it';
    }
    case 'lay':
      return layingText(command.laying);
    case 'aim':
      return `Aim at ${target}`;
    case 'fire':
      return `Fire at ${target}`;
    case 'ram':
      return command.blow === 'break' ? `Try to burst ${target}` : `Batter ${target}`;
    case 'action':
      return actionText(view, piece, command.action, command.target);
  }
}

/** The command must be legal. */
export function describeCommand(view: View, command: PieceCommand): CommandDescription {
  const preview = previewCommand(view, command);
  const card = preview ? wordPreview(view, preview)[0] : undefined;
  return { text: commandText(view, command, preview), card, marks: commandMarks(view, command, preview) };
}
