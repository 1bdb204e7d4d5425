import { refusalOf } from '../battle/apply';
import type { Command } from '../battle/command';
import { boxOf, footwaysOf, vantageOf, waysFor } from '../battle/pieces';
import { hasFeat, isRider } from '../battle/riding/steed';
import { inReach } from '../battle/soldiers/reach';
import { speedOf } from '../battle/soldiers/speed';
import type { Soldier, View } from '../battle/state';
import { type Flood, UNREACHED } from '../grid/flood';
import { squareAt } from '../grid/relief';
import { boxAt, boxesAbut, distance } from '../grid/square';
import { nodeOf, spotOf } from '../grid/ways';
import { soldierRow } from '../rules/kinds';
import { BOWSHOT } from '../rules/weapons';
import { cramping, massedCharge, rearing, skirmish, spring, woven } from './cavalry';
import { aimedSquares, enemiesNear } from './danger';
import { attacksInPlace, closingMoves, isShooter, type Option, pressed, targetsInRange } from './fighting';
import { flowOn } from './flows';
import { inConcert, type Leash, stepToStrike, takeTurns } from './footwork';
import { grapple, hasRiders, onHimself, shakeOff } from './grappling';
import type { Mind } from './mind';
import { staysDown, tendGun, topUp } from './musketry';
import { Range, runAlong } from './walking';

/** Where a soldier's side wants him. */
export interface Duty {
  flow: Flood;
  /** How far short of the goal to stand, in half squares. */
  standoff: number;
  leash: Leash;
  /** What else counts against standing on a node, in half squares. */
  dislike?: (node: number) => number;
  /** He runs, and a bowman moves on rather than take a poor shot. */
  hurried?: boolean;
  /** For a hint. */
  why?: string;
}

/** In half squares of progress. */
const UNDER_AIM = 12;
const PROVOKING = 10;
const POOR_SHOT = 0.07;
export const BEST_BLOW = 'Of all that he can attack, that is likeliest to do harm that counts.';

export function ifLegal(view: View, command: Command): Command | null {
  return refusalOf(view, command) ? null : command;
}

/** A bow or a pike is no use at arm's length: he takes a 5-ft step clear, or withdraws if he is a bowman and cannot. */
function backOff(view: View, soldier: Soldier): Command | null {
  const { weapon, sidearm } = soldierRow(soldier);
  // One with an empty gun and a blade on it stands and fights.
  if (
    !sidearm ||
    (weapon.blade && !soldier.loaded) ||
    (soldier.mount && !isShooter(soldier)) ||
    soldier.gait ||
    soldier.actions < 2
  )
    return null;
  const ways = footwaysOf(view);
  const foes = enemiesNear(view, soldier, 4).filter((enemy) => enemy.kind === 'soldier' && !isShooter(enemy));
  const isPressed = (node: number): boolean =>
    foes.some((foe) => inReach(ways.relief, { near: 1, far: 1 }, vantageOf(foe), { ...spotOf(ways, node), span: 1 }));
  if (!isPressed(nodeOf(ways, soldier))) return null;

  const step = Range.of(view, soldier, 'step');
  const clear = step?.moveTo(
    step.bestBy((node) => Number(isPressed(node))),
    'step',
  );
  if (clear && ifLegal(view, clear)) return clear;
  const flight = isShooter(soldier) ? Range.of(view, soldier, 'withdraw') : null;
  const nearness = (node: number): number => -Math.min(7, ...foes.map((foe) => distance(foe, spotOf(ways, node))));
  return flight?.moveTo(flight.bestBy(nearness), 'withdraw') ?? null;
}

function goOnDuty({ view, care }: Mind, soldier: Soldier, duty: Duty, actions: number): Command | null {
  const ways = waysFor(view, soldier);
  const flow = flowOn(ways, duty.flow);
  const [isAimedAt, cramped] = [aimedSquares(view), cramping(view, soldier)];
  const measure = (node: number): number => {
    const cost = flow.cost[node];
    const gap = cost === UNREACHED ? 0 : Math.abs(cost - duty.standoff);
    const aimed = care.wary && isAimedAt(squareAt(ways.relief, ways.square[node]));
    return gap + (cramped?.(node) ?? 0) + (duty.dislike?.(node) ?? 0) + (aimed ? UNDER_AIM : 0);
  };
  if (measure(nodeOf(ways, soldier)) <= 1) return null;
  const range = Range.of(view, soldier, 'walk', actions);
  return range?.moveTo(range.bestBy(measure, PROVOKING)) ?? null;
}

/** One who is held up beside an enemy's barricade cuts it down. */
function hackAtBarricade(view: View, soldier: Soldier): Command | null {
  const barricade = view.board.works.find(
    ({ kind, side, squares }) =>
      kind === 'barricade' && side !== soldier.side && boxesAbut(boxOf(soldier), boxAt(squares[0])),
  );
  const target = barricade && ({ kind: 'square', ...barricade.squares[0] } as const);
  return target ? ifLegal(view, { type: 'attack', piece: soldier.id, target, full: false }) : null;
}

/** Whether he has a pike, and enemy lances are near enough to charge him once he has moved. */
function facesHorse(view: View, soldier: Soldier): boolean {
  if (!soldierRow(soldier).weapon.braces || !hasRiders(view)) return false;
  return enemiesNear(view, soldier, BOWSHOT + 10).some((foe) => isRider(foe) && !isShooter(foe));
}

