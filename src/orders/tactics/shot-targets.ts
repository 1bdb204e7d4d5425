import type { Spray } from '../../battle/combat/blast/blast-area';
import { sameTarget, squareTarget } from '../../battle/combat/targeting';
import { isStructure, pieceOf } from '../../battle/combat/victim';
import { isRefusal } from '../../battle/core/command';
import { piecesNear, sidePiecesNear } from '../../battle/core/nearby';
import { boxOf, isEngine, piecesOf } from '../../battle/core/pieces';
import type { Engine, Piece, SquareTarget, Target, View } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { canTargetOneMan } from '../../battle/engines/direct-fire';
import { spotterFor } from '../../battle/engines/firing';
import { friendlyFireChance, possibleLandings } from '../../battle/engines/scatter-odds';
import { type EngineShot, rangingOn, shotAt, sprayOf } from '../../battle/engines/shot';
import { blastAt, blastOnHit } from '../../battle/engines/shot-blast';
import { isOnGround } from '../../battle/transport/carried';
import { boxAt, boxDistance, boxSteps, centreOf, distance, type Square } from '../../grid/square';
import type { RangedRow } from '../../rules/engines/engine-row';
import { lobs } from '../../rules/engines/engines';
import { MUNITIONS, type Residue } from '../../rules/engines/munitions';
import { hitChance } from '../../rules/rolls/attack';
import { enemyOf } from '../../rules/sides';
import { sum } from '../../util/math';
import { sortByInteger } from '../../util/pick';
import { pieceTarget } from '../commands';
import type { TacticsContext } from './context';
import { scoreBlast, scoreStrike, targetsOn, type Valuation, valuationFor } from './scoring';

export interface ScoredShot {
  /** The engine as it would be laid and loaded for it. */
  gun: Engine;
  target: Target;
  shot: EngineShot;
  score: number;
}

const SHOTS_WEIGHED = 16;
/** Each area costs many blasts to score, one for every square that it can stray to. */
const AREAS_WEIGHED = 3;
const BEARINGS_WEIGHED = 5;
const TOLERABLE_RISK = 0.1;
/** Friends this near an enemy, in squares, may be on his square by the time that a stone is aimed. */
const SQUARES_CLEAR_OF_FRIENDS = 3;
/** The chance that a piece which can move is still there when a shot aimed this turn arrives. */
const STAY_CHANCE = { standing: 0.35, moving: 0.2 } as const;
/** The chance that nobody puts out a fuse. */
const FUSE_BURNS_CHANCE = 0.7;
/** The score for finishing a shot at an enemy who has been lost to sight. */
const UNSEEN_TARGET_SCORE = 4;
/** The chance to hit that later shots at the same square are expected to gain on the first. */
const RANGING_GAIN = 0.2;

export function isSafeShot(view: View, engine: Engine, shot: EngineShot): boolean {
  return friendlyFireChance(possibleLandings(view, engine, shot)) <= TOLERABLE_RISK;
}

function isFused({ munition, laying }: Engine): boolean {
  return munition === 'bomb' && laying.fuse > 0;
}

/** Soldiers, but not engines, have time to get clear of a fused bomb or of a jet that is yet to be aimed. */
export function sparesFriends(view: View, { gun, target, shot }: ScoredShot): boolean {
  const warned = isFused(gun) || (shot.manner === 'spray' && target.kind === 'square' && !isAimedAt(gun, target));
  const left = warned ? { ...view, pieces: view.pieces.filter(isEngine) } : view;
  return isSafeShot(left, gun, shot);
}

function isAimedAt({ aim }: Engine, target: Target): boolean {
  return aim !== null && sameTarget(aim.target, target);
}

/** A shot at a square loses whatever has moved off by the time that it arrives. */
function valuesOnArrival(gun: Engine, target: Target, valuation: Valuation): Valuation {
  const fused = isFused(gun);
  if (target.kind !== 'square' || (!fused && isAimedAt(gun, target))) return valuation;
  return (victim) => {
    const piece = pieceOf(victim);
    const stays = !piece || (piece.kind === 'engine' && piece.moved === 0);
    if (fused) return stays ? valuation(victim) * FUSE_BURNS_CHANCE : 0;
    if (stays || piece.side === gun.side) return valuation(victim);
    return valuation(victim) * STAY_CHANCE[piece.moved > 0 ? 'moving' : 'standing'];
  };
}

/** Under the classic rules a shot at an area strays even when it hits. */
function scoreAreaShot(view: View, gun: Engine, shot: EngineShot, killWeight: number, valuation: Valuation): number {
  const near = piecesNear(view, boxAt(shot.at), 4);
  return sum(
    possibleLandings({ ...view, pieces: [] }, gun, shot).map(({ at, chance }) => {
      if (!near.some((piece) => boxSteps(boxOf(piece), boxAt(at)) <= 1)) return 0;
      const blast = blastAt(view, gun, shot, { at: squareTarget(at), front: null }, true);
      return chance * scoreBlast(view, blast, killWeight, valuation);
    }),
  );
}

