import type { Party } from '../event';
import type { Resolution } from '../resolution';

export function declareBreach(resolution: Resolution, who: Party): void {
  resolution.tell({ type: 'breach', who });
  resolution.edit((draft) => {
    draft.breachedIn ??= draft.round;
  });
}
