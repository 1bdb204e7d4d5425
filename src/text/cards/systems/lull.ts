import type { Crewman, Engine } from '../../../battle/core/state';
import { soldierRow } from '../../../rules/kinds';
import { isAiling, isUnwell } from '../../../rules/lull/fever';
import type { CardPart, OrAbsent } from '../card';
import { stateNote } from '../card';

export function feverPart(man: Crewman): OrAbsent<CardPart> {
  const row = soldierRow(man);
  if (!row.fever || !isAiling(row)) return stateNote(man.exposed, 'Exposed to filth fever.');
  const { saves, dexterity, constitution } = row.fever;
  return stateNote(
    true,
    `${saves === null ? 'Weak from' : 'Sick with'} filth fever, which his figures allow for.`,
    `Filth fever: ${dexterity} Dexterity and ${constitution} Constitution damage.`,
  );
}

export function crewFeverNote({ crew }: Engine): string | false {
  const ailing = crew.map(soldierRow).filter(isAiling).length;
  return ailing > 0
    ? `Filth fever has weakened ${ailing} of the crew.`
    : crew.some(isUnwell) && 'Some of the crew have been exposed to filth fever.';
}
