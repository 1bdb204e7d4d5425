import { spanOf, withoutPiece } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import type { NavGraph } from '../../grid/nav-graph';
import { distance, meanSquare } from '../../grid/square';
import { kindKey, kindOf } from '../../rules/kinds';
import { getOrCreate } from '../../util/cache';
import { sum } from '../../util/math';
import { minBy } from '../../util/pick';
import { addBlowArea } from './blow-area';
import { type AddDamage, DamageSamples } from './damage-samples';
import { addEngineArea, followingRange } from './engine-area';
import { fighterOf, loadedEngine } from './next-turn';
import { addShotArea } from './shot-area';

/**
 * The damage that a piece could expect on each node in the enemy's next turn, if every enemy in sight went for it. It is
 * an estimate: it leaves out flanking, shooting into a melee, and how few blades can get at one man.
 */
export interface ThreatMap {
  nav: NavGraph;
  damage: Float32Array;
  /** There were too many enemies to take one by one, so those of a kind who stand near each other were taken together. */
  isRough: boolean;
}

interface ThreatSource {
  enemy: Piece;
  /** Roughly how many squares have to be looked at. */
  work: number;
  /** Those with the same likeness can stand in for each other. */
  likeness: string;
  addTo(add: AddDamage): void;
}

/** The most work that goes into one map. */
const WORK_LIMIT = 120_000;
/** Of an army's aimed engines, only so many have their misses counted. */
const STRAYING_ENGINES = 12;
const AIMED_SHOT_WORK = 300;
const BLOW_WORK = 2;

function sourcesOf(samples: DamageSamples, enemies: readonly Piece[]): ThreatSource[] {
  const { view, target } = samples;
  const areaWithin = (radius: number): number => Math.min(3 * radius ** 2, view.board.width * view.board.height);
  let aimed = 0;
  return enemies.flatMap((enemy): ThreatSource | [] => {
    const kind = `${kindKey(kindOf(enemy))} ${enemy.z}`;
    if (enemy.kind === 'soldier') {
      const fighter = fighterOf(view, enemy);
      if (!fighter) return [];
      const [addArea, weight] = fighter.range > 0 ? [addShotArea, 1] : [addBlowArea, BLOW_WORK];
      const work = areaWithin(fighter.radius) * weight * spanOf(enemy);
      return { enemy, work, likeness: `${kind} ${fighter.range}`, addTo: (add) => addArea(samples, fighter, add) };
    }
    const engine = loadedEngine(enemy);
    const range = engine ? followingRange(engine, target.id) : 0;
    if (!engine || (range === 0 && !engine.aim)) return [];
    const strays = range === 0 && aimed++ < STRAYING_ENGINES;
    return {
      enemy,
      work: range > 0 ? areaWithin(range) * Math.min(2, spanOf(engine)) : AIMED_SHOT_WORK,
      likeness: range > 0 ? kind : `${enemy.id}`,
      addTo: (add) => addEngineArea(samples, engine, strays, add),
    };
  });
}

/** Groups the sources that are alike and in the same block of the board, in the smallest blocks that keep the work in bounds. */
function grouped(sources: ThreatSource[], boardSize: number): { groups: ThreatSource[][]; block: number } {
  for (let block = 1; ; block = Math.ceil(block * 1.5)) {
    const groups = new Map<string, ThreatSource[]>();
    for (const source of sources) {
      const { x, y } = source.enemy;
      getOrCreate(groups, `${source.likeness} ${Math.floor(x / block)} ${Math.floor(y / block)}`, () => []).push(
        source,
      );
    }
    const all = [...groups.values()];
    if (block >= boardSize || sum(all.map(([{ work }]) => work)) <= WORK_LIMIT) return { groups: all, block };
  }
}

/** Tells `add` where one enemy could harm a piece, and how much. */
export function addThreatArea(view: View, target: Piece, enemy: Piece, add: AddDamage): void {
  for (const source of sourcesOf(new DamageSamples(withoutPiece(view, target), target), [enemy])) source.addTo(add);
}

/** The piece is taken off the board first, since it may be going anywhere. */
export function threatMapOf(view: View, target: Piece): ThreatMap {
  const samples = new DamageSamples(withoutPiece(view, target), target);
  const { nav } = samples;
  const damage = new Float32Array(nav.square.length);
  const sources = sourcesOf(
    samples,
    view.pieces.filter(({ side }) => side !== target.side),
  );
  const { groups, block } = grouped(sources, Math.max(view.board.width, view.board.height));
  for (const group of groups) {
    const middle = meanSquare(group.map(({ enemy }) => enemy));
    const standIn = minBy(group, ({ enemy }) => distance(enemy, middle)) as ThreatSource;
    standIn.addTo((node, each) => {
      damage[node] += each * group.length;
    });
  }
  return { nav, damage, isRough: block > 1 };
}
