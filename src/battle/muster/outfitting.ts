import { LIMITS, type Outfit } from '../../level/level';
import { isOffered } from '../../level/muster';
import { crewRoom, isOvercrowded } from '../../rules/crew';
import { isRanged, type RangedRow } from '../../rules/engine-rows';
import { FITTINGS, fittingFault, MOST_ENCHANTMENT } from '../../rules/fittings';
import { countOf, engineRow, kindOf, kindRow, type SoldierKind, typeOf } from '../../rules/kinds';
import { MUNITIONS, munitionName, SPECIAL_SHOTS, specialShotsFor } from '../../rules/munitions';
import { hasHooves } from '../../rules/soldiers';
import { handsOf } from '../engines/crew';
import { newEngine } from '../new-pieces';
import type { Engine } from '../state';
import { asGiven, type Book, outfitOf } from './book';

export function isCount(value: number, most: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

/** Engineers and crewmen can always be hired for a crew, since every engine comes with them. */
export function isHireable(book: Book, kind: SoldierKind): boolean {
  // A crew is hired without hand guns.
  if (kindRow(kind).weapon.gun) return false;
  return kind === 'engineer' || kind === 'crewman' || (isOffered(book, kind) && !hasHooves(typeOf(kind)));
}

/** An engine with part of its outfit changed. If the shot that it was loaded with has gone, it takes a plain one. */
export function refitted(engine: Engine, changes: Partial<Outfit>): Engine {
  const outfit = { ...outfitOf(engine), ...changes };
  const { loaded, ammo, shot } = outfit;
  const restocked = changes.loaded === undefined && (changes.ammo !== undefined || changes.shot !== undefined);
  if (restocked && (loaded === null || loaded === 'plain' || !shot[loaded]))
    outfit.loaded = ammo === 0 ? null : 'plain';
  return { ...newEngine(engine.id, engine.side, kindOf(engine), engine, outfit), aboard: engine.aboard };
}

function magazineFault(row: RangedRow, { ammo, shot, loaded }: Outfit, endless: boolean): string | null {
  if (endless !== (ammo === null)) return endless ? 'It has all the plain shot it can use.' : 'Shot must be paid for.';
  if (![ammo ?? 0, ...Object.values(shot)].every((count) => isCount(count, LIMITS.shots)))
    return `It can have from 0 to ${LIMITS.shots} of each shot.`;
  const stray = SPECIAL_SHOTS.find((kind) => shot[kind] && !specialShotsFor(row).includes(kind));
  if (stray) return `A ${row.name} cannot shoot ${MUNITIONS[stray].name}.`;
  const stocked = loaded === null || (loaded === 'plain' ? ammo !== 0 : shot[loaded]);
  return stocked ? null : `It has no ${munitionName(row, loaded)} to be loaded with.`;
}

/** Whether an outfit still has all that the level gave. */
function keeps(now: Outfit, given: Outfit): boolean {
  return (
    given.crew.every((type) => countOf(now.crew, type) >= countOf(given.crew, type)) &&
    (now.ammo ?? 0) >= (given.ammo ?? 0) &&
    SPECIAL_SHOTS.every((kind) => (now.shot[kind] ?? 0) >= (given.shot[kind] ?? 0)) &&
    !now.fittings.improvised === !given.fittings.improvised &&
    FITTINGS.every((key) => {
      const [is, was] = [now.fittings[key], given.fittings[key]];
      return !was || is === was || (typeof was === 'number' && Number(is) > was);
    })
  );
}

/** Why an engine cannot be mustered as it is, or null if it can. */
export function outfitFault(book: Book, engine: Engine): string | null {
  const row = engineRow(engine);
  const outfit = outfitOf(engine);
  const { crew, fittings } = outfit;
  const given = asGiven(book, engine);
  const was = given && outfitOf(given);
  if (was && !keeps(outfit, was)) return 'What it came with is not yours to sell.';
  const barred = crew.find((man) => !isHireable(book, man) && countOf(crew, man) > countOf(was?.crew ?? [], man));
  if (barred) return `No ${kindRow(barred).name} can be hired here.`;
  const room = crewRoom(row, fittings, engine.aboard !== null);
  if (isOvercrowded(handsOf(engine), room)) return `The ${row.name} has room for a crew of ${room}.`;
  if (![fittings.enchantment ?? 0, fittings.warding ?? 0].every((bonus) => isCount(bonus, MOST_ENCHANTMENT)))
    return `An enchantment is from +1 to +${MOST_ENCHANTMENT}.`;
  const unfit = FITTINGS.map((fitting) => fittingFault(row, fittings, fitting)).find(Boolean);
  if (unfit) return unfit;
  if (fittings.improvised && book.built.includes(engine.id)) return 'An improvised ram needs no building.';
  if (isRanged(row)) return magazineFault(row, outfit, was?.ammo === null);
  const armed = engine.ammo !== null || engine.munition !== 'plain' || Object.keys(engine.shot).length > 0;
  return armed ? `A ${row.name} takes no shot.` : null;
}
