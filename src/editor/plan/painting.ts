import type { Cell } from '../../grid/board';
import { LIMITS } from '../../level/level';
import type { LegendEntry } from '../../level/schema';
import { counted } from '../../rules/words';
import { areaAround, cornersOf, squaresIn } from '../../scene/tiles/area';
import type { Kit } from '../kit';
import { entryOf, put } from './plan';
import { squaresUnder } from './shapes';
import { thingsIn, withLoads } from './things';
import { endOf, type Intent, type Stroke } from './tool';

export const USUAL_MUSTER = { gold: 5000, hours: 8 };
const HOW = {
  brush: 'Drag to paint.',
  line: 'Drag from end to end.',
  box: 'Drag from corner to corner.',
  block: 'Drag from corner to corner.',
  fill: 'Click to fill all that is like this square.',
};

function covering(kit: Kit, tray: keyof Kit['shapes'], { layout, trail, pressed }: Stroke): Omit<Intent, 'apply'> {
  const shape = kit.shapes[tray].value;
  const squares =
    shape === 'fill' && !pressed ? trail : squaresUnder(layout.site.board, shape, trail, kit.widths[tray].value);
  const { width, height } = areaAround([trail[0], trail[trail.length - 1]]);
  const size = shape === 'box' || shape === 'block' ? `${width} by ${height}` : counted(squares.length, 'square');
  return { squares, words: pressed ? size : HOW[shape] };
}

/** A wall on some ground, no higher than the limit lets it be. */
export function wallOn(ground: number, wall: LegendEntry): LegendEntry {
  const base = Math.min(ground, LIMITS.cubes - 1);
  return { ...wall, ground: base, height: Math.min(wall.height ?? 1, LIMITS.cubes - base) };
}

export function chosenWall({ wall, height, slits, treated }: Kit): LegendEntry {
  return { wall: wall.value, height: height.value, slits: slits.value, treated: treated.value };
}

/** A wall rises and sinks with the ground under it. Terrain goes round walls, so that a moat can be painted right up to one. */
export function paintGround(kit: Kit, stroke: Stroke): Intent {
  const terrain = kit.terrain.value;
  const paint = (was: Cell): LegendEntry => {
    if (terrain !== 'raise' && terrain !== 'lower') return was.wall ? entryOf(was) : { terrain, ground: was.ground };
    const ground = Math.min(
      LIMITS.cubes - (was.wall?.built ?? 0),
      Math.max(0, was.ground + (terrain === 'raise' ? 1 : -1)),
    );
    return { ...entryOf(was), ground };
  };
  const intent = covering(kit, 'ground', stroke);
  return { ...intent, apply: (plan) => void plan.paint(intent.squares, paint) };
}

export function paintWalls(kit: Kit, stroke: Stroke): Intent {
  const intent = covering(kit, 'walls', stroke);
  return {
    ...intent,
    apply: (plan) => void plan.paint(intent.squares, ({ ground }) => wallOn(ground, chosenWall(kit))),
  };
}

/** Takes off one layer: pieces if there are any, or else what is built, or else walls and terrain. */
export function rubOut(kit: Kit, stroke: Stroke): Intent {
  const { layout, on, trail } = stroke;
  const { squares } = covering(kit, 'erase', stroke);
  const rubbed = new Set(squares.map(({ x, y }) => y * LIMITS.squares + x));
  const under = thingsIn(layout).filter(
    (thing) =>
      (thing === on && trail.length === 1) ||
      squaresIn(thing.area).some(({ x, y }) => rubbed.has(y * LIMITS.squares + x)),
  );
  const pieces = under.filter(({ piece }) => piece);
  const things = withLoads(layout, pieces.length > 0 ? pieces : under);
  if (things.length === 0)
    return {
      squares,
      words: 'Drag to clear walls and terrain.',
      apply: (plan) => void plan.paint(squares, ({ ground }) => ({ ground })),
    };
  const words = `Removes ${things.length === 1 ? `the ${things[0].name}` : counted(things.length, 'thing')}.`;
  return { squares: things.flatMap(({ area }) => squaresIn(area)), words, apply: (plan) => void plan.remove(things) };
}

export function drawZone(kit: Kit, stroke: Stroke): Intent {
  const side = kit.side.value;
  const area = areaAround([stroke.trail[0], endOf(stroke)]);
  const zone = cornersOf(area).map(({ x, y }) => [x, y]);
  const isNew = stroke.layout.site.draft.muster[side] === undefined;
  return {
    squares: squaresIn(area),
    words: stroke.pressed ? `${area.width} by ${area.height}` : `Drag out where the ${side} may place what he buys.`,
    apply: ({ json }) =>
      void (isNew ? put(json, [side, 'muster'], { ...USUAL_MUSTER, zone }) : put(json, [side, 'muster', 'zone'], zone)),
  };
}
