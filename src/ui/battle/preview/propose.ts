import { rangedRowOf } from '../../../battle/engines/crew';
import { joiningFault } from '../../../battle/engines/crewing';
import { isEngine, isSoldier, rowOf } from '../../../battle/pieces';
import type { Engine, Gait, Piece, Soldier, View } from '../../../battle/state';
import { structureAt } from '../../../battle/victim';
import { cellAt } from '../../../grid/board';
import { ENGINES, lobs } from '../../../rules/engines';
import type { Marks } from '../../../scene/overlay/marks';
import { enemiesOpenTo, proposeAssault, proposeAttack } from './fights';
import { inspect, pieceCard } from './inspect';
import { proposeMarch, proposeMove, reachMarks } from './moves';
import type { Mode, Pointing, Proposal } from './proposal';
import { proposeRam } from './ramming';
import { proposeShot } from './shots';
import { cursorAt, pointedEnemy, pointedPiece, pointedSquare, refusal } from './targets';

function gaitOf(mode: Mode): Gait | null {
  if (mode === 'run' || mode === 'withdraw' || mode === 'step') return mode;
  return mode === 'auto' || mode === 'move' ? 'walk' : null;
}

function proposeJoin(pointing: Pointing, soldiers: Soldier[]): Proposal {
  const { view } = pointing;
  const engine = pointedPiece(pointing);
  if (engine?.kind !== 'engine') return refusal(pointing, 'Point at an engine with room in its crew.');
  const fault = joiningFault(view, soldiers[0], engine);
  if (fault) return refusal(pointing, fault.refused);
  return {
    card: pieceCard(view, engine),
    prompt: `Click to walk over and ${engine.side === view.side ? 'join its crew, adding an action a turn' : 'capture it'}.`,
    deed: { order: { kind: 'join', engine: engine.id }, pieces: soldiers },
  };
}

function isObjective({ view: { objective, board, side }, pick }: Pointing): boolean {
  return (
    side === 'attacker' && objective.type === 'capture' && cellAt(board, pick.spot)?.building === objective.target.index
  );
}

function forSoldiers(pointing: Pointing, soldiers: Soldier[]): Proposal {
  const { mode } = pointing;
  const enemy = pointedEnemy(pointing);
  const gait = gaitOf(mode);
  if (mode === 'join') return proposeJoin(pointing, soldiers);
  if (mode === 'storm')
    return proposeMarch(enemy ? { ...pointing, pick: { spot: enemy } } : pointing, soldiers, 'storm');
  if (soldiers.length > 1) {
    return enemy
      ? proposeAssault(pointing, soldiers, enemy)
      : proposeMarch(pointing, soldiers, isObjective(pointing) ? 'storm' : 'march');
  }
  return !gait || (enemy && mode === 'auto')
    ? proposeAttack(pointing, soldiers[0])
    : proposeMove(pointing, soldiers[0], gait);
}

function forEngines(pointing: Pointing, engines: Engine[]): Proposal {
  const { view, mode } = pointing;
  const [engine] = engines;
  const aimable = pointedEnemy(pointing) || structureAt(view, pointedSquare(pointing)) || lobs(ENGINES[engine.type]);
  if (mode === 'move' || (mode === 'auto' && !aimable && ENGINES[engine.type].speed !== 0))
    return proposeMove(pointing, engine, 'walk');
  return rangedRowOf(engine) ? proposeShot(pointing, engines.filter(rangedRowOf)) : proposeRam(pointing, engine);
}

/** What a click would do with the selected pieces. With no deed, a click on one's own piece selects it. */
export function propose(pointing: Pointing, selected: Piece[]): Proposal {
  const { view, pick, mode } = pointing;
  const pointed = pointedPiece(pointing);
  if (pointed?.side === view.side && (mode === 'auto' || selected.length === 0)) {
    return {
      card: pieceCard(view, pointed),
      prompt: selected.includes(pointed) ? '' : `Click to select your ${rowOf(pointed).name}.`,
    };
  }
  if (selected.length === 0) {
    return {
      card: inspect(view, pick),
      prompt: '',
      marks: { cursor: pointed ? null : cursorAt(pointing) },
    };
  }
  const soldiers = selected.filter(isSoldier);
  return soldiers.length > 0 ? forSoldiers(pointing, soldiers) : forEngines(pointing, selected.filter(isEngine));
}

/** What is shown of the selection wherever the pointer is: its reach, and whom it can attack. */
export function selectionMarks(view: View, selected: Piece[], mode: Mode): Partial<Marks> {
  const [piece] = selected;
  const ids = selected.map(({ id }) => id);
  if (selected.length !== 1) return { selected: ids };
  const gait = mode === 'auto' && piece.kind === 'engine' && lobs(ENGINES[piece.type]) ? null : gaitOf(mode);
  return {
    selected: ids,
    ...(gait && reachMarks(view, piece, gait)),
    targets: piece.kind === 'soldier' ? enemiesOpenTo(view, piece) : [],
  };
}
