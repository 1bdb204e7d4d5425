import { isRefusal } from '../../battle/command';
import { familyOf } from '../../battle/engines/crew';
import { CARRY } from '../../battle/jobs/heading';
import { taskAt } from '../../battle/jobs/jobs';
import { hasGangwayDown } from '../../battle/jobs/ramps';
import { headsOf } from '../../battle/jobs/toppling';
import { footwaysOf, isSoldier, pieceAt, piecesOf } from '../../battle/pieces';
import { gangwayReach } from '../../battle/soldiers/gangways';
import type { Engine, View } from '../../battle/state';
import { onBoard } from '../../grid/board';
import { cachedByIdentity } from '../../grid/cache';
import { type Flood, UNREACHED } from '../../grid/flood';
import { indexOf, isMasonry, Lie, type Relief, reliefOf } from '../../grid/relief';
import { boxAt, distance, ORTHOGONALS, type Spot, type Square, sameSquare, shifted } from '../../grid/square';
import { stanceOf } from '../../grid/stance';
import { spotOf } from '../../grid/ways';
import { sum } from '../../rules/dice';
import { isSpan } from '../../rules/engine-rows';
import { engineRow } from '../../rules/kinds';
import { enemyOf } from '../../rules/sides';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { flowTo, MARCH } from '../flows';
import { baileyOf, heartOf } from '../goal';
import { movedTo } from '../job-drill';
import type { Crossing, Mission } from '../memory';
import { withBridges } from './bridging';
import { bridgesOf, type Haulage, isGap, postsFacing, widthOf } from './haulage';
import { missionTo, type Staff } from './staff';

/** The outer edge of a wall top that leads to the heart. */
interface Face {
  head: Spot;
  toward: Square;
  /** The half squares from there to the heart. */
  onward: number;
}

interface Site {
  face: Face;
  post: Square;
  depth: number;
  score: number;
}

/** In half squares: what counts against a face for each defender beside it or near it, and at most for them all. */
const GUARDED = { beside: 10, near: 3, most: 36 } as const;
/** Ways up are kept this many squares apart where they can be, so that one man cannot hold two. */
const APART = 4;
const CROWDED = 14;
/** What counts for the face already chosen, so that the plan does not waver. A bridge on its way there settles it. */
const STEADFAST = { dry: 18, bridged: 80 } as const;
const BRIDGED_FOOT = 4;
const UNDER_THE_WALL = 12;
const BRIDGINGS_TRIED = 4;

const knownFaces = cachedByIdentity<Flood, { faces?: Face[] }>(() => ({}));

function facesOf(view: View): Face[] {
  const ways = footwaysOf(view);
  const { relief } = ways;
  const toHeart = flowTo(ways, heartOf(view));
  const bailey = baileyOf(view);
  const known = knownFaces(toHeart);
  known.faces ??= toHeart.reached
    .filter((node) => node < relief.lie.length && isMasonry(relief.lie[node]))
    .flatMap((node) => {
      const head = spotOf(ways, node);
      const isOuter = (foot: Square): boolean =>
        onBoard(relief, foot) && !isMasonry(relief.lie[indexOf(relief, foot)]) && !bailey[indexOf(relief, foot)];
      const towards = ORTHOGONALS.filter((toward) => isOuter(shifted(head, toward, -1)));
      return towards.map((toward) => ({ head, toward, onward: toHeart.cost[node] }));
    });
  return known.faces;
}

/** How far ahead and how far above its base an engine can set a way up, in squares. */
function reachOf(engine: Engine, mover: Engine): { ahead: number; up: number } {
  const row = engineRow(engine);
  if (row.family === 'ladder') return { ahead: CARRY, up: row.length / FEET_PER_SQUARE };
  return { ahead: isSpan(row) ? row.length / FEET_PER_SQUARE : 1, up: gangwayReach(engine) - mover.z };
}

/** What counts against each face, in half squares: the way on, its guards, and the other ways up beside it. */
function drawbacks(staff: Staff, engine: Engine): (face: Face) => number {
  const { view } = staff;
  const guards = piecesOf(view, enemyOf(view.side)).filter(isSoldier);
  const others = [
    ...staff.missions.flatMap(({ purpose, target }) => (purpose === 'scale' ? target : [])),
    ...view.board.works.flatMap((work) => (work.kind === 'ladder' || work.kind === 'gangway' ? headsOf(work) : [])),
  ];
  const earlier = staff.earlier(engine);
  const steadfast = earlier?.crossings.length ? STEADFAST.bridged : STEADFAST.dry;
  return ({ head, onward }) => {
    const apart = Math.min(...others.map((other) => distance(other, head)));
    const holder = pieceAt(view, head);
    if (apart === 0 || holder?.kind === 'engine') return Infinity;
    // Nobody can strike from the far end of a corvus, so one man at its head bars it.
    const barred = holder && holder.side !== view.side && familyOf(engine) === 'corvus' ? 2 * MARCH : 0;
    const removes = guards.map((guard) => distance(guard, head));
    const guarded = sum(removes.map((squares) => (squares <= 2 ? GUARDED.beside : squares <= 6 ? GUARDED.near : 0)));
    const kept = earlier && sameSquare(earlier.target, head) ? steadfast : 0;
    return onward / 2 + Math.min(GUARDED.most, guarded) + (apart < APART ? CROWDED : 0) + barred - kept;
  };
}

