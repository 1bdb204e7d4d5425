import { posternAt } from '../../battle/actions/postern';
import { squareTarget } from '../../battle/combat/targeting';
import type { Command } from '../../battle/core/command';
import { sidePiecesNear } from '../../battle/core/nearby';
import { boxOf, footNavOf, isEngine, isSoldier, menOnSide, pieceById, piecesOf, rowOf } from '../../battle/core/pieces';
import type { Engine, Piece, Soldier, View } from '../../battle/core/state';
import { isCarried } from '../../battle/transport/carried';
import { type Gate, isBreached, onBoard } from '../../grid/board';
import { UNREACHED } from '../../grid/distance-field';
import { nodeOf, STRAIGHT_COST } from '../../grid/nav-graph';
import { boxAt, distance, offsetSquare, type Square, squaresOf } from '../../grid/square';
import { squareIndex } from '../../grid/terrain-grid';
import type { Postern } from '../../grid/works';
import { costFrom, flowToSquares } from '../../orders/movement/flow-fields';
import { actionPosts } from '../../orders/movement/walk-to-action';
import { soldiersOf } from '../../orders/roster';
import { pieceValue } from '../../orders/tactics/scoring';
import { soldierCommand } from '../../orders/tactics/soldier-turn';
import { SIGHT } from '../../rules/combat/modifiers';
import { engineRow, soldierRow } from '../../rules/kinds';
import { gateLabour } from '../../rules/structures/structures';
import { sum } from '../../util/math';
import { minBy } from '../../util/pick';
import { isGunAtWork } from '../attack/counter-battery';
import type { AiContext } from '../context';
import { baileyOf } from '../objective';
import { isAssignable } from '../units/crew-and-gates';
import { defendedGround, workCommand } from './defender-assignments';
import type { SoldierPool } from './soldier-pool';

/** A party sent out against one engine, by the postern at `door` or else by a gate. */
export interface Sally {
  door: Square;
  gate?: number;
  target: number;
  men: number[];
}

/** The gate that a sally has gone out by, and whether it is safe to have it open. */
export interface SallyGate {
  gate: number;
  open: boolean;
}

type Exit = Pick<Postern, 'inside' | 'outside'> & { gate?: number };

/** In squares: an enemy soldier this near could be through an open gate before it was shut. */
const RUSH_DISTANCE = 18;
const PARTY_SIZE = 4;
/** In squares: how far the party comes from, and how far it goes out. */
const RECRUIT_RADIUS = 16;
const SALLY_RANGE = { usually: 18, outgunned: 36 } as const;
/** Enemies this near an engine, in squares, guard it. A party that is already out stays until they are nearer. */
const GUARDED_WITHIN = { setOut: 12, stay: 7 } as const;
/** A crewman adds little to the guard, since he has to leave his engine to fight. */
const CREWMAN_STRENGTH = 0.25;
const STRENGTH_RATIO = { setOut: 1.5, stay: 1 } as const;

function leadsOutOfBailey(view: View, { inside, outside }: Exit): boolean {
  const isInside = (square: Square): boolean => baileyOf(view)[squareIndex(view.board, square)] === 1;
  return onBoard(view.board, outside) && isInside(inside) && !isInside(outside);
}

/** The posterns that still lead from the bailey to the open. */
function posternsOf(view: View): Postern[] {
  return view.board.posterns.filter((postern) => posternAt(view, postern.inside) && leadsOutOfBailey(view, postern));
}

function isQuiet(view: View, gate: Gate): boolean {
  return !sidePiecesNear(view, 'attacker', boxAt(gate), RUSH_DISTANCE).some(
    (enemy) => isSoldier(enemy) && distance(enemy, gate) <= RUSH_DISTANCE,
  );
}

/** The gates out of the bailey that can be opened or shut in one round, with no enemy near and no drawbridge to work. */
function gatesOut(view: View): Exit[] {
  return view.board.gates.flatMap((gate, index) => {
    const [inside, outside] = [1, -1].map((way) => offsetSquare(gate, gate.inward, way));
    const { actions, perRound } = gateLabour(gate.size);
    const handy = actions <= perRound && !gate.drawbridge && !isBreached(gate);
    const exit = { inside, outside, gate: index };
    return handy && leadsOutOfBailey(view, exit) && isQuiet(view, gate) ? exit : [];
  });
}

/** A sally's gate is kept open until all are back, unless the enemy comes near it. */
export function planSallyGate(view: View, sally: Sally | null, before: SallyGate | undefined): SallyGate | undefined {
  const isOurs = defendedGround(view);
  const isOut = (man: Piece): boolean => isAssignable(man) && !isOurs(nodeOf(footNavOf(view), man));
  const gate = sally?.gate ?? (before && piecesOf(view, 'defender').some(isOut) ? before.gate : undefined);
  return gate === undefined ? undefined : { gate, open: isQuiet(view, view.board.gates[gate]) };
}

/** A sally cannot get at the crew of a tower or of a barge. */
function isSallyTarget(piece: Piece | undefined): piece is Engine {
  if (piece?.kind !== 'engine' || piece.side === 'defender' || isCarried(piece) || piece.disabled) return false;
  const { storeyed, floats } = engineRow(piece);
  return piece.crew.length > 0 && !storeyed && !floats;
}

