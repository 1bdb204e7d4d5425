import * as z from 'zod';
import { type Era, GUN_TYPES } from '../rules/firearms';
import { type GunLaw, RARITIES, USUAL_LAW } from '../rules/firearms-trade';
import { LIMITS } from './level';
import { flag, oneOf, whole } from './values';

export const gunSchema = z
  .strictObject({
    type: oneOf(GUN_TYPES).optional().describe('His own gun unless given, or a snaplock musket if he has none.'),
    shot: whole(0, LIMITS.shots).optional().describe('His bullets, pellets or cartridges. 10 unless given.'),
    powder: whole(0, LIMITS.shots).optional().describe('His doses of loose powder. Enough for his shot unless given.'),
    cartridges: flag.optional().describe('Paper cartridges: quicker to load, and 1 more to misfire.'),
    pellets: flag.optional().describe('A scatter gun starts with pellets, and not a bullet.'),
    keg: flag.optional().describe('He carries 100 doses more, which blow up if he catches fire.'),
    buckler: flag.optional().describe('In place of any shield: +1 AC, and both hands for the gun.'),
    loaded: flag.optional().describe('It starts loaded. True unless given.'),
  })
  .optional()
  .describe('For a soldier: a firearm, with its powder and shot.');

export const lawFields = {
  era: whole(2, 6)
    .optional()
    .describe('Of guns: 2 matchlock, 3 flintlock, 4 percussion cap, 5 cartridge, 6 energy. Later guns cost far more.'),
  guns: oneOf(RARITIES)
    .optional()
    .describe(
      'How rare guns are, which sets their price and who is proficient. With neither this nor an era, none is sold.',
    ),
};

/** What a level says of guns, if it says anything. */
export function lawOf(json: unknown): GunLaw | undefined {
  const era = lawFields.era.safeParse(Object(json).era).data as Era | undefined;
  const rarity = lawFields.guns.safeParse(Object(json).guns).data;
  return era || rarity ? { era: era ?? USUAL_LAW.era, rarity: rarity ?? USUAL_LAW.rarity } : undefined;
}
