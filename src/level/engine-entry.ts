import { crewRoom, isOvercrowded, standardCrew } from '../rules/crew';
import { isRanged } from '../rules/engine-rows';
import { FITTINGS, type Fittings, fittingFault } from '../rules/fittings';
import type { EngineKind, SoldierKind } from '../rules/kinds';
import { kindRow } from '../rules/kinds';
import { type Magazine, type Munition, type SpecialShot, specialShotsFor } from '../rules/munitions';
import type { Outfit } from './level';
import type { PieceEntry } from './schema';
import type { PieceDraft } from './shape';
import type { Path, Source } from './source';
import { quoted } from './spelling';

export const GUN_KEYS = ['loaded', 'ammo', 'shot'] as const;
export const ENGINE_KEYS = ['crew', ...GUN_KEYS, ...FITTINGS] as const;

export function reportStray(
  source: Source,
  entry: PieceDraft,
  path: Path,
  keys: readonly (keyof PieceEntry)[],
  name: string,
): void {
  for (const key of keys) {
    if (entry[key] !== undefined)
      source.reportKey([...path, key], `"${key}" means nothing for the ${name}. Remove it.`);
  }
}

function fittingsOf(source: Source, kind: EngineKind, entry: PieceDraft, path: Path): Fittings {
  const fittings: Fittings = Object.fromEntries(FITTINGS.filter((key) => entry[key]).map((key) => [key, entry[key]]));
  for (const key of FITTINGS) {
    const fault = fittingFault(kindRow(kind), fittings, key);
    if (fault) source.reportKey([...path, key], `${fault} Remove "${key}".`);
  }
  return fittings;
}

function crewOf(
  source: Source,
  kind: EngineKind,
  { crew, tethers }: PieceDraft,
  room: number,
  path: Path,
): SoldierKind[] {
  const row = kindRow(kind);
  const why = tethers && room === row.crew ? ', as tethers work only in a gallery' : '';
  const men = Array.isArray(crew) ? crew : standardCrew(crew ?? row.crew);
  if (
    isOvercrowded(
      men.map((man) => kindRow(man)),
      room,
    )
  )
    source.report([...path, 'crew'], `The ${row.name} has room for a crew of ${room}${why}. Use fewer men.`);
  return men;
}

function magazineOf(
  source: Source,
  kind: EngineKind,
  entry: PieceDraft,
  path: Path,
): { shot: Magazine; loaded: Munition | null } {
  const row = kindRow(kind);
  if (!isRanged(row)) {
    reportStray(source, entry, path, GUN_KEYS, row.name);
    return { shot: {}, loaded: 'plain' };
  }
  const { loaded = true, ammo } = entry;
  // Naming the shot that it is loaded with gives it one, if it has none.
  const shot: Magazine =
    typeof loaded === 'string' ? { ...entry.shot, [loaded]: entry.shot?.[loaded] || 1 } : { ...entry.shot };
  const fits = specialShotsFor(row);
  for (const special of Object.keys(shot) as SpecialShot[]) {
    if (fits.includes(special)) continue;
    const advice = fits.length > 0 ? `Use one of: ${fits.join(', ')}.` : 'It takes no special shot.';
    source.report(
      special === loaded ? [...path, 'loaded'] : [...path, 'shot', special],
      `The ${row.name} cannot shoot ${quoted(special)}. ${advice}`,
    );
  }
  return { shot, loaded: typeof loaded === 'string' ? loaded : loaded && ammo !== 0 ? 'plain' : null };
}

/** All that an entry says of an engine beyond its type and place. `slung` is true for one that is carried. */
export function outfitOf(source: Source, kind: EngineKind, entry: PieceDraft, slung: boolean, path: Path): Outfit {
  const fittings = fittingsOf(source, kind, entry, path);
  return {
    crew: crewOf(source, kind, entry, crewRoom(kindRow(kind), fittings, slung), path),
    ammo: entry.ammo ?? null,
    fittings,
    ...magazineOf(source, kind, entry, path),
  };
}
