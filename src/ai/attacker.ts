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
import { enemiesNear } from './danger';
import type { Assault, Detail } from './memory';
import type { Mind } from './mind';
import { ifLegal, soldierCommand } from './soldiering';

const ERRANDS: Record<Detail['job'], string> = {
  join: 'That engine has too few men for its work.',
  board: 'It will carry him to the wall.',
  disable: 'An enemy gun is within his reach, and he is a sapper.',
  open: 'He is inside, and can let the rest in.',
  smash: 'He has no other way in, and his club can break that gate.',
  spot: 'A crew cannot see where its stones land. Each miss that he reports makes its next shot likelier.',
};

export function attackingEngineCommand(mind: Mind, engine: Engine, assault: Assault): Command | null {
  if (actionsLeft(engine) === 0 && engine.stride === 0) return null;
  const { view } = mind;
  if (!rangedRowOf(engine)) return gearCommand(mind, engine, assault);
  const { futile, obstacles, secondBreach, allOut } = assault;
  const leaving = allOut && !engine.aboard && ifLegal(view, { type: 'abandon', piece: engine.id });
  if (leaving)
    return mind.because('The way is open and time or men are short, so the crew are wanted in the storm.', leaving);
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
    mind.why = ERRANDS[errand.job];
    // One who has walked to his errand stays by it.
    if (command || errand.job === 'spot' || (soldier.gait && !soldier.aboard && errand.job !== 'board')) return command;
  }
  if (soldier.aboard) return riderCommand(mind, soldier, assault);
  return (
    choreFor(mind, soldier, assault.allOut ? 'none' : assault.obstacles.length > 0 ? 'any' : 'own') ??
    soldierCommand(mind, soldier, attackingDuty(mind, soldier, assault))
  );
}
