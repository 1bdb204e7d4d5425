import type { Command } from '../battle/command';
import { actionsLeft, rangedRowOf } from '../battle/engines/crew';
import { footwaysOf, pieceById } from '../battle/pieces';
import type { Engine, Soldier, SquareTarget, View } from '../battle/state';
import { structureAt } from '../battle/victim';
import { buildingSquares, gateSquares, isBreached } from '../grid/board';
import { UNREACHED } from '../grid/flood';
import { indexOf, Lie, reliefOf } from '../grid/relief';
import type { Square } from '../grid/square';
import { allowance, nodeOf } from '../grid/ways';
import { BOWSHOT } from '../rules/weapons';
import { MARCH } from './assault-plan';
import { gunCommand } from './battering';
import { bowsCovering } from './danger';
import { ramDrill, ramFlow } from './engine-drill';
import { isShooter } from './fighting';
import { distanceToWalls, flowTo } from './flows';
import { baileyOf, heartOf } from './goal';
import type { Assault } from './memory';
import type { Mind } from './mind';
import { type Duty, ifLegal } from './soldiering';

/** In half squares: how far from the wall the stormers wait, clear of stray stones. */
const CLEAR_OF_SCATTER = 12;
const IN_BOWSHOT = 200;

const footOf = ({ x, y }: Square): SquareTarget => ({ kind: 'square', x, y, course: 0 });

/** The squares of the structure that the objective asks to be destroyed, if any. */
function doomedSquares({ objective, board }: View): Square[] {
  if (objective.type !== 'destroy' || objective.target.kind === 'piece') return [];
  const { kind, index } = objective.target;
  return kind === 'gate' ? gateSquares(board.gates[index]) : buildingSquares(board.buildings[index]).slice(0, 8);
}

function standing(view: View, obstacles: Square[]): SquareTarget[] {
  const { lie, width } = reliefOf(view.board);
  return obstacles
    .filter(({ x, y }) => lie[y * width + x] === Lie.Wall || lie[y * width + x] === Lie.ShutGate)
    .map(footOf);
}

/** What to batter, in order: the objective itself, then whatever still bars the route. */
function batteringList(view: View, { obstacles }: Assault): SquareTarget[] {
  return [...doomedSquares(view).map(footOf), ...standing(view, obstacles)];
}

function ramCommand(view: View, ram: Engine, assault: Assault): Command | null {
  const wanted = batteringList(view, assault);
  // A breached gate comes last: it is smashed only to let the ram through to the next thing.
  const gates =
    wanted.length > 0
      ? view.board.gates
          .filter(({ open }) => !open)
          .sort((a, b) => Number(isBreached(a)) - Number(isBreached(b)))
          .map(footOf)
      : [];
  const isWork = (target: SquareTarget): boolean => {
    const structure = structureAt(view, target);
    return structure !== null && ramFlow(view, ram, structure) !== null;
  };
  const target = [...wanted, ...gates].find(isWork);
  if (target) return ramDrill(view, ram, target);
  // With the way open, its crew are more use with their axes.
  return wanted.length === 0 ? ifLegal(view, { type: 'abandon', piece: ram.id }) : null;
}

export function attackingEngineCommand(mind: Mind, engine: Engine, assault: Assault): Command | null {
  if (actionsLeft(engine) === 0 && engine.stride === 0) return null;
  const { view } = mind;
  if (!rangedRowOf(engine)) return ramCommand(view, engine, assault);
  return gunCommand(mind, engine, batteringList(view, assault), standing(view, assault.secondBreach));
}

/** Where the stormers make for once inside: the objective, or in a fight to the finish the enemy in sight. */
function stormGoals(view: View, soldier: Soldier): number[] {
  const ways = footwaysOf(view);
  const { objective } = view;
  const heart = heartOf(view);
  if (objective.type === 'capture') return heart;
  const prize =
    objective.type === 'destroy' && objective.target.kind === 'piece' && pieceById(view, objective.target.index);
  const foes = prize
    ? [prize]
    : view.pieces.filter((foe) => foe.side !== soldier.side && (foe.kind === 'soldier' || foe.crew.length > 0));
  const toHeart = flowTo(ways, heart).cost;
  const reachable = foes.map((foe) => nodeOf(ways, foe)).filter((node) => toHeart[node] !== UNREACHED);
  if (reachable.length > 0) return reachable;
  // With nobody in sight, they search the castle, trying another corner every other round.
  const bailey = [...baileyOf(view).keys()].filter((node) => baileyOf(view)[node]);
  return view.round % 4 < 2 || bailey.length === 0 ? heart : [bailey[((view.round >> 2) * 7919) % bailey.length]];
}

export function attackingDuty({ view, memory, care }: Mind, soldier: Soldier, assault: Assault): Duty {
  const ways = footwaysOf(view);
  const here = nodeOf(ways, soldier);
  if (flowTo(ways, heartOf(view)).cost[here] !== UNREACHED) {
    // Those who are not yet at blows go round the press, if there is another way in.
    const goals = stormGoals(view, soldier);
    const flow = flowTo(ways, goals, assault.press.includes(here) ? [] : assault.press);
    // He turns aside to fight, but not back, and not at all when time is short.
    const left = flowTo(ways, goals).cost;
    const slack = view.rounds - view.round <= left[here] / MARCH + 1 || left[here] === 0 ? 0 : 6;
    return { flow, standoff: 0, leash: (node) => left[node] <= left[here] + slack, hurried: true };
  }

  const flow = flowTo(ways, [indexOf(ways.relief, assault.approach)]);
  const leash = (): boolean => true;
  const ramAfoot = view.pieces.some(
    (ram) => ram.side === soldier.side && ram.kind === 'engine' && !rangedRowOf(ram) && ram.spent > 0,
  );
  if (isShooter(soldier) && (assault.storming || ramAfoot)) return { flow, standoff: CLEAR_OF_SCATTER * 2, leash };
  if (assault.storming) return { flow, standoff: CLEAR_OF_SCATTER, leash };

  // Until the breach is near, they gather just out of bowshot.
  const walls = distanceToWalls(ways.relief);
  const covered = bowsCovering(memory.bows)(ways.relief);
  const bowshot = allowance(care.wary ? BOWSHOT : BOWSHOT - 4);
  const dislike = (node: number): number => {
    const square = ways.square[node];
    return walls[square] > bowshot ? 0 : IN_BOWSHOT - walls[square] * 3 + covered[square] * 4;
  };
  return { flow, standoff: 0, leash, dislike };
}
