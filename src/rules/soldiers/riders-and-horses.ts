import { distanceText } from '../../util/distance';
import { BASE_SOLDIER } from './foot-soldiers';
import type { SoldierRow } from './soldiers';
import { HOOF, LANCE, LONGBOW, LONGSWORD, SHORT_SWORD } from './weapons';

const RIDER = { ...BASE_SOLDIER, mounted: true, speed: 50, will: 1 } as const;
const WELL_MOUNTED = { ranks: 4, horse: 'warhorse', saddle: 'military', banner: 0 } as const;
// biome-ignore format: a stat block
const HORSE = { ...BASE_SOLDIER, size: 'large', hp: 15, speed: 50, baseAttack: 1, strength: 3, dexterity: 2, intelligence: -4, fortitude: 6, reflex: 5, will: 1, weapon: HOOF } as const;

export const RIDERS_AND_HORSES = {
  squire: {
    ...RIDER,
    name: 'squire',
    plural: 'squires',
    role: 'A cheap horseman, still learning to ride. A wound may throw him from the saddle.',
    cost: 190,
    hp: 12,
    armor: 4,
    shield: 2,
    weapon: LONGSWORD,
    riding: { ...WELL_MOUNTED, ride: 1, ranks: 0, saddle: 'riding', feats: [] },
  },
  lancer: {
    ...RIDER,
    name: 'lancer',
    plural: 'lancers',
    role: `Charges ${distanceText(100)}, for double damage. Deadly in a mass, but never against braced pikes.`,
    cost: 300,
    hp: 16,
    baseAttack: 3,
    strength: 3,
    dexterity: 0,
    armor: 6,
    shield: 2,
    weapon: LANCE,
    sidearm: LONGSWORD,
    riding: { ...WELL_MOUNTED, ride: 7, feats: ['improved-overrun'] },
  },
  'horse-archer': {
    ...RIDER,
    name: 'horse archer',
    plural: 'horse archers',
    role: 'Looses two arrows at the gallop, and is hard to catch.',
    cost: 260,
    hp: 11,
    strength: 0,
    dexterity: 3,
    reflex: 3,
    armor: 2,
    weapon: LONGBOW,
    sidearm: SHORT_SWORD,
    rapidShot: true,
    riding: {
      ...WELL_MOUNTED,
      ride: 10,
      saddle: 'riding',
      feats: ['mounted-combat', 'mounted-archery', 'shot-on-the-run', 'mobility', 'wind-stance', 'nimble-moves'],
    },
  },
  'banner-knight': {
    ...RIDER,
    name: 'banner knight',
    plural: 'banner knights',
    role: `His banner steadies friends within ${distanceText(60)} and speeds their charge. In a massed charge it counts double.`,
    cost: 700,
    hp: 34,
    baseAttack: 5,
    strength: 3,
    fortitude: 6,
    will: 3,
    armor: 8,
    weapon: LONGSWORD,
    weaponFocus: true,
    riding: {
      ...WELL_MOUNTED,
      ride: 9,
      ranks: 5,
      banner: 5,
      feats: [
        'mounted-combat',
        'spirited-charge',
        'improved-bull-rush',
        'lightning-reflexes',
        'charge-through',
        'step-up',
      ],
    },
  },
  warhorse: {
    ...HORSE,
    name: 'warhorse',
    plural: 'warhorses',
    role: 'Trained to battle, and barded. Loose, it keeps out of the fight until a horseman mounts it.',
    cost: 150,
    armor: 4,
  },
  horse: {
    ...HORSE,
    name: 'horse',
    plural: 'horses',
    role: 'Untrained, and frightened by fighting. Loose, it keeps out of the way until a horseman mounts it.',
    cost: 75,
    armor: 0,
  },
} satisfies Record<string, SoldierRow>;
