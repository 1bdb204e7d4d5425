import { expose } from 'comlink';
import type { AiLevel } from '../ai/memory';
import { type Balance, balanceOf } from '../forge/balance';
import type { Level } from '../level/level';

function checkBalance(level: Level, games: number, ai: AiLevel, onGame: (balance: Balance) => void): void {
  for (const balance of balanceOf(level, games, { attacker: ai, defender: ai })) onGame(balance);
}

export type CheckBalance = typeof checkBalance;

expose(checkBalance);
