import { pathTo } from '../../grid/flood';
import { least } from '../../grid/pick';
import { reliefOf } from '../../grid/relief';
import { boxSteps, type Spot } from '../../grid/square';
import { allowance, spotOf } from '../../grid/ways';
import { soldierRow } from '../../rules/kinds';
import { shove } from '../march';
import { piecesNear } from '../nearby';
import { reachOf } from '../paths';
import { altered, boxOf, isSoldier, pieceInTheWay, spanOf, waysFor } from '../pieces';
import type { Resolution } from '../resolution';
import { LONGEST_REACH, threatens } from '../soldiers/reach';
import type { Field, Soldier } from '../state';
import { isOffGuard } from './conditions';
import { hasFeat } from './steed';

/** Each free place within some squares of a soldier, the nearest first: he as he would stand there, and his way to it. */
export function placesNear(field: Field, soldier: Soldier, squares: number): { there: Soldier; path: () => Spot[] }[] {
  const [ways, found] = [waysFor(field, soldier), reachOf(field, soldier, allowance(squares))];
  return found.reached
    .filter((node) => !pieceInTheWay(field, soldier, spotOf(ways, node)))
    .map((node) => ({ there: altered(soldier, spotOf(ways, node)), path: () => pathTo(ways, found, node) }));
}

/** Either step is an immediate action, of which he has one between his turns. */
function canSidle(soldier: Soldier): boolean {
  const { sidled, prone, aboard } = soldier;
  return (!sidled || sidled === 'cut') && !prone && !aboard && !isOffGuard(soldier);
}

function sidle(resolution: Resolution, soldier: Soldier, path: Spot[], free: boolean): void {
  const { moved } = soldier;
  resolution.change(shove(resolution, soldier, path), { moved, sidled: free ? 'free' : 'owed' });
}

/** Those with Step Up follow a neighbour who has taken a 5-ft step out of their reach. */
export function stepUp(resolution: Resolution, before: Soldier, after: Soldier): void {
  const relief = reliefOf(resolution.state.board);
  const isOn = (man: Soldier): boolean =>
    boxSteps(boxOf(man), boxOf(after)) === 1 && threatens(relief, man, after, spanOf(after));
  for (const man of piecesNear(resolution.state, boxOf(before), 1)) {
    if (man.side === before.side || !isSoldier(man) || !soldierRow(man).riding || !canSidle(man)) continue;
    const following = hasFeat(man, 'following-step');
    if (!(following || hasFeat(man, 'step-up')) || threatens(relief, man, after, spanOf(after))) continue;
    const place = placesNear(resolution.state, man, following ? 2 : 1).find(({ there }) => isOn(there));
    if (place) sidle(resolution, man, place.path(), following);
  }
}

/** One with Sidestep, whom a blow has missed, steps to where fewer enemies can strike him, within the striker's reach. */
export function sidestep(resolution: Resolution, man: Soldier, striker: Soldier): void {
  const improved = hasFeat(man, 'improved-sidestep');
  if (!(improved || hasFeat(man, 'sidestep')) || !canSidle(man)) return;
  const { state } = resolution;
  const isUnder = (foe: Soldier, at: Soldier): boolean => threatens(reliefOf(state.board), foe, at, spanOf(at));
  const foes = piecesNear(state, boxOf(man), LONGEST_REACH + 1)
    .filter(isSoldier)
    .filter((foe) => foe.side !== man.side && state.sighted[foe.id]);
  const threats = (at: Soldier): number => foes.filter((foe) => isUnder(foe, at)).length;
  const open = placesNear(state, man, 1).filter(({ there }) => isUnder(striker, there));
  const place = least(open, ({ there }) => threats(there));
  if (place && threats(place.there) < threats(man)) sidle(resolution, man, place.path(), improved);
}