/** With nothing to attack, he reloads, or readies his weapon if an enemy could come at him. */
export function standGuard(mind: Mind, soldier: Soldier): Command | null {
  const { view, care } = mind;
  if (soldier.gun) {
    const loading = mind.because('He will want it loaded.', topUp(mind, soldier));
    if (loading) return loading;
  } else if (!soldier.loaded)
    return mind.because('He will want it loaded.', ifLegal(view, { type: 'reload', piece: soldier.id }));
  const watch = isShooter(soldier) || facesHorse(view, soldier) ? BOWSHOT + 10 : speedOf(soldier) * 2 + 2;
  if (!care.readies || !enemiesNear(view, soldier, watch).some((enemy) => enemy.kind === 'soldier')) return null;
  return mind.because(
    'He can attack nobody now, and will strike first if an enemy comes.',
    (hasFeat(soldier, 'combat-patrol') && ifLegal(view, onHimself(soldier, 'patrol'))) ||
      ifLegal(view, { type: 'ready', piece: soldier.id }),
  );
}

function evade(mind: Mind, soldier: Soldier, duty: Duty): Command | null {
  const { view } = mind;
  return (
    mind.because('He can shoot as he rides out of their reach.', skirmish(mind, soldier)) ??
    mind.because('His weapon is no use at arm’s length.', backOff(view, soldier)) ??
    mind.because(
      'His square is under an aimed shot, a bomb or a fire.',
      aimedSquares(view)(soldier) && goOnDuty(mind, soldier, duty, 1),
    )
  );
}

/** A blade strikes where he is, or gets to a blow by a step, a move, a charge or a friend's giving way. */
function engage(mind: Mind, soldier: Soldier, attack: Option | undefined, { leash }: Duty): Command | null {
  const { view, care } = mind;
  const closing = (): Command | undefined =>
    mind.choose(inConcert(mind, soldier, closingMoves(view, soldier, targetsInRange(view, soldier), care, leash)))
      ?.command;
  return (
    mind.because(
      'Together they hit harder, and may break the enemy’s nerve.',
      !attack && massedCharge(mind, soldier, leash)?.command,
    ) ??
    mind.because('He can strike, and be out of reach again.', !attack && spring(mind, soldier)) ??
    mind.because(
      'Against that armour, his horse does more by harrying than by kicking.',
      rearing(mind, soldier, attack),
    ) ??
    mind.because('By the odds, that does more than a blow would.', grapple(mind, soldier, attack?.worth ?? 0)) ??
    mind.because(
      'A 5-ft step gives him a better blow, and provokes nobody.',
      care.footwork && stepToStrike(mind, soldier, attack?.worth ?? 0, leash),
    ) ??
    mind.because(BEST_BLOW, pressed(mind, soldier, attack)) ??
    mind.because('That gives him the best blow that he can get to this turn.', closing()) ??
    mind.because(
      'A man who has struck can give up his square, so that a second strikes from it this turn.',
      care.footwork && takeTurns(mind, soldier, leash),
    )
  );
}

export function standUp(mind: Mind, { id }: Soldier): Command | null {
  return mind.because('On the ground he is easily cut down.', ifLegal(mind.view, { type: 'stand', piece: id }));
}

/** A soldier's next command: fight what he can, and otherwise go where his duty lies. */
export function soldierCommand(mind: Mind, soldier: Soldier, duty: Duty): Command | null {
  return (
    mind.because('He fights badly until he does.', shakeOff(mind.view, soldier)) ??
    woven(mind.view, soldier, fightOrGo(mind, soldier, duty))
  );
}

function fightOrGo(mind: Mind, soldier: Soldier, duty: Duty): Command | null {
  const { view, care } = mind;
  if (soldier.prone && !staysDown(view, soldier)) return standUp(mind, soldier);
  const unmoved = soldier.gait === null && soldier.actions === 2;
  const evasion = care.wary && unmoved && !soldier.prone && evade(mind, soldier, duty);
  if (evasion) return evasion;

  const attack = mind.choose(inConcert(mind, soldier, attacksInPlace(view, soldier, care.finishing)));
  const tending = tendGun(mind, soldier, attack);
  if (tending) return tending;
  const shoot = (): Command | null => mind.because(BEST_BLOW, pressed(mind, soldier, attack));
  const fight = isShooter(soldier)
    ? attack && !(duty.hurried && unmoved && attack.worth < POOR_SHOT) && shoot()
    : engage(mind, soldier, attack, duty);
  if (fight) return fight;
  if (soldier.prone) return shoot() ?? standGuard(mind, soldier);
  mind.why = soldier.standardUsed
    ? 'He has struck, and should hold his ground.'
    : 'He can get no better place this turn.';

  const clearRun =
    duty.hurried &&
    !care.careless &&
    !cramping(view, soldier) &&
    enemiesNear(view, soldier, 5).every((enemy) => enemy.z > soldier.z);
  const running = clearRun && !facesHorse(view, soldier) && !soldier.aboard && (unmoved || soldier.gait === 'run');
  const run = running ? runAlong(view, soldier, flowOn(waysFor(view, soldier), duty.flow), duty.standoff) : null;
  // One who has struck holds his ground, unless a bomb or a shot is about to land on it.
  // A bowman moves one action at a time, looking for a shot after each.
  const holds = soldier.standardUsed && !aimedSquares(view)(soldier);
  // A pikeman within a charge of horse keeps an action for bracing.
  const spare = Number(care.readies && facesHorse(view, soldier));
  const actions = holds ? 0 : isShooter(soldier) ? Math.min(1, soldier.actions) : Math.max(0, soldier.actions - spare);
  return (
    mind.because(duty.why, run ?? goOnDuty(mind, soldier, duty, actions)) ??
    shoot() ??
    mind.because('The barricade holds up everyone behind him.', hackAtBarricade(view, soldier)) ??
    standGuard(mind, soldier)
  );
}
