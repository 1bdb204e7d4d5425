import type { Objective } from '../level/level';
import type { Side } from '../rules/sides';

/** What a side has to do, in a few words. */
export function aimOf(objective: Objective, side: Side): string {
  const attacking = side === 'attacker';
  switch (objective.type) {
    case 'capture':
      return `${attacking ? 'Take' : 'Hold'} the ${objective.target.name}`;
    case 'destroy':
      return `${attacking ? 'Destroy' : 'Protect'} the ${objective.target.name}`;
    case 'breach':
      return attacking ? 'Breach the walls' : 'Keep the walls whole';
    case 'rout':
      return attacking ? 'Force a surrender' : 'Hold out';
  }
}

/** Exactly what wins the battle for the attacker. */
export function termsOf(objective: Objective): string {
  switch (objective.type) {
    case 'capture':
      return `The ${objective.target.name} is taken if it collapses, or if an attacker is inside it and no defender is when the defender’s turn ends.`;
    case 'destroy':
      return `The attacker wins by bringing the ${objective.target.name} to 0 hit points.`;
    case 'breach':
      return 'A breach is a broken gate, or a gap at ground level through the whole thickness of a wall.';
    case 'rout':
      return 'The attacker has to make the defenders surrender.';
  }
}
