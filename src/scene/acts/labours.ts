import type { Job } from '../../battle/command';
import type { Party } from '../../battle/event';
import { pieceById } from '../../battle/pieces';
import { type Figure, restingFigure } from '../figure';
import { eased, lerp } from '../noise';
import { pouring } from '../overlay/blasts';
import { burst, cloud, spatter } from '../overlay/effects';
import { missile } from '../overlay/missiles';
import { DUST, GOLD, WATER } from '../palette';
import { drawbridgeProps, type Prop, workProps } from '../props';
import { swing } from './attacks';
import { type Beat, type Floor, type Of, PALE, say, whereIs } from './floor';

const CRANK_MS = 560;

/** What is said of a job that is under way, and what flies from it. */
const LABOURS: Partial<Record<Job, { doing: string; chips?: Party['substance'] }>> = {
  raise: { doing: 'raising…' },
  dig: { doing: 'digging…', chips: 'stone' },
  shore: { doing: 'shoring…', chips: 'wood' },
  barricade: { doing: 'building…', chips: 'wood' },
  repair: { doing: 'repairing…', chips: 'wood' },
  disable: { doing: 'disabling…', chips: 'metal' },
  sabotage: { doing: 'tampering…' },
};

function dropped(floor: Floor, { who, job, at }: Of<'toil'>, start: number): Beat {
  const release = swing(floor, who, at, start, 'blow');
  const from = { x: lerp(who.at.x, at.x, 0.5), y: lerp(who.at.y, at.y, 0.5), z: who.at.z + 0.3 };
  const end = release + 380;
  if (job === 'drop-stone') {
    const stone = missile({ kind: 'stone', munition: 'plain', powder: false }, from, at, 0);
    floor.show(release, 380, (sheet, share) => stone(sheet, share * share));
    floor.show(end, 800, burst(at, 'stone', 0.7));
  } else floor.show(release, 760, pouring(from, at, job === 'douse' ? WATER : 0xc98a1e));
  if (job === 'douse') floor.show(end, 700, spatter(at, WATER, 1));
  return { end, linger: 200 };
}

function letGo({ timeline, troupe, step }: Floor, id: number | undefined, start: number): Beat {
  timeline.at(start, () => troupe.pose(id, step, () => ({ docked: true })));
  return { end: start };
}

export function toiled(floor: Floor, event: Of<'toil'>, start: number): Beat {
  const { who, job, at, left } = event;
  const labour = LABOURS[job];
  if (!labour) return dropped(floor, event, start);
  // What is raised leaves its bearers' hands, and is shown by its own event.
  if (job === 'raise' && left === 0) return letGo(floor, who.id, start);
  if (left > 0) say(floor, start, labour.doing, whereIs(floor, who, start), PALE, 14);
  let end = start;
  for (let blow = 0; blow < (labour.chips ? 2 : 1); blow++) {
    const struck = swing(floor, who, at, end, 'blow');
    if (labour.chips) floor.show(struck, 600, burst(at, labour.chips, job === 'dig' ? 0.7 : 0.25));
    end = struck + 90;
  }
  return { end };
}

/** Swings props into place, or out of it. */
function swung(
  { timeline, troupe, step }: Floor,
  props: Prop[],
  start: number,
  ms: number,
  away: (share: number) => number,
): number {
  return timeline.add(start, ms, (share) => {
    for (const prop of props) troupe.swing(prop, step, lerp(prop.pitch, prop.stowed, away(share)));
  });
}

export function raised(floor: Floor, { who, work }: Of<'raised' | 'felled'>, start: number): Beat {
  if (work.kind === 'gangway') letGo(floor, work.piece, start);
  const ease = work.kind === 'ladder' ? eased : (share: number): number => share * share;
  const end = swung(
    floor,
    workProps(floor.view, work),
    start,
    work.kind === 'barricade' ? 260 : 620,
    (share) => 1 - ease(share),
  );
  floor.show(end, 800, cloud(who.at, DUST, 0.9));
  if (work.kind !== 'barricade') floor.shake(end, 2);
  return { end, linger: 300 };
}

export function pulledDown(floor: Floor, { who, work }: Of<'raised' | 'felled'>, start: number): Beat {
  const end = swung(
    floor,
    workProps(floor.view, work),
    start,
    work.kind === 'ladder' ? 620 : 360,
    (share) => share * share,
  );
  if (work.kind === 'gangway') return { end };
  floor.show(end, 1000, burst({ ...who.at, z: who.at.z - (work.kind === 'ladder' ? 1.3 : 0) }, 'wood', 1.2));
  floor.shake(end, 3);
  return { end, linger: 350 };
}

export function drawbridgeWorked(floor: Floor, { gate, raising, left }: Of<'drawbridge'>, start: number): Beat {
  const { timeline, troupe, view, step } = floor;
  const props = view.board.gates
    .filter(({ id }) => id === gate.name)
    .flatMap((its) => drawbridgeProps(view.board, its));
  let from: number | undefined;
  const end = timeline.add(start, left > 0 ? 350 : 650, (share) => {
    for (const prop of props) {
      from ??= troupe.props.get(prop.key)?.pitch ?? prop.pitch;
      troupe.swing(prop, step, lerp(from, prop.pitch, eased(share)));
    }
  });
  if (left === 0) say(floor, end, raising ? 'Drawbridge up' : 'Drawbridge down', gate.at, GOLD, 18, 1);
  return { end, linger: 200 };
}

/** A crew heaves twice. In loading, each heave winds the arm further back. */
export function cranked(floor: Floor, { type, who, left }: Of<'loaded' | 'aimed'>, start: number): Beat {
  const { timeline, troupe, view, step } = floor;
  const word = left === 0 ? type : type === 'aimed' ? 'aiming…' : 'loading…';
  say(floor, start, word, who.at, PALE, 14, type === 'aimed' ? 1 : 0);
  const piece = pieceById(view, who.id as number);
  if (piece?.kind !== 'engine') return { end: start };
  let ends: [Figure, Figure] | undefined;
  const end = timeline.add(start, CRANK_MS, (share) =>
    troupe.pose(piece.id, step, (figure) => {
      ends ??= [{ ...figure }, restingFigure(view, piece, figure)];
      const [from, to] = ends;
      const done = share - Math.sin(share * Math.PI * 4) / (Math.PI * 4);
      const turn = Math.atan2(Math.sin(to.facing - from.facing), Math.cos(to.facing - from.facing));
      return {
        arm: lerp(from.arm, to.arm, done),
        facing: from.facing + turn * done,
        heave: share < 1 ? Math.sin(share * Math.PI * 2) ** 2 * (type === 'loaded' ? 0.6 : -0.45) : 0,
      };
    }),
  );
  return { end };
}
