export const SIDES = ['attacker', 'defender'] as const;
export type Side = (typeof SIDES)[number];

export function isSide(name: string): name is Side {
  return name === 'attacker' || name === 'defender';
}

export function enemyOf(side: Side): Side {
  return side === 'attacker' ? 'defender' : 'attacker';
}
