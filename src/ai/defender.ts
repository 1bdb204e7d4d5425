import type { Command, SoldierJob } from '../battle/command';
import { isBeingTaken } from '../battle/ending';
import { familyOf, rangedRowOf } from '../battle/engines/crew';
import { footwaysOf, pieceOnNode, spanOf } from '../battle/pieces';
import type { Engine, Piece, Soldier, View } from '../battle/state';
import { once } from '../grid/cache';
import { type Flood, UNREACHED } from '../grid/flood';
import { spanOfType } from '../grid/footing';
import { nodeOf, STRAIGHT, spotOf } from '../grid/ways';
import { soldierRow } from '../rules/kinds';
import { choreFor } from './chores';
import { aimedSquares, bowsCovering } from './danger';
import type { Defence } from './defence-plan';
import { hasSlits } from './defence-plan';
import { errandCommand, errandPosts, ourGround } from './errands';
import { isShooter } from './fighting';
import { flowTo } from './flows';
import { baileyOf, heartOf } from './goal';
import { shootAtTroops } from './gunnery';
import { lastStandDuty } from './last-stand';
import type { Mind } from './mind';
import { alightAlong } from './riding';
import { homecoming, sallyCommand } from './sally';
import { flowFor } from './shared-orders';
import { type Duty, ifLegal, soldierCommand } from './soldiering';
import { repairCommand, upkeepFor } from './upkeep';
import { Range } from './walking';
import type { Watch } from './wall-watch';

/** In half squares. */
const BEHIND_FAILING_WALL = 7;
const SECOND_RANK = 2;
const OUTSIDE = 20;
const AT_THE_DOOR = 16;
const WALK_TO_A_SLIT = 36;
const ERRANDS: Partial<Record<SoldierJob, string>> = {
  douse: 'He is the nearest free man to a fire or a fuse.',
  drawbridge: 'While the drawbridge is down, the enemy can cross the moat.',
  barricade: 'There is time to barricade the breach before the enemy is in it.',
  shore: 'Shoring up what is being battered makes it stand longer.',
};

/** The flow to some footway nodes. A creature too big for them makes for the nearest place where he can stand. */
function flowAfoot(view: View, soldier: Soldier, goals: number[]): Flood {
  const ways = footwaysOf(view);
  const fits = spanOfType(soldier.type) === 1 || goals.length === 0;
  return fits ? flowTo(ways, goals) : flowFor(view, soldier, spotOf(ways, goals[0]));
}

function watchOf({ watches }: Defence, { id }: Soldier): Watch | undefined {
  return watches.find(({ men }) => men.includes(id));
}

function freeSlits(view: View, soldier: Soldier, { slits }: Defence): number[] {
  return slits.filter((node) => (pieceOnNode(view, node) ?? soldier).id === soldier.id);
}

/** A bow takes a free arrow slit that overlooks the enemy, if one is near, and otherwise any post that does. */
function bowFlow(view: View, soldier: Soldier, defence: Defence): Flood {
  const free = freeSlits(view, soldier, defence);
  const toSlit = free.length > 0 ? flowAfoot(view, soldier, free) : null;
  const near = toSlit && toSlit.cost[nodeOf(footwaysOf(view), soldier)] <= WALK_TO_A_SLIT;
  return near ? toSlit : flowAfoot(view, soldier, defence.posts);
}

/** A slit that is one move away is worth going to before he shoots. */
function intoSlit(view: View, soldier: Soldier, defence: Defence): Command | null {
  const free = isShooter(soldier) && soldier.actions === 2 && !soldier.gait ? freeSlits(view, soldier, defence) : [];
  const range = free.length > 0 && !hasSlits(view, soldier) ? Range.of(view, soldier, 'walk', 1) : null;
  const isAimedAt = aimedSquares(view);
  const slit = range?.found.reached.find(
    (node) => free.includes(node) && !range.provokes(node) && !isAimedAt(spotOf(range.ways, node)),
  );
  return range && slit !== undefined ? range.moveTo(slit) : null;
}

