import { boxAt, boxDistance } from '../../grid/square';
import { shadeAt } from '../danger/shading';
import type { EngineRange } from '../engine-range';
import { UNSEEN } from '../engine-range';
import type { MarkFinder } from './mark-kinds';

/** `isAt` tests whether any of some distances is that of the place asked about, and `isUnseen` whether it has no line. */
function inRange(
  find: (
    range: EngineRange,
    isAt: (from: number, upTo: number) => boolean,
    isUnseen: boolean,
  ) => ReturnType<MarkFinder>,
): MarkFinder {
  return ({ marks: { range }, pick, anywhere }) => {
    if (!range) return false;
    const far = boxDistance(range.origin, boxAt(pick.spot));
    const [nearest, furthest] = anywhere ? [1, range.furthest] : [far, far];
    const isUnseen = anywhere ? range.shading.levels.includes(UNSEEN) : shadeAt(range.shading, pick.spot) === UNSEEN;
    return find(range, (from, upTo) => Math.max(1, from, nearest) <= Math.min(upTo, furthest), isUnseen);
  };
}

/** The amounts are distances in squares, and what is taken off the chance to hit. */
export const RANGE_MARKS = {
  'too-close': inRange(({ least }, isAt) => isAt(0, least - 1) && { amount: least }),
  'too-far': inRange(({ most }, isAt) => isAt(most + 1, Infinity) && { amount: most }),
  'dead-ground': inRange(({ unseenCost }, _, isUnseen) => isUnseen && unseenCost === null),
  'unseen-ground': inRange(({ unseenCost }, _, isUnseen) => isUnseen && unseenCost !== null && { amount: unseenCost }),
  'near-band': inRange(
    ({ bands }, isAt, isUnseen) => !isUnseen && bands.some(({ from, upTo, cost }) => cost === 0 && isAt(from, upTo)),
  ),
  'far-band': inRange(({ bands }, isAt) => {
    const band = bands.find(({ from, upTo, cost }) => cost > 0 && isAt(from, upTo));
    return band && { amount: band.cost };
  }),
};
