import type { JSX } from 'preact';
import type { Placement } from '../../level/level';
import { standardCrew } from '../../rules/crew';
import { countedKind, countOf, distinct, keyOf, kindOf, typeOf } from '../../rules/kinds';
import { iconOf } from '../../scene/icons';
import { Icon } from '../icon';
import './troops.css';

/** Who is in an army, as the children of an `.army`. */
export function Troops({ placements }: { placements: Placement[] }): JSX.Element {
  // The usual crews go without saying.
  const kinds = placements.flatMap((placement) => [
    kindOf(placement),
    ...(placement.kind === 'engine' ? placement.crew.filter((man) => countOf(standardCrew(2), man) === 0) : []),
  ]);
  return (
    <>
      {distinct(kinds).map((kind) => (
        <span key={keyOf(kind)}>
          <Icon path={iconOf(typeOf(kind))} />
          {countedKind(countOf(kinds, kind), kind)}
        </span>
      ))}
    </>
  );
}
