import { actionPlanAt } from '../../battle/actions/action-table';
import { whyCannotCharge } from '../../battle/combat/charge-lanes';
import { handStrike } from '../../battle/combat/hand-strike';
import { canUseFeat, isRider, type Rider, rideCheckOf } from '../../battle/combat/mounts';
import { threatens } from '../../battle/combat/reach';
import { enemiesThreatening } from '../../battle/combat/reactions';
import { whyNotLegal } from '../../battle/core/apply';
import { type Command, isRefusal } from '../../battle/core/command';
import { piecesNear } from '../../battle/core/nearby';
import {
  boxOf,
  isLooseHorse,
  isSoldier,
  menInPiece,
  navGraphFor,
  pieceById,
  pieceInTheWay,
  spanOf,
} from '../../battle/core/pieces';
import type { Gait, Piece, Soldier, View } from '../../battle/core/state';
import { turnLeftAfterMove } from '../../battle/movement/move';
import { type Route, reachableNodes, routeAlong, routeCost } from '../../battle/movement/routes';
import { speedOf } from '../../battle/movement/speed';
import { gallopAt, usesSpringAttack, whyCannotGallop } from '../../battle/systems/cavalry/galloping';
import { type MassedCharge, massedChargeAt } from '../../battle/systems/cavalry/massed-charge';
import { pathBack, pathTo, UNREACHED } from '../../grid/distance-field';
import { budgetForSquares, spotOf } from '../../grid/nav-graph';
import { boxAt, boxDistance, distance, type Spot } from '../../grid/square';
import { squareIndex } from '../../grid/terrain-grid';
import { RIDE_DC } from '../../rules/cavalry';
import { AID_ANOTHER } from '../../rules/combat/manoeuvres';
import { CHARGE } from '../../rules/combat/modifiers';
import { modifier, successChance } from '../../rules/rolls/check';
import { BOWSHOT } from '../../rules/soldiers/weapons';
import { sum } from '../../util/math';
import { maxBy } from '../../util/pick';
import { actionCommand, pieceTarget } from '../commands';
import { MoveRange } from '../movement/move-range';
import { enemiesNear, meetsPikes } from '../movement/threats';
import { isMeleeSoldier, isShooter } from '../roster';
import { bestCommand, type ScoredCommand, targetsInRange } from './attack-options';
import type { TacticsContext } from './context';
import type { Leash } from './five-foot-step';
import { scoreStrike, targetsOn } from './scoring';

/** In squares: how far off a comrade can be and still join a charge, and how near a rider comes when he cannot yet strike. */
const SQUADRON_RADIUS = 10;
const RUN_UP_DISTANCE = 15;
/** In squares: a horse archer gallops away from a melee enemy this near, and keeps within this range of his target. */
const FLEEING_DISTANCE = 8;
const SHOOTING_DISTANCE = BOWSHOT - 6;
const TARGETS_WEIGHED = 4;
/** In half squares of progress, for each square too close. */
const NO_RUN_UP_PENALTY = 4;

function scoreMassedCharge({ view, skill }: TacticsContext, { lanes }: MassedCharge): number {
  const seen = new Map<number, number>();
  return sum(
    lanes.map(({ strike, target: { id } }) => {
      // A second lance on one man is mostly wasted.
      const before = seen.get(id) ?? 0;
      seen.set(id, before + 1);
      return strike ? scoreStrike(view, strike, skill.killWeight) / (1 + 2 * before) : 0;
    }),
  );
}

