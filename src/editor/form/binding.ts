import { ENGINE_KEYS, GUN_KEYS } from '../../level/engine-entry';
import { field, listAt } from '../../level/fields';
import type { Layout } from '../../level/read-level';
import type { Path } from '../../level/source';
import { normalised } from '../../level/spelling';
import { takesField, typeSchema } from '../../level/type-schema';
import type { PieceType } from '../../rules/carrying';
import { standardCrew } from '../../rules/crew';
import { type EngineRow, isRanged } from '../../rules/engine-rows';
import { isEngineType } from '../../rules/engines';
import { ERAS } from '../../rules/firearms';
import { ofItsDay } from '../../rules/firearms-trade';
import { FITTINGS, type Fittings, fittingFault } from '../../rules/fittings';
import { isEngineKind, isSoldierKind, type Kind, kindRow } from '../../rules/kinds';
import { type SpecialShot, specialShotsFor } from '../../rules/munitions';
import { isSide, SIDES } from '../../rules/sides';
import type { Manuscript } from '../manuscript';
import { USUAL_MUSTER } from '../plan/painting';
import { type Json, put } from '../plan/plan';
import { pathOf, thingsIn, withLoads } from '../plan/things';
import { typesIn } from '../types';
import type { Binding } from './fields';
import { figuresOf, issueOf } from './figures';
import { nameIn } from './names';

/** These are drawn on the map, or are not the author's to choose. */
const UNFORMED = ['$schema', 'format', 'map', 'legend', 'gates', 'buildings', 'posterns', 'pieces'];

const isOneOf = (names: readonly string[], key: unknown): boolean => names.includes(String(key));

function kindAt(json: unknown, layout: Layout | null, path: Path): Kind | undefined {
  const type = normalised(String(field(json, ...path.slice(0, 3), 'type')));
  return typesIn(layout).find((each) => each.type === type)?.kind;
}

/** The row of the engine that a path leads into. Null for a soldier, and undefined if it leads into no piece. */
function engineAt(json: unknown, layout: Layout | null, path: Path): EngineRow | null | undefined {
  if (path[1] !== 'pieces') return undefined;
  const kind = kindAt(json, layout, path);
  return kind && isEngineKind(kind) ? kindRow(kind) : null;
}

function appliesToPiece(entry: unknown, row: EngineRow | null, [key, kind]: Path): boolean {
  if (!row) return !isOneOf(ENGINE_KEYS, key);
  if (key === 'gun') return false;
  if (kind !== undefined) return isRanged(row) && specialShotsFor(row).includes(kind as SpecialShot);
  if (isOneOf(GUN_KEYS, key)) return isRanged(row) && (key !== 'shot' || specialShotsFor(row).length > 0);
  return !isOneOf(FITTINGS, key) || !fittingFault(row, { ...(entry as Fittings), [key]: true }, key as keyof Fittings);
}

function idsIn(json: unknown, ...lists: Path[]): string[] {
  return lists
    .flatMap((list) => listAt(json, ...list))
    .flatMap((entry) => {
      const id = field(entry, 'id');
      return typeof id === 'string' ? id : [];
    });
}

/** What names a thing by its id goes on naming it. */
function followRename(json: Json, was: unknown, id: unknown): void {
  const mentions: Path[] = [
    ['objective', 'target'],
    ...listAt(json, 'buildings').map((_, index) => ['buildings', index, 'joins']),
  ];
  for (const path of typeof was === 'string' && id !== undefined ? mentions : [])
    if (normalised(String(field(json, ...path))) === normalised(was as string)) put(json, path, id);
}

/** What a carrier holds arrives with it. */
function followArrival(json: Json, layout: Layout | null, path: Path, round: unknown): void {
  const things = layout ? thingsIn(layout) : [];
  const thing = things.find((each) => pathOf(each).join() === path.slice(0, -1).join());
  for (const load of layout && thing ? withLoads(layout, [thing]) : []) put(json, [...pathOf(load), 'arrives'], round);
}

/** The base of the level's own type that a path leads into. */
function baseAt(json: unknown, [list, key]: Path): PieceType | undefined {
  return list === 'types' && key !== undefined
    ? typeSchema.shape.base.safeParse(field(json, list, key, 'base')).data
    : undefined;
}

/** A type that is given another base loses the fields that no longer mean anything. */
function followBase(json: Json, path: Path): void {
  const [base, entry] = [baseAt(json, path), path.slice(0, 2)];
  for (const key of Object.keys(Object(field(json, ...entry))))
    if (base && !takesField(base, key)) put(json, [...entry, key], undefined);
}

