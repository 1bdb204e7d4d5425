import { defencesOf } from '../../battle/combat/defences';
import { isCreature, pieceOf, type Victim } from '../../battle/combat/victim';
import { boxOf, spanOf } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { damageToFell } from '../../battle/systems/champions/wounds';
import { isCarried } from '../../battle/transport/carried';
import { boxDistance, type Spot } from '../../grid/square';
import { getOrCreate } from '../../util/cache';
import { sum } from '../../util/math';
import { maxBy, minBy } from '../../util/pick';
import { engineThreat, firesUnaimed } from './engine-threats';
import { fighterOf, loadedEngine } from './next-turn';
import { dropThreat, soldierThreat } from './soldier-threats';
import { chanceToTotal, type Harm, meanOfHarms, type Threat } from './threat';

/** What the enemies in sight could do in their next turn to some pieces, if each one went for the nearest that he can. */
export interface Exposure {
  targets: Piece[];
  /** One for each enemy who can attack, the worst first. */
  threats: (Threat & { target: Piece })[];
  /** The expected damage of them all. */
  damage: number;
  /** The greatest chance that any one of the pieces has of losing a man or being wrecked, and which of the two. */
  deathChance: number;
  victim: Victim | null;
  /** The expected damage of boiling oil, if anyone could pour it here. Whether they have any is not known. */
  oil: number;
  /** More enemies are in range than were weighed. */
  isPartial: boolean;
}

const ENEMIES_WEIGHED = 48;
/** Roughly how many squares are searched for the enemies' moves. After that, only those who need no search are counted. */
const SEARCH_LIMIT = 40_000;
/** If an enemy cannot attack the nearest few of a group, he is taken to be unable to attack any. */
const TARGETS_WEIGHED = 3;
/** The chance of death is worked out for those few who stand to lose the most of their health. */
const VICTIMS_WEIGHED = 2;

/** The view with some of its pieces replaced, and any that it lacks added. A new one must have the highest id. */
function withTargets(view: View, targets: readonly Piece[]): View {
  const byId = new Map(targets.map((piece) => [piece.id, piece]));
  const pieces = view.pieces.map((piece) => byId.get(piece.id) ?? piece);
  const last = pieces.at(-1)?.id ?? -1;
  return { ...view, pieces: [...pieces, ...targets.filter(({ id }) => id > last)] };
}

/** What the enemies weighed so far have used up. */
interface Tally {
  /** The squares that blades strike from. Only so many can get at one man. */
  taken: Set<string>;
  searched: number;
}

/** What one enemy can do to any piece, and from how far. Null if he can do nothing. */
function attackerOf(
  view: View,
  enemy: Piece,
  tally: Tally,
): { radius: number; threatTo: (target: Piece) => Threat | null } | null {
  if (enemy.kind === 'engine') {
    const engine = loadedEngine(enemy);
    const canFire = engine && (engine.aim || firesUnaimed(engine));
    return canFire ? { radius: Infinity, threatTo: (target) => engineThreat(view, engine, target) } : null;
  }
  const fighter = fighterOf(view, enemy);
  if (!fighter) return null;
  const keyOf = ({ x, y, z }: Spot): string => `${x} ${y} ${z}`;
  return {
    radius: isCarried(enemy) ? Infinity : fighter.radius,
    threatTo(target) {
      const mover = tally.searched > SEARCH_LIMIT ? { ...fighter, walk: 0 } : fighter;
      const threat = soldierThreat(view, mover, target, (spot) => !tally.taken.has(keyOf(spot)));
      if (!threat || threat.approach === 'moves') tally.searched += mover.walk ** 2 * spanOf(enemy);
      if (threat?.weapon === 'blade') tally.taken.add(keyOf(threat.from));
      return threat;
    },
  };
}

function likeliestDeath(view: View, threats: readonly Threat[]): Pick<Exposure, 'deathChance' | 'victim'> {
  const byVictim = new Map<string, Harm[]>();
  for (const harm of threats.flatMap(({ harms }) => harms))
    getOrCreate(byVictim, `${pieceOf(harm.victim)?.id} ${harm.victim.kind}`, () => []).push(harm);
  const victims = [...byVictim.values()].map((harms) => {
    const [{ victim }] = harms;
    const hp = Math.max(1, isCreature(victim) ? damageToFell(view, victim) : defencesOf(view, victim).hp);
    return { victim, harms, hp, share: meanOfHarms(harms) / hp };
  });
  const deaths = victims
    .sort((a, b) => b.share - a.share)
    .slice(0, VICTIMS_WEIGHED)
    .map(({ victim, harms, hp }) => ({ victim, deathChance: chanceToTotal(harms, hp) }));
  return maxBy(deaths, ({ deathChance }) => deathChance, 0) ?? { deathChance: 0, victim: null };
}

function oilDamage(view: View, enemies: readonly Piece[], target: Piece): number {
  const pourers = enemies.filter((enemy) => enemy.side === 'defender' && boxDistance(boxOf(enemy), boxOf(target)) <= 3);
  const damages = pourers.map((enemy) => {
    const fighter = enemy.kind === 'soldier' && fighterOf(view, enemy);
    return (fighter && dropThreat(view, fighter.soldier, target, 'pour-oil')?.damage) || 0;
  });
  return Math.max(0, ...damages);
}

/** `targets` are the side's pieces as they would stand. Only `enemies` are counted, if they are given. */
export function exposureOf(
  start: View,
  targets: Piece[],
  enemies: readonly Piece[] = start.pieces.filter(({ side }) => side !== targets[0].side),
): Exposure {
  const [view, boxes] = [withTargets(start, targets), targets.map(boxOf)];
  const tally: Tally = { taken: new Set(), searched: 0 };
  const inRange = enemies
    .flatMap((enemy) => {
      const [attacker, box] = [attackerOf(view, enemy, tally), boxOf(enemy)];
      const away = attacker ? boxes.map((other) => boxDistance(box, other)) : [];
      const nearest = Math.min(...away);
      return attacker && nearest <= attacker.radius ? { ...attacker, enemy, away, nearest } : [];
    })
    .sort((a, b) => a.nearest - b.nearest);
  const threats = inRange.slice(0, ENEMIES_WEIGHED).flatMap(({ enemy, away, threatTo }) => {
    const aim = enemy.kind === 'engine' ? enemy.aim?.target : undefined;
    const apart = (place: number): number =>
      !aim
        ? away[place]
        : aim.kind === 'square'
          ? boxDistance({ ...aim, span: 1 }, boxes[place])
          : Number(aim.id !== targets[place].id);
    const untried = new Set(targets.keys());
    for (let tries = Math.min(TARGETS_WEIGHED, targets.length); tries > 0; tries--) {
      const place = minBy(untried, apart) as number;
      const threat = threatTo(targets[place]);
      if (threat) return { ...threat, target: targets[place] };
      untried.delete(place);
    }
    return [];
  });
  return {
    targets,
    threats: threats.toSorted((a, b) => b.damage - a.damage),
    damage: sum(threats.map(({ damage }) => damage)),
    ...likeliestDeath(view, threats),
    oil: targets.length === 1 ? oilDamage(view, enemies, targets[0]) : 0,
    isPartial: inRange.length > ENEMIES_WEIGHED || tally.searched > SEARCH_LIMIT,
  };
}
