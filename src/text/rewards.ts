import type { MedalGoals } from '../level/campaign/campaign-schema';
import { describeMedal, earnsMedal, type MedalStats, medalsFor } from '../match/campaign/medals';
import type { SiegeRewards } from '../match/campaign/rewards';
import type { BattleHistory } from '../match/history/battle-history';
import { afterBout, NEW_TOURNAMENT } from '../match/tournament/progress';
import type { Side } from '../rules/sides';
import { enemyOf } from '../rules/sides';
import { VETERAN_RANKS } from '../rules/soldiers/veterans';
import { counted, formatGold } from '../util/words';

/** Something that a battle has earned, or has cost. */
export interface Reward {
  kind: 'medal' | 'missed-medal' | 'gold' | 'veteran' | 'fallen' | 'crowd' | 'points' | 'first-win';
  title: string;
  note?: string;
}

/** A campaign's medals for a siege that was won, and then what the company has gained and lost. */
export function rewardsOfSiege(
  goals: MedalGoals,
  stats: MedalStats,
  { pay = 0, promoted = [], fallen = [] }: Partial<Pick<SiegeRewards, 'pay' | 'promoted' | 'fallen'>>,
): Reward[] {
  const medals = medalsFor(goals).map((medal): Reward => {
    const isWon = earnsMedal(goals, stats, medal);
    const lost = medal === 'losses' || medal === 'engines' ? `: ${stats[medal]} lost` : '';
    return {
      kind: isWon ? 'medal' : 'missed-medal',
      title: describeMedal(goals, medal),
      note: (isWon ? 'Medal won' : 'Missed') + lost,
    };
  });
  const gold: Reward[] =
    pay > 0 ? [{ kind: 'gold', title: `You are paid ${formatGold(pay)}`, note: 'For the next muster' }] : [];
  const veterans = promoted.map(({ name, rank }): Reward => {
    const note = `${rank > 1 ? 'is now' : 'has made a name as'} a ${VETERAN_RANKS[rank - 1].name} crew leader`;
    return { kind: 'veteran', title: name, note };
  });
  return [
    ...medals,
    ...gold,
    ...veterans,
    ...fallen.map(({ name }): Reward => ({ kind: 'fallen', title: name, note: 'has fallen' })),
  ];
}

/** What the player takes from a bout of the tournament to the next. */
export function rewardsOfBout({ start, snapshot: { state: end } }: BattleHistory): Reward[] {
  const { fought, points } = afterBout(NEW_TOURNAMENT, start.opening.state, end);
  const stake = fought[0]?.won ? end.duel?.terms.stake : 0;
  const rewards: (Reward | false)[] = [
    !!stake && { kind: 'gold', title: formatGold(stake), note: 'The prize, for your purse' },
    fought[0]?.crowd === 'attacker' && { kind: 'crowd', title: 'The crowd is yours', note: 'It counts for the title' },
    points > 0 && { kind: 'points', title: counted(points, 'victory point'), note: 'Carried forward' },
  ];
  return rewards.filter((reward) => reward !== false);
}

/** `sidesBefore` are the sides with which the level had been won already. */
export function rewardsOfFirstWin({ start, snapshot }: BattleHistory, sidesBefore: readonly Side[]): Reward[] {
  const side = snapshot.state.result?.winner;
  if (!side || sidesBefore.includes(side)) return [];
  const note = sidesBefore.length > 0 ? 'You have now won it from both sides' : `Now try it as the ${enemyOf(side)}`;
  return [{ kind: 'first-win', title: `${start.title}: your first win as the ${side}`, note }];
}
