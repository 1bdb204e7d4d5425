import {
  BANNER_REACH,
  BOTCHED_CLIMB,
  bannerBonus,
  EASY_STEPS,
  FRIGHT_RADIUS,
  LEAP,
  LIGHTNING_REFLEXES,
  MASSED_CHARGE,
  MILITARY_SEAT,
  MOBILITY,
  type MountPace,
  mountedShotPenalty,
  PATROL_STEP,
  RANKS_TO_SHARE_FEATS,
  RIDE_DC,
  RIDING_FEATS,
  SADDLES,
  SPUR,
  STANCE_MISS_CHANCE,
  WEAVE_DC_PER_ENEMY,
} from '../../../rules/cavalry';
import { CONDITIONS, SHAKEN, TRICK_CONDITIONS } from '../../../rules/combat/conditions';
import {
  AID_ANOTHER,
  BASE_CMD,
  BOTCHED_TRIP,
  cmbOf,
  cmdOf,
  IMPROVED_MANOEUVRE,
  MANOEUVRE_MARGIN,
  STABILITY,
} from '../../../rules/combat/manoeuvres';
import { CHARGE, COVER_GRADES, HIGHER_GROUND } from '../../../rules/combat/modifiers';
import { sumModifiers } from '../../../rules/rolls/check';
import { SOLDIERS } from '../../../rules/soldiers/soldiers';
import { distanceText, FEET_PER_SQUARE, squaresText } from '../../../util/distance';
import { capitalised, signed } from '../../../util/words';
import { houseRule, type RulebookEntry } from '../entry';
import { diceOf } from '../format';
import { soldierLink } from '../soldier-columns';
import { tableOf } from '../tables';

const RIDERS = Object.values(SOLDIERS).filter(({ riding }) => riding);
const paceRow = (name: string, of: MountPace): string[] => [
  name,
  signed(mountedShotPenalty(of, false)),
  signed(mountedShotPenalty(of, true)),
];
const { fear, charge } = bannerBonus(5);

