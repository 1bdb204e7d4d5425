import { footwaysOf, menOf } from '../battle/pieces';
import type { View } from '../battle/state';
import { reliefOf } from '../grid/relief';
import { gapsIn } from './assault/storm';
import { flowTo } from './flows';
import { heartOf } from './goal';
import type { Duty } from './soldiering';

/** A breach is too much to hold with this many squares of gap, or this many enemies past it. */
const TOO_MANY = 2;
/** The odds in men at which such a breach is given up, and at which any is. */
const ODDS = { wide: 1.5, narrow: 2.4 } as const;
const MOST_DOORS = 2;
/** In half squares: what counts against standing in a doorway, where one man meets the enemy alone. */
const IN_THE_DOORWAY = 2;

/** The squares by which the building at the heart is entered. A broken one is open all round. */
function doorsOf(view: View): number[] {
  const { doors } = reliefOf(view.board);
  return heartOf(view).filter((index) => doors[index] !== 0);
}

/** Whether the building at the heart can be held, and holding it would keep off defeat. */
export function hasRefuge(view: View): boolean {
  const doors = doorsOf(view).length;
  return doors > 0 && doors <= MOST_DOORS && ['capture', 'rout'].includes(view.objective.type);
}

/** Whether a breach is past holding. A gate that only stands open can be shut, until the enemy is through it. */
export function isBreachLost(view: View, intruders: number): boolean {
  if (view.breachedIn === null && intruders < TOO_MANY) return false;
  const odds = (view.mustered.attacker - view.slain) / menOf(view, 'defender');
  return odds >= ODDS.narrow || (odds >= ODDS.wide && Math.max(intruders, gapsIn(view).length) >= TOO_MANY);
}

export function lastStandDuty(view: View): Duty {
  const [flow, doors] = [flowTo(footwaysOf(view), heartOf(view)), doorsOf(view)];
  const isBehindTheDoor = (node: number): boolean => flow.cost[node] === 0 && !doors.includes(node);
  return {
    flow,
    standoff: 0,
    leash: isBehindTheDoor,
    dislike: (node) => (isBehindTheDoor(node) ? 0 : IN_THE_DOORWAY),
    hurried: true,
    why: 'The walls are lost. Behind the door, several can strike at each man who comes through.',
  };
}
