import { cellAt, onBoard } from '../../grid/board';
import { footingAt } from '../../grid/footing';
import { locomotionOf } from '../../grid/piece-footprint';
import { offsetSquare, type Spot, type Square } from '../../grid/square';
import { CellKind, floorSpot, isMasonry, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { LADDER_TOP } from '../../rules/engines/assault-engines';
import { isSpan, type SpanRow } from '../../rules/engines/engine-row';
import { engineRow, kindOf, typeFields } from '../../rules/kinds';
import { MAX_HELPERS, raisingActions } from '../../rules/siege-work';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { distanceText } from '../../util/distance';
import { pointAt } from '../../util/prompts';
import { disbandEngine } from '../combat/casualties';
import { worksOn } from '../combat/victim';
import { type Refusal, refuse } from '../core/command';
import type { CommandContext } from '../core/command-context';
import { baseOf, pieceAt } from '../core/pieces';
import type { Engine, SquareTarget, View } from '../core/state';
import { actionPool, whyCannotOperate } from '../engines/crew';
import { showToEnemy } from '../sight/sightings';
import { addWork } from '../structures/works';
import { hasGangwayDown, planGangway } from '../transport/lower-gangway';
import { type ActionPlan, type ActionRule, middleOfSpot, recordProgress, workLeft } from './action';
import {
  BRIDGED_RAISING_REACH,
  headingTo,
  isGround,
  isMoatOrDitch,
  kindOrMoatAt,
  RAISING_REACH,
  squaresBetween,
} from './heading';

/** Up to four of the crew work at it each turn. When it is up they step off, and it is part of the board. */
function planRaising(
  view: View,
  engine: Engine,
  target: SquareTarget,
  spots: Spot[],
  finish: (context: CommandContext) => void,
): ActionPlan<Engine> {
  const difficult = footingAt(terrainOf(view.board), baseOf(engine), locomotionOf(engine.type))?.difficult ?? false;
  const left = workLeft(engine, 'raise', target) ?? raisingActions(engineRow(engine) as SpanRow, difficult);
  const rate = Math.min(MAX_HELPERS, actionPool(engine));
  return {
    spots,
    turns: Math.ceil(left / rate),
    execute(context, party) {
      const hidden = spots.map((spot) => pieceAt(context.state, spot)).find((other) => other && other.id !== party.id);
      if (hidden) showToEnemy(context, hidden);
      if (hidden || !recordProgress(context, party, 'raise', target, middleOfSpot(spots[0]), left - rate)) return;
      finish(context);
      disbandEngine(context, context.current(party) as Engine);
    },
  };
}

function planLadder(view: View, engine: Engine, row: SpanRow, target: SquareTarget): ActionPlan<Engine> | Refusal {
  const terrain = terrainOf(view.board);
  // Men in single file can run it out along a bridge that is too narrow for all its bearers.
  const heading = headingTo(engine, target, BRIDGED_RAISING_REACH);
  const unbridged = heading
    ? squaresBetween(target, heading).filter((at) => !terrain.overlay.decks.includes(squareIndex(terrain, at)))
    : [];
  if (!heading || unbridged.filter((at) => kindOrMoatAt(terrain, at) !== CellKind.Moat).length >= RAISING_REACH)
    return refuse('It must be carried up square to the wall.');
  const { toward } = heading;
  const footOf = (head: Square): Spot => floorSpot(terrain, offsetSquare(head, toward, -1));
  const whyNotAt = (head: Square): string | null => {
    if (
      !isMasonry(kindOrMoatAt(terrain, head)) ||
      ![footOf(head), ...squaresBetween(head, heading)].every((at) => isGround(kindOrMoatAt(terrain, at)))
    )
      return 'A ladder needs dry ground at the foot of the wall. Bridge the moat first.';
    const feet = (floorSpot(terrain, head).z - footOf(head).z) * FEET_PER_SQUARE;
    if (feet <= 0) return 'That is no higher than the ground.';
    if (feet > row.length) return `It is ${distanceText(row.length)} long, and the wall is ${distanceText(feet)} high.`;
    const taken = (pieceAt(view, footOf(head))?.id ?? engine.id) !== engine.id;
    return taken || worksOn(view, footOf(head)).some(({ kind }) => kind !== 'bridge')
      ? 'The foot of the wall is not clear there.'
      : null;
  };
  const fault = whyNotAt(target);
  if (fault) return refuse(fault);
  const heads = heading.abreast
    .filter((head) => !whyNotAt(head))
    .slice(0, row.width / FEET_PER_SQUARE)
    .map((head) => floorSpot(terrain, head));
  const feet = heads.map(footOf);
  const { side, hp } = engine;
  const squares = feet.map(({ x, y }) => ({ x, y }));
  return planRaising(view, engine, target, feet, (context) =>
    addWork(context, {
      kind: 'ladder',
      side,
      ...typeFields(kindOf(engine)),
      hp,
      topHp: LADDER_TOP.hp,
      squares,
      heads,
      toward,
    }),
  );
}

function planBridge(view: View, engine: Engine, row: SpanRow, target: SquareTarget): ActionPlan<Engine> | Refusal {
  const terrain = terrainOf(view.board);
  const length = row.length / FEET_PER_SQUARE;
  const heading = headingTo(engine, target, RAISING_REACH + length - 1);
  if (!heading) return refuse('It must be carried up square to the bank.');
  const { toward, depth } = heading;
  const gapIn = (lane: Square): Square[] => {
    const line = Array.from({ length: RAISING_REACH + length + 1 }, (_, step) =>
      offsetSquare(lane, toward, step + 1 - depth),
    );
    const first = line.findIndex((at) => !isGround(kindOrMoatAt(terrain, at)) || isMoatOrDitch(terrain, at));
    const width = line.slice(first).findIndex((at) => !isMoatOrDitch(terrain, at));
    return first < 0 || first >= RAISING_REACH || width < 0 || width > length || !onBoard(terrain, line[first + width])
      ? []
      : line.slice(first, first + width);
  };
  const [own, ...beside] = heading.abreast.map(gapIn);
  if (!own.some((at) => at.x === target.x && at.y === target.y))
    return refuse(`It must be at the bank, and spans no more than ${distanceText(row.length)}.`);
  const squares = [own, ...beside].slice(0, row.width / FEET_PER_SQUARE).flat();
  const spots = squares.map((at) => floorSpot(terrain, at));
  if (spots.some((spot) => pieceAt(view, spot))) return refuse('Someone is in the way.');
  const { side, hp } = engine;
  return planRaising(view, engine, target, spots, (context) =>
    addWork(context, { kind: 'bridge', side, ...typeFields(kindOf(engine)), hp, squares, toward }),
  );
}

export const raiseAction: ActionRule<Engine> = {
  cost: 'crew-turn',
  labour: 'winding',
  targeting: { on: 'square' },
  within: BRIDGED_RAISING_REACH,
  site(view, engine, target) {
    const row = engineRow(engine);
    if (!row.raises) return refuse('It has nothing to raise or let down.');
    if (hasGangwayDown(view, engine)) return refuse('It is already down.');
    const terrain = terrainOf(view.board);
    if (target.kind !== 'square' || cellAt(view.board, target)?.building !== undefined)
      return refuse(pointAt('a wall or at water'));
    if (row.raises === 'bridge' && !isMoatOrDitch(terrain, target))
      return refuse('A bridge is laid over a moat or a ditch.');
    if (row.raises !== 'bridge' && !row.hooks && !isMasonry(kindOrMoatAt(terrain, target)))
      return refuse(pointAt('a wall'));
    return whyCannotOperate(engine) ?? [target];
  },
  plan(view, engine, target) {
    const [row, square] = [engineRow(engine), target as SquareTarget];
    if (!isSpan(row) || row.raises === 'gangway') return planGangway(view, engine, square);
    return (row.raises === 'ladder' ? planLadder : planBridge)(view, engine, row, square);
  },
};
