import { SHAKEN } from '../../../rules/combat/conditions';
import {
  CHALLENGE,
  DODGE,
  DUEL_ENDS,
  type DuelTerms,
  IMPROVED_INITIATIVE,
  JOUST_HELM,
  MATCHED_WEAPONS,
  MORALE,
  PARRY,
} from '../../../rules/duel/duel-rules';
import { fistOf, MATCHED_SHOTS } from '../../../rules/duel/duel-weapons';
import { diceName } from '../../../rules/rolls/dice';
import { distanceText, squaresText } from '../../../util/distance';
import { capitalised, counted, keyToLabel, signed } from '../../../util/words';
import { houseRule, type RulebookEntry, type RuleText } from '../entry';
import { tableOf } from '../tables';

const WON_BY: Record<DuelTerms['until'], RuleText> = {
  'first-blood': 'The first side to wound a foe.',
  hits: 'The first side to wound a foe an agreed number of times. Only a blow, a shot or a spell of its own counts.',
  knockout: 'The last side standing.',
  death: 'The last side standing. A man who drops is killed, unless [the crowd spares him](bouts).',
  staged:
    'Nobody is hurt. When a side has its hits, [the crowd’s favourite](bouts) wins, or that side if there is none.',
  joust: 'The rider who has his points, or [unhorses the other](jousts).',
};

