import { handStrike } from '../../battle/combat/hand-strike';
import type { Strike } from '../../battle/combat/strike';
import { squareTarget } from '../../battle/combat/targeting';
import { isRefusal } from '../../battle/core/command';
import { boxOf, footNavOf, isLooseHorse, spanOf, withReplacedPiece } from '../../battle/core/pieces';
import type { Piece, Target, View } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { shotAt } from '../../battle/engines/shot';
import { sightRange } from '../../battle/sight/line-of-sight';
import { gunRanges, isGunman } from '../../battle/systems/firearms/gun';
import { nearestSquare } from '../../grid/square';
import { distanceToNode, visibleNodes } from '../../grid/visible-nodes';
import { longestShot } from '../../orders/danger/engine-area';
import { isShooter } from '../../orders/roster';
import { targetsOn } from '../../orders/tactics/scoring';
import { lobs } from '../../rules/engines/engines';
import { hitChance } from '../../rules/rolls/attack';
import { BOWSHOT } from '../../rules/soldiers/weapons';
import { FEET_PER_SQUARE } from '../../util/distance';
import { sortByDistance } from '../travel';
import { emptyShading, type Shading } from './shading';

/** What a piece would see from a square, and what it could attack from there. */
export interface SightPreview {
  piece: Piece;
  /** Level 1 is seen, and level 2 is also within its range. */
  area: Shading;
  /** The enemies now in sight that it could attack, with its chance to hit, the best first. */
  odds: { enemy: Piece; hit: number }[];
}

const ENEMIES_TRIED = 60;

/** In squares. A blade has no range. */
function rangeOf(piece: Piece): { least: number; most: number } {
  if (piece.kind === 'soldier')
    return { least: 1, most: isGunman(piece) ? gunRanges(piece).most : isShooter(piece) ? BOWSHOT : 0 };
  const row = rangedRowOf(piece);
  return row ? { least: row.minRange / FEET_PER_SQUARE, most: longestShot(piece, row) } : { least: 1, most: 0 };
}

function areaSeenBy(view: View, piece: Piece): Shading {
  const area = emptyShading(footNavOf(view));
  const half = spanOf(piece) >> 1;
  const [eye, { least, most }] = [{ x: piece.x + half, y: piece.y + half, z: piece.z }, rangeOf(piece)];
  for (const node of visibleNodes(area.nav, eye, Math.max(sightRange(piece.z), most))) {
    const squares = distanceToNode(area.nav, eye, node) - half;
    const isInRange = squares >= least && squares <= most;
    area.levels[node] = isInRange ? 2 : Number(squares <= sightRange(piece.z));
  }
  return area;
}

function strikeAt(view: View, piece: Piece, enemy: Piece): Strike | undefined {
  const row = piece.kind === 'engine' && rangedRowOf(piece);
  const ground = squareTarget(nearestSquare(boxOf(enemy), boxOf(piece)));
  const targets: Target[] = row && lobs(row) ? [ground] : [...targetsOn(enemy), ...(row ? [ground] : [])];
  for (const target of targets) {
    const strike = piece.kind === 'soldier' ? handStrike(view, piece, target) : shotAt(view, piece, target);
    if (!isRefusal(strike)) return strike;
  }
  return undefined;
}

/** `standing` is the piece as it would stand. It is taken to be loaded. */
export function sightPreview(start: View, standing: Piece): SightPreview {
  const isEmpty = isGunman(standing) && standing.gun.charges === 0;
  const piece = isEmpty ? { ...standing, gun: { ...standing.gun, charges: 1 } } : standing;
  const view = withReplacedPiece(start, piece);
  const enemies = view.pieces.filter((other) => other.side !== piece.side && !isLooseHorse(other));
  const odds = sortByDistance(piece, enemies)
    .slice(0, ENEMIES_TRIED)
    .flatMap((enemy) => {
      const strike = strikeAt(view, piece, enemy);
      return strike ? { enemy, hit: hitChance(strike.attack) } : [];
    });
  return { piece, area: areaSeenBy(view, piece), odds: odds.sort((a, b) => b.hit - a.hit) };
}
