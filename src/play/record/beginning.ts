import { freshMemory, type Memory } from '../../ai/memory';
import type { Order } from '../../ai/orders';
import { startBattle } from '../../battle/start';
import { sideToAct } from '../../battle/state';
import { refereed } from '../../battle/table/decrees';
import type { Level } from '../../level/level';
import type { Side } from '../../rules/sides';
import type { Seating } from '../seating';
import { Chronicle, type Position } from './chronicle';

/** What is chosen at the briefing. */
export interface Terms extends Pick<Level, 'rules' | 'fog'> {
  seating: Seating;
}

export function termsOf({ origin, position: { seating } }: Chronicle): Terms {
  const { rules, fog } = origin.opening.state;
  return { rules, fog, seating };
}

/** A position with new players. One who keeps his seat keeps his plans, and the AI has no use for standing orders. */
function seated(position: Position, seating: Seating, seatedAt: number, seed: number): Position {
  const { state, memories, orders } = position;
  const memoryOf = (side: Side, offset: number): Memory | null => {
    const { ai } = seating[side];
    return !ai ? null : memories[side]?.level === ai ? memories[side] : freshMemory(ai, seed + offset);
  };
  const ordersOf = (side: Side): Record<number, Order> => (seating[side].ai ? {} : orders[side]);
  return {
    ...position,
    state: seating.refereed ? refereed(state) : state,
    seating,
    seatedAt,
    memories: { attacker: memoryOf('attacker', 1), defender: memoryOf('defender', 2) },
    orders: { attacker: ordersOf('attacker'), defender: ordersOf('defender') },
  };
}

/** A new battle on a level, which was read from `text`. */
export function begun(level: Level, text: string, { seating, ...options }: Terms, seed: number): Chronicle {
  const state = startBattle({ ...level, ...options }, seed);
  const empty = {
    memories: { attacker: null, defender: null },
    orders: { attacker: {}, defender: {} },
    seatedAt: 0,
    pausedIn: -1,
  };
  return new Chronicle({
    title: level.name,
    level: text,
    opening: seated({ state, seating, ...empty }, seating, 0, seed),
  });
}

/** A battle that goes on from a moment of another, with the dice as they then stood. */
export function takenOver({ origin, entries }: Chronicle, moment: number, seating: Seating, seed: number): Chronicle {
  const branch = new Chronicle(origin, entries.slice(0, moment));
  branch.write(seated(branch.position, seating, moment + 1, seed), {
    by: sideToAct(branch.position.state),
    reports: [],
  });
  return branch;
}
