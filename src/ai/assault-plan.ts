import { isRefusal } from '../battle/command';

import { actionPool, gunOf, rangedRowOf } from '../battle/engines/crew';
import { ramBlow } from '../battle/engines/ramming';
import { boxOf, footwaysOf, isEngine, isSoldier, piecesOf, waysFor } from '../battle/pieces';
import type { Engine, View } from '../battle/state';
import { hitsToOpen } from '../battle/structures/hits-needed';
import { type Structure, structureAt } from '../battle/victim';
import { cellAt, isWallLine } from '../grid/board';
import { remembered } from '../grid/cache';
import { flood, trail, UNREACHED } from '../grid/flood';
import { runsThroughWalls } from '../grid/gap';
import { least } from '../grid/pick';
import { indexOf, Lie, roomsConnect, squareAt } from '../grid/relief';
import { boxAt, boxDistance, distance, type Square, sameSquare } from '../grid/square';
import { nodeOf } from '../grid/ways';
import { sum } from '../rules/dice';
import { lobs } from '../rules/engines';
import { shotDamage } from '../rules/gunnery';
import { rangeFault, rangePenalty } from '../rules/range';
import { FEET_PER_SQUARE } from '../rules/sizes';
import { bestBlow, ramFlow } from './engine-drill';
import { flowTo, plainOf } from './flows';
import { groundNear, heartOf } from './goal';
import type { Assault } from './memory';
import type { Care } from './mind';

/** A round of battering is weighed against a round of marching, in half squares. */
export const MARCH = 24;
const RAM_MARCH = 12;
/** A ram works under the walls, and often does not live to finish. */
const RAM_SURVIVES = 0.3;
const CLEAR_OF_FRIENDS = 2;
const HOPELESS = 60;
/** Work already planned looks this much cheaper, so that the plan does not waver. */
const STEADFAST = 0.7;

/** The share of a structure's resistance that one engine removes in a round. */
function wearRate(view: View, engine: Engine, structure: Structure, at: Square, hits: Map<string, number>): number {
  const row = rangedRowOf(engine);
  if (!row) {
    const flow = structure.kind === 'gate' ? ramFlow(view, engine, structure) : null;
    const blow = flow && ramBlow(view, engine, structure, true);
    if (!flow || !blow || isRefusal(blow)) return 0;
    return (
      RAM_SURVIVES / (flow.cost[nodeOf(waysFor(view, engine), engine)] / RAM_MARCH + bestBlow(view, blow).blows * 2)
    );
  }
  const feet = boxDistance(boxOf(engine), boxAt(at)) * FEET_PER_SQUARE;
  if (engine.ammo === 0 || rangeFault(feet, row)) return 0;
  const wall = cellAt(view.board, at)?.wall;
  const key = `${engine.id} ${wall ? `${wall.material} ${wall.cubes}` : `gate ${at.x} ${at.y}`}`;
  const needed = remembered(hits, key, () => hitsToOpen(view, structure, shotDamage(gunOf(engine, row))));
  const shots = Math.min(1, actionPool(engine) / (row.load + 1));
  const accuracy = Math.max(0.1, (lobs(row) ? 0.85 : 0.7) + 0.03 * rangePenalty(feet, row.increment));
  return (shots * accuracy) / needed;
}

/** The squares of the men who are at close quarters, on both sides. */
function pressOf(view: View): number[] {
  const soldiers = view.pieces.filter(isSoldier);
  return soldiers
    .filter((man) => soldiers.some((foe) => foe.side !== man.side && foe.z === man.z && distance(foe, man) <= 2))
    .map((man) => nodeOf(footwaysOf(view), man));
}

/** Where any breach will do: the gate, or the run of stacks through a wall, that costs least. Outermost first. */
function quickestBreach(
  { board, camps }: View,
  blocks: (index: number) => boolean,
  toll: (index: number) => number,
): number[] {
  const remove = (square: Square): number => distance(square, camps.attacker);
  const runs = [...board.gates.map((gate): Square[] => [gate]), ...runsThroughWalls(board)].map((run) => {
    const standing = run
      .sort((a, b) => remove(a) - remove(b))
      .map((square) => indexOf(board, square))
      .filter(blocks);
    return { standing, cost: standing.length > 0 ? sum(standing.map(toll)) + remove(run[0]) : Infinity };
  });
  return least(runs, ({ cost }) => cost)?.standing ?? [];
}

