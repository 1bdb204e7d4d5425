import { isRanged } from '../../rules/engine-rows';
import { engineRow, keyOf, kindRow } from '../../rules/kinds';
import { RANKS, type Veteran, veteranKey } from '../../rules/veterans';
import { withComments } from '../comments';
import { listAt } from '../fields';
import { type Level, LIMITS, type Placement } from '../level';
import { Source } from '../source';
import { writeLevel } from '../write-level';
import type { SiegeEntry } from './schema';

type Provisionable = Pick<SiegeEntry, 'camp' | 'offers'> & { level: Level; text: string };
type Crewed = Extract<Placement, { kind: 'engine' }>;

/** The player's engines that a veteran can lead, the dearest first, with their places in his list. A level's own hero keeps his post. */
export function commandsIn({ placements, playAs }: Level): { engine: Crewed; place: number }[] {
  return placements
    .filter(({ side }) => side === playAs)
    .flatMap((engine, place) => (engine.kind === 'engine' ? { engine, place } : []))
    .filter(({ engine }) => isRanged(engineRow(engine)) || engineRow(engine).family === 'ram')
    .filter(({ engine: { crew } }) => typeof crew[0] === 'string' && !kindRow(crew[0]).champion)
    .sort((a, b) => engineRow(b.engine).cost - engineRow(a.engine).cost);
}

/** Whether saved gold can be spent before a siege. */
export function takesGold({ camp, level }: Provisionable): boolean {
  return !!(camp ?? level.muster[level.playAs]);
}

/** A siege's level, with the player's gold in his muster and his veterans at the head of their crews. */
export function provisioned(siege: Provisionable, gold: number, veterans: readonly Veteran[]): string {
  const { level, camp, offers } = siege;
  const json = withComments(new Source(siege.text)) as Record<string, object>;
  const [army, own] = [json[level.playAs] as { muster?: object }, level.muster[level.playAs]];
  if (gold > 0 && takesGold(siege))
    army.muster = { zone: camp, offers, ...army.muster, gold: Math.min(LIMITS.gold, gold + (own?.gold ?? 0)) };
  const room = LIMITS.types - level.types.length;
  commandsIn(level)
    .slice(0, Math.min(room, veterans.length))
    .forEach(({ engine, place }, turn) => {
      const [veteran, [leader, ...hands]] = [veterans[turn], engine.crew];
      const { name, rank } = veteran;
      const row = kindRow(leader);
      const type = {
        base: keyOf(leader),
        name,
        plural: name,
        role: `A ${RANKS[rank - 1].name} ${row.name} of your company.`,
        'base-attack': row.baseAttack + RANKS[rank - 1].attack,
        hp: row.hp + RANKS[rank - 1].hp,
      };
      json.types = { ...json.types, [veteranKey(veteran)]: type };
      Object.assign(listAt(army, 'pieces')[place] as object, { crew: [veteranKey(veteran), ...hands.map(keyOf)] });
    });
  return writeLevel(json);
}
