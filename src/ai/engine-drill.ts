import { type Blow, type Command, isRefusal } from '../battle/command';
import { actionsLeft, engineSpeed } from '../battle/engines/crew';
import { aimingLeft, firingFault } from '../battle/engines/firing';
import { planLoad } from '../battle/engines/loading';
import { type RamBlow, ramBlow, ramPosts, ramRun } from '../battle/engines/ramming';
import { waysFor } from '../battle/pieces';
import type { Engine, SquareTarget, Target, View } from '../battle/state';
import { hitsToGiveWay } from '../battle/structures/hits-needed';
import { type Structure, structureAt } from '../battle/victim';
import { onBoard } from '../grid/board';
import { type Flood, UNREACHED } from '../grid/flood';
import { indexOf } from '../grid/relief';
import { nodeOf, STRAIGHT, spotOf } from '../grid/ways';
import { chanceOf } from '../rules/check';
import { flowTo } from './flows';
import { moverOf } from './job-drill';
import { Range } from './walking';

export function loadCommand(engine: Engine): Command | null {
  return isRefusal(planLoad(engine)) ? null : { type: 'load', piece: engine.id };
}

/** The next step of aiming at a target, loading and firing on it. The target must be one that it can shoot. */
export function gunDrill(engine: Engine, target: Target): Command | null {
  if (actionsLeft(engine) === 0) return null;
  if (aimingLeft(engine, target) > 0) return { type: 'aim', piece: engine.id, target };
  return firingFault(engine, target) ? loadCommand(engine) : { type: 'fire', piece: engine.id, target };
}

/** The better of battering and a break check, and the mean number of blows that it needs. */
export function bestBlow(view: View, blow: RamBlow): { kind: Blow; blows: number } {
  const battering = hitsToGiveWay(view, blow.victim, blow.attack.damage) / chanceOf(blow.attack.check);
  const breaking = blow.breakCheck ? 1 / chanceOf(blow.breakCheck) : Infinity;
  return breaking < battering ? { kind: 'break', blows: breaking } : { kind: 'batter', blows: battering };
}

/** The flow that takes a ram, or the gallery that it hangs in, up against a structure. Null if it cannot get there. */
export function ramFlow(view: View, ram: Engine, structure: Structure): Flood | null {
  const ways = waysFor(view, ram);
  const posts = ramPosts(view, ram, structure).filter((post) => onBoard(ways.relief, post));
  const flow = flowTo(
    ways,
    posts.map((post) => indexOf(ways.relief, post)),
  );
  return flow.cost[nodeOf(ways, ram)] === UNREACHED ? null : flow;
}

/** The next step of bringing a ram up to a structure and beating on it. */
export function ramDrill(view: View, ram: Engine, target: SquareTarget): Command | null {
  const structure = structureAt(view, target);
  const flow = structure && ramFlow(view, ram, structure);
  if (!structure || !flow) return null;
  const run = ramRun(view, ram, target);
  const strike = isRefusal(run)
    ? null
    : ({ type: 'ram', piece: ram.id, target, blow: bestBlow(view, run.blow).kind } as const);
  // A slung ram swings with its full force, and needs no run-up.
  if (!isRefusal(run) && (run.path.length > 0 || ram.aboard)) return strike;
  const range = Range.of(view, moverOf(view, ram));
  if (!range) return null;
  if (ram.aboard) return range.moveTo(range.bestBy((node) => flow.cost[node]));

  // Backing up takes a turn, so a charge has to be worth two standing blows.
  const [charging, standing] = [true, false].map(
    (way) => bestBlow(view, ramBlow(view, ram, structure, way) as RamBlow).blows,
  );
  if (strike && standing <= charging * 2) return strike;

  const runUp = engineSpeed(ram) * 2 * STRAIGHT;
  const canChargeFrom = (node: number): boolean => {
    if (flow.cost[node] < 2 * STRAIGHT || flow.cost[node] > runUp) return false;
    const from = ramRun(view, { ...ram, ...spotOf(range.ways, node), spent: 0 }, target);
    return !isRefusal(from) && from.path.length > 0;
  };
  const mark = range.found.reached.find((node) => node !== range.here && range.canStop(node) && canChargeFrom(node));
  return range.moveTo(mark ?? range.bestBy((node) => flow.cost[node])) ?? strike;
}
