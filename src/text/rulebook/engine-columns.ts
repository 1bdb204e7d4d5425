import { BASE_AC, NO_DEXTERITY } from '../../rules/combat/modifiers';
import {
  type EngineFamily,
  type EngineRow,
  isCarrier,
  isRanged,
  isSpan,
  type RangedRow,
} from '../../rules/engines/engine-row';
import { ENGINE_TYPES, ENGINES, type EngineType } from '../../rules/engines/engines';
import { diceName } from '../../rules/rolls/dice';
import { SIZES, type Size } from '../../rules/sizes';
import { distanceText } from '../../util/distance';
import { capitalised } from '../../util/words';
import { houseRule, type RuleTable } from './entry';
import { criticalName, facesUpTo, formatNumber, gp } from './format';
import { type Columns, tableOf } from './tables';

type Cell = Columns<EngineRow>[string];

const VEHICLE = ['Size', 'Cost', 'Hardness', 'Hit points', 'Crew', 'Speed', 'Carries', 'Sail'];

/** The columns in which a family's figures are house rules. */
const HOUSE_COLUMNS: Partial<Record<EngineFamily, string[]>> = {
  springal: ['Hardness', 'Hit points', 'Misfire'],
  tower: ['Height'],
  bridge: ['Hardness', 'Crew', 'Speed'],
  corvus: ['Size'],
  wagon: VEHICLE,
  barge: VEHICLE,
  bomb: ['Size', 'Hardness', 'Hit points', 'Speed'],
};

export function engineAc(size: Size): string {
  return formatNumber(BASE_AC + NO_DEXTERITY + SIZES[size].armorClass);
}

function ranged(cell: Columns<RangedRow>[string]): Cell {
  return (row) => isRanged(row) && cell(row);
}

function areaOf({ splash, burst, patch, spray }: RangedRow): string | false {
  if (spray) return `Line ${distanceText(spray.line)} or cone ${distanceText(spray.cone)}`;
  if (splash) return `Splash ${distanceText(splash)}`;
  return burst ? `Burst ${distanceText(burst)}` : patch && 'Two squares by two';
}

function withHouseTags(cells: Record<string, Cell>): Columns<EngineType> {
  return Object.fromEntries(
    Object.entries(cells).map(([heading, cell]) => [
      heading,
      (type: EngineType) => {
        const text = cell(ENGINES[type]);
        return text && HOUSE_COLUMNS[ENGINES[type].family]?.includes(heading) ? houseRule(`${text}`) : text;
      },
    ]),
  );
}

export const BUILD_COLUMNS = withHouseTags({
  Size: ({ size }) => capitalised(size),
  Cost: ({ cost }) => gp(cost),
  Hardness: ({ hardness }) => hardness,
  'Hit points': ({ hp }) => formatNumber(hp),
  Crew: ({ crew }) => crew,
  Speed: ({ speed }) => (speed === null ? 'As crew' : distanceText(speed)),
});

export const USE_COLUMNS = withHouseTags({
  Damage: (row) => 'damage' in row && diceName(row.damage),
  Critical: (row) => 'critical' in row && row.critical && criticalName(row.critical),
  Increment: ranged(({ increment }) => increment && distanceText(increment)),
  Minimum: ranged(({ minRange }) => minRange && distanceText(minRange)),
  DC: ranged(({ targetingDc }) => targetingDc),
  Aim: ranged(({ aim }) => `${aim}`),
  Load: ranged(({ load }) => load),
  Area: ranged(areaOf),
  Length: (row) => isSpan(row) && distanceText(row.length),
  Width: (row) => isSpan(row) && distanceText(row.width),
  Carries: (row) => isCarrier(row) && row.capacity && `${row.capacity} men`,
  Height: (row) => isCarrier(row) && row.deck && distanceText(row.deck),
  Sail: (row) => isCarrier(row) && row.sail && `${row.sail} hp`,
});

export const AMMUNITION_COLUMNS = withHouseTags({
  Shot: ranged(({ shotCost, shotWeight }) => `${gp(shotCost)}, ${shotWeight}\u00a0lb`),
});

export const MISFIRE_COLUMNS = withHouseTags({
  Misfire: ranged(({ misfire }) => misfire && facesUpTo(misfire)),
  Explosion: ranged(
    ({ explosion }) =>
      explosion && `${distanceText(explosion.radius)}, ${explosion.dc ? `Reflex DC ${explosion.dc}` : 'no save'}`,
  ),
});

export function enginesOfFamilies(...families: EngineFamily[]): EngineType[] {
  return ENGINE_TYPES.filter((type) => families.includes(ENGINES[type].family));
}

function engineLink(type: EngineType): string {
  return `[${capitalised(ENGINES[type].name)}](engine:${type})`;
}

export function engineTable(
  types: EngineType[],
  columns: Columns<EngineType> = { ...BUILD_COLUMNS, ...USE_COLUMNS },
): RuleTable {
  return tableOf(types, { Engine: engineLink, ...columns });
}
