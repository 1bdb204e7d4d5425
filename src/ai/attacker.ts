import type { Command } from '../battle/command';
import { actionsLeft, rangedRowOf } from '../battle/engines/crew';
import { pieceById, rowOf } from '../battle/pieces';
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
import { enemiesNear } from './danger';
import type { Assault, Detail } from './memory';
import type { Mind } from './mind';
import { ifLegal, soldierCommand } from './soldiering';

function errandReason(view: View, { job, on }: Detail): string {
  if (job === 'open') return `He is inside, and can let the rest in by the ${view.board.gates[on].id}.`;
  if (job === 'smash') return `He has no other way in, and he can break the ${view.board.gates[on].id}.`;
  const engine = pieceById(view, on);
  const name = engine ? rowOf(engine).name : 'engine';
  return {
    join: `The ${name} has too few men for its work.`,
    board: `The ${name} will carry him ${engine?.type === 'barge' ? 'over the water' : 'to the wall'}.`,
    disable: `He is a sapper, and can get to the enemy’s ${name} to disable it.`,
    spot: `The crew of the ${name} cannot see where its shots land. Each miss that he reports makes the next likelier to hit.`,
  }[job];
}

export function attackingEngineCommand(mind: Mind, engine: Engine, assault: Assault): Command | null {
  if (actionsLeft(engine) === 0 && engine.stride === 0) return null;
  const { view } = mind;
  if (!rangedRowOf(engine)) return gearCommand(mind, engine, assault);
  const { futile, obstacles, secondBreach, allOut } = assault;
  const leaving = allOut && !engine.aboard && ifLegal(view, { type: 'abandon', piece: engine.id });
  if (leaving)
    return mind.because('The way is open, and its crew will now do more in the storm than at the gun.', leaving);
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
    enemiesNear(view, soldier, 2).some(
      (foe) => foe.kind === 'soldier' && foe.z === soldier.z && distance(foe, soldier) <= 2,
    );
  if (errand && !soldier.prone && (soldier.aboard || !beset())) {
    const command = errandCommand(view, soldier, errand);
    mind.why = errandReason(view, errand);
    // One who has walked to his errand stays by it.
    if (command || errand.job === 'spot' || (soldier.gait && !soldier.aboard && errand.job !== 'board')) return command;
  }
  if (soldier.aboard) return riderCommand(mind, soldier, assault);
  return (
    choreFor(mind, soldier, assault.allOut ? 'none' : assault.obstacles.length > 0 ? 'any' : 'own') ??
    soldierCommand(mind, soldier, attackingDuty(mind, soldier, assault))
  );
}
