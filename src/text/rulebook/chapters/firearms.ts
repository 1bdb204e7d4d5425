import { RANGED_ENGINES } from '../../../rules/engines/ranged-engines';
import { ERAS, GUN_TYPES, GUNS, type GunEra, type GunRow, type GunType } from '../../../rules/firearms/guns';
import {
  DEFAULT_GUN_SHOTS,
  GUN_BURST,
  GUN_PENALTIES,
  GUN_REPAIR_DC,
  KEG,
  MISFIRES,
  POWDER_HORN_DOSES,
} from '../../../rules/firearms/handling';
import {
  AMMUNITION_PRICES,
  GUN_RARITIES,
  type GunRarity,
  PRICE_MULTIPLE_PER_ERA,
  RARITY_PRICES,
} from '../../../rules/firearms/prices';
import { diceName } from '../../../rules/rolls/dice';
import { JURY_RIG_ROUNDS } from '../../../rules/siege-work';
import { distanceText } from '../../../util/distance';
import { capitalised, keyToLabel, signed } from '../../../util/words';
import { LOAD_TIME_WORDS, nounText } from '../../names';
import { houseRule, type RulebookEntry, type RuleTable } from '../entry';
import { diceOf, facesUpTo, gp } from '../format';
import { type Columns, tableOf } from '../tables';

const gunCell =
  (cell: (gun: GunRow) => string | number | false) =>
  (type: GunType): string | number | false =>
    cell(GUNS[type]);

/** The guns whose cone is a house rule. */
const HOUSE_CONES: readonly GunType[] = ['culverin', 'dragon-pistol'];

const GUN_COLUMNS: Columns<GunType> = {
  Gun: gunCell(({ name }) => capitalised(name)),
  Hands: gunCell(({ hands }) => hands),
  Damage: gunCell(({ damage, multiplier }) => `${diceName(damage)}\u00a0×${multiplier}`),
  Range: gunCell(({ increment }) => distanceText(increment)),
  Cone: (type) =>
    !!GUNS[type].cone && (HOUSE_CONES.includes(type) ? houseRule : String)(distanceText(GUNS[type].cone ?? 0)),
  Misfire: gunCell(({ misfire, burst }) => `${facesUpTo(misfire)}${burst ? ` (${distanceText(burst)})` : ''}`),
  Holds: gunCell(({ capacity }) => capacity),
  Weight: gunCell(({ weight }) => !!weight && `${weight}\u00a0lb`),
  Price: gunCell(({ cost }) => gp(cost)),
};

function gunTable(era: GunEra): RuleTable {
  return tableOf(
    GUN_TYPES.filter((type) => GUNS[type].era === era),
    GUN_COLUMNS,
    `Era ${era}: ${ERAS[era].toLowerCase()}`,
  );
}

const PROFICIENT: Record<GunRarity, string> = {
  none: 'Nobody has a gun',
  'very-rare': 'Musketeers, pistoliers and gunners',
  emerging: 'Musketeers, pistoliers and gunners',
  commonplace: '«All but crewmen, engineers and sappers»',
  everywhere: 'Everyone. Musketeers and gunners have gun training too',
};

const share = (percent: number | null): string => (percent === null ? 'Not sold' : `${percent}%`);

