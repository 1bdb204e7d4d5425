import type { BattleEvent } from '../battle/core/event';
import { rowOf } from '../battle/core/pieces';
import type { AdvanceAlert } from '../orders/alerts';
import type { OrderNotice } from '../orders/order';
import type { Side } from '../rules/sides';
import { narrateEvent } from './log/narrate';
import { nounText } from './names';

function describeEvent(event: BattleEvent, side: Side): string {
  if (event.type === 'attack' && (event.result.outcome !== 'mishap' || event.by.side !== side))
    return 'There is fighting hand to hand.';
  if (event.type === 'harmed') return `Your ${nounText(event.who.noun)} is shot away. Pole it to the bank.`;
  if (event.type === 'sighted' || event.type === 'moved')
    return `An enemy ${rowOf(event.piece).name} has come into sight.`;
  return narrateEvent(event, side)?.text ?? '';
}

/** Puts the reason that Fast-forward stopped into words. */
export function alertNotice(alert: AdvanceAlert | null, side: Side): OrderNotice | null {
  return alert && 'event' in alert ? { text: describeEvent(alert.event, side) } : alert;
}