export const DUEL_CHAPTER = {
  duels: {
    title: 'The terms of a duel',
    body: [
      'A duel is fought by one soldier or a team on each side, with the same turns and actions as a siege. The terms say what ends it, what weapons are allowed, who goes first, whether the yard is [safe](nonlethal), and the stake.',
      tableOf(DUEL_ENDS, { Until: (end) => capitalised(keyToLabel(end)), 'Who wins': (end) => WON_BY[end] }),
      [
        `For initiative, each side rolls d20 + Dexterity, and ${signed(IMPROVED_INITIATIVE)} for Improved Initiative. In a stare-down each chooses Bluff, Intimidate or Sense Motive, and rolls that. [The crowd’s attitude](crowds) counts on either. «A team goes by its best man, and moves as one side.» A tie goes to the better bonus, and then to the attacker. Nobody begins flat-footed.`,
        'The terms can bar blows, bows, firearms or magic. «An order to use a barred weapon is refused, so that nobody forfeits by a slip.» To [break the terms](cheating) is an action of its own. «Nobody strikes at a horse.»',
        `In an unarmed duel he fights with his fists, for ${diceName(fistOf({ size: 'medium' }).damage)} and his Strength in [nonlethal damage](nonlethal). A fist threatens nobody, and [parries](parry) at a further ${signed(PARRY.unarmed)}. He can still feint and make [manoeuvres](manoeuvres).`,
        `With matched weapons everyone is handed the same one: ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(MATCHED_WEAPONS)}. Weapon Focus counts only if it is his own kind. A pistol is a snaplock with ${MATCHED_SHOTS} shots, and is no easier for one who is not [proficient](gun-handling). «With fists or matched weapons, his own arms and his shield stay outside.»`,
        'Magic can be allowed on the caster alone. He can then heal or [shield](spells) himself, but casts at nobody else and counters nothing.',
        'Whatever a duellist does must touch himself or another duellist, and a fireball has to catch a foe.',
        'A side can withdraw as a round begins, and so loses. A duellist who yields before anyone has acted in the round does so at once. Otherwise the fight goes on until the next one begins.',
        'A side that is seen to break the terms loses, whatever else happens. So does one whose champion leaves the ring of a [challenge](challenges).',
        '«When the rounds run out, or both sides fall at once, the marshal decides: by the crowd in a staged bout, then by hits if they count, then by the share of their hit points that the fighters have left, and at last for the defender.»',
      ],
      'A duellist has one immediate action between his turns, for a [dodge](dodge), a [parry](parry), a [counter](counterspells) or his [resolve](resolve). It uses up the swift action of his next turn. One who is flat-footed or held has none.',
      'The game stops and asks at each chance, and shows the odds. A stance of Always or Never answers for you. Where two reactions are both on Always, the one with the better odds is taken.',
    ],
  },
  dodge: {
    title: 'The duelling dodge',
    body: [
      `As an immediate action, before the attack is rolled, a duellist can dodge. He has ${signed(DODGE.bonus)} AC against that one attack, or ${signed(DODGE.bonus)} on his Reflex save against that one spell. It works against blows, arrows, bullets and rays, and adds to his CMD against a [manoeuvre](manoeuvres).`,
      `Whether it works or not, he then has ${signed(DODGE.after)} on AC and Reflex saves until his next turn begins. That tells on the rest of a [full attack](full-attack).`,
    ],
  },
  parry: {
    title: 'The duelling parry',
    body: [
      `As an immediate action, before the attack is rolled, a duellist can parry a blow or an arrow. If it hits, he makes an attack roll of his own at ${signed(PARRY.penalty)}. If that is as high as the other’s, the attack misses.`,
      [
        'Neither a bullet nor a spell can be parried. «Nor can a manoeuvre.»',
        `He parries with his sidearm, if he has one. With nothing but a fist, a bow or a gun he has a further ${signed(PARRY.unarmed)}.`,
        'A critical threat that is parried still hits, but cannot be confirmed.',
        'With the Parry feat, one parry a round costs no immediate action.',
      ],
    ],
  },
  resolve: {
    title: 'Duelling resolve',
    body: [
      'Once in a duel, as an immediate action, a duellist can put off the worst until the end of his next turn.',
      [
        'If a wound takes him below 0 hit points without killing him, he fights on with all his actions. He drops when the time is up, unless he has been healed.',
        'If he fails a Fortitude or Will save, he rolls it again. If that succeeds, the [hold](spells), [fear](fear), [knockdown or mortal wound](classic-hits) takes him only when the time is up.',
        'If it has passed by then, or he has been healed to above 0, he is only [fatigued](rage).',
        'It is no help at exactly 0 hit points, or against [nonlethal damage](nonlethal).',
      ],
    ],
  },
  challenges: {
    title: 'A challenge in a siege',
    body: [
      houseRule('The whole of this rule is our own.'),
      `As a standard action, a [champion](champions) who stands on open ground can call out an enemy champion within ${squaresText(CHALLENGE.reach)}. Each champion gives or fights one challenge in a battle, and only one is fought at a time. The other side answers at once.`,
      [
        `If it refuses, its men are [shaken](fear) for ${counted(MORALE.refused, 'round')}.`,
        `If it accepts, its champion comes out under safe conduct, to stand at least ${squaresText(CHALLENGE.apart)} from the challenger, whose turn goes on. They fight a [duel](duels) to a knockout, with any weapon, while the siege goes on round them.`,
        'Nobody else may attack, heal or aim at either of them, and they may attack only each other. Neither takes any other part in the siege.',
        `The ring reaches ${squaresText(CHALLENGE.ring)} from where the challenge was given. To leave it is to forfeit. After ${CHALLENGE.rounds} rounds, the one with the greater share of his hit points wins.`,
        `The winner’s men are heartened for ${counted(MORALE.won, 'round')}: a morale bonus of ${signed(MORALE.bonus)} on attacks, saves and checks. The loser’s are shaken for ${counted(MORALE.lost, 'round')}, at ${signed(SHAKEN)}. Crews feel it as soldiers do.`,
        'The champion who came out then goes back to where he stood, if he is still on his feet.',
      ],
    ],
  },
  jousts: {
    title: 'Jousting',
    body: [
      houseRule('The whole of this rule is our own.'),
      'Two riders with lances face each other down the lists. In his turn a rider can run a course, give a riding display or yield. In a course both ride and both strike, as on a [charge](charge), before either can fall. The one whose turn it is chooses his mark, and the other aims at the shield.',
      {
        head: ['At the', 'To hit', 'Points', 'Ride DC to keep the saddle'],
        rows: [
          ['Shield', signed(0), '1', 'The damage'],
          ['Helm', signed(JOUST_HELM.attack), String(JOUST_HELM.points), `The damage + ${JOUST_HELM.seat}`],
        ],
      },
      [
        'A rider wins when he has the agreed points and more than the other, or when only he is left in the saddle.',
        'Either can [dodge](dodge) or [parry](parry) the other’s lance.',
        `A riding display takes his whole turn, and is a [performance check](performance) with his ranks in Ride. Any rider can give one before a crowd, if no enemy is within ${distanceText(10)}.`,
      ],
    ],
  },
} satisfies Record<string, RulebookEntry>;
