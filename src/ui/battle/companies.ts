import { isShooter } from '../../ai/fighting';
import { isSoldier, rowOf } from '../../battle/pieces';
import type { Piece } from '../../battle/state';
import { remembered } from '../../grid/cache';
import { isSameKind, keyOf, kindOf, soldierRow } from '../../rules/kinds';
import { capitalised } from '../../rules/words';

export function companyOf(piece: Piece): string {
  if (!isSoldier(piece)) return String(piece.id);
  return piece.aboard ? `${piece.aboard.id} ${isShooter(piece)}` : `of ${keyOf(kindOf(piece))}`;
}

/** Each engine by itself, followed by the engines, blades and bows that it carries. Then the other soldiers by type. */
export function companiesOf(pieces: Piece[]): Piece[][] {
  const companies = new Map<string, Piece[]>();
  const place = (piece: Piece): number => piece.aboard?.id ?? (isSoldier(piece) ? Number.MAX_SAFE_INTEGER : piece.id);
  const rank = (piece: Piece): number => Number(!!piece.aboard) + Number(isSoldier(piece));
  for (const piece of pieces.toSorted((a, b) => place(a) - place(b) || rank(a) - rank(b))) {
    remembered(companies, companyOf(piece), () => []).push(piece);
  }
  return [...companies.values()];
}

export function nameOfAll(pieces: Piece[]): string {
  const [first] = pieces;
  if (pieces.length === 1) return capitalised(rowOf(first).name);
  const alike = isSoldier(first) && pieces.every((piece) => isSameKind(kindOf(piece), kindOf(first)));
  return `${alike ? capitalised(soldierRow(first).plural) : pieces.some(isSoldier) ? 'Soldiers' : 'Engines'} ×${pieces.length}`;
}
