import { CHARGE } from '../../../rules/combat/modifiers';
import { ASSAULT_ENGINES, LADDER_TOP, POLING_SPEED } from '../../../rules/engines/assault-engines';
import { NONPROFICIENT_PENALTY } from '../../../rules/engines/engines';
import { fittedSpeed, TETHERED_CREW } from '../../../rules/engines/fittings';
import { MAX_FUSE } from '../../../rules/engines/munitions';
import { RAMMING } from '../../../rules/engines/ramming';
import {
  clearCorvusCheck,
  climbCheck,
  corvusHookCheck,
  GANGWAY_FEET,
  HELPER_BONUS,
  LADDER_PUSH,
  MAX_HELPERS,
} from '../../../rules/siege-work';
import { FEET_PER_SQUARE } from '../../../rules/sizes';
import { SOLDIERS } from '../../../rules/soldiers/soldiers';
import { REFLEX_DC } from '../../../rules/structures/structures';
import { distanceText, squaresText } from '../../../util/distance';
import { signed } from '../../../util/words';
import { enginesOfFamilies, engineTable } from '../engine-columns';
import type { RulebookEntry } from '../entry';
import { dcOf } from '../format';

const { footman } = SOLDIERS;
const ARMOURED_GALLERY_SPEED = fittedSpeed(ASSAULT_ENGINES['gallery-large'], { armour: 'plate' }) as number;

