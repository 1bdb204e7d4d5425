import { type Command, isRefusal } from '../battle/command';
import { defencesOf } from '../battle/defences';
import { actionsLeft, familyOf, idleFault, rangedRowOf } from '../battle/engines/crew';
import { haulBudget } from '../battle/engines/hauling';
import { isOutOfShot } from '../battle/engines/loading';
import { shotAt } from '../battle/engines/shot';
import { sameTarget } from '../battle/mark';
import { isSoldier, pieceInTheWay, ridersOf, spanOf } from '../battle/pieces';
import type { Engine, SquareTarget, View } from '../battle/state';
import { isStructure, type Structure, structureAt } from '../battle/victim';
import { indexOf, isMasonry } from '../grid/relief';
import type { Square } from '../grid/square';
import { boxAt, boxDistance, sameSquare } from '../grid/square';
import { spotOf } from '../grid/ways';
import { hitChance } from '../rules/attack';
import type { RangedRow } from '../rules/engine-rows';
import { lobs } from '../rules/engines';
import { rangeFault } from '../rules/range';
import { FEET_PER_SQUARE } from '../rules/sizes';
import { exposureOf } from './assault/exposure';
import { counterBattery } from './counter-battery';
import { bowsCovering } from './danger';
import { loadCommand } from './engine-drill';
import { flowTo } from './flows';
import { bestQuarry, drillFor, mustLoad, reasonFor, snapShot, troopQuarry } from './gunnery';
import { movedTo, moverOf } from './job-drill';
import { bearsOn } from './lines-of-fire';
import type { Mind } from './mind';
import { type Quarry, shotWorth, sparesFriends } from './quarry';
import { repairCommand, upkeepFor } from './upkeep';
import { Range } from './walking';
import type { Price } from './worth';

/** Taking this many hit points off what bars the way is worth one common soldier. */
const HP_PER_SOLDIER = 12;
const FINISHING = 0.3;
/** The rounds that a gun spends to get out of bowshot. */
const DRAWING_BACK = 2;
/** The most places that an engine looks at for somewhere to shoot from. */
const PLACES_TRIED = 200;
export const WAY_IN = 'Breaking in there costs the least time and the fewest men.';
const SECOND_WAY = 'One way in is open, and a second would split the defence.';

function priceOfWear(view: View, targets: SquareTarget[]): Price {
  const wanted = targets.map((target) => structureAt(view, target));
  const isSame = (a: Structure, b: Structure | null): boolean =>
    a.kind === 'cube' ? b?.kind === 'cube' && sameSquare(a.at, b.at) : b?.kind === a.kind && b.index === a.index;
  return (victim) =>
    isStructure(victim) && wanted.some((other) => isSame(victim, other))
      ? defencesOf(view, victim).maxHp / HP_PER_SOLDIER
      : 0;
}

/** The shots at some targets, in order, that would do more than scratch them. */
function* wearingShots(view: View, gun: Engine, targets: SquareTarget[]): Generator<Quarry> {
  const price = priceOfWear(view, targets);
  for (const target of targets) {
    const shot = shotAt(view, gun, target);
    if (isRefusal(shot)) continue;
    const worth = shotWorth(view, gun, target, shot, FINISHING, price);
    if (worth * HP_PER_SOLDIER > hitChance(shot.attack) * (1 - FINISHING)) yield { gun, target, shot, worth };
  }
}

/** Plain stones and balls are for the wall and the enemy's guns. Volleys, jets of fire and special shot go wherever they are worth most. */
function quarryOf(mind: Mind, gun: Engine, targets: SquareTarget[]): Quarry | undefined {
  const held = gun.aim?.target;
  const open = gun.aimedThisTurn ? targets.filter((target) => held && sameTarget(held, target)) : targets;
  let wall: Quarry | undefined;
  for (const quarry of wearingShots(mind.view, gun, open)) {
    if (!sparesFriends(mind.view, quarry)) continue;
    wall = quarry;
    break;
  }
  const family = familyOf(gun);
  if (wall && gun.munition === 'plain' && family !== 'springal' && family !== 'drake')
    return counterBattery(mind, gun) ?? wall;
  const troops = troopQuarry(mind, gun);
  return troops && troops.worth > (wall?.worth ?? 0) ? troops : wall;
}

