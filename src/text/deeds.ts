import type { EventReader } from '../battle/core/event';
import { rowOf } from '../battle/core/pieces';
import type { BattleResult } from '../battle/core/state';
import type { BattleStats, EngineStats } from '../match/history/battle-stats';
import type { SoldierStats } from '../match/history/soldier-stats';
import type { PieceType } from '../rules/engines/carrying';
import type { Side } from '../rules/sides';
import { maxBy } from '../util/pick';
import { capitalised, counted } from '../util/words';
import { possessiveOf } from './log/log-line';
import { nounText } from './names';

/** A piece that did more than any other of its side. */
export interface Deed {
  honour: string;
  type: PieceType;
  name: string;
  feats: string;
}

/** What a breach and a man are worth, in hit points, when pieces are compared. */
const WORTH = { breach: 100, man: 15 };

function featsOf({
  breaches = 0,
  slain,
  damage,
}: Pick<EngineStats, 'slain' | 'damage'> & { breaches?: number }): string {
  const feats = [
    breaches > 0 && `made ${counted(breaches, 'breach', 'breaches')}`,
    slain > 0 && `felled ${counted(slain, 'man', 'men')}`,
    damage > 0 && `dealt ${damage} damage`,
  ];
  return capitalised(feats.filter(Boolean).join(', '));
}

/** A side's best engine and best man, leaving out either if none did any harm. */
export function deedsOf(side: Side, engines: readonly EngineStats[], soldiers: readonly SoldierStats[]): Deed[] {
  const engine = maxBy(
    engines.filter((each) => each.side === side),
    ({ breaches, slain, damage }) => breaches * WORTH.breach + slain * WORTH.man + damage,
    0,
  );
  const man = maxBy(
    soldiers.filter(({ soldier }) => soldier.side === side),
    ({ slain, damage }) => slain * WORTH.man + damage,
    0,
  );
  return [
    engine && { honour: 'Best engine', type: engine.type, name: capitalised(engine.name), feats: featsOf(engine) },
    man && {
      honour: 'Best man',
      type: man.soldier.type,
      name: capitalised(rowOf(man.soldier).name),
      feats: featsOf(man),
    },
  ].filter((deed) => deed !== undefined);
}

/** How the way in was made, or that it never was. Null if walls had no part in the result. */
export function describeWayIn(
  { winner, reason }: BattleResult,
  stats: BattleStats,
  reader: EventReader,
): string | null {
  const engines = stats.engines.filter(({ side }) => side === 'attacker');
  const [breach] = stats.breaches;
  if (reason === 'conceded') return null;
  if (breach) {
    // With breaches by several hands, the figures do not say whose was the first.
    const maker = engines.find(({ breaches }) => breaches === stats.breaches.length);
    const what = nounText(breach.noun);
    const made = maker
      ? `${capitalised(possessiveOf('attacker', reader))} ${maker.name} broke through the ${what} in round ${breach.round}`
      : `The ${what} gave way in round ${breach.round}`;
    return winner === 'attacker' ? `${made}.` : `${made}, but ${possessiveOf('defender', reader)} men held on.`;
  }
  const climbs = engines.flatMap(({ fates }) => fates.filter(({ what }) => what === 'ladder' || what === 'gangway'));
  if (winner === 'defender') return engines.length > 0 ? 'No breach was ever made.' : null;
  if (climbs.length === 0) return null;
  const round = Math.min(...climbs.map((climb) => climb.round));
  return `${capitalised(possessiveOf('attacker', reader))} men had a way over the wall in round ${round}, with no breach.`;
}
