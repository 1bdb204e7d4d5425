import { type Level, readLevel } from '../../level';
import { type BattleHistory, newBattle, soloSeating } from '../../match';
import type { Lesson } from './lesson';

export function startLesson({ level: text, side, opponent, seed }: Lesson): BattleHistory {
  const level = readLevel(text).level as Level;
  return newBattle(level, text, { seating: soloSeating(side, opponent), rules: level.rules, fog: level.fog }, seed);
}
