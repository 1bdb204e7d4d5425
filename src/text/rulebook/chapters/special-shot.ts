import { FLAMING_BOLT_DAMAGE } from '../../../rules/engines/gunnery';
import {
  BLAST_CONE,
  IGNITION_CHANCE,
  MAX_FUSE,
  MUNITIONS,
  type MunitionRow,
  SPECIAL_SHOTS,
  type SpecialShot,
} from '../../../rules/engines/munitions';
import { diceName } from '../../../rules/rolls/dice';
import { distanceText } from '../../../util/distance';
import { capitalised } from '../../../util/words';
import { houseRule, type RulebookEntry, type RuleText } from '../entry';
import { gp } from '../format';
import { type Columns, statsOf, tableOf } from '../tables';

const RULES: Record<SpecialShot, RuleText> = {
  'alchemists-fire':
    'It burns men and wood, ignores the wood’s hardness and sets it alight. A man who fails his save [catches fire](fire).',
  'blast-shot': `It sweeps a cone ${distanceText(BLAST_CONE.length)} long, with no roll to hit. «It deals full damage to ${distanceText(BLAST_CONE.full)}, and half beyond. A d20 is rolled only for a [misfire](misfires).»`,
  bomb: `It bursts on impact, or lies where it falls while a fuse burns for up to ${MAX_FUSE} rounds. A fuse changes nothing of its damage, with any enchantment or critical hit. It can also be [planted by hand](bombs).`,
  'chain-shot': 'It deals double damage to a [barge’s](carriers) sail, and normal damage to anything else.',
  'liquid-ice': 'It harms only creatures, and leaves [ice](ice) on the ground.',
  'plague-bundle': 'It deals half the engine’s damage, and spreads [plague](plague).',
  'smoke-shot': 'It deals its damage in one square, and leaves a cloud of [smoke](smoke).',
  'flaming-bolt': `It has two thirds of the range increment, and adds ${FLAMING_BOLT_DAMAGE} fire damage. «It sets wood [alight](fire) ${IGNITION_CHANCE}% of the time.»`,
  'ballista-shot':
    'It is a ball in place of a bolt. «It differs only under the [classic rules](classic-hits), where it strikes one square and knocks men down more often.»',
};

/** These take a plain stone's save, as a house rule. */
const HOUSE_SAVE_SHOTS: SpecialShot[] = ['plague-bundle', 'smoke-shot'];

function cell(write: Columns<MunitionRow>[string]): Columns<SpecialShot>[string] {
  return (shot) => write(MUNITIONS[shot]);
}

const COLUMNS: Columns<SpecialShot> = {
  Engines: cell(({ families }) => capitalised(families.join(', '))),
  Cost: cell(({ cost }) => (cost === null ? houseRule('As plain') : gp(cost))),
  Weight: cell(({ weight }) => weight && `${weight}\u00a0lb`),
  Damage: cell(({ damage, payload }) => (damage ? diceName(damage) : payload?.halved ? 'Half' : 'As plain')),
  Radius: cell(({ radius = 0 }) => radius && distanceText(radius)),
  'Reflex DC': (shot) => {
    const dc = MUNITIONS[shot].payload?.dc ?? null;
    return dc && HOUSE_SAVE_SHOTS.includes(shot) ? houseRule(`${dc}`) : dc;
  },
  Volatile: cell(({ volatile = false }) => volatile && 'Yes'),
};

function titleOf(shot: SpecialShot): string {
  return capitalised(MUNITIONS[shot].name);
}

export const SPECIAL_SHOT_CHAPTER = {
  munitions: {
    title: 'Table of special shot',
    body: [
      'Some engines can be loaded with special shot in place of their plain stone, bolt or ball.',
      tableOf(SPECIAL_SHOTS, { Shot: (shot) => `[${titleOf(shot)}](shot:${shot})`, ...COLUMNS }),
      [
        'Its own damage and [area](areas) replace the engine’s, and a Reflex save halves the damage.',
        'Volatile shot goes off in the engine on a [mishap](broken-engine).',
        `A flaming bolt adds ${FLAMING_BOLT_DAMAGE} fire damage, which a critical hit does not multiply.`,
        '«Changing shot starts the loading again. A crew keeps to one kind while it lasts.»',
      ],
    ],
  },
  ...Object.fromEntries(
    SPECIAL_SHOTS.map((shot) => [
      `shot:${shot}`,
      {
        title: titleOf(shot),
        body: [
          RULES[shot],
          statsOf(shot, { ...COLUMNS, 'In a level': () => `\`${shot}\`` }),
          'See all [special shot](munitions).',
        ],
      },
    ]),
  ),
} satisfies Record<string, RulebookEntry>;
