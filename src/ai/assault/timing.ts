import { familyOf, rangedRowOf } from '../../battle/engines/crew';
import { nextLull } from '../../battle/lull/night';
import { boxOf, footwaysOf, isEngine, isSoldier, pieceById, piecesOf } from '../../battle/pieces';
import type { Engine, Piece, View } from '../../battle/state';
import { cellAt } from '../../grid/board';
import { UNREACHED } from '../../grid/flood';
import { gearOf } from '../../grid/footing';
import { indexOf } from '../../grid/relief';
import { boxAt, boxDistance, distance, type Square, shifted } from '../../grid/square';
import { nodeOf } from '../../grid/ways';
import { isFirearm } from '../../rules/engines';
import type { Care } from '../care';
import { flowTo, MARCH } from '../flows';
import type { Assault, Mission } from '../memory';
import { type Breach, HOPELESS } from './breach';
import { bridgesOn, roundsToLay } from './bridging';

/** In rounds: the longest that a quick way in is held back for a slow one. */
const PATIENCE = 5;
/** The rounds that the fight takes, once the attacker is in. */
export const FIGHT = 8;
/** A bridge is to be down this many rounds before the engine that crosses it is at its post. */
const BRIDGE_LEAD = 3;
/** In squares: how near a wall is too near to wait, and how near a bomb is too near to work. */
const AT_THE_WALL = 3;
const BLAST = 5;
/** How many rounds early the stormers set out behind a ram. */
const WITH_THE_RAM = 4;
/** The rounds of fighting before nightfall that are worth crossing the open for. */
const WORTH_A_STORM = 2;

type Timing = Pick<Assault, 'zeroHour' | 'storming' | 'rallies'>;

const isWayUp = ({ purpose }: Mission): boolean => purpose === 'scale' || purpose === 'land';

/** The rounds that the middle man of those on foot needs to get to any of some squares. */
function marchTo(view: View, squares: Square[]): number {
  const ways = footwaysOf(view);
  const { cost } = flowTo(
    ways,
    squares.map((square) => indexOf(ways.relief, square)),
  );
  const marches = piecesOf(view, view.side)
    .filter((piece) => isSoldier(piece) && !piece.aboard)
    .map((soldier) => cost[nodeOf(ways, soldier)])
    .filter((march) => march !== UNREACHED);
  return (marches.sort((a, b) => a - b)[marches.length >> 1] ?? 0) / MARCH;
}

/** Where men on foot wait for a way up: at its post, or on the bank that is still to be bridged. */
function rallyOf({ post, crossings: [lane] }: Mission): Square {
  return lane ? shifted(lane.at, lane.toward, -1) : post;
}

/** The round in which the ways up are to open together. Once fixed, it is never put off. */
function zeroHourFor(view: View, ways: Mission[], march: number, breach: number, before: number | null): number | null {
  if (ways.length === 0) return before;
  const rounds = ways.map((mission) => mission.rounds);
  const soonest = Math.max(Math.min(...rounds), Math.ceil(march));
  const patience = Math.max(0, Math.min(PATIENCE, view.rounds - view.round - soonest - FIGHT));
  const together = Math.max(soonest, ...[...rounds, Math.ceil(breach)].filter((one) => one <= soonest + patience));
  return Math.min(before ?? Infinity, view.round + together - 1);
}

function burnsPowder(engine: Engine): boolean {
  const row = rangedRowOf(engine);
  return row !== null && isFirearm(row);
}

function ramsGate(view: View, { piece, purpose, target, crossings }: Mission): boolean {
  if (purpose !== 'batter' || crossings.length > 0 || cellAt(view.board, target)?.gate === undefined) return false;
  return familyOf(pieceById(view, piece) as Engine) === 'ram';
}

/** One that is already at the wall is worse off waiting than going on. */
function isCommitted(view: View, { mover, target }: Mission): boolean {
  return boxDistance(boxOf(pieceById(view, mover) as Engine), boxAt(target)) <= AT_THE_WALL;
}

