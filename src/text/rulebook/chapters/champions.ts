import {
  CHAMPION_FEATS,
  CHAMPIONS,
  type ChampionFeat,
  championStatsOf,
  DUELLISTS,
  hasChampionFeat,
} from '../../../rules/champions/champions';
import {
  CONCENTRATION_DC,
  COUNTERING,
  FOG_CLOUD,
  SPELL_DC,
  SPELL_NAMES,
  SPELLS,
  type Spell,
  shieldBonus,
  spellAmount,
  spellRange,
} from '../../../rules/champions/spells';
import { CONDITIONS, HELPLESS, RAGE } from '../../../rules/combat/conditions';
import { DISPLAYS } from '../../../rules/crowd';
import { FEINT_DC, NONLETHAL_BLOW } from '../../../rules/duel/duel-rules';
import { sumModifiers } from '../../../rules/rolls/check';
import { diceName } from '../../../rules/rolls/dice';
import type { SoldierRow } from '../../../rules/soldiers/soldiers';
import { distanceText } from '../../../util/distance';
import { capitalised, signed } from '../../../util/words';
import { paragraph } from '../../paragraph';
import { houseRule, type RulebookEntry, type RuleTable } from '../entry';
import { listOf } from '../format';
import { CHAMPION_COLUMNS, COMBAT_COLUMNS, soldierLink } from '../soldier-columns';
import { tableOf } from '../tables';

const ROWS: SoldierRow[] = Object.values(CHAMPIONS);
const { caster: MAGE } = CHAMPIONS['battle-mage'].champion;
const { Cost, 'Hit points': hitPoints, AC, Attack } = COMBAT_COLUMNS;
const { Feats: _, ...SKILLS } = CHAMPION_COLUMNS;

export function featTable(feats: readonly ChampionFeat[]): RuleTable {
  return tableOf(feats, {
    Feat: (feat) => CHAMPION_FEATS[feat].name,
    'What it does': (feat) => CHAMPION_FEATS[feat].does,
    'Who has it': (feat) => listOf(ROWS.filter((row) => hasChampionFeat(row, feat)).map(soldierLink)),
  });
}

/** One sentence for each champion who has the ability. */
function describeChampionsWith(ability: 'rage' | 'precision', words: (amount: number) => string): string {
  return ROWS.flatMap((row) => {
    const amount = championStatsOf(row)[ability];
    return amount ? `The ${row.name} ${words(amount)}.` : [];
  }).join(' ');
}

function spellDice(spell: Spell): string | false {
  const { dice, modifiers } = spellAmount(spell, MAGE);
  return dice.count > 0 && `${diceName(dice)}${sumModifiers(modifiers) ? signed(sumModifiers(modifiers)) : ''}`;
}

const FIGHTING_FEATS = (Object.keys(CHAMPION_FEATS) as ChampionFeat[]).filter(
  (feat) => !DISPLAYS.some((display) => display === feat),
);