export const FIREARMS_CHAPTER = {
  guns: {
    title: 'Hand guns',
    body: [
      'The [musketeer](soldier:musketeer) and the [pistolier](soldier:pistolier) carry guns, and any soldier can be given one by a level or [bought one](gun-trade). The figure in brackets is how far it reaches if it [explodes](gun-misfires).',
      ...([2, 3, 4, 6] as const).map(gunTable),
      'No gun is listed for era 5.',
      'Some guns are blades too. A man with one threatens the squares beside him and can charge, loaded or not. «He uses it in place of his sidearm.» While the gun is [broken](gun-misfires), so is the blade.',
      tableOf(
        GUN_TYPES.filter((type) => GUNS[type].blade),
        {
          Gun: GUN_COLUMNS.Gun,
          Blade: gunCell(({ blade }) => !!blade && capitalised(nounText(blade.noun))),
          Damage: gunCell(({ blade }) => !!blade && diceName(blade.damage)),
        },
      ),
    ],
  },
  'gun-range': {
    title: 'Guns, range and armour',
    body: [
      'At close range a gun attacks touch AC, which leaves out armour and shield, but not [magical protection](armor-class). [Cover](cover) and the [range penalty](range) still count.',
      [
        'An early gun, of era 2 or 3, ignores armour in its first range increment, and carries for five.',
        'An advanced gun ignores armour for five increments, and carries for ten. «So does a laser.»',
        'A gun of era 2 is too wild for a Dexterity bonus to help. A penalty still counts.',
        '«A readied gun holds its fire until it would ignore armour, and until no friend is in its cone.»',
        'He can fire at a neighbour, which [provokes](opportunity) from everyone who threatens him. Unless he is told to, or the terms of a [duel](duels) bar blows, he uses his sidearm instead.',
      ],
    ],
  },
  'gun-handling': {
    title: 'Handling a gun',
    body: [
      [
        `A man who is not [proficient](gun-trade) shoots at ${signed(GUN_PENALTIES.untrained)}.`,
        `A shield leaves him one hand: a two-handed gun is at ${signed(GUN_PENALTIES.oneHand)}, and he cannot load any. A buckler costs him nothing.`,
        `Each size that he is from his gun’s is ${signed(GUN_PENALTIES.size)}. «Every hand gun is made for a Medium man.»`,
        `An [ogre](soldier:ogre), or anyone Large or larger, can fire a cannon by hand at ${signed(GUN_PENALTIES.siege)}. It is still a siege weapon. It attacks whole AC, takes an engine’s [wind](wind), deals full damage and critical hits to objects, follows the [classic rules](classic) where they are in use, and [explodes](misfires) all round him at Reflex DC ${RANGED_ENGINES.cannon.explosion.dc}. Proficiency with engines covers it, and gun training does not. It cannot be cleared, «and takes ${JURY_RIG_ROUNDS} rounds to repair».`,
        `A double gun can fire both barrels at one target as a standard action, each at ${signed(GUN_PENALTIES.both)}. A double shotgun’s bullets then deal 2d8 each. «Both are rolled before either can break the gun.»`,
        `A culverin with no rest is at ${signed(GUN_PENALTIES.noRest)}, and knocks its man down. «He has a rest on a battlement or a vehicle, beside a wall or a barricade, or lying down.»`,
        'On foot he can lie down as a free action, and load and fire from there.',
        'A man with Deflect Arrows and a free hand knocks aside the first arrow or bullet that would hit him each round. He cannot stop pellets, a cannonball or a shot at his horse, or anything while he is flat-footed, blinded or held.',
      ],
    ],
  },
  'gun-loading': {
    title: 'Loading a gun',
    body: [
      'Loading provokes an attack of opportunity. Under a standing order a man loads and clears his gun by himself.',
      'Rapid Reload, which musketeers and pistoliers have, makes a loading one step quicker. So does a paper cartridge. The steps are three rounds, two rounds, a full round, a standard action, a move action and a free action. Neither helps with a cannon.',
      'A full attack fires no more shots than the gun holds, unless he loads as a free action. «A laser takes a disc of ten charges only when it is empty.»',
      tableOf(GUN_TYPES, {
        Gun: GUN_COLUMNS.Gun,
        'In a level': (type) => `\`${type}\``,
        Loading: gunCell(({ loadings }) =>
          loadings.map(({ barrels, time }) => `${barrels} in ${LOAD_TIME_WORDS[time].phrase}`).join('; '),
        ),
      }),
    ],
  },
  'scatter-guns': {
    title: 'Pellets',
    body: [
      `A gun with a cone fires a bullet or pellets, and a culverin only pellets. They attack every creature in the cone, friends, horses and crewmen too, each with its own roll at ${signed(GUN_PENALTIES.scatter)}.`,
      [
        'Concealment is no help against them. «They attack touch AC throughout, with no range penalty.»',
        'They can be aimed at a creature or at any square in their range. «With nobody in the cone, one die is rolled for a misfire.»',
        'The gun misfires only if every roll does. If it explodes, it deals triple damage.',
        '«Both barrels make two ordinary cones. Changing shot is a free action, and empties the gun.»',
      ],
    ],
  },
  'gun-misfires': {
    title: 'A gun’s misfires',
    body: [
      'A die at or under the gun’s misfire value misses, wastes the shot and breaks the gun.',
      [
        `The value is ${MISFIRES.untrained} higher for a man who is not proficient, and ${MISFIRES.cartridge} higher with a paper cartridge.`,
        `A broken gun is at ${signed(GUN_PENALTIES.broken)} to hit and to damage, and its critical is ×2. Its misfire value is ${MISFIRES.broken} higher, or ${MISFIRES.brokenTrained} with gun training, which a pistolier has.`,
        `A broken early gun that misfires again explodes. «So does a laser.» Everyone in the burst takes its damage, halved by a DC ${GUN_BURST.dc} Reflex save. «It spreads from the corner of his square that endangers the fewest friends.» A gun of era 4 never explodes.`,
        `«A proficient man clears a broken gun as a standard action. Anyone else repairs it with a full-round action and a DC ${GUN_REPAIR_DC} Craft check. Both provoke.»`,
      ],
    ],
  },
  powder: {
    title: 'Powder and shot',
    body: [
      `A shot from an early gun takes a bullet and a dose of powder, or a paper cartridge. A culverin takes four doses, and a cannon ten. «A man has ${DEFAULT_GUN_SHOTS} shots unless he is given more. When they are gone he drops the gun and draws his sidearm.»`,
      [
        `A fall into water spoils the charge in an early gun, a keg, and all his powder but the ${POWDER_HORN_DOSES} doses in his horn. Cartridges stay dry.`,
        `A keg holds ${KEG.doses} doses. «A friend beside its bearer fills his horn from it as a move action. If the bearer catches fire or his gun explodes, it blows up:» ${diceOf(KEG.damage)} within ${distanceText(KEG.radius)}, halved by a DC ${KEG.payload.dc} Reflex save.`,
      ],
    ],
  },
  'gun-trade': {
    title: 'Buying guns',
    body: [
      `A level’s \`era\` and \`guns\` set what is sold at the muster, and who is proficient. «With neither, no gun is sold.» A gun costs ${PRICE_MULTIPLE_PER_ERA} times as much for each era that it is ahead of the level’s. Choose a man whom you have hired to give him one.`,
      tableOf(GUN_RARITIES, {
        Guns: keyToLabel,
        'Early guns': (rarity) => share(RARITY_PRICES[rarity].early),
        'Advanced guns': (rarity) => share(RARITY_PRICES[rarity].advanced),
        Proficient: (rarity) => PROFICIENT[rarity],
      }),
      `The same share is paid for ammunition: ${gp(AMMUNITION_PRICES.powder)} a dose, ${gp(AMMUNITION_PRICES.bullet)} a bullet, ${gp(AMMUNITION_PRICES.paper)} a paper cartridge and ${gp(AMMUNITION_PRICES.metal)} a metal one. «A laser’s charge is ${gp(AMMUNITION_PRICES.charge)}.»`,
    ],
  },
} satisfies Record<string, RulebookEntry>;
