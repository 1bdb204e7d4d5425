import { readLevel } from '../../src/level/read-level';
import { SHIPPED_LEVELS } from '../../src/level/shipped';

export const LEVELS = Object.fromEntries([...SHIPPED_LEVELS].map(([name, text]) => [name, readLevel(text).level]));

export const trial = (attacker, defender, seed = 1) => ({ seed, players: { attacker, defender }, now: () => 0 });

export function withoutAttackingEngines(level) {
  return {
    ...level,
    placements: level.placements.filter(({ kind, side }) => kind !== 'engine' || side !== 'attacker'),
  };
}
