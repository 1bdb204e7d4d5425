import { BASE_AC, NO_DEXTERITY } from '../../../rules/combat/modifiers';
import { BROKEN_PENALTY, criticalOf, NONPROFICIENT_PENALTY } from '../../../rules/engines/engines';
import { ARMOURS, enhancementModifiers, HP_PER_ARMOUR, MAX_ENCHANTMENT } from '../../../rules/engines/fittings';
import { RANGED_ENGINES } from '../../../rules/engines/ranged-engines';
import { COMMANDED_CRAFT } from '../../../rules/muster/hours';
import { sumModifiers } from '../../../rules/rolls/check';
import { diceName } from '../../../rules/rolls/dice';
import {
  CRAFT_DC,
  DISABLING_ROUNDS,
  diggingDamage,
  disableCheck,
  JURY_RIG_ROUNDS,
  MAX_TUNNEL_LENGTH,
  ROUNDS_PER_MINUTE,
  SABOTAGE_MINUTES,
} from '../../../rules/siege-work';
import { GREAT_SIZES, SIZES } from '../../../rules/sizes';
import { SOLDIERS } from '../../../rules/soldiers/soldiers';
import { squaresText } from '../../../util/distance';
import { capitalised, signed } from '../../../util/words';
import { engineAc } from '../engine-columns';
import { houseRule, type RulebookEntry } from '../entry';
import { criticalName, dcOf, diceOf } from '../format';
import { soldierLink, TRAINING_COLUMNS } from '../soldier-columns';
import { tableOf } from '../tables';

