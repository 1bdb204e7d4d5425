import { IGNITION_CHANCE, MUNITIONS, type Residue } from '../../../rules/engines/munitions';
import { FEVER } from '../../../rules/lull/fever';
import { diceName } from '../../../rules/rolls/dice';
import { BURNING_DAMAGE, FIRE } from '../../../rules/siege-work';
import { WINDS } from '../../../rules/wind';
import { distanceText } from '../../../util/distance';
import { counted, signed } from '../../../util/words';
import { houseRule, type RulebookEntry } from '../entry';
import { diceOf } from '../format';
import { tableOf } from '../tables';

function extentOf(shot: 'smoke-shot' | 'liquid-ice'): string {
  const { radius, rounds, plus } = MUNITIONS[shot].leaves as Residue;
  return `${distanceText(radius)} in radius, for ${diceName(rounds)}${plus ? ` + ${plus}` : ''} rounds`;
}

export const HAZARDS_CHAPTER = {
  fire: {
    title: 'Fire',
    body: [
      `A man who catches fire takes ${diceOf(BURNING_DAMAGE)} at once. As each of his turns begins he makes a Reflex save at DC ${FIRE.dc}: it goes out, or deals ${diceOf(BURNING_DAMAGE)} more.`,
      [
        `He can roll on the ground, as a full-round action, for another save at ${signed(FIRE.rolling)}. Water puts it out.`,
        `[Alchemist’s fire](shot:alchemists-fire) always sets wood alight. «So do a [jet of fire](jets) and [boiling oil](dropping). A [flaming bolt](shot:flaming-bolt) or a rocket does so ${IGNITION_CHANCE}% of the time.»`,
        `«Burning wood takes ${diceOf(BURNING_DAMAGE)} a round for each square alight, ignoring hardness. A wall burns from its foot. Structures burn as the attacker’s turn begins, and an engine as its own does.»`,
        `«Each round a burning square has a ${FIRE.spreads}% chance to spread to one wooden thing beside it. A soldier or a horse that stands on it, or one man of a crew, saves or catches fire.»`,
        '«With a full-round action a soldier puts out one square, one friend or one engine beside him. A crew puts out its own engine and men with one action.»',
      ],
    ],
  },
  smoke: {
    title: 'Smoke',
    body: [
      `[Smoke shot](shot:smoke-shot) leaves a cloud ${extentOf('smoke-shot')}. [Wind](wind) clears it sooner.`,
      [
        'It blocks [sight](sight) and lines of fire, except between neighbours, who have [concealment](concealment).',
        'An engine can still lob blind into it or over it, with a harder [targeting check](targeting).',
      ],
    ],
  },
  ice: {
    title: 'Ice',
    body: [
      `[Liquid ice](shot:liquid-ice) leaves a patch ${extentOf('liquid-ice')}. It is [difficult ground](ground), for men and engines alike.`,
    ],
  },
  wind: {
    title: 'Wind',
    body: [
      'A level sets the wind for the whole battle. It spoils shots, and clears [smoke](smoke).',
      tableOf(Object.values(WINDS), {
        Wind: ({ name }) => name,
        Bows: (wind) => wind.missiles && (wind === WINDS.windstorm ? houseRule : String)(signed(wind.missiles)),
        Engines: ({ engines }) => engines && signed(engines),
        'Smoke lasts at most': ({ smokeLasts }) => Number.isFinite(smokeLasts) && counted(smokeLasts, 'round'),
      }),
    ],
  },
  plague: {
    title: 'Plague',
    body: [
      `A [plague bundle](shot:plague-bundle) exposes every creature that it hits to filth fever, which has a Fortitude DC of ${FEVER.dc}.`,
      `The [fever](fever) takes ${diceName(FEVER.onset)} days to set in, so it tells only in a siege of several days.`,
    ],
  },
} satisfies Record<string, RulebookEntry>;
