import type { Command } from '../../battle/core/command';
import { isSoldier } from '../../battle/core/pieces';
import type { Engine, Soldier, View } from '../../battle/core/state';
import { whyCannotJoinCrew } from '../../battle/engines/crew-changes';
import { carriedBy } from '../../battle/transport/carried';
import { crewToMove, effectiveCrewSize } from '../../rules/engines/crew';
import { engineRow, soldierRow } from '../../rules/kinds';
import { ifLegal } from '../commands';

/**
 * The passengers who would take the oars of a barge whose crew is too few to move it: the cheapest, and as few as will
 * do. None if the crew is enough, or all of them would not be.
 */
export function rowersFor(view: View, barge: Engine): Soldier[] {
  const row = engineRow(barge);
  const isEnough = (men: Soldier[]): boolean =>
    effectiveCrewSize([...barge.crew, ...men].map(soldierRow)) >= crewToMove(row);
  if (!row.floats || barge.disabled || isEnough([])) return [];
  const passengers = carriedBy(view, barge)
    .filter(isSoldier)
    .filter((man) => !whyCannotJoinCrew(view, man, barge))
    .sort((a, b) => soldierRow(a).cost - soldierRow(b).cost);
  return passengers.slice(0, passengers.findIndex((_, last) => isEnough(passengers.slice(0, last + 1))) + 1);
}

/** The next of those passengers joins the crew, if he has an action left. */
export function takeOarsCommand(view: View, barge: Engine, rowers: Soldier[] = rowersFor(view, barge)): Command | null {
  return rowers.map(({ id }) => ifLegal(view, { type: 'join', piece: id, engine: barge.id })).find(Boolean) ?? null;
}
