import type { BattleEvent } from '../../battle/core/event';
import { subjectOfVictim } from '../../battle/core/event-subjects';
import type { BattleResult } from '../../battle/core/state';
import type { Spot } from '../../grid/square';
import type { BattleHistory } from './battle-history';

/** The event whose place shows why a battle ended, if it is not the objective's. */
const DECIDING_EVENTS: Partial<Record<BattleResult['reason'], BattleEvent['type']>> = {
  breached: 'breach',
  surrender: 'slain',
  felled: 'harmed',
  hits: 'harmed',
  unhorsed: 'unhorsed',
};

/** Where a finished battle was decided: its objective, the breach or the last blow. Null if it was nowhere on the board. */
export function decidingPlace({ snapshot: { state }, entries, length }: BattleHistory): Spot | null {
  const { result, objective } = state;
  if (!result) return null;
  const placeOfLast = (isDeciding: (event: BattleEvent) => boolean): Spot | null => {
    const events = entries.slice(0, length).flatMap((entry) => entry.events.map(({ event }) => event));
    const last = events.findLast(isDeciding);
    return last && 'who' in last ? last.who.at : null;
  };
  const type = DECIDING_EVENTS[result.reason];
  if (type) return placeOfLast((event) => event.type === type);
  if (!('target' in objective)) return null;
  const { kind, index } = objective.target;
  if (kind !== 'piece') return subjectOfVictim(state, { kind, index }).at;
  return placeOfLast((event) => 'who' in event && event.who.id === index);
}