/** The quickest way from the camp to the heart, counting each wall and gate as the rounds it would take to batter. */
export function planAssault(view: View, before: Assault | null, care: Care): Assault {
  const ways = footwaysOf(view);
  const { relief } = ways;
  const own = piecesOf(view, view.side);
  const engines = own.filter(isEngine).filter(({ crew }) => crew.length > 0);
  const hits = new Map<string, number>();
  const roundsAt = new Map<number, number>();
  const roundsToOpen = (index: number): number =>
    remembered(roundsAt, index, () => {
      const at = squareAt(relief, index);
      const structure = structureAt(view, { kind: 'square', ...at, course: 0 }) as Structure;
      const rate = engines.reduce((total, engine) => total + wearRate(view, engine, structure, at, hits), 0);
      return Math.min(HOPELESS, 1 / rate);
    });
  const blocks = (index: number): boolean => relief.lie[index] === Lie.Wall || relief.lie[index] === Lie.ShutGate;
  const planned = (index: number): boolean =>
    before !== null &&
    [...before.obstacles, ...before.secondBreach].some((at) => sameSquare(at, squareAt(relief, index)));

  const toll = (to: number, from: number): number => {
    // A moat is crossed only where the wall beyond it will fall in.
    if (relief.lie[from] === Lie.Moat && relief.lie[to] !== Lie.Wall) return Infinity;
    if (Math.abs(relief.ground[to] - relief.ground[from]) > 1 || !roomsConnect(relief, from, to)) return Infinity;
    return blocks(to) ? Math.round(roundsToOpen(to) * MARCH * (planned(to) ? STEADFAST : 1)) : 0;
  };
  const camp = groundNear(relief, view.camps.attacker);
  const heart = heartOf(view);
  const walk = flowTo(ways, heart).cost;
  const routeBy = (tolls: typeof toll): number[] => {
    const found = flood(plainOf(relief, false), [camp], { toll: tolls });
    return trail(found, least(heart, (index) => found.cost[index]) as number).reverse();
  };
  const route = routeBy(toll);

  const obstacles =
    view.objective.type === 'breach'
      ? quickestBreach(view, blocks, (index) => toll(index, index))
      : route.filter(blocks);
  const firstHindrance = route.findIndex((index) => blocks(index) || relief.lie[index] === Lie.Moat);
  const approach = firstHindrance < 0 ? heart[0] : (route[firstHindrance - 1] ?? camp);
  const rounds = obstacles.reduce((total, index) => total + roundsToOpen(index), 0);

  const toApproach = flowTo(ways, [approach]).cost;
  const marches = own.filter(isSoldier).map((soldier) => toApproach[nodeOf(ways, soldier)]);
  const march = (marches.sort((a, b) => a - b)[marches.length >> 1] ?? 0) / MARCH;
  const open = walk[camp] !== UNREACHED;
  const press = open ? pressOf(view) : [];
  // A second breach is made clear of the fighting, so that stray stones spare the stormers.
  const isSpokenFor = (index: number): boolean => {
    const at = squareAt(relief, index);
    if (!isWallLine(view.board.rows[at.y][at.x])) return false;
    return relief.lie[index] !== Lie.Wall || own.some((friend) => distance(friend, at) <= CLEAR_OF_FRIENDS);
  };
  const second =
    open && engines.some(rangedRowOf) ? routeBy((to, from) => (isSpokenFor(to) ? Infinity : toll(to, from))) : [];
  return {
    obstacles: obstacles.map((index) => squareAt(relief, index)),
    approach: squareAt(relief, approach),
    secondBreach: second.filter(blocks).map((index) => squareAt(relief, index)),
    press,
    storming:
      open ||
      (obstacles.length > 0 &&
        rounds < HOPELESS &&
        rounds <= (before?.storming ? march + 3 : march - 1) + care.headStart),
  };
}
