import { canUseFeat, isRider } from '../../battle/combat/mounts';
import { canReachInMelee } from '../../battle/combat/reach';
import { squareTarget } from '../../battle/combat/targeting';
import type { Command } from '../../battle/core/command';
import { boxOf, footNavOf, navGraphFor, vantageOf } from '../../battle/core/pieces';
import type { Soldier, View } from '../../battle/core/state';
import { speedOf } from '../../battle/movement/speed';
import { isOnGround } from '../../battle/transport/carried';
import { type DistanceField, UNREACHED } from '../../grid/distance-field';
import { nodeOf, spotOf } from '../../grid/nav-graph';
import { boxAt, boxesAbut, distance } from '../../grid/square';
import { squareAt } from '../../grid/terrain-grid';
import { soldierRow } from '../../rules/kinds';
import { BOWSHOT } from '../../rules/soldiers/weapons';
import { actionIfLegal, ifLegal } from '../commands';
import { flowForSize } from '../movement/flow-fields';
import { MoveRange, runAlong } from '../movement/move-range';
import { dangerTest, enemiesNear } from '../movement/threats';
import { isMeleeSoldier, isShooter } from '../roster';
import { asBestAttack, attacksInPlace, closingMoves, type ScoredCommand, targetsInRange } from './attack-options';
import { asWeave, bestMassedCharge, rearCommand, runUpPenalty, skirmishCommand, springAttackCommand } from './cavalry';
import type { TacticsContext } from './context';
import { gunUpkeepCommand, reloadSpareBarrels, staysDown } from './firearms';
import { type Leash, stepToStrike, swapWithSpentFriend, withFocusBonus } from './five-foot-step';
import { bestManoeuvre, recoverCommand } from './manoeuvres';

/** Where a soldier's side wants him. */
export interface Duty {
  flow: DistanceField;
  /** How far short of the goal to stand, in half squares. */
  standoff?: number;
  /** With none, he may go anywhere to fight. */
  leash?: Leash;
  /** A further cost of standing on a node, in half squares. */
  penalty?: (node: number) => number;
  /** He runs, and a bowman moves on rather than take a poor shot. */
  hurried?: boolean;
  /** The reason that a hint gives. */
  why?: string;
}

/** In half squares of progress. */
const DANGER_PENALTY = 12;
const PROVOKING_PENALTY = 10;
const POOR_SHOT_SCORE = 0.07;
export const BEST_ATTACK_REASON = 'Of all that he can attack, that is likeliest to do harm that counts.';

/** A bow or a pike is no use at arm's length: he takes a 5-ft step clear, or withdraws if he is a bowman and cannot. */
function backOff(view: View, soldier: Soldier): Command | null {
  const { weapon, sidearm } = soldierRow(soldier);
  if (!sidearm || soldier.gait || soldier.actions < 2 || (soldier.mount && !isShooter(soldier))) return null;
  // A gunman with an empty gun and a bayonet stands and fights.
  if (weapon.blade && !soldier.loaded) return null;
  const nav = footNavOf(view);
  const foes = enemiesNear(view, soldier, 4).filter(isMeleeSoldier);
  const isPressed = (node: number): boolean =>
    foes.some((foe) =>
      canReachInMelee(nav.terrain, { near: 1, far: 1 }, vantageOf(foe), { ...spotOf(nav, node), span: 1 }),
    );
  if (!isPressed(nodeOf(nav, soldier))) return null;

  const clear = MoveRange.of(view, soldier, 'step')?.moveToBest((node) => Number(isPressed(node)));
  if (clear && ifLegal(view, clear)) return clear;
  const flight = isShooter(soldier) ? MoveRange.of(view, soldier, 'withdraw') : null;
  const nearness = (node: number): number => -Math.min(7, ...foes.map((foe) => distance(foe, spotOf(nav, node))));
  return flight?.moveToBest(nearness) ?? null;
}

