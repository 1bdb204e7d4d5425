import { NEW_TOURNAMENT } from '../../../match/tournament/progress';
import {
  ATTITUDE_EFFECTS,
  ATTITUDES,
  BAD_FAILURE_MARGIN,
  CHEATING_DC,
  CROWD_PATIENCE,
  CROWD_SIZES,
  CROWD_TRIGGERS,
  type CrowdSize,
  type CrowdTrigger,
  DISPLAY,
  DISPLAYS,
  MAX_ADVANTAGE,
  SHOWY_WEAPON,
  TRIGGER_BONUS,
} from '../../../rules/crowd';
import { FEINT_DC, HIDDEN_GUNS, STAGED_BLOW } from '../../../rules/duel/duel-rules';
import { GUNS } from '../../../rules/firearms/guns';
import { diceName } from '../../../rules/rolls/dice';
import { distanceText } from '../../../util/distance';
import { capitalised, signed } from '../../../util/words';
import type { RulebookEntry, RuleText } from '../entry';
import { gp } from '../format';
import { tableOf } from '../tables';
import { featTable } from './champions';

const sizeName = ({ name }: CrowdSize): string => capitalised(name);

function peopleIn(size: CrowdSize): string {
  return Number.isFinite(size.most) ? `Up to ${size.most}` : `More than ${CROWD_SIZES.at(-2)?.most}`;
}

const TRIGGER_NOTES: Record<CrowdTrigger, RuleText> = {
  charge: 'A [charge](charge) that hits.',
  manoeuvre: 'Any [combat manoeuvre](manoeuvres) that works.',
  maximum: `Every die of the damage shows its best. ${signed(TRIGGER_BONUS.light)} with a light weapon, ${signed(TRIGGER_BONUS.heavy)} with a two-handed one, a gun or an engine, and half its level with a spell.`,
  energy: 'A [spell](spells) that deals fire or force damage, a laser’s hit, or an engine’s fire or ice.',
  feint: 'A [feint](feint) that works.',
  prone: 'He knocks a foe prone, or unhorses him.',
  multiple: `Two hits on one foe in a full attack. ${signed(TRIGGER_BONUS.eachHit)} for each hit after the second.`,
  critical: `A failure never lowers the crowd’s attitude. ${signed(TRIGGER_BONUS.criticalFeat)} with Sickening Critical.`,
  blood: 'The first damage of the bout, or the first staged hit.',
  rage: 'He flies into a [rage](rage).',
  vanquish: 'He brings a foe to 0 hit points or fewer.',
  reaction:
    'One that works. It has used his immediate action, so out of his turn the check costs a victory point. A parry earns nothing.',
  battering: 'An engine hits a wall, a gate or a building, or one is burst. «The crew’s leader makes the check.»',
  display: '«A [rider’s whole turn](jousts).» The check is always made.',
  healing: 'He casts cure wounds.',
  fumble: 'On an attack roll, a manoeuvre or a save.',
  withdrawal: `He moves by withdrawing. ${signed(TRIGGER_BONUS.withdrawal)} on the check.`,
};

