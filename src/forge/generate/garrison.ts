import { boxAt, distance, type Square } from '../../grid/square';
import type { SoldierType } from '../../rules/soldiers';
import type { House } from './buildings';
import type { Castle } from './castles';
import type { Luck } from './luck';
import { isFirm, type Patch } from './plot';
import type { Scheme } from './scheme';
import { type Posted, type Recruit, several, Troops, worthOf } from './troops';

/** The footmen that a garrison gives up for a cannon. Lighter engines come free with the walls. */
const CANNON = 3;

function enginesOf(luck: Luck, { kind, scale, method }: Scheme): Recruit[] {
  const first: Recruit =
    method === 'guns' && scale > 0
      ? { type: 'cannon', crew: ['gunner', 'engineer'], shot: { 'blast-shot': 2 } }
      : { type: 'ballista-light' };
  const second: Recruit = { type: luck.choose(['ballista-light', 'catapult-light'] as const) };
  // Even the smallest river fort has an engine, to command the water.
  return [first, second].slice(0, Math.max(scale, Number(kind === 'river')));
}

/** Men to a total worth: a fifth of them with bows, and a knight for every thirteen footmen's worth. */
function menWorth(worth: number): { bows: SoldierType[]; blades: SoldierType[] } {
  const bows = Array.from({ length: Math.max(2, Math.round(worth / 5)) }, (_, man) =>
    man % 2 ? 'crossbowman' : 'archer',
  );
  const knights = Math.floor(worth / 13);
  const rest = Math.max(2, Math.round(worth - bows.length - knights * worthOf('knight')));
  const ranks = Array.from({ length: rest }, (_, man) => (man < rest * 0.67 ? 'footman' : 'pikeman'));
  return { bows, blades: [...ranks, ...several<SoldierType>(knights, 'knight')] };
}

/** Engines on the front towers, bows along the front wall, a guard in the chief building and the rest behind the gate. */
export function drawUpGarrison(castle: Castle, luck: Luck, scheme: Scheme, chief: House, worth: number): Posted[] {
  const { plot, curtains, ward } = castle;
  const { gate, thickness, whole, towers, walling } = curtains[curtains.length - 1];
  const troops = new Troops(plot);
  const isOnWall = (patch: Patch): boolean => whole.has(patch) && (patch.walling?.height ?? 0) >= walling.height;
  const isInWard = (patch: Patch): boolean => ward.has(patch) && isFirm(patch);
  const forward = towers.slice(2).sort((a, b) => a.x - b.x || distance(a, gate) - distance(b, gate));
  const engines = enginesOf(luck, scheme);
  engines.forEach((engine, place) => {
    troops.post(engine, forward[place] ?? gate, isOnWall);
  });

  const { bows, blades } = menWorth(worth - (engines[0]?.type === 'cannon' ? CANNON : 0));
  const [outer] = curtains;
  // Of a concentric castle's bows, only a picket mans the outer wall.
  const picket = curtains.length > 1 ? Math.min(scheme.scale, 1) + 1 : 0;
  bows.forEach((type, man) => {
    const along = (man % 2 ? 1 : -1) * (2 + 3 * (man >> 1)) + (man % 2);
    if (man < bows.length - picket) troops.post({ type }, { x: gate.x - 1, y: gate.y + along }, isOnWall);
    else troops.post({ type }, { x: outer.gate.x - 1, y: gate.y + Math.sign(along) * 3 }, ({ walling }) => !!walling);
  });
  const [guard, ...ranks] = blades;
  const rooms = new Set(plot.under(chief));
  troops.post({ type: guard }, boxAt({ x: chief.x + 1, y: chief.y + 1 }), (patch) => rooms.has(patch));
  const muster: Square = { x: gate.x + thickness + 3, y: gate.y + 1 };
  for (const type of ranks) troops.post({ type }, muster, (patch) => isInWard(patch) && patch.x >= muster.x - 1);
  return troops.posted;
}
