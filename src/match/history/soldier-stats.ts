import { isSoldier } from '../../battle/core/pieces';
import type { Soldier } from '../../battle/core/state';
import { getOrCreate } from '../../util/cache';
import type { BattleHistory } from './battle-history';

/** What one soldier did to the enemy's pieces, by blows, shots, stones and spells. */
export interface SoldierStats {
  /** As he was when he first took the field. */
  soldier: Soldier;
  damage: number;
  slain: number;
}

/** Each soldier who has fought so far, hidden events included. */
export function soldierStats(history: BattleHistory): SoldierStats[] {
  const { turnStarts, length, entries } = history;
  const stats = new Map<number | undefined, SoldierStats>();
  for (const at of [...turnStarts, length])
    for (const soldier of history.snapshotAt(at).state.pieces.filter(isSoldier))
      getOrCreate(stats, soldier.id, () => ({ soldier, damage: 0, slain: 0 }));
  for (const { piece, events } of entries.slice(turnStarts[0], length)) {
    let cause = stats.get(piece);
    for (const { event } of events) {
      if (event.type === 'attack') cause = stats.get(event.by.id);
      else if (event.type === 'progress' || event.type === 'cast') cause = stats.get(event.who.id);
      else if (event.type === 'turn') cause = undefined;
      if (!cause || !('who' in event) || !event.who.side || event.who.side === cause.soldier.side) continue;
      if (event.type === 'harmed' && event.blunted !== 'staged') cause.damage += event.dealt;
      else if (event.type === 'slain') cause.slain++;
    }
  }
  return [...stats.values()];
}
