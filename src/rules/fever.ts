import { type Check, type Modifier, savingThrow } from './check';
import { dice } from './dice';
import { keyOf, kindRow, type OfSoldier, type OwnSoldier, type SoldierKind, soldierRow, typeOf } from './kinds';
import { hitDiceOf } from './lull';
import type { Fever, SoldierRow } from './soldiers';

/** `cure` is the saves in a row that end it. House rule: every man has a Constitution of 12. */
export const FEVER = { dc: 12, onset: dice(1, 3), damage: dice(1, 3), cure: 2, constitution: 12 } as const;

export const NO_FEVER: Fever = { onset: null, saves: null, dexterity: 0, constitution: 0 };

export function feverSave({ fortitude }: SoldierRow, extra: Modifier[] = []): Check {
  return savingThrow('Fortitude', fortitude, FEVER.dc, extra);
}

/** Every two points of ability damage are −1. */
function penaltyFor(damage: number): number {
  return Math.floor(damage / 2);
}

/** A sick man has a row of his own, so that his ability damage tells wherever the ability does. */
export function withFever(kind: SoldierKind, fever: Fever): OwnSoldier {
  const row = kindRow(kind);
  const [dexterity, constitution] = (['dexterity', 'constitution'] as const).map(
    (ability) => penaltyFor(fever[ability]) - penaltyFor(row.fever?.[ability] ?? 0),
  );
  return {
    ...row,
    key: keyOf(kind),
    type: typeOf(kind),
    fever,
    dexterity: row.dexterity - dexterity,
    reflex: row.reflex - dexterity,
    disableDevice: row.disableDevice === null ? null : row.disableDevice - dexterity,
    fortitude: row.fortitude - constitution,
    hp: row.hp - constitution * hitDiceOf(row),
  };
}

/** Whether he has the fever, or is still weak from it. */
export function isAiling({ fever }: SoldierRow): boolean {
  return !!fever && (fever.saves !== null || fever.dexterity + fever.constitution > 0);
}

/** Whether he is ailing, or has been exposed and has yet to save. */
export function isUnwell(man: OfSoldier & { exposed?: boolean }): boolean {
  return !!man.exposed || isAiling(soldierRow(man));
}
