import type { AiLevel } from '../ai/memory';
import type { Viewer } from '../battle/core/event';
import { type PublicState, sideToAct } from '../battle/core/state';
import { SIDES, type Side } from '../rules/sides';

/** Who commands a side: the AI, or a person. Only in hotseat can a person give a name. */
export type Seat = { name?: string; ai?: undefined } | { ai: AiLevel };

export interface Seating extends Record<Side, Seat> {
  /** Whether the screen is covered between two people's turns, if there is fog. */
  handoff: boolean;
  /** A game master commands both sides. */
  hasGameMaster: boolean;
}

export const MAX_PLAYER_NAME_LENGTH = 40;

/** One person against the AI. */
export function soloSeating(side: Side, ai: AiLevel): Seating {
  return { attacker: { ai }, defender: { ai }, [side]: {}, handoff: true, hasGameMaster: false };
}

export function humanSides(seating: Seating): Side[] {
  return SIDES.filter((side) => !seating[side].ai);
}

export function swapSeats(seating: Seating): Seating {
  return { ...seating, attacker: seating.defender, defender: seating.attacker };
}

export function sideAtScreen(seating: Seating, state: PublicState): Side {
  const people = humanSides(seating);
  return people.length === 1 ? people[0] : sideToAct(state);
}

/** Whether two people take turns at the screen, each with something to hide. */
export function isHotseatInFog(seating: Seating, { fog }: PublicState): boolean {
  return fog && humanSides(seating).length === 2;
}

/** Whose events the screen shows. People who share it without fog, or only watch, see everything. */
export function screenViewer(seating: Seating, state: PublicState): Viewer {
  return humanSides(seating).length === 1 || isHotseatInFog(seating, state) ? sideAtScreen(seating, state) : 'all';
}

/** Whom the result is worded for: the one person who played, or else an onlooker. */
export function resultViewer(seating: Seating): Viewer {
  const people = humanSides(seating);
  return people.length === 1 ? people[0] : 'all';
}

/** The viewpoints that a replay offers. While a person is still playing in fog, it offers only his own. */
export function replayViewers(seating: Seating, state: PublicState): Viewer[] {
  const open = state.result || !state.fog || humanSides(seating).length === 0;
  return open ? [...SIDES, 'all'] : [sideAtScreen(seating, state)];
}
