import type { Node } from 'jsonc-parser';
import { field } from '../fields';
import type { Level } from '../level';
import { NAMED_LEVELS } from '../named';
import { readLevel, surveyLevel } from '../read-level';
import { checkShape } from '../shape-problems';
import { type Path, type Problem, Source } from '../source';
import { normalised, quoted, suggestion } from '../spelling';
import { isObject } from '../write-level';
import { provisioned } from './provisions';
import { CAMPAIGN_LIMITS, type CampaignEntry, COUNTRY, campaignSchema, type SiegeEntry } from './schema';

export interface Siege extends Omit<SiegeEntry, 'level'> {
  /** What progress knows it by, so that sieges can be added or moved. */
  id: string;
  level: Level;
  text: string;
}

export interface Campaign extends Omit<CampaignEntry, 'sieges'> {
  sieges: Siege[];
}

export type CampaignReading =
  { campaign: Campaign; problems?: undefined } | { campaign?: undefined; problems: Problem[] };

const GOALS = 2;

function checkMap(source: Source, { map, sieges }: CampaignEntry): void {
  const width = map[0].length;
  map.forEach((row, y) => {
    const odd = [...row].find((symbol) => !Object.hasOwn(COUNTRY, symbol));
    if (odd) source.report(['map', y], `Unknown symbol ${quoted(odd)}. Use one of: ${Object.keys(COUNTRY).join(' ')}`);
    else if (row.length > CAMPAIGN_LIMITS.squares)
      source.report(['map', y], `This row is past the limit of ${CAMPAIGN_LIMITS.squares} squares. Crop the map.`);
    else if (row.length !== width)
      source.report(['map', y], `This row has ${row.length} squares, and the first has ${width}. Make them the same.`);
  });
  sieges.forEach(({ at: [x, y] }, place) => {
    const path = ['sieges', place, 'at'];
    if (x >= width || y >= map.length)
      source.report(path, `This is off the map. Keep it between [0, 0] and [${width - 1}, ${map.length - 1}].`);
    else if (sieges.slice(0, place).some(({ at }) => at[0] === x && at[1] === y))
      source.report(path, 'An earlier siege is at the same place. Move one.');
  });
}

/** A level that is written out in the campaign has its problems shown where they are in that file. */
function levelAt(source: Source, path: Path): Pick<Siege, 'level' | 'text'> | null {
  const given = field(source.value, ...path);
  if (isObject(given)) {
    const { offset, length } = source.nodeAt(path) as Node;
    const text = source.text.slice(offset, offset + length);
    const survey = surveyLevel(text);
    source.adopt(survey.source, offset);
    return survey.level && { level: survey.level, text };
  }
  const text = typeof given === 'string' && NAMED_LEVELS.get(normalised(given).replace(/\.json$/, ''));
  if (text) return { level: readLevel(text).level as Level, text };
  const advice =
    typeof given === 'string'
      ? `No shipped level is called ${quoted(given)}. ${suggestion(given, [...NAMED_LEVELS.keys()])}`
      : '"level" must be the name of a shipped level.';
  source.report(path, `${advice} For one of your own, paste the whole of it here, in { }.`);
  return null;
}

function siegeOf(source: Source, entry: SiegeEntry, place: number): Siege | null {
  const path = ['sieges', place];
  const goals = Object.values(entry.medals).filter((goal) => goal !== false).length;
  if (goals !== GOALS)
    source.report(
      [...path, 'medals'],
      `"medals" needs ${GOALS} goals, such as { "rounds": 12, "losses": 5 }, and this has ${goals}.`,
    );
  const found = levelAt(source, [...path, 'level']);
  if (!found) return null;
  const siege = { ...entry, ...found, id: normalised(found.level.name) };
  if (entry.camp && found.level.muster[found.level.playAs])
    source.reportKey([...path, 'camp'], 'The level has a muster of its own, where saved gold is spent. Remove "camp".');
  else if (entry.offers && !entry.camp)
    source.reportKey([...path, 'offers'], 'These are on sale in a "camp". Add one, or remove "offers".');
  else if (entry.camp)
    for (const { message } of readLevel(provisioned(siege, 1, [])).problems ?? [])
      source.report([...path, 'camp'], message);
  return siege;
}

/** A checked campaign, or every problem with its text. */
export function readCampaign(text: string): CampaignReading {
  const source = new Source(text);
  const entry = source.value === undefined ? undefined : checkShape(source, campaignSchema).data;
  if (!entry) return { problems: source.problems() };
  checkMap(source, entry);
  const sieges = entry.sieges.map((siege, place) => siegeOf(source, siege, place));
  sieges.forEach((siege, place) => {
    if (siege && sieges.slice(0, place).some((earlier) => earlier?.id === siege.id))
      source.report(
        ['sieges', place, 'level'],
        `An earlier siege is also called ${quoted(siege.level.name)}. Rename one.`,
      );
  });
  return source.sound ? { campaign: { ...entry, sieges: sieges as Siege[] } } : { problems: source.problems() };
}
