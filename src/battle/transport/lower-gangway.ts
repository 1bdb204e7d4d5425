import { offsetSquare, type Square } from '../../grid/square';
import { CellKind, floorSpot, isMasonry, squareIndex, terrainOf } from '../../grid/terrain-grid';
import type { GangwayLane } from '../../grid/works';
import { isSpan } from '../../rules/engines/engine-row';
import { engineRow } from '../../rules/kinds';
import { corvusHookCheck } from '../../rules/siege-work';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { distanceText, squaresText } from '../../util/distance';
import type { ActionPlan } from '../actions/action';
import { headingTo, isGround, kindOrMoatAt, squaresBetween } from '../actions/heading';
import { withCheckModifiers } from '../combat/conditions';
import { type Refusal, refuse } from '../core/command';
import { baseOf, subjectOfPiece } from '../core/pieces';
import type { Battlefield, Engine, SquareTarget, View } from '../core/state';
import { crewRows } from '../engines/crew';
import { addWork } from '../structures/works';
import { gangwayReach } from './gangways';

/** A tower lets its ramp down on a wall that it touches. A corvus reaches further, but has to catch. */
export function planGangway(view: View, engine: Engine, target: SquareTarget): ActionPlan<Engine> | Refusal {
  const terrain = terrainOf(view.board);
  const row = engineRow(engine);
  const hooked = isSpan(row);
  const heading = headingTo(engine, target, hooked ? row.length / FEET_PER_SQUARE : 1);
  if (!heading)
    return refuse(
      hooked
        ? `It reaches ${distanceText(row.length)}, straight out.`
        : 'The tower must stand square against the wall.',
    );
  const base = baseOf(engine);
  const highest = gangwayReach(engine);
  const { z } = floorSpot(terrain, target);
  if (z > highest)
    return refuse(`That is ${squaresText(z - base.z)} up, and it reaches ${squaresText(highest - base.z)}.`);
  const suits = (head: Square): boolean => {
    const before = offsetSquare(head, heading.toward, -1);
    const bears =
      (isMasonry(kindOrMoatAt(terrain, head)) || isGround(kindOrMoatAt(terrain, head))) &&
      floorSpot(terrain, head).z === z;
    const edge = bears && (floorSpot(terrain, before).z < z || kindOrMoatAt(terrain, before) === CellKind.Moat);
    return edge && squaresBetween(head, heading).every((at) => terrain.top[squareIndex(terrain, at)] <= z);
  };
  if (!suits(target))
    return refuse('It has to come down on the near edge of a wall or a bank, with nothing in between.');
  const lanes = heading.abreast
    .filter(suits)
    .slice(0, hooked ? row.width / FEET_PER_SQUARE : base.span)
    .map((head): GangwayLane => {
      const foot = offsetSquare(head, heading.toward, -heading.depth - base.span);
      const dry =
        kindOrMoatAt(terrain, foot) !== CellKind.Moat &&
        kindOrMoatAt(terrain, foot) !== CellKind.Room &&
        Math.abs(floorSpot(terrain, foot).z - base.z) <= 1;
      return { foot: dry ? foot : null, head: floorSpot(terrain, head) };
    });
  const check = hooked ? withCheckModifiers(engine, corvusHookCheck(crewRows(engine)[0])) : undefined;
  return {
    spots: lanes.map(({ head }) => head),
    check,
    execute(context, { id, side }) {
      if (check && !context.passesCheck(subjectOfPiece(engine), 'catch-hold', check)) return;
      addWork(context, { kind: 'gangway', side, squares: [], piece: id, hooked, toward: heading.toward, lanes });
    },
  };
}

export function hasGangwayDown({ board }: Battlefield, engine: Engine): boolean {
  return board.works.some((work) => work.kind === 'gangway' && work.piece === engine.id);
}
