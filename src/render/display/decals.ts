import type { BattleEvent } from '../../battle/core/event';
import type { Square } from '../../grid/square';
import type { Payload } from '../../rules/engines/munitions';
import { isHit } from '../../rules/rolls/attack';
import type { Side } from '../../rules/sides';

/** A mark that the fighting leaves on the ground. A `Side` kind is the dropped shield of one of that side's dead. */
export interface Decal extends Square {
  kind: 'crater' | 'scorch' | 'chips' | 'splinters' | Side;
  /** In squares. */
  radius: number;
}

const FIERY: readonly Payload['look'][] = ['fire', 'flame', 'fireball', 'rockets', 'oil'];
/** A burnt area is marked in about this many places. */
const SCORCH_COUNT = 12;

function makeDecal(kind: Decal['kind'], { x, y }: Square, radius: number): Decal {
  return { kind, x, y, radius };
}

function decalsOf(event: BattleEvent): Decal[] {
  switch (event.type) {
    case 'attack': {
      const { missile, result, target, lands, engine } = event;
      if (!engine || (missile !== 'stone' && missile !== 'ball') || result.outcome === 'mishap') return [];
      if (!isHit(result) || target.id !== undefined || target.substance === 'earth')
        return [makeDecal('crater', lands, missile === 'stone' ? 0.85 : 0.6)];
      return [makeDecal(target.substance === 'wood' ? 'splinters' : 'chips', lands, 1.3)];
    }
    case 'blast': {
      const { look, from, squares } = event;
      if (look === 'explosion') return [makeDecal('scorch', from, 2.4), makeDecal('crater', from, 1.1)];
      const stride = Math.ceil(squares.length / SCORCH_COUNT);
      return squares
        .filter((_, place) => FIERY.includes(look) && place % stride === 0)
        .map(({ x, y }) => makeDecal('scorch', { x: x + 0.5, y: y + 0.5 }, 1.1));
    }
    case 'ignited':
    case 'exploded':
      return event.who.substance === 'flesh' ? [] : [makeDecal('scorch', event.who.at, 1.7)];
    case 'wrecked':
    case 'cube-fell':
    case 'collapsed':
      return [makeDecal(event.who.substance === 'wood' ? 'splinters' : 'chips', event.who.at, 2.2)];
    case 'slain':
      return event.who.side && !['drowned', 'senseless'].includes(event.fate)
        ? [makeDecal(event.who.side, event.who.at, 0.45)]
        : [];
    default:
      return [];
  }
}

/** A square holds only one decal of each kind, so that a long bombardment does not turn it black. */
export function decalKey({ kind, x, y, radius }: Decal): string {
  return [kind, Math.floor(x), Math.floor(y), radius].join();
}

/** Returns the same list if the events add nothing new to it. */
export function addDecals(decals: readonly Decal[], events: readonly BattleEvent[]): readonly Decal[] {
  const fresh = events.flatMap(decalsOf);
  if (fresh.length === 0) return decals;
  const all = new Map(decals.map((old) => [decalKey(old), old]));
  for (const one of fresh) if (!all.has(decalKey(one))) all.set(decalKey(one), one);
  return all.size === decals.length ? decals : [...all.values()];
}
