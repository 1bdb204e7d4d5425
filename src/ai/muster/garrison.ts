import { isEngine } from '../../battle/core/pieces';
import { hasLineOfSight } from '../../battle/sight/line-of-sight';
import { cellAt } from '../../grid/board';
import { UNREACHED } from '../../grid/distance-field';
import { distance, type Square, squaresWithin } from '../../grid/square';
import { CellKind, isMasonryAt, kindAt, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { zoneSquares } from '../../level/muster';
import type { EngineType } from '../../rules/engines/engines';
import { HOUSE_PRICES, TREATMENT_PRICES } from '../../rules/muster/prices';
import { BOILING_OIL } from '../../rules/siege-work';
import type { SoldierType } from '../../rules/soldiers/soldiers';
import { baileyOf, flowToObjective } from '../objective';
import { type CastleApproach, rankSquares } from './approach';
import type { Buyer } from './buyer';
import { hireChampion } from './champions';
import { hireGunmen } from './firearms';
import { sendRaid } from './night-work';
import { gunOutfit, gunSites, upgradeEngine } from './ranged-engines';

/** The most of the budget that goes on each thing. */
const BUDGET_SHARE = { ballista: 0.17, catapult: 0.13, oil: 0.03, treatment: 0.2, lock: 0.04, extras: 0.05 };
const MOST_OIL = 6;
/** In squares: engines and shooters keep this far from where the wall is likeliest to fall. */
const BREACH_CLEARANCE = 4;
const RANKS: SoldierType[] = ['footman', 'archer', 'pikeman', 'crossbowman', 'footman', 'archer', 'footman', 'knight'];

function improveGate(buyer: Buyer, { gate }: CastleApproach): void {
  if (!gate) return;
  const index = buyer.view.board.gates.indexOf(gate);
  if (TREATMENT_PRICES.gate[gate.size] <= buyer.budget * BUDGET_SHARE.treatment)
    buyer.tryChange({ kind: 'improve', improvement: { kind: 'gate', index }, on: true });
  if (HOUSE_PRICES.lock <= buyer.budget * BUDGET_SHARE.lock)
    buyer.tryChange({ kind: 'improve', improvement: { kind: 'lock', index }, on: true });
}

/** Puts shooters and ballistae on the walls that face the enemy, and melee soldiers behind the likeliest breach. */
export function musterGarrison(buyer: Buyer, approach: CastleApproach): void {
  const { view } = buyer;
  const { front } = approach;
  const terrain = terrainOf(view.board);
  const { cost } = flowToObjective(view);
  const bailey = baileyOf(view);
  const camp = { ...view.camps.attacker, z: terrain.floor[squareIndex(terrain, view.camps.attacker)] };
  const zone = zoneSquares(buyer.list.zone);
  const tops = zone.filter(
    (square) => isMasonryAt(terrain, square) && cost[squareIndex(terrain, square)] !== UNREACHED,
  );
  const isByStairs = (square: Square): boolean =>
    squaresWithin(square, 1).some((near) => cellAt(view.board, near)?.terrain === 'stairs');
  const yard = zone.filter((square) => bailey[squareIndex(terrain, square)] && !isByStairs(square));
  const offBreach = (square: Square): number => Math.abs(distance(square, front) - BREACH_CLEARANCE);
  const posts = rankSquares(tops, (square) => {
    const sees = hasLineOfSight(terrain, { ...square, z: terrain.floor[squareIndex(terrain, square)] }, 1, camp, 1);
    const slits = cellAt(view.board, square)?.wall?.slits ? 4 : 0;
    // Every other square, so that one stone cannot take two men.
    return offBreach(square) + distance(square, camp) - slits + (sees ? 0 : 20) + ((square.x + square.y) % 2) * 6;
  });
  const within = [
    ...rankSquares(yard, offBreach),
    ...rankSquares(zone, (square) => distance(square, view.camps.defender)),
  ];

  const extras = buyer.budget * BUDGET_SHARE.extras;
  const mount = (base: EngineType, share: number, squares: Square[]): void => {
    const type = buyer.affordableVariant(base, share) ?? base;
    const outfit = gunOutfit(type, view.rounds);
    if (!buyer.affords(type, share, outfit)) return;
    const clear = squares.filter((square) => distance(square, front) >= BREACH_CLEARANCE);
    const sites = gunSites(buyer, type, clear, camp, (square) => distance(square, camp));
    const gun = buyer.buy(type, sites, outfit);
    if (gun && isEngine(gun)) upgradeEngine(buyer, gun, ['flaming-bolt', 'alchemists-fire'], extras / 2);
  };
  const platforms = tops.filter((square) => !isByStairs(square));
  mount('ballista-light', BUDGET_SHARE.ballista * 2, platforms);
  mount('ballista-light', BUDGET_SHARE.ballista, platforms);
  const open = yard.filter((square) => kindAt(terrain, square) === CellKind.Open && offBreach(square) > 2);
  mount('catapult-light', BUDGET_SHARE.catapult, open);
  improveGate(buyer, approach);
  const pots = Math.min(MOST_OIL, Math.floor((buyer.budget * BUDGET_SHARE.oil) / BOILING_OIL.cost));
  if (tops.length > 0 && pots > buyer.list.oil) buyer.tryChange({ kind: 'oil', pots });
  sendRaid(buyer, within);
  const manned = [...posts, ...within];
  hireChampion(buyer, ['battle-mage', 'champion-knight', 'fencer'], within);
  hireGunmen(buyer, manned, within);
  buyer.hire(RANKS, (type) => (type === 'archer' || type === 'crossbowman' ? manned : within));
}