export const CLOSE_ASSAULT_CHAPTER = {
  rams: {
    title: 'Rams',
    body: [
      engineTable(enginesOfFamilies('ram')),
      `A ram strikes a gate, a wall or a building with its crew’s whole turn. It moves or charges up to ${distanceText(ASSAULT_ENGINES['ram-large'].speed * 2)}, «and half its crew will do.»`,
      [
        `It attacks with the leader’s base attack and Strength, at ${signed(NONPROFICIENT_PENALTY)} because nobody is proficient, and ${signed(CHARGE.attack)} for a [charge](charge).`,
        'The whole crew’s Strength adds to damage. «It strikes a wall at its own height.»',
        `Against a [gate](gates) it can make a break check instead: d20 + the leader’s Strength + ${RAMMING.breaking}, and ${RAMMING.helper} for each helper.`,
        `With no run-up of ${squaresText(CHARGE.runUp)}, attack, damage and break check all take ${signed(RAMMING.noRunUp)}. «Backing up takes a turn.»`,
        'A ram that hangs in a [gallery](galleries) needs no run-up. See also [ram fittings](ram-fittings).',
      ],
    ],
  },
  'ram-fittings': {
    title: 'Ram fittings',
    body: [
      'Each modifier counts on a [ram’s](rams) attack, its damage and its break check.',
      {
        head: ['Fitting', 'Effect'],
        rows: [
          ['Pick head', `${signed(RAMMING.head)} against stone`],
          ['Screw head', `${signed(RAMMING.head)} against earth`],
          ['Tethers', `Room for ${TETHERED_CREW} more men, once it hangs in a [gallery](galleries)`],
          [
            'Improvised',
            `${signed(RAMMING.improvised)}, and half the hit points. «It is a bare log, and takes no other fitting»`,
          ],
        ],
      },
    ],
  },
  ladders: {
    title: 'Ladders',
    body: [
      engineTable(enginesOfFamilies('ladder')),
      '«A ladder is carried up square to a wall, and raised like a [bridge](bridges). It needs dry ground at its foot, and must be as long as the wall is high.» «It can be run out along a bridge that is too narrow for its party.» Then soldiers can [climb](climbing) it.',
      [
        `Its top is shod with metal: hardness ${LADDER_TOP.hardness} and ${LADDER_TOP.hp} hit points. «If either the top or the timber is destroyed, it falls.»`,
        `«A man at its head can push it down with a standard action and a Strength check. The DC is ${LADDER_PUSH.dc}, ${signed(LADDER_PUSH.size)} for each size above Large, and ${signed(LADDER_PUSH.climber)} for each climber.»`,
        '«Its climbers [fall](falling), and it lies where it can be picked up again. The same happens if the wall under it drops.»',
      ],
    ],
  },
  climbing: {
    title: 'Climbing',
    body: [
      '«A soldier goes up or down a raised [ladder](ladders) at half speed, with no check. Either side can use it.»',
      [
        'A climber has no Dexterity bonus and no shield in his [AC](armor-class), and cannot shoot.',
        '«He can fight, and be fought, from the ladder’s foot and from its head.»',
        `When he is hurt he makes a Climb check with his Strength, «at ${dcOf(climbCheck(footman))},» or [falls](falling).`,
      ],
    ],
  },
  bridges: {
    title: 'Bridges',
    body: [
      engineTable(enginesOfFamilies('bridge')),
      `A bridge spans a moat or a ditch no wider than it is long. Laying it takes a full-round action for each ${distanceText(FEET_PER_SQUARE)} of its length, or twice that on [difficult ground](ground). Up to ${MAX_HELPERS} men work at once.`,
      [
        '«When it is down its crew step off as soldiers, and either side can cross. An engine needs bridging as wide as itself.»',
        '«If it is destroyed, those on it are left [in the water](falling).»',
      ],
    ],
  },
  towers: {
    title: 'Siege towers',
    body: [
      engineTable(enginesOfFamilies('tower')),
      'Those who push a tower have total [cover](cover). Soldiers [ride](carriers) in it with improved cover, and its roof can carry an engine that shoots and a [corvus](corvus).',
      [
        '«Riders stand at its full height, and shoot from there. The crew of an engine on its roof have only that engine’s cover, but a corvus is worked from within.»',
        '«Standing square against a wall no higher than itself, it lets down a ramp with its crew’s whole turn. Riders then step off onto the wall with a move action, unless enemies hold the end of the ramp.»',
        `«Others can walk in at its back and out over the ramp, for ${distanceText(GANGWAY_FEET)} of movement. Moving the tower draws the ramp in.»`,
        'When it is wrecked it [caves in](buildings) on everyone in it.',
      ],
    ],
  },
  corvus: {
    title: 'The corvus',
    body: [
      engineTable(enginesOfFamilies('corvus')),
      'A corvus is a hooked bridge on a [tower](towers), a wagon or a barge. «It drops straight out, onto the near edge of a wall or a bank. It reaches no higher than a tower’s roof, or one cube above a deck.»',
      [
        `It catches on a check at ${dcOf(corvusHookCheck(footman))}. «The leader adds base attack, and engineering or else Dexterity. Men then cross it as they do a tower’s ramp, and riders with blades fight, and are fought, at its far end.»`,
        `Throwing it off is a full-round action and a Strength check at ${dcOf(clearCorvusCheck(footman, 0))}, for up to ${MAX_HELPERS} men. «Each helper adds ${signed(HELPER_BONUS)}.»`,
        `If it is thrown off, its crew save at Reflex DC ${REFLEX_DC} or take the damage of a [fall](falling).`,
      ],
    ],
  },
  galleries: {
    title: 'Galleries',
    body: [
      engineTable(enginesOfFamilies('gallery')),
      'A gallery is a moving roof. A creature of its own size has [cover](cover) under it, one a size smaller has improved cover, and any smaller has total cover.',
      [
        '«Men shelter under it by joining its crew. It is open at the ends, so against a blow from its own level they have only plain cover.»',
        'A [ram](rams) no bigger than itself can hang in it. [Sappers](sappers) dig from under it.',
        `In medium or heavy [armour](engine-armor) its speed is ${distanceText(ARMOURED_GALLERY_SPEED)}.`,
      ],
    ],
  },
  carriers: {
    title: 'Wagons, barges and riders',
    body: [
      engineTable(enginesOfFamilies('wagon', 'barge')),
      'Whatever is on a wagon, a barge or a [tower](towers) moves with it. No vehicle can bear a heavy bombard.',
      [
        '«Each carries soldiers smaller than itself, one engine that shoots and is no bigger than itself, and a [corvus](corvus). A carried engine loses its aim when it is moved.»',
        '«Boarding and stepping down are move actions. A rider on a wagon or a barge has partial [cover](cover).»',
        `«A barge keeps to the water. Its sail has no hardness. It has half speed with half its sail, and is poled at ${distanceText(POLING_SPEED)} with none.» [Chain shot](shot:chain-shot) is made for sails.`,
        '«A wrecked wagon or gallery leaves its engine on the ground. A tower or a barge takes it down too, and a corvus is always lost.»',
      ],
    ],
  },
  bombs: {
    title: 'Planting bombs',
    body: [
      engineTable(enginesOfFamilies('bomb')),
      'A [bomb](shot:bomb) can be carried by hand, and bursts just as a thrown one does.',
      [
        `«Its bearers shield it, so that only they can be attacked. They set it down against their target with their whole turn, and then have one move in which to get clear.» Its fuse burns for up to ${MAX_FUSE} rounds.`,
        '«A soldier beside a lit bomb can put out the fuse with a full-round action. One that lies on a wall drops with it.»',
      ],
    ],
  },
} satisfies Record<string, RulebookEntry>;
