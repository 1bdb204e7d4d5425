import { armedWith, bearingFault } from '../rules/firearms-handling';
import { ofItsDay } from '../rules/firearms-trade';
import { kindRow, type SoldierKind } from '../rules/kinds';
import type { PieceDraft } from './shape';
import type { Site } from './site';
import type { Path } from './source';

/** A soldier with whatever gun his entry and the level's era give him. */
export function armedAs({ source, draft }: Site, kind: SoldierKind, { gun }: PieceDraft, path: Path): SoldierKind {
  const usual = ofItsDay(kind, draft.guns);
  const armed = gun ? armedWith(usual, gun) : usual;
  const row = kindRow(armed);
  if (!row.weapon.gun) return armed;
  const fault = gun && bearingFault(armed, row.weapon.gun);
  if (fault) source.report([...path, 'gun'], `${fault} Give the ${row.name} another gun.`);
  if (draft.guns?.rarity === 'none')
    source.report([...path, 'type'], `The ${row.name} has a gun, in a level whose "guns" is "none". Change one.`);
  return armed;
}