export const CHAMPIONS_CHAPTER = {
  champions: {
    title: 'Champions',
    body: [
      `A champion is a soldier who can be [mustered](muster) for any battle. He can [feint](feint), strike [with the flat](nonlethal) and give a [challenge](challenges). «He does not serve in a crew.» The five styles of a [duel](duels) are the ${listOf(DUELLISTS.map((type) => CHAMPIONS[type].name))}.`,
      tableOf(
        ROWS,
        { Champion: soldierLink, Cost, 'Hit points': hitPoints, AC, Attack },
        houseRule('Every figure is our own.'),
      ),
      tableOf(ROWS, { Champion: soldierLink, ...SKILLS }, 'Constitution is a score, and Perform is in ranks.'),
      featTable(FIGHTING_FEATS),
      'See also the [performance feats](performance-feats). A common soldier is out of the battle at 0 hit points. A champion, or anyone in a duel, lasts longer:',
      [
        'At exactly 0 he has one action a turn. A standard action costs him 1 more hit point as the turn ends.',
        'Below 0 he drops senseless, unless his [resolve](resolve) keeps him up. As far below 0 as his Constitution, he is dead.',
        '«A man who drops leaves the board.» Nobody bleeds to death, is stabilised, is healed back to his feet or is given a coup de grace.',
      ],
    ],
  },
  rage: {
    title: 'Rage',
    body: [
      `To rage is a free action, «once in a battle». ${describeChampionsWith('rage', (rounds) => `rages for ${rounds} rounds`)}`,
      [
        `He has ${CONDITIONS.raging.summary}. Strength adds to blows, their damage, [CMB and CMD](manoeuvres) and climbing, but to no shot. The bonus on Will is for morale, and adds to no other such bonus. He cannot feint.`,
        `He gains ${RAGE.hp} hit points for each point of base attack. «They are temporary: he loses them first, and the end of his rage cannot fell him.»`,
        `Afterwards he is fatigued for the rest of the battle: ${CONDITIONS.fatigued.summary}.`,
      ],
    ],
  },
  feint: {
    title: 'Feinting',
    body: [
      `A champion or a duellist can feint at an enemy soldier who is next to him, as a standard action. With Improved Feint it is a move action. He rolls Bluff against ${FEINT_DC} + his foe’s base attack and Wisdom, or ${FEINT_DC} + Sense Motive if that is more.`,
      [
        'If it works, the foe has no Dexterity bonus to AC against his next blow. That must come by the end of his next turn. A shot gains nothing.',
        `Precision damage is added to a blow at a man who has been feinted, or is flat-footed, running, blind or held. ${houseRule(describeChampionsWith('precision', (damage) => `adds ${damage}`))}`,
      ],
    ],
  },
  nonlethal: {
    title: 'Nonlethal damage',
    body: [
      `A champion or a duellist can turn to the flat of his blade, or back to the edge, as a free action. With the flat his blows at soldiers have ${signed(NONLETHAL_BLOW)} to hit, unless he is a Stage Combatant, and deal nonlethal damage.`,
      [
        'It is counted apart from wounds, and the hit points that are shown have both taken off.',
        'When it equals a man’s hit points he has one action a turn. When it is more he drops senseless, «and leaves the board».',
        'A cure takes away as much of it as it gives hit points.',
        'In a safe yard all damage to the duellists is nonlethal, with no penalty to hit. That goes for bullets and spells too.',
      ],
    ],
  },
  spells: {
    title: 'Spells',
    body: [
      `A mage casts one of his prepared spells as a standard action, at something that he can see. Each casting is gone for the battle. A save is against DC ${SPELL_DC.save} + the spell’s level + ${MAGE.ability} for his ability.`,
      tableOf(
        SPELL_NAMES,
        {
          Spell: (spell) => capitalised(SPELLS[spell].name),
          School: (spell) => `${capitalised(SPELLS[spell].school)} ${SPELLS[spell].level}`,
          Castings: (spell) => MAGE.spells[spell],
          Range: (spell) => distanceText(spellRange(spell, MAGE.level)),
          Dice: spellDice,
          Effect: (spell) => paragraph([SPELLS[spell].role, SPELLS[spell].rule]),
        },
        `For a battle mage, whose caster level is ${MAGE.level}. «The list is our own.»`,
      ),
      [
        `A mage who is threatened casts defensively, and so provokes nothing. He needs a concentration check, at ${signed(MAGE.concentration)} against DC ${CONCENTRATION_DC.defensive} + twice the spell’s level. If he fails, the spell is lost.`,
        `He can choose to cast openly instead, and [provoke](opportunity). Each wound that he then takes calls for the check, against DC ${CONCENTRATION_DC.wounded} + the damage + the spell’s level.`,
        `A rider needs no check if his horse makes one move before or after the spell. To cast in the middle of a double move takes one against DC ${CONCENTRATION_DC.moving} + the spell’s level. At a run it is ${CONCENTRATION_DC.running} + the level, and he casts by the halfway point. Either way he then rides on. Nobody casts on a ladder.`,
        `A shield of faith gives ${signed(shieldBonus(MAGE))} [magical protection](armor-class) «until night falls». Cure wounds also heals a ridden horse, or the worst hurt man of a crew.`,
        'A scorching ray is a ranged touch attack. A fireball is a [burst](areas) that burns friends as well.',
        `Hold person works on a soldier of a man’s size or less, «who is in no crew,» for a round for each caster level. He is helpless: he has ${CONDITIONS.helpless.summary}, threatens nobody and cannot react. Blows at him have ${signed(HELPLESS.blows)}. A save that frees him still takes his turn.`,
        `Dispel magic ends a hold with a caster level check, against DC ${SPELL_DC.dispel} + the other’s caster level.`,
        `«A fog cloud lasts ${diceName(FOG_CLOUD.rounds)}${signed(FOG_CLOUD.plus)} rounds, as [smoke](smoke).»`,
        'A [level’s own type](own-types) has the spells of the mage that it is based on, and cannot change them.',
      ],
    ],
  },
  counterspells: {
    title: 'Counterspells',
    body: [
      `To name a spell as it is cast takes a Spellcraft check, at ${signed(MAGE.spellcraft)} for a battle mage, against DC ${SPELL_DC.identify} + its level. A spell that is countered does nothing, and both spells are spent.`,
      `In any battle a mage can ready a counterspell, as a standard action that ends his turn. Until his next, he meets the first enemy spell that he sees and has an answer to. If he has the same spell and names it, he cannot fail. Otherwise he uses dispel magic, with a caster level check against DC ${SPELL_DC.dispel} + the other’s caster level.`,
      `In a [duel](duels) he needs no readying against a spell that is aimed at him, or whose area he is in. As an immediate action he can spend any spell of the same level or higher against one that he has named. He rolls a caster level check against DC ${SPELL_DC.counter} + the other’s caster level.`,
      {
        head: ['The spell that he spends', 'On the check'],
        rows: [
          ['Is of another school', signed(COUNTERING.otherSchool)],
          ['Is of the same school', signed(COUNTERING.sameSchool)],
          ['Is the same spell, in place of either of those', signed(COUNTERING.sameSpell)],
          ['Is of a higher level', '+1 a level'],
        ],
      },
      [
        'Dispel magic serves against any spell, named or not, at its usual DC and with none of these.',
        `If a duelling counter fails, he has ${signed(COUNTERING.failed)} on his saves against that spell.`,
      ],
    ],
  },
} satisfies Record<string, RulebookEntry>;
