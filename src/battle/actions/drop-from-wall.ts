import { isUnderGate } from '../../grid/nav-graph';
import { boxAt, boxSteps, type Square, squaresWithin } from '../../grid/square';
import { floorSpot, isMasonryAt, squareIndex, terrainOf } from '../../grid/terrain-grid';
import type { Payload } from '../../rules/engines/munitions';
import type { Damage } from '../../rules/rolls/damage';
import { BOILING_OIL, DROPPED_STONE, MIN_DROP_HEIGHT } from '../../rules/siege-work';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { distanceText } from '../../util/distance';
import { pointAt } from '../../util/prompts';
import { areaAt } from '../combat/blast/blast-area';
import { detonate } from '../combat/blast/detonate';
import { refuse } from '../core/command';
import { boxOf } from '../core/pieces';
import type { DamageCause } from '../core/roll-reasons';
import type { Soldier, SquareTarget } from '../core/state';
import { revealAttacker } from '../sight/sightings';
import { isOnGround } from '../transport/carried';
import { type ActionRule, middleOfSpot, recordProgress } from './action';
import type { ActionId } from './action-table';

/** Something tipped over the edge of a wall. It falls on the ground there, and spares the wall and the gate. */
function dropAction(
  action: ActionId,
  cause: DamageCause,
  what: { damage: Damage; payload: Payload; radius?: number },
): ActionRule<Soldier> {
  const oily = action === 'pour-oil';
  return {
    cost: 'full-round',
    siegeWork: true,
    labour: oily ? 'pouring' : 'dropping',
    targeting: { on: 'square', once: true, most: oily ? 1 : undefined, inPlace: true },
    site(view, _, target) {
      if (oily && view.oil === 0) return refuse('You have no oil.');
      const terrain = terrainOf(view.board);
      const open =
        target.kind === 'square' && !isMasonryAt(terrain, target) && !terrain.room[squareIndex(terrain, target)];
      return open ? [target] : refuse(pointAt('the ground at the foot of a wall'));
    },
    plan(view, soldier, target) {
      const terrain = terrainOf(view.board);
      const { x, y } = target as SquareTarget;
      const isWalled = (square: Square): boolean => isMasonryAt(terrain, square);
      const spot = floorSpot(terrain, { x, y });
      const above =
        isWalled(soldier) &&
        !isUnderGate(terrain, soldier) &&
        isOnGround(soldier) &&
        soldier.z - spot.z >= MIN_DROP_HEIGHT;
      if (!above || boxSteps(boxOf(soldier), boxAt(spot)) !== 1)
        return refuse(`He must stand on a wall, at least ${distanceText(10)} straight above it.`);
      const { damage, payload, radius = 0 } = what;
      const squares = squaresWithin(spot, radius / FEET_PER_SQUARE).filter((square) => !isWalled(square));
      const blast = {
        area: areaAt(terrain, { at: { kind: 'square', x, y }, front: null }, squares, 1),
        payload,
        cause,
        damage,
      };
      return {
        spots: [spot],
        blast,
        execute(context, worker) {
          revealAttacker(context, worker);
          recordProgress(context, worker, action, target, middleOfSpot(spot), 0);
          if (oily) context.update(({ oil }) => oil[worker.side]--);
          detonate(context, blast);
        },
      };
    },
  };
}

export const dropStoneAction: ActionRule<Soldier> = dropAction('drop-stone', 'dropped-stone', DROPPED_STONE);
export const pourOilAction: ActionRule<Soldier> = dropAction('pour-oil', 'boiling-oil', BOILING_OIL);
