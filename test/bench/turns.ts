import { apply } from '../../src/battle/apply';
import { startBattle } from '../../src/battle/start';
import { playGame, quantile } from '../../src/forge/simulate';
import { arena } from './arena';

const now = () => performance.now();
const players = { attacker: 'normal', defender: 'normal' };

function measure(width, height, perSide, games) {
  const { level } = arena(width, height, perSide);
  const turns = [];
  let [commands, applying] = [0, 0];
  // The first game warms the compiler up, and is not counted.
  for (let seed = 0; seed <= games; seed++) {
    const played = [];
    const { turnMs } = playGame(level, { seed, players, now, onCommand: (command) => played.push(command) });
    let state = startBattle(level, seed);
    const began = now();
    for (const command of played) state = apply(state, command).state;
    if (seed === 0) continue;
    applying += now() - began;
    commands += played.length;
    turns.push(...turnMs);
  }
  return {
    map: `${width}x${height}, ${perSide} a side`,
    turns: turns.length,
    'median ms': Number(quantile(turns, 0.5).toFixed(1)),
    'p95 ms': Number(quantile(turns, 0.95).toFixed(1)),
    'commands a second': Math.round((commands / applying) * 1000),
  };
}

console.table([measure(40, 30, 25, 30), measure(96, 64, 100, 8), measure(256, 256, 500, 1)]);
