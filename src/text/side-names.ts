import { humanSides, type Seating } from '../match/seating';
import { SIDES, type Side } from '../rules/sides';
import { capitalised } from '../util/words';

export function isHotseat(seating: Seating): boolean {
  return humanSides(seating).length === 2 && !seating.hasGameMaster;
}

/** The name that one of two people has typed in, if he has. */
export function givenName(seating: Seating, side: Side): string | undefined {
  const seat = seating[side];
  return isHotseat(seating) && !seat.ai ? seat.name : undefined;
}

/** A side's commander, for the middle of a sentence: "Ann", or "the attacker". */
export function commanderName(seating: Seating, side: Side): string {
  return givenName(seating, side) ?? `the ${side}`;
}

/** A side as a label: "You" and "Enemy" to one who plays alone, and otherwise "Ann" or "Attacker". */
export function sideLabel(seating: Seating, side: Side): string {
  const people = humanSides(seating);
  if (people.length === 1) return people[0] === side ? 'You' : 'Enemy';
  return givenName(seating, side) ?? capitalised(side);
}

function seatLabel(seating: Seating, side: Side): string {
  const { ai } = seating[side];
  if (ai) return `${capitalised(ai)} AI`;
  return isHotseat(seating) ? (givenName(seating, side) ?? `Player ${SIDES.indexOf(side) + 1}`) : 'You';
}

/** "You against Normal AI" */
export function describePlayers(seating: Seating): string {
  if (seating.hasGameMaster) return 'Game master’s table';
  return `${seatLabel(seating, 'attacker')} against ${seatLabel(seating, 'defender')}`;
}