function moveForDuty({ view, skill }: TacticsContext, soldier: Soldier, duty: Duty, actions: number): Command | null {
  const nav = navGraphFor(view, soldier);
  const flow = flowForSize(nav, duty.flow);
  const [isDangerous, runUpCost] = [dangerTest(view), runUpPenalty(view, soldier)];
  const measure = (node: number): number => {
    const cost = flow.cost[node];
    const gap = cost === UNREACHED ? 0 : Math.abs(cost - (duty.standoff ?? 0));
    const aimed = skill.wary && isDangerous(squareAt(nav.terrain, nav.square[node]));
    return gap + (runUpCost?.(node) ?? 0) + (duty.penalty?.(node) ?? 0) + (aimed ? DANGER_PENALTY : 0);
  };
  if (measure(nodeOf(nav, soldier)) <= 1) return null;
  return MoveRange.of(view, soldier, 'walk', actions)?.moveToBest(measure, PROVOKING_PENALTY) ?? null;
}

/** One who is held up beside an enemy's barricade cuts it down. */
function hackAtBarricade(view: View, soldier: Soldier): Command | null {
  const barricade = view.board.works.find(
    ({ kind, side, squares }) =>
      kind === 'barricade' && side !== soldier.side && boxesAbut(boxOf(soldier), boxAt(squares[0])),
  );
  const target = barricade && squareTarget(barricade.squares[0]);
  return target ? ifLegal(view, { type: 'attack', piece: soldier.id, target, full: false }) : null;
}

/** Whether he has a pike, and enemy lances are near enough to charge him once he has moved. */
export function facesCavalry(view: View, soldier: Soldier): boolean {
  if (!soldierRow(soldier).weapon.braces || !view.pieces.some(isRider)) return false;
  return enemiesNear(view, soldier, BOWSHOT + 10).some((foe) => isRider(foe) && !isShooter(foe));
}

/** With nothing to attack, he reloads, or readies his weapon if an enemy could come at him. */
export function standGuard(tactics: TacticsContext, soldier: Soldier): Command | null {
  const { view, skill } = tactics;
  if (soldier.gun) {
    const loading = tactics.because('He will want it loaded.', reloadSpareBarrels(tactics, soldier));
    if (loading) return loading;
  } else if (!soldier.loaded)
    return tactics.because('He will want it loaded.', ifLegal(view, { type: 'reload', piece: soldier.id }));
  const watch = isShooter(soldier) || facesCavalry(view, soldier) ? BOWSHOT + 10 : speedOf(soldier) * 2 + 2;
  if (!skill.readies || !enemiesNear(view, soldier, watch).some((enemy) => enemy.kind === 'soldier')) return null;
  return tactics.because(
    'He can attack nobody now, and will strike first if an enemy comes.',
    (canUseFeat(soldier, 'combat-patrol') && actionIfLegal(view, soldier, 'patrol')) ||
      ifLegal(view, { type: 'ready', piece: soldier.id }),
  );
}

function evade(tactics: TacticsContext, soldier: Soldier, duty: Duty): Command | null {
  const { view } = tactics;
  return (
    tactics.because('He can shoot as he rides out of their reach.', skirmishCommand(tactics, soldier)) ??
    tactics.because('His weapon is no use at arm’s length.', backOff(view, soldier)) ??
    tactics.because(
      'His square is under an aimed shot, a bomb or a fire.',
      dangerTest(view)(soldier) && moveForDuty(tactics, soldier, duty, 1),
    )
  );
}

