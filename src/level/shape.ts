import * as z from 'zod';
import type { GunLaw } from '../rules/firearms-trade';
import type { Kind, OwnType, SoldierKind } from '../rules/kinds';
import type { Side } from '../rules/sides';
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
import type { Path, Source } from './source';
import { meantBy, quoted, suggestion } from './spelling';
import { Catalogue } from './types';
import { isObject } from './write-level';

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

const EXAMPLES: Record<string, string> = {
  format: '"format": 1',
  name: '"name": "The Toll Gate"',
  map: '"map": ["....#..", "....#.."]',
  attacker: '"attacker": { "pieces": [] }',
  defender: '"defender": { "pieces": [] }',
  pieces: '"pieces": [{ "type": "archer", "at": [3, 5] }]',
  objective: '"objective": { "type": "breach" }',
  rounds: '"rounds": 15',
  legend: '"W": { "wall": "stone", "height": 2 }',
  at: '"at": [3, 5]',
  muster: '"muster": { "gold": 5000, "hours": 8, "zone": [[0, 0], [9, 15]] }',
  gold: '"gold": 5000',
  zone: '"zone": [[0, 0], [9, 15]]',
  offers: '"offers": ["footman", "catapult-light"]',
  shot: '"shot": { "bomb": 2 }',
  types: '"types": { "aldric": { "base": "knight", "hp": 45 } }',
  base: '"base": "knight"',
  melee: '"melee": { "name": "warhammer", "damage": "1d8+4" }',
  ranged: '"ranged": { "name": "shortbow", "damage": "1d6", "range": 60 }',
  gun: '"gun": { "type": "matchlock-musket", "shot": 12 }',
  damage: '"damage": "2d6+3"',
  critical: '"critical": "19-20/x2"',
  lulls: '"lulls": [{ "after": 8, "days": 2 }]',
  after: '"after": 8',
  posterns: '"posterns": [{ "at": [3, 5] }]',
};

function exampleOf(key: string): string {
  return Object.hasOwn(EXAMPLES, key) ? `, such as ${EXAMPLES[key]}` : '';
}

/** Of the unknown keys in one object, only so many are matched to a known one. */
const MOST_ADVISED = 20;

const KINDS: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a whole number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

export function field(value: unknown, ...path: Path): unknown {
  return path.reduce((part, key) => (part as Record<PropertyKey, unknown> | null | undefined)?.[key], value);
}

export function listAt(value: unknown, ...path: Path): unknown[] {
  const list = field(value, ...path);
  return Array.isArray(list) ? list : [];
}

function keysAllowedAt(path: Path): string[] {
  let schema: z.core.$ZodType = levelSchema;
  for (const step of path) {
    if (schema instanceof z.ZodObject) schema = schema.shape[String(step)];
    else if (schema instanceof z.ZodArray) schema = schema.element;
    else if (schema instanceof z.ZodRecord) schema = schema.valueType;
    if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) schema = schema.unwrap();
  }
  return schema instanceof z.ZodObject ? Object.keys(schema.shape).filter((key) => key !== '$schema') : [];
}

/** Whether a key is missing only because it is misspelt, which is a problem of its own and the one to mend. */
export function isMisspelt({ value }: Source, path: Path): boolean {
  const holder = field(value, ...path.slice(0, -1));
  if (!isObject(holder) || field(value, ...path) !== undefined) return false;
  const allowed = keysAllowedAt(path.slice(0, -1));
  return Object.keys(holder)
    .filter((key) => key !== '$schema' && !allowed.includes(key))
    .slice(0, MOST_ADVISED)
    .some((key) => meantBy(key, allowed) === path.at(-1));
}

