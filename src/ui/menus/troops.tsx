import type { JSX } from 'preact';
import type { Placement } from '../../level';
import { pieceIcon } from '../../render';
import { countedKind, countOfKind, distinctKinds, kindKey, kindOf, standardCrew, typeOf } from '../../rules';
import { Icon } from '../components/icon';
import './troops.css';
import { menAtStart } from '../../battle';
import type { Level } from '../../level';
import type { Side } from '../../rules';
import { duelTermsOf, MEN_COUNTED } from '../../text';
import { counted } from '../../util/words';

/** The counts of each type in an army. It goes inside an `.army` element. */
export function Troops({ placements }: { placements: Placement[] }): JSX.Element {
  // Standard crews are not listed.
  const kinds = placements.flatMap((placement) => [
    kindOf(placement),
    ...(placement.kind === 'engine' ? placement.crew.filter((man) => countOfKind(standardCrew(2), man) === 0) : []),
  ]);
  return (
    <>
      {distinctKinds(kinds).map((kind) => (
        <span key={kindKey(kind)}>
          <Icon path={pieceIcon(typeOf(kind))} />
          {countedKind(countOfKind(kinds, kind), kind)}
        </span>
      ))}
    </>
  );
}

/** The count that the banner will begin with. A duel has none. */
export function Headcount({ level, side }: { level: Level; side: Side }): JSX.Element | null {
  const men = menAtStart(level, side);
  if (men === 0 || duelTermsOf(level.objective)) return null;
  return (
    <small class="headcount">
      <b>{counted(men, 'man', 'men')}</b> {level.muster[side] ? 'before the muster' : 'in all'}, {MEN_COUNTED}
    </small>
  );
}
