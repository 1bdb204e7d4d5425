import type * as z from 'zod';
import type { GunLaw } from '../rules/firearms-trade';
import type { Kind, OwnType, SoldierKind } from '../rules/kinds';
import type { Side } from '../rules/sides';
import { field, listAt } from './fields';
import { lawOf } from './gun-schema';
import { LIMITS } from './level';
import {
  type BuildingEntry,
  buildingSchema,
  type GateEntry,
  gateSchema,
  type LegendEntry,
  type LevelEntry,
  legendEntrySchema,
  levelSchema,
  type MusterEntry,
  musterSchema,
  type PieceEntry,
  type PosternEntry,
  pieceSchema,
  posternSchema,
} from './schema';
import { checkShape, isMisspelt } from './shape-problems';
import type { Path, Source } from './source';
import { Catalogue } from './types';

/** Entries of a list with their places in the file. One that has the wrong shape is null. */
export type Entries<Entry> = { entry: Entry | null; path: Path }[];

/** A piece's entry with its types looked up. */
export type PieceDraft = Omit<PieceEntry, 'crew'> & { kind: Kind; crew?: number | SoldierKind[] };

/** Whatever parts of a level have the right shape, so that one bad entry does not hide the problems in the rest. */
export interface Draft {
  whole: LevelEntry | undefined;
  map: string[] | undefined;
  rounds: number | undefined;
  types: OwnType[];
  guns?: GunLaw;
  legend: Map<string, LegendEntry | null>;
  gates: Entries<GateEntry>;
  buildings: Entries<BuildingEntry>;
  posterns: Entries<PosternEntry>;
  attacker: Entries<PieceDraft>;
  defender: Entries<PieceDraft>;
  /** Undefined for a side with no muster, and null for one whose muster has the wrong shape. */
  muster: Record<Side, MusterEntry | null | undefined>;
  objective: LevelEntry['objective'] | undefined;
}

/** A faulty entry for a wall still stands for a wall, so that the gates in it are not faulted too. */
function legendEntryOf(entry: unknown): LegendEntry | null {
  return legendEntrySchema.safeParse(entry).data ?? (field(entry, 'wall') ? { wall: 'stone' } : null);
}

/** Checks the shape of a level's JSON, reports what is wrong with it and keeps what is not. */
export function draftOf(source: Source): Draft {
  const { value } = source;
  const result = checkShape(source, levelSchema);

  function entries<Entry>(schema: z.ZodType<Entry>, ...path: Path): Entries<Entry> {
    const checked = listAt(result.data, ...path) as Entry[];
    return listAt(value, ...path).map((item, index) => ({
      entry: checked[index] ?? schema.safeParse(item).data ?? null,
      path: [...path, index],
    }));
  }
  const catalogue = new Catalogue(source, field(value, 'types'), isMisspelt(source, ['types']));
  function piecesOf(side: Side): Entries<PieceDraft> {
    return entries(pieceSchema, side, 'pieces').map(({ entry, path }) => {
      const kind = catalogue.find(field(value, ...path, 'type'), [...path, 'type']);
      const men = listAt(value, ...path, 'crew')
        .slice(0, LIMITS.crew)
        .map((name, place) => catalogue.findSoldier(name, [...path, 'crew', place]));
      if (!entry || !kind || !men.every((man) => man !== undefined)) return { entry: null, path };
      return { entry: { ...entry, kind, crew: Array.isArray(entry.crew) ? men : entry.crew }, path };
    });
  }
  function musterOf(side: Side): MusterEntry | null | undefined {
    const muster = field(value, side, 'muster');
    const offers = listAt(muster, 'offers')
      .slice(0, LIMITS.pieces)
      .map((name, place) => catalogue.find(name, [side, 'muster', 'offers', place]));
    if (offers.includes(undefined)) return null;
    return muster === undefined ? undefined : (musterSchema.safeParse(muster).data ?? null);
  }
  const legend = Object.entries(Object(field(value, 'legend')));
  return {
    whole: result.data,
    map: levelSchema.shape.map.safeParse(field(value, 'map')).data,
    rounds: levelSchema.shape.rounds.safeParse(field(value, 'rounds')).data,
    types: catalogue.types,
    guns: lawOf(value),
    legend: new Map(legend.map(([symbol, entry]) => [symbol, legendEntryOf(entry)])),
    gates: entries(gateSchema, 'gates'),
    buildings: entries(buildingSchema, 'buildings'),
    posterns: entries(posternSchema, 'posterns'),
    attacker: piecesOf('attacker'),
    defender: piecesOf('defender'),
    muster: { attacker: musterOf('attacker'), defender: musterOf('defender') },
    objective: levelSchema.shape.objective.safeParse(field(value, 'objective')).data,
  };
}
