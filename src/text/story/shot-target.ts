import type { EventSubject } from '../../battle/core/event';
import { spanOfType } from '../../grid/piece-footprint';
import { ENGINE_TYPES } from '../../rules/engines/engines';
import { wholeOf } from '../../rules/nouns';
import type { EventOfType } from '../log/log-line';
import type { Episode } from './story-line';

/** From the middle of a wall's top block to the middle of one who stands on it, with some to spare. */
const STANDING_HEIGHT = 1.75;

function standsOn({ noun, at }: EventSubject, square: EventSubject['at']): boolean {
  const engine = ENGINE_TYPES.find((type) => type === wholeOf(noun));
  // A man's middle is in his square, and a big creature's on a corner of it.
  const half = engine ? spanOfType(engine) / 2 : 1;
  return Math.abs(at.x - square.x) < half && Math.abs(at.y - square.y) < half && at.z - square.z < STANDING_HEIGHT;
}

/** An engine lobs its shot at a square. If it hits, an enemy who stands there is taken for its target: an engine before its crew. */
export function withStruckTarget([first, ...aftermath]: Episode): Episode {
  const attack = first as EventOfType<'attack'>;
  const { by, target, engine, missile, scatter } = attack;
  if (!engine || !missile || scatter || target.side) return [attack, ...aftermath];
  const struck = aftermath
    .flatMap((event) => (event.type === 'harmed' || event.type === 'save' ? event.who : []))
    .filter((who) => who.id !== undefined && who.side !== by.side && standsOn(who, target.at));
  const chief = struck.find(({ substance }) => substance !== 'flesh') ?? struck[0];
  return [{ ...attack, target: chief ?? target }, ...aftermath];
}
