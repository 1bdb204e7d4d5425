import { boxOf, footNavOf, isEngine, pieceById } from '../../battle/core/pieces';
import type { Engine, Piece, View } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { nextLull } from '../../battle/systems/lull/state';
import { cellAt } from '../../grid/board';
import { UNREACHED } from '../../grid/distance-field';
import { boxAt, boxDistance, distance, offsetSquare, type Square } from '../../grid/square';
import { costFrom, flowToSquares, ROUND_MARCH } from '../../orders/movement/flow-fields';
import { groundSoldiersOf } from '../../orders/roster';
import { isRam } from '../../rules/engines/engine-row';
import { usesGunpowder } from '../../rules/engines/engines';
import { engineRow } from '../../rules/kinds';
import { clamp } from '../../util/math';
import type { Difficulty } from '../difficulty';
import type { AssaultPlan, Mission } from '../memory';
import { type BreachPlan, HOPELESS_ROUNDS } from './breach';
import { bridgesOn, roundsToLay } from './missions/bridging';

/** In rounds: the longest that a quick way in is held back for a slow one. */
const LONGEST_DELAY = 5;
/** The rounds that the fight takes, once the attacker is in. */
export const FIGHT_ROUNDS = 8;
/** A bridge is to be down this many rounds before the engine that crosses it is at its post. */
const BRIDGE_LEAD_ROUNDS = 3;
/** In squares: how near a wall is too near to wait, and how near a bomb is too near to work. */
const WALL_CLEARANCE = 3;
const BOMB_CLEARANCE = 5;
const RAM_HEAD_START = 4;
/** A storm sets out only if it leaves this many rounds of fighting before nightfall. */
const SHORTEST_STORM = 2;

type Timing = Pick<AssaultPlan, 'zeroHour' | 'storming' | 'rallies'>;

const engineOf = (view: View, id: number): Engine => pieceById(view, id) as Engine;
const isWayUp = ({ purpose }: Mission): boolean => purpose === 'scale' || purpose === 'land';

/** The rounds that the median foot soldier needs to reach any of the squares. */
function medianMarchRounds(view: View, squares: Square[]): number {
  const flow = flowToSquares(footNavOf(view), squares);
  const marches = groundSoldiersOf(view)
    .map((soldier) => costFrom(flow, soldier))
    .filter((march) => march !== UNREACHED);
  return (marches.sort((a, b) => a - b)[marches.length >> 1] ?? 0) / ROUND_MARCH;
}

/** Where men on foot wait for a way up: at its post, or on the bank that is still to be bridged. */
function rallyPoint({ post, crossings: [lane] }: Mission): Square {
  return lane ? offsetSquare(lane.at, lane.toward, -1) : post;
}

/** The round in which the ways up are to open together. Once fixed, it is never put off. */
function assaultRoundFor(
  view: View,
  waysUp: Mission[],
  march: number,
  breach: number,
  before: number | null,
): number | null {
  if (waysUp.length === 0) return before;
  const rounds = waysUp.map((mission) => mission.rounds);
  const soonest = Math.max(Math.min(...rounds), Math.ceil(march));
  const patience = clamp(view.rounds - view.round - soonest - FIGHT_ROUNDS, 0, LONGEST_DELAY);
  const together = Math.max(soonest, ...[...rounds, Math.ceil(breach)].filter((one) => one <= soonest + patience));
  return Math.min(before ?? Infinity, view.round + together - 1);
}

function burnsPowder(engine: Engine): boolean {
  const row = rangedRowOf(engine);
  return row !== null && usesGunpowder(row);
}

function ramsGate(view: View, { piece, purpose, target, crossings }: Mission): boolean {
  if (purpose !== 'batter' || crossings.length > 0 || cellAt(view.board, target)?.gate === undefined) return false;
  return isRam(engineRow(engineOf(view, piece)));
}

/** An engine that is already at the wall is worse off waiting than going on. */
function isCommitted(view: View, { mover, target }: Mission): boolean {
  return boxDistance(boxOf(engineOf(view, mover)), boxAt(target)) <= WALL_CLEARANCE;
}

