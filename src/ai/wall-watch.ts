import { familyOf } from '../battle/engines/crew';
import { hasGangwayDown } from '../battle/jobs/ramps';
import { headsOf } from '../battle/jobs/toppling';
import { baseOf, boxOf, footwaysOf, piecesOf } from '../battle/pieces';
import type { Engine, Piece, View } from '../battle/state';
import { cachedByIdentity } from '../grid/cache';
import { type Flood, UNREACHED } from '../grid/flood';
import { isGate, isMasonry, squareAt } from '../grid/relief';
import { boxAt, boxDistance, boxSteps, type Square } from '../grid/square';
import { nodeOf, type Ways } from '../grid/ways';
import type { Gangway, Ladder, Work } from '../grid/works';
import { deckOf } from '../rules/carrying';
import type { Family } from '../rules/engine-rows';
import { MOST_HELPERS } from '../rules/fieldwork';
import { engineRow, soldierRow } from '../rules/kinds';
import { FEET_PER_SQUARE } from '../rules/sizes';
import { flowTo } from './flows';
import { baileyOf, heartOf } from './goal';
import type { Hands } from './hands';

/** A stretch of wall top that the enemy is climbing, or working under, and the blades who are sent to it. */
export interface Watch {
  at: Square;
  tops: number[];
  men: number[];
}

interface Alarm {
  tops: number[];
  hands: number;
  /** The enemy will work at the wall's foot, and not climb it. */
  below: boolean;
}

/** The men that each engine calls for, and how near the walls it has to be, in squares: about two turns away. */
const COMING: Partial<Record<Family, { hands: number; within: number }>> = {
  ladder: { hands: 2, within: 24 },
  tower: { hands: 4, within: 14 },
  corvus: { hands: 4, within: 16 },
  ram: { hands: 2, within: 8 },
  gallery: { hands: 2, within: 8 },
};
const HANDS = { ladder: 2, gangway: MOST_HELPERS, sapper: 1 } as const;

/** The wall tops that the garrison can walk to. */
const topsOn = cachedByIdentity(({ reached, ways }: Flood) =>
  reached.filter((node) => isMasonry((ways as Ways).relief.lie[node])),
);

export function isScaling(work: Work): work is Ladder | Gangway {
  return work.side === 'attacker' && (work.kind === 'ladder' || work.kind === 'gangway');
}

/** The highest wall top that an engine can put men on. */
function highestFor(engine: Engine): number {
  const row = engineRow(engine);
  if (row.family === 'ladder') return engine.z + row.length / FEET_PER_SQUARE;
  return row.family === 'tower' ? engine.z + deckOf(engine.type) : Infinity;
}

/**
 * Where an enemy will come to the walls: those that he is under, or else the nearest that he can use.
 * A ram makes for a gate.
 */
function alarmFor(view: View, enemy: Piece, tops: number[]): Alarm | null {
  const { relief } = footwaysOf(view);
  const sapper = enemy.kind === 'soldier' && soldierRow(enemy).weapon.digs && !enemy.aboard;
  const manned = enemy.kind === 'engine' && enemy.crew.length > 0 && !hasGangwayDown(view, enemy);
  const coming = manned ? COMING[familyOf(enemy)] : sapper ? { hands: HANDS.sapper, within: 1 } : undefined;
  if (!coming) return null;
  const box = boxOf(enemy);
  const highest = enemy.kind === 'engine' ? highestFor(enemy) : Infinity;
  const remove = (node: number): number => boxSteps(box, boxAt(squareAt(relief, node)));
  const near = tops.filter(
    (node) => relief.floor[node] <= highest && relief.floor[node] > baseOf(enemy).z && remove(node) <= coming.within,
  );
  const rams = enemy.kind === 'engine' && familyOf(enemy) === 'ram';
  const gates = rams ? near.filter((node) => isGate(relief.lie[node])) : [];
  const likely = gates.length > 0 ? gates : near;
  const nearest = Math.min(...likely.map(remove));
  // A wall that faces the enemy squarely is nearer than one that is as many steps away on a slant.
  const square = likely.filter((node) => boxDistance(box, boxAt(squareAt(relief, node))) <= nearest);
  const facing = square.length > 0 ? square : likely.filter((node) => remove(node) === nearest);
  const below = enemy.kind === 'soldier' || rams || familyOf(enemy) === 'gallery';
  return facing.length > 0 ? { tops: facing, hands: coming.hands, below } : null;
}

/** Ladders and gangways that are up come first. */
function alarmsIn(view: View): Alarm[] {
  const ways = footwaysOf(view);
  const toHeart = flowTo(ways, heartOf(view));
  const bailey = baileyOf(view);
  const scalings = view.board.works.filter(isScaling).map((work) => {
    const heads = headsOf(work).map((head) => nodeOf(ways, head));
    const tops = heads.filter(
      (node) => toHeart.cost[node] !== UNREACHED && (bailey[node] || isMasonry(ways.relief.lie[node])),
    );
    return { tops, hands: Math.max(HANDS[work.kind], tops.length + 1), below: false };
  });
  const coming = piecesOf(view, 'attacker').flatMap((enemy) => alarmFor(view, enemy, topsOn(toHeart)) ?? []);
  const alarms = [...scalings.filter(({ tops }) => tops.length > 0), ...coming];
  // A tower and its corvus, or a gallery and its ram, are one alarm.
  return alarms.filter(
    ({ tops }, place) => !alarms.slice(0, place).some((other) => tops.every((top) => other.tops.includes(top))),
  );
}

/**
 * Shares out up to `most` of the free blades among the alarms, a man to each in turn.
 * Only `droppers` go to drop things.
 */
export function planWatches(view: View, hands: Hands, most: number, droppers: number): Watch[] {
  const { relief } = footwaysOf(view);
  const alarms = alarmsIn(view);
  const watches = alarms.map(({ tops }): Watch => ({ at: squareAt(relief, tops[tops.length >> 1]), tops, men: [] }));
  let [left, spare] = [most, droppers];
  for (let rank = 0; alarms.some((alarm) => alarm.hands > rank); rank++) {
    for (const [place, watch] of watches.entries()) {
      const { hands: wanted, below } = alarms[place];
      if (left <= 0 || wanted <= rank || (below && spare <= 0)) continue;
      const sent = hands.take(hands.nearest(watch.at, 1));
      watch.men.push(...sent);
      left -= sent.length;
      if (below) spare -= sent.length;
    }
  }
  return watches.filter(({ men }) => men.length > 0);
}
