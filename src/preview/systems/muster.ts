import { isRefusal, type Refusal } from '../../battle/core/command';
import { standardOutfit } from '../../battle/core/new-pieces';
import { isEngine } from '../../battle/core/pieces';
import type { Engine, Piece, View } from '../../battle/core/state';
import { workersOf } from '../../battle/engines/assembly';
import type { ArmyList, CastleImprovement, MusterChange } from '../../battle/systems/muster/army-list';
import { armyListOf, isSameImprovement } from '../../battle/systems/muster/army-list';
import { applyMusterChanges } from '../../battle/systems/muster/changes';
import { assemblyCount, billForOutfit, billTotal, budgetLeft } from '../../battle/systems/muster/costs';
import { improvementSquares } from '../../battle/systems/muster/improvements';
import { carrierOf, moverIdOf } from '../../battle/transport/carried';
import { type Board, cellAt, onBoard } from '../../grid/board';
import { spanOfType } from '../../grid/piece-footprint';
import { boxAt, boxDistance, type Spot, type Square, squaresOf } from '../../grid/square';
import { isMasonry, squareAt, type TerrainGrid, terrainOf } from '../../grid/terrain-grid';
import { isInZone } from '../../level/muster';
import { isCarrierType } from '../../rules/engines/carrying';
import { isCarrier, isRanged } from '../../rules/engines/engine-row';
import { rangePenalty, whyOutOfRange } from '../../rules/engines/range';
import { type GunSetting, hirePrice } from '../../rules/firearms/prices';
import { engineRow, isEngineKind, kindOf, kindRow, type PieceKind, typeOf } from '../../rules/kinds';
import {
  assemblyCheck,
  assemblyHours,
  buildingHours,
  hasSiegeCommander,
  needsAssembly,
  workGang,
} from '../../rules/muster/hours';
import { HOUSE_PRICES, TREATMENT_PRICES } from '../../rules/muster/prices';
import { successChance } from '../../rules/rolls/check';
import { BOILING_OIL } from '../../rules/siege-work';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import type { SoldierRow } from '../../rules/soldiers/soldiers';
import { memoizeByIdentity } from '../../util/cache';
import { clamp } from '../../util/math';
import { minBy } from '../../util/pick';
import { rangeOfFirstEngine } from '../engine-range';
import { type BoardMarks, type BoardPick, visibleSpot } from '../marks';
import { pointedPiece } from '../targets';

const DEFENCE_PRICES = { oil: BOILING_OIL.cost, treat: TREATMENT_PRICES.cube, lock: HOUSE_PRICES.lock };
export type DefenceItem = keyof typeof DEFENCE_PRICES;
export type ShopItem = PieceKind | DefenceItem;

/** What a click on the board would do in a muster: a change with its cost, or nothing. */
export type MusterPreview = { marks: Partial<BoardMarks> } & (
  | { change: MusterChange; gold: number; hours: number; carrier?: Engine; range?: RangeToWall }
  | { change?: undefined; reason: Refusal | 'needs-gate' | 'needs-masonry' }
);

/** How far a besieger's engine would be from the walls. Most cannot be moved once the battle begins. */
export interface RangeToWall {
  feet: number;
  penalty: number;
  problem: 'too-near' | 'too-far' | null;
}

export function isDefenceItem(item: ShopItem): item is DefenceItem {
  return typeof item === 'string' && Object.hasOwn(DEFENCE_PRICES, item);
}

/** An engine's price includes its crew and shot, and its hours assume a full gang. */
export function shopPrice(item: ShopItem, built: boolean, guns?: GunSetting): { gold: number; hours: number } {
  if (isDefenceItem(item)) return { gold: DEFENCE_PRICES[item], hours: 0 };
  if (!isEngineKind(item)) return { gold: hirePrice(item, guns), hours: 0 };
  const row = kindRow(item);
  const assembling = needsAssembly(row) ? (assemblyHours(row.size, Infinity) as number) : 0;
  const gold = billTotal(billForOutfit(item, standardOutfit(item), built));
  return { gold, hours: assembling + (built ? buildingHours(row) : 0) };
}

export function spotsOn(board: Board, squares: readonly Square[]): Spot[] {
  return squares.filter((square) => onBoard(board, square)).map((square) => visibleSpot(board, square));
}

const masonryOf = memoizeByIdentity((terrain: TerrainGrid): Square[] =>
  [...terrain.kind.keys()].filter((index) => isMasonry(terrain.kind[index])).map((index) => squareAt(terrain, index)),
);

function rangeToWall(view: View, kind: PieceKind, at: Square): RangeToWall | undefined {
  const row = isEngineKind(kind) ? kindRow(kind) : null;
  if (!row || !isRanged(row) || view.side !== 'attacker') return undefined;
  const box = boxAt(at, spanOfType(typeOf(kind)));
  const feetTo = (square: Square): number => boxDistance(box, boxAt(square)) * FEET_PER_SQUARE;
  const nearest = minBy(masonryOf(terrainOf(view.board)), feetTo);
  if (!nearest) return undefined;
  const feet = feetTo(nearest);
  const problem = feet < row.minRange ? 'too-near' : whyOutOfRange(feet, row) ? 'too-far' : null;
  return { feet, penalty: row.spray ? 0 : rangePenalty(feet, row.increment), problem };
}

