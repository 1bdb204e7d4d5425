import { indexOf, Lie, type Relief, reliefOf } from '../grid/relief';
import { type Box, squaresOf } from '../grid/square';
import { engineStance } from '../grid/ways';
import { crewRoom, standardCrew } from '../rules/crew';
import { ENGINES, type EngineType, isEngineType } from '../rules/engines';
import { SIDES } from '../rules/sides';
import { SIZES } from '../rules/sizes';
import { SOLDIERS, type SoldierType } from '../rules/soldiers';
import type { Placement } from './level';
import type { PieceEntry } from './schema';
import { placeName, type Site } from './site';
import type { Path } from './source';

function standingHeight(relief: Relief, box: Box): number | null {
  if (box.span > 1) return engineStance(relief, box)?.z ?? null;
  const index = indexOf(relief, box);
  return relief.lie[index] === Lie.Moat ? null : relief.floor[index];
}

function crewOf({ source }: Site, type: EngineType, { crew }: PieceEntry, path: Path): SoldierType[] {
  const row = ENGINES[type];
  const men = Array.isArray(crew) ? crew : standardCrew(crew ?? row.crew);
  if (men.length > crewRoom(row)) {
    source.report([...path, 'crew'], `A ${row.name} has room for a crew of ${crewRoom(row)}. Use fewer men.`);
  }
  return men;
}

function reportStrayKeys({ source }: Site, entry: PieceEntry, path: Path, name: string): void {
  const engine = isEngineType(entry.type) ? ENGINES[entry.type] : null;
  const stray = !engine
    ? (['crew', 'loaded', 'ammo'] as const)
    : engine.family === 'ram'
      ? (['loaded', 'ammo'] as const)
      : [];
  for (const key of stray) {
    if (entry[key] !== undefined)
      source.reportKey([...path, key], `"${key}" means nothing for the ${name}. Remove it.`);
  }
}

export function placeArmies(site: Site): Placement[] {
  const relief = reliefOf(site.board);
  const placements: Placement[] = [];
  const taken = new Map<number, string>();
  for (const side of SIDES) {
    for (const { entry, path } of site.draft[side]) {
      if (!entry) continue;
      const { type } = entry;
      const { name, size } = isEngineType(type) ? ENGINES[type] : SOLDIERS[type];
      const box = { x: entry.at[0], y: entry.at[1], span: SIZES[size].squares };
      const who = `${name} at ${placeName(box)}`;
      const fault = (message: string): void => site.source.report([...path, 'at'], `The ${who} ${message}`);
      reportStrayKeys(site, entry, path, name);
      site.name(entry.id, path, 'piece', placements.length);
      if (!site.fits(name, squaresOf(box), path)) continue;

      const z = standingHeight(relief, box);
      const squares = squaresOf(box).map((square) => indexOf(relief, square));
      const other = squares.map((index) => taken.get(index)).find(Boolean);
      if (other) fault(`overlaps the ${other}. Move one.`);
      else if (z === null && box.span === 1) fault('is in the moat. Move it to dry land.');
      else if (z === null) {
        const room = `${box.span}x${box.span} squares of open ground or of level wall top`;
        fault(`cannot stand there. It needs ${room}, clear of trees, ditches, moats, stairs and buildings.`);
      }
      for (const index of squares) taken.set(index, who);

      const spot = { x: box.x, y: box.y, z: z ?? 0, side };
      const ammo = entry.ammo ?? null;
      const loaded = (entry.loaded ?? true) && ammo !== 0;
      placements.push(
        isEngineType(type)
          ? { ...spot, kind: 'engine', type, crew: crewOf(site, type, entry, path), loaded, ammo }
          : { ...spot, kind: 'soldier', type },
      );
    }
  }
  return placements;
}
