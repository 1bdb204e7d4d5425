import type { Command } from '../battle/command';
import { familyOf } from '../battle/engines/crew';
import { posternAt } from '../battle/jobs/ferrying';
import { sideNear } from '../battle/nearby';
import { boxOf, footwaysOf, isEngine, isSoldier, menOf, pieceById, piecesOf, rowOf } from '../battle/pieces';
import type { Engine, Piece, Soldier, SquareTarget, View } from '../battle/state';
import type { Gate } from '../grid/board';
import { isBreached, onBoard } from '../grid/board';
import { UNREACHED } from '../grid/flood';
import { least } from '../grid/pick';
import { indexOf } from '../grid/relief';
import { boxAt, distance, type Square, shifted, squaresOf } from '../grid/square';
import { nodeOf, STRAIGHT } from '../grid/ways';
import type { Postern } from '../grid/works';
import { SIGHT } from '../rules/combat';
import { sum } from '../rules/dice';
import { soldierRow } from '../rules/kinds';
import { gateLabour } from '../rules/structures';
import { isHand } from './chores';
import { isGunAtWork } from './counter-battery';
import { type Errand, errandCommand, ourGround } from './errands';
import { flowTo } from './flows';
import { baileyOf } from './goal';
import type { Hands } from './hands';
import { jobPosts } from './job-drill';
import type { Mind } from './mind';
import { soldierCommand } from './soldiering';
import { pieceWorth } from './worth';

/** A party sent out against one engine, by the postern at `door` or else by a gate. */
export interface Sally {
  door: Square;
  gate?: number;
  quarry: number;
  men: number[];
}

/** The gate that a sally has gone out by, and whether it is safe to have it open. */
export interface Port {
  gate: number;
  open: boolean;
}

type Exit = Pick<Postern, 'inside' | 'outside'> & { gate?: number };

/** In squares: an enemy soldier this near could be through an open gate before it was shut. */
const RUSH = 18;
const PARTY = 4;
/** In squares: how far the party comes from, and how far it goes out. */
const MUSTERS_WITHIN = 16;
const GOES_OUT = { usually: 18, outgunned: 36 } as const;
/** Enemies this near an engine, in squares, guard it. A party that is already out stays until they are nearer. */
const GUARDED_WITHIN = { setOut: 12, stay: 7 } as const;
/** What one of a crew adds to the guard: he has to leave his engine to fight. */
const CREWMAN = 0.25;
const ODDS = { setOut: 1.5, stay: 1 } as const;

/** The posterns that still lead from the bailey to the open. */
function posternsOf(view: View): Postern[] {
  if (view.board.posterns.length === 0) return [];
  const bailey = baileyOf(view);
  return view.board.posterns.filter(
    ({ inside, outside }) =>
      posternAt(view, inside) && bailey[indexOf(view.board, inside)] && !bailey[indexOf(view.board, outside)],
  );
}

function isQuiet(view: View, gate: Gate): boolean {
  return !sideNear(view, 'attacker', boxAt(gate), RUSH).some(
    (enemy) => isSoldier(enemy) && distance(enemy, gate) <= RUSH,
  );
}

/** The gates out of the bailey that can be opened or shut in one round, with no enemy near and no drawbridge to work. */
function gatesOut(view: View): Exit[] {
  const bailey = baileyOf(view);
  return view.board.gates.flatMap((gate, index) => {
    const [inside, outside] = [1, -1].map((way) => shifted(gate, gate.inward, way));
    const { actions, perRound } = gateLabour(gate.size);
    const leadsOut =
      onBoard(view.board, outside) && bailey[indexOf(view.board, inside)] && !bailey[indexOf(view.board, outside)];
    const handy = actions <= perRound && !gate.drawbridge && !isBreached(gate);
    return leadsOut && handy && isQuiet(view, gate) ? { inside, outside, gate: index } : [];
  });
}

/** A sally's gate is kept open until all are back, unless the enemy comes near it. */
export function portFor(view: View, sally: Sally | null, before: Port | undefined): Port | undefined {
  const isOurs = ourGround(view);
  const isOut = (man: Piece): boolean => isHand(man) && !isOurs(nodeOf(footwaysOf(view), man));
  const gate = sally?.gate ?? (before && piecesOf(view, 'defender').some(isOut) ? before.gate : undefined);
  return gate === undefined ? undefined : { gate, open: isQuiet(view, view.board.gates[gate]) };
}

/** Blades cannot get at the crew of a tower or of a barge. */
function isPrey(piece: Piece | undefined): piece is Engine {
  if (piece?.kind !== 'engine' || piece.side === 'defender' || piece.aboard || piece.disabled) return false;
  return piece.crew.length > 0 && !['tower', 'barge'].includes(familyOf(piece));
}

function outmatches(view: View, party: Piece[], engine: Engine, stage: keyof typeof ODDS): boolean {
  const strength = (men: Piece[]): number => sum(men.map((man) => pieceWorth(view, man)));
  const guards = piecesOf(view, 'attacker').filter(
    (enemy) => isSoldier(enemy) && distance(enemy, engine) <= GUARDED_WITHIN[stage],
  );
  const hidden = view.mustered.attacker - view.slain - menOf(view, 'attacker');
  const isFar = stage === 'setOut' && party.every((man) => distance(man, engine) > SIGHT.range);
  // Whoever is not accounted for may be standing by an engine that is too far off to be seen round.
  const unseen = view.fog && isFar ? Math.max(0, hidden) : 0;
  return strength(party) >= (strength(guards) + unseen + engine.crew.length * CREWMAN) * ODDS[stage];
}

