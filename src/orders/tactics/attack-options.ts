import { attackRoutine } from '../../battle/combat/attack';
import { chargeAt } from '../../battle/combat/charge';
import { type HandStrike, handStrike } from '../../battle/combat/hand-strike';
import { hasAttackAfterDoubleMove } from '../../battle/combat/mounts';
import { canReachInMelee, reachOfSoldier } from '../../battle/combat/reach';
import { type Command, isRefusal } from '../../battle/core/command';
import { isLooseHorse, pieceById, spanOf, vantageOf } from '../../battle/core/pieces';
import type { Piece, PieceTarget, Soldier, Target, View } from '../../battle/core/state';
import { speedOf } from '../../battle/movement/speed';
import { gunRanges, isGunman } from '../../battle/systems/firearms/gun';
import { onBoard } from '../../grid/board';
import { budgetForSquares, nodeAt, nodeOf, spotOf } from '../../grid/nav-graph';
import { distance, type Spot } from '../../grid/square';
import { soldierRow } from '../../rules/kinds';
import { successChance } from '../../rules/rolls/check';
import { fullAttackPenalties } from '../../rules/soldiers/weapon-attacks';
import { BOWSHOT } from '../../rules/soldiers/weapons';
import { sum } from '../../util/math';
import { maxBy, sortByInteger } from '../../util/pick';
import { MoveRange } from '../movement/move-range';
import { enemiesNear, meetsPikes } from '../movement/threats';
import { isShooter } from '../roster';
import type { TacticalSkill, TacticsContext } from './context';
import { gunOptions } from './firearms';
import { scoreStrike, targetsOn } from './scoring';

export interface ScoredCommand {
  command: Command;
  score: number;
  /** The piece that the command ends in an attack on. */
  foe?: Piece;
}

/** The estimated cost of an attack of opportunity, in common soldiers. */
const PROVOKING_COST = 0.2;
const ENEMIES_WEIGHED = 5;

/** In squares as they are walked, from his own top left square: a blow along a diagonal is half as far again. */
function attackRadius(soldier: Soldier): number {
  if (isGunman(soldier)) return Math.max(3, gunRanges(soldier).most);
  if (isShooter(soldier)) return BOWSHOT;
  return Math.max(3, Math.floor((reachOfSoldier(soldier).far + spanOf(soldier) - 1) * 1.5));
}

/** Each attack that a soldier can make from where he stands. */
export function attacksInPlace(view: View, soldier: Soldier, killWeight: number): ScoredCommand[] {
  if ((soldier.actions === 0 && !hasAttackAfterDoubleMove(soldier)) || soldier.standardUsed) return [];
  const options: ScoredCommand[] = [];
  const near = enemiesNear(view, soldier, attackRadius(soldier));
  for (const enemy of sortByInteger(near, (one) => distance(one, soldier))) {
    if (isGunman(soldier) && soldier.actions > 0) options.push(...gunOptions(view, soldier, enemy, killWeight));
    for (const target of targetsOn(enemy)) {
      const routine = attackRoutine(view, soldier, target, false);
      if (isRefusal(routine) || routine[0].gunshot) continue;
      const score = scoreStrike(view, routine[0], killWeight);
      if (score > 0)
        options.push({ command: { type: 'attack', piece: soldier.id, target, full: false }, score, foe: enemy });
    }
    if (options.length >= ENEMIES_WEIGHED * 2) break;
  }
  return options;
}

/** Whether a full attack on a target is legal, and scores at least as much as a single one. */
export function prefersFullAttack(view: View, soldier: Soldier, target: Target, shoot: boolean = false): boolean {
  const row = soldierRow(soldier);
  if (fullAttackPenalties(row, row.weapon).length === 1) return false;
  const [single, full] = [false, true].map((whole) => attackRoutine(view, soldier, target, whole, shoot));
  if (isRefusal(single) || isRefusal(full)) return false;
  return sum(full.map((strike) => scoreStrike(view, strike, 0))) >= scoreStrike(view, single[0], 0);
}

/** The chosen attack, as a full attack where that is better. */
export function asBestAttack(
  { view, skill }: TacticsContext,
  soldier: Soldier,
  option?: ScoredCommand,
): Command | null {
  if (option?.command.type !== 'attack' || skill.careless || option.command.both) return option?.command ?? null;
  return { ...option.command, full: prefersFullAttack(view, soldier, option.command.target, option.command.shoot) };
}

