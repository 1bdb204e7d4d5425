import { isSoloAgainstAi } from '../match/campaign/rewards';
import type { BattleHistory } from '../match/history/battle-history';
import { type BattleOptions, battleOptionsOf, branchBattle } from '../match/new-battle';
import type { Side } from '../rules/sides';
import { myLevels } from '../storage/levels/my-levels';
import { tournamentStore } from '../storage/tournament-store';
import { recordVictory } from '../storage/victories';
import { duelTermsOf } from '../text/objectives';
import { rewardsOfBout, rewardsOfFirstWin } from '../text/rewards';
import { briefingParams } from '../ui/menus/briefing-choices';
import { type Address, TITLE_ADDRESS } from '../ui/navigation/address';
import { currentAddress, tabHistory } from '../ui/navigation/current-address';
import type { SessionHooks } from '../ui/session/battle-session';
import type { AppScreen } from './app-screen';
import { levelAddress } from './level-address';
import { goUp, navigate } from './navigation';
import { lessonHooks } from './tutorial';

interface HookContext {
  isPlaytest: boolean;
  /** The editor that waits behind a playtest, unless the page has been reloaded since. */
  editor?: AppScreen;
  begin(text: string | Promise<string | null>, options: BattleOptions): Promise<AppScreen | null>;
  branch(history: BattleHistory): Promise<AppScreen>;
}

/** With `?seed=N` in the address, the dice fall the same way each time. */
export function newBattleSeed(): number {
  return Number(new URLSearchParams(location.search).get('seed')) || crypto.getRandomValues(new Uint32Array(1))[0];
}

/** The address of a battle's level. It names the entry in My Levels if the level is stored there. */
async function addressOfLevel(page: 'briefing' | 'edit', { start: { level: text } }: BattleHistory): Promise<Address> {
  await myLevels.refresh();
  return levelAddress(page, { text, stored: myLevels.levels.value.find((stored) => stored.text === text) });
}

function defaultHooks(history: BattleHistory, { isPlaytest, begin, branch }: HookContext): SessionHooks {
  const { level: text, opening } = history.start;
  // A new playtest replaces the last in the browser's history, so that the editor stays one step back.
  const move = isPlaytest ? 'replace' : 'push';
  const briefing = async (): Promise<Address> => {
    const address = await addressOfLevel('briefing', history);
    return { ...address, params: { ...address.params, ...briefingParams(battleOptionsOf(history)) } };
  };
  let wonBefore: Side[] | null = null;
  return {
    isPlaytest,
    onEnd() {
      wonBefore ??= recordVictory(history);
    },
    rewards: () => (wonBefore ? rewardsOfFirstWin(history, wonBefore) : []),
    onLeave: () => (currentAddress.value.page === 'replay' ? goUp(TITLE_ADDRESS, 'saves') : goUp(TITLE_ADDRESS)),
    onChoose: () => navigate({ page: duelTermsOf(opening.state.objective) ? 'duel' : 'levels' }),
    onAgain: () => navigate(briefing()),
    onRematch: (seating) => navigate(begin(text, { ...battleOptionsOf(history), seating }), move),
    onTakeOver: (index, seating) => navigate(branch(branchBattle(history, index, seating, newBattleSeed())), move),
  };
}

function playtestHooks(history: BattleHistory, { editor, begin }: HookContext): Partial<SessionHooks> {
  const toEditor = (): void => {
    const { previous } = tabHistory;
    if (previous?.page === 'edit') void navigate(editor ?? previous, 'back');
    else void navigate(editor ?? addressOfLevel('edit', history));
  };
  return {
    onEnd() {},
    onLeave: toEditor,
    onChoose: toEditor,
    onAgain: () => navigate(begin(history.start.level, battleOptionsOf(history)), 'replace'),
  };
}

async function tournamentHooks(history: BattleHistory): Promise<Partial<SessionHooks>> {
  await tournamentStore.refresh();
  if (!tournamentStore.isLatest(history.start.level)) return {};
  const toTournament = (): void => void goUp({ page: 'tournament' });
  return {
    onwardLabel: 'On with the tournament',
    onEnd: () => void tournamentStore.recordResult(history),
    rewards: () => (isSoloAgainstAi(history, 'attacker') ? rewardsOfBout(history) : []),
    onLeave: toTournament,
    onChoose: toTournament,
  };
}

/** Where a battle's buttons lead, and what its result counts towards. Its level decides both, however it was opened. */
export async function sessionHooksFor(history: BattleHistory, context: HookContext): Promise<SessionHooks> {
  const plain = defaultHooks(history, context);
  if (context.isPlaytest) return { ...plain, ...playtestHooks(history, context) };
  const { campaignHooks } = await import('../ui/campaign');
  const special = await Promise.all([
    tournamentHooks(history),
    lessonHooks(history),
    campaignHooks(
      history,
      (subject) => goUp({ page: 'campaign', subject }),
      (text) => navigate(context.begin(text, battleOptionsOf(history)), 'replace'),
    ),
  ]);
  return Object.assign(plain, ...special);
}
