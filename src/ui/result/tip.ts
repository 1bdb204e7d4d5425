import type { BattleState, Result } from '../../battle/state';
import { best } from '../../grid/pick';
import type { Tally } from '../../play/record/tally';
import { prizeOf } from '../../play/verdict';
import { duelOf } from '../aims';

type Ending = Pick<BattleState, 'objective'> & { result: Result };

const HINT = 'Hint shows a good move for any piece, and why.';

function forDuellist({ reason }: Result): string {
  if (reason === 'acclaim') return 'The crowd decides this one, so play to it whenever you are asked.';
  if (reason === 'unhorsed') return 'A hit on the helm scores more, and makes the saddle harder to keep.';
  return reason === 'forfeit'
    ? 'The briefing says what the terms bar.'
    : `A fighter can dodge only once between turns, so keep it for the worst blow. ${HINT}`;
}

function forAttacker({ objective, result: { reason } }: Ending, { breaches: [breach], engines }: Tally): string {
  if (reason === 'bored') return 'The crowd wants something to cheer, so keep every engine shooting.';
  if (reason === 'surrender')
    return 'Keep your men out of bowshot until the way is open, and then send them in all together.';
  if (breach && objective.type === 'capture')
    return `The way was open in round ${breach.round}. One breach is enough: have your men close by, and storm the ${prizeOf(objective)} at once.`;
  const unused = engines.find(
    ({ side, shots, squares, fates }) => side === 'attacker' && shots + squares + fates.length === 0,
  );
  if (unused) return `Your ${unused.name} was never used. Give every engine an order in the first round.`;
  return breach || objective.type === 'destroy'
    ? `Time ran out, so go straight for the objective. ${HINT}`
    : 'Put all your effort into one place: a gate, the bottom cube of one stack, or one stretch of wall to climb.';
}

function forDefender({ objective, result: { reason } }: Ending, { engines }: Tally): string {
  if (reason === 'captured')
    return `The ${prizeOf(objective)} cannot be taken while one of your soldiers is inside it, so keep some there.`;
  const worst = best(
    engines.filter(({ side, damage }) => side === 'attacker' && damage > 0),
    ({ damage }) => damage,
  );
  return worst
    ? `Of their engines, the ${worst.name} did the most harm. Shoot its crew first.`
    : 'You need only last until relief, so stay behind your walls and fight where the way in is narrow.';
}

/** What the loser might do otherwise, from how the battle went. */
export function tipFor(ending: Ending, tally: Tally): string {
  if (ending.result.reason === 'conceded' || ending.result.reason === 'withdrew') return HINT;
  if (duelOf(ending.objective)) return forDuellist(ending.result);
  return (ending.result.winner === 'defender' ? forAttacker : forDefender)(ending, tally);
}
