import { isRefusal } from '../../battle/command';
import { rangedRowOf } from '../../battle/engines/crew';
import { shotAt } from '../../battle/engines/shot';
import { footwaysOf, piecesOf, ridersOf } from '../../battle/pieces';
import type { Engine, Soldier, SquareTarget, Target } from '../../battle/state';
import { onBoard } from '../../grid/board';
import { UNREACHED } from '../../grid/flood';
import { least } from '../../grid/pick';
import { indexOf, squareAt } from '../../grid/relief';
import { rankBefore } from '../../grid/shapes';
import { boxAt, boxDistance, distance, ORTHOGONALS, type Square, sameSquare } from '../../grid/square';
import { carryingFault } from '../../rules/carrying';
import type { RangedRow } from '../../rules/engine-rows';
import { lobs } from '../../rules/engines';
import { kindOf } from '../../rules/kinds';
import { incrementAt, rangeFault } from '../../rules/range';
import { enemyOf } from '../../rules/sides';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { flowTo, MARCH } from '../flows';
import { movedTo } from '../job-drill';
import type { Mission } from '../memory';
import { exposureOf } from './exposure';
import type { Haulage } from './haulage';
import { missionTo, type Staff } from './staff';

/** In turns of hauling: what a range increment is worth, and what it costs to stand in bowshot. */
const INCREMENT = 1.5;
const IN_BOWSHOT = 3;
const POSTS_TRIED = 150;
const ENEMIES_TRIED = 4;
/** In squares: how far short of its goal a gallery or a wagon stops, clear of the work there. */
const STANDS_OFF = 4;

/** Where a carrier lies alongside the dry ground that is the least walk from some nodes. */
export function landingMission(
  staff: Staff,
  haul: Haulage,
  goals: number[],
  purpose: 'land' | 'ferry' | 'fetch',
): Mission | null {
  const ways = footwaysOf(staff.view);
  const { cost } = flowTo(ways, goals);
  const berths = haul.posts.flatMap((post) => {
    const banks = ORTHOGONALS.flatMap((toward) => rankBefore(boxAt(post, haul.span), toward))
      .flatMap((square) => (onBoard(ways.relief, square) ? indexOf(ways.relief, square) : []))
      .filter(
        (node) =>
          cost[node] !== UNREACHED && !ways.relief.room[node] && Math.abs(ways.z[node] - haul.heightAt(post)) <= 1,
      );
    const bank = least(banks, (node) => cost[node]);
    return bank === undefined || !staff.isFree(haul, post) ? [] : { post, bank };
  });
  const berth = least(berths, ({ post, bank }) => haul.roundsTo(post) + cost[bank] / MARCH);
  return berth
    ? missionTo(haul, haul.mover, purpose, { post: berth.post, target: squareAt(ways.relief, berth.bank) })
    : null;
}

/** Takes men under cover to just short of a place. */
export function shelterMission(staff: Staff, haul: Haulage, target: Square): Mission | null {
  const short = (post: Square): number => Math.abs(boxDistance(boxAt(post, haul.span), boxAt(target)) - STANDS_OFF);
  const post = least(haul.posts, (one) => (staff.isFree(haul, one) ? short(one) + haul.roundsTo(one) : Infinity));
  return post ? missionTo(haul, haul.mover, 'shelter', { post, target }) : null;
}

/** Takes a carried gun to where it has a good shot at the first thing `wanted`, or with none of that any shot at the enemy. */
export function shootingMission(staff: Staff, gun: Engine, haul: Haulage, wanted: SquareTarget[]): Mission | null {
  const { view } = staff;
  const row = rangedRowOf(gun) as RangedRow;
  const enemies = piecesOf(view, enemyOf(view.side)).sort((a, b) => distance(a, gun) - distance(b, gun));
  const marks = enemies
    .slice(0, ENEMIES_TRIED)
    .map(({ id, x, y }): Target => (lobs(row) ? { kind: 'square', x, y } : { kind: 'piece', id }));
  const [place, target] = [wanted[0] ?? enemies[0], wanted[0] ?? marks[0]];
  if (!target || (wanted.length === 0 && marks.some((mark) => !isRefusal(shotAt(view, gun, mark))))) return null;

  const bears = (post: Square): boolean =>
    staff.isFree(haul, post) &&
    !isRefusal(shotAt(view, movedTo(view, gun, { ...post, z: haul.heightAt(post) }), target));
  const earlier = staff.earlier(gun);
  if (earlier && sameSquare(earlier.target, place) && haul.roundsTo(earlier.post) < Infinity && bears(earlier.post))
    return missionTo(haul, gun, 'shoot', earlier);
  const exposure = exposureOf(view, haul.span);
  const post = haul.posts
    .flatMap((one) => {
      const feet = boxDistance(boxAt(one, haul.span), boxAt(place)) * FEET_PER_SQUARE;
      if (rangeFault(feet, row)) return [];
      const far = incrementAt(feet, row.increment || feet) * INCREMENT;
      return { one, score: haul.roundsTo(one) + far + (exposure(indexOf(view.board, one)) > 0 ? IN_BOWSHOT : 0) };
    })
    .sort((a, b) => a.score - b.score)
    .filter((_, rank, all) => rank % Math.ceil(all.length / POSTS_TRIED) === 0)
    .find(({ one }) => bears(one))?.one;
  return post ? missionTo(haul, gun, 'shoot', { post, target: place }) : null;
}

/** Sends aboard as many of some men as a carrier has room for, and returns them. */
export function embark(staff: Staff, carrier: Engine, men: Soldier[]): Soldier[] {
  const load = ridersOf(staff.view, carrier).map(kindOf);
  return men.filter((man) => {
    if (carryingFault(kindOf(carrier), load, kindOf(man))) return false;
    load.push(kindOf(man));
    staff.errands.push({ soldier: man.id, job: 'board', on: carrier.id });
    return true;
  });
}
