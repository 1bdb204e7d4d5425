import type { Patch } from 'immer';
import { type AiMemory, freshMemory } from '../ai/memory';
import { startBattle } from '../battle/core/start';
import { sideToAct } from '../battle/core/state';
import { withGameMaster } from '../battle/systems/game-master/gm-commands';
import type { Level } from '../level/level';
import { SIDES, type Side } from '../rules/sides';
import { immer } from '../util/immer';
import { type AiMemories, BattleHistory, type MatchSnapshot } from './history/battle-history';
import type { Seating } from './seating';

/** What is chosen at the briefing. */
export interface BattleOptions extends Pick<Level, 'rules' | 'fog'> {
  seating: Seating;
}

export function battleOptionsOf({ start, snapshot: { seating } }: BattleHistory): BattleOptions {
  const { rules, fog } = start.opening.state;
  return { rules, fog, seating };
}

/** The AI has no use for standing orders, so a side that it takes over loses them. */
function changeSeating(snapshot: MatchSnapshot, seating: Seating, seatedAt: number): [MatchSnapshot, Patch[]] {
  const [seated, patches] = immer.produceWithPatches(snapshot, (draft) => {
    Object.assign(draft, { seating, seatedAt });
    Object.assign(draft.state, seating.hasGameMaster ? withGameMaster(snapshot.state) : { hasGameMaster: false });
    for (const side of SIDES) if (seating[side].ai) draft.orders[side] = {};
  });
  return [seated, patches];
}

/** A memory for each seated AI. One that keeps its seat and its level keeps its memory. */
export function aiMemoriesFor(seating: Seating, seed: number, kept: Partial<AiMemories> = {}): AiMemories {
  const memoryOf = (side: Side, offset: number): AiMemory | null => {
    const { ai } = seating[side];
    return !ai ? null : kept[side]?.level === ai ? kept[side] : freshMemory(ai, seed + offset);
  };
  return { attacker: memoryOf('attacker', 1), defender: memoryOf('defender', 2) };
}

/** `text` is the file that `level` was read from. */
export function newBattle(
  level: Level,
  text: string,
  { seating, ...options }: BattleOptions,
  seed: number,
): BattleHistory {
  const state = startBattle({ ...level, ...options }, seed);
  const [opening] = changeSeating(
    { state, seating, orders: { attacker: {}, defender: {} }, seatedAt: 0, marchPausedInTurn: -1 },
    seating,
    0,
  );
  const history = new BattleHistory({ title: level.name, level: text, opening });
  history.memories = aiMemoriesFor(seating, seed);
  return history;
}

/**
 * A new battle that continues another from an index, with the same dice. If that is in the past, the AI plans afresh.
 */
export function branchBattle(history: BattleHistory, index: number, seating: Seating, seed: number): BattleHistory {
  const branch = new BattleHistory(history.start, history.entries.slice(0, index));
  branch.memories = aiMemoriesFor(seating, seed, index === history.length ? history.memories : {});
  branch.companies = history.companies;
  const [snapshot, patches] = changeSeating(branch.snapshot, seating, index + 1);
  branch.append(snapshot, { by: sideToAct(snapshot.state), events: [], patches });
  return branch;
}