export const CREWS_CHAPTER = {
  crews: {
    title: 'Crews',
    body: [
      'An engine and its crew are one piece. Its listed crew counts Medium creatures, and [other sizes](creature-size) are worth more or less. The leader makes every roll.',
      [
        '«A crew pools one action a turn for each man’s worth, up to twice the listed crew. Each point of Aim or Load costs one, and so does firing.»',
        '«An engine fires once a round at most, and never in a turn in which it aimed.»',
        'A short crew needs twice the actions to aim. Each new target has to be aimed at afresh.',
        '«A crew has room for twice its listed number. A [ram](rams) has room only for its own.»',
        'Each of a crew is a man: he saves against [fear](fear) and [fire](fire), is heartened or shaken with his army, and is hurt when his engine [falls](falling).',
        '«Choosing another leader is free, before the crew begins its turn.»',
      ],
    ],
  },
  hauling: {
    title: 'Moving engines',
    body: [
      'Moving takes the full crew. «It uses their whole turn, and loses the aim.»',
      [
        '«An engine that shoots, or a barge, goes as far as its speed. Any other goes twice as far.»',
        '«Half a crew will do for a ram, a ladder or a bridge.»',
        'An engine with no speed is built in place. In battle it moves only on a [carrier](carriers).',
        'A [broken](broken-engine) engine has half its speed. Some [ground](ground) stops engines altogether.',
      ],
    ],
  },
  proficiency: {
    title: 'Proficiency and feats',
    body: [
      `A leader who is not proficient takes ${signed(NONPROFICIENT_PENALTY)} on attack rolls and targeting checks. Proficiency with firearms covers only the engines that burn powder, and comes to any man whom the level makes [proficient with guns](gun-trade). A man can have both, and neither gives the other.`,
      [
        'Siege Engineer: a natural 1 is an ordinary miss, and no [mishap](broken-engine). It does not prevent a [misfire](misfires).',
        'Master Siege Engineer: the same, and loading and aiming are move actions. «That doubles the [crew’s](crews) pool.»',
        'Siege Gunner: he has no penalty for an engine’s [size](direct-fire), and a miss [scatters](targeting) one square for each range increment.',
        `Siege Commander: [assembly](assembly) takes half as long, and each worker has ${signed(COMMANDED_CRAFT)} on his check. «He leads every assembly of the army that he is in.»`,
        'Any other feat counts only in the leader.',
      ],
      tableOf(
        Object.values(SOLDIERS).filter(({ proficiency }) => proficiency),
        { Soldier: soldierLink, ...TRAINING_COLUMNS },
        houseRule('Who has which training is our own.'),
      ),
    ],
  },
  capture: {
    title: 'Joining, abandoning and capturing',
    body: [
      [
        '«A soldier beside an engine joins its crew with a move action, and works from the next turn. He leads if he is the best engineer.»',
        '«Joining an enemy’s engine with nobody in it captures it, and all that it carries.»',
        '«A man who is himself the level’s objective cannot join a crew.»',
        '«Abandoning an engine takes the crew’s whole turn. They fight on as soldiers.»',
        '«So do the crew of a wrecked engine. Any with nowhere to stand are lost.»',
      ],
    ],
  },
  'engine-defence': {
    title: 'Attacking an engine',
    body: [
      `An engine is an object. Its AC is ${BASE_AC}, ${signed(NO_DEXTERITY)} for having no Dexterity, plus its size and any [armour](engine-armor). Its hardness comes off each hit.`,
      tableOf(GREAT_SIZES, {
        Size: capitalised,
        'Squares across': (size) => SIZES[size].squares,
        AC: engineAc,
      }),
      [
        `«An engine fills a square of its size. A ladder or a bridge is carried by a party ${squaresText(2)} across.»`,
        '«An attack is at the engine or at its crew. The crew have [cover](cover), and the leader is hit last.»',
        'Arrows and crossbow bolts deal half damage to it. With no hit points left it is wrecked.',
      ],
    ],
  },
  'broken-engine': {
    title: 'Mishaps and broken engines',
    body: [
      'A natural 1 is a mishap, unless a [siege engineer](proficiency) leads. The engine is broken, «and the shot is lost.» An engine is also broken at half its hit points.',
      [
        `A broken engine takes ${signed(BROKEN_PENALTY)} on attack rolls, targeting checks and damage, and moves at half speed.`,
        `«Its critical is ${criticalName(criticalOf(RANGED_ENGINES['ballista-light'], true))}, and only on a natural 20.»`,
        'Some [special shot](munitions) goes off in the engine on a mishap. An engine that burns powder [misfires](misfires) instead.',
        'Its crew can [repair](craft) it.',
      ],
    ],
  },
  craft: {
    title: 'Craft and repair',
    body: [
      `Repairing an engine is a Craft check at DC ${CRAFT_DC}. A man with no training uses his Intelligence. One that is only disabled can also be mended with engineering or Disable Device. Craft also [builds](building-engines) and [assembles](assembly) engines.`,
      [
        `«In battle a crew makes a jury-rig, which takes ${JURY_RIG_ROUNDS} whole turns. Its best craftsman rolls, and a failure starts the work again.»`,
        '«It clears a [mishap](broken-engine), a misfire or a [sapper’s](sappers) work, and patches the engine to just over half its hit points.»',
      ],
    ],
  },
  sappers: {
    title: 'Sappers',
    body: [
      `A [sapper](soldier:sapper) beside an engine can tamper with it. That takes ${diceName(DISABLING_ROUNDS)} rounds, and then a Disable Device check at ${dcOf(disableCheck(SOLDIERS.sapper))}. «Moving loses the work.»`,
      [
        'A disabled engine does nothing until it is [repaired](craft).',
        `A sabotaged engine stops ${diceName(SABOTAGE_MINUTES)} minutes after it is next used. A minute is ${ROUNDS_PER_MINUTE} rounds. Its owner is not told. See also [night raids](night-raids).`,
        '«A sapper’s mattock deals its full damage to any [structure](structures).»',
        `«Sappers who crew a [gallery](galleries) can dig at the foot of a wall, a gate or a building, with the crew’s whole turn. As many as the gallery is squares wide each deal ${diceOf(diggingDamage(SOLDIERS.sapper))} plus Strength, with no roll to hit.»`,
        `«They tunnel straight on through stacks that have fallen, up to ${squaresText(MAX_TUNNEL_LENGTH)} from the gallery.»`,
      ],
    ],
  },
  masterwork: {
    title: 'Masterwork and enchantment',
    body: [
      `A masterwork engine adds ${signed(sumModifiers(enhancementModifiers({ masterwork: true }, 'roll')))} to its attack rolls and targeting checks.`,
      [
        `It can then be enchanted, up to ${signed(MAX_ENCHANTMENT)}. The enchantment takes the place of that bonus, and adds to damage too.`,
        '«Only an engine that deals damage can be either.» See the [prices](prices).',
      ],
    ],
  },
  'engine-armor': {
    title: 'Engine armour',
    body: [
      `Armour adds its bonus to an engine’s [AC](engine-defence), and ${HP_PER_ARMOUR} times its bonus to its hit points. «The engine keeps its own hit points, and has the better of the two hardnesses.»`,
      tableOf(Object.values(ARMOURS), {
        Armour: ({ name }) => capitalised(name),
        Bonus: ({ bonus }) => signed(bonus),
        Hardness: ({ hardness }) => hardness,
        Weight: ({ weight }) => capitalised(weight),
        'Keeps off fire': ({ metal }) => metal && houseRule('Yes'),
      }),
      [
        `Warding enchants the armour, and adds up to ${signed(MAX_ENCHANTMENT)} to its bonus.`,
        'A ladder cannot be armoured. «Nor can a bridge or a bomb.»',
        'Any but light armour slows a [gallery](galleries).',
      ],
    ],
  },
} satisfies Record<string, RulebookEntry>;