/** Whatever was of a type that is being removed goes back to its base. */
function followRemoval(json: Json, path: Path): void {
  const base = baseAt(json, path);
  const reverted = (name: unknown): unknown => (normalised(String(name)) === path[1] ? base : name);
  for (const side of base ? SIDES : []) {
    listAt(json, side, 'pieces').forEach((entry, index) => {
      const [type, crew] = [field(entry, 'type'), field(entry, 'crew')];
      if (type !== undefined) put(json, [side, 'pieces', index, 'type'], reverted(type));
      if (Array.isArray(crew)) put(json, [side, 'pieces', index, 'crew'], crew.map(reverted));
    });
    const offers = listAt(json, side, 'muster', 'offers');
    if (offers.length > 0) put(json, [side, 'muster', 'offers'], [...new Set(offers.map(reverted))]);
  }
}

export function bindingOf(manuscript: Manuscript): Binding {
  const { source, layout } = manuscript.survey.value;
  const json = source.value;
  const types = typesIn(layout);
  const aim = (from: unknown): string => normalised(String(field(from, 'objective', 'type')));
  const prizes = (from: unknown): string[] =>
    aim(from) === 'capture'
      ? idsIn(from, ['buildings'])
      : aim(from) === 'destroy'
        ? idsIn(from, ['gates'], ['buildings'], ['defender', 'pieces'])
        : [];
  return {
    json,
    set: (path, value, typed) =>
      manuscript.revise(
        (draft) => {
          if (path.at(-1) === 'id') followRename(draft, field(draft, ...path), value);
          if (path[1] === 'pieces' && path[3] === 'arrives') followArrival(draft, layout, path, value);
          if (path[0] === 'types' && path.length === 2 && value === undefined) followRemoval(draft, path);
          put(draft, path, value);
          if (path[0] === 'types' && path[2] === 'base') followBase(draft, path);
          const target = field(draft, 'objective', 'target');
          if (path.join() === 'objective,type' && !isOneOf(prizes(draft), target))
            put(draft, ['objective', 'target'], prizes(draft)[0]);
        },
        typed ? path.join() : undefined,
      ),
    applies(path) {
      if (isOneOf(UNFORMED, path.at(-1))) return false;
      if (field(json, ...path) !== undefined) return true;
      const base = baseAt(json, path);
      if (base) return takesField(base, String(path[2]));
      if (path.join() === 'objective,target') return ['capture', 'destroy'].includes(aim(json));
      const row = engineAt(json, layout, path);
      return row === undefined || appliesToPiece(field(json, ...path.slice(0, 3)), row, path.slice(3));
    },
    choices(path) {
      const [key, row] = [path.findLast((step) => typeof step === 'string'), engineAt(json, layout, path)];
      if (path.join() === 'objective,target') return prizes(json);
      if (path.join() === 'era') return Object.keys(ERAS).map(Number);
      if (path.at(-2) === 'gun') return undefined;
      if (key === 'joins')
        return idsIn({ buildings: listAt(json, 'buildings').slice(0, Number(path[1])) }, ['buildings']);
      if (key === 'crew' && row && typeof path.at(-1) === 'number')
        return types.flatMap(({ type, base }) => (isEngineType(base) ? [] : type));
      if (key === 'loaded' && row && isRanged(row)) return [true, false, ...specialShotsFor(row)];
      return key === 'offers' || (key === 'type' && row !== undefined) ? types.map(({ type }) => type) : undefined;
    },
    faultIn: (path) => source.faultIn(path),
    nameOf: (path, word) => nameIn(types, path, word),
    usual(path) {
      const bearer = path[3] === 'gun' && path[1] === 'pieces' && kindAt(json, layout, path);
      if (bearer && isSoldierKind(bearer)) {
        const row = kindRow(ofItsDay(bearer, layout?.site.draft.guns));
        return row.weapon.gun || path.length > 4 ? field(issueOf(row), ...path.slice(4)) : undefined;
      }
      if (path[0] === 'types') {
        const own = layout?.site.draft.types.find(({ key }) => key === path[1]);
        const base = baseAt(json, path);
        return own && base && field(figuresOf(own, base), ...path.slice(2));
      }
      const [where, row] = [
        path.filter((step) => typeof step === 'string' && !isSide(step)).join(),
        engineAt(json, layout, path),
      ];
      const { width = 1, height = 1 } = layout?.site.board ?? {};
      const strip = Math.min(width - 1, 5);
      if (where === 'muster,new')
        return {
          ...USUAL_MUSTER,
          zone:
            path[0] === 'attacker'
              ? [
                  [0, 0],
                  [strip, height - 1],
                ]
              : [
                  [width - 1 - strip, 0],
                  [width - 1, height - 1],
                ],
        };
      if (where === 'pieces,crew,list' && row)
        return standardCrew(Number(field(json, ...path.slice(0, -1))) || row.crew);
      return { 'pieces,crew': row?.crew, 'pieces,arrives': 1, 'pieces,loaded': true, 'pieces,ammo': 'no limit' }[where];
    },
  };
}
