import { isEngine } from '../../battle/core/pieces';
import type { Engine } from '../../battle/core/state';
import { cellAt } from '../../grid/board';
import { spanOfType } from '../../grid/piece-footprint';
import { distance, lineTo, offsetSquare, type Square } from '../../grid/square';
import { CellKind, isMasonryAt, kindAt, terrainOf } from '../../grid/terrain-grid';
import { zoneMiddle, zoneSquares } from '../../level/muster';
import { deckHeight } from '../../rules/engines/carrying';
import { isRanged, type SpanRow } from '../../rules/engines/engine-row';
import { ENGINE_TYPES, ENGINES, type EngineType } from '../../rules/engines/engines';
import { type EngineKind, kindRow } from '../../rules/kinds';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import type { SoldierType } from '../../rules/soldiers/soldiers';
import { WALLS } from '../../rules/structures/structures';
import { type CastleApproach, rankSquares } from './approach';
import type { Buyer } from './buyer';
import { hireChampion } from './champions';
import { hireGunmen } from './firearms';
import { buildGuns, hireLeaders, sendRaid } from './night-work';
import { gunOutfit, gunSites, upgradeEngine } from './ranged-engines';

/** The surest breachers first. Any other engine that shoots will do where none of these is on sale. */
const BREACHERS: EngineType[] = ['cannon', 'catapult-standard', 'trebuchet-standard', 'catapult-light'];
const MOST_GUNS = 4;
/** If a breach needs more hits than this, climbing is quicker than battering. */
const MOST_HITS_TO_BATTER = 25;
/** The shares of the budget for guns, for a ram or a tower, and for upgrades to the guns. */
const BUDGET_SHARE = { guns: 0.42, gunsIfClimbing: 0.14, ram: 0.16, tower: 0.15, towerIfClimbing: 0.3, extras: 0.06 };
const RANKS: SoldierType[] = ['footman', 'footman', 'archer', 'footman', 'pikeman', 'archer', 'footman', 'knight'];
const TOWER_PASSENGERS: SoldierType[] = ['footman', 'footman', 'archer', 'footman', 'footman'];

function buyGuns(buyer: Buyer, { front }: CastleApproach, squares: Square[], share: number): Engine[] {
  const floor = buyer.gold - buyer.budget * share;
  const guns: Engine[] = [];
  const breachers = buyer.withVariants(BREACHERS);
  const types = [...breachers, ...buyer.withVariants(ENGINE_TYPES.filter((type) => isRanged(ENGINES[type])))];
  // Guns stand as far back as they can without loss, which leaves the front of the camp to those who must march.
  const prefer = (square: Square): number => distance(square, zoneMiddle(buyer.list.zone)) - distance(square, front);
  const usual = breachers.some((type) => buyer.affords(type));
  for (const type of usual ? breachers : types) {
    const outfit = gunOutfit(type, buyer.view.rounds);
    const isWanted = (): boolean =>
      guns.length < MOST_GUNS && buyer.affords(type, (buyer.gold - floor) / buyer.budget, outfit);
    // No one gun takes all the gold for guns, unless it is the cheapest.
    if (!isWanted() || (type === BREACHERS[0] && usual && !buyer.affords(type, share / 2, outfit))) continue;
    const sites = gunSites(buyer, type, squares, front, prefer);
    while (isWanted()) {
      const gun = buyer.buy(type, sites, outfit);
      if (!gun || !isEngine(gun)) break;
      guns.push(gun);
    }
  }
  return guns;
}

/** A ram under a gallery, for a wooden gate that can be walked up to. */
function buyRam(buyer: Buyer, { gate }: CastleApproach, squares: Square[]): void {
  const ram = buyer.affordableVariant('ram-large', BUDGET_SHARE.ram);
  if (gate?.material !== 'wood' || gate.open || gate.drawbridge?.raised || !ram) return;
  const terrain = terrainOf(buyer.view.board);
  const road = lineTo(gate, offsetSquare(gate, gate.inward, -5));
  if (road.some((square) => kindAt(terrain, square) === CellKind.Moat)) return;
  const sites = rankSquares(squares, (square) => distance(square, gate));
  const gallery = buyer.affords(ram, BUDGET_SHARE.ram / 1.5) ? buyer.buy('gallery-large', sites) : undefined;
  if (gallery) buyer.buyAt(ram, gallery);
  else buyer.buy(ram, sites);
}

