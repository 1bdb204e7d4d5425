import { boxAt, boxSteps } from '../../grid/square';
import { GOLD } from '../art/palette';
import { wallBreachSquares } from '../display/ruin';
import { breachCloud } from '../overlay/effects/breach-dust';
import { fallingDebris } from '../overlay/effects/debris';
import { squareContaining } from '../tiles/grid-area';
import type { EventAnimations } from './animation-context';
import { countShown } from './animation-context';

/** How long the dust takes to settle, the blocks to come to rest, and the battle to go on. */
const BREACH_MS = { dust: 4500, blocks: 2400, hold: 2200 };

/** A breach has its moment once, however many stacks fall with it or after it. */
export const BREACH_ANIMATIONS: EventAnimations = {
  breach(context, { who: { at, substance } }, start) {
    const { timeline, display, boardBefore, view } = context;
    if (countShown(context, 'breach') > 0) return { end: start };
    if (wallBreachSquares(boardBefore).some((gap) => boxSteps(boxAt(gap), boxAt(squareContaining(at))) <= 1)) {
      context.caption(start, 'The breach widens', at, GOLD, 22, 2);
      return { end: start, linger: 600 };
    }
    const foot = { ...at, z: view.board.rows[Math.floor(at.y)][Math.floor(at.x)].ground };
    context.show(start, BREACH_MS.blocks, fallingDebris(view.board, { ...at, z: foot.z + 1.6 }, substance, 30, 1.8));
    context.show(start, BREACH_MS.dust, breachCloud(foot));
    timeline.at(start, () => display.dustClouds.push({ foot, round: view.round }));
    [16, 11, 6].forEach((strength, place) => void context.shake(start + place * 320, strength));
    context.caption(start + 250, 'Breach!', { ...at, z: foot.z + 2.5 }, GOLD, 52, 2);
    context.closeUp = { point: { ...foot, z: foot.z + 1.5 }, start };
    return { end: start, linger: BREACH_MS.hold };
  },
};
