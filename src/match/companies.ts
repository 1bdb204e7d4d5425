import { isSoldier, menInPiece, pieceById, piecesOf } from '../battle/core/pieces';
import type { Piece, View } from '../battle/core/state';
import { isCarried } from '../battle/transport/carried';
import { isSameKind, kindKey, kindOf } from '../rules/kinds';
import { getOrCreate } from '../util/cache';

/** Pieces that a player selects together, by their number. It is his own arrangement, and no rule reads it. */
export interface Company {
  number: number;
  /** What the player has typed. With none, it goes by what is in it. */
  name: string | null;
  /** Piece ids. Those that are gone stay listed, since Undo may bring them back. */
  members: number[];
  /** The key of the kind that it was made for, until the player names or merges it. A rider who dismounts leaves it. */
  kind?: string;
}

export const COMPANY_NAME_LENGTH = 24;

/** The members who are still on the field, and still the side's. */
export function membersOf(view: View, { members }: Company): Piece[] {
  return members.flatMap((id) => pieceById(view, id) ?? []).filter(({ side }) => side === view.side);
}

/** Those whom its number selects. Passengers are left where they are, unless all are passengers. */
export function piecesToSelect(view: View, company: Company): Piece[] {
  const members = membersOf(view, company);
  const afoot = members.filter((piece) => !isSoldier(piece) || !isCarried(piece));
  return afoot.length > 0 ? afoot : members;
}

/** Adds a company under the lowest number that no company on the field has. */
function withNewCompany(view: View, companies: readonly Company[], members: number[], kind?: string): Company[] {
  const used = new Set(companies.filter((company) => membersOf(view, company).length > 0).map(({ number }) => number));
  let number = 1;
  while (used.has(number)) number++;
  const others = companies.filter((company) => company.number !== number);
  return [...others, { number, name: null, members, kind }].sort((a, b) => a.number - b.number);
}

function withChange(companies: readonly Company[], number: number, change: Partial<Company>): Company[] {
  return companies.map((company) => (company.number === number ? { ...company, ...change } : company));
}

function withoutOtherKinds(view: View, company: Company): Company {
  const belongs = (piece: Piece | undefined): boolean => !piece || kindKey(kindOf(piece)) === company.kind;
  return company.kind ? { ...company, members: company.members.filter((id) => belongs(pieceById(view, id))) } : company;
}

/**
 * Puts each man on foot who has no company into one that is all of his kind, an unnamed one if there is a choice, or
 * else into a new one. So a battle opens with a company for each kind, and reinforcements and crews find their own.
 */
export function withEveryoneEnrolled(view: View, companies: readonly Company[]): readonly Company[] {
  const kept = companies.map((company) => withoutOtherKinds(view, company));
  const enrolled = new Set(kept.flatMap(({ members }) => members));
  const recruits = new Map<string, Piece[]>();
  for (const piece of piecesOf(view, view.side)) {
    const isRecruit = isSoldier(piece) && menInPiece(piece) > 0 && !isCarried(piece) && !enrolled.has(piece.id);
    if (isRecruit) getOrCreate(recruits, kindKey(kindOf(piece)), () => []).push(piece);
  }
  return [...recruits].reduce((sofar, [kind, men]) => {
    const alike = sofar.filter((company) => {
      const members = membersOf(view, company);
      return members.length > 0 && members.every((member) => isSameKind(kindOf(member), kindOf(men[0])));
    });
    const [home, ids] = [alike.find(({ name }) => name === null) ?? alike[0], men.map(({ id }) => id)];
    return home
      ? withChange(sofar, home.number, { members: [...home.members, ...ids] })
      : withNewCompany(view, sofar, ids, kind);
  }, kept);
}

/** Forgets the pieces that Undo has unmade, before their ids are given to others. */
export function withoutIdsFrom(companies: readonly Company[], nextId: number): Company[] {
  return companies.map((company) => ({ ...company, members: company.members.filter((id) => id < nextId) }));
}

/** Takes some pieces out of their companies, and makes a new one of them. */
export function formCompany(view: View, companies: readonly Company[], ids: readonly number[]): Company[] {
  const leaving = new Set(ids);
  const rest = companies.map((company) => ({ ...company, members: company.members.filter((id) => !leaving.has(id)) }));
  return withNewCompany(view, rest, [...leaving]);
}

/** Divides a company into the two halves of the ground that it stands on. The north or west half keeps its number and name. */
export function splitCompany(view: View, companies: readonly Company[], company: Company): readonly Company[] {
  const members = membersOf(view, company);
  if (members.length < 2) return companies;
  const spread = (axis: 'x' | 'y'): number =>
    Math.max(...members.map((piece) => piece[axis])) - Math.min(...members.map((piece) => piece[axis]));
  const [long, short] = spread('x') > spread('y') ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const leaving = members.sort((a, b) => a[long] - b[long] || a[short] - b[short]).slice(Math.ceil(members.length / 2));
  return formCompany(
    view,
    companies,
    leaving.map(({ id }) => id),
  );
}

/** The company that is joined keeps its number, and its name if it has one. */
export function mergeCompanies(companies: readonly Company[], from: Company, into: Company): Company[] {
  const rest = companies.filter(({ number }) => number !== from.number);
  return withChange(rest, into.number, {
    name: into.name ?? from.name,
    kind: undefined,
    members: [...into.members, ...from.members],
  });
}

/** A name is kept as one short line. An empty one is no name. */
export function renameCompany(companies: readonly Company[], { number }: Company, typed: string): Company[] {
  const line = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return withChange(companies, number, {
    name: [...line].slice(0, COMPANY_NAME_LENGTH).join('').trim() || null,
    kind: undefined,
  });
}
