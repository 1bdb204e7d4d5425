import { squaresHit } from '../../../battle/areas/area';
import { expectedOn } from '../../../battle/areas/blasting';
import { type Blast, type Caught, caughtBy } from '../../../battle/areas/caught';
import { defencesOf } from '../../../battle/defences';
import { hpToDrop } from '../../../battle/heroics/wounds';
import { victimParty } from '../../../battle/parties';
import type { View } from '../../../battle/state';
import { isCreature, pieceOf } from '../../../battle/victim';
import { onBoard } from '../../../grid/board';
import { remembered } from '../../../grid/cache';
import { indexOf, reliefOf } from '../../../grid/relief';
import { sameSquare, squaresWithin } from '../../../grid/square';
import { sum } from '../../../rules/dice';
import { MUNITIONS, type Munition } from '../../../rules/munitions';
import { FEET_PER_SQUARE } from '../../../rules/sizes';
import { capitalised } from '../../../rules/words';
import type { Marks } from '../../../scene/overlay/marks';
import type { Row } from './proposal';

const MOST_LISTED = 4;

export function isOwn(view: View, { victim }: Caught): boolean {
  return pieceOf(victim)?.side === view.side;
}

export function meanOn(view: View, blast: Blast, caught: Caught): number {
  return expectedOn(view, blast, caught, 1, (dealt) => dealt);
}

/** The chance that a blast leaves one victim with no hit points. */
export function fellChance(view: View, blast: Blast, caught: Caught, times: number = 1): number {
  const { victim } = caught;
  const hp = isCreature(victim) ? hpToDrop(view, victim) : defencesOf(view, victim).hp;
  return expectedOn(view, blast, caught, times, (dealt) => Number(dealt >= hp));
}

export function enemyMenIn(view: View, blast: Blast): Caught[] {
  return caughtBy(view, blast).filter((caught) => isCreature(caught.victim) && !isOwn(view, caught));
}

/** The mean number of enemy men that a blast fells. */
export function menFelled(view: View, blast: Blast, times: number = 1): number {
  return sum(enemyMenIn(view, blast).map((caught) => fellChance(view, blast, caught, times)));
}

export function saveRows({ payload: { dc, onSave }, classic }: Blast): Row[] {
  const saved = classic?.cannonball ? 'takes 1d4' : onSave === 'half' ? 'halves' : 'escapes';
  return [{ name: dc === null ? 'No save' : `Reflex DC ${dc}`, value: dc === null ? '' : saved, topic: 'saves' }];
}

/** Who and what is caught, each kind with the range of its mean damage after saves and hardness. The enemy's come first. */
export function caughtRows(view: View, blast: Blast): Row[] {
  const kinds = new Map<string, number[]>();
  for (const caught of caughtBy(view, blast).sort((a, b) => Number(isOwn(view, a)) - Number(isOwn(view, b)))) {
    const name = `${isOwn(view, caught) ? 'your ' : ''}${victimParty(view, caught.victim).name}`;
    remembered(kinds, name, () => []).push(meanOn(view, blast, caught));
  }
  const rows = [...kinds].map(([name, means]) => ({
    name: `${capitalised(name)}${means.length > 1 ? ` ×${means.length}` : ''}`,
    value: `takes ${[...new Set([Math.min(...means), Math.max(...means)].map((mean) => mean.toFixed(1)))].join('–')}`,
  }));
  return rows.length > MOST_LISTED
    ? [...rows.slice(0, MOST_LISTED - 1), { name: `${rows.length - MOST_LISTED + 1} other kinds`, value: 'caught' }]
    : rows;
}

/** The names of the player's own pieces in a blast. */
export function ownCaught(view: View, blast: Blast): string[] {
  const own = caughtBy(view, blast).filter((caught) => isOwn(view, caught));
  return [...new Set(own.map(({ victim }) => victimParty(view, victim).name.split('’')[0]))];
}

/** The ground that a blast covers. A shot that hits one square has its cursor instead. */
export function areaMarks({ board }: View, { area }: Blast): Marks['area'] {
  if (area.touches.length < 2) return [];
  const relief = reliefOf(board);
  return squaresHit(relief, area).flatMap((spot, place) =>
    Math.abs(spot.z - relief.floor[indexOf(relief, spot)]) <= 1 ? { ...spot, weak: area.touches[place].weak } : [],
  );
}

/** The ground that a shot's smoke or ice would cover, beyond its blast. */
export function residueMarks({ board }: View, { area }: Blast, munition: Munition): Marks['area'] {
  const radius = munition === 'plain' ? undefined : MUNITIONS[munition].leaves?.radius;
  const { floor } = reliefOf(board);
  return (radius ? squaresWithin(area.origin, radius / FEET_PER_SQUARE) : [])
    .filter(
      (square) =>
        onBoard(board, square) && (area.touches.length < 2 || !area.touches.some((touch) => sameSquare(touch, square))),
    )
    .map((square) => ({ ...square, z: floor[indexOf(board, square)], weak: true }));
}
