import { type Blast, blastHitsOnPieces } from '../../battle/combat/blast/blast-victims';
import { expectedBlastDamage } from '../../battle/combat/blast/detonate';
import { squareTarget } from '../../battle/combat/targeting';
import { pieceOf } from '../../battle/combat/victim';
import { isRefusal } from '../../battle/core/command';
import { boxOf, spanOf } from '../../battle/core/pieces';
import type { Battlefield, Engine, Piece, Target } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { whyCannotFire } from '../../battle/engines/firing';
import { possibleLandings } from '../../battle/engines/scatter-odds';
import { type EngineShot, shotAt } from '../../battle/engines/shot';
import { blastAt, blastOnHit } from '../../battle/engines/shot-blast';
import { canSee } from '../../battle/sight/line-of-sight';
import { isWithin, nearestSquare, type Square } from '../../grid/square';
import { terrainOf } from '../../grid/terrain-grid';
import { sum } from '../../util/math';
import { targetsOn } from '../tactics/scoring';
import { type Harm, harmOfStrike, newThreat, type Threat } from './threat';

/** One of the places where a shot may end. */
export interface PossibleBlast {
  blast: Blast;
  chance: number;
}

/** In squares: no blast of a shot that strays is wider than this from its middle. */
const STRAY_BLAST_RADIUS = 6;

/** What some blasts, of which at most one comes about, would do to the first man of a piece that each catches. */
export function harmOfBlasts(field: Battlefield, target: Piece, blasts: readonly PossibleBlast[]): Harm[] {
  const hits = blasts.flatMap(({ blast, chance }) => {
    const hit = blastHitsOnPieces(field, blast).find(({ victim }) => {
      const isHorse = victim.kind === 'soldier' && victim.isMount;
      return pieceOf(victim)?.id === target.id && !isHorse;
    });
    return hit ? { blast, chance, hit } : [];
  });
  const mean: Harm['mean'] = (measure) =>
    sum(hits.map(({ blast, chance, hit }) => chance * expectedBlastDamage(field, blast, hit, 1, measure)));
  return hits.length > 0 ? [{ victim: hits[0].hit.victim, mean }] : [];
}

/** The blasts that a shot may end in. Of those that stray, only the ones that land where `matters`. */
export function possibleBlasts(
  field: Battlefield,
  engine: Engine,
  shot: EngineShot,
  matters: (at: Square) => boolean,
): PossibleBlast[] {
  return possibleLandings({ ...field, pieces: [] }, engine, shot).flatMap(({ at, chance, stray }) => {
    if (!stray) return { blast: blastOnHit(field, engine, shot) as Blast, chance };
    return matters(at)
      ? { blast: blastAt(field, engine, shot, { at: squareTarget(at), front: null }, true), chance }
      : [];
  });
}

/** The shot that a loaded engine could let fly at a target in this turn, if any. */
export function readyShot(field: Battlefield, engine: Engine, target: Target): EngineShot | null {
  const shot = whyCannotFire(engine, target) ?? shotAt(field, engine, target);
  return isRefusal(shot) ? null : shot;
}

/** Whether a loaded engine can fire at whatever it likes. Any other needs a turn to aim, and so shows its hand. */
export function firesUnaimed(engine: Engine): boolean {
  return rangedRowOf(engine)?.aim === 0;
}

function shotsAt(field: Battlefield, engine: Engine, target: Piece): Target[] {
  if (firesUnaimed(engine)) return [...targetsOn(target), squareTarget(nearestSquare(boxOf(target), boxOf(engine)))];
  const aimed = engine.aim?.target;
  if (!aimed) return [];
  // An aim stays on a piece that moves, but only while the crew can see it.
  const isLost =
    aimed.kind !== 'square' &&
    aimed.id === target.id &&
    !canSee(terrainOf(field.board), engine, engine, target, target);
  return isLost ? [] : [aimed];
}

/** What a loaded engine's next shot may do to a piece of the field. */
export function engineThreat(field: Battlefield, engine: Engine, target: Piece): Threat | null {
  for (const aim of shotsAt(field, engine, target)) {
    const shot = readyShot(field, engine, aim);
    if (!shot) continue;
    const isAtHim = pieceOf(shot.victim)?.id === target.id && !blastOnHit(field, engine, shot);
    const isNear = (at: Square): boolean => isWithin(at, target, STRAY_BLAST_RADIUS + spanOf(target));
    const harms = isAtHim
      ? [harmOfStrike(shot)]
      : harmOfBlasts(field, target, possibleBlasts(field, engine, shot, isNear));
    return harms.length > 0 ? newThreat(engine, 'engine', 'stands', harms) : null;
  }
  return null;
}
