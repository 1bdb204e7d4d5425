import type { Command } from '../battle/command';
import { actionsLeft, rangedRowOf } from '../battle/engines/crew';
import type { Engine, Soldier, View } from '../battle/state';
import { distance } from '../grid/square';
import { attackingDuty, isInTheWay } from './assault/duty';
import { errandCommand } from './assault/errands';
import { gearCommand, missionMoving } from './assault/gear';
import { riderCommand } from './assault/riders';
import { errandOf } from './assault/staff';
import { batteringList, standing } from './assault/targets';
import { gunCommand } from './battering';
import { choreFor } from './chores';
import type { Assault } from './memory';
import type { Mind } from './mind';
import { soldierCommand } from './soldiering';

export function attackingEngineCommand(mind: Mind, engine: Engine, assault: Assault): Command | null {
  if (actionsLeft(engine) === 0 && engine.stride === 0) return null;
  const { view } = mind;
  if (!rangedRowOf(engine)) return gearCommand(view, engine, assault);
  const { futile, obstacles, secondBreach } = assault;
  const command = gunCommand(
    mind,
    engine,
    batteringList(view, futile ? [] : obstacles),
    standing(view, futile ? [] : secondBreach),
  );
  // A gun does not draw its carrier away from a mission.
  return command?.type === 'move' && missionMoving(assault, command.piece) ? null : command;
}

/** Whether a soldier acts before the engines: to get aboard one, or out of its way. */
export function goesFirst(view: View, soldier: Soldier, assault: Assault): boolean {
  if (assault.missions.length === 0 || soldier.aboard) return false;
  const job = errandOf(assault, soldier.id)?.job;
  return job === 'board' || isInTheWay(view, assault, soldier)(soldier);
}

export function attackingSoldierCommand(mind: Mind, soldier: Soldier, assault: Assault): Command | null {
  const { view } = mind;
  const errand = errandOf(assault, soldier.id);
  const beset = (): boolean =>
    view.pieces.some(
      (foe) =>
        foe.side !== soldier.side && foe.kind === 'soldier' && foe.z === soldier.z && distance(foe, soldier) <= 2,
    );
  if (errand && !soldier.prone && (soldier.aboard || !beset())) {
    const command = errandCommand(view, soldier, errand);
    // One who has walked to his errand stays by it.
    if (command || (soldier.gait && !soldier.aboard && errand.job !== 'board')) return command;
  }
  if (soldier.aboard) return riderCommand(mind, soldier, assault);
  return (
    choreFor(view, soldier, assault.obstacles.length > 0) ??
    soldierCommand(mind, soldier, attackingDuty(mind, soldier, assault))
  );
}
