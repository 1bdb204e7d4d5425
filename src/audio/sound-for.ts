import type { BattleEvent } from '../battle/event';
import type { Spot } from '../grid/square';
import { ENGINES } from '../rules/engines';
import type { Side } from '../rules/sides';
import type { Substance } from '../rules/structures';

export type SoundName =
  | Substance
  | 'select'
  | 'refuse'
  | 'march'
  | 'wheels'
  | 'crank'
  | 'bow'
  | 'ballista'
  | 'catapult'
  | 'trebuchet'
  | 'parry'
  | 'flesh'
  | 'fall'
  | 'collapse'
  | 'gate'
  | 'turn'
  | 'breach'
  | 'victory'
  | 'defeat';

export interface Sound {
  name: SoundName;
  at?: Spot;
}

function attackSound(event: Extract<BattleEvent, { type: 'attack' }>, moment: 'start' | 'end'): Sound | null {
  const { by, target, lands, engine, missile, result } = event;
  const family = engine && ENGINES[engine].family;
  if (moment === 'start')
    return missile
      ? { name: !family ? 'bow' : family === 'ballista' || family === 'trebuchet' ? family : 'catapult', at: by.at }
      : null;
  if (result.outcome === 'mishap') return { name: 'wood', at: by.at };
  if (result.roll.success)
    return { name: family || target.substance === 'flesh' ? target.substance : 'select', at: lands };
  return missile === 'stone' ? { name: 'earth', at: lands } : missile ? null : { name: 'parry', at: lands };
}

/** What an event sounds like to one side, as it begins or as it ends. */
export function soundFor(event: BattleEvent, moment: 'start' | 'end', listener: Side): Sound | null {
  if (event.type === 'attack') return attackSound(event, moment);
  if (event.type === 'break-check')
    return moment === 'end' ? { name: event.target.substance, at: event.target.at } : null;
  if (moment === 'end') return null;
  switch (event.type) {
    case 'moved':
      return { name: event.piece.kind === 'engine' ? 'wheels' : 'march', at: event.piece };
    case 'loaded':
    case 'aimed':
      return { name: 'crank', at: event.who.at };
    case 'slain':
      return { name: 'fall', at: event.who.at };
    case 'wrecked':
    case 'cube-fell':
    case 'collapsed':
      return { name: 'collapse', at: event.who.at };
    case 'gate':
      return { name: 'gate', at: event.gate.at };
    case 'breach':
      return { name: 'breach' };
    case 'turn':
      return event.side === listener ? { name: 'turn' } : null;
    case 'ended':
      return { name: event.result.winner === listener ? 'victory' : 'defeat' };
    default:
      return null;
  }
}
