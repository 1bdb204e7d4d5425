import * as z from 'zod';
import { SHIPPED_LEVELS } from '../level/shipped-levels';
import { isSoloAgainstAi } from '../match/campaign/rewards';
import type { BattleHistory } from '../match/history/battle-history';
import { SIDES, type Side } from '../rules/sides';
import { storedSetting } from './settings';
import { parseValueText } from './value-text';

export const VICTORIES_SETTING = 'victories';
const SIDES_BY_LEVEL = z.record(z.string(), z.array(z.enum(SIDES)));

/** By the name of a shipped level, so that a change to its text loses nothing. */
const victories = storedSetting(VICTORIES_SETTING, SIDES_BY_LEVEL, {});

/** The sides with which the player has beaten the AI on a shipped level. */
export function sidesWon(name: string): Side[] {
  return SIDES.filter((side) => victories.value[name]?.includes(side));
}

function add(name: string, sides: readonly Side[]): void {
  victories.value = { ...victories.value, [name]: [...new Set([...sidesWon(name), ...sides])] };
}

/** Returns the sides with which the level had been won before, or null if the battle does not count. */
export function recordVictory(history: BattleHistory): Side[] | null {
  const winner = history.snapshot.state.result?.winner;
  const [name] = [...SHIPPED_LEVELS].find(([, text]) => text === history.start.level) ?? [];
  if (!name || !winner || !isSoloAgainstAi(history, winner)) return null;
  const before = sidesWon(name);
  add(name, [winner]);
  return before;
}

/** Adds the victories in a backup, given as the setting's stored text. */
export function addVictories(text: string | undefined): void {
  const won = parseValueText(SIDES_BY_LEVEL, text) ?? {};
  for (const name of SHIPPED_LEVELS.keys()) if (won[name]) add(name, won[name]);
}