export const CROWD_CHAPTER = {
  bouts: {
    title: 'Kinds of bout',
    body: [
      'A bout is any fight before a [crowd](crowds). There are two things to win: the fight, and the crowd. Most bouts are [duels](duels), and a [joust](jousts) can be one too.',
      {
        head: ['Kind', 'How it goes'],
        rows: [
          ['Knockout', 'The last side standing wins. In a safe yard nobody dies.'],
          [
            'Staged',
            `Hits are counted but do no harm. Attacks with weapons have ${signed(STAGED_BLOW)}, except a Stage Combatant’s. «When a side has its hits, the side that has the crowd wins.»`,
          ],
          ['To a number of wounds', 'The first side to deal that many wins.'],
          [
            'To the death',
            'The crowd gives its verdict on each man who drops. «It spares him if it is friendly or helpful to his side.» He is out of the fight either way.',
          ],
          [
            'Toward a goal',
            `The attacker has a siege’s objective, such as a breach. «After ${CROWD_PATIENCE} rounds in which he has not raised the crowd, it thinks a step less of him, and again each round until he does. If he loses the crowd for good, he loses the bout.»`,
          ],
        ],
      },
      'At the end, the crowd goes to the side that it has the better attitude to, and then to the one with more [victory points](victory-points). Otherwise it is split.',
    ],
  },
  crowds: {
    title: 'The crowd’s attitude',
    body: [
      'The crowd has an attitude to each side, which its meter shows. It begins indifferent, unless the level or the [series](series) says otherwise, and [performance checks](performance) move it a step at a time.',
      tableOf(ATTITUDES, {
        Attitude: capitalised,
        'Performance DC': (attitude) => ATTITUDE_EFFECTS[attitude].dc,
        'On attacks, manoeuvres, saves and checks': (attitude) =>
          ATTITUDE_EFFECTS[attitude].favour !== 0 && signed(ATTITUDE_EFFECTS[attitude].favour),
      }),
      [
        'It counts on the opening roll of a duel, on a bribe, and for an engine’s crew.',
        'The bonus is for morale, and does not add to a [banner’s](banner) or to a [champion’s victory](challenges).',
        `A side that fails a check by ${BAD_FAILURE_MARGIN} or more before a hostile crowd has lost it for good. It makes no more checks.`,
        'The crowd cannot see a man in smoke or mist, indoors, under a gate, or with improved or total [cover](cover). What he does there earns no check, good or bad.',
      ],
    ],
  },
  performance: {
    title: 'Performance checks',
    body: [
      `A [deed that the crowd sees](triggers) earns a check: d20 + Charisma, +1 for each 5 or part of 5 in base attack, and the same for ranks in Perform, up to +4 each. A rider uses his ranks in Ride if they are more. A performance weapon, such as the gladius, adds ${SHOWY_WEAPON}.`,
      `Success raises the crowd’s [attitude](crowds) a step, or wins a [victory point](victory-points) if it is helpful already. A natural 20 always succeeds. Failure by ${BAD_FAILURE_MARGIN} or more lowers it a step. The attitude sets the DC, and these change it:`,
      {
        head: ['When', 'DC'],
        rows: [
          ...CROWD_SIZES.map((size) => [`${sizeName(size)}: ${peopleIn(size).toLowerCase()}`, signed(size.dc)]),
          ['9 to 16 combatants', '+4'],
          ['17 or more combatants', '+8'],
          ['His side is the larger', '+2'],
          ['It is at least twice as large', '+6'],
          ['The level gives it an unfair advantage', `Up to ${signed(MAX_ADVANTAGE)}`],
          ['Each time that it has been caught [cheating](cheating)', signed(CHEATING_DC)],
          ['Its [bribe](cheating) was taken', '−2 or better'],
        ],
      },
      [
        '«An engine and its crew are one combatant. In fog, the combatants are counted as the bout began.»',
        '«The checks come when the whole order has been carried out», so a cheer for the first blow of a full attack does not help the second. Mandatory checks come first, then free ones, and last his best swift one. A Master Combat Performer has every swift one.',
      ],
    ],
  },
  triggers: {
    title: 'What moves a crowd',
    body: [
      'Each of these earns a [performance check](performance).',
      tableOf(Object.keys(CROWD_TRIGGERS) as CrowdTrigger[], {
        Deed: (trigger) => capitalised(CROWD_TRIGGERS[trigger].words),
        Check: (trigger) => capitalised(CROWD_TRIGGERS[trigger].action),
        Notes: (trigger) => TRIGGER_NOTES[trigger],
      }),
      [
        'A swift check is made in his own turn, and uses his one swift action. He has none if he has dodged, parried or used another immediate action since his last turn. A Master Combat Performer needs none. An engine’s leader has his for each shot.',
        'A free check costs nothing in his own turn. In the enemy’s it costs his immediate action, or else a [victory point](victory-points).',
        'He can pass up either kind. A mandatory check has to be made: success gains nothing, and any failure lowers the crowd’s attitude a step.',
      ],
    ],
  },
  'performance-feats': {
    title: 'Performance feats',
    body: [
      'A flourish is a [performance check](performance) with a performance feat. It is made in his own turn and takes his swift action, even for a deed whose check is free. A Master Combat Performer needs no action. The feat works whether the check succeeds or not.',
      featTable(DISPLAYS),
      [
        'The die of a Savage Display is rolled once, and adds to each hit.',
        `For a Hero’s Display he rolls Intimidate against each enemy soldier within ${distanceText(DISPLAY.reach)}. The DC is ${FEINT_DC} + the enemy’s Wisdom + «his base attack, which stands for his hit dice». It leaves him [shaken](fear) for a round, and another for each ${BAD_FAILURE_MARGIN} over.`,
      ],
    ],
  },
  'victory-points': {
    title: 'Victory points',
    body: [
      'A side wins a victory point for each [performance check](performance) that it passes before a helpful crowd. Any of its fighters can spend one:',
      [
        'To pass any check without rolling, unless the crowd is helpful already. It still costs the check’s action.',
        'To make a free check in the enemy’s turn without using his immediate action, or after a dodge has used it.',
        'To make an enemy roll a «successful» check again. The second roll stands.',
      ],
      'Points that are kept break a tie for the crowd, and go on to the next bout of a [series](series). A Perform stance of Always never spends one.',
    ],
  },
  cheating: {
    title: 'Bribes and cheating',
    body: [
      `Before a bout, a side with the gold can bribe the crowd, with its best Diplomacy. Success takes 2 off its [performance DC](performance), and 1 more for each 5 over. Failure counts as cheating. The gold is spent either way.`,
      tableOf(CROWD_SIZES, {
        Crowd: sizeName,
        People: peopleIn,
        Bribe: ({ bribe }) => gp(bribe),
        'Diplomacy DC': ({ diplomacy }) => diplomacy,
        Perception: ({ perception }) => signed(perception),
      }),
      'A side can bring one hidden pistol to a [duel](duels). «It is fired once, as a move action, at a foe within its first range increment. The shot ignores his armour and his Dexterity, and he cannot dodge it.» In a staged bout it is a staged shot.',
      tableOf(
        HIDDEN_GUNS.map((type) => GUNS[type]),
        {
          Pistol: ({ name }) => capitalised(name),
          Damage: ({ damage }) => diceName(damage),
          Range: ({ increment }) => distanceText(increment),
          'On his Bluff': ({ concealment = 0 }) => signed(concealment),
        },
      ),
      [
        'If the terms bar firearms or match the weapons, and the firer can be seen, the onlookers roll Perception against his Bluff check.',
        'If they see it, his side forfeits the duel. «With no crowd, the marshal watches as a small one would.»',
        'Before a crowd, one who has a barred weapon can also break the terms openly, as a free action, and forfeit.',
        `A crowd adds ${CHEATING_DC} to the cheat’s performance DC, and can still be fought for. The bout goes on to its usual end, or until either side yields, with any weapon and no dodge, parry, counter or resolve. The cheat loses it whatever happens.`,
      ],
    ],
  },
  series: {
    title: 'A series of bouts',
    body: [
      `The tournament is a series of [bouts](bouts) against the AI, each fought once, won or lost. «You begin with ${gp(NEW_TOURNAMENT.purse)} for [bribes](cheating). A win adds the bout’s stake, and a loss costs nothing.» You choose your champion afresh for each bout but the joust, and he begins it whole.`,
      [
        'If the crowd ends with a better attitude to your side than to the other, you gain a [victory point](victory-points) for each of your combatants.',
        'A team then shares its points out evenly. «Your champion takes the larger share, and only his go on.»',
        'The next crowd begins friendly if you bring a point for each of your combatants, and helpful if you bring three for each. It begins unfriendly if you lost the last one for good. Otherwise it is indifferent.',
      ],
    ],
  },
} satisfies Record<string, RulebookEntry>;
