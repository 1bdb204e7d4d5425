import { indexOf, reliefOf } from '../../grid/relief';
import { squaresOf } from '../../grid/square';
import { reflexSave } from '../../rules/check';
import { fallingDamage } from '../../rules/damage';
import { SOLDIERS } from '../../rules/soldiers';
import { REFLEX_DC } from '../../rules/structures';
import { wreck } from '../casualties';
import { harm } from '../harm';
import { boxOf, partyOf } from '../pieces';
import type { Resolution } from '../resolution';
import type { Engine, Piece, Soldier } from '../state';

/** A drop of one cube calls for a Reflex save to stay upright. A longer one hurts, and ends prone. */
function fall(resolution: Resolution, soldier: Soldier, z: number): void {
  const damage = fallingDamage(soldier.z - z);
  const upright = !damage && resolution.saves(partyOf(soldier), reflexSave(SOLDIERS[soldier.type].reflex, REFLEX_DC));
  const fallen = resolution.change(soldier, { z, prone: soldier.prone || !upright });
  if (!upright) resolution.tell({ type: 'prone', who: partyOf(fallen) });
  if (!damage) return;
  const rolled = resolution.rollDamage('fall', damage, 1, resolution.audienceFor(soldier));
  harm(resolution, { kind: 'soldier', soldier: fallen }, rolled);
}

/** An engine stays up while at least half of its squares carry it. */
function totter(resolution: Resolution, engine: Engine): void {
  const relief = reliefOf(resolution.state.board);
  const squares = squaresOf(boxOf(engine));
  const carrying = squares.filter((square) => relief.floor[indexOf(relief, square)] >= engine.z);
  if (carrying.length * 2 >= squares.length) return;
  resolution.tell({ type: 'toppled', who: partyOf(engine) });
  wreck(resolution, engine);
}

/** The stack under a piece has dropped to height z. */
export function loseFooting(resolution: Resolution, piece: Piece, z: number): void {
  if (piece.kind === 'soldier') fall(resolution, piece, z);
  else totter(resolution, piece);
}
