import * as z from 'zod';
import { SHIPPED_LEVELS } from '../../level/shipped';
import { counts } from '../../play/campaign/spoils';
import type { Chronicle } from '../../play/record/chronicle';
import { SIDES, type Side } from '../../rules/sides';
import { setting } from '../settings';

/** By the name of a shipped level, so that a change to its text loses nothing. */
const victories = setting('victories', z.record(z.string(), z.array(z.enum(SIDES))), {});

/** The sides with which the player has beaten the AI on a shipped level. */
export function sidesWon(name: string): Side[] {
  return SIDES.filter((side) => victories.value[name]?.includes(side));
}

export function noteVictory(chronicle: Chronicle): void {
  const winner = chronicle.position.state.result?.winner;
  const [name] = [...SHIPPED_LEVELS].find(([, text]) => text === chronicle.origin.level) ?? [];
  if (name && winner && counts(chronicle, winner))
    victories.value = { ...victories.value, [name]: [...new Set([...sidesWon(name), winner])] };
}
