import { crewRoom, isOvercrowded, standardCrew } from '../rules/crew';
import { isRanged } from '../rules/engine-rows';
import { ENGINES, type EngineType } from '../rules/engines';
import { FITTINGS, type Fittings, fittingFault } from '../rules/fittings';
import { type Magazine, type Munition, type SpecialShot, specialShotsFor } from '../rules/munitions';
import { SOLDIERS, type SoldierType } from '../rules/soldiers';
import type { Outfit } from './level';
import type { PieceEntry } from './schema';
import type { Path, Source } from './source';
import { quoted } from './spelling';

export const GUN_KEYS = ['loaded', 'ammo', 'shot'] as const;
export const ENGINE_KEYS = ['crew', ...GUN_KEYS, ...FITTINGS] as const;

export function reportStray(
  source: Source,
  entry: PieceEntry,
  path: Path,
  keys: readonly (keyof PieceEntry)[],
  name: string,
): void {
  for (const key of keys) {
    if (entry[key] !== undefined)
      source.reportKey([...path, key], `"${key}" means nothing for the ${name}. Remove it.`);
  }
}

function fittingsOf(source: Source, type: EngineType, entry: PieceEntry, path: Path): Fittings {
  const fittings: Fittings = Object.fromEntries(FITTINGS.filter((key) => entry[key]).map((key) => [key, entry[key]]));
  for (const key of FITTINGS) {
    const fault = fittingFault(ENGINES[type], fittings, key);
    if (fault) source.reportKey([...path, key], `${fault} Remove "${key}".`);
  }
  return fittings;
}

function crewOf(
  source: Source,
  type: EngineType,
  { crew, tethers }: PieceEntry,
  room: number,
  path: Path,
): SoldierType[] {
  const row = ENGINES[type];
  const why = tethers && room === row.crew ? ', as tethers work only in a gallery' : '';
  const men = Array.isArray(crew) ? crew : standardCrew(crew ?? row.crew);
  if (
    isOvercrowded(
      men.map((man) => SOLDIERS[man]),
      room,
    )
  )
    source.report([...path, 'crew'], `The ${row.name} has room for a crew of ${room}${why}. Use fewer men.`);
  return men;
}

function magazineOf(
  source: Source,
  type: EngineType,
  entry: PieceEntry,
  path: Path,
): { shot: Magazine; loaded: Munition | null } {
  const row = ENGINES[type];
  if (!isRanged(row)) {
    reportStray(source, entry, path, GUN_KEYS, row.name);
    return { shot: {}, loaded: 'plain' };
  }
  const { loaded = true, ammo } = entry;
  // Naming the shot that it is loaded with gives it one, if it has none.
  const shot: Magazine =
    typeof loaded === 'string' ? { ...entry.shot, [loaded]: entry.shot?.[loaded] || 1 } : { ...entry.shot };
  const fits = specialShotsFor(row);
  for (const kind of Object.keys(shot) as SpecialShot[]) {
    if (fits.includes(kind)) continue;
    const advice = fits.length > 0 ? `Use one of: ${fits.join(', ')}.` : 'It takes no special shot.';
    source.report(
      kind === loaded ? [...path, 'loaded'] : [...path, 'shot', kind],
      `The ${row.name} cannot shoot ${quoted(kind)}. ${advice}`,
    );
  }
  return { shot, loaded: typeof loaded === 'string' ? loaded : loaded && ammo !== 0 ? 'plain' : null };
}

/** All that an entry says of an engine beyond its type and place. `slung` is true for one that is carried. */
export function outfitOf(source: Source, type: EngineType, entry: PieceEntry, slung: boolean, path: Path): Outfit {
  const fittings = fittingsOf(source, type, entry, path);
  return {
    crew: crewOf(source, type, entry, crewRoom(ENGINES[type], fittings, slung), path),
    ammo: entry.ammo ?? null,
    fittings,
    ...magazineOf(source, type, entry, path),
  };
}
