import { squareTarget } from '../../battle/combat/targeting';
import { structureAt } from '../../battle/combat/victim';
import { menInPiece, piecesOf } from '../../battle/core/pieces';
import type { Engine, Piece, Target, View } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { distance, lineTo, type Square } from '../../grid/square';
import { squareIndex } from '../../grid/terrain-grid';
import { isMeleeSoldier, isShooter } from '../../orders/roster';
import { residueOf } from '../../orders/tactics/shot-targets';
import type { Residue } from '../../rules/engines/munitions';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { BOWSHOT } from '../../rules/soldiers/weapons';
import { WINDS } from '../../rules/wind';
import { sum } from '../../util/math';
import type { AiContext } from '../context';
import { baileyOf } from '../objective';

/** In common soldiers: a shooter who is blinded for a whole advance, and a stormer who is slowed. */
const BLINDED_SCORE = 1;
const SLOWED_SCORE = 0.12;
/** The rounds that an advance is under fire. */
const ADVANCE_ROUNDS = 3;
const LEAST_ADVANCING_MEN = 3;
/** How far stormers come while a shot is loaded and aimed, in squares. */
const LEAD_DISTANCE = 12;
/** How far before a front ice is laid, in squares. That keeps it off the men who hold it. */
const ICE_DISTANCE = 3;
const SHOOTERS_WEIGHED = 4;

function isUnder({ board }: View, kind: Residue['kind'], at: Square): boolean {
  return board.hazards.some((patch) => patch.kind === kind && distance(patch, at) <= patch.radius);
}

/** The enemy shooters who cover the advance, and are not yet in smoke. */
function shootersToBlind({ view, memory }: AiContext): Piece[] {
  if (!memory.assault) return [];
  const reach = BOWSHOT + (memory.assault.storming ? LEAD_DISTANCE : 0);
  const stormers = piecesOf(view, view.side).filter((own) => own.kind === 'soldier' || !rangedRowOf(own));
  const coversAdvance = (bow: Piece): boolean =>
    sum(stormers.filter((own) => distance(own, bow) <= reach).map(menInPiece)) >= LEAST_ADVANCING_MEN;
  return piecesOf(view, 'defender').filter(
    (bow) => isShooter(bow) && !isUnder(view, 'smoke', bow) && coversAdvance(bow),
  );
}

/** Smoke must not hide the target of a friendly engine that needs to see it. */
function hidesOwnTarget(view: View, at: Square, radius: number): boolean {
  return piecesOf(view, view.side).some((engine) => {
    const aimedAt = engine.kind === 'engine' && rangedRowOf(engine)?.targetingDc === null && engine.aim?.target;
    return aimedAt && aimedAt.kind === 'square' && structureAt(view, aimedAt) && distance(aimedAt, at) <= radius;
  });
}

/** The ground just outside each place that the garrison holds. */
function approaches({ view, memory }: AiContext): Square[] {
  const { fronts = [], wallGuards = [] } = memory.defence ?? {};
  return [...fronts, ...wallGuards].flatMap(({ at }) => lineTo(at, view.camps.attacker)[ICE_DISTANCE - 1] ?? []);
}

/** The squares where an engine's smoke or ice might do good, whoever is hurt by it. */
export function residueTargets(ai: AiContext, gun: Engine): Target[] {
  const kind = residueOf(gun)?.kind;
  const squares = !kind ? [] : kind === 'smoke' ? shootersToBlind(ai).slice(0, SHOOTERS_WEIGHED) : approaches(ai);
  return squares.map(squareTarget);
}

/** The score of a shot's smoke or ice on a square. It is wide enough that a near miss will do. */
export function scoreResidue(ai: AiContext, gun: Engine, at: Square): number {
  const { view } = ai;
  const residue = residueOf(gun);
  if (!residue) return 0;
  const radius = residue.radius / FEET_PER_SQUARE;
  if (residue.kind === 'smoke') {
    const blinded = shootersToBlind(ai).filter((bow) => distance(bow, at) < radius);
    const lasts = Math.min(1, WINDS[view.wind].smokeLasts / ADVANCE_ROUNDS);
    return blinded.length === 0 || hidesOwnTarget(view, at, radius) ? 0 : blinded.length * BLINDED_SCORE * lasts;
  }
  if (isUnder(view, 'ice', at) || !approaches(ai).some((ground) => distance(ground, at) <= radius)) return 0;
  const bailey = baileyOf(view);
  const isComing = (enemy: Piece): boolean =>
    isMeleeSoldier(enemy) && !bailey[squareIndex(view.board, enemy)] && distance(enemy, at) <= LEAD_DISTANCE * 2;
  return piecesOf(view, 'attacker').filter(isComing).length * SLOWED_SCORE;
}
