import { checkLevel } from '../../src/forge/check';
import { generateLevel } from '../../src/forge/generate/generate';
import { playGame } from '../../src/forge/simulate';

/** Makes a level and checks it, and has two `normal` players fight it out. */
export function playSkirmish(commission, seed) {
  const { level, problems } = checkLevel(generateLevel(commission));
  const players = { attacker: 'normal', defender: 'normal' };
  return { level, problems, ...(level && playGame(level, { seed, players, now: () => 0 })) };
}
