import { TREE_HEIGHT } from '../../../grid/terrain-grid';
import { BASE_AC, MAX_PROTECTION, SIGHT } from '../../../rules/combat/modifiers';
import { maxRange, rangePenalty } from '../../../rules/engines/range';
import { RANGED_ENGINES } from '../../../rules/engines/ranged-engines';
import { CONCEALMENT } from '../../../rules/rolls/attack';
import { fallingDamage } from '../../../rules/rolls/damage';
import { TWO_HANDED_MULTIPLE, WEAPON_FOCUS } from '../../../rules/soldiers/weapon-attacks';
import { BOWSHOT } from '../../../rules/soldiers/weapons';
import { REFLEX_DC } from '../../../rules/structures/structures';
import { squaresText } from '../../../util/distance';
import { signed } from '../../../util/words';
import type { RulebookEntry } from '../entry';
import { diceOf } from '../format';

function maxIncrements(type: keyof typeof RANGED_ENGINES): number {
  return maxRange(RANGED_ENGINES[type]) / RANGED_ENGINES[type].increment;
}

export const BASICS_CHAPTER = {
  introduction: {
    title: 'About these rules',
    body: [
      'Mangonel plays the d20 combat and siege rules of the Pathfinder Roleplaying Game. A battle can swap its direct fire for the older [classic rules](classic).',
      'Where those rules are silent or would be dull, we add our own. «A house rule is tagged like this.» The [rulings](rulings) settle where they disagree, and a few rules have [no meaning here](unplayed).',
      `A square is five feet across, or a metre and a half. Height is counted in cubes of the same size, which a wall’s card calls blocks. Fractions are rounded down.`,
      [
        'Start with [turns and endings](turns), a soldier’s [actions](actions) and the [attack roll](attack-roll).',
        'To break in, see [ranged engines](ranged-engines), [rams](rams), [walls](walls) and [gates](gates).',
        'To get over, see [ladders](ladders), [siege towers](towers) and [bridges](bridges).',
        'To hold out, see [shoring](shoring), [barricades](barricades) and [stones and oil](dropping).',
        'To buy an army, see [the muster](muster).',
        'For single combat, see [champions](champions), [duels](duels) and [crowds](crowds).',
      ],
    ],
  },
  turns: {
    title: 'Turns and endings',
    body: [
      '«Sides alternate, and a side’s pieces act in any order.» A round is one turn for each side.',
      '«The attacker wins by the level’s objective. The defender wins when the rounds run out.»',
      {
        head: ['Objective', 'The attacker wins when'],
        rows: [
          [
            'Capture',
            'The defender’s turn ends with an attacking soldier in the [building](buildings) and no defender, or it collapses',
          ],
          ['Destroy', 'The target has no hit points left, or is an engine and has been captured'],
          ['Breach', 'A [gate](gates) is broken, or a gap runs through a [wall](walls) at ground level'],
          ['Rout', 'The defender surrenders'],
          ['Duel', 'He wins by [its terms](duels), which also say how it ends'],
        ],
      },
      [
        '«A side surrenders at a quarter of its men, crews included. If both break at once, the siege has failed.»',
        '«A man with no hit points left, or buried, is out of the battle.» A [champion](champions) or a duellist lasts a little longer.',
      ],
    ],
  },
  orders: {
    title: 'Standing orders',
    body: [
      'A standing order only saves clicks. It goes on each time you end the turn, and takes the same [actions](actions), with the same dice, that you could give by hand.',
      [
        'Storm makes for a place, and fights whoever is in the way. A march goes on until it arrives or meets the enemy.',
        'A group marches into ranks, and Line lets you draw the front one. Neither a facing nor a company changes any roll.',
        'Hold stays where it is: a blade strikes what comes near, or else [stands guard](opportunity). Fire at will shoots the best target each turn.',
        'Fast-forward moves nobody. It ends turn after turn, until something needs you.',
      ],
    ],
  },
  'attack-roll': {
    title: 'Attack rolls',
    body: [
      'Roll a d20 and add the modifiers. The attack hits if that meets the target’s [armour class](armor-class). A natural 1 always misses, and a natural 20 always hits.',
      [
        'Base attack is a man’s skill at arms. An engine uses that of its crew’s leader.',
        'A blow adds [Strength](abilities), and a shot adds Dexterity. A soldier’s [size](creature-size) counts too.',
        `Weapon Focus is ${signed(WEAPON_FOCUS)} with a soldier’s main weapon.`,
        'See also [range](range), [cover](cover), [melee](melee) and [shooting into melee](shooting-into-melee).',
      ],
    ],
  },
  damage: {
    title: 'Damage and critical hits',
    body: [
      'A hit rolls its damage, which is at least 1. Any halving comes next, and then [hardness](structures) comes off.',
      [
        'A hit on a natural 20, or anywhere in a weapon’s listed range, threatens a critical hit. A second roll that would hit confirms it.',
        'A critical hit rolls the dice and adds the modifiers as many times as the weapon’s multiple.',
        'Multiples add and do not compound: two doublings make three times.',
        'Engines score critical hits even on objects. Hand weapons do not.',
      ],
    ],
  },
  'armor-class': {
    title: 'Armour class',
    body: [
      `A man’s armour class, or AC, is ${BASE_AC} plus his armour, his shield, his [Dexterity](abilities) and his [size](creature-size).`,
      [
        'A runner loses his Dexterity bonus until his next turn. A [climber](climbing) loses that and his shield.',
        '[Cover](cover), [charging](charge), [lying prone](melee) and [squeezing](squeezing) change it too.',
        'Touch AC leaves out armour and shield. [Guns](gun-range), rays and the [classic rules](classic) use it.',
        `Magical protection adds up to ${signed(MAX_PROTECTION)} to AC, touch AC and [CMD](manoeuvres). It comes of a ring bought at the [muster](prices), a [shield of faith](spells) or a [level’s own type](own-types). Only the best counts.`,
        '[Engines](engine-defence) and [structures](structures) have their own.',
      ],
    ],
  },
  abilities: {
    title: 'Abilities',
    body: [
      'Each [soldier](soldier-table) has three ability modifiers. Whatever changes one, as [rage](rage), fatigue or being [entangled](dirty-tricks) does, changes all that it adds to.',
      {
        head: ['Ability', 'Adds to'],
        rows: [
          [
            'Strength',
            `Blows and their damage, with a bonus ×${TWO_HANDED_MULTIPLE} for damage with a two-handed weapon. [Manoeuvres](manoeuvres). [Ramming](rams), [climbing](climbing), [digging](sappers), and throwing down a [ladder](ladders) or a [corvus](corvus)`,
          ],
          [
            'Dexterity',
            'Shots, blows with a rapier, an engine’s [direct fire](direct-fire), [armour class](armor-class) and CMD. It is already in his Reflex save, Ride and Disable Device',
          ],
          ['Intelligence', '[Targeting checks](targeting) and [Craft checks](craft), for one who is not trained'],
        ],
      },
    ],
  },
  saves: {
    title: 'Saves and checks',
    body: [
      'A save is a d20 plus a man’s Reflex or Fortitude. It succeeds if it meets the difficulty class, or DC. A natural 1 always fails, and a natural 20 always succeeds.',
      [
        'Reflex dodges [areas of effect](areas), [fire](fire), [falls](falling) and [cave-ins](buildings). Objects make no saves.',
        'Fortitude withstands knockdowns and cannon wounds under the [classic rules](classic-hits).',
        'A Strength check or a skill check is rolled the same way, but a natural 1 or 20 is nothing special.',
      ],
    ],
  },
  range: {
    title: 'Range',
    body: [
      `A weapon that shoots has a range increment. Each increment begun after the first is ${signed(rangePenalty(2, 1))} on the roll.`,
      [
        '«Range runs between the nearest squares, and ignores height.» Diagonals count 1, 2, 1.',
        `«An engine reaches ${maxIncrements('catapult-light')} increments, or ${maxIncrements('cannon')} if it burns powder.» It cannot shoot inside its minimum range.`,
        `«Bows and crossbows stop at ${squaresText(BOWSHOT)}.»`,
        'The [classic rules](classic) have their own penalties for direct fire.',
      ],
    ],
  },
  ground: {
    title: 'Ground',
    body: [
      'Difficult ground costs double, and stops a run, a [charge](charge) or a five-foot step.',
      [
        'Rubble and [ice](ice) are difficult. «So are rough ground, ditches, trees, stairs and a step uphill.»',
        '«A moat is impassable until it is [bridged](bridges), or filled by a falling [wall](walls).»',
        '«Engines cannot enter ditches, trees, stairs or buildings. One can stand on a level wall top that is wide enough.»',
        '«A hillside can be walked up a cube at a time, and so can a wall walk or a stump beside rubble.»',
        '«A man on stairs can be fought from their foot and from their head.»',
      ],
    ],
  },
  falling: {
    title: 'Falling',
    body: [
      `A drop of ${squaresText(2)} or more deals ${diceOf(fallingDamage(2))} for each ${squaresText(2)}, up to ${diceOf(fallingDamage(Infinity))}, and ends [prone](melee).`,
      [
        `«A man on a wall that drops by one cube saves at Reflex DC ${REFLEX_DC} or falls prone.»`,
        '«An engine or a big creature stays up while at least half of its squares carry it. Otherwise the creature falls, or the engine topples with its crew and is wrecked.»',
        '«A man who is left in the water swims to the nearest bank, unhurt but prone. With no bank free he drowns. An engine sinks.»',
      ],
    ],
  },
  sight: {
    title: 'Sight',
    body: [
      [
        `«A soldier is seen within ${squaresText(SIGHT.range)}, and ${squaresText(SIGHT.perCube)} more for each cube of the viewer’s height. An engine is seen at any distance.»`,
        `«Sight and fire use one line, from eye to eye, which is the same both ways. A man sees over one cube. Trees are ${TREE_HEIGHT} cubes high.»`,
        '«A man on a wall’s edge leans out, and sees along its foot. A siege tower is seen by its roof too. An engine with no crew sees nothing.»',
        '«Attacking gives a piece away for a round. A piece that stands still stays in view until the turn ends.»',
        '«A move stops when it sights or meets a hidden enemy, and can then go on. A charge stops only if it meets one.»',
        '«The ground and the state of walls, gates and buildings are known to both sides.»',
        '[Smoke](smoke) blocks sight.',
      ],
    ],
  },
  concealment: {
    title: 'Concealment',
    body: [
      `Concealment turns ${CONCEALMENT}% of hits into misses. It is rolled on a d100 after the attack roll.`,
      [
        'A target has it when he or his attacker stands in [smoke](smoke).',
        'Under the [classic rules](classic), cover that is too slight to stop an engine’s shot gives concealment in its place.',
      ],
    ],
  },
} satisfies Record<string, RulebookEntry>;
