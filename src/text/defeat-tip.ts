import type { BattleResult, BattleState } from '../battle/core/state';
import { isBreached } from '../grid/board';
import type { BattleStats } from '../match/history/battle-stats';
import { maxBy } from '../util/pick';
import { objectiveName } from './battle-result';
import { duelTermsOf } from './objectives';

type FinishedBattle = Pick<BattleState, 'objective' | 'board'> & { result: BattleResult };

const HINT = 'Hint shows a good move for any piece, and why.';

function duellistTip({ reason }: BattleResult): string {
  if (reason === 'acclaim') return 'The crowd decides this one, so play to it whenever you are asked.';
  if (reason === 'unhorsed') return 'A hit on the helm scores more, and makes the saddle harder to keep.';
  return reason === 'forfeit'
    ? 'The briefing says what the terms bar.'
    : `A fighter can dodge only once between turns, so keep it for the worst blow. ${HINT}`;
}

function attackerTip(
  { objective, result: { reason } }: FinishedBattle,
  { breaches: [breach], engines }: BattleStats,
): string {
  if (reason === 'bored') return 'The crowd wants something to cheer, so keep every engine shooting.';
  if (reason === 'surrender')
    return 'Keep your men out of bowshot until the way is open, and then send them in all together.';
  if (breach && objective.type === 'capture')
    return `The way was open in round ${breach.round}. One breach is enough: have your men close by, and storm the ${objectiveName(objective)} at once.`;
  const unused = engines.find(
    ({ side, shots, squares, fates }) => side === 'attacker' && shots + squares + fates.length === 0,
  );
  if (unused) return `Your ${unused.name} was never used. Give every engine an order in the first round.`;
  return breach || objective.type === 'destroy'
    ? `Time ran out, so go straight for the objective. ${HINT}`
    : 'Put all your effort into one place: a gate, the bottom block of one stack, or one stretch of wall to climb.';
}

function defenderTip({ objective, board, result: { reason } }: FinishedBattle, { engines }: BattleStats): string {
  const open = board.gates.find((gate) => gate.open && !isBreached(gate));
  if (open)
    return `The ${open.id} was left open. Have soldiers shut it early, and keep some by it: it cannot shut while anyone stands in the gateway.`;
  if (reason === 'captured')
    return `The ${objectiveName(objective)} cannot be taken while one of your soldiers is inside it, so keep some there.`;
  const worst = maxBy(
    engines.filter(({ side, damage }) => side === 'attacker' && damage > 0),
    ({ damage }) => damage,
  );
  return worst
    ? `Of their engines, the ${worst.name} did the most harm. Shoot its crew first.`
    : 'You need only last until relief, so stay behind your walls and fight where the way in is narrow.';
}

/** What the loser might do differently, judged from how the battle went. */
export function defeatTip(battle: FinishedBattle, tally: BattleStats): string {
  if (battle.result.reason === 'conceded' || battle.result.reason === 'withdrew') return HINT;
  if (duelTermsOf(battle.objective)) return duellistTip(battle.result);
  return (battle.result.winner === 'defender' ? attackerTip : defenderTip)(battle, tally);
}
