import { carrierIdOf, isCarried, isSoldier, type Piece, rowOf } from '../../battle';
import type { Company } from '../../match';
import { isShooter } from '../../orders';
import { isSameKind, kindOf, soldierRow } from '../../rules';
import { getOrCreate } from '../../util/cache';
import { capitalised } from '../../util/words';
import type { FieldedCompany } from './company-controller';

/** A row of the roster. */
export interface RosterGroup {
  key: string;
  pieces: Piece[];
  company?: Company;
}

function isSameMen(a: Piece[], b: Piece[]): boolean {
  return isSoldier(b[0]) && a.length === b.length && a.every((piece) => b.includes(piece));
}

/**
 * Lists each engine, followed by the engines, melee soldiers and shooters that it carries, and then the companies.
 * Passengers who are a whole company have only the company's row.
 */
export function rosterGroups(pieces: Piece[], companies: readonly FieldedCompany[]): RosterGroup[] {
  const groups = new Map<string, RosterGroup>();
  const place = (piece: Piece): number => carrierIdOf(piece) ?? piece.id;
  const rank = (piece: Piece): number => Number(isCarried(piece)) + Number(isSoldier(piece));
  const withEngines = pieces.filter((piece) => !isSoldier(piece) || isCarried(piece));
  for (const piece of withEngines.sort((a, b) => place(a) - place(b) || rank(a) - rank(b))) {
    const key = isSoldier(piece) ? `${carrierIdOf(piece)} ${isShooter(piece)}` : String(piece.id);
    getOrCreate(groups, key, () => ({ key, pieces: [] })).pieces.push(piece);
  }
  return [
    ...[...groups.values()].filter((group) => !companies.some((company) => isSameMen(company.pieces, group.pieces))),
    ...companies.map((fielded) => ({ ...fielded, key: `company ${fielded.company.number}` })),
  ];
}

export function groupPlural(pieces: Piece[]): string {
  const [first] = pieces;
  const alike = isSoldier(first) && pieces.every((piece) => isSameKind(kindOf(piece), kindOf(first)));
  return alike ? soldierRow(first).plural : pieces.some(isSoldier) ? 'soldiers' : 'engines';
}

export function groupName(pieces: Piece[], company?: Company): string {
  if (company?.name) return pieces.length === 1 ? company.name : `${company.name} ×${pieces.length}`;
  return capitalised(pieces.length === 1 ? rowOf(pieces[0]).name : `${groupPlural(pieces)} ×${pieces.length}`);
}