export const CAVALRY_CHAPTER = {
  mounts: {
    title: 'Riders and mounts',
    body: [
      `A rider and his horse are one piece, ${squaresText(2)} across. They act in one turn, at the horse’s speed, and have one Reflex save, which is the better of the two. Each has hit points and an AC of its own, and an attacker chooses between them.`,
      tableOf(
        RIDERS,
        {
          Rider: soldierLink,
          Ride: ({ riding }) => signed(riding?.ride ?? 0),
          Saddle: ({ riding }) => SADDLES[riding?.saddle ?? 'none'].name,
          Feats: ({ riding }) => riding?.feats.map((feat) => RIDING_FEATS[feat].name).join(', ') ?? null,
        },
        houseRule('Every figure is our own.'),
      ),
      [
        `His blows have ${signed(HIGHER_GROUND)} for higher ground against anyone on foot who is smaller than his horse.`,
        'On a [charge](charge) a lance deals double damage. Horse and rider both take the charge’s bonus and penalty, and a trained horse that is next to the enemy strikes too.',
        'The horse does the moving, so he still has a single blow when it has moved twice.',
        `A trained horse that has made one move at most can strike with its hooves: twice, if it has gone no more than ${distanceText(5)}. It can instead [harry](aid) an enemy for its rider. «Either ends its movement.»`,
        'The horse is a creature of its own. It is caught by [pellets](scatter-guns) and [areas](areas), takes [fright](fear), [fire](fire), fever and its own damage from a fall, and can be healed. Its rider’s rage, fatigue, spells and ring do nothing to it. If either is knocked down, he is unhorsed.',
        '«Attacks of opportunity and readied attacks are made on the horse, except in a duel.» A braced pike deals it double damage.',
        'If the horse falls, or he is [pulled down](manoeuvres), he needs a [Ride check](ride) for a soft fall, or takes 1d6. «He lands prone, and fights on without his lance.»',
        `A rider who is out of the battle stays in the saddle ${SADDLES.riding.holds}% of the time, or ${SADDLES.military.holds}% in a military one. «His horse then carries him off the field.» Otherwise it is left loose.`,
        'A loose horse keeps away from the enemy. «It counts for nothing towards surrender. Any horseman on foot, of either side, can mount it.»',
        '«No horse stands on a wall, enters a building, goes aboard anything or serves in a crew.»',
      ],
    ],
  },
  ride: {
    title: 'Ride checks',
    body: [
      `Ride stands in for the horse’s own skills. Bareback it has ${signed(SADDLES.none.ride)}.`,
      {
        head: ['To', 'DC', 'If he fails'],
        rows: [
          [
            `Stay in the saddle when he is wounded or his horse bolts. A military saddle adds ${MILITARY_SEAT}`,
            String(RIDE_DC.stay),
            'He is unhorsed',
          ],
          ['Act as well as his horse', String(RIDE_DC.fight), 'Only the one who acts first does'],
          [
            `Take cover behind his horse, for ${signed(COVER_GRADES.plain.armorClass)} AC`,
            String(RIDE_DC.cover),
            'He has none, «and no second try that turn»',
          ],
          [
            `Spur his horse, for ${distanceText(SPUR.feet)} more speed until his next turn. It takes ${diceOf(SPUR.damage)}`,
            String(RIDE_DC.spur),
            'Nothing comes of it',
          ],
          ['Fall softly', String(RIDE_DC.softFall), 'He takes 1d6'],
          [
            `Leap a ditch or water, «up to ${squaresText(LEAP.most)}»`,
            `${RIDE_DC.leap}, or ${FEET_PER_SQUARE} for each square cleared if that is more. Each counts double without a run-up of ${squaresText(LEAP.runUp)}`,
            '«The horse refuses, and he is thrown»',
          ],
          [
            `Climb over a wall «one cube high and ${squaresText(1)} thick, as a move action»`,
            `«${RIDE_DC.climb}»`,
            `He gets nowhere, and by ${BOTCHED_CLIMB} or more is thrown`,
          ],
          [
            'Weave past an enemy, at half speed',
            `The enemy’s [CMD](manoeuvres), and ${WEAVE_DC_PER_ENEMY} for each that he has passed this turn`,
            'That enemy has his attack of opportunity',
          ],
          ['Mount or dismount for no action', String(RIDE_DC.fastMount), 'It takes a move action'],
          [
            'Control an untrained horse',
            String(RIDE_DC.control),
            'He loses his turn, or lets it bolt and then has a standard action',
          ],
        ],
      },
      [
        'To spur takes his own move action, «before he does anything else», and none of his horse’s. He then has one attack, and cannot charge.',
        'Taking cover costs no action, «and is done in his own turn». While he hangs there he cannot attack, cast or ready, and threatens nobody. To sit up takes his own move action.',
        'A check to stay in the saddle is not rolled if he cannot fail it. Of the usual riders, only a [squire](soldier:squire) often can.',
      ],
      `An untrained horse has to be controlled, as a move action, when its rider’s turn begins within ${squaresText(FRIGHT_RADIUS)} of a melee or after it has been shot at. It does not fight, and shares no manoeuvres or feats.`,
      'A slope of one cube needs no check, «and no horse can climb a steeper one». A mage can [cast from the saddle](spells), and before a crowd any rider can give a [riding display](jousts).',
    ],
  },
  'mounted-shooting': {
    title: 'Shooting from the saddle',
    body: [
      'A bow, a crossbow or a gun can make a full attack while the horse moves. In its place he can shoot once and load with a move action of his own, which takes none of the horse’s. «A longer loading takes the horse’s time too.» After more than a single move, the shots are taken from halfway. With Shot on the Run each is taken from a point of its own, «which is the best that he passes».',
      {
        head: ['The horse makes', 'Penalty', 'With Mounted Archery'],
        rows: [paceRow('A single move', 'single'), paceRow('A double move', 'double'), paceRow('A run', 'run')],
      },
    ],
  },
  'riding-feats': {
    title: 'Riding feats',
    body: [
      `A rider always has his own feats. With ${RANKS_TO_SHARE_FEATS} ranks in Ride he shares his movement feats with a trained horse. In the saddle, one that moves him is no use unless he does. Those that no [usual rider](mounts) has are for a [level’s own types](own-types).`,
      {
        head: ['Feat', 'Movement feat', 'Gives'],
        rows: Object.entries({
          'mounted-combat':
            'Once a round, a Ride check that beats the attack roll negates a hit on his horse, «and he tries it on the first». Not while he is flat-footed, blinded or held',
          'mounted-archery': 'Half the penalty for [shooting on the move](mounted-shooting)',
          'shot-on-the-run': 'Each shot from a different point of the ride',
          'spirited-charge': 'Double damage on a mounted charge, or triple with a lance',
          mobility: `${signed(MOBILITY)} AC against attacks of opportunity for moving`,
          'lightning-reflexes': `${signed(LIGHTNING_REFLEXES)} on Reflex saves`,
          'improved-bull-rush': `${signed(IMPROVED_MANOEUVRE)} on a bull rush, which does not provoke`,
          'improved-overrun': `${signed(IMPROVED_MANOEUVRE)} on an overrun, which does not provoke`,
          'improved-lightning-reflexes': 'A second try at a Reflex save: «the first that he fails in a battle»',
          'spring-attack': `As a full-round action «in the saddle», one move with a blow in it. He must ride ${distanceText(10)} first, and its target has no attack of opportunity`,
          'wind-stance': `After he moves more than ${distanceText(5)}, ${STANCE_MISS_CHANCE.wind}% of the shots that hit him miss, until his next turn`,
          'lightning-stance': `After a double move or a withdrawal, ${STANCE_MISS_CHANCE.lightning}% of all hits on him miss, until his next turn`,
          'nimble-moves': `${squaresText(EASY_STEPS.nimble)} of difficult ground is easy, even for a charge, «in his first move of a turn»`,
          'acrobatic-steps': `The same for ${squaresText(EASY_STEPS.acrobatic)}`,
          'light-step': 'Rough ground, trees and ditches are always easy',
          'charge-through':
            'A free overrun of one enemy in the lane of a charge, which ends there if it fails. «Not in a massed charge»',
          'combat-patrol': `As a full-round action, he guards ${distanceText(5)} beyond his reach for each ${PATROL_STEP} of base attack, «and at least ${distanceText(5)}». He rides at the first soldier to move there, for an attack of opportunity`,
          'step-up': `He follows a neighbour’s five-foot step, «if that keeps him in reach». His next turn has no five-foot step, and ${distanceText(5)} less movement`,
          'following-step': `The same for up to ${distanceText(10)}, at no cost to his next turn`,
          sidestep: `When a blow misses him he steps ${distanceText(5)} within the striker’s reach, «if fewer enemies can then strike him». It costs as Step Up does`,
          'improved-sidestep': 'The same, at no cost to his next turn',
        } satisfies Record<keyof typeof RIDING_FEATS, string>).map(([feat, gives]) => {
          const { name, shared } = RIDING_FEATS[feat as keyof typeof RIDING_FEATS];
          return [name, shared ? 'Yes' : 'No', gives];
        }),
      },
    ],
  },
  'massed-charge': {
    title: 'The massed charge',
    body: [
      `${MASSED_CHARGE.least} or more riders charge one enemy, or a group, as a single order. All ride before any strikes. «Only those who end within ${distanceText(5)} of another count.» Each of those gains:`,
      [
        `+1 on attack and damage for each rider who counts, on top of the charge’s ${signed(CHARGE.attack)}. «A lance multiplies it.»`,
        'The same on a [bull rush or an overrun](manoeuvres) made in place of the blow.',
      ],
      'If a [banner’s](banner) bearer is one of them, all that it gives to anyone is doubled until his next turn.',
      `Before the blows, each enemy whom they threaten makes a Will save against [fear](fear), at DC ${MASSED_CHARGE.dc} and 1 for each rider. So does a ridden horse, and every man of a crew who has not total [cover](cover).`,
    ],
  },
  fear: {
    title: 'Fear',
    body: [
      `One who fails his save against a [massed charge](massed-charge) is shaken «for a round», with ${signed(SHAKEN)} on attacks, saves and checks. «Until his next turn» he is also flat-footed, with no Dexterity to AC or CMD and no attack of opportunity. An engine’s rolls suffer if its leader is shaken. «Will is +0 unless his stat block gives it.»`,
    ],
  },
  banner: {
    title: 'Banners',
    body: [
      `A [banner knight](soldier:banner-knight) gives every friend within ${squaresText(BANNER_REACH)}, crews too, «and himself,» ${signed(fear)} against [fear](fear) and ${signed(charge)} on the attack at the end of a charge. Each rises by 1 for a bearer of level 10, 15 and 20.`,
    ],
  },
  manoeuvres: {
    title: 'Combat manoeuvres',
    body: [
      `A manoeuvre is a standard action against an adjacent enemy «who is in no crew, and» at most one size larger, and provokes a blow from him. It is d20 + CMB against CMD. CMB is base attack, Strength and size. CMD is ${BASE_CMD}, those, Dexterity and any [magical protection](armor-class).`,
      {
        head: ['Manoeuvre', 'If it succeeds'],
        rows: [
          ['Trip', `He falls prone. «A rider is unhorsed.» Fail by ${BOTCHED_TRIP}, and you fall yourself`],
          [
            'Bull rush',
            `He is driven back ${distanceText(5)}, and ${distanceText(5)} more for each ${MANOEUVRE_MARGIN} to spare. He can be driven off a wall`,
          ],
          [
            'Overrun',
            `You pass through him, and with ${MANOEUVRE_MARGIN} to spare he falls prone. «It takes the whole turn»`,
          ],
          [
            'Drag',
            `You both move back ${distanceText(5)}, and ${distanceText(5)} more for each ${MANOEUVRE_MARGIN} to spare. A rider is pulled down`,
          ],
          [
            'Dirty trick',
            `He is [shaken, blinded or worse](dirty-tricks) for a round, and one more for each ${MANOEUVRE_MARGIN} to spare. Or a rider is pulled down`,
          ],
        ],
      },
      '«A bull rush or a drag needs free ground to move its victim onto.»',
      `A rider and a trained horse use the better CMB and the better CMD of the two. A horse has ${signed(sumModifiers(cmbOf(SOLDIERS.horse)))} and ${sumModifiers(cmdOf(SOLDIERS.horse))}, and its four legs add ${STABILITY} against a trip, a bull rush or an overrun.`,
      `Against being pulled down, a rider has «his own» CMD or ${BASE_CMD} + Ride, whichever is more. A saddle adds ${SADDLES.riding.seat}, and a military one ${SADDLES.military.seat}.`,
    ],
  },
  'dirty-tricks': {
    title: 'Dirty tricks',
    body: [
      'A dirty trick is a [manoeuvre](manoeuvres) that works on an enemy of any size. Press X to choose what it leaves him.',
      {
        head: ['He is', 'And has'],
        rows: (['shaken', ...TRICK_CONDITIONS] as const).map((trick) => [
          capitalised(trick),
          capitalised(CONDITIONS[trick].summary),
        ]),
      },
      'A move action shakes off the worst of these, «though being shaken has to wear off. A rider and his horse suffer together, and the trick that would shake him pulls him down instead.» Nobody is deafened, since nothing here depends on hearing.',
    ],
  },
  aid: {
    title: 'Aiding another',
    body: [
      `As a standard action, a soldier who could strike an enemy makes an attack roll against AC ${AID_ANOTHER.ac}. If it hits, «the next blow that any friend strikes» at that enemy has ${signed(AID_ANOTHER.bonus)}. A trained horse can do this for its own rider.`,
    ],
  },
} satisfies Record<string, RulebookEntry>;
