import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { strengthOf, viewOf } from '../../battle';
import { type BattleStats, resultViewer, soldierStats } from '../../match';
import { SIDES } from '../../rules';
import { deedsOf, defeatTip, duelTermsOf, sideLabel } from '../../text';
import { Scoreboard } from '../battle/duel/scoreboard';
import type { BattleSession } from '../session/battle-session';
import { DeedList, RewardList } from './honours';

/** The first page of the result: what it cost, what it earned, who did most, and a tip for the loser. */
export function ResultSummary({ session, tally }: { session: BattleSession; tally: BattleStats }): JSX.Element | null {
  const [{ history, seating }, { hooks }] = [session.match, session];
  const { state } = history.snapshot;
  const { result, objective, round, mustered } = state;
  const soldiers = useMemo(() => soldierStats(history), [history]);
  if (!result) return null;
  const reader = resultViewer(seating);
  const honoured = reader === 'all' ? result.winner : reader;
  const isDuel = !!duelTermsOf(objective);
  return (
    <>
      <p class="figures">
        <span>
          <b>{round}</b> {round === 1 ? 'round' : 'rounds'}
        </span>
        {(isDuel ? [] : SIDES).map((side) => (
          <span key={side} class={side}>
            <b>
              {Math.max(0, mustered[side] - strengthOf(state, side))}
              <small> of {mustered[side]}</small>
            </b>{' '}
            <span class="side-label">{sideLabel(seating, side)}</span> lost
          </span>
        ))}
      </p>
      <Scoreboard view={viewOf(state, 'all')} opening={history.start.opening.state} />
      <RewardList rewards={hooks.rewards?.() ?? []} />
      {hooks.Epilogue && <hooks.Epilogue history={history} />}
      {honoured !== result.winner && (
        <p class="next-time">
          <b>Next time:</b> {defeatTip({ objective, board: state.board, result }, tally)}
        </p>
      )}
      <DeedList deeds={deedsOf(honoured, tally.engines, soldiers)} side={honoured} />
    </>
  );
}