function previewChange(view: View, change: MusterChange, squares: Square[]): MusterPreview {
  const [before, spots] = [armyListOf(view), spotsOn(view.board, squares)];
  const after = applyMusterChanges(before, view, [change]);
  if (isRefusal(after)) return { reason: after, marks: { area: spots.map((spot) => ({ ...spot, weak: false })) } };
  const [had, has] = [budgetLeft(before, view.board), budgetLeft(after, view.board)];
  const marks = {
    sites: spots,
    range: rangeOfFirstEngine(
      view,
      after.army.filter((piece) => !before.army.includes(piece)),
    ),
  };
  return { change, gold: had.gold - has.gold, hours: had.hours - has.hours, marks };
}

/** The side's own carrier that is pointed at, or whose load is. */
function carrierAt(view: View, pick: BoardPick): Engine | undefined {
  const piece = pointedPiece({ view, pick });
  const under = piece && (carrierOf(view, piece) ?? piece);
  return under?.side === view.side && isEngine(under) && isCarrier(engineRow(under)) ? under : undefined;
}

/** A piece goes on a carrier, or else round the pointer. It is kept inside the zone for as long as the pointer is. */
function previewSetDown(
  view: View,
  kind: PieceKind,
  pick: BoardPick,
  changeAt: (at: Square) => MusterChange,
): MusterPreview {
  const type = typeOf(kind);
  const carrier = isCarrierType(type) ? undefined : carrierAt(view, pick);
  const span = spanOfType(carrier?.type ?? type);
  const { zone } = armyListOf(view);
  const [x, y] = [pick.spot.x - ((span - 1) >> 1), pick.spot.y - ((span - 1) >> 1)];
  const kept = { x: clamp(x, zone.left, zone.right - span + 1), y: clamp(y, zone.top, zone.bottom - span + 1) };
  const at = carrier ? { x: carrier.x, y: carrier.y } : isInZone(zone, boxAt(pick.spot)) ? kept : { x, y };
  const preview = previewChange(view, changeAt(at), squaresOf(boxAt(at, span)));
  return preview.change ? { ...preview, carrier, range: rangeToWall(view, kind, at) } : preview;
}

function improvementAt(board: Board, item: 'treat' | 'lock', { x, y }: Square): CastleImprovement | null {
  const { gate, building, wall } = cellAt(board, { x, y }) ?? {};
  if (gate !== undefined) return { kind: item === 'lock' ? 'lock' : 'gate', index: gate };
  if (item === 'lock') return null;
  return building !== undefined ? { kind: 'building', index: building } : wall ? { kind: 'wall', x, y } : null;
}

export function previewPurchase(
  view: View,
  item: Exclude<ShopItem, 'oil'>,
  inCamp: boolean,
  pick: BoardPick,
): MusterPreview {
  if (!isDefenceItem(item))
    return previewSetDown(view, item, pick, (at) => ({
      kind: 'buy',
      type: item,
      at,
      built: inCamp && isEngineKind(item),
    }));
  const improvement = improvementAt(view.board, item, pick.spot);
  if (!improvement) return { reason: item === 'lock' ? 'needs-gate' : 'needs-masonry', marks: {} };
  const on = !armyListOf(view).improvements.some((other) => isSameImprovement(other, improvement));
  return previewChange(view, { kind: 'improve', improvement, on }, improvementSquares(view.board, improvement));
}

/** Null where a click would select the piece pointed at instead. */
export function previewPlacement(view: View, piece: Piece, pick: BoardPick): MusterPreview | null {
  const preview = previewSetDown(view, kindOf(piece), pick, (at) => ({ kind: 'place', piece: piece.id, at }));
  const boards = preview.change && preview.carrier && moverIdOf(piece) !== preview.carrier.id;
  return pick.piece === undefined || boards ? preview : null;
}

/** Who would assemble an engine, and the chance that all the untrained among them pass, if there are any. */
export function assemblyOdds(
  armyList: ArmyList,
  engine: Engine,
): { times: number; gang: SoldierRow[]; commanded: boolean; allPass: number | null } | null {
  const [times, workers] = [assemblyCount(armyList, engine), workersOf(armyList.army)];
  if (times === 0) return null;
  const [gang, commanded] = [workGang(engineRow(engine).size, workers), hasSiegeCommander(workers)];
  const chances = gang.flatMap((man) => assemblyCheck(man, commanded) ?? []).map((check) => successChance(check));
  return { times, gang, commanded, allPass: chances.length > 0 ? chances.reduce((a, b) => a * b) : null };
}
