import { newDuel } from '../battle/duel/duel';
import { viewOf } from '../battle/sight/view';
import { startBattle } from '../battle/start';
import type { View } from '../battle/state';
import { meanOf } from '../grid/square';
import { crowdOf } from '../level/bout';
import { crowdSchema } from '../level/bout-schema';
import { field } from '../level/fields';
import type { Level } from '../level/level';
import { zoneMiddle, zoneOf } from '../level/muster';
import { type Layout, readLevel } from '../level/read-level';
import { TIMES_OF_DAY, WEATHERS } from '../level/sky';
import { clamp } from '../scene/noise';
import { areaOf, encloses } from '../scene/tiles/area';
import { thingsIn } from './plan/things';

/** A sound level, for whatever a draft has yet to say. */
const STAND_IN = readLevel(`{
  "format": 1, "name": "-", "map": [".."], "objective": { "type": "rout" }, "rounds": 1,
  "attacker": { "pieces": [{ "type": "footman", "at": [0, 0] }] }, "defender": { "pieces": [{ "type": "footman", "at": [1, 0] }] }
}`).level as Level;

const PLACES_ON_AN_EDGE = 5;

function snapped(at: number, length: number): number {
  const stretch = length / PLACES_ON_AN_EDGE;
  return Math.floor((Math.floor(clamp(at, 0, length - 1) / stretch) + 0.5) * stretch);
}

/** A draft as the stage shows it: all that is on the map, with reinforcements where they will arrive. */
export function viewOfDraft(layout: Layout): View {
  const { board } = layout.site;
  const whole = areaOf(board);
  const pieces = thingsIn(layout)
    .flatMap(({ piece, area }) => (piece && encloses(whole, area) ? piece : []))
    .sort((a, b) => a.id - b.id);
  const middle = { x: board.width >> 1, y: board.height >> 1 };
  const attackers = pieces.filter(({ side }) => side === 'attacker');
  const muster = layout.site.draft.muster.attacker;
  const from = muster ? zoneMiddle(zoneOf(muster)) : attackers.length > 0 ? meanOf(attackers) : { x: 0, y: middle.y };
  // The camp is at one of a few places along an edge, so that adding a man does not turn all the others.
  const across = Math.abs(from.x - middle.x) / board.width >= Math.abs(from.y - middle.y) / board.height;
  const attacker = across
    ? { x: from.x > middle.x ? board.width - 1 : 0, y: snapped(from.y, board.height) }
    : { x: snapped(from.x, board.width), y: from.y > middle.y ? board.height - 1 : 0 };
  const state = startBattle({ ...STAND_IN, fog: false }, 1);
  const audience = crowdSchema.safeParse(field(layout.site.source.value, 'crowd')).data;
  const terms = layout.objective?.type === 'rout' && layout.objective.duel;
  const bout = {
    ...(audience && { crowd: { ...crowdOf(audience), bloodied: false, roused: 0 } }),
    ...(terms && { duel: newDuel(terms) }),
  };
  const chosen = <Value>(name: string, values: readonly Value[]): Value =>
    values.find((value) => value === field(layout.site.source.value, name)) ?? values[0];
  return viewOf(
    {
      ...state,
      ...bout,
      sky: { time: chosen('time', TIMES_OF_DAY), weather: chosen('weather', WEATHERS) },
      board,
      pieces,
      objective: layout.objective ?? state.objective,
      camps: { attacker, defender: middle },
    },
    'all',
  );
}
