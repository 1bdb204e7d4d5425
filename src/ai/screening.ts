import { rangedRowOf } from '../battle/engines/crew';
import { isSoldier, menIn, piecesOf } from '../battle/pieces';
import type { Engine, Piece, Target, View } from '../battle/state';
import { structureAt } from '../battle/victim';
import { indexOf } from '../grid/relief';
import { distance, lineTo, type Square } from '../grid/square';
import { sum } from '../rules/dice';
import { MUNITIONS, type Residue } from '../rules/munitions';
import { FEET_PER_SQUARE } from '../rules/sizes';
import { BOWSHOT } from '../rules/weapons';
import { WINDS } from '../rules/wind';
import { isShooter } from './fighting';
import { baileyOf } from './goal';
import type { Mind } from './mind';

/** In common soldiers: a bow that is blinded for the whole of an advance, and a stormer who is slowed. */
const BLINDED = 1;
const SLOWED = 0.12;
/** The rounds that an advance is under the bows. */
const ADVANCE = 3;
const LEAST_ADVANCING = 3;
/** How far stormers come while a shot is loaded and aimed, in squares. */
const LEAD = 12;
/** How far before a front ice is laid, in squares. That keeps it off the men who hold it. */
const BEFORE_FRONT = 3;
const BOWS_WEIGHED = 4;

export function residueOf({ munition }: Engine): Residue | undefined {
  return munition === 'plain' ? undefined : MUNITIONS[munition].leaves;
}

function isUnder({ board }: View, kind: Residue['kind'], at: Square): boolean {
  return board.hazards.some((patch) => patch.kind === kind && distance(patch, at) <= patch.radius);
}

/** The enemy's bows that cover our advance, and are not yet in smoke. */
function bowsToBlind({ view, memory }: Mind): Piece[] {
  if (!memory.assault) return [];
  const reach = BOWSHOT + (memory.assault.storming ? LEAD : 0);
  const stormers = piecesOf(view, view.side).filter((own) => own.kind === 'soldier' || !rangedRowOf(own));
  const coversAdvance = (bow: Piece): boolean =>
    sum(stormers.filter((own) => distance(own, bow) <= reach).map(menIn)) >= LEAST_ADVANCING;
  return piecesOf(view, 'defender').filter(
    (bow) => isSoldier(bow) && isShooter(bow) && !isUnder(view, 'smoke', bow) && coversAdvance(bow),
  );
}

/** Smoke must not hide the mark of one of our own engines that needs to see it. */
function hidesOurMark(view: View, at: Square, radius: number): boolean {
  return piecesOf(view, view.side).some((engine) => {
    const mark = engine.kind === 'engine' && rangedRowOf(engine)?.targetingDc === null && engine.aim?.target;
    return mark && mark.kind === 'square' && structureAt(view, mark) && distance(mark, at) <= radius;
  });
}

/** The ground just outside each place that the garrison holds. */
function approaches({ view, memory }: Mind): Square[] {
  const { fronts = [], watches = [] } = memory.defence ?? {};
  return [...fronts, ...watches].flatMap(({ at }) => lineTo(at, view.camps.attacker)[BEFORE_FRONT - 1] ?? []);
}

/** The squares where an engine's smoke or ice might do good, whoever is hurt by it. */
export function residueTargets(mind: Mind, gun: Engine): Target[] {
  const kind = residueOf(gun)?.kind;
  const squares = !kind ? [] : kind === 'smoke' ? bowsToBlind(mind).slice(0, BOWS_WEIGHED) : approaches(mind);
  return squares.map(({ x, y }) => ({ kind: 'square', x, y }));
}

/** What the smoke or ice of an engine's shot is worth on a square. It is wide enough that a near miss will do. */
export function residueWorth(mind: Mind, gun: Engine, at: Square): number {
  const { view } = mind;
  const residue = residueOf(gun);
  if (!residue) return 0;
  const radius = residue.radius / FEET_PER_SQUARE;
  if (residue.kind === 'smoke') {
    const blinded = bowsToBlind(mind).filter((bow) => distance(bow, at) < radius);
    const lasts = Math.min(1, WINDS[view.wind].smokeLasts / ADVANCE);
    return blinded.length === 0 || hidesOurMark(view, at, radius) ? 0 : blinded.length * BLINDED * lasts;
  }
  if (isUnder(view, 'ice', at) || !approaches(mind).some((ground) => distance(ground, at) <= radius)) return 0;
  const bailey = baileyOf(view);
  const isComing = (enemy: Piece): boolean =>
    isSoldier(enemy) && !isShooter(enemy) && !bailey[indexOf(view.board, enemy)] && distance(enemy, at) <= LEAD * 2;
  return piecesOf(view, 'attacker').filter(isComing).length * SLOWED;
}
