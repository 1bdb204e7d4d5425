import { field } from '../../level/fields';
import type { Source } from '../../level/source';

/** What to call a level, even one that is not sound. */
export function titleOf({ value, text }: Source): string {
  const name = field(value, 'name') ?? /"name"\s*:\s*"([^"\n]*)"/i.exec(text)?.[1];
  return (typeof name === 'string' && name.trim().slice(0, 200)) || 'A level with no name';
}
