import { onBoard } from '../grid/board';
import { spanOfType, standingHeight } from '../grid/footing';
import { reliefOf } from '../grid/relief';
import { type Box, boxAt, type Square, squaresOf } from '../grid/square';
import { type GunLaw, hirePrice, isGunOnSale } from '../rules/firearms-trade';
import { isEngineKind, type Kind, keyOf, kindRow, kindsIn, typeOf } from '../rules/kinds';
import { isHorse } from '../rules/riding';
import { enemyOf, type Side } from '../rules/sides';
import type { Placement } from './level';
import type { MusterEntry } from './schema';
import { placeName, type Site } from './site';

/** A rectangle, with its edges inside it. */
export interface Zone {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What a level gives a side to muster with. */
export interface MusterTerms {
  gold: number;
  hours: number;
  zone: Zone;
  /** The keys of the types on sale, or null for all of them. */
  offers: string[] | null;
  guns?: GunLaw;
}

export function zoneOf({ zone: [[x1, y1], [x2, y2]] }: MusterEntry): Zone {
  return { left: Math.min(x1, x2), top: Math.min(y1, y2), right: Math.max(x1, x2), bottom: Math.max(y1, y2) };
}

export function inZone({ left, top, right, bottom }: Zone, { x, y, span }: Box): boolean {
  return x >= left && y >= top && x + span - 1 <= right && y + span - 1 <= bottom;
}

export function zoneSquares({ left, top, right, bottom }: Zone): Square[] {
  const width = right - left + 1;
  return Array.from({ length: width * (bottom - top + 1) }, (_, place) => ({
    x: left + (place % width),
    y: top + Math.floor(place / width),
  }));
}

export function zoneMiddle({ left, top, right, bottom }: Zone): Square {
  return { x: (left + right) >> 1, y: (top + bottom) >> 1 };
}

export function isOffered({ offers, guns }: Pick<MusterTerms, 'offers' | 'guns'>, kind: Kind): boolean {
  const gun = typeof kind === 'string' && !isEngineKind(kind) && kindRow(kind).weapon.gun;
  if (gun && !isGunOnSale(gun, guns)) return false;
  // A loose horse is no use without a horseman, so it is on sale only where it is named.
  return offers === null ? !isHorse(typeOf(kind)) : offers.includes(keyOf(kind));
}

/** A side musters unseen, so nothing of the enemy's may be in its way. */
function zoneFault({ board, draft }: Site, side: Side, zone: Zone, placements: readonly Placement[]): string | null {
  const corner = { x: zone.right, y: zone.bottom };
  if (!onBoard(board, corner)) {
    const last = placeName({ x: board.width - 1, y: board.height - 1 });
    return `reaches ${placeName(corner)}, which is off the map. Keep it between [0, 0] and ${last}.`;
  }
  const squares = zoneSquares(zone);
  const relief = reliefOf(board);
  if (squares.every((square) => standingHeight(relief, 'footman', square) === null))
    return 'is all water. Move it to dry land.';
  const other = side === 'defender' && draft.muster.attacker && zoneOf(draft.muster.attacker);
  const shared = other && squares.find((square) => inZone(other, boxAt(square)));
  if (shared) return `overlaps the attacker’s at ${placeName(shared)}. Move one.`;
  const intruder = placements.find(
    (piece) =>
      piece.side !== side &&
      !piece.arrives &&
      squaresOf(boxAt(piece, spanOfType(piece.type))).some((square) => inZone(zone, boxAt(square))),
  );
  return intruder ? `holds the ${enemyOf(side)}’s piece at ${placeName(intruder)}. Move one.` : null;
}

export function musterOf(site: Site, side: Side, placements: readonly Placement[]): MusterTerms | null {
  const { source, draft } = site;
  const entry = draft.muster[side];
  if (!entry) return null;
  const terms = {
    gold: entry.gold,
    hours: entry.hours,
    zone: zoneOf(entry),
    offers: entry.offers ?? null,
    ...(draft.guns && { guns: draft.guns }),
  };
  const fault = zoneFault(site, side, terms.zone, placements);
  if (fault) source.report([side, 'muster', 'zone'], `The ${side}’s zone ${fault}`);
  const hireable = kindsIn(draft).some(
    (kind) => !isEngineKind(kind) && isOffered(terms, kind) && hirePrice(kind, draft.guns) <= terms.gold,
  );
  if (!hireable && draft[side].length === 0) {
    const advice = 'Give it more "gold", a soldier in "offers", or some "pieces".';
    source.report([side, 'muster'], `The ${side} has no pieces, and cannot hire a soldier. ${advice}`);
  }
  return terms;
}