/** What has to be bridged for a ladder to stand before a face: nothing, or one lane. Null if that cannot be done. */
function footCrossings(relief: Relief, haul: Haulage, { head, toward }: Face, depth: number): Crossing[] | null {
  const lane = Array.from({ length: Math.max(1, depth - 1) }, (_, step) => shifted(head, toward, -step - 1));
  let at = lane.find((square) => relief.lie[indexOf(relief, square)] === Lie.Moat);
  if (!at) return [];
  if (!haul.spans?.crosses(indexOf(relief, at), indexOf(relief, toward))) return null;
  while (isGap(relief, indexOf(relief, shifted(at, toward, -1)))) at = shifted(at, toward, -1);
  return [{ at, toward }];
}

function sitesFor(staff: Staff, engine: Engine, haul: Haulage): Site[] {
  const relief = reliefOf(staff.view.board);
  const { ahead, up } = reachOf(engine, haul.mover);
  const drawback = drawbacks(staff, engine);
  const ladder = familyOf(engine) === 'ladder';
  const sites: Site[] = [];
  for (const face of facesOf(staff.view)) {
    let against: number | undefined;
    for (let depth = 1; depth <= ahead; depth++) {
      for (const post of postsFacing(face.head, face.toward, depth, haul.span)) {
        const rounds = haul.roundsTo(post);
        if (rounds === Infinity || face.head.z > haul.heightAt(post) + up || face.head.z <= haul.heightAt(post))
          continue;
        const foot = ladder ? footCrossings(relief, haul, face, depth) : [];
        against ??= drawback(face);
        // A ladder's party is best off clear of stones and oil, and on easy ground, where it goes up sooner.
        const rough = ladder && stanceOf(relief, boxAt(post, haul.span), 'wheels')?.difficult;
        const footing = (ladder ? (ahead - depth) * UNDER_THE_WALL : 0) + (rough ? MARCH : 0);
        const score = ((rounds + Math.ceil(rounds)) * MARCH) / 2 + against + footing;
        if (foot && score < UNREACHED) sites.push({ face, post, depth, score: score + foot.length * BRIDGED_FOOT });
      }
    }
  }
  return sites.sort((a, b) => a.score - b.score);
}

/** Where a ladder, a tower or a corvus is to gain the wall, with bridges sent ahead if it needs them. */
export function scalingMission(staff: Staff, engine: Engine, haul: Haulage): Mission | null {
  const { view, cleared } = staff;
  const relief = reliefOf(view.board);
  const bridged = sum(bridgesOf(view).map(widthOf));
  const down = hasGangwayDown(view, engine);
  // Moving draws a corvus in, so one that is down is asked about as if it were another.
  const free = down ? { ...engine, id: -1 } : engine;
  let tries = BRIDGINGS_TRIED;
  for (const { face, post, depth } of sitesFor(staff, engine, haul)) {
    if (!staff.isFree(haul, post) || (down && sameSquare(post, engine))) continue;
    const target = { kind: 'square', x: face.head.x, y: face.head.y } as const;
    const foot = familyOf(engine) === 'ladder' ? (footCrossings(relief, haul, face, depth) as Crossing[]) : [];
    const lanes = haul.crossingsTo(post);
    const crossings = [...lanes, ...foot.filter(({ at }) => !lanes.some((lane) => sameSquare(lane.at, at)))];
    if (crossings.length > bridged) continue;
    // The rules can be asked only of a board that has its bridges.
    if (crossings.length > 0 && familyOf(engine) !== 'corvus') {
      const mission =
        tries-- > 0 && withBridges(staff, missionTo(haul, engine, 'scale', { post, target }, 1), crossings);
      if (mission) return mission;
      continue;
    }
    const there = sameSquare(post, engine) ? engine : movedTo(view, free, { ...post, z: haul.heightAt(post) });
    const task = crossings.length > 0 ? null : taskAt(cleared, there, 'raise', target);
    if (!task || isRefusal(task)) continue;
    // A corvus has its own crew, and so can drop in the turn that its carrier arrives.
    const work = engine.aboard && !sameSquare(post, engine) ? 0 : (task.turns ?? 1);
    return missionTo(haul, engine, 'scale', { post, target }, work);
  }
  return null;
}