/** Sets which missions wait out of bowshot, so that each gets to the wall when it is wanted and no sooner. */
function holdBack(view: View, missions: Mission[], breach: Breach, opensIn: number, zeroIn: number): void {
  for (const mission of missions) {
    if (isWayUp(mission)) mission.waits = !breach.open && mission.rounds < zeroIn && !isCommitted(view, mission);
    if (mission.purpose === 'shelter') mission.waits = mission.rounds + 2 < Math.min(opensIn, zeroIn || Infinity);
  }
  const release = (bridges: Mission[], neededIn: number): void => {
    for (const bridge of bridges) bridge.waits &&= bridge.rounds + 1 < neededIn;
  };
  release(bridgesOn(missions, breach.crossings), breach.rounds);
  for (const { purpose, crossings, rounds, waits } of missions)
    if (purpose !== 'bridge') release(bridgesOn(missions, crossings), (waits ? zeroIn : rounds) - BRIDGE_LEAD);
}

/** A bomb and a ram or a gallery take turns at one place: whichever is there, or else the bomb, goes first. */
function takeTurns(view: View, missions: Mission[]): void {
  const battering = missions.filter(({ purpose }) => purpose === 'batter');
  const bombs = battering.filter(({ piece }) => familyOf(pieceById(view, piece) as Engine) === 'bomb');
  for (const bomb of bombs) {
    for (const other of battering.filter((one) => !bombs.includes(one) && distance(one.target, bomb.target) <= BLAST)) {
      if (bomb.rounds > 0 && other.rounds <= 1) bomb.waits = true;
      else other.waits ||= bomb.rounds <= 1 && other.rounds <= 2;
    }
  }
}

/** Whether night would fall before a storm that set out now had got anywhere. */
export function isTooLate(view: View, breach: Breach): boolean {
  const lull = nextLull(view);
  return !!lull && lull.after - view.round < Math.max(breach.rounds, marchTo(view, [breach.approach])) + WORTH_A_STORM;
}

/** Weighs the breach against the escalade, and calls the stormers up in time for whichever opens first. */
export function timeAssault(
  view: View,
  missions: Mission[],
  breach: Breach,
  before: Assault | null,
  care: Care,
): Timing {
  const bridges = bridgesOn(missions, breach.crossings);
  const opensIn = Math.max(breach.rounds, roundsToLay(bridges));
  const scalings = missions.filter(isWayUp);
  const afoot = scalings.filter(({ mover }) => gearOf((pieceById(view, mover) as Engine).type) !== 'hull');
  const toWalls = afoot.length > 0 ? marchTo(view, afoot.map(rallyOf)) : 0;
  const zeroHour = zeroHourFor(view, scalings, toWalls, opensIn, before?.zeroHour ?? null);
  const zeroIn = scalings.length === 0 || zeroHour === null ? 0 : zeroHour - view.round + 1;
  holdBack(view, missions, breach, opensIn, zeroIn);
  takeTurns(view, missions);

  const soonest = Math.max(zeroIn, Math.min(...afoot.map(({ rounds }) => rounds)));
  if (soonest < opensIn) {
    const due = afoot.filter(({ rounds }) => rounds <= soonest + 1);
    // A ladder with nobody on it is easily pushed down, so ladders need the men most.
    const ladders = due.filter(({ piece }) => familyOf(pieceById(view, piece) as Engine) === 'ladder');
    const rallies = (ladders.length > 0 ? ladders : due).map(rallyOf);
    const lead = Math.ceil(toWalls) + (before?.storming ? 3 : 1);
    return { zeroHour, rallies, storming: breach.open || soonest <= lead };
  }
  const march = marchTo(view, [breach.approach]);
  // Men who come early have to stand and wait, which is not to be done under powder or for a bomb that may never get there.
  const isPowder = (piece: Piece): boolean =>
    isEngine(piece) &&
    piece.crew.length > 0 &&
    (piece.side === view.side ? familyOf(piece) === 'bomb' : burnsPowder(piece));
  // A ram may burst a gate at any blow, and whoever is first into the gateway holds it.
  const rammed = !care.careless && missions.some((mission) => ramsGate(view, mission));
  const early = rammed ? Math.max(care.headStart, WITH_THE_RAM) : care.headStart;
  const headStart = view.pieces.some(isPowder) ? Math.min(0, care.headStart) : early;
  const coming = (breach.obstacles.length > 0 || bridges.length > 0) && opensIn < HOPELESS;
  const lead = (before?.storming ? march + 3 : march - 1) + headStart;
  // Once an outer wall is down they move up to the next, so as to be first through it.
  const halfWayIn = view.breachedIn !== null && !care.careless;
  return { zeroHour, rallies: [], storming: breach.open || (coming && (halfWayIn || opensIn <= lead)) };
}
