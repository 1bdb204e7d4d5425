import type { ActionId } from '../battle/actions/action-table';
import { drawbridgeAt } from '../battle/actions/drawbridge';
import { drawsSidearm } from '../battle/combat/hand-strike';
import { LONGEST_REACH } from '../battle/combat/reach';
import { whyNotLegal } from '../battle/core/apply';
import type { Refusal } from '../battle/core/command';
import { isEngine, pieceById, spanOf } from '../battle/core/pieces';
import type { Engine, Soldier, Target, View } from '../battle/core/state';
import { whyCannotJoinCrew } from '../battle/engines/crew-changes';
import { isCarried } from '../battle/transport/carried';
import { type Gate, isBreached } from '../grid/board';
import { distance } from '../grid/square';
import { enemiesNear } from '../orders/movement/threats';
import { actionFlow } from '../orders/movement/walk-to-action';
import { targetsOn } from '../orders/tactics/scoring';
import { soldierRow } from '../rules/kinds';
import { DRAWBRIDGE_ACTIONS } from '../rules/siege-work';
import { shoots } from '../rules/soldiers/weapons';
import { minBy } from '../util/pick';
import { NEARBY_SQUARES, targetsNear } from './action-targets';
import { previewGateWork } from './gate-work';
import type { PlayerIntent } from './preview';
import { sortByDistance } from './travel';

/** Only a few of a selection are asked what lies near them. */
const MAX_SOLDIERS_CHECKED = 3;

export function canShootPointBlank(view: View, soldier: Soldier): boolean {
  const near = shoots(soldierRow(soldier).weapon) ? enemiesNear(view, soldier, spanOf(soldier) + LONGEST_REACH) : [];
  return near.some((enemy) => drawsSidearm(view, soldier, targetsOn(enemy)[0]));
}

export function canJoinNearbyCrew(view: View, soldier: Soldier): boolean {
  const isNear = (engine: Engine): boolean => distance(engine, soldier) <= NEARBY_SQUARES;
  return view.pieces.some((engine) => isEngine(engine) && isNear(engine) && !whyCannotJoinCrew(view, soldier, engine));
}

/** The order to open or shut the nearest gate. An attacker is offered it only if he can get at the gate's inside. */
export function gateOrderFor(
  view: View,
  soldiers: Soldier[],
): { gate: Gate; intent: PlayerIntent; refusal: Refusal | null } | null {
  const [first] = soldiers;
  const gate = minBy(view.board.gates, (other) => (isBreached(other) ? Infinity : distance(other, first)));
  if (!gate || distance(gate, first) > NEARBY_SQUARES) return null;
  const index = view.board.gates.indexOf(gate);
  const pieces = previewGateWork(view, soldiers, index)?.intent.pieces ?? [];
  if (pieces.length === 0 && view.side === 'attacker') return null;
  const refusal = pieces.length > 0 ? null : whyNotLegal(view, { type: 'work-gate', piece: first.id, gate: index });
  return { gate, refusal, intent: { order: { kind: 'gate', gate: index, open: !gate.open }, pieces } };
}

export function drawbridgeOrderFor(
  view: View,
  soldiers: Soldier[],
  target: Target,
): { raising: boolean; intent: PlayerIntent } {
  const gate = view.board.gates[drawbridgeAt(view, target)];
  const [raising, pieces] = [!gate.drawbridge?.raised, sortByDistance(gate, soldiers).slice(0, DRAWBRIDGE_ACTIONS)];
  return { raising, intent: { order: { kind: 'action', action: 'drawbridge', target, raising }, pieces } };
}

/** A target near some soldiers that makes an action worth offering to them. */
export function nearbyTargetFor(view: View, soldiers: Soldier[], action: ActionId): Target | undefined {
  const checked = [...soldiers.slice(0, MAX_SOLDIERS_CHECKED), ...soldiers.filter(isCarried).slice(0, 1)];
  const isEnemy = (target: Target): boolean =>
    target.kind !== 'square' && pieceById(view, target.id)?.side !== view.side;
  const targets = checked.flatMap((soldier) => targetsNear(view, soldier, action));
  const target = action === 'disable' || action === 'sabotage' ? targets.find(isEnemy) : targets[0];
  // A drawbridge or postern is worked from inside, so an attacker is offered it only if he has a way there.
  const barred = view.side === 'attacker' && (action === 'drawbridge' || action === 'postern');
  return target && barred && !actionFlow(view, checked[0], action, target) ? undefined : target;
}
