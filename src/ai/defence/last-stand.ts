import { menOnSide } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { terrainOf } from '../../grid/terrain-grid';
import type { Duty } from '../../orders/tactics/soldier-turn';
import { gapsInWalls } from '../attack/storm';
import { flowToObjective, objectiveNodes } from '../objective';

/** A breach is too much to hold with this many squares of gap, or this many enemies past it. */
const WIDE_BREACH = 2;
/** The odds in men at which such a wide breach is given up, and at which any breach is. */
const RETREAT_ODDS = { wide: 1.5, narrow: 2.4 } as const;
const MOST_DOORS = 2;
/** In half squares. In a doorway, one man meets the enemy alone. */
const DOORWAY_PENALTY = 2;

/** The squares by which the objective building is entered. A broken one is open all round. */
function doorsOf(view: View): number[] {
  const { doors } = terrainOf(view.board);
  return objectiveNodes(view).filter((index) => doors[index] !== 0);
}

/** Whether the objective building can be held, and holding it would prevent defeat. */
export function hasRefuge(view: View): boolean {
  const doors = doorsOf(view).length;
  return doors > 0 && doors <= MOST_DOORS && ['capture', 'rout'].includes(view.objective.type);
}

/** Whether a breach is past holding. A gate that only stands open can be shut, until the enemy is through it. */
export function isBreachLost(view: View, intruders: number): boolean {
  if (view.breachedIn === null && intruders < WIDE_BREACH) return false;
  const odds = (view.mustered.attacker - view.slain) / menOnSide(view, 'defender');
  return (
    odds >= RETREAT_ODDS.narrow ||
    (odds >= RETREAT_ODDS.wide && Math.max(intruders, gapsInWalls(view).length) >= WIDE_BREACH)
  );
}

export function lastStandDuty(view: View): Duty {
  const [flow, doors] = [flowToObjective(view), doorsOf(view)];
  const isBehindTheDoor = (node: number): boolean => flow.cost[node] === 0 && !doors.includes(node);
  return {
    flow,
    leash: isBehindTheDoor,
    penalty: (node) => (isBehindTheDoor(node) ? 0 : DOORWAY_PENALTY),
    hurried: true,
    why: 'The walls are lost. Behind the door, several can strike at each man who comes through.',
  };
}
