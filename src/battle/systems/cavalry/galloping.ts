import { budgetForSquares } from '../../../grid/nav-graph';
import { boxSteps, type Spot } from '../../../grid/square';
import type { MountPace } from '../../../rules/cavalry';
import { CHARGE } from '../../../rules/combat/modifiers';
import { soldierRow } from '../../../rules/kinds';
import { hitChance } from '../../../rules/rolls/attack';
import { fullAttackPenalties } from '../../../rules/soldiers/weapon-attacks';
import { shoots } from '../../../rules/soldiers/weapons';
import { distanceText } from '../../../util/distance';
import { maxBy } from '../../../util/pick';
import { joinPrompts } from '../../../util/prompts';
import { spendAction, whyCannotAfford } from '../../actions/action-cost';
import { type HandStrike, handStrike, type StrikeOptions } from '../../combat/hand-strike';
import { canUseFeat, HANGING_IN_COVER, isRider } from '../../combat/mounts';
import { provoke } from '../../combat/reactions';
import { resolveStrike } from '../../combat/strike';
import { isRefusal, type Refusal, refusalPrompt, refuse } from '../../core/command';
import type { CommandContext, Execute } from '../../core/command-context';
import { boxOf, pieceInTheWay, targetedPiece } from '../../core/pieces';
import type { Soldier, Target, View } from '../../core/state';
import { viewOf } from '../../core/view';
import { march } from '../../movement/march';
import { planMove } from '../../movement/move';
import { type Route, routeAlong, routeCost } from '../../movement/routes';
import { speedOf } from '../../movement/speed';
import { isGunman } from '../firearms/gun';
import { fireGun } from '../firearms/gunfire';
import { NOT_MOUNTED } from './mounting';

/** A ride with a full attack of shots on the way, or with Spring Attack one blow. */
export interface Gallop {
  route: Route;
  pace: MountPace;
  /** The shots in order. Each is made `after` that many steps. */
  shots: { after: number; penalty: number; strike: HandStrike }[];
}

export function usesSpringAttack(soldier: Soldier): boolean {
  return !shoots(soldierRow(soldier).weapon);
}

/** Whether he has a weapon to shoot as he rides, or the feat to strike in passing. */
export function canAttackInPassing(soldier: Soldier): boolean {
  return !usesSpringAttack(soldier) || canUseFeat(soldier, 'spring-attack');
}

export function whyCannotGallop(soldier: Soldier): Refusal | null {
  if (!isRider(soldier)) return NOT_MOUNTED;
  if (!canAttackInPassing(soldier)) return refuse('He has nothing to shoot with.');
  if (soldier.mount.takingCover) return HANGING_IN_COVER;
  if (!soldier.loaded) return refuse('He must load first.');
  if (usesSpringAttack(soldier) && soldier.mount.busy)
    return refuse('He has used an action, and has no time to ride by.');
  return whyCannotAfford(soldier, 'full-round') ?? (soldier.gait && refuse('He has already moved this turn.'));
}

/** He strikes from the best square that he passes after 10 ft. He cannot strike an enemy whom he began beside. */
function springAttackAt(
  view: View,
  soldier: Soldier,
  { route, pace }: Omit<Gallop, 'shots'>,
  stops: number[],
  target: Target,
): Gallop | Refusal {
  const enemy = targetedPiece(view, target);
  if (!enemy) return refuse('A spring needs an enemy piece as its target.');
  if (pace !== 'single') return refuse('A spring is a single move, there and on.');
  if (boxSteps(boxOf(soldier), boxOf(enemy)) <= 1) return refuse('He cannot spring at one who is beside him.');
  const blows = stops
    .filter((after) => after >= CHARGE.runUp)
    .flatMap((after) => {
      const strike = handStrike(view, soldier, target, { from: route.path[after - 1] });
      return isRefusal(strike) ? [] : { after, penalty: 0, strike };
    });
  const blow = maxBy(blows, ({ strike }) => hitChance(strike.attack));
  return blow
    ? { route, pace, shots: [blow] }
    : refuse(`He must ride ${distanceText(10)}, and pass within reach of him.`);
}