/** A melee soldier strikes where he is, or reaches a blow by a step, a move, a charge or a swap with a friend. */
function engage(
  tactics: TacticsContext,
  soldier: Soldier,
  attack: ScoredCommand | undefined,
  duty: Duty,
): Command | null {
  const { view, skill } = tactics;
  const [{ leash = () => true }, blow] = [duty, attack?.score ?? 0];
  const closing = (): Command | undefined => {
    const moves = closingMoves(view, soldier, targetsInRange(view, soldier), skill, leash);
    return tactics.choose(withFocusBonus(tactics, soldier, moves))?.command;
  };
  return (
    tactics.because(
      'Together they hit harder, and may break the enemy’s nerve.',
      !attack && bestMassedCharge(tactics, soldier, leash)?.command,
    ) ??
    tactics.because('He can strike, and be out of reach again.', !attack && springAttackCommand(tactics, soldier)) ??
    tactics.because(
      'Against that armour, his horse does more by rearing at him than by kicking.',
      rearCommand(tactics, soldier, attack),
    ) ??
    tactics.because('By the odds, that does more than a blow would.', bestManoeuvre(tactics, soldier, blow)) ??
    tactics.because(
      'A safe step gives him a better blow, and nobody gets a free one.',
      skill.usesSteps && stepToStrike(tactics, soldier, blow, leash),
    ) ??
    tactics.because(BEST_ATTACK_REASON, asBestAttack(tactics, soldier, attack)) ??
    tactics.because('That gives him the best blow that he can get to this turn.', closing()) ??
    tactics.because(
      'A man who has struck can give up his square, so that a second strikes from it this turn.',
      skill.usesSteps && swapWithSpentFriend(tactics, soldier, leash),
    )
  );
}

export function standUp(tactics: TacticsContext, { id }: Soldier): Command | null {
  return tactics.because('On the ground he is easily cut down.', ifLegal(tactics.view, { type: 'stand', piece: id }));
}

/** A soldier's next command: fight what he can, and otherwise go where his duty lies. */
export function soldierCommand(tactics: TacticsContext, soldier: Soldier, duty: Duty): Command | null {
  return (
    tactics.because('He fights badly until he does.', recoverCommand(tactics.view, soldier)) ??
    asWeave(tactics.view, soldier, fightOrMove(tactics, soldier, duty))
  );
}

function fightOrMove(tactics: TacticsContext, soldier: Soldier, duty: Duty): Command | null {
  const { view, skill } = tactics;
  if (soldier.prone && !staysDown(view, soldier)) return standUp(tactics, soldier);
  const unmoved = soldier.gait === null && soldier.actions === 2;
  const evasion = skill.wary && unmoved && !soldier.prone && evade(tactics, soldier, duty);
  if (evasion) return evasion;

  const attack = tactics.choose(withFocusBonus(tactics, soldier, attacksInPlace(view, soldier, skill.killWeight)));
  const tending = gunUpkeepCommand(tactics, soldier, attack);
  if (tending) return tending;
  const shoot = (): Command | null => tactics.because(BEST_ATTACK_REASON, asBestAttack(tactics, soldier, attack));
  const fight = isShooter(soldier)
    ? attack && !(duty.hurried && unmoved && attack.score < POOR_SHOT_SCORE) && shoot()
    : engage(tactics, soldier, attack, duty);
  if (fight) return fight;
  if (soldier.prone) return shoot() ?? standGuard(tactics, soldier);
  tactics.why = soldier.standardUsed
    ? 'He has struck, and should hold his ground.'
    : 'He can get no better place this turn.';

  const clearRun =
    duty.hurried &&
    !skill.careless &&
    !runUpPenalty(view, soldier) &&
    enemiesNear(view, soldier, 5).every((enemy) => enemy.z > soldier.z);
  const running =
    clearRun && !facesCavalry(view, soldier) && isOnGround(soldier) && (unmoved || soldier.gait === 'run');
  const run = running
    ? runAlong(view, soldier, flowForSize(navGraphFor(view, soldier), duty.flow), duty.standoff ?? 0)
    : null;
  // One who has struck holds his ground, unless a bomb or a shot is about to land on it.
  // A bowman moves one action at a time, looking for a shot after each.
  const holds = soldier.standardUsed && !dangerTest(view)(soldier);
  // A pikeman within range of a cavalry charge keeps an action for bracing.
  const spare = Number(skill.readies && facesCavalry(view, soldier));
  const actions = holds ? 0 : isShooter(soldier) ? Math.min(1, soldier.actions) : Math.max(0, soldier.actions - spare);
  return (
    tactics.because(duty.why, run ?? moveForDuty(tactics, soldier, duty, actions)) ??
    shoot() ??
    tactics.because('The barricade holds up everyone behind him.', hackAtBarricade(view, soldier)) ??
    standGuard(tactics, soldier)
  );
}
