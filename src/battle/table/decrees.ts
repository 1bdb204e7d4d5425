import { isBreached, onBoard } from '../../grid/board';
import { footingNeeded, spanOfType, standingHeight } from '../../grid/footing';
import { reliefOf } from '../../grid/relief';
import type { Spot } from '../../grid/square';
import { nodeOf } from '../../grid/ways';
import { LIMITS } from '../../level/level';
import { carryingFault, deckOf } from '../../rules/carrying';
import type { Kind } from '../../rules/kinds';
import { isEngineKind, kindOf } from '../../rules/kinds';
import type { Side } from '../../rules/sides';
import { isBroken } from '../../rules/structures';
import { carry } from '../advancing';
import { isRefusal, type Refusal, refuse } from '../command';
import { defencesOf } from '../defences';
import { setHp } from '../harm';
import { type Berthing, carries } from '../muster/berthing';
import { standardOutfit } from '../muster/bill';
import { newEngine, newSoldier } from '../new-pieces';
import { victimParty } from '../parties';
import { footwaysOf, isEngine, menIn, partyOf, pieceAt, pieceById, pieceInTheWay, ridersOf, rowOf } from '../pieces';
import type { Deed, Resolution } from '../resolution';
import { setSighted } from '../sight/sightings';
import type { BattleState, Piece, Target, View } from '../state';
import { inGateway } from '../structures/gates';
import { type Victim, victimOf } from '../victim';

/** What a game master can do to a battle, outside its rules. */
export type Decree =
  /** `place` picks one of a crew. */
  | { kind: 'hp'; target: Target; place?: number; hp: number }
  | { kind: 'add'; type: Kind; side: Side; at: Spot }
  | { kind: 'move'; piece: number; to: Spot }
  | { kind: 'remove'; piece: number };

type Of<Kind> = Extract<Decree, { kind: Kind }>;

/** Hands a battle to a game master. He sees everything, so the fog lifts. */
export function refereed(state: BattleState): BattleState {
  return { ...state, refereed: true, fog: false, sighted: state.sighted.map(() => true) };
}

export function subjectOf(view: View, { target, place }: Pick<Of<'hp'>, 'target' | 'place'>): Victim | null {
  const victim = victimOf(view, target);
  if (victim?.kind !== 'crewman' || place === undefined) return victim;
  return victim.engine.crew[place] ? { ...victim, place } : null;
}

function planHp(view: View, decree: Of<'hp'>): Deed | Refusal {
  const victim = subjectOf(view, decree);
  if (!victim) return refuse('There is nothing there with hit points.');
  const { hp } = decree;
  const { hp: was, maxHp } = defencesOf(view, victim);
  if (!Number.isInteger(hp) || hp < 0 || hp > maxHp) return refuse(`Give a whole number from 0 to ${maxHp}.`);
  const gate = victim.kind === 'gate' && view.board.gates[victim.index];
  if (gate && isBreached(gate) && !gate.forced && !gate.open && !isBroken(hp, maxHp) && inGateway(view, gate))
    return refuse('That would shut the gate on someone. Move him first.');
  return (resolution) => {
    resolution.tell({ type: 'decreed', who: victimParty(view, victim), did: 'hp', was, hp });
    setHp(resolution, victim, hp);
  };
}

/** Where a piece would be with its top left on a spot: aboard, if that is on a carrier of its own side. */
export function berthFor(view: View, piece: Piece, at: Spot): Berthing | Refusal {
  const { x, y } = at;
  if (!Number.isInteger(x) || !Number.isInteger(y) || !onBoard(view.board, at)) return refuse('That is off the map.');
  const under = pieceAt(view, at);
  if (under && isEngine(under) && under.side === piece.side && carries(under.type) && !carries(piece.type)) {
    const others = ridersOf(view, under).flatMap((rider) => (rider.id === piece.id ? [] : [kindOf(rider)]));
    const fault = carryingFault(kindOf(under), others, kindOf(piece));
    if (fault) return refuse(fault);
    return { x: under.x, y: under.y, z: under.z + deckOf(under.type), aboard: { id: under.id, type: under.type } };
  }
  const standing = standingHeight(reliefOf(view.board), piece.type, at);
  if (standing === null) return refuse(`It needs ${footingNeeded(piece.type)}.`);
  // A man can stand on an open gate or under it.
  const ways = footwaysOf(view);
  const z = spanOfType(piece.type) === 1 ? ways.z[nodeOf(ways, at)] : standing;
  const other = pieceInTheWay(view, { ...piece, aboard: null }, { x, y, z });
  return other ? refuse(`The ${rowOf(other).name} is in the way.`) : { x, y, z, aboard: null };
}

/** Men who are added or removed count as never having been otherwise, so that nobody surrenders over it. */
function recount(resolution: Resolution, side: Side, men: number): void {
  resolution.edit((draft) => {
    draft.mustered[side] += men;
  });
}

export function newcomer(id: number, { type, side, at }: Omit<Of<'add'>, 'kind'>): Piece {
  return isEngineKind(type) ? newEngine(id, side, type, at, standardOutfit(type)) : newSoldier(id, side, type, at);
}

function planAdd(view: View, decree: Of<'add'>): Deed | Refusal {
  if (view.pieces.length >= LIMITS.pieces) return refuse('A battle has no more than 1,000 pieces.');
  const berth = berthFor(view, newcomer(-1, decree), decree.at);
  if (isRefusal(berth)) return berth;
  return (resolution) => {
    const piece = { ...newcomer(resolution.state.nextId, decree), ...berth };
    resolution.add([piece]);
    setSighted(resolution, piece, true);
    recount(resolution, piece.side, menIn(piece));
    resolution.tell({ type: 'decreed', who: partyOf(piece), did: 'add' });
  };
}

function planMove(view: View, piece: Piece, to: Spot): Deed | Refusal {
  const berth = berthFor(view, piece, to);
  if (isRefusal(berth)) return berth;
  return (resolution) => {
    carry(resolution, piece, berth, 0);
    const moved = resolution.change<Piece>(piece, { ...berth, toil: null, ...(isEngine(piece) && { aim: null }) });
    resolution.tell({ type: 'decreed', who: partyOf(moved), did: 'move' });
  };
}

/** All that it carries goes with it. */
function remove(resolution: Resolution, piece: Piece): void {
  for (const gone of [piece, ...ridersOf(resolution.state, piece)]) {
    resolution.tell({ type: 'decreed', who: partyOf(gone), did: 'remove' });
    resolution.remove(gone);
    recount(resolution, gone.side, -menIn(gone));
  }
}

export function planDecree(view: View, decree: Decree): Deed | Refusal {
  if (decree.kind === 'hp') return planHp(view, decree);
  if (decree.kind === 'add') return planAdd(view, decree);
  const piece = pieceById(view, decree.piece);
  if (!piece) return refuse('There is no such piece.');
  return decree.kind === 'move' ? planMove(view, piece, decree.to) : (resolution) => remove(resolution, piece);
}