/** The nearest enemies that a soldier might reach this turn. Of an engine, he goes for the crew. */
export function targetsInRange(view: View, soldier: Soldier): PieceTarget[] {
  const near = enemiesNear(view, soldier, speedOf(soldier) * 2 + reachOfSoldier(soldier).far + Number(!!soldier.mount));
  const foes = near.filter((enemy) => !isLooseHorse(enemy));
  return sortByInteger(foes, (enemy) => distance(enemy, soldier)).map((enemy) => targetsOn(enemy)[0]);
}

/**
 * Returns a function from a target to the charge at it, and the best move that ends in reach of it with the standard
 * action to spare, on `allowed` nodes. All targets share one search.
 */
export function closingMoveFinder(
  view: View,
  soldier: Soldier,
  skill: TacticalSkill,
  allowed: (node: number) => boolean,
  scoreOf: (strike: HandStrike) => number = (strike) => scoreStrike(view, strike, skill.killWeight),
): (target: PieceTarget) => ScoredCommand[] {
  if (soldier.actions === 0 || soldier.standardUsed) return () => [];
  const weaponReach = reachOfSoldier(soldier);
  const reach = weaponReach.far + spanOf(soldier) - 1;
  const range = MoveRange.of(view, soldier, 'walk', soldier.actions - (soldier.mount ? 0 : 1));
  if (!range) return () => [];
  const { nav } = range;
  const oneMove = budgetForSquares(speedOf(soldier));
  const fearsPikesAt = (spot: Spot): boolean => !!soldier.mount && skill.wary && meetsPikes(view, soldier, spot);
  return (target) => {
    const options: ScoredCommand[] = [];
    const enemy = pieceById(view, target.id) as Piece;
    const span = spanOf(enemy);
    const stands: number[] = [];
    for (let y = enemy.y - reach; y < enemy.y + span + reach; y++) {
      for (let x = enemy.x - reach; x < enemy.x + span + reach; x++) {
        const node = onBoard(nav.terrain, { x, y }) ? nodeAt(nav, x, y, enemy.z) : range.here;
        if (node === range.here || !range.canStop(node) || !allowed(node)) continue;
        const from = { ...spotOf(nav, node), span: spanOf(soldier) };
        if (canReachInMelee(nav.terrain, weaponReach, from, vantageOf(enemy))) stands.push(node);
      }
    }
    const weighed = stands.sort((a, b) => range.found.cost[a] - range.found.cost[b]).slice(0, skill.squaresWeighed);
    const moves = weighed.flatMap((node) => {
      const from = spotOf(nav, node);
      const strike = handStrike(view, soldier, target, { from });
      // A wary rider does not spend both his horse's moves on getting in among braced pikes.
      if (isRefusal(strike) || (range.found.cost[node] > oneMove && fearsPikesAt(from))) return [];
      const kept = range.provokes(node) ? 1 - PROVOKING_COST * 2 : 1;
      return { node, score: scoreOf(strike) * kept };
    });
    const move = maxBy(moves, ({ score }) => score);
    if (move) options.push({ command: range.moveTo(move.node) as Command, score: move.score, foe: enemy });

    const braced = enemy.kind === 'soldier' && enemy.readied && soldierRow(enemy).weapon.braces;
    const charge = braced && skill.wary ? null : chargeAt(view, soldier, target);
    const end = charge && !isRefusal(charge) && charge.route.path.at(-1);
    if (end && !fearsPikesAt(end) && allowed(nodeOf(nav, end))) {
      const arrives = charge.through ? successChance(charge.through.check) : 1;
      // The charge's +2 is paid for with -2 AC.
      const score = scoreOf(charge.strike) * 0.9 * arrives;
      options.push({ command: { type: 'charge', piece: soldier.id, target }, score, foe: enemy });
    }
    return options;
  };
}

/** The closing moves on the first few targets that have any. */
export function closingMoves(
  view: View,
  soldier: Soldier,
  targets: PieceTarget[],
  skill: TacticalSkill,
  allowed: (node: number) => boolean,
): ScoredCommand[] {
  if (targets.length === 0) return [];
  const movesTo = closingMoveFinder(view, soldier, skill, allowed);
  const options: ScoredCommand[] = [];
  for (const target of targets) {
    options.push(...movesTo(target));
    if (options.length >= ENEMIES_WEIGHED) break;
  }
  return options;
}

export function chooseAttackInPlace(tactics: TacticsContext, soldier: Soldier): ScoredCommand | undefined {
  return tactics.choose(attacksInPlace(tactics.view, soldier, tactics.skill.killWeight));
}

/** The command with the highest score, if that is above `floor`. */
export function bestCommand(options: readonly ScoredCommand[], floor?: number): Command | null {
  return maxBy(options, ({ score }) => score, floor)?.command ?? null;
}
