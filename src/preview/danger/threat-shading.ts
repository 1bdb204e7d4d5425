import { shelterOf } from '../../battle/combat/shelter';
import { victimOf } from '../../battle/combat/victim';
import { newSoldier } from '../../battle/core/new-pieces';
import { hpLeft, isLooseHorse, piecesOf } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { isStaged } from '../../battle/systems/duel/judging';
import { isAfloat, isCarried, isGroundSoldier } from '../../battle/transport/carried';
import { CellKind } from '../../grid/terrain-grid';
import { threatMapOf } from '../../orders/danger/threat-map';
import { kindKey, kindOf } from '../../rules/kinds';
import { getOrCreate, memoizeByIdentity } from '../../util/cache';
import { maxBy } from '../../util/pick';
import { emptyShading, type Shading } from './shading';

/** All the enemy's threat to one piece, in four levels. */
export interface ThreatShading extends Shading {
  target: Piece;
  /** By node. */
  damage: Float32Array;
  /** The expected damage at which each level above the first begins. The last is all the health that he has. */
  thresholds: number[];
  isRough: boolean;
}

const SHARES_OF_HEALTH = [1 / 4, 1 / 2, 1];
/** Less expected damage than this, as from a stone that might stray, is not shown. */
const LEAST_DAMAGE = 0.05;

/** The piece that danger is worked out for: the selected one, or else the fittest soldier of the commonest kind. */
export function typicalTarget(view: View, selected: readonly Piece[]): Piece {
  if (selected.length === 1) return selected[0];
  const kinds = new Map<string, Piece[]>();
  for (const piece of selected.length > 0 ? selected : piecesOf(view, view.side)) {
    if (isGroundSoldier(piece) && !isLooseHorse(piece))
      getOrCreate(kinds, kindKey(kindOf(piece)), () => []).push(piece);
  }
  const commonest = maxBy(kinds.values(), ({ length }) => length) ?? [];
  const nextId = (view.pieces.at(-1)?.id ?? 0) + 1;
  return maxBy(commonest, hpLeft) ?? selected[0] ?? newSoldier(nextId, view.side, 'footman', { x: 0, y: 0, z: 0 });
}

/** A piece as it would be if it stood on the board by itself. A passenger has stepped off. */
export function setDown(piece: Piece): Piece {
  return isCarried(piece) ? { ...piece, aboard: null } : piece;
}

/** The health of whatever the enemy would aim at: a man, an engine's crewman, or the engine if that hides its crew. */
function healthAtStake(view: View, piece: Piece): number {
  const crewman = piece.kind === 'engine' && victimOf(view, { kind: 'crew', id: piece.id });
  const isExposed = crewman && shelterOf(view, crewman)?.grade !== 'total';
  return isExposed ? piece.crew[piece.crew.length - 1].hp : hpLeft(piece);
}

/** In a staged bout the enemy does no harm, and is left out. */
function shadeThreat(view: View, target: Piece): ThreatShading {
  const { nav, damage, isRough } = threatMapOf(isStaged(view) ? { ...view, pieces: [target] } : view, setDown(target));
  const health = Math.max(1, healthAtStake(view, target));
  const thresholds = SHARES_OF_HEALTH.map((share) => Math.ceil(health * share));
  const { levels } = emptyShading(nav);
  const [{ kind }, floats] = [nav.terrain, isAfloat(setDown(target))];
  for (let node = 0; node < levels.length; node++) {
    if (damage[node] < LEAST_DAMAGE || (kind[node] === CellKind.Moat && !floats)) continue;
    let level = 1;
    while (level <= thresholds.length && damage[node] >= thresholds[level - 1]) level++;
    levels[node] = level;
  }
  return { nav, levels, damage, target, thresholds, isRough };
}

const SHADINGS_KEPT = 4;
const shadingsIn = memoizeByIdentity<View, Map<number, ThreatShading>>(() => new Map());

export function threatShading(view: View, selected: readonly Piece[]): ThreatShading {
  const target = typicalTarget(view, selected);
  return getOrCreate(shadingsIn(view), target.id, () => shadeThreat(view, target), SHADINGS_KEPT);
}
