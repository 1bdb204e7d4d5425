import type { Path } from '../../level/source';
import { ERAS, GUNS } from '../../rules/firearms';
import { MUNITIONS } from '../../rules/munitions';
import { capitalised } from '../../rules/words';
import type { Placeable } from '../types';

function rowName(table: Record<string, { name: string }>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key].name : undefined;
}

/** What the game calls a type, a gun, a special shot or an era that a level names under a path. */
export function nameIn(types: readonly Placeable[], path: Path, word: string): string | undefined {
  const under = path.findLast((step) => typeof step === 'string');
  if (under === 'era') return Object.entries(ERAS).find(([era]) => era === word)?.[1];
  const name =
    path.at(-2) === 'gun'
      ? rowName(GUNS, word)
      : under === 'shot' || under === 'loaded'
        ? rowName(MUNITIONS, word)
        : ['type', 'types', 'base', 'crew', 'offers'].includes(String(under))
          ? types.find(({ type }) => type === word)?.name
          : undefined;
  return name && capitalised(name);
}
