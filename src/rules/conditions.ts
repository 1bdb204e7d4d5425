/** What a dirty trick can leave a man, besides shaken. The worst is first. */
export const TRICKS = ['blinded', 'entangled', 'sickened', 'dazzled'] as const;
export type Trick = (typeof TRICKS)[number];
export type Condition = Trick | 'shaken';

/** The rolls and figures that a condition can lower. `save` is any but Reflex. */
export type Figure = 'blow' | 'shot' | 'damage' | 'armorClass' | 'reflex' | 'save' | 'ride' | 'check';

export const SHAKEN = -2;
/** The percentage of a blinded man's hits that miss. */
export const BLIND_MISS = 50;

const UNNERVED = { blow: SHAKEN, shot: SHAKEN, reflex: SHAKEN, save: SHAKEN, ride: SHAKEN, check: SHAKEN };

// biome-ignore format: a table reads best with few lines to a row
export const CONDITIONS: Record<Condition, { costs: Partial<Record<Figure, number>>; words: string }> = {
  shaken: { costs: UNNERVED, words: '−2 on attacks, saves and checks' },
  blinded: { costs: { armorClass: -2, ride: -4 },
    words: 'half his hits miss; −2 and no Dexterity to AC; −4 to Ride; half speed; no run, charge or attack out of turn' },
  entangled: { costs: { blow: -2, shot: -4, armorClass: -2, reflex: -2, ride: -2 },
    words: '−2 on blows, AC, Reflex and Ride; −4 on shots; half speed; no run or charge' },
  sickened: { costs: { ...UNNERVED, damage: -2 }, words: '−2 on attacks, damage, saves and checks' },
  dazzled: { costs: { blow: -1, shot: -1 }, words: '−1 on attacks' },
};