function explain(issue: z.core.$ZodIssue, value: unknown): string {
  const key = String(issue.path.findLast((step) => typeof step === 'string') ?? '');
  if (issue.path[0] === 'types' && issue.path.length === 2)
    return `The type ${quoted(key)} must be an object in { }, such as { "base": "knight", "hp": 45 }.`;
  const subject = !key
    ? 'A level'
    : typeof issue.path.at(-1) === 'number'
      ? `Each entry of ${quoted(key)}`
      : quoted(key);
  if (key === 'at' && (value !== undefined || issue.path.at(-1) !== 'at')) {
    return `"at" must be [x, y]: two whole numbers from 0 to ${LIMITS.squares - 1}, such as [3, 5].`;
  }
  if (key === 'zone' && (value !== undefined || issue.path.at(-1) !== 'zone')) {
    return `"zone" must be two corners, each [x, y] in whole numbers from 0 to ${LIMITS.squares - 1}${exampleOf(key)}.`;
  }
  if (value === undefined) {
    return `${subject} is missing. Add it${exampleOf(key)}.`;
  }
  if (key === 'format') return 'This version of Mangonel reads only "format": 1. Write that, or update Mangonel.';
  if (key === 'ammo' && typeof value === 'object')
    return `"ammo" is a number of plain shots. Put special shot under "shot"${exampleOf('shot')}.`;
  const cubes = key === 'height' || key === 'ground' ? ' cubes' : '';
  switch (issue.code) {
    case 'invalid_value':
      return `Unknown ${key === 'loaded' ? 'shot' : key} ${quoted(String(value))}. ${suggestion(String(value), issue.values.map(String))}`;
    case 'invalid_type':
      return `${subject} must be ${KINDS[issue.expected] ?? issue.expected}${exampleOf(issue.path[0] === 'legend' && issue.expected === 'object' ? 'legend' : key)}.`;
    case 'invalid_union':
      if (key === 'loaded') return '"loaded" must be true, false or the name of a special shot.';
      return `${subject} must be a number of men up to ${LIMITS.crew}, or a list of soldier types such as ["engineer", "footman"].`;
    case 'too_big':
      if (issue.origin === 'string') return `${subject} is past the limit of ${issue.maximum} characters. Shorten it.`;
      return `${subject} is past the limit of ${issue.maximum}${cubes}. Lower it.`;
    case 'too_small':
      return typeof value === 'object' || issue.origin === 'string'
        ? `${subject} is empty. Fill it in.`
        : `${subject} must be at least ${issue.minimum}.`;
    case 'not_multiple_of':
      return `${subject} is in feet, and must be a multiple of ${issue.divisor}.`;
    default:
      return `${subject}: ${issue.message}.`;
  }
}

function reportIssue(source: Source, issue: z.core.$ZodIssue): void {
  // Of a value's two forms, the one that gives an unknown name has its own message.
  const isName = ({ code, path }: z.core.$ZodIssue): boolean =>
    code === 'invalid_value' && (path.length > 0 || typeof field(source.value, ...issue.path) === 'string');
  const unknown = issue.code === 'invalid_union' ? issue.errors.flat().filter(isName) : [];
  if (unknown.length > 0) {
    for (const inner of unknown) reportIssue(source, { ...inner, path: [...issue.path, ...inner.path] });
    return;
  }
  if (issue.code !== 'unrecognized_keys') {
    // A zone has one message for any slip in it, so it is given once.
    const zone = issue.path.indexOf('zone');
    const path = zone < 0 ? issue.path : issue.path.slice(0, zone + 1);
    if (!isMisspelt(source, path)) source.report(path, explain({ ...issue, path }, field(source.value, ...path)));
    return;
  }
  const allowed = keysAllowedAt(issue.path);
  issue.keys.forEach((key, place) => {
    const path = [...issue.path, key];
    const advice = place < MOST_ADVISED ? suggestion(key, allowed) : 'Remove it.';
    source.reportKey(path, `Unknown key ${quoted(source.typedKey(path))}. ${advice}`);
  });
}

/** A faulty entry for a wall still stands for a wall, so that the gates in it are not faulted too. */
function legendEntryOf(entry: unknown): LegendEntry | null {
  return legendEntrySchema.safeParse(entry).data ?? (field(entry, 'wall') ? { wall: 'stone' } : null);
}

/** Checks the shape of a level's JSON, reports what is wrong with it and keeps what is not. */
export function draftOf(source: Source): Draft {
  const { value } = source;
  const result = levelSchema.safeParse(value);
  for (const issue of result.error?.issues ?? []) reportIssue(source, issue);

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
