import { type ActionId, actionIdsFor, actionPlanAt } from '../battle/actions/action-table';
import { fireOrBombOn } from '../battle/actions/firefighting';
import { handStrike } from '../battle/combat/hand-strike';
import { isRider } from '../battle/combat/mounts';
import { isStructure, structureAt, victimOf, worksOn } from '../battle/combat/victim';
import { isRefusal } from '../battle/core/command';
import { boxOf, isEngine, isLooseHorse, isSoldier } from '../battle/core/pieces';
import type { Engine, Gait, Piece, Soldier, View } from '../battle/core/state';
import { rangedRowOf } from '../battle/engines/crew';
import { whyImmovable } from '../battle/engines/moving';
import { isCarried } from '../battle/transport/carried';
import { corvusOn } from '../battle/transport/gangways';
import { cellAt } from '../grid/board';
import { boxSteps } from '../grid/square';
import { isShooter } from '../orders/roster';
import { lobs } from '../rules/engines/engines';
import { engineRow } from '../rules/kinds';
import { previewAction } from './action';
import { targetsNear } from './action-targets';
import { attackableEnemies, previewAttack, previewAttackOrder } from './attack';
import { previewShot } from './engine-shot';
import { previewFormation, previewLine } from './formation';
import { previewShutGate } from './gate-work';
import { previewJoin } from './join-crew';
import { previewMarch } from './march';
import { type BoardMarks, idleCursor, spotOnFloor } from './marks';
import { previewMove, reachMarks } from './move';
import type { ClickMode, PointerState, Preview } from './preview';
import { previewRam, ramOf } from './ram';
import { withFirstTurn } from './standing-order';
import { previewDirtyTrick, previewGallop, previewMassedCharge } from './systems/cavalry';
import { championActionFor, previewChampionAction } from './systems/champions';
import { chosenPart, pointedEnemy, pointedPiece, pointedSquare } from './targets';
import { withWaypoints } from './waypoints';

function gaitOf(mode: ClickMode): Gait | null {
  if (mode === 'run' || mode === 'withdraw' || mode === 'step' || mode === 'weave') return mode;
  return mode === 'auto' || mode === 'move' ? 'walk' : null;
}

function isActionOf(piece: Piece, mode: ClickMode): mode is ActionId {
  return (actionIdsFor(piece) as ClickMode[]).includes(mode);
}

function isObjective({ view: { objective, board, side }, pick }: PointerState): boolean {
  const { building } = cellAt(board, pick.spot) ?? {};
  return side === 'attacker' && objective.type === 'capture' && building === objective.target.index;
}

/** The action that a plain click means: to drop a stone on an enemy below, push off a ladder or put out a fire. */
function defaultSoldierAction(pointer: PointerState, soldiers: Soldier[]): ActionId | null {
  const { view, pick } = pointer;
  const [[first], enemy] = [soldiers, pointedEnemy(pointer)];
  if (enemy) {
    const isBelow = soldiers.length === 1 && enemy.z < first.z && boxSteps(boxOf(first), boxOf(enemy)) === 1;
    const drops =
      isBelow && !isShooter(first) && isRefusal(handStrike(view, first, chosenPart(pointer, enemy, 'crew')));
    return drops ? 'drop-stone' : null;
  }
  if (worksOn(view, pick.spot).some(({ kind }) => kind === 'ladder')) return 'topple';
  return view.side === 'defender' && fireOrBombOn(view, pick.spot) ? 'douse' : null;
}

function previewForGroup(pointer: PointerState, soldiers: Soldier[]): Preview {
  const enemy = pointedEnemy(pointer);
  if (!enemy)
    return isObjective(pointer) ? previewMarch(pointer, soldiers, 'storm') : previewFormation(pointer, soldiers);
  const massed = soldiers.filter(isRider).length > 1 && previewMassedCharge(pointer, soldiers);
  return massed && (massed.intent || pointer.variant > 0) ? massed : previewAttackOrder(pointer, soldiers, enemy);
}

function previewForSoldiers(pointer: PointerState, soldiers: Soldier[]): Preview {
  const { view, mode } = pointer;
  const [[first], enemy, gait] = [soldiers, pointedEnemy(pointer), gaitOf(mode)];
  const ability = championActionFor(view, mode);
  if (ability) return previewChampionAction(pointer, first, ability);
  if (mode === 'join') return previewJoin(pointer, soldiers);
  if (mode === 'line') return previewLine(pointer, soldiers);
  if (mode === 'massed') return previewMassedCharge(pointer, soldiers);
  if (mode === 'gallop') return previewGallop(pointer, first);
  if (mode === 'dirty-trick') return previewDirtyTrick(pointer, soldiers);
  if (mode === 'storm') return previewMarch(enemy ? { ...pointer, pick: { spot: enemy } } : pointer, soldiers, 'storm');
  if (mode === 'alight' && soldiers.length > 1) return previewFormation(pointer, soldiers.filter(isCarried));
  if (isActionOf(first, mode)) return previewAction(pointer, soldiers, mode);
  const action = mode === 'auto' && defaultSoldierAction(pointer, soldiers);
  const preview = action ? previewAction(pointer, soldiers, action) : null;
  if (preview?.intent) return preview;
  const shutting = previewShutGate(pointer, soldiers);
  if (shutting && pointer.variant === 0) return { ...shutting, nextVariant: 'stand' };
  const moving = shutting ? { ...pointer, variant: pointer.variant - 1 } : pointer;
  if (soldiers.length > 1) return previewForGroup(moving, soldiers);
  return !gait || (enemy && mode === 'auto') ? previewAttack(pointer, first) : previewMove(moving, first, gait);
}

