import type { Level } from '../../level/level';
import { readLevel } from '../../level/read-level';
import { begun } from '../../play/record/beginning';
import type { Chronicle } from '../../play/record/chronicle';
import type { Seat } from '../../play/seating';
import type { Side } from '../../rules/sides';
import type { Lesson } from './lesson';

/** A lesson's battle, as it begins. */
export function lessonBegun({ text, side, opponent, seed }: Lesson): Chronicle {
  const level = readLevel(text).level as Level;
  const seatOf = (each: Side): Seat => (each === side ? { name: 'You' } : { ai: opponent });
  const seating = { attacker: seatOf('attacker'), defender: seatOf('defender'), handoff: false, refereed: false };
  return begun(level, text, { seating, rules: level.rules, fog: level.fog }, seed);
}
