import {
  CHARGE,
  COVER_GRADES,
  FLANKING,
  HIGHER_GROUND,
  INTO_MELEE,
  LOW_WALL_REACH,
  PRONE,
  SQUEEZING,
} from '../../../rules/combat/modifiers';
import { SIZES, type Size } from '../../../rules/sizes';
import { SOLDIERS } from '../../../rules/soldiers/soldiers';
import { ITERATIVE_ATTACK_STEP, RAPID_SHOT, runMultiple } from '../../../rules/soldiers/weapon-attacks';
import { distanceText, squaresText } from '../../../util/distance';
import { capitalised, signed } from '../../../util/words';
import { houseRule, type RulebookEntry } from '../entry';
import { EMPTY_CELL } from '../format';
import { ABILITY_COLUMNS, COMBAT_COLUMNS, SIDEARM_COLUMNS, soldierLink } from '../soldier-columns';
import { tableOf } from '../tables';

const ROWS = Object.values(SOLDIERS);
const HOUSE_CAPTION = houseRule('Every figure is our own.');

function coverCells(name: 'partial' | 'plain' | 'improved'): string[] {
  return [capitalised(name), signed(COVER_GRADES[name].armorClass), signed(COVER_GRADES[name].reflex)];
}

export const SOLDIERS_CHAPTER = {
  'soldier-table': {
    title: 'Table of soldiers',
    body: [
      tableOf(ROWS, { Soldier: soldierLink, ...COMBAT_COLUMNS }, HOUSE_CAPTION),
      'Pikemen and bowmen draw a sidearm against an adjacent enemy, though a bowman can shoot instead, and [provoke](opportunity). For skill with engines, see [proficiency and feats](proficiency).',
      tableOf(
        ROWS.filter(({ sidearm }) => sidearm),
        { Soldier: soldierLink, ...SIDEARM_COLUMNS },
        HOUSE_CAPTION,
      ),
      tableOf(ROWS, { Soldier: soldierLink, ...ABILITY_COLUMNS }, HOUSE_CAPTION),
    ],
  },
  'own-types': {
    title: 'A level’s own types',
    body: [
      '«A level can make troops and engines of its own from the usual ones. They follow every rule with their own figures, which are on their cards.»',
      [
        '«Where the level gives a weapon’s whole attack bonus, whatever base attack, ability, size and feats do not account for is listed as other bonuses.»',
        '«A damage bonus that is written with a weapon’s dice takes the place of Strength. It is multiplied on a critical hit.»',
        '«Where the level gives a whole armour class, armour makes up whatever Dexterity, size, shield and magical protection do not.»',
      ],
    ],
  },
  reinforcements: {
    title: 'Reinforcements',
    body: [
      '«A level can keep a piece off the map until its side’s turn in a later round. It then appears on its square or, if that is taken, on the nearest free one that it could have got to, and can act at once. With no room at all it waits a round.»',
      '«Men who are still to come count towards their side’s strength, so it does not surrender while enough are on the way. In fog the enemy learns of them only on seeing them.»',
    ],
  },
  actions: {
    title: 'Actions and movement',
    body: [
      'A soldier has a move and a standard action, two moves, or one full-round action. «A move may be made in parts.»',
      {
        head: ['Action', 'Costs', 'Rule'],
        rows: [
          [
            'Move',
            'Move',
            'Up to his speed, over the [ground](ground). Diagonals cost 1, 2, 1. No cutting corners. He can pass through friends',
          ],
          [
            'Five-foot step',
            'Nothing',
            'Only if he makes no other move, and not onto difficult ground. It does not provoke',
          ],
          [
            'Run',
            'Full round',
            `×${runMultiple(SOLDIERS.footman)} speed, or ×${runMultiple(SOLDIERS.knight)} in a knight’s plate, in a straight line over easy ground. No Dexterity to AC`,
          ],
          ['Withdraw', 'Full round', 'Twice his speed. Leaving the first square does not provoke'],
          ['[Charge](charge)', 'Full round', 'A straight rush, and one blow'],
          ['[Attack](attack-roll)', 'Standard', 'One blow or one shot'],
          ['[Full attack](full-attack)', 'Full round', 'Every attack that he has'],
          ['[Ready](opportunity)', 'Standard', 'He waits for an enemy to move'],
          ['Stand up', 'Move', '[Provokes](opportunity). He cannot move until he has'],
          ['Reload a crossbow', 'Move', 'Provokes'],
          ['[Join a crew](capture)', 'Move', houseRule('He must stand beside the engine')],
        ],
      },
    ],
  },
  'full-attack': {
    title: 'Full attacks',
    body: [
      'A full attack takes a soldier’s whole turn. «All of it goes at one target.»',
      [
        `A high base attack gives later attacks, each ${ITERATIVE_ATTACK_STEP} worse than the last, for as long as his base attack would stay above 0.`,
        `An [archer](soldier:archer) has Rapid Shot: one more arrow, with every arrow at ${signed(RAPID_SHOT)}.`,
        'A crossbow shoots only once, because it must be reloaded.',
      ],
    ],
  },
  charge: {
    title: 'Charging',
    body: [
      `A charge takes a whole turn. It runs from ${squaresText(CHARGE.runUp)} up to twice the charger’s speed, straight and clear, and ends in one blow.`,
      [
        `The blow is at ${signed(CHARGE.attack)}. The charger has ${signed(CHARGE.armorClass)} AC until his next turn.`,
        'It cannot cross [difficult ground](ground). Bowmen do not charge.',
        'A [readied](opportunity) pike deals double damage to a charge.',
        'A [ram](rams) charges too, and then its crew take the penalty to AC.',
      ],
    ],
  },
  melee: {
    title: 'Melee',
    body: [
      `A man strikes the squares beside him. A pike strikes ${squaresText(2)} away. «Melee spans one cube of height, and a pike two.»`,
      {
        head: ['Modifier', 'Value'],
        rows: [
          ['Flanking: a friend threatens the target from the opposite side', `${signed(FLANKING)} to hit`],
          ['Higher ground', `${signed(HIGHER_GROUND)} to hit`],
          ['Attacker prone', `${signed(PRONE.attack)} to hit`],
          ['Target prone, against a blow', `${signed(PRONE.melee)} AC`],
          ['Target prone, against a missile', `${signed(PRONE.missile)} AC`],
        ],
      },
      'A prone man can shoot a crossbow, but cannot draw a bow. [Big creatures](creature-size) reach further.',
    ],
  },
  opportunity: {
    title: 'Opportunities and readied attacks',
    body: [
      'A soldier threatens the squares that the weapon in his hands can strike. A bow threatens none.',
      [
        'Leaving a threatened square provokes an attack of opportunity. So do shooting, reloading and standing up in one.',
        '«So do shoring, building a barricade, putting out a fire, using a postern and tampering with an engine.»',
        'Each enemy has one such attack a round, and none through [cover](cover), so a crew never provokes.',
        '«A man who is [carried](carriers) neither threatens nor provokes.»',
        'A soldier who readies attacks the first enemy to move within his reach or his line of fire. «Against an engine he strikes the crew.»',
      ],
    ],
  },
  'shooting-into-melee': {
    title: 'Shooting into melee',
    body: [
      `A shot at a man who is at blows with one of the shooter’s friends takes ${signed(INTO_MELEE)}. A friend ${squaresText(2)} off is clear of the shot.`,
      'It applies to bows, crossbows and [direct fire](direct-fire). An [area of effect](areas) takes no penalty, but harms friends too.',
    ],
  },
  cover: {
    title: 'Cover',
    body: [
      'Cover adds to AC. It never stacks.',
      {
        head: ['Cover', 'AC', 'Reflex', 'Given by'],
        rows: [
          [...coverCells('partial'), houseRule('A ditch, or the side of a wagon or barge')],
          [
            ...coverCells('plain'),
            `Battlements from below, trees, a corner, a doorway, a low obstacle within ${squaresText(LOW_WALL_REACH)}, someone in the way. «A [barricade](barricades), or a crew’s own engine»`,
          ],
          [...coverCells('improved'), 'An arrow slit, or riding in a [siege tower](towers)'],
          ['Total', EMPTY_CELL, EMPTY_CELL, 'Pushing a siege tower. He cannot be attacked, and no area catches him'],
        ],
      },
      [
        'A [gallery](galleries) gives plain, improved or total cover, by its size.',
        'With improved cover, a Reflex save takes no damage, and a failed one only half.',
        '«Only cover that is all round a man adds to Reflex: an arrow slit, a gallery, a tower, a wagon or a barge.»',
        '«A wall keeps its battlements and its arrow slits until it loses a cube. A slit counts against areas, and against missiles from below.»',
      ],
    ],
  },
  'creature-size': {
    title: 'Big and small creatures',
    body: [
      'Size adds to both attack rolls and AC. It also sets how much of a [crew’s](crews) work a creature does.',
      tableOf(Object.keys(SIZES) as Size[], {
        Size: capitalised,
        'Squares across': (size) => SIZES[size].squares,
        Reach: (size) => squaresText(SIZES[size].squares),
        'Attack and AC': (size) => signed(SIZES[size].armorClass),
        'Worth in a crew': (size) => SIZES[size].crewValue,
      }),
      '«A creature more than a square across keeps to the ground or to a level wall top. It cannot climb a ladder, enter a building or use a postern.» It can [squeeze](squeezing) through a gap.',
      `Reach counts diagonals as 1, 2, 1, except that ${distanceText(10)} takes in the second. So a giant strikes 2 squares along a diagonal, a titan 3 and a colossus 4.`,
    ],
  },
  squeezing: {
    title: 'Squeezing',
    body: [
      'A [big creature](creature-size) or a horse can squeeze through any gap of at least half its width: a breach, a [broken gate](gates), an alley or a cleft. An engine cannot.',
      `Each step costs double. While it squeezes it takes ${signed(SQUEEZING)} on its attack rolls and its AC.`,
    ],
  },
} satisfies Record<string, RulebookEntry>;
