import { cellAt, onBoard } from '../../grid/board';
import { gearOf } from '../../grid/footing';
import { indexOf, isMasonry, Lie, reliefOf } from '../../grid/relief';
import { type Spot, type Square, shifted } from '../../grid/square';
import { stanceOf } from '../../grid/stance';
import { LADDER_TOP } from '../../rules/assault-engines';
import type { SpanRow } from '../../rules/engine-rows';
import { MOST_HELPERS, raisingActions } from '../../rules/fieldwork';
import { engineRow, kindOf, ofKind } from '../../rules/kinds';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { disband } from '../casualties';
import { type Refusal, refuse } from '../command';
import { actionPool, familyOf, idleFault } from '../engines/crew';
import { baseOf, pieceAt } from '../pieces';
import type { Resolution } from '../resolution';
import { sight } from '../sight/sightings';
import type { Engine, SquareTarget, View } from '../state';
import { addWork } from '../structures/works';
import { worksOn } from '../victim';
import { between, CARRY, FARTHEST, floorAt, headingTo, isGap, isGround, lieAt } from './heading';
import { type JobRow, middleOf, type Task, toil, toilLeft } from './job';
import { dropGangway, hasGangwayDown } from './ramps';

/** Up to four of the crew work at it each turn. When it is up they step off, and it is part of the board. */
function raising(
  view: View,
  engine: Engine,
  target: SquareTarget,
  spots: Spot[],
  finish: (resolution: Resolution) => void,
): Task<Engine> {
  const difficult = stanceOf(reliefOf(view.board), baseOf(engine), gearOf(engine.type))?.difficult ?? false;
  const left = toilLeft(engine, 'raise', target) ?? raisingActions(engineRow(engine) as SpanRow, difficult);
  const rate = Math.min(MOST_HELPERS, actionPool(engine));
  return {
    spots,
    turns: Math.ceil(left / rate),
    deed(resolution, party) {
      const hidden = spots
        .map((spot) => pieceAt(resolution.state, spot))
        .find((other) => other && other.id !== party.id);
      if (hidden) sight(resolution, hidden);
      if (hidden || !toil(resolution, party, 'raise', target, middleOf(spots[0]), left - rate)) return;
      finish(resolution);
      disband(resolution, resolution.current(party) as Engine);
    },
  };
}

function raiseLadder(view: View, engine: Engine, row: SpanRow, target: SquareTarget): Task<Engine> | Refusal {
  const relief = reliefOf(view.board);
  // Men in file can run it out along a bridge that is too narrow for its party.
  const heading = headingTo(engine, target, FARTHEST);
  const afield = heading
    ? between(target, heading).filter((at) => !relief.dressing.decks.includes(indexOf(relief, at)))
    : [];
  if (!heading || afield.filter((at) => lieAt(relief, at) !== Lie.Moat).length >= CARRY)
    return refuse('It must be carried up square to the wall.');
  const { toward } = heading;
  const footOf = (head: Square): Spot => floorAt(relief, shifted(head, toward, -1));
  const faultAt = (head: Square): string | null => {
    if (
      !isMasonry(lieAt(relief, head)) ||
      ![footOf(head), ...between(head, heading)].every((at) => isGround(lieAt(relief, at)))
    )
      return 'A ladder needs dry ground at the foot of the wall. Bridge the moat first.';
    const feet = (floorAt(relief, head).z - footOf(head).z) * FEET_PER_SQUARE;
    if (feet <= 0) return 'That is no higher than the ground.';
    if (feet > row.length) return `It is ${row.length} ft long, and the wall is ${feet} ft high.`;
    const taken = (pieceAt(view, footOf(head))?.id ?? engine.id) !== engine.id;
    return taken || worksOn(view, footOf(head)).some(({ kind }) => kind !== 'bridge')
      ? 'The foot of the wall is not clear there.'
      : null;
  };
  const fault = faultAt(target);
  if (fault) return refuse(fault);
  const heads = heading.abreast
    .filter((head) => !faultAt(head))
    .slice(0, row.width / FEET_PER_SQUARE)
    .map((head) => floorAt(relief, head));
  const feet = heads.map(footOf);
  const { side, hp } = engine;
  const squares = feet.map(({ x, y }) => ({ x, y }));
  return raising(view, engine, target, feet, (resolution) =>
    addWork(resolution, {
      kind: 'ladder',
      side,
      ...ofKind(kindOf(engine)),
      hp,
      topHp: LADDER_TOP.hp,
      squares,
      heads,
      toward,
    }),
  );
}

function layBridge(view: View, engine: Engine, row: SpanRow, target: SquareTarget): Task<Engine> | Refusal {
  const relief = reliefOf(view.board);
  const length = row.length / FEET_PER_SQUARE;
  const heading = headingTo(engine, target, CARRY + length - 1);
  if (!heading) return refuse('It must be carried up square to the bank.');
  const { toward, depth } = heading;
  const gapIn = (lane: Square): Square[] => {
    const line = Array.from({ length: CARRY + length + 1 }, (_, step) => shifted(lane, toward, step + 1 - depth));
    const first = line.findIndex((at) => !isGround(lieAt(relief, at)) || isGap(relief, at));
    const width = line.slice(first).findIndex((at) => !isGap(relief, at));
    return first < 0 || first >= CARRY || width < 0 || width > length || !onBoard(relief, line[first + width])
      ? []
      : line.slice(first, first + width);
  };
  const [own, ...beside] = heading.abreast.map(gapIn);
  if (!own.some((at) => at.x === target.x && at.y === target.y))
    return refuse(`It must be at the bank, and spans no more than ${row.length} ft.`);
  const squares = [own, ...beside].slice(0, row.width / FEET_PER_SQUARE).flat();
  const spots = squares.map((at) => floorAt(relief, at));
  if (spots.some((spot) => pieceAt(view, spot))) return refuse('Someone is in the way.');
  const { side, hp } = engine;
  return raising(view, engine, target, spots, (resolution) =>
    addWork(resolution, { kind: 'bridge', side, ...ofKind(kindOf(engine)), hp, squares, toward }),
  );
}

export const raise: JobRow<Engine> = {
  cost: 'crew-turn',
  within: FARTHEST,
  site(view, engine, target) {
    const family = familyOf(engine);
    if (!['ladder', 'bridge', 'tower', 'corvus'].includes(family))
      return refuse('It has nothing to raise or let down.');
    if (hasGangwayDown(view, engine)) return refuse('It is already down.');
    const relief = reliefOf(view.board);
    if (target.kind !== 'square' || cellAt(view.board, target)?.building !== undefined)
      return refuse('Point at a wall or at water.');
    if (family === 'bridge' && !isGap(relief, target)) return refuse('A bridge is laid over a moat or a ditch.');
    if ((family === 'ladder' || family === 'tower') && !isMasonry(lieAt(relief, target)))
      return refuse('Point at a wall.');
    return idleFault(engine) ?? [target];
  },
  task(view, engine, target) {
    const [row, square] = [engineRow(engine), target as SquareTarget];
    if (row.family === 'ladder') return raiseLadder(view, engine, row, square);
    return row.family === 'bridge' ? layBridge(view, engine, row, square) : dropGangway(view, engine, square);
  },
};
