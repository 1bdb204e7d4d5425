import type { Spray } from '../battle/areas/area';
import { isRefusal } from '../battle/command';
import { rangedRowOf } from '../battle/engines/crew';
import { picksOutMen } from '../battle/engines/direct-fire';
import { spotterFor } from '../battle/engines/firing';
import { friendlyRisk, landingsOf } from '../battle/engines/scatter-map';
import { rangingOn, type Shot, shotAt, sprayOf } from '../battle/engines/shot';
import { blastAt, blastOnHit } from '../battle/engines/shot-blast';
import { fireOn } from '../battle/hazards/fire';
import { sameTarget } from '../battle/mark';
import { piecesNear, sideNear } from '../battle/nearby';
import { boxOf, isEngine, piecesOf } from '../battle/pieces';
import type { Engine, Piece, SquareTarget, Target, View } from '../battle/state';
import { isStructure, pieceOf } from '../battle/victim';
import { buildingSquares } from '../grid/board';
import { least, leastFirst } from '../grid/pick';
import { boxAt, boxDistance, boxSteps, centreOf, distance, meanOf } from '../grid/square';
import { hitChance } from '../rules/attack';
import { sum } from '../rules/dice';
import type { RangedRow } from '../rules/engine-rows';
import { lobs } from '../rules/engines';
import { payloadOf } from '../rules/munitions';
import { enemyOf } from '../rules/sides';
import type { Mind } from './mind';
import { residueOf, residueTargets, residueWorth } from './screening';
import { blastWorth, type Price, priceIn, strikeWorth, targetsOn } from './worth';

/** A shot that an engine could make, with what it is worth. */
export interface Quarry {
  /** The engine as it would be laid and loaded for it. */
  gun: Engine;
  target: Target;
  shot: Shot;
  worth: number;
}

const QUARRIES_WEIGHED = 16;
/** Each of these is many blasts, one for every square that it can stray to. */
const AREAS_WEIGHED = 3;
const BEARINGS_WEIGHED = 5;
const TOLERABLE_RISK = 0.1;
/** Friends this near an enemy, in squares, may be on his square by the time that a stone is aimed. */
const CLEAR_OF_FRIENDS = 3;
/** The chance that a piece which can move is still there when a shot aimed this turn arrives. */
const LINGERS = { standing: 0.35, moving: 0.2 } as const;
/** The chance that nobody puts out a fuse. */
const FUSE_BURNS = 0.7;
/** What it is worth to go through with a shot at an enemy who has been lost to sight. */
const UNSEEN = 4;
/** What later shots at the same square are reckoned to gain on the first, as a chance to hit. */
const RANGING_IN = 0.2;

export function isSafeShot(view: View, engine: Engine, shot: Shot): boolean {
  return friendlyRisk(landingsOf(view, engine, shot)) <= TOLERABLE_RISK;
}

function isFused({ munition, laying }: Engine): boolean {
  return munition === 'bomb' && laying.fuse > 0;
}

/**
 * Soldiers have time to get clear of a bomb with a fuse, or of a jet that is yet to be aimed at a wall.
 * Engines have not.
 */
export function sparesFriends(view: View, { gun, target, shot }: Quarry): boolean {
  const warned = isFused(gun) || (shot.manner === 'spray' && target.kind === 'square' && !isAimedAt(gun, target));
  const left = warned ? { ...view, pieces: view.pieces.filter(isEngine) } : view;
  return isSafeShot(left, gun, shot);
}

function isAimedAt({ aim }: Engine, target: Target): boolean {
  return aim !== null && sameTarget(aim.target, target);
}

/** A shot at a square loses whatever has moved off by the time that it arrives. */
function onArrival(gun: Engine, target: Target, price: Price): Price {
  const fused = isFused(gun);
  if (target.kind !== 'square' || (!fused && isAimedAt(gun, target))) return price;
  return (victim) => {
    const piece = pieceOf(victim);
    const stays = !piece || (piece.kind === 'engine' && piece.moved === 0);
    if (fused) return stays ? price(victim) * FUSE_BURNS : 0;
    return price(victim) * (stays || piece.side === gun.side ? 1 : LINGERS[piece.moved > 0 ? 'moving' : 'standing']);
  };
}

/** Under the classic rules a shot at an area strays even when it hits. */
function areaWorth(view: View, gun: Engine, shot: Shot, finishing: number, price: Price): number {
  const near = piecesNear(view, boxAt(shot.at), 4);
  return sum(
    landingsOf({ ...view, pieces: [] }, gun, shot).map(({ at, chance }) => {
      if (!near.some((piece) => boxSteps(boxOf(piece), boxAt(at)) <= 1)) return 0;
      const blast = blastAt(view, gun, shot, { at: { kind: 'square', ...at }, front: null }, true);
      return chance * blastWorth(view, blast, finishing, price);
    }),
  );
}

/**
 * What one shot is expected to be worth.
 * Changing target costs a turn and all that the crew has learned, so the present one counts double.
 */
export function shotWorth(
  view: View,
  gun: Engine,
  target: Target,
  shot: Shot,
  finishing: number,
  price: Price,
): number {
  const held = isAimedAt(gun, target) ? 2 : 1;
  const arriving = onArrival(gun, target, price);
  if (shot.manner === 'classic' && !shot.victim) return held * areaWorth(view, gun, shot, finishing, arriving);
  const blast = blastOnHit(view, gun, shot);
  if (!blast) return held * strikeWorth(view, shot, finishing, arriving);
  const chance = Math.min(1, hitChance(shot.attack) + (shot.manner === 'lob' ? RANGING_IN : 0));
  return held * chance * blastWorth(view, blast, finishing, arriving);
}

