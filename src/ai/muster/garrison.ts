import { footwaysOf, isEngine } from '../../battle/pieces';
import { hasLine } from '../../battle/sight/sight';
import { cellAt } from '../../grid/board';
import { UNREACHED } from '../../grid/flood';
import { indexOf, isMasonry, Lie } from '../../grid/relief';
import { distance, type Square, squaresWithin } from '../../grid/square';
import { zoneSquares } from '../../level/muster';
import type { EngineType } from '../../rules/engines';
import { BOILING_OIL } from '../../rules/fieldwork';
import { HOUSE_PRICES, TREATMENT_PRICES } from '../../rules/muster-prices';
import type { SoldierType } from '../../rules/soldiers';
import { flowTo } from '../flows';
import { baileyOf, heartOf } from '../goal';
import type { Buyer } from './buyer';
import { hireChampion } from './champion';
import { hireGunmen } from './gunmen';
import { gunOutfit, gunSites, lavish } from './guns';
import { sendRaid } from './night';
import { ranked, type Survey } from './survey';

/** The most of the budget that goes on each thing. */
const SHARE = { ballista: 0.17, catapult: 0.13, oil: 0.03, treatment: 0.2, lock: 0.04, extras: 0.05 };
const MOST_OIL = 6;
/** In squares: engines and bows keep this far from where the wall is likeliest to fall. */
const CLEAR_OF_BREACH = 4;
const RANKS: SoldierType[] = ['footman', 'archer', 'pikeman', 'crossbowman', 'footman', 'archer', 'footman', 'knight'];

function improveGate(buyer: Buyer, { gate }: Survey): void {
  if (!gate) return;
  const index = buyer.view.board.gates.indexOf(gate);
  if (TREATMENT_PRICES.gate[gate.size] <= buyer.budget * SHARE.treatment)
    buyer.make({ kind: 'improve', improvement: { kind: 'gate', index }, on: true });
  if (HOUSE_PRICES.lock <= buyer.budget * SHARE.lock)
    buyer.make({ kind: 'improve', improvement: { kind: 'lock', index }, on: true });
}

/** Bows and ballistae on the walls that face the enemy, and blades behind the likeliest breach. */
export function musterGarrison(buyer: Buyer, survey: Survey): void {
  const { view } = buyer;
  const { front } = survey;
  const ways = footwaysOf(view);
  const { relief } = ways;
  const { cost } = flowTo(ways, heartOf(view));
  const bailey = baileyOf(view);
  const camp = { ...view.camps.attacker, z: relief.floor[indexOf(relief, view.camps.attacker)] };
  const lieOf = (square: Square): number => relief.lie[indexOf(relief, square)];
  const zone = zoneSquares(buyer.book.zone);
  const tops = zone.filter((square) => isMasonry(lieOf(square)) && cost[indexOf(relief, square)] !== UNREACHED);
  const isByStairs = (square: Square): boolean =>
    squaresWithin(square, 1).some((near) => cellAt(view.board, near)?.terrain === 'stairs');
  const yard = zone.filter((square) => bailey[indexOf(relief, square)] && !isByStairs(square));
  const offBreach = (square: Square): number => Math.abs(distance(square, front) - CLEAR_OF_BREACH);
  const posts = ranked(tops, (square) => {
    const sees = hasLine(relief, { ...square, z: relief.floor[indexOf(relief, square)] }, 1, camp, 1);
    const slits = cellAt(view.board, square)?.wall?.slits ? 4 : 0;
    // Every other square, so that one stone cannot take two men.
    return offBreach(square) + distance(square, camp) - slits + (sees ? 0 : 20) + ((square.x + square.y) % 2) * 6;
  });
  const within = [...ranked(yard, offBreach), ...ranked(zone, (square) => distance(square, view.camps.defender))];

  const extras = buyer.budget * SHARE.extras;
  const mount = (base: EngineType, share: number, squares: Square[]): void => {
    const type = buyer.like(base, share) ?? base;
    const outfit = gunOutfit(type, view.rounds);
    if (!buyer.affords(type, share, outfit)) return;
    const clear = squares.filter((square) => distance(square, front) >= CLEAR_OF_BREACH);
    const sites = gunSites(buyer, type, clear, camp, (square) => distance(square, camp));
    const gun = buyer.buy(type, sites, outfit);
    if (gun && isEngine(gun)) lavish(buyer, gun, ['flaming-bolt', 'alchemists-fire'], extras / 2);
  };
  const platforms = tops.filter((square) => !isByStairs(square));
  mount('ballista-light', SHARE.ballista * 2, platforms);
  mount('ballista-light', SHARE.ballista, platforms);
  mount(
    'catapult-light',
    SHARE.catapult,
    yard.filter((square) => lieOf(square) === Lie.Open && offBreach(square) > 2),
  );
  improveGate(buyer, survey);
  const pots = Math.min(MOST_OIL, Math.floor((buyer.budget * SHARE.oil) / BOILING_OIL.cost));
  if (tops.length > 0 && pots > buyer.book.oil) buyer.make({ kind: 'oil', pots });
  sendRaid(buyer, within);
  const manned = [...posts, ...within];
  hireChampion(buyer, ['battle-mage', 'champion-knight', 'fencer'], within);
  hireGunmen(buyer, manned, within);
  buyer.hire(RANKS, (type) => (type === 'archer' || type === 'crossbowman' ? manned : within));
}
