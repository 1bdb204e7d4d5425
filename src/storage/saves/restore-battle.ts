import type { Patch } from 'immer';
import * as z from 'zod';
import { sideToAct } from '../../battle/core/state';
import { BattleHistory, type MatchSnapshot } from '../../match/history/battle-history';
import { aiMemoriesFor } from '../../match/new-battle';
import { SIDES } from '../../rules/sides';
import { isSameJson } from '../../util/json';
import { migrate } from '../migrations/migrate';
import { AI_MEMORY } from '../schemas/ai-memory';
import { COMPANIES } from '../schemas/companies';
import { MATCH_SNAPSHOT } from '../schemas/snapshot';
import type { SavedBattle } from './save-format';

export interface RestoredBattle {
  history: BattleHistory;
  /** What could not be read, in words for the player. */
  warning?: string;
}

const HISTORY_LOST =
  'Part of this battle’s history is missing, so its log and replay skip some of it. It stands as it was saved.';
const END_LOST = 'The end of this save is damaged, so it opens at its last good point.';

/**
 * Checks without parsing. Zod's copy would reorder the keys, and scanning pieces is fast only if their keys are in one
 * order.
 */
function matchesSchema<Value>(schema: z.ZodType<Value>, value: unknown): value is Value {
  return z.validate(schema, value);
}

/** The history as far as it was read, if its patches apply. */
function replayHistory({ title, level, opening, entries, length }: SavedBattle): BattleHistory | null {
  if (!matchesSchema(MATCH_SNAPSHOT, opening)) return null;
  const start = { title, level, opening };
  try {
    return new BattleHistory(start, entries, Math.min(length, entries.length));
  } catch {
    return new BattleHistory(start);
  }
}

/** Adds one entry that jumps from the end of the history to a snapshot. */
function bridgeGapTo(history: BattleHistory, saved: MatchSnapshot): void {
  const snapshot = { ...saved, seatedAt: Math.min(saved.seatedAt, history.length + 1) };
  const patches: Patch[] = [{ op: 'replace', path: [], value: snapshot }];
  history.append(snapshot, { by: sideToAct(snapshot.state), gap: true, events: [], patches });
}

function restoreHistory(saved: SavedBattle): RestoredBattle | null {
  const { title, level, snapshot } = saved;
  const replayed = replayHistory(saved);
  if (!matchesSchema(MATCH_SNAPSHOT, snapshot))
    return replayed && matchesSchema(MATCH_SNAPSHOT, replayed.snapshot)
      ? { history: replayed, warning: END_LOST }
      : null;
  if (replayed && isSameJson(replayed.snapshot, snapshot)) return { history: replayed };
  const history = replayed ?? new BattleHistory({ title, level, opening: snapshot });
  bridgeGapTo(history, snapshot);
  return { history, warning: HISTORY_LOST };
}

/** Resumes from the saved snapshot even if the history is damaged, or else from the history. Null if both are lost. */
export function restoreBattle(asRead: SavedBattle): RestoredBattle | null {
  const saved = migrate(asRead);
  const restored = restoreHistory(saved);
  if (!restored) return null;
  const { history, warning } = restored;
  const [attacker, defender] = [Object(saved.memories).attacker, Object(saved.memories).defender].map((memory) =>
    warning !== END_LOST && matchesSchema(AI_MEMORY, memory) ? memory : null,
  );
  history.memories = aiMemoriesFor(history.snapshot.seating, history.length, { attacker, defender });
  for (const side of SIDES) {
    const companies: unknown = Object(saved.companies)[side];
    if (matchesSchema(COMPANIES, companies)) history.setCompanies(side, companies);
  }
  return restored;
}