/** Whether the enemy has more guns at work than the garrison, which can then only sit and be battered. */
function isOutgunned(view: View): boolean {
  const guns = view.pieces.filter(isEngine).filter(isGunAtWork);
  return guns.filter(({ side }) => side === 'attacker').length * 2 > guns.length;
}

/** The sally that is under way, while its engine still works and the odds hold. */
export function keptSally(view: View, hands: Hands, before: Sally | null): Sally | null {
  const engine = before ? pieceById(view, before.quarry) : undefined;
  if (!before || !isPrey(engine) || (before.gate !== undefined && !isQuiet(view, view.board.gates[before.gate])))
    return null;
  const party = hands.nearest(engine, PARTY, Infinity, ({ id }) => before.men.includes(id));
  return outmatches(view, party, engine, 'stay') ? { ...before, men: hands.take(party) } : null;
}

/**
 * Up to half of the free blades, sappers first, go out against an engine that is near a postern and has too few to
 * guard it. A garrison that is outgunned goes twice as far, and opens a gate if no postern will do.
 */
export function newSally(view: View, hands: Hands): Sally | null {
  const ways = footwaysOf(view);
  const isNoSapper = (man: Soldier): number => Number(soldierRow(man).disableDevice === null);
  const outgunned = isOutgunned(view);
  const reach = GOES_OUT[outgunned ? 'outgunned' : 'usually'];
  const exits: Exit[] = [...posternsOf(view), ...(outgunned ? gatesOut(view) : [])];
  for (const { inside, outside, gate } of exits) {
    const prey = view.pieces.filter(isPrey).filter((engine) => distance(engine, outside) <= reach);
    if (prey.length === 0) continue;
    const { cost } = flowTo(ways, [indexOf(view.board, outside)]);
    const party = hands
      .nearest(inside, hands.count, MUSTERS_WITHIN)
      .sort((a, b) => isNoSapper(a) - isNoSapper(b))
      .slice(0, Math.min(PARTY, Math.ceil(hands.count / 2)));
    const engine = least(
      prey.filter((one) => cost[nodeOf(ways, one)] <= reach * STRAIGHT && outmatches(view, party, one, 'setOut')),
      (one) => cost[nodeOf(ways, one)],
    );
    if (engine) return { door: inside, ...(gate !== undefined && { gate }), quarry: engine.id, men: hands.take(party) };
  }
  return null;
}

/** The errand of going through a postern, with the places at its near door. */
function through(view: View, soldier: Soldier, door: Square, outwards: boolean): [Omit<Errand, 'men'>, number[]] {
  const target: SquareTarget = { kind: 'square', x: door.x, y: door.y };
  const bailey = baileyOf(view);
  const posts = jobPosts(view, soldier, 'postern', target).filter((node) => (bailey[node] === 1) === outwards);
  return [{ job: 'postern', target }, posts];
}

/** One of the party goes out, and makes for the engine. Undefined if there is nothing left to go for. */
export function sallyCommand(mind: Mind, soldier: Soldier, { door, gate, quarry }: Sally): Command | null | undefined {
  const { view } = mind;
  const ways = footwaysOf(view);
  const engine = pieceById(view, quarry);
  if (!isPrey(engine)) return undefined;
  const here = nodeOf(ways, soldier);
  const why = `The enemy’s ${rowOf(engine).name} has too few men to guard it against a sally.`;
  mind.why = why;
  if (gate !== undefined && !view.board.gates[gate].open && ourGround(view)(here))
    return soldierCommand(mind, soldier, {
      flow: flowTo(ways, [indexOf(view.board, door)]),
      standoff: 0,
      leash: ourGround(view),
      why,
    });
  if (gate === undefined && ourGround(view)(here)) {
    const [errand, posts] = through(view, soldier, door, true);
    return posts.length > 0 ? errandCommand(mind, soldier, errand, posts) : undefined;
  }
  const flow = flowTo(
    ways,
    squaresOf(boxOf(engine)).map((square) => indexOf(view.board, square)),
  );
  const leash = (node: number): boolean => flow.cost[node] <= Math.max(flow.cost[here], STRAIGHT * 3);
  return soldierCommand(mind, soldier, { flow, standoff: STRAIGHT, leash, why });
}

/** A man who is shut out comes back by the nearest postern. Undefined if he can get to none. */
export function homecoming(mind: Mind, soldier: Soldier): Command | null | undefined {
  const { view } = mind;
  const ways = footwaysOf(view);
  const here = nodeOf(ways, soldier);
  const door = least(posternsOf(view), ({ outside }) => {
    const cost = flowTo(ways, [indexOf(view.board, outside)]).cost[here];
    return cost === UNREACHED ? Infinity : cost;
  });
  if (!door) return undefined;
  mind.why = 'He is shut out, and a postern is the way back.';
  const [errand, posts] = through(view, soldier, door.outside, false);
  return posts.length > 0 ? errandCommand(mind, soldier, errand, posts) : undefined;
}
