import { familyOf } from '../../battle/engines/crew';
import { ramVictim } from '../../battle/engines/ramming';
import type { Engine, SquareTarget, View } from '../../battle/state';
import { cellAt, gateSquares, isBreached, isRazed, onBoard } from '../../grid/board';
import { least } from '../../grid/pick';
import { indexOf, Lie, reliefOf } from '../../grid/relief';
import { rankBefore } from '../../grid/shapes';
import { boxAt, boxesAbut, ORTHOGONALS, type Square, shifted } from '../../grid/square';
import { TUNNEL } from '../../rules/fieldwork';
import type { Mission } from '../memory';
import { withBridges } from './bridging';
import { type Haulage, postsFacing } from './haulage';
import { isSapper } from './manning';
import { missionTo, type Staff } from './staff';

/** In turns: what each stack that has to come out first is reckoned to cost. */
const CLEARING = 10;

/** How an engine gets at a structure: from a post, once the stacks that are in its own way are out. */
export interface Access {
  post: Square;
  inTheWay: Square[];
}

export const footOf = ({ x, y }: Square): SquareTarget => ({ kind: 'square', x, y, course: 0 });

/** Whether it breaks walls from close by: a ram, a bomb, or a gallery with sappers. */
export function worksClose(engine: Engine): boolean {
  const family = familyOf(engine);
  return family === 'ram' || family === 'bomb' || (family === 'gallery' && engine.crew.some(isSapper));
}

/** Each way to bring an engine against the foot of a square. Sappers tunnel into a thick wall, but a ram or a bomb needs a hole as wide as itself. */
function accessesTo(view: View, engine: Engine, haul: Haulage, square: Square): Access[] {
  const relief = reliefOf(view.board);
  const lieOf = (at: Square): number => (onBoard(relief, at) ? relief.lie[indexOf(relief, at)] : Lie.Moat);
  const deepest = lieOf(square) === Lie.Wall ? TUNNEL : 1;
  const tunnels = familyOf(engine) === 'gallery';
  const accesses: Access[] = [];
  for (const toward of ORTHOGONALS) {
    for (let depth = 1; depth <= deepest; depth++) {
      for (const post of postsFacing(square, toward, depth, haul.span)) {
        if (haul.roundsTo(post) === Infinity || !ramVictim(view, footOf(square), haul.heightAt(post))) continue;
        const ranks = Array.from({ length: depth - 1 }, (_, step) =>
          tunnels ? [shifted(square, toward, step + 1 - depth)] : rankBefore(boxAt(post, haul.span), toward, step + 1),
        );
        const inTheWay = ranks
          .flat()
          .filter((at) =>
            tunnels ? !isRazed(cellAt(view.board, at)) : lieOf(at) !== Lie.Open && lieOf(at) !== Lie.Rubble,
          );
        const abuts = depth === 1 || tunnels || ranks[0].includes(inTheWay[0]);
        if (abuts && inTheWay.every((at) => lieOf(at) === Lie.Wall)) accesses.push({ post, inTheWay });
      }
    }
  }
  return accesses;
}

const effortOf = (haul: Haulage, { post, inTheWay }: Access): number =>
  haul.roundsTo(post) + inTheWay.length * CLEARING;

/** The easiest way to bring an engine against a square. Any square of a gate will do for another. */
export function accessTo(
  view: View,
  engine: Engine,
  haul: Haulage,
  square: Square,
  isFree: (post: Square) => boolean = () => true,
): Access | undefined {
  const { gate } = view.board.rows[square.y][square.x];
  const squares = gate === undefined ? [square] : gateSquares(view.board.gates[gate]);
  const accesses = squares.flatMap((face) => accessesTo(view, engine, haul, face)).filter(({ post }) => isFree(post));
  return least(accesses, (access) => effortOf(haul, access));
}

/** A ram with no roof over it is for gates. It is used on a wall only where it can get to none. */
export function keepsToGates(view: View, engine: Engine, haul: Haulage): boolean {
  return (
    familyOf(engine) === 'ram' && !engine.aboard && view.board.gates.some((gate) => accessTo(view, engine, haul, gate))
  );
}

/** The first of what is `wanted` that an engine can get at, or failing that a gate. */
export function batteringMission(staff: Staff, engine: Engine, haul: Haulage, wanted: Square[]): Mission | null {
  const { view } = staff;
  // A breached gate comes last: it is smashed only to let the engine through to the next thing.
  const gates = view.board.gates
    .filter(({ open, hp }) => !open && hp > 0)
    .sort((a, b) => Number(isBreached(a)) - Number(isBreached(b)));
  // Bombs are set down one after another, and a loose ram backs off for its run, so these can share a post.
  const shares = familyOf(haul.mover) !== 'gallery';
  for (const square of wanted.length > 0 ? [...wanted, ...gates] : []) {
    const access = accessTo(view, engine, haul, square, (post) => shares || staff.isFree(haul, post));
    if (!access) continue;
    const { post, inTheWay } = access;
    const gate = view.board.gates[view.board.rows[square.y][square.x].gate ?? -1];
    const face = gate && gateSquares(gate).find((at) => boxesAbut(boxAt(post, haul.span), boxAt(at)));
    const target = inTheWay[0] ?? face ?? square;
    const mission = withBridges(staff, missionTo(haul, engine, 'batter', { post, target }), haul.crossingsTo(post));
    if (mission) return mission;
  }
  return null;
}
