import { type BattleEvent, type EventReader, type Fate, isGunshot, type ScatterRoll } from '../../battle/core/event';
import { ENGINES, usesGunpowder } from '../../rules/engines/engines';
import { isSail } from '../../rules/nouns';
import { sumModifiers } from '../../rules/rolls/check';
import type { DamageRoll } from '../../rules/rolls/damage';
import { squaresText } from '../../util/distance';
import { sum } from '../../util/math';
import { capitalised, signed } from '../../util/words';
import { damageFormula } from '../formulas';
import { nounText } from '../names';
import type { EventOfType, LineWriters, LogLine } from './log-line';
import { breakdownOf, formatRoll, listModifiers, major, minor, noLine, plain, subjectName, withSum } from './log-line';
import { describeCause } from './roll-reasons';

/** From the d8's face: 1 falls short, and the rest run clockwise as seen from above. */
const SCATTER_DIRECTIONS = [
  'short',
  'short and left',
  'left',
  'long and left',
  'long',
  'long and right',
  'right',
  'short and right',
];

const OCCASION_PREFIXES = {
  order: '',
  charge: 'Charge! ',
  opportunity: 'Attack of opportunity: ',
  readied: 'Readied: ',
};

const FATES: Record<Fate, (who: string) => string> = {
  wounds: (who) => `${who} falls.`,
  buried: (who) => `${who} is buried.`,
  drowned: (who) => `${who} is drowned.`,
  outright: (who) => `${who} is killed outright.`,
  senseless: (who) => `${who} falls senseless.`,
  fever: (who) => `${who} dies of filth fever.`,
};

function scatterLine({ d8, faces, sides, typedTotal, lost }: ScatterRoll): LogLine {
  const where = `${squaresText(sum(faces))} ${SCATTER_DIRECTIONS[d8 - 1]}${lost ? ', off the map' : ''}`;
  const far =
    sides === 1 ? 'under a Siege Gunner' : `${faces.length}d${sides}: ${typedTotal ? sum(faces) : faces.join(' + ')}`;
  return withSum(plain(`It lands ${where}`), `d8: ${d8}, ${far}`);
}

function describeAttack(event: EventOfType<'attack'>, reader: EventReader): string {
  const { result, engine, munition, missile } = event;
  const [who, weapon] = [capitalised(subjectName(event.by, reader)), nounText(event.weapon)];
  if (result.outcome === 'mishap') {
    if (!engine) return `${who} misfires, and his ${weapon} is broken`;
    return usesGunpowder(ENGINES[engine]) ? `${who} misfires, and is broken` : `${who} has a mishap, and is broken`;
  }
  if (result.roll.check.kind === 'discharge')
    return engine ? `${who} looses its ${weapon}` : `${who} fires his ${weapon} at empty ground`;
  const target = event.target.noun === 'ground' ? 'its mark' : subjectName(event.target, reader);
  const attack = `${who} ${{ miss: 'misses', hit: 'hits', critical: 'critically hits' }[result.outcome]} ${target}`;
  if (munition !== 'plain') return `${attack} with its ${weapon}`;
  if (missile === 'pellets') return `${attack} with pellets`;
  return isGunshot(missile) ? `${attack} with his ${weapon}` : attack;
}

function attackLine(event: EventOfType<'attack'>, _: string, reader: EventReader): LogLine {
  const { roll, confirmation, concealment, negation, parry, outcome } = event.result;
  const rolls = [
    formatRoll(roll),
    concealment && `d100 shows ${concealment.die} against ${concealment.chance}% concealment`,
    negation && `${negation.success ? 'negated' : 'not negated'} by Mounted Combat, ${formatRoll(negation)}`,
    parry &&
      `${parry.success ? 'parried' : 'not parried'}, ${formatRoll(parry, String(sumModifiers(parry.check.against)))}`,
    confirmation && `${confirmation.success ? 'confirmed' : 'not confirmed'}, ${formatRoll(confirmation)}`,
  ];
  const weight = outcome === 'mishap' || outcome === 'critical' ? 'major' : 'plain';
  const text = OCCASION_PREFIXES[event.occasion] + describeAttack(event, reader);
  const line = withSum({ weight, text }, rolls.filter(Boolean).join('; '), breakdownOf(roll));
  const scatter = event.scatter && scatterLine(event.scatter);
  return scatter ? { ...line, text: `${line.text} ${scatter.text}`, brief: `${line.brief} ${scatter.brief}` } : line;
}

