import { type Check, chanceOf } from '../../rules/check';
import { partyOf } from '../pieces';
import type { Peril } from '../question';
import type { Resolution } from '../resolution';
import type { Soldier } from '../state';
import { type Hold, temper } from './mettle';
import { canResolve, nextTurnOf } from './wounds';

/**
 * A soldier's Fortitude or Will save, and whether he is spared for now. A duellist who fails may roll again by his resolve.
 * If he then succeeds, the threat waits until his next turn ends.
 */
export function resists(
  resolution: Resolution,
  victim: Soldier,
  save: Check,
  threat: { hold: Hold } | { peril: Peril },
): boolean {
  const who = partyOf(victim);
  if (resolution.saves(who, save)) return true;
  const option = { act: 'resolve', check: save, good: chanceOf(save), cost: 'immediate' } as const;
  const options = canResolve(resolution.state, victim) ? [option] : [];
  const matter = { kind: 'save', ...('hold' in threat ? ({ spell: 'hold-person' } as const) : threat) } as const;
  if (!resolution.ask({ side: victim.side, who, matter, options, otherwise: 0 })) return false;
  temper(resolution, victim, { hurried: true, resolved: true });
  if (!resolution.saves(who, save)) return false;
  temper(resolution, victim, { respite: { until: nextTurnOf(resolution.state, victim), ...threat } });
  resolution.tell({ type: 'guarded', who, by: 'resolve' });
  resolution.earn(victim, 'reaction');
  return true;
}
