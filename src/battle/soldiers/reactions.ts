import { type Relief, reliefOf } from '../../grid/relief';
import { boxAt, boxDistance, distance, type Spot } from '../../grid/square';
import { soldierRow } from '../../rules/kinds';
import { enemyOf } from '../../rules/sides';
import { BOWSHOT, shoots } from '../../rules/weapons';
import { isRefusal } from '../command';
import { isGunman, rangesOf } from '../firearms/gun';
import { discharge, spraysFriends } from '../firearms/gunfire';
import { sideNear } from '../nearby';
import { boxOf, isBeast, spanOf } from '../pieces';
import type { Resolution } from '../resolution';
import { isBlind } from '../riding/conditions';
import { intercept, isPatrolled } from '../riding/patrol';
import { slipsPast } from '../riding/weaving';
import { hasLine } from '../sight/sight';
import { sight } from '../sight/sightings';
import type { BattleState, Field, Gait, Piece, Soldier } from '../state';
import { deliver } from '../strike';
import { handStrike } from './hand-strike';
import { LONGEST_REACH, roundCorner, threatens } from './reach';

/** The enemies who could make an attack of opportunity against a soldier on a spot. */
export function opportunists(field: Field, soldier: Piece, spot: Spot): Soldier[] {
  // A crew has cover from its engine, and there is no attack of opportunity through cover.
  if (soldier.kind === 'engine' || soldier.aboard) return [];
  const relief = reliefOf(field.board);
  const span = spanOf(soldier);
  return sideNear(field, enemyOf(soldier.side), boxAt(spot, span), LONGEST_REACH).filter(
    (enemy): enemy is Soldier =>
      enemy.kind === 'soldier' &&
      !enemy.reacted &&
      !isBlind(enemy) &&
      threatens(relief, enemy, spot, span) &&
      !roundCorner(relief, enemy, spot),
  );
}

/** Whether a readied soldier's moment has come: an enemy has moved into his reach, or his line of fire. */
export function isTriggered(relief: Relief, watcher: Soldier, mover: Piece, spot: Spot): boolean {
  if (isBlind(watcher)) return false;
  if (watcher.patrols)
    return (
      !watcher.reacted &&
      isPatrolled(watcher, boxAt(spot, spanOf(mover))) &&
      hasLine(relief, watcher, spanOf(watcher), spot, spanOf(mover))
    );
  if (!shoots(soldierRow(watcher).weapon)) return threatens(relief, watcher, spot, spanOf(mover));
  // A gun has one shot, and keeps it until armour is no help.
  if (isGunman(watcher) && boxDistance(boxOf(watcher), boxAt(spot, spanOf(mover))) > rangesOf(watcher).touch)
    return false;
  return (
    distance(watcher, spot) <= BOWSHOT + spanOf(mover) &&
    hasLine(relief, watcher, spanOf(watcher), spot, spanOf(mover), BOWSHOT)
  );
}

export function readiedAgainst({ pieces }: Pick<Field, 'pieces'>, mover: Piece): Soldier[] {
  return pieces.filter(
    (enemy): enemy is Soldier => enemy.side !== mover.side && enemy.kind === 'soldier' && enemy.readied,
  );
}

/** Both sides hear what a shot's cover was, so nobody whom either has yet to see can give any. */
function inPlainSight(state: BattleState, shooter: Soldier, mover: Piece): Field {
  if (!state.fog || !shoots(soldierRow(shooter).weapon)) return state;
  const involved = [shooter.id, shooter.aboard?.id, mover.id];
  return { ...state, pieces: state.pieces.filter(({ id }) => state.sighted[id] || involved.includes(id)) };
}

/** An attack out of turn. It does not happen if the target has fallen, or an opportunity would be through cover. `way` is the mover's. */
export function react(
  resolution: Resolution,
  enemy: Soldier,
  mover: Piece,
  occasion: 'opportunity' | 'readied',
  gait?: Gait | 'charge',
  way: readonly Spot[] = [],
): void {
  if (isBeast(mover)) return;
  if (occasion === 'readied' && enemy.patrols) {
    const guard = gait !== 'step' && mover.kind === 'soldier' && intercept(resolution, enemy, mover, way);
    if (guard) react(resolution, guard, mover, 'opportunity', gait);
    return;
  }
  // There is no time to pick out a rider, so it is his horse that is struck.
  const target = { kind: mover.kind === 'engine' ? 'crew' : mover.mount ? 'mount' : 'piece', id: mover.id } as const;
  const manner = { braced: occasion === 'readied' && gait === 'charge', passing: occasion === 'opportunity' && !!gait };
  const field = inPlainSight(resolution.state, enemy, mover);
  const strike = handStrike(field, enemy, target, manner);
  if (isRefusal(strike) || (occasion === 'opportunity' && strike.covered)) return;
  if (strike.gunshot && isGunman(enemy) && spraysFriends(resolution.state, enemy, target)) return;
  sight(resolution, resolution.current(mover) as Piece);
  if (manner.passing && gait === 'weave') sight(resolution, enemy);
  if (manner.passing && slipsPast(resolution, mover, enemy, gait as Gait)) return;
  const spent =
    occasion === 'opportunity'
      ? { reacted: true }
      : { readied: false, loaded: strike.arms.use !== 'crossbow' && enemy.loaded };
  const striker = resolution.change(enemy, spent);
  if (strike.gunshot && isGunman(striker)) discharge(resolution, striker, target, occasion, undefined, field);
  else deliver(resolution, striker, strike, occasion);
}

/** A soldier drops his guard where he stands. Returns him as he is afterwards, if he lives. */
export function provoke(resolution: Resolution, soldier: Soldier): Soldier | undefined {
  for (const enemy of opportunists(resolution.state, soldier, soldier))
    react(resolution, enemy, resolution.current(soldier) ?? soldier, 'opportunity');
  return resolution.current(soldier);
}