/** The best massed charge that a rider can lead, with those near him who have yet to move. */
export function bestMassedCharge(tactics: TacticsContext, rider: Soldier, leash: Leash): ScoredCommand | undefined {
  const { view, skill } = tactics;
  if (!isRider(rider) || skill.careless || whyCannotCharge(rider)) return undefined;
  const squadron = piecesNear(view, boxOf(rider), SQUADRON_RADIUS).filter(
    (friend): friend is Rider => friend.side === rider.side && isRider(friend) && !whyCannotCharge(friend),
  );
  if (squadron.length < 2) return undefined;
  const options = targetsInRange(view, rider)
    .slice(0, TARGETS_WEIGHED)
    .flatMap((target): ScoredCommand[] => {
      const charge = massedChargeAt(view, squadron, { target });
      if (isRefusal(charge) || !charge.massed.includes(rider.id)) return [];
      const ends = charge.lanes.map((lane) => lane.rider);
      if (ends.some((end) => !leash(squareIndex(view.board, end)) || (skill.wary && meetsPikes(view, end, end))))
        return [];
      const others = ends.flatMap(({ id }) => (id === rider.id ? [] : id));
      const score = scoreMassedCharge(tactics, charge);
      return [{ command: { type: 'massed-charge', piece: rider.id, with: others, target }, score }];
    });
  return maxBy(options, ({ score }) => score, 0);
}

/** The penalty for ending a ride too near an enemy, where he has no room to charge and is struck first. */
export function runUpPenalty(view: View, soldier: Soldier): ((node: number) => number) | null {
  const near = soldier.mount ? enemiesNear(view, soldier, speedOf(soldier) * 4 + RUN_UP_DISTANCE) : [];
  const foes = near.filter(isSoldier).filter(menInPiece);
  if (foes.length === 0) return null;
  const nav = navGraphFor(view, soldier);
  const room = (node: number): number => {
    const spot = spotOf(nav, node);
    return foes.reduce((least, foe) => Math.min(least, distance(foe, spot)), Infinity);
  };
  // One who is that near already, and still cannot strike, has to get round to where he can.
  return Math.min(...foes.map((foe) => distance(foe, soldier))) <= RUN_UP_DISTANCE + 1 && !isShooter(soldier)
    ? null
    : (node) => Math.max(0, RUN_UP_DISTANCE - room(node)) * NO_RUN_UP_PENALTY;
}

/** A threatened horse archer rides as far from melee enemies as his range allows, and shoots as he goes. */
export function skirmishCommand({ view, skill }: TacticsContext, rider: Soldier): Command | null {
  if (usesSpringAttack(rider) || whyCannotGallop(rider)) return null;
  const melee = enemiesNear(view, rider, BOWSHOT).filter((foe) => isMeleeSoldier(foe) && !isLooseHorse(foe));
  const room = (at: Spot): number => Math.min(...melee.map((foe) => boxDistance(boxOf(foe), boxAt(at, spanOf(rider)))));
  const range = skill.wary && room(rider) <= FLEEING_DISTANCE ? MoveRange.of(view, rider) : null;
  if (!range) return null;
  const end = range.bestNodeBy((node) => Math.abs(SHOOTING_DISTANCE - room(spotOf(range.nav, node))), FLEEING_DISTANCE);
  const path = pathTo(range.nav, range.found, end);
  const options = melee.slice(0, TARGETS_WEIGHED).flatMap((foe): ScoredCommand[] => {
    const [target] = targetsOn(foe);
    const gallop = path.length > 0 && gallopAt(view, rider, path, target);
    if (!gallop || isRefusal(gallop) || rider.gun?.broken || rider.gun?.pellets) return [];
    const score = sum(gallop.shots.map(({ strike }) => scoreStrike(view, strike, skill.killWeight)));
    return [{ command: { type: 'gallop', piece: rider.id, path, target }, score }];
  });
  return bestCommand(options);
}

/** One move that passes within reach of a foe and goes on to `end` or, by default, as far from the foe as it can. */
export function springAttackPath(view: View, rider: Soldier, foe: Piece, end?: number): Spot[] | null {
  const budget = budgetForSquares(speedOf(rider));
  const [nav, out] = [navGraphFor(view, rider), reachableNodes(view, rider, budget)];
  const isFree = (node: number): boolean => !pieceInTheWay(view, rider, spotOf(nav, node));
  const stands = out.reached
    .filter((node) => pathBack(out, node).length >= CHARGE.runUp && isFree(node))
    .filter((node) => threatens(nav.terrain, { ...rider, ...spotOf(nav, node) }, foe, spanOf(foe)));
  for (const stand of stands) {
    const back = reachableNodes(view, { ...rider, ...spotOf(nav, stand), moved: 1 }, budget - out.cost[stand]);
    const last = end ?? maxBy(back.reached.filter(isFree), (node) => distance(foe, spotOf(nav, node))) ?? stand;
    if (back.cost[last] !== UNREACHED) return [...pathTo(nav, out, stand), ...pathTo(nav, back, last)];
  }
  return null;
}

