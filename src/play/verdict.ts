import type { Result } from '../battle/state';
import type { Side } from '../rules/sides';

/** Why the battle ended, as one side would put it. */
export function verdict({ winner, reason }: Result, reader: Side, prize: string): string {
  const won = winner === reader;
  switch (reason) {
    case 'captured':
      return won ? `Your soldiers hold the ${prize}.` : `The enemy has taken the ${prize}.`;
    case 'collapsed':
      return `The ${prize} has collapsed.`;
    case 'destroyed':
      return `The ${prize} is lost.`;
    case 'breached':
      return 'The walls are breached.';
    case 'surrender':
      return won
        ? 'Down to a quarter of their men, the enemy surrenders.'
        : 'Down to a quarter of their number, your men surrender.';
    case 'relief':
      return won
        ? 'Relief has come, and the siege is lifted.'
        : 'Relief has reached the defenders, and the siege is lifted.';
    case 'conceded':
      return won ? 'The enemy concedes.' : 'You have conceded.';
  }
}