function outmatches(view: View, party: Piece[], engine: Engine, stage: keyof typeof STRENGTH_RATIO): boolean {
  const strength = (men: Piece[]): number => sum(men.map((man) => pieceValue(view, man)));
  const guards = soldiersOf(view, 'attacker').filter((enemy) => distance(enemy, engine) <= GUARDED_WITHIN[stage]);
  const hidden = view.mustered.attacker - view.slain - menOnSide(view, 'attacker');
  const isFar = stage === 'setOut' && party.every((man) => distance(man, engine) > SIGHT.range);
  // Enemies who are not accounted for may be guarding an engine that is too far off to see round.
  const unseen = view.fog && isFar ? Math.max(0, hidden) : 0;
  return strength(party) >= (strength(guards) + unseen + engine.crew.length * CREWMAN_STRENGTH) * STRENGTH_RATIO[stage];
}

/** Whether the enemy has more guns at work than the garrison, which can then only sit and be battered. */
function isOutgunned(view: View): boolean {
  const guns = view.pieces.filter(isEngine).filter(isGunAtWork);
  return guns.filter(({ side }) => side === 'attacker').length * 2 > guns.length;
}

/** The sally that is under way, while its engine still works and the odds hold. */
export function continuedSally(view: View, pool: SoldierPool, before: Sally | null): Sally | null {
  const engine = before ? pieceById(view, before.target) : undefined;
  if (!before || !isSallyTarget(engine) || (before.gate !== undefined && !isQuiet(view, view.board.gates[before.gate])))
    return null;
  const party = pool.nearest(engine, PARTY_SIZE, Infinity, ({ id }) => before.men.includes(id));
  return outmatches(view, party, engine, 'stay') ? { ...before, men: pool.take(party) } : null;
}

/**
 * Up to half of the free men, sappers first, go out against a weakly guarded engine near a postern. A garrison that is
 * outgunned goes twice as far, and opens a gate if no postern will do.
 */
export function newSally(view: View, pool: SoldierPool): Sally | null {
  const isNoSapper = (man: Soldier): number => Number(soldierRow(man).disableDevice === null);
  const outgunned = isOutgunned(view);
  const reach = SALLY_RANGE[outgunned ? 'outgunned' : 'usually'];
  const exits: Exit[] = [...posternsOf(view), ...(outgunned ? gatesOut(view) : [])];
  for (const { inside, outside, gate } of exits) {
    const targets = view.pieces.filter(isSallyTarget).filter((engine) => distance(engine, outside) <= reach);
    if (targets.length === 0) continue;
    const walk = (engine: Engine): number => costFrom(flowToSquares(footNavOf(view), [outside]), engine);
    const party = pool
      .nearest(inside, pool.count, RECRUIT_RADIUS)
      .sort((a, b) => isNoSapper(a) - isNoSapper(b))
      .slice(0, Math.min(PARTY_SIZE, Math.ceil(pool.count / 2)));
    const weak = targets.filter((one) => walk(one) <= reach * STRAIGHT_COST && outmatches(view, party, one, 'setOut'));
    const engine = minBy(weak, walk);
    if (engine) return { door: inside, ...(gate !== undefined && { gate }), target: engine.id, men: pool.take(party) };
  }
  return null;
}

/** The next command to go through a postern from one of its doors. Undefined if there is no place at that door. */
function posternCommand(ai: AiContext, soldier: Soldier, door: Square, outwards: boolean): Command | null | undefined {
  const [target, bailey] = [squareTarget(door), baileyOf(ai.view)];
  const posts = actionPosts(ai.view, soldier, 'postern', target).filter((node) => (bailey[node] === 1) === outwards);
  return posts.length > 0 ? workCommand(ai, soldier, { action: 'postern', target }, posts) : undefined;
}

/** One of the party goes out, and makes for the engine. Undefined if there is nothing left to go for. */
export function sallyCommand(ai: AiContext, soldier: Soldier, sally: Sally): Command | null | undefined {
  const { door, gate, target } = sally;
  const { view } = ai;
  const nav = footNavOf(view);
  const engine = pieceById(view, target);
  if (!isSallyTarget(engine)) return undefined;
  const here = nodeOf(nav, soldier);
  const why = `The enemy’s ${rowOf(engine).name} has too few men to guard it against a sally.`;
  ai.why = why;
  const isOurs = defendedGround(view);
  if (isOurs(here) && gate === undefined) return posternCommand(ai, soldier, door, true);
  if (isOurs(here) && !view.board.gates[gate as number].open)
    return soldierCommand(ai, soldier, { flow: flowToSquares(nav, [door]), leash: isOurs, why });
  const flow = flowToSquares(nav, squaresOf(boxOf(engine)));
  const leash = (node: number): boolean => flow.cost[node] <= Math.max(flow.cost[here], STRAIGHT_COST * 3);
  return soldierCommand(ai, soldier, { flow, standoff: STRAIGHT_COST, leash, why });
}

/** A man who is shut out comes back by the nearest postern. Undefined if he can get to none. */
export function returnByPostern(ai: AiContext, soldier: Soldier): Command | null | undefined {
  const door = minBy(posternsOf(ai.view), ({ outside }) => {
    const cost = costFrom(flowToSquares(footNavOf(ai.view), [outside]), soldier);
    return cost === UNREACHED ? Infinity : cost;
  });
  if (!door) return undefined;
  ai.why = 'He is shut out, and a postern is the way back.';
  return posternCommand(ai, soldier, door.outside, false);
}
