import type { Command } from '../../battle/core/command';
import { footNavOf, navGraphFor, pieceById, spanOf } from '../../battle/core/pieces';
import type { Soldier, View } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { ramPositions } from '../../battle/engines/ramming';
import { type Gate, gateSquares, isBreached } from '../../grid/board';
import type { DistanceField } from '../../grid/distance-field';
import { distance, offsetSquare } from '../../grid/square';
import { ifLegal, pieceTarget } from '../../orders/commands';
import { costFrom, flowTo, flowToSquares, leadsFrom, nodesOn, ROUND_MARCH } from '../../orders/movement/flow-fields';
import { MoveRange } from '../../orders/movement/move-range';
import { walkAndAct, walkAndJoin, walkAndWorkGate } from '../../orders/movement/walk-to-action';
import { enginesOf, groundSoldiersOf, isShooter } from '../../orders/roster';
import { effectiveCrewSize } from '../../rules/engines/crew';
import { soldierRow } from '../../rules/kinds';
import { enemyOf } from '../../rules/sides';
import { DRAWBRIDGE_ACTIONS, disableCheck } from '../../rules/siege-work';
import { gateLabour } from '../../rules/structures/structures';
import { minBy } from '../../util/pick';
import type { AttackerAssignment } from '../memory';
import { flowToObjective, hasWayIn } from '../objective';
import { footOf } from './battering-targets';
import { isInsideWalls, walkingCostTo } from './missions/crewing';
import type { MissionPlanner } from './missions/planner';
import { assignSpotters, walkToLookout } from './spotting';

/** In men: a gate is worth opening for this many who have no other way in, or for this many who would have to climb. */
const MEN_SHUT_OUT_TO_OPEN = 3;
const MEN_CLIMBING_TO_OPEN = 8;

/** Those who have got over the wall let down the drawbridge and open the gate for the rest. */
function openGates(planner: MissionPlanner): void {
  const { view } = planner;
  const within = planner.idle.filter((man) => spanOf(man) === 1 && isInsideWalls(view, man));
  if (within.length === 0) return;
  const outside = groundSoldiersOf(view).filter((man) => !isInsideWalls(view, man));
  const strength = (men: Soldier[]): number => effectiveCrewSize(men.map((man) => soldierRow(man)));
  const [all, shutOut] = [outside, outside.filter((man) => !hasWayIn(view, man))].map(strength);
  if (all < MEN_CLIMBING_TO_OPEN && shutOut < Math.min(MEN_SHUT_OUT_TO_OPEN, all || 1)) return;

  const barred = [...view.board.gates.entries()].filter(
    ([, gate]) => !isBreached(gate) && (!gate.open || gate.drawbridge?.raised),
  );
  const [on, gate] = barred.sort(([, a], [, b]) => distance(a, outside[0]) - distance(b, outside[0]))[0] ?? [];
  if (on === undefined || !gate) return;
  const { actions, perRound } = gateLabour(gate.size);
  if (!gate.open && (actions - gate.labour) / perRound > view.rounds - view.round - 2) return;
  const bar = gateSquares(gate).flatMap((square) => [square, offsetSquare(square, gate.inward)]);
  const toBar = flowToSquares(footNavOf(view), bar);
  const walk = (man: Soldier): number => costFrom(toBar, man);
  const men = within
    .filter((man) => walk(man) <= ROUND_MARCH && costFrom(flowToObjective(view), man) > 0)
    .sort((a, b) => Number(isShooter(b)) - Number(isShooter(a)) || walk(a) - walk(b));
  for (const { id } of men.slice(0, gate.drawbridge?.raised ? DRAWBRIDGE_ACTIONS : perRound))
    planner.assignments.push({ soldier: id, task: 'open', on });
}

/** A sapper is sent to disable any enemy gun within a round's march. */
function disableGuns(planner: MissionPlanner): void {
  const { view } = planner;
  const sappers = (): Soldier[] => planner.idle.filter((man) => disableCheck(soldierRow(man)));
  for (const gun of sappers().length > 0 ? enginesOf(view, enemyOf(view.side)) : []) {
    if (gun.disabled || !rangedRowOf(gun) || gun.crew.length === 0) continue;
    const walk = walkingCostTo(view, gun);
    const sapper = minBy(sappers(), (man) => (walk(man) <= ROUND_MARCH ? walk(man) : Infinity));
    if (sapper) planner.assignments.push({ soldier: sapper.id, task: 'disable', on: gun.id });
  }
}

function flowToGate(view: View, soldier: Soldier, index: number): DistanceField {
  const nav = navGraphFor(view, soldier);
  const posts = nodesOn(nav, ramPositions(view, soldier, { kind: 'gate', index }));
  const below = posts.filter((node) => nav.z[node] < view.board.gates[index].top);
  return flowTo(nav, below);
}

/** A big creature with no way in is sent to smash a wooden gate. */
function smashGates(planner: MissionPlanner): void {
  const { view } = planner;
  for (const creature of planner.idle.filter((man) => spanOf(man) > 1 && !hasWayIn(view, man))) {
    const on = view.board.gates.findIndex(
      ({ material, hp, open }, index) =>
        material === 'wood' && hp > 0 && !open && leadsFrom(flowToGate(view, creature, index), creature),
    );
    if (on >= 0) planner.assignments.push({ soldier: creature.id, task: 'smash', on });
  }
}

/** The work that serves none of the side's own engines. Gates are not smashed while a quicker way is awaited. */
export function planAttackerAssignments(planner: MissionPlanner, walled: boolean, smashesGates: boolean): void {
  if (walled) openGates(planner);
  disableGuns(planner);
  if (smashesGates) smashGates(planner);
  else assignSpotters(planner);
}

function walkAndSmash(view: View, creature: Soldier, index: number): Command | null {
  const gate = view.board.gates[index];
  if (gate.hp <= 0 || gate.open) return null;
  for (const square of gateSquares(gate)) {
    const blow = { type: 'attack', piece: creature.id, target: footOf(square), full: true } as const;
    const legal = ifLegal(view, blow) ?? ifLegal(view, { ...blow, full: false });
    if (legal) return legal;
  }
  return MoveRange.of(view, creature)?.moveAlong(flowToGate(view, creature, index)) ?? null;
}

/** The next command for an assignment, or null if no more can be done for it this turn. */
export function assignmentCommand(view: View, soldier: Soldier, { task, on }: AttackerAssignment): Command | null {
  if (task === 'smash') return walkAndSmash(view, soldier, on);
  if (task === 'open') {
    const gate: Gate = view.board.gates[on];
    const lowering = gate.drawbridge?.raised ? walkAndAct(view, soldier, 'drawbridge', footOf(gate)) : null;
    return lowering ?? (gate.open || isBreached(gate) ? null : walkAndWorkGate(view, soldier, on));
  }
  const engine = pieceById(view, on);
  if (engine?.kind !== 'engine') return null;
  if (task === 'spot') return walkToLookout(view, soldier, engine);
  return task === 'join' ? walkAndJoin(view, soldier, engine) : walkAndAct(view, soldier, task, pieceTarget(engine));
}