/**
 * An engine on wheels, or on a wagon or barge with no passengers, makes for the nearest place that it can shoot from, and one
 * out of bowshot if there is any. If it can shoot already, it moves only to get out from under the enemy's bows.
 */
function reposition({ view, memory, care }: Mind, engine: Engine, targets: SquareTarget[]): Command | null {
  const mover = moverOf(view, engine) as Engine;
  const row = rangedRowOf(engine) as RangedRow;
  const free = mover === engine || (familyOf(mover) !== 'tower' && !ridersOf(view, mover).some(isSoldier));
  const range = free && targets.length > 0 ? Range.of(view, mover) : null;
  if (!range) return null;
  const { ways } = range;
  const serves = (gun: Engine): boolean => !wearingShots(view, gun, targets).next().done;
  const exposure = exposureOf(view, spanOf(mover));
  const placed = serves(engine);
  if (placed && !(care.wary && exposure(range.here) && bowsCovering(memory.bows)(ways.relief)[range.here])) return null;
  const isInRange = (node: number): boolean => {
    const box = boxAt(spotOf(ways, node), spanOf(mover));
    const muzzle = { ...box, z: ways.z[node] + engine.z - mover.z };
    const isMasked = (target: Square): boolean =>
      !lobs(row) && isMasonry(ways.relief.lie[indexOf(ways.relief, target)]) && !bearsOn(ways.relief, muzzle, target);
    return targets.some(
      (target) => !rangeFault(boxDistance(box, boxAt(target)) * FEET_PER_SQUARE, row) && !isMasked(target),
    );
  };
  const firstOf = (nodes: number[]): number | undefined =>
    nodes
      .slice(0, PLACES_TRIED)
      .find(
        (node) => !pieceInTheWay(view, mover, spotOf(ways, node)) && serves(movedTo(view, engine, spotOf(ways, node))),
      );
  const { reached, cost } = flowTo(ways, [range.here]);
  const inRange = reached.filter(isInRange);
  const furthest = cost[inRange[0]] + (haulBudget(mover) as number) * DRAWING_BACK;
  const safe = care.wary ? inRange.filter((node) => cost[node] <= furthest && !exposure(node)) : [];
  const place = firstOf(safe) ?? (placed ? undefined : firstOf(inRange));
  const flow = place === undefined ? null : flowTo(ways, [place]);
  return flow && range.moveTo(range.bestBy((node) => flow.cost[node]));
}

/** An attacker's ranged engine batters what is `wanted`, in order, or with none of that left what is `spare`. */
export function gunCommand(mind: Mind, engine: Engine, wanted: SquareTarget[], spare: SquareTarget[]): Command | null {
  const { view } = mind;
  const chore = upkeepFor(mind, engine);
  if (chore || idleFault(engine) || isOutOfShot(engine)) return chore;
  if (mustLoad(engine) || actionsLeft(engine) === 0) return loadCommand(engine);
  const targets = wanted.length > 0 ? wanted : spare;
  const quarry = bestQuarry(view, engine, (gun) => quarryOf(mind, gun, targets));
  const battering = quarry && targets.includes(quarry.target as SquareTarget);
  const move = (): Command | null =>
    mind.because(
      'From there it has a shot at what bars the way in, and is out of bowshot if it can be.',
      reposition(mind, engine, targets),
    );
  mind.why = battering ? (wanted.length > 0 ? WAY_IN : SECOND_WAY) : reasonFor(quarry);
  return (
    (battering ? (engine.aim?.ranging.hit ? null : move()) : snapShot(mind, engine)) ??
    drillFor(view, engine, quarry) ??
    (quarry ? null : (move() ?? mind.because('It has nothing to shoot at.', repairCommand(view, engine, true))))
  );
}
