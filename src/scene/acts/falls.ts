import type { Party } from '../../battle/event';
import type { Floor } from './floor';
import { lieFallen } from './ruin';

export function felled(floor: Floor, who: Party, start: number): number {
  const { timeline, troupe, step } = floor;
  const end = timeline.add(start, 320, (share) =>
    troupe.pose(who.id, step, ({ tilt }) => ({ tilt: Math.max(tilt, share * share) })),
  );
  lieFallen(floor, who, [start, end]);
  return end;
}
