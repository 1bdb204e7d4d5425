import { indexOf, Lie, type Relief, reliefOf } from '../../grid/relief';
import { squaresOf } from '../../grid/square';
import { headOf } from '../../grid/ways';
import { fallingDamage } from '../../rules/damage';
import { climbCheck } from '../../rules/fieldwork';
import { soldierRow } from '../../rules/kinds';
import { REFLEX_DC } from '../../rules/structures';
import { soakPowder } from '../firearms/powder';
import { baseOf, boxOf, isClimbing, partyOf, spanOf, without } from '../pieces';
import type { Resolution } from '../resolution';
import { inHisSpirits } from '../riding/conditions';
import { saveOf } from '../riding/steed';
import { roomNear } from '../room';
import type { Engine, Piece, Soldier } from '../state';

function land(resolution: Resolution, soldier: Soldier, cubes: number, prone: boolean): void {
  const fallen = resolution.change(soldier, { prone: soldier.prone || prone, toil: null });
  if (prone) resolution.tell({ type: 'prone', who: partyOf(fallen) });
  const damage = fallingDamage(cubes);
  if (damage)
    resolution.aftermath.harm(
      resolution,
      { kind: 'soldier', soldier: fallen },
      resolution.rollDamage('fall', damage, 1, resolution.audienceFor(soldier)),
    );
}

/** A drop of one cube calls for a Reflex save to stay upright. A longer one hurts, and ends prone. */
function fall(resolution: Resolution, soldier: Soldier, z: number): void {
  const cubes = soldier.z - z;
  const upright =
    cubes < 2 && resolution.saves(partyOf(soldier), saveOf({ kind: 'soldier', soldier }, 'Reflex', REFLEX_DC));
  land(resolution, resolution.change(soldier, { z }), cubes, !upright);
}

/** Puts a man who cannot stay where he is on the nearest free ground, after a fall of some cubes. With none, he is lost. */
export function displace(resolution: Resolution, soldier: Soldier, cubes: number, prone: boolean = false): void {
  const { state } = resolution;
  const [spot] = roomNear(without(state, soldier), baseOf(soldier), soldier.side, [soldier.type]);
  const relief = reliefOf(state.board);
  const wet = relief.lie[indexOf(relief, soldier)] === Lie.Moat;
  if (!spot) {
    resolution.aftermath.slayMan(resolution, { kind: 'soldier', soldier }, wet ? 'drowned' : 'buried');
    return;
  }
  const moved = resolution.change(soldier, { ...spot, aboard: null, ...(wet && { burning: false }) });
  if (wet) resolution.tell({ type: 'swam', who: partyOf(moved) });
  if (wet) soakPowder(resolution, moved);
  land(resolution, moved, wet ? 0 : cubes, prone || wet);
}

/** A climber's feet are a cube below the top of the wall. */
export function ladderDrop(relief: Relief, climber: Soldier): number {
  return headOf(relief, climber) - climber.z - 1;
}

/** A climber who is hurt makes a Climb check, or falls. */
export function holdOn(resolution: Resolution, soldier: Soldier): void {
  const relief = reliefOf(resolution.state.board);
  if (
    !isClimbing(relief, soldier) ||
    resolution.tries(partyOf(soldier), 'keep hold', inHisSpirits(soldier, climbCheck(soldierRow(soldier))))
  )
    return;
  displace(resolution, resolution.current(soldier) as Soldier, ladderDrop(relief, soldier), true);
}

/** Whether at least half of a wide piece's squares pass a test. */
function isHalfBorne(relief: Relief, piece: Piece, bears: (index: number) => boolean): boolean {
  const squares = squaresOf(boxOf(piece));
  return squares.filter((square) => bears(indexOf(relief, square))).length * 2 >= squares.length;
}

function topple(resolution: Resolution, engine: Engine): void {
  resolution.tell({ type: 'toppled', who: partyOf(engine) });
  resolution.aftermath.wreck(resolution, engine);
}

/** The stack under a piece has dropped to height z. Anything wide stays up while at least half of its squares carry it. */
export function loseFooting(resolution: Resolution, piece: Piece, z: number): void {
  const relief = reliefOf(resolution.state.board);
  if (piece.kind === 'soldier' && spanOf(piece) === 1) fall(resolution, piece, z);
  else if (isHalfBorne(relief, piece, (index) => relief.floor[index] >= piece.z)) return;
  else if (piece.kind === 'engine') topple(resolution, piece);
  else displace(resolution, resolution.change(piece, { z }), piece.z - z, true);
}

/** Men left in the water swim for the bank, and engines there sink. A barge is wrecked by whatever fills the water under it. */
export function fishOut(resolution: Resolution): void {
  const relief = reliefOf(resolution.state.board);
  for (const listed of resolution.state.pieces) {
    const piece = resolution.current(listed);
    if (!piece || piece.aboard) continue;
    const afloat = piece.type === 'barge';
    if (squaresOf(boxOf(piece)).every((square) => (relief.lie[indexOf(relief, square)] === Lie.Moat) === afloat))
      continue;
    if (piece.kind === 'soldier') displace(resolution, piece, 0);
    else resolution.aftermath.wreck(resolution, piece);
  }
}
