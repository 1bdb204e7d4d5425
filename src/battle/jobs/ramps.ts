import { indexOf, isMasonry, Lie, reliefOf } from '../../grid/relief';
import { type Square, shifted } from '../../grid/square';
import type { Lane } from '../../grid/works';
import { isSpan } from '../../rules/engine-rows';
import { hookCheck } from '../../rules/fieldwork';
import { engineRow } from '../../rules/kinds';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { type Refusal, refuse } from '../command';
import { handsOf } from '../engines/crew';
import { baseOf, partyOf } from '../pieces';
import { inHisSpirits } from '../riding/conditions';
import { gangwayReach } from '../soldiers/gangways';
import type { Engine, Field, SquareTarget, View } from '../state';
import { addWork } from '../structures/works';
import { between, floorAt, headingTo, isGround, lieAt } from './heading';
import type { Task } from './job';

/** A tower lets its ramp down on a wall that it touches. A corvus reaches further, but has to catch. */
export function dropGangway(view: View, engine: Engine, target: SquareTarget): Task<Engine> | Refusal {
  const relief = reliefOf(view.board);
  const row = engineRow(engine);
  const hooked = isSpan(row);
  const heading = headingTo(engine, target, hooked ? row.length / FEET_PER_SQUARE : 1);
  if (!heading)
    return refuse(
      hooked ? `It reaches ${row.length} ft, straight out.` : 'The tower must stand square against the wall.',
    );
  const base = baseOf(engine);
  const highest = gangwayReach(engine);
  const { z } = floorAt(relief, target);
  if (z > highest)
    return refuse(
      `That is ${(z - base.z) * FEET_PER_SQUARE} ft up, and it reaches ${(highest - base.z) * FEET_PER_SQUARE} ft.`,
    );
  const suits = (head: Square): boolean => {
    const before = shifted(head, heading.toward, -1);
    const bears = (isMasonry(lieAt(relief, head)) || isGround(lieAt(relief, head))) && floorAt(relief, head).z === z;
    const edge = bears && (floorAt(relief, before).z < z || lieAt(relief, before) === Lie.Moat);
    return edge && between(head, heading).every((at) => relief.top[indexOf(relief, at)] <= z);
  };
  if (!suits(target))
    return refuse('It has to come down on the near edge of a wall or a bank, with nothing in between.');
  const lanes = heading.abreast
    .filter(suits)
    .slice(0, hooked ? row.width / FEET_PER_SQUARE : base.span)
    .map((head): Lane => {
      const foot = shifted(head, heading.toward, -heading.depth - base.span);
      const dry =
        lieAt(relief, foot) !== Lie.Moat &&
        lieAt(relief, foot) !== Lie.Room &&
        Math.abs(floorAt(relief, foot).z - base.z) <= 1;
      return { foot: dry ? foot : null, head: floorAt(relief, head) };
    });
  const check = hooked ? inHisSpirits(engine, hookCheck(handsOf(engine)[0])) : undefined;
  return {
    spots: lanes.map(({ head }) => head),
    check,
    deed(resolution, { id, side }) {
      if (check && !resolution.tries(partyOf(engine), 'catch hold', check)) return;
      addWork(resolution, { kind: 'gangway', side, squares: [], piece: id, hooked, toward: heading.toward, lanes });
    },
  };
}

export function hasGangwayDown({ board }: Field, engine: Engine): boolean {
  return board.works.some((work) => work.kind === 'gangway' && work.piece === engine.id);
}
