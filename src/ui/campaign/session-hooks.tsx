import laurels from 'game-icon:laurels-trophy';
import type { JSX } from 'preact';
import type { CampaignSiege } from '../../level';
import { type BattleHistory, earnsMedal, isSoloAgainstAi, medalStatsAt } from '../../match';
import { campaignId, campaignStore, isFromCampaign } from '../../storage';
import type { Reward } from '../../text';
import { rewardsOfSiege } from '../../text';
import type { BattleController } from '../battle/battle-controller';
import { PanelToggle } from '../components/panel-toggle';
import type { SessionHooks } from '../session/battle-session';
import { MedalList } from './medals';

/** The goals during a battle. Fog may hide the fate of enemy engines, so that goal is never shown as missed. */
function GoalsPanel({ siege, battle }: { siege: CampaignSiege; battle: BattleController }): JSX.Element {
  const stats = medalStatsAt(battle.history, siege.level.playAs, battle.index.value);
  return (
    <>
      <PanelToggle name="Goals" icon={laurels} />
      <section class="panel goals" aria-label="Goals">
        <MedalList
          goals={siege.medals}
          stats={stats}
          only={(medal) => medal !== 'victory'}
          stateOf={(medal) => (medal === 'wrecks' || earnsMedal(siege.medals, stats, medal) ? '' : 'missed')}
        />
      </section>
    </>
  );
}

function NoRewardNotice(): JSX.Element {
  return (
    <p class="epilogue">
      This battle earns nothing here. Its campaign has since been started again, replaced or deleted, or is kept in
      another browser.
    </p>
  );
}

function rewardsOf(history: BattleHistory): Reward[] {
  const found = campaignStore.findAttemptOf(history);
  if (!found || history.snapshot.state.result?.winner !== found.siege.level.playAs) return [];
  const { siege, attempt } = found;
  const paid = attempt.reward?.length === history.length ? attempt.reward : {};
  return rewardsOfSiege(siege.medals, medalStatsAt(history, siege.level.playAs), paid);
}

function Epilogue({ history }: { history: BattleHistory }): JSX.Element {
  const siege = campaignStore.findAttemptOf(history)?.siege;
  if (!siege) return <NoRewardNotice />;
  if (history.snapshot.state.result?.winner !== siege.level.playAs)
    return <p class="epilogue">A defeat costs the company nothing: its gold and its veterans are as they were.</p>;
  return (
    <>
      {siege.after && <p class="epilogue story">{siege.after}</p>}
      {campaignStore.error.value && <p class="error">{campaignStore.error.value}</p>}
    </>
  );
}

/** The hooks of a battle that is a campaign siege, and can earn rewards. */
export async function campaignHooks(
  history: BattleHistory,
  toMap: (saved: string) => void,
  toBattle: (text: Promise<string | null>) => void,
): Promise<Partial<SessionHooks>> {
  await campaignStore.refresh();
  const found = campaignStore.findAttemptOf(history);
  if (!found) return isFromCampaign(history.start.level) ? { Epilogue: NoRewardNotice } : {};
  const { siege, saved, attempt } = found;
  if (!isSoloAgainstAi(history, siege.level.playAs)) return {};
  const onChoose = (): void => toMap(campaignId(saved));
  const retry = async (): Promise<string | null> => {
    const text = await campaignStore.beginSiege(saved, siege.id);
    if (text === null) onChoose();
    return text;
  };
  return {
    onwardLabel: 'Back to the map',
    savedGold: attempt.gold,
    Aside: ({ battle }) => <GoalsPanel siege={siege} battle={battle} />,
    Epilogue,
    rewards: () => rewardsOf(history),
    onEnd: () => void campaignStore.recordResult(history),
    onRetry: () => toBattle(retry()),
    onChoose,
    onLeave: onChoose,
  };
}