/** He shoots from halfway. With Shot on the Run, each shot is from the best square that he has not yet used. */
export function gallopAt(view: View, soldier: Soldier, path: Spot[], target: Target): Gallop | Refusal {
  const route = whyCannotGallop(soldier) ?? routeAlong(view, soldier, path);
  if (isRefusal(route)) return route;
  const [cost, speed] = [routeCost(route), speedOf(soldier)];
  const pace: MountPace =
    cost <= budgetForSquares(speed) ? 'single' : cost <= budgetForSquares(speed * 2) ? 'double' : 'run';
  const move = planMove(view, soldier, path, pace === 'run' ? 'run' : 'walk');
  if (isRefusal(move)) return move;

  const stops = route.path.flatMap((spot, step) => (pieceInTheWay(view, soldier, spot) ? [] : step + 1));
  if (usesSpringAttack(soldier)) return springAttackAt(view, soldier, { route, pace }, stops, target);
  const halfway = maxBy(stops, (after) => -Math.abs(route.costs[after - 1] - cost / 2)) as number;
  const row = soldierRow(soldier);
  const penalties = fullAttackPenalties(row, row.weapon).slice(0, soldier.mount?.busy ? 1 : soldier.gun?.charges);
  // A single shot has no full-attack penalty.
  if (penalties.length === 1) penalties[0] = 0;
  const shotAt = (after: number, penalty: number): HandStrike | Refusal =>
    handStrike(view, soldier, target, { from: route.path[after - 1], penalty, pace, shoot: true });
  const chanceAt = (after: number): number => {
    const strike = shotAt(after, 0);
    return isRefusal(strike) ? 0 : hitChance(strike.attack);
  };
  const open = (canUseFeat(soldier, 'shot-on-the-run') ? stops : [halfway])
    .map((after) => ({ after, chance: chanceAt(after) }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance || Math.abs(a.after - halfway) - Math.abs(b.after - halfway));
  if (open.length === 0) {
    const shot = shotAt(halfway, 0);
    return refuse(isRefusal(shot) ? joinPrompts('From halfway:', refusalPrompt(shot)) : 'He has no chance of a hit.');
  }
  const places = penalties.map((_, shot) => open[shot % open.length].after).sort((a, b) => a - b);
  const shots = penalties.map((penalty, shot) => ({
    after: places[shot],
    penalty,
    strike: shotAt(places[shot], penalty) as HandStrike,
  }));
  return { route, pace, shots };
}

function attackInPassing(context: CommandContext, rider: Soldier, target: Target, options: StrikeOptions): void {
  const view = viewOf(context.state, rider.side);
  const strike = handStrike(view, rider, target, { ...options, shoot: !usesSpringAttack(rider) });
  if (isRefusal(strike)) return;
  const loaded = rider.loaded && strike.arms.use !== 'crossbow';
  if (strike.gunshot && isGunman(rider)) fireGun(context, rider, target, 'order', options);
  else resolveStrike(context, context.updatePiece(rider, { loaded }), strike, 'order');
}

/** The target of a spring attack has no attack of opportunity against it. */
export function springChanges(soldier: Soldier, target: number): Partial<Soldier> {
  return usesSpringAttack(soldier) ? { feats: { ...soldier.feats, slipped: [target] } } : {};
}

export function planGallop(view: View, soldier: Soldier, path: Spot[], target: Target): Execute | Refusal {
  const gallop = gallopAt(view, soldier, path, target);
  if (isRefusal(gallop)) return gallop;
  const { route, pace, shots } = gallop;
  const gait = pace === 'run' ? 'run' : 'walk';
  return (context) => {
    const sprung = target.kind !== 'square' && springChanges(soldier, target.id);
    let rider: Soldier | undefined = spendAction(context, soldier, 'full-round', { gait, ...sprung });
    let stepsTaken = 0;
    /** False if he is stopped or unhorsed on the way. */
    const rideTo = (after: number): boolean => {
      const steps = isRider(rider) ? march(context, rider, route.path.slice(stepsTaken, after), gait) : -1;
      const arrived = steps === after - stepsTaken;
      [rider, stepsTaken] = [context.current(soldier), after];
      return arrived && isRider(rider);
    };
    for (const { after, penalty } of shots) {
      if (!rideTo(after)) return;
      if (!sprung) rider = provoke(context, rider as Soldier);
      if (isRider(rider)) attackInPassing(context, rider, target, { penalty, pace });
      rider = context.current(soldier);
    }
    rideTo(route.path.length);
  };
}