function defendingDuty({ view, memory, care }: Mind, soldier: Soldier, defence: Defence): Duty {
  const ways = footwaysOf(view);
  const bailey = baileyOf(view);
  const toHeart = flowTo(ways, heartOf(view));
  const isOurs = ourGround(view);
  const keepIn = (node: number): number => (isOurs(node) ? 0 : OUTSIDE);

  if (defence.lastStand && spanOf(soldier) === 1) return lastStandDuty(view);
  if (defence.garrison.includes(soldier.id))
    return {
      flow: toHeart,
      standoff: 0,
      leash: (node) => toHeart.cost[node] === 0,
      why: 'The objective cannot be taken while a defender is in it.',
    };
  if (isShooter(soldier))
    return {
      flow: bowFlow(view, soldier, defence),
      standoff: 0,
      leash: isOurs,
      dislike: keepIn,
      why: 'A bow belongs on the part of the wall that overlooks the enemy.',
    };

  const front = defence.fronts[soldier.id % defence.fronts.length];
  const mouth = front?.mouth ?? heartOf(view);
  // Men who have got past the front are hunted down. When they near the heart, everyone falls back.
  const fromMouth = once(() => flowTo(ways, mouth).cost);
  const strays = defence.intruders.filter((node) => fromMouth()[node] > 4);
  const lost = strays.some((node) => toHeart.cost[node] <= AT_THE_DOOR);
  const watch = lost ? undefined : watchOf(defence, soldier);
  const rank = soldierRow(soldier).weapon.use === 'reach' ? SECOND_RANK : 0;
  if (watch) {
    const flow = flowTo(ways, watch.tops);
    const left = Math.max(flow.cost[nodeOf(ways, soldier)], AT_THE_DOOR / 2);
    return {
      flow,
      standoff: 0,
      leash: (node) => isOurs(node) && flow.cost[node] <= left,
      dislike: keepIn,
      why: 'The enemy is coming to that part of the wall, and has to be met on top of it.',
    };
  }
  if (strays.length > 0 && (lost || !front?.open || soldier.id % 2 === 0))
    return {
      flow: flowAfoot(view, soldier, strays),
      standoff: 0,
      leash: isOurs,
      dislike: keepIn,
      why: lost
        ? 'The enemy is at the objective, so everyone falls back on it.'
        : 'Men who have got past the front must be hunted down.',
    };

  const covered = bowsCovering(memory.bows)(ways.relief);
  const dislike = (node: number): number =>
    bailey[node] ? (care.wary && !front?.open ? Math.min(3, covered[ways.square[node]]) : 0) : OUTSIDE;
  const flow = flowAfoot(view, soldier, mouth);
  const cutOff = flow.cost[nodeOf(ways, soldier)] === UNREACHED;
  return {
    flow,
    standoff: front?.open || front?.beset ? rank : BEHIND_FAILING_WALL + rank,
    leash: (node) => cutOff || isOurs(node),
    dislike: cutOff ? undefined : dislike,
    why: front?.open
      ? 'Just inside a breach, several can strike at each man who comes through.'
      : 'That part of the wall is likeliest to fall, so the line forms behind it.',
  };
}

/** The next step of a sally or an errand. Null if he is at it and can do no more, and undefined if he is not at one. */
function detachedCommand(mind: Mind, soldier: Soldier, { sally, errands }: Defence): Command | null | undefined {
  const { view } = mind;
  const sallying = sally?.men.includes(soldier.id) ? sallyCommand(mind, soldier, sally) : undefined;
  if (sallying !== undefined) return sallying;

  const ways = footwaysOf(view);
  if (flowTo(ways, heartOf(view)).cost[nodeOf(ways, soldier)] === UNREACHED) return homecoming(mind, soldier);
  const errand = errands.find(({ men }) => men.includes(soldier.id));
  const posts = errand ? errandPosts(view, soldier, errand) : [];
  if (!errand || posts.length === 0) return undefined;
  mind.why = ERRANDS[errand.job] ?? null;
  return errandCommand(mind, soldier, errand, posts);
}

/** With only the enemy in the building that he has to take, the first man who can get into it does. */
function denyCapture(view: View, soldier: Soldier): Command | null {
  const { objective } = view;
  if (objective.type !== 'capture' || !isBeingTaken(view, objective.target.index)) return null;
  const range = Range.of(view, soldier);
  const heart = heartOf(view);
  const inside = range?.found.reached.find((node) => heart.includes(node) && range.canStop(node));
  return range && inside !== undefined ? range.moveTo(inside) : null;
}

/** A bow shoots from what he rides in, and a blade gets down from it. */
function defendingSoldier(mind: Mind, soldier: Soldier, defence: Defence): Command | null {
  const { view } = mind;
  const wanted = !isShooter(soldier) && !watchOf(defence, soldier) && defence.fronts.some(({ open }) => open);
  const denial = mind.because(
    'The battle is lost unless a defender is in the objective when this turn ends.',
    denyCapture(view, soldier),
  );
  if (denial) return denial;
  // Once there is a breach, the garrison needs every blade.
  const chore = choreFor(mind, soldier, view.breachedIn === null ? 'own' : 'none', wanted ? 'wanted-below' : 'free');
  const detached = chore ?? (soldier.prone || soldier.aboard ? undefined : detachedCommand(mind, soldier, defence));
  if (detached !== undefined) return detached;
  const duty = defendingDuty(mind, soldier, defence);
  const alighting = soldier.aboard && !isShooter(soldier) ? alightAlong(view, soldier, duty.flow) : null;
  return (
    mind.because('A blade is more use on his feet.', alighting) ??
    mind.because('An arrow slit is the best cover on the wall.', intoSlit(view, soldier, defence)) ??
    soldierCommand(mind, soldier, duty)
  );
}

/** The garrison has no use for a ram or a ladder, and the crew are more use with their axes. */
function defendingEngine(mind: Mind, engine: Engine): Command | null {
  const { view } = mind;
  const chore = upkeepFor(mind, engine);
  if (chore) return chore;
  if (rangedRowOf(engine))
    return shootAtTroops(mind, engine) ?? (engine.aim ? null : repairCommand(view, engine, true));
  mind.why = 'The garrison has no use for it.';
  return familyOf(engine) === 'barge' ? null : ifLegal(view, { type: 'abandon', piece: engine.id });
}

/** The next command for one of the defender's pieces, or null if it has finished its turn. */
export function defendingCommand(mind: Mind, piece: Piece, defence: Defence): Command | null {
  if (piece.kind === 'engine') return defendingEngine(mind, piece);
  return piece.actions === 0 && piece.stride < STRAIGHT * 2 ? null : defendingSoldier(mind, piece, defence);
}