function squareUnder(piece: Piece): SquareTarget {
  const { x, y } = centreOf(boxOf(piece));
  return { kind: 'square', x: Math.floor(x), y: Math.floor(y) };
}

/** A spray takes only its bearing from its target, so a few enemies spread across those in reach stand for them all. */
function bearings(gun: Engine, { length }: Spray, enemies: readonly Piece[]): Target[] {
  const middle = centreOf(boxOf(gun));
  const bearing = ({ x, y }: Piece): number => Math.atan2(y + 0.5 - middle.y, x + 0.5 - middle.x);
  const near = enemies
    .filter((enemy) => !enemy.aboard && boxDistance(boxOf(gun), boxOf(enemy)) <= length)
    .sort((a, b) => bearing(a) - bearing(b));
  const every = Math.ceil(near.length / BEARINGS_WEIGHED);
  return near.filter((_, place) => place % every === every >> 1).map(({ id }) => ({ kind: 'piece', id }));
}

/** The ways that an engine can be pointed at each enemy: engines first, and then the nearest men. */
function* troopTargets(view: View, gun: Engine, row: RangedRow): Generator<Target> {
  const remove = (enemy: Piece): number => distance(enemy, gun) + (enemy.kind === 'engine' ? 0 : 1000);
  const enemies = leastFirst(piecesOf(view, enemyOf(gun.side)), remove);
  const spray = sprayOf(gun, row);
  if (spray) return yield* bearings(gun, spray, enemies);
  const isClear = (enemy: Piece): boolean =>
    !enemy.aboard &&
    (isFused(gun) ||
      sideNear(view, gun.side, boxAt(enemy), CLEAR_OF_FRIENDS).every(
        (friend) => distance(friend, enemy) > CLEAR_OF_FRIENDS,
      ));
  let areas = lobs(row) ? Infinity : picksOutMen(view, gun) ? 0 : AREAS_WEIGHED;
  for (const enemy of enemies) {
    if (areas === 0) break;
    if (!(lobs(row) || enemy.kind === 'soldier') || !isClear(enemy)) continue;
    areas--;
    yield squareUnder(enemy);
  }
  if (!lobs(row)) for (const enemy of enemies) yield* targetsOn(enemy);
}

/**
 * The enemy's ladders and bridges, and for an attacker with fire, a square of each wooden building that is not alight.
 */
function timberTargets(view: View, gun: Engine, row: RangedRow): Target[] {
  const works = view.board.works.flatMap(({ side, squares }) => (side === gun.side ? [] : squares.slice(0, 1)));
  const burns = gun.side === 'attacker' && payloadOf(row, gun.munition).ignites;
  const roofs = (burns ? view.board.buildings : []).flatMap((building) => {
    const squares = building.hp > 0 && building.material === 'wood' ? buildingSquares(building) : [];
    const middle = meanOf(squares);
    return least(squares, (at) => (fireOn(view, at) ? Infinity : Math.hypot(at.x - middle.x, at.y - middle.y))) ?? [];
  });
  return [...works, ...roofs].map(({ x, y }) => ({ kind: 'square', x, y }));
}

/** Whether an engine has aimed at ground that nobody can now see, and has yet to shoot there. */
function hasLostSight(view: View, gun: Engine, target: Target, shot: Shot): boolean {
  if (!view.fog || target.kind !== 'square' || shot.victim || !isAimedAt(gun, target) || residueOf(gun)) return false;
  const { hit, misses } = rangingOn(gun, target);
  return !hit && misses === 0 && !spotterFor(view, gun, target);
}

/** What an engine could shoot at as it is now laid and loaded, the best first. Under orders it keeps to troops. */
export function quarriesFor(mind: Mind, gun: Engine, troopsOnly: boolean): Quarry[] {
  const { view, care } = mind;
  const row = rangedRowOf(gun);
  if (!row) return [];
  const others = troopsOnly ? [] : [...residueTargets(mind, gun), ...timberTargets(view, gun, row)];
  const held = gun.aim ? [gun.aim.target] : [];
  const targets = function* (): Generator<Target> {
    yield* held;
    if (gun.aimedThisTurn) return;
    yield* others;
    yield* troopTargets(view, gun, row);
  };
  const price = priceIn(view);
  // A wall that is struck on the way is no reason to go on shooting at it.
  const priceOfTroops: Price = (victim) => {
    const incidental =
      isStructure(victim) && (troopsOnly || victim.kind !== 'building' || (gun.munition === 'plain' && !row.spray));
    return incidental ? Math.min(0, price(victim)) : price(victim);
  };
  const quarries: Quarry[] = [];
  for (const target of targets()) {
    const shot = shotAt(view, gun, target);
    if (isRefusal(shot)) continue;
    const seen = shotWorth(view, gun, target, shot, care.finishing, priceOfTroops) + residueWorth(mind, gun, shot.at);
    const worth = seen < UNSEEN && hasLostSight(view, gun, target, shot) ? UNSEEN : seen;
    if (worth > 0) quarries.push({ gun, target, shot, worth });
    if (quarries.length >= QUARRIES_WEIGHED + others.length) break;
  }
  return quarries.sort((a, b) => b.worth - a.worth);
}

/** The best of some quarries that can be shot without much risk to friends. */
export function safeQuarry(view: View, quarries: Quarry[]): Quarry | undefined {
  return quarries.slice(0, 3).find((quarry) => sparesFriends(view, quarry));
}
