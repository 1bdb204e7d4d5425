import { indexOf, isMasonry, reliefOf } from '../../grid/relief';
import { boxAt, boxSteps, nearestSquare, type Square, squaresWithin } from '../../grid/square';
import { isUnderGate } from '../../grid/ways';
import type { Damage } from '../../rules/damage';
import { BOILING_OIL, DROPPED_STONE, LEAST_DROP } from '../../rules/fieldwork';
import type { Payload } from '../../rules/munitions';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { areaAt } from '../areas/area';
import { detonate } from '../areas/blasting';
import { disband } from '../casualties';
import { type Job, refuse } from '../command';
import { familyOf, idleFault } from '../engines/crew';
import { bombBlast, lightBomb } from '../hazards/bombs';
import { boxOf } from '../pieces';
import { reveal } from '../sight/sightings';
import type { Engine, Soldier, SquareTarget } from '../state';
import { type JobRow, middleOf, toil } from './job';

/** Something tipped over the edge of a wall. It falls on the ground there, and spares the wall and the gate. */
function dropping(
  job: Job,
  cause: string,
  what: { damage: Damage; payload: Payload; radius?: number },
): JobRow<Soldier> {
  const oily = job === 'pour-oil';
  return {
    cost: 'full-round',
    site(view, _, target) {
      if (oily && view.oil === 0) return refuse('You have no oil.');
      const relief = reliefOf(view.board);
      const open =
        target.kind === 'square' &&
        !isMasonry(relief.lie[indexOf(relief, target)]) &&
        !relief.room[indexOf(relief, target)];
      return open ? [target] : refuse('Point at the ground at the foot of a wall.');
    },
    task(view, soldier, target) {
      const relief = reliefOf(view.board);
      const { x, y } = target as SquareTarget;
      const isWalled = (square: Square): boolean => isMasonry(relief.lie[indexOf(relief, square)]);
      const spot = { x, y, z: relief.floor[indexOf(relief, { x, y })] };
      const above =
        isWalled(soldier) && !isUnderGate(relief, soldier) && !soldier.aboard && soldier.z - spot.z >= LEAST_DROP;
      if (!above || boxSteps(boxOf(soldier), boxAt(spot)) !== 1)
        return refuse('He must stand on a wall, at least 10 ft straight above it.');
      const { damage, payload, radius = 0 } = what;
      const squares = squaresWithin(spot, radius / FEET_PER_SQUARE).filter((square) => !isWalled(square));
      const blast = {
        area: areaAt(relief, { at: { kind: 'square', x, y }, front: null }, squares, 1),
        payload,
        cause,
        damage,
      };
      return {
        spots: [spot],
        blast,
        deed(resolution, worker) {
          reveal(resolution, worker);
          toil(resolution, worker, job, target, middleOf(spot), 0);
          if (oily) resolution.edit(({ oil }) => oil[worker.side]--);
          detonate(resolution, blast);
        },
      };
    },
  };
}

export const dropStone: JobRow<Soldier> = dropping('drop-stone', 'dropped stone', DROPPED_STONE);
export const pourOil: JobRow<Soldier> = dropping('pour-oil', 'boiling oil', BOILING_OIL);

/** The bearers set a bomb down against their target and light it. They have one move in which to get clear. */
export const plant: JobRow<Engine> = {
  cost: 'crew-turn',
  site(_, engine, target) {
    if (familyOf(engine) !== 'bomb') return refuse('Only a bomb can be planted.');
    return idleFault(engine) ?? (target.kind === 'square' ? [target] : refuse('Point at a square.'));
  },
  task(view, engine, target) {
    const square = boxAt(target as SquareTarget);
    if (boxSteps(boxOf(engine), square) > 1) return refuse('It must be carried up to it.');
    const spot = { ...nearestSquare(boxOf(engine), square), z: engine.z };
    return {
      spots: [spot],
      blast: bombBlast(view, spot),
      deed(resolution, bearers) {
        lightBomb(resolution, spot, bearers.laying.fuse);
        disband(resolution, bearers, 1);
      },
    };
  },
};
