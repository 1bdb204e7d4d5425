import { carries } from '../../battle/muster/berthing';
import type { Engine } from '../../battle/state';
import { onBoard } from '../../grid/board';
import { footingNeeded, spanOfType, standingHeight } from '../../grid/footing';
import { indexOf, reliefOf } from '../../grid/relief';
import { boxAt, type Square, squaresOf } from '../../grid/square';
import { LIMITS } from '../../level/level';
import { carryingFault } from '../../rules/carrying';
import { kindOf } from '../../rules/kinds';
import { squaresIn } from '../../scene/tiles/area';
import type { Kit } from '../kit';
import { typesIn } from '../types';
import type { Plan } from './plan';
import { centredOn, squaresUnder } from './shapes';
import { type Reference, thingsIn, thingsOn } from './things';
import { endOf, type Intent, type Stroke } from './tool';

/** A click places one, or puts it aboard a carrier. A drag fills a box with them, wherever there is room. */
export function placePieces(kit: Kit, stroke: Stroke): Intent {
  const { layout, trail, on } = stroke;
  const { board } = layout.site;
  const types = typesIn(layout);
  const [side, { type, base, kind, name }] = [
    kit.side.value,
    types.find((each) => each.type === kit.type.value) ?? types[0],
  ];
  const span = spanOfType(base);
  const pieces = thingsIn(layout).filter(({ piece }) => piece);
  const adding =
    (places: Square[], arrives?: number) =>
    (plan: Plan): Reference[] =>
      places.map(({ x, y }) => plan.add(side, { type, at: [x, y], ...(arrives && { arrives }) }));
  if (pieces.length >= LIMITS.pieces) return { squares: [], words: 'A level has no more than 1,000 pieces.' };

  const carrier =
    trail.length === 1 &&
    !carries(base) &&
    thingsOn(layout, on?.area ?? trail[0]).find(({ piece }) => piece?.side === side && carries(piece.type));
  if (carrier) {
    const riders = pieces.flatMap(({ piece }) =>
      piece && piece.aboard?.id === carrier.piece?.id ? [kindOf(piece)] : [],
    );
    const fault = carryingFault(kindOf(carrier.piece as Engine), riders, kind);
    const { arrives } = layout.placements[(carrier.piece as Engine).id];
    const squares = squaresIn(carrier.area);
    return fault
      ? { squares, words: fault }
      : {
          squares,
          words: `Click to put the ${name} aboard the ${carrier.name}.`,
          apply: adding([carrier.area], arrives),
        };
  }

  const taken = new Set(pieces.flatMap(({ area }) => squaresIn(area)).map((square) => indexOf(board, square)));
  const footprint = (corner: Square): Square[] => squaresOf(boxAt(corner, span));
  const wanted = squaresUnder(board, 'block', trail, 1).map((square) => centredOn(square, span));
  const places = wanted
    .filter((corner) => {
      const isFree = footprint(corner).every((square) => onBoard(board, square) && !taken.has(indexOf(board, square)));
      if (!isFree || standingHeight(reliefOf(board), base, corner) === null) return false;
      for (const square of footprint(corner)) taken.add(indexOf(board, square));
      return true;
    })
    .slice(0, LIMITS.pieces - pieces.length);
  if (places.length === 0)
    return {
      squares: footprint(centredOn(endOf(stroke), span)),
      words: `It needs ${footingNeeded(base)}, with nobody on it.`,
    };
  const words =
    places.length > 1
      ? `${places.length} of them`
      : `Click to place the ${side}’s ${name}, or drag out a block of them.`;
  return { squares: places.flatMap(footprint), words, apply: adding(places) };
}
