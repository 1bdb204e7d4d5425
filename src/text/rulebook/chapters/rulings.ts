import { distanceText } from '../../../util/distance';
import type { RulebookEntry, RuleTable, RuleText } from '../entry';

const rulingsTable = (...rows: [on: RuleText, doubt: RuleText, ruling: RuleText][]): RuleTable => ({
  head: ['On', 'The doubt', 'We play'],
  rows,
});

// biome-ignore format: a table reads best with a row to a line
export const RULINGS_CHAPTER = {
  rulings: {
    title: 'How doubts are settled',
    body: [
      'The published rules, and the variants of them that we follow, disagree in places and can be read two ways in others. This chapter lists each such choice. Where they are only silent, the «house rule» is tagged in its place.',
      [
        'The general rules come first. An engine’s or a gun’s own description overrides them.',
        'The rest of the d20 rules only fill silences, and change no figure.',
        'The [classic rules](classic) replace direct fire, and are never mixed with it.',
      ],
    ],
  },
  'siege-rulings': {
    title: 'Rulings on engines',
    body: [
      rulingsTable(
        ['[Big crewmen](creature-size)', 'Gargantuan and Colossal are swapped in one table', 'The bigger is worth more: 16 and 20'],
        ['Small crewmen', 'Half a man at a ram, or at any engine', 'At any engine'],
        ['[Aim and Load](crews)', 'Whose actions they count', 'Anyone’s in the crew, pooled'],
        ['A short crew', 'Crew is called a minimum, yet fewer can aim', 'Fewer can shoot, with Aim doubled, but cannot move it'],
        ['[A master engineer](proficiency)', 'Move actions, or half as many of them too', 'As many, as move actions'],
        ['[Loading powder](misfires)', 'Three actions alone or two with help, against each engine’s Load', 'Its Load, and never under two rounds'],
        ['Untrained loaders', 'Who in a crew puts in the powder', 'A proficient man, if there is one'],
        ['[Range](range)', 'Each full increment, or each one begun', 'Each one begun, on targeting checks too'],
        ['[Extra crew](direct-fire)', 'Beyond the aimer, or beyond the listed crew', 'Everyone but the aimer'],
        ['[Finding the range](ranging)', 'Whether a hit’s bonus adds to that of the misses', 'It replaces it. A blind shot still has its penalty'],
        ['[Scatter](targeting)', 'Which way is short, off the straight', 'The compass point nearest the engine'],
        ['[Mishaps](broken-engine)', 'Only lobbing engines, or all', 'All that burn no powder, rams too. A bombard only misfires'],
        ['[Enchantment](masterwork)', 'On any engine’s damage, or only a jet of fire’s', 'On any engine’s. Masterwork adds only to the roll'],
        ['[Armour](engine-armor)', 'Read strictly, it could lower hit points and hardness', 'It only raises them'],
        ['[Assembly](assembly)', 'Only some engines with no speed are said to need it', 'All of them do'],
        ['[Gate breaker](direct-fire)', 'Its full damage to wood hints at less to stone', 'Full damage to everything'],
        ['[Rocket springal](misfires)', 'It explodes on its first misfire, or its second', 'The first, with no save'],
        ['[Jets of fire](jets)', 'They have mishaps, but no attack roll', 'A die is rolled for that alone'],
        ['The firewyrm', 'Only the firedrake is said to set men alight', 'Both do'],
        ['[Trebuchet splash](areas)', 'Only on a hit, and to adjacent squares or a radius', 'Its radius, wherever the stone lands'],
        ['[Blast shot](shot:blast-shot)', `The cone is ${distanceText(30)}, but ${distanceText(60)} in every case that can arise`, `${distanceText(60)}, at half damage beyond ${distanceText(30)}`],
        ['[Bombs](shot:bomb)', 'The fuse is a second, or a short delay', 'Impact, or 1 to 3 rounds'],
        ['[Rams](rams)', 'Whether a siege engineer is proficient', 'Nobody is'],
        ['A ram’s charge', 'All must charge, but no cost is given if they do not', 'With no run-up, −4 on attack, damage and break check'],
        ['Other figures', 'Printings differ on special shot, splash, ladders, towers, the corvus and the biggest ram', 'Those in our tables. A ram’s size adds nothing to its break check'],
      ),
    ],
  },
  'structure-rulings': {
    title: 'Rulings on structures',
    body: [
      rulingsTable(
        ['[Walls](structures)', 'Two tables of hit points', 'Both. The stouter rows are materials of their own'],
        ['Broken', 'At half hit points, or below half', 'At half'],
        ['[A falling wall](walls)', 'What half its hit points less 1 comes to', 'Halve, round down, then take 1'],
        ['Armour class', 'The listed figures do not follow from size', 'Structures have those listed. Engines go by size'],
        ['[An adamantine gate](gates)', 'Break DC 40 or 48', '40'],
        ['Big gates', 'Gargantuan and Colossal are swapped in one table', 'The bigger is harder to burst'],
        ['An iron gate', 'It is easier to burst than a wooden one, and a Huge one’s hit points are out of step', 'As listed. It is a portcullis'],
      ),
    ],
  },
  'gun-rulings': {
    title: 'Rulings on guns',
    body: [
      rulingsTable(
        ['[Matchlocks and wheel locks](gun-loading)', 'Ordinary early guns, or slower and wilder', 'Slower and wilder. One full round is for a flintlock'],
        ['Advanced guns', 'A move action fills the gun, or one chamber', 'One chamber, unless the gun says otherwise'],
        ['Several barrels', 'One at a time, or two', 'Either, as he chooses'],
        ['Rapid Reload', 'It is for one type of gun', 'It is for the one that he carries'],
        ['[Advanced range](gun-range)', 'Whether touch range is free of the range penalty', 'It is not'],
        ['[The breech-loader](gun-misfires)', 'It lists a burst, but its era never explodes', 'It never explodes'],
        ['[A cannon by hand](gun-handling)', 'It is used as a two-handed firearm, yet is a siege weapon', 'He aims and loads it as a hand gun. In all else it is an engine'],
        ['The laser', 'Its era has no rule for range or misfires', 'It ranges as an advanced gun, and explodes, since it lists a burst'],
        ['[The culverin](scatter-guns)', 'It fires grapeshot, but has no cone', `A cone of ${distanceText(30)}`],
        ['The double shotgun', 'Both barrels have a rule only for bullets', 'Pellets make two cones'],
        ['[Prices](gun-trade)', 'One rule goes by rarity, and one by era', 'Both apply'],
      ),
    ],
  },
  'duel-rulings': {
    title: 'Rulings on duels and crowds',
    body: [
      rulingsTable(
        ['[Initiative](duels)', 'Each duellist rolls, but here sides take turns', 'One against one it is as written. A team moves together, on its best man’s roll'],
        ['[Counters](counterspells)', 'Which modifiers add up', 'One for the school or the spell, and the one for level'],
        ['[Resolve](resolve)', 'It covers below 0 and above, but not 0', 'It is not offered at 0'],
        ['[A coat pistol](cheating)', 'It helps to hide a weapon, but a cheat is caught by his Bluff', 'Its bonus adds to that check'],
        ['[Cheating](cheating)', 'It loses a duel, but only annoys a crowd', 'Both'],
        ['[The DC](performance)', 'Some modifiers do not mention victory points', 'All count on every check'],
        ['Numbers', 'Which side pays for being outnumbered', 'The larger'],
        ['[A parry](triggers)', 'It is missing from the deeds that please a crowd', 'It earns nothing'],
        ['A withdrawal’s check, or one made for a point', 'A free action, or none', 'None'],
        ['[Losing the crowd](crowds)', 'By failing by 5, or by 5 or more', 'By 5 or more, and never on a critical hit’s check'],
        ['[Staged blows](bouts)', '−6 or −4', '−6'],
        ['An engine’s hit', 'It earns a check, of no stated kind', 'A free one'],
      ),
    ],
  },
  'riding-rulings': {
    title: 'Rulings on riders and the classic rules',
    body: [
      rulingsTable(
        ['[A frightened horse](ride)', 'It costs the turn, or it flees', 'The rider chooses'],
        ['[Pulling a rider down](manoeuvres)', 'His normal CMD is shared with his horse', 'His own'],
        ['[Ride as Perform](performance)', 'Only three kinds of Perform please a crowd', 'Ride does too, in the saddle'],
        ['[A massed charge](massed-charge)', 'All must act on one initiative count', 'They are given one order'],
        ['A straggler', 'Whether he counts towards the others’ bonus', 'He does not'],
        ['[Classic armour class](classic)', 'Every target is AC 10, with Dexterity and magic', 'Touch AC, with any magical protection. An object keeps its own'],
        ['Classic size and repeat shots', 'Whether their bonuses add up', 'One for size. The repeat adds to stationary, and does not grow'],
        ['[Classic cannon](classic-hits)', 'Its own dice, or 1d12 × 5', 'The d12 for solid shot at a creature, and its own dice otherwise'],
        ['The save against death', 'It has no DC', 'Fortitude 15, as for massive damage'],
        ['[Flaming bolts](shot:flaming-bolt)', 'They are only in the classic rules', 'They are in both'],
      ),
    ],
  },
} satisfies Record<string, RulebookEntry>;

