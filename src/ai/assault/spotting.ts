import type { Command } from '../../battle/command';
import { rangedRowOf } from '../../battle/engines/crew';
import { spotterFor } from '../../battle/engines/firing';
import { footwaysOf, isEngine, piecesOf, spanOf } from '../../battle/pieces';
import { hasLine } from '../../battle/sight/sight';
import type { Engine, Soldier, SquareTarget, View } from '../../battle/state';
import { fieldOfView } from '../../grid/field-of-view';
import { type Flood, UNREACHED } from '../../grid/flood';
import { least } from '../../grid/pick';
import { indexOf } from '../../grid/relief';
import { nodeOf, spotOf } from '../../grid/ways';
import { lobs } from '../../rules/engines';
import { soldierRow } from '../../rules/kinds';
import { BOWSHOT } from '../../rules/weapons';
import { flowTo, MARCH } from '../flows';
import { Range } from '../walking';
import { exposureOf } from './exposure';
import type { Staff } from './staff';

/** How far from the mark a lookout is sought, in squares, and how far he is sent, in half squares. */
const LOOKOUT = BOWSHOT + 8;
const ERRAND = MARCH * 3;

/** The square that a gun is lobbing at, while it has yet to find the range. */
function unrangedMark(gun: Engine): SquareTarget | null {
  const [row, { aim }] = [rangedRowOf(gun), gun];
  return row && lobs(row) && gun.crew.length > 0 && aim?.target.kind === 'square' && !aim.ranging.hit
    ? aim.target
    : null;
}

/** The flow to the places that have a mark in view: those out of bowshot, if he can get to any. */
function flowToLookout(view: View, man: Soldier, mark: SquareTarget): Flood | undefined {
  const ways = footwaysOf(view);
  const { relief } = ways;
  const index = indexOf(relief, mark);
  const top = { x: mark.x, y: mark.y, z: Math.max(relief.top[index], relief.floor[index]) };
  const lookouts = fieldOfView(relief, top, LOOKOUT).filter((node) => hasLine(relief, spotOf(ways, node), 1, top, 1));
  const exposure = exposureOf(view, 1);
  return [lookouts.filter((node) => exposure(node) === 0), lookouts]
    .map((nodes) => flowTo(ways, nodes))
    .find(({ cost }) => cost[nodeOf(ways, man)] <= ERRAND);
}

/** A gun that cannot see where its stones land gets a man to watch for it, or keeps the one that it has. */
export function postSpotters(staff: Staff): void {
  const { view } = staff;
  const watched = new Set<number>();
  for (const gun of piecesOf(view, view.side).filter(isEngine)) {
    const mark = unrangedMark(gun);
    if (!mark || watched.has(indexOf(view.board, mark))) continue;
    const spotter = spotterFor(view, gun, mark);
    if (spotter?.kind === 'engine') continue;
    const free = staff.idle.filter((man) => spanOf(man) === 1);
    const flow = spotter || free.length === 0 ? undefined : flowToLookout(view, free[0], mark);
    const price = (man: Soldier): number => {
      const walk = flow?.cost[nodeOf(footwaysOf(view), man)] ?? UNREACHED;
      return walk > ERRAND ? Infinity : walk + soldierRow(man).cost / 10;
    };
    const man = spotter ? free.find(({ id }) => id === spotter.id && staff.wasSpotting(id)) : least(free, price);
    if (!man) continue;
    staff.errands.push({ soldier: man.id, job: 'spot', on: gun.id });
    watched.add(indexOf(view.board, mark));
  }
}

/** The next move towards a view of a gun's mark, or null once he has one. */
export function spotDrill(view: View, man: Soldier, gun: Engine): Command | null {
  const mark = unrangedMark(gun);
  const flow = mark && !spotterFor(view, gun, mark) ? flowToLookout(view, man, mark) : undefined;
  const range = flow && Range.of(view, man);
  return flow && range ? range.moveTo(range.bestBy((node) => flow.cost[node])) : null;
}