/** Sets which missions wait out of bowshot, so that each gets to the wall when it is wanted and no sooner. */
function holdBack(view: View, missions: Mission[], breach: BreachPlan, opensIn: number, zeroIn: number): void {
  for (const mission of missions) {
    if (isWayUp(mission)) mission.waits = !breach.open && mission.rounds < zeroIn && !isCommitted(view, mission);
    if (mission.purpose === 'shelter') mission.waits = mission.rounds + 2 < Math.min(opensIn, zeroIn || Infinity);
  }
  const release = (bridges: Mission[], neededIn: number): void => {
    for (const bridge of bridges) bridge.waits &&= bridge.rounds + 1 < neededIn;
  };
  release(bridgesOn(missions, breach.crossings), breach.rounds);
  for (const { purpose, crossings, rounds, waits } of missions)
    if (purpose !== 'bridge') release(bridgesOn(missions, crossings), (waits ? zeroIn : rounds) - BRIDGE_LEAD_ROUNDS);
}

/** A bomb takes turns at one place with a ram or a gallery. Whichever is there goes first, or else the bomb. */
function sequenceBombs(view: View, missions: Mission[]): void {
  const battering = missions.filter(({ purpose }) => purpose === 'batter');
  const bombs = battering.filter(({ piece }) => engineRow(engineOf(view, piece)).plantable);
  for (const bomb of bombs) {
    for (const other of battering) {
      if (bombs.includes(other) || distance(other.target, bomb.target) > BOMB_CLEARANCE) continue;
      if (bomb.rounds > 0 && other.rounds <= 1) bomb.waits = true;
      else other.waits ||= bomb.rounds <= 1 && other.rounds <= 2;
    }
  }
}

/** Whether night would fall before a storm that set out now had got anywhere. */
export function isTooLateToStorm(view: View, breach: BreachPlan): boolean {
  const lull = nextLull(view);
  const arrival = (): number => Math.max(breach.rounds, medianMarchRounds(view, [breach.approach]));
  return !!lull && lull.after - view.round < arrival() + SHORTEST_STORM;
}

/** Weighs the breach against the escalade, and calls the stormers up in time for whichever opens first. */
export function timeAssault(
  view: View,
  missions: Mission[],
  breach: BreachPlan,
  before: AssaultPlan | null,
  skill: Difficulty,
): Timing {
  const bridges = bridgesOn(missions, breach.crossings);
  const opensIn = Math.max(breach.rounds, roundsToLay(bridges));
  const scalings = missions.filter(isWayUp);
  const afoot = scalings.filter(({ mover }) => !engineRow(engineOf(view, mover)).floats);
  const toWalls = afoot.length > 0 ? medianMarchRounds(view, afoot.map(rallyPoint)) : 0;
  const zeroHour = assaultRoundFor(view, scalings, toWalls, opensIn, before?.zeroHour ?? null);
  const zeroIn = scalings.length === 0 || zeroHour === null ? 0 : zeroHour - view.round + 1;
  holdBack(view, missions, breach, opensIn, zeroIn);
  sequenceBombs(view, missions);

  const soonest = Math.max(zeroIn, Math.min(...afoot.map(({ rounds }) => rounds)));
  if (soonest < opensIn) {
    const due = afoot.filter(({ rounds }) => rounds <= soonest + 1);
    // A ladder with nobody on it is easily pushed down, so ladders need the men most.
    const ladders = due.filter(({ piece }) => engineRow(engineOf(view, piece)).raises === 'ladder');
    const rallies = (ladders.length > 0 ? ladders : due).map(rallyPoint);
    const lead = Math.ceil(toWalls) + (before?.storming ? 3 : 1);
    return { zeroHour, rallies, storming: breach.open || soonest <= lead };
  }
  const march = medianMarchRounds(view, [breach.approach]);
  // Men who come early have to wait, which is too risky under cannon or for a bomb that may never arrive.
  const isPowder = (piece: Piece): boolean =>
    isEngine(piece) &&
    piece.crew.length > 0 &&
    (piece.side === view.side ? !!engineRow(piece).plantable : burnsPowder(piece));
  // A ram may burst a gate at any blow, and whoever is first into the gateway holds it.
  const rammed = !skill.careless && missions.some((mission) => ramsGate(view, mission));
  const early = rammed ? Math.max(skill.headStart, RAM_HEAD_START) : skill.headStart;
  const headStart = view.pieces.some(isPowder) ? Math.min(0, skill.headStart) : early;
  const coming = (breach.obstacles.length > 0 || bridges.length > 0) && opensIn < HOPELESS_ROUNDS;
  const lead = (before?.storming ? march + 3 : march - 1) + headStart;
  // Once an outer wall is down they move up to the next, so as to be first through it.
  const halfWayIn = view.breachedIn !== null && !skill.careless;
  return { zeroHour, rallies: [], storming: breach.open || (coming && (halfWayIn || opensIn <= lead)) };
}