// biome-ignore format: as above
export const UNPLAYED_CHAPTER = {
  unplayed: {
    title: 'Rules with no meaning here',
    body: [
      {
        head: ['Rule', 'Why it never arises'],
        rows: [
          ['Bludgeoning, piercing and slashing', 'Nothing resists one more than another'],
          ['The weight of guns and shot', 'It is listed, but nobody is slowed by a load'],
          ['Small and Medium engines', 'Their [assembly](assembly) is listed, but every engine is at least Large'],
          ['Chain shot against airships', 'Nothing flies'],
          ['A ramrod as a club', 'Every man of a crew has a better weapon'],
          ['The feats for making guns and treating walls, and a gun’s plans', 'That work takes days, so it is bought at the [muster](muster)'],
          ['Magical hand guns, poisoned bullets and picking up spent shot', 'None is sold, and nobody gleans the field'],
          ['Guns under water, and a match in the rain', 'Nobody fights in the water, and no figure is given for a wet match'],
          ['Weapon training, Deadly Aim, Vital Strike, Snatch Arrows and teamwork feats', 'No soldier has them'],
          ['Poison, potions, familiars and summoned creatures in a duel', 'Nobody has any to use or to bar'],
          ['Counters by spontaneous casters, and quickened spells', 'Every mage prepares his spells, and casts one in a turn'],
          ['Dodging a spell with no attack roll or Reflex save', 'It would do nothing, so it is not offered'],
          ['Resuming a duel without one who withdrew, and bouts of three sides', 'There are two sides, and one withdraws as a whole'],
          ['Races, and vehicles in a bout', 'A [bout’s goal](bouts) is always a siege’s'],
          ['Training a mount, ponies and riding dogs', 'A horse comes trained or not, and no rider is Small'],
          ['Ride on a ledge, in a tight space or in a grapple', `No way is narrower than ${distanceText(5)}, through which a horse [squeezes](squeezing), and nobody grapples`],
          ['Guiding a horse with the knees', 'Every rider is taken to have his hands free'],
          ['A horse that is spurred until it is fatigued', 'The wounds would kill it first'],
          ['The fall of a senseless rider', 'He is out of the battle already'],
          ['The classic tables of critical wounds', 'They are an option of that game. A critical hit multiplies its damage instead'],
        ],
      },
    ],
  },
} satisfies Record<string, RulebookEntry>;
