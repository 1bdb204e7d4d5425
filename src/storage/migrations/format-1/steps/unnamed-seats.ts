import type { Old } from '../../migration';
import type { Format1Step } from '../parts';

/** Format 1 stored a name for every person: "You", "Game master", or a numbered player in hotseat. */
export const UNNAMED_SEATS: Format1Step = {
  snapshot(snapshot) {
    const { attacker, defender, hasGameMaster } = snapshot.seating;
    const isHotseat = !attacker.ai && !defender.ai && !hasGameMaster;
    const migrate = (seat: Old): object => (seat.ai || (isHotseat && !/^Player [12]$/.test(seat.name)) ? seat : {});
    return { ...snapshot, seating: { ...snapshot.seating, attacker: migrate(attacker), defender: migrate(defender) } };
  },
};
