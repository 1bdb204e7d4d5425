import { peopleIn, type Seating } from '../play/seating';
import type { Side } from '../rules/sides';
import { capitalised } from '../rules/words';

/** What is stored for two people who give no names. On screen they go by their sides, as they do in the log. */
export const UNNAMED: Record<Side, string> = { attacker: 'Player 1', defender: 'Player 2' };

export function isHotseat(seating: Seating): boolean {
  return peopleIn(seating).length === 2 && !seating.refereed;
}

/** The name that one of two people has typed in, if he has. */
export function givenName(seating: Seating, side: Side): string | undefined {
  const seat = seating[side];
  return isHotseat(seating) && !seat.ai && !Object.values(UNNAMED).includes(seat.name) ? seat.name : undefined;
}

/** Who has a side, for the middle of a sentence: "Ann", or "the attacker". */
export function commanderOf(seating: Seating, side: Side): string {
  return givenName(seating, side) ?? `the ${side}`;
}

/** A side as a label: "You" and "Enemy" to one who plays alone, and otherwise "Ann" or "Attacker". */
export function sideLabel(seating: Seating, side: Side): string {
  const people = peopleIn(seating);
  if (people.length === 1) return people[0] === side ? 'You' : 'Enemy';
  return givenName(seating, side) ?? capitalised(side);
}