/** With Spring Attack, a blow that leaves him out of reach again. */
export function springAttackCommand({ view, skill }: TacticsContext, rider: Soldier): Command | null {
  if (!canUseFeat(rider, 'spring-attack') || !usesSpringAttack(rider) || whyCannotGallop(rider)) return null;
  const options = targetsInRange(view, rider)
    .slice(0, TARGETS_WEIGHED)
    .flatMap((target): ScoredCommand[] => {
      const path = springAttackPath(view, rider, pieceById(view, target.id) as Piece);
      const gallop = path && gallopAt(view, rider, path, target);
      if (!gallop || isRefusal(gallop) || enemiesThreatening(view, rider, path[path.length - 1]).length > 0) return [];
      const score = scoreStrike(view, gallop.shots[0].strike, skill.killWeight);
      return [{ command: { type: 'gallop', piece: rider.id, path, target }, score }];
    });
  return bestCommand(options, 0);
}

/** Turns a rider's walk past an enemy into a weave, if that takes no more of his turn. */
export function asWeave(view: View, rider: Soldier, command: Command | null): Command | null {
  if (!rider.mount || command?.type !== 'move' || command.gait !== 'walk' || command.piece !== rider.id) return command;
  const weave: Command = { ...command, gait: 'weave' };
  const provokes = [rider, ...command.path]
    .slice(0, -1)
    .some((spot) => enemiesThreatening(view, rider, spot).length > 0);
  if (!provokes || whyNotLegal(view, weave)) return command;
  const cost = routeCost(routeAlong(view, rider, command.path) as Route);
  const actionsLeft = (gait: Gait): number => turnLeftAfterMove(rider, gait, cost).actions;
  return actionsLeft('weave') === actionsLeft('walk') ? weave : command;
}

export function kickOptions({ view, skill }: TacticsContext, rider: Soldier): ScoredCommand[] {
  return enemiesNear(view, rider, spanOf(rider) + 1).flatMap((foe): ScoredCommand[] => {
    const [target] = targetsOn(foe);
    const plan = actionPlanAt(view, rider, 'kick', target);
    if (isRefusal(plan)) return [];
    const score = sum((plan.strikes ?? []).map((strike) => scoreStrike(view, strike, skill.killWeight)));
    return [{ command: actionCommand(rider, 'kick', target), score }];
  });
}

/** His horse harries the enemy whom he is about to strike, if that adds more than its hooves would. */
export function rearCommand(tactics: TacticsContext, rider: Soldier, blow: ScoredCommand | undefined): Command | null {
  const { view, skill } = tactics;
  if (!rider.mount || skill.careless || blow?.command.type !== 'attack' || blow.command.target.kind === 'mount')
    return null;
  const target = pieceTarget(blow.foe as Piece);
  const [plan, strike] = [actionPlanAt(view, rider, 'rear', target), handStrike(view, rider, blow.command.target)];
  if (isRefusal(plan) || !plan.check || isRefusal(strike)) return null;
  const { check } = strike.attack;
  const modifiers = [...check.modifiers, modifier('aided', AID_ANOTHER.bonus, 'aid')];
  const aided = successChance({ ...check, modifiers });
  // If he fails to fight alongside it, he loses his own blow.
  const alongside = successChance(rideCheckOf(rider, RIDE_DC.fight));
  const withAid = alongside * blow.score * (1 + successChance(plan.check) * (aided / successChance(check) - 1));
  const withHooves = blow.score + alongside * Math.max(0, ...kickOptions(tactics, rider).map(({ score }) => score));
  return withAid > withHooves ? actionCommand(rider, 'rear', target) : null;
}