function facesText({ faces, typedTotal }: DamageRoll): string {
  return typedTotal ? `come to ${sum(faces)}` : `show ${faces.join(', ')}`;
}

function damageLine({ cause, roll }: EventOfType<'damage'>): LogLine {
  const { damage, times, total } = roll;
  const modifiers = listModifiers([...damage.modifiers, ...(damage.extra ? [damage.extra] : [])]);
  return {
    ...minor(`${capitalised(describeCause(cause))}: ${damageFormula(damage, times)} = ${total}.`),
    breakdown: [`The dice ${facesText(roll)}. `, ...modifiers],
  };
}

/** The line for the damage roll of a staged hit, or null for any other event. Only the crowd cares about those dice. */
export function stagedRollLine(events: readonly BattleEvent[], index: number): LogLine | null {
  const event = events[index];
  if (event.type !== 'damage') return null;
  const next = events.find(({ type }, later) => later > index && (type === 'harmed' || type === 'damage'));
  if (next?.type !== 'harmed' || next.blunted !== 'staged') return null;
  return minor(`${capitalised(describeCause(event.cause))}, only for show: the dice ${facesText(event.roll)}.`);
}

function harmLine(event: EventOfType<'harmed'>, who: string): LogLine {
  const { rolled, soak, dealt, hp, broke, blunted } = event;
  if (blunted === 'staged') return plain(`${who} makes a show of being hurt.`);
  const halved = ['', 'halved', 'halved twice', 'halved three times'][soak.halvings];
  const steps = [halved, soak.hardness > 0 && `less hardness ${soak.hardness}`].filter(Boolean);
  const takes = `${who} takes ${dealt || 'no damage'}${blunted ? ' nonlethal' : ''}`;
  const reduction = steps.length > 0 ? ` (${rolled} ${steps.join(', ')})` : '';
  const left = hp !== 0 && dealt > 0 ? `, leaving ${hp < 0 ? signed(hp) : hp} hp.` : '.';
  const result = broke ? ' It is broken.' : hp === 0 && isSail(event.who.noun) ? ' It is shot away.' : '';
  const isChip = soak.halvings > 0 && soak.hardness > 0 && !broke && hp > 0;
  const weight = dealt > 0 && !isChip ? 'plain' : 'minor';
  return { weight, text: takes + reduction + left + result, brief: takes + left + result };
}

export const COMBAT_LINES = {
  attack: attackLine,
  damage: damageLine,
  healed: ({ gained, hp }, who) => plain(`${who} gets back ${gained}, and has ${hp} hp.`),
  harmed: harmLine,
  slain: ({ fate }, who) => major(FATES[fate](who)),
  blast: ({ look }) => (look === 'explosion' ? plain('There is an explosion.') : null),
  readied: noLine,
  reloaded: noLine,
  tricked: ({ trick, over }, who) => plain(over ? `${who} is no longer ${trick}.` : `${who} is ${trick}.`),
  prone: (_, who) => minor(`${who} is thrown to the ground.`),
  stood: (_, who) => minor(`${who} stands up.`),
  shaken: (_, who) => plain(`${who} is shaken.`),
  exposed: (_, who) => plain(`${who} is exposed to filth fever.`),
  followed: (_, who) => plain(`${who} steps up after his man.`),
  deflected: (_, who) => plain(`${who} knocks the shot aside.`),
  sidestepped: (_, who) => plain(`${who} sidesteps.`),
} satisfies Partial<LineWriters>;