/** The action that a plain click on a wall or on water means for an engine that neither shoots nor rams. */
function defaultEngineAction({ view, pick }: PointerState, engine: Engine): ActionId | null {
  const row = engineRow(engine);
  const built = structureAt(view, { kind: 'square', ...pick.spot }) !== null;
  const terrain = cellAt(view.board, pick.spot)?.terrain;
  if (row.raises === 'bridge') return terrain === 'moat' || terrain === 'ditch' ? 'raise' : null;
  if (row.hooks || (built && (row.raises || corvusOn(view, engine)))) return 'raise';
  return built && row.roofed ? 'dig' : built && row.plantable ? 'plant' : null;
}

function previewForEngines(pointer: PointerState, engines: Engine[]): Preview {
  const { view, mode } = pointer;
  const [engine] = engines;
  if (isActionOf(engine, mode)) return previewAction(pointer, [engine], mode);
  if (mode === 'move') return previewMove(pointer, engine, 'walk');
  const [row, ram, built] = [rangedRowOf(engine), ramOf(view, engine), victimOf(view, pointedSquare(pointer))];
  const mayMove = mode === 'auto' && !whyImmovable(engine);
  if (row) {
    const shoots = !mayMove || pointedEnemy(pointer) || built || lobs(row);
    return shoots ? previewShot(pointer, engines.filter(rangedRowOf)) : previewMove(pointer, engine, 'walk');
  }
  if (ram && (!mayMove || (built && isStructure(built)))) return previewRam(pointer, ram);
  const action = mode === 'auto' && defaultEngineAction(pointer, engine);
  return action ? previewAction(pointer, [engine], action) : previewMove(pointer, engine, 'walk');
}

function previewForSelection(pointer: PointerState, selected: Piece[]): Preview {
  const { view, pick, mode } = pointer;
  const [pointed, soldiers] = [pointedPiece(pointer), selected.filter(isSoldier)];
  const isOwn = pointed?.side === view.side;
  if (mode === 'auto' && pointed && soldiers.length > 0) {
    if (isOwn && isEngine(pointed) && pointed.crew.length === 0) return previewJoin(pointer, soldiers);
    if (isLooseHorse(pointed) && soldiers.some(({ cavalry }) => cavalry?.mountedKind))
      return previewAction(pointer, soldiers, 'mount');
  }
  if (isOwn && (mode === 'auto' || selected.length === 0))
    return { kind: 'inspect', pick, selects: selected.includes(pointed) ? undefined : pointed };
  if (selected.length === 0) return { kind: 'inspect', pick, marks: { cursor: idleCursor(view, pick) } };
  return soldiers.length > 0
    ? previewForSoldiers(pointer, soldiers)
    : previewForEngines(pointer, selected.filter(isEngine));
}

/** What a click would do with the selected pieces. */
export function previewClick(pointer: PointerState, selected: Piece[]): Preview {
  return withFirstTurn(pointer.view, withWaypoints(pointer, previewForSelection(pointer, selected)));
}

/** What is shown of the selection wherever the pointer is: its reach, and what it can act on. */
export function selectionMarks(view: View, pieces: Piece[], mode: ClickMode): Partial<BoardMarks> {
  const [[piece], selected] = [pieces, pieces.map(({ id }) => id)];
  const ability = piece && championActionFor(view, mode);
  if (ability) {
    const isTarget = (id: number): boolean => !isRefusal(actionPlanAt(view, piece, ability, { kind: 'piece', id }));
    return { selected, targets: view.pieces.map(({ id }) => id).filter(isTarget) };
  }
  if (piece?.kind === 'soldier' && (isActionOf(piece, mode) || (mode === 'auto' && isCarried(piece)))) {
    const near = targetsNear(view, piece, mode === 'auto' ? 'alight' : (mode as ActionId));
    const sites = near.flatMap((target) => (target.kind === 'square' ? spotOnFloor(view.board, target) : []));
    const targets = near.flatMap((target) => (target.kind === 'square' ? [] : target.id));
    return { selected, sites, targets: mode === 'auto' ? attackableEnemies(view, piece) : targets };
  }
  if (pieces.length !== 1) return { selected };
  const row = piece.kind === 'engine' && rangedRowOf(piece);
  const gait = mode === 'auto' && row && lobs(row) ? null : gaitOf(mode === 'gallop' ? 'move' : mode);
  const targets = piece.kind === 'soldier' ? attackableEnemies(view, piece) : [];
  return { selected, targets, ...(gait && reachMarks(view, piece, gait)) };
}
