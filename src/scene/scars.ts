import type { BattleEvent } from '../battle/event';
import type { Square } from '../grid/square';
import { landed } from '../rules/attack';
import type { Payload } from '../rules/munitions';
import type { Side } from '../rules/sides';

/** A mark that the fighting leaves on the ground. A side's is the shield of one of its dead. */
export interface Scar extends Square {
  kind: 'crater' | 'scorch' | 'chips' | 'splinters' | Side;
  /** In squares. */
  radius: number;
}

const FIERY: readonly Payload['look'][] = ['fire', 'flame', 'fireball', 'rockets', 'oil'];
/** A burnt area is marked in about this many places. */
const SCORCHES = 12;

function scar(kind: Scar['kind'], { x, y }: Square, radius: number): Scar {
  return { kind, x, y, radius };
}

function scarsOf(event: BattleEvent): Scar[] {
  switch (event.type) {
    case 'attack': {
      const { missile, result, target, lands, engine } = event;
      if (!engine || (missile !== 'stone' && missile !== 'ball') || result.outcome === 'mishap') return [];
      if (!landed(result) || target.id !== undefined || target.substance === 'earth')
        return [scar('crater', lands, missile === 'stone' ? 0.85 : 0.6)];
      return [scar(target.substance === 'wood' ? 'splinters' : 'chips', lands, 1.3)];
    }
    case 'blast': {
      const { look, from, squares } = event;
      if (look === 'explosion') return [scar('scorch', from, 2.4), scar('crater', from, 1.1)];
      const stride = Math.ceil(squares.length / SCORCHES);
      return squares
        .filter((_, place) => FIERY.includes(look) && place % stride === 0)
        .map(({ x, y }) => scar('scorch', { x: x + 0.5, y: y + 0.5 }, 1.1));
    }
    case 'ignited':
    case 'exploded':
      return event.who.substance === 'flesh' ? [] : [scar('scorch', event.who.at, 1.7)];
    case 'wrecked':
    case 'cube-fell':
    case 'collapsed':
      return [scar(event.who.substance === 'wood' ? 'splinters' : 'chips', event.who.at, 2.2)];
    case 'slain':
      return event.who.side && !['drowned', 'senseless'].includes(event.fate)
        ? [scar(event.who.side, event.who.at, 0.45)]
        : [];
    default:
      return [];
  }
}

/** A square bears one of each kind, so that a long bombardment does not turn it black. */
export function keyOf({ kind, x, y, radius }: Scar): string {
  return [kind, Math.floor(x), Math.floor(y), radius].join();
}

/** The same list, if nothing new is added to it. */
export function withScars(scars: readonly Scar[], events: readonly BattleEvent[]): readonly Scar[] {
  const fresh = events.flatMap(scarsOf);
  if (fresh.length === 0) return scars;
  const all = new Map(scars.map((old) => [keyOf(old), old]));
  for (const one of fresh) if (!all.has(keyOf(one))) all.set(keyOf(one), one);
  return all.size === scars.length ? scars : [...all.values()];
}
