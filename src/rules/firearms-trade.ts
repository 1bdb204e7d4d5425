import { type Era, GUNS, type GunRow, type GunType, gunIn, isEarly } from './firearms';
import { armedWith, dosesOf, freshGun, hasCartridges, KEG } from './firearms-handling';
import { kindRow, type SoldierKind } from './kinds';
import type { SoldierRow, SoldierType } from './soldiers';

export const RARITIES = ['none', 'very-rare', 'emerging', 'commonplace', 'everywhere'] as const;
export type Rarity = (typeof RARITIES)[number];

/** How far a level's world has come with guns. */
export interface GunLaw {
  era: Era;
  rarity: Rarity;
}

export const USUAL_LAW: GunLaw = { era: 3, rarity: 'emerging' };

/** The percentage of the listed price that is paid, or null for what is not on sale. */
export const RARITY_PRICES: Record<Rarity, { early: number | null; advanced: number | null }> = {
  none: { early: null, advanced: null },
  'very-rare': { early: null, advanced: null },
  emerging: { early: 100, advanced: null },
  commonplace: { early: 25, advanced: 100 },
  everywhere: { early: 10, advanced: 10 },
};

/** In gold pieces. A laser's charge is a tenth of a disc. */
export const AMMUNITION_PRICES = {
  powder: 10,
  bullet: 1,
  paper: 12,
  metal: 15,
  charge: 10,
  ball: 30,
  buckler: 5,
} as const;
/** A gun costs this many times as much for each era that it is ahead of the market. */
export const AHEAD_OF_ITS_TIME = 10;

function percentFor(gun: GunRow, { rarity }: GunLaw): number | null {
  return RARITY_PRICES[rarity][isEarly(gun) ? 'early' : 'advanced'];
}

/** A level that names neither an era nor a rarity sells no guns. */
export function isGunOnSale(type: GunType, law?: GunLaw): boolean {
  return !!law && percentFor(GUNS[type], law) !== null;
}

export function gunPrice(gun: GunRow, law: GunLaw): number {
  return Math.ceil(
    (gun.cost * AHEAD_OF_ITS_TIME ** Math.max(0, gun.era - law.era) * (percentFor(gun, law) ?? 100)) / 100,
  );
}

/** One shot with its powder, at the listed price. */
function roundPrice(row: SoldierRow, gun: GunRow): number {
  const { bullet, paper, metal, charge, ball } = AMMUNITION_PRICES;
  if (!isEarly(gun)) return gun.era === 6 ? charge : metal;
  return gun.siege ? ball : hasCartridges(row) ? paper : bullet;
}

/** A man's gun, with all that is issued with it. */
export function issuePrice(row: SoldierRow, law: GunLaw = USUAL_LAW): number {
  const [gun, fresh] = [gunIn(row.weapon), freshGun(row)];
  if (!gun || !fresh) return 0;
  const doses = fresh.powder + fresh.charges * dosesOf(row, gun) + (fresh.keg && KEG.doses);
  const listed = (fresh.shot + fresh.charges) * roundPrice(row, gun) + doses * AMMUNITION_PRICES.powder;
  const buckler = row.issue?.buckler ? AMMUNITION_PRICES.buckler : 0;
  return gunPrice(gun, law) + Math.ceil((listed * (percentFor(gun, law) ?? 100)) / 100) + buckler;
}

const EARLIEST: Partial<Record<SoldierType, GunType>> = {
  musketeer: 'matchlock-musket',
  pistolier: 'wheel-lock-pistol',
};

/** A musketeer or a pistolier of the earliest era has the gun of his day. */
export function ofItsDay(kind: SoldierKind, law?: GunLaw): SoldierKind {
  const type = law?.era === 2 && typeof kind === 'string' && EARLIEST[kind];
  return type ? armedWith(kind, { type }) : kind;
}

/** What a man is hired for, with his gun if he has one. */
export function hirePrice(kind: SoldierKind, law?: GunLaw): number {
  const row = kindRow(ofItsDay(kind, law));
  return row.cost + issuePrice(row, law);
}
