import { mettleOf } from '../heroics/mettle';
import type { Field, Soldier } from '../state';
import { isBound } from './duel';

/** Whether a duellist has an immediate action to take. One who is flat-footed or held has none. */
export function canReact(field: Field, soldier: Soldier): boolean {
  const { hurried, held } = mettleOf(soldier);
  return isBound(field, soldier) && !hurried && !held && !soldier.flatFooted;
}