/** The shortest ladder or bridge on sale that is as long as some squares. */
function shortestSpanning(buyer: Buyer, work: 'ladder' | 'bridge', squares: number): EngineKind | undefined {
  return buyer
    .withVariants(ENGINE_TYPES.filter((type) => ENGINES[type].raises === work))
    .find((type) => (kindRow(type) as SpanRow).length >= squares * FEET_PER_SQUARE && buyer.affords(type));
}

function buyTower(buyer: Buyer, { height, moat }: CastleApproach, sites: Square[], share: number): void {
  const tall = ENGINE_TYPES.find((one) => ENGINES[one].storeyed && deckHeight(one) >= height);
  const type = tall && buyer.affordableVariant(tall, share);
  if (!type || (moat > 0 && !buyer.affords('corvus'))) return;
  const tower = buyer.buy(type, sites);
  if (!tower) return;
  if (moat > 0) buyer.buyAt('corvus', tower);
  for (const rider of TOWER_PASSENGERS) buyer.buyAt(rider, tower);
}

/** Buys guns to breach the wall and gear to climb it, in shares set by its strength, and soldiers with the rest. */
export function musterBesiegers(buyer: Buyer, approach: CastleApproach): void {
  const { front, barred, height, moat, hits } = approach;
  const { board } = buyer.view;
  const terrain = terrainOf(board);
  const squares = zoneSquares(buyer.list.zone).filter((square) => !isMasonryAt(terrain, square));
  const van = rankSquares(squares, (square) => distance(square, front));
  const climbing = hits > MOST_HITS_TO_BATTER;
  // A man is bought first, as the guns need men to assemble them.
  const guard = buyer.buy('footman', van.slice(van.length >> 2));
  const guns = buyGuns(buyer, approach, squares, barred && !climbing ? BUDGET_SHARE.guns : BUDGET_SHARE.gunsIfClimbing);
  buildGuns(buyer, guns);
  if (barred) {
    buyTower(buyer, approach, van, climbing ? BUDGET_SHARE.towerIfClimbing : BUDGET_SHARE.tower);
    buyRam(buyer, approach, squares);
  }
  const bridge = moat > 0 && shortestSpanning(buyer, 'bridge', moat + 1);
  for (let count = climbing ? 2 : 1; bridge && count > 0; count--) buyer.buy(bridge, van);
  const ladder = barred && shortestSpanning(buyer, 'ladder', height + 1);
  for (let count = climbing ? 3 : guns.length > 0 ? 1 : 2; ladder && count > 0; count--) {
    const outfit = { crew: buyer.crewOf(guard ? 'footman' : 'crewman', kindRow(ladder).crew) };
    if (buyer.affords(ladder, 0.15, outfit)) buyer.buy(ladder, van, outfit);
  }
  const { wall, gate } = cellAt(board, front) ?? {};
  const wooden = WALLS[wall?.material ?? board.gates[gate ?? -1]?.material ?? 'stone'].substance === 'wood';
  const extras = buyer.gold - buyer.budget * BUDGET_SHARE.extras;
  for (const gun of guns)
    upgradeEngine(buyer, gun, [wooden ? 'alchemists-fire' : 'bomb', 'blast-shot'], buyer.gold - extras);
  hireLeaders(buyer, guns);
  sendRaid(buyer, van);
  const ogres: SoldierType[] = buyer.gold > 4000 ? ['ogre'] : [];
  hireChampion(buyer, ['battle-mage', 'champion-knight', 'berserker'], van);
  hireGunmen(buyer, van);
  buyer.hire([...RANKS, ...ogres], (type) => (spanOfType(type) > 1 ? van.toReversed() : van));
}