/** Changing target costs a turn and the crew's ranging, so the present target scores double. */
export function scoreShot(
  view: View,
  gun: Engine,
  target: Target,
  shot: EngineShot,
  killWeight: number,
  valuation: Valuation,
): number {
  const held = isAimedAt(gun, target) ? 2 : 1;
  const arriving = valuesOnArrival(gun, target, valuation);
  if (shot.manner === 'classic' && !shot.victim) return held * scoreAreaShot(view, gun, shot, killWeight, arriving);
  const blast = blastOnHit(view, gun, shot);
  if (!blast) return held * scoreStrike(view, shot, killWeight, arriving);
  const chance = Math.min(1, hitChance(shot.attack) + (shot.manner === 'lob' ? RANGING_GAIN : 0));
  return held * chance * scoreBlast(view, blast, killWeight, arriving);
}

function squareUnder(piece: Piece): SquareTarget {
  const { x, y } = centreOf(boxOf(piece));
  return { kind: 'square', x: Math.floor(x), y: Math.floor(y) };
}

/** A spray takes only its direction from its target, so a few enemies across its reach stand for them all. */
function sprayTargets(gun: Engine, { length }: Spray, enemies: readonly Piece[]): Target[] {
  const middle = centreOf(boxOf(gun));
  const bearing = ({ x, y }: Piece): number => Math.atan2(y + 0.5 - middle.y, x + 0.5 - middle.x);
  const near = enemies
    .filter((enemy) => isOnGround(enemy) && boxDistance(boxOf(gun), boxOf(enemy)) <= length)
    .sort((a, b) => bearing(a) - bearing(b));
  const every = Math.ceil(near.length / BEARINGS_WEIGHED);
  return near.filter((_, place) => place % every === every >> 1).map(pieceTarget);
}

/** The ways that an engine can be pointed at each enemy: engines first, and then the nearest men. */
function* troopTargets(view: View, gun: Engine, row: RangedRow): Generator<Target> {
  const away = (enemy: Piece): number => distance(enemy, gun) + (enemy.kind === 'engine' ? 0 : 1000);
  const enemies = sortByInteger(piecesOf(view, enemyOf(gun.side)), away);
  const spray = sprayOf(gun, row);
  if (spray) return yield* sprayTargets(gun, spray, enemies);
  const isClear = (enemy: Piece): boolean =>
    isOnGround(enemy) &&
    (isFused(gun) ||
      sidePiecesNear(view, gun.side, boxAt(enemy), SQUARES_CLEAR_OF_FRIENDS).every(
        (friend) => distance(friend, enemy) > SQUARES_CLEAR_OF_FRIENDS,
      ));
  let areas = lobs(row) ? Infinity : canTargetOneMan(view, gun) ? 0 : AREAS_WEIGHED;
  for (const enemy of enemies) {
    if (areas === 0) break;
    if (!(lobs(row) || enemy.kind === 'soldier') || !isClear(enemy)) continue;
    areas--;
    yield squareUnder(enemy);
  }
  if (!lobs(row)) for (const enemy of enemies) yield* targetsOn(enemy);
}

/** Whether an engine has aimed at ground that nobody can now see, and has yet to shoot there. */
function hasLostSight(view: View, gun: Engine, target: Target, shot: EngineShot): boolean {
  if (!view.fog || target.kind !== 'square' || shot.victim || !isAimedAt(gun, target) || residueOf(gun)) return false;
  const { hit, misses } = rangingOn(gun, target);
  return !hit && misses === 0 && !spotterFor(view, gun, target);
}

/**
 * What an engine could shoot at as it is now laid and loaded, the best first. `bonusAt` adds to the score of a shot at a
 * square. Without `others`, only troops are targets and harm to buildings scores nothing.
 */
export function scoredShots(
  tactics: TacticsContext,
  gun: Engine,
  bonusAt?: (at: Square) => number,
  others?: Target[],
): ScoredShot[] {
  const { view, skill } = tactics;
  const row = rangedRowOf(gun);
  if (!row) return [];

  const targets = function* (): Generator<Target> {
    if (gun.aim) yield gun.aim.target;
    if (gun.aimedThisTurn) return;
    yield* others ?? [];
    yield* troopTargets(view, gun, row);
  };
  const valuation = valuationFor(view);
  // A wall that is struck on the way is no reason to go on shooting at it.
  const troopValues: Valuation = (victim) => {
    const incidental =
      isStructure(victim) && (!others || victim.kind !== 'building' || (gun.munition === 'plain' && !row.spray));
    return incidental ? Math.min(0, valuation(victim)) : valuation(victim);
  };
  const options: ScoredShot[] = [];
  for (const target of targets()) {
    const shot = shotAt(view, gun, target);
    if (isRefusal(shot)) continue;
    const seen = scoreShot(view, gun, target, shot, skill.killWeight, troopValues) + (bonusAt?.(shot.at) ?? 0);
    const score = seen < UNSEEN_TARGET_SCORE && hasLostSight(view, gun, target, shot) ? UNSEEN_TARGET_SCORE : seen;
    if (score > 0) options.push({ gun, target, shot, score });
    if (options.length >= SHOTS_WEIGHED + (others?.length ?? 0)) break;
  }
  return options.sort((a, b) => b.score - a.score);
}

export function bestSafeShot(view: View, options: ScoredShot[]): ScoredShot | undefined {
  return options.slice(0, 3).find((option) => sparesFriends(view, option));
}

export function residueOf({ munition }: Engine): Residue | undefined {
  return munition === 'plain' ? undefined : MUNITIONS[munition].leaves;
}
