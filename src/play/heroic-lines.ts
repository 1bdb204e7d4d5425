import type { BattleEvent, HeroicEvent, MettleNews, Reader } from '../battle/event';
import { total } from '../rules/check';
import { TRIGGERS } from '../rules/performance';
import { isSide, type Side } from '../rules/sides';
import { SPELLS } from '../rules/spells';
import { capitalised, counted } from '../rules/words';
import { type LogLine, listed, named, rolled, whose, workingOf } from './log-line';
import { plus } from './sums';
import { verdict } from './verdict';

const METTLE: Record<MettleNews, string> = {
  raging: 'flies into a rage.',
  fatigued: 'is fatigued.',
  feinted: 'is drawn off his guard.',
  held: 'is held, and cannot move.',
  freed: 'is no longer held.',
  countering: 'readies a counterspell.',
  merciful: 'turns to the flat of his blade.',
  earnest: 'turns to the edge of his blade.',
  leaving: 'will withdraw as the next round begins.',
  forfeited: 'forfeits the duel. Only the crowd is left to fight for, with no terms and no duelling actions.',
  displaying: 'puts his horse through its paces.',
};

const GUARDS = { dodge: 'dodges.', parry: 'tries to parry.', resolve: 'fights on by sheer resolve.' };

type Teller<Type extends HeroicEvent['type']> = (
  event: Extract<HeroicEvent, { type: Type }>,
  who: string,
  reader: Reader,
) => [LogLine['weight'], string, LogLine['working']?] | null;

const sideName = (side: Side, reader: Reader): string =>
  isSide(reader) ? `${whose(side, reader)} side` : `the ${side}`;

const TELLERS: { [Type in HeroicEvent['type']]: Teller<Type> } = {
  asked: () => null,
  casting: () => null,
  course: ({ leg }, who) => (leg === 'out' ? ['plain', `${who} runs a course.`] : null),
  initiative: ({ die, modifiers }, who) => [
    'plain',
    `${who} rolls to go first (${total(modifiers) ? `${die}${plus(total(modifiers))} = ` : ''}${die + total(modifiers)}).`,
    [`d20 shows ${die}. `, ...listed(modifiers)],
  ],
  saluted: ({ first }, _, reader) => ['heading', `Round 1: ${whose(first, reader)} turn`],
  guarded: ({ by }, who) => [by === 'resolve' ? 'major' : 'plain', `${who} ${GUARDS[by]}`],
  mettle: ({ news }, who) => [
    ['held', 'raging', 'leaving', 'forfeited'].includes(news) ? 'major' : 'plain',
    `${who} ${METTLE[news]}`,
  ],
  countered: ({ spell, by }, who) => [
    'major',
    `${who} counters ${SPELLS[spell].name} with ${by === spell ? 'his own' : SPELLS[by].name}.`,
  ],
  cast: ({ spell }, who) => ['plain', `${who} casts ${SPELLS[spell].name}.`],
  healed: ({ gained, hp }, who) => ['plain', `${who} gets back ${gained}, and has ${hp} hp.`],
  scored: ({ side, hits, needed }, _, reader) => ['major', `A hit to ${sideName(side, reader)}: ${hits} of ${needed}.`],
  challenged: ({ foe }, who, reader) => ['major', `${who} calls out ${named(foe, reader)}.`],
  answered: ({ accepted }, who) => ['major', `${who} ${accepted ? 'comes out to fight' : 'will not fight'}.`],
  'duel-over': ({ result }, _, reader) => [
    'major',
    `The duel goes to ${sideName(result.winner, reader)}. ${verdict(result, reader, '')}`,
  ],
  morale: ({ side, heartened, rounds }, _, reader) => [
    'major',
    `${capitalised(whose(side, reader))} army is ${heartened ? 'heartened' : 'shaken'} for ${counted(rounds, 'round')}.`,
  ],
  cheated: (_, who) => ['major', `${who} is caught cheating.`],
  performed: ({ trigger, roll }, who) => {
    const { action, words } = TRIGGERS[trigger];
    const deed =
      action === 'mandatory'
        ? `${roll.success ? 'is' : 'is not'} forgiven ${words}`
        : `${roll.success ? 'makes the most' : 'makes nothing'} of ${words}`;
    return ['plain', `${who} ${deed} (${rolled(roll)}).`, workingOf(roll)];
  },
  unseen: ({ trigger, who }, _, reader) => [
    'plain',
    `The crowd cannot see ${named(who, reader)}, and misses ${TRIGGERS[trigger].words}.`,
  ],
  swayed: ({ side, attitude, news }, _, reader) => {
    const them = sideName(side, reader);
    if (news === 'point') return ['major', `The crowd roars: a victory point for ${them}.`];
    return ['major', news === 'booed' ? `The crowd has done with ${them}.` : `The crowd is ${attitude} to ${them}.`];
  },
  'point-spent': ({ side, left }, _, reader) => [
    'plain',
    `${capitalised(sideName(side, reader))} spends a victory point, leaving ${left}.`,
  ],
  verdict: ({ who, spared }, _, reader) => [
    'major',
    `The crowd ${spared ? 'spares' : 'calls for the death of'} ${named(who, reader)}.`,
  ],
  bored: () => ['major', 'The crowd grows restless.'],
};

export function isHeroic(event: BattleEvent): event is HeroicEvent {
  return Object.hasOwn(TELLERS, event.type);
}

/** `who` is its subject, as the log names him. */
export function heroicLine(event: HeroicEvent, who: string, reader: Reader): LogLine | null {
  const told = (TELLERS[event.type] as Teller<HeroicEvent['type']>)(event, who, reader);
  return told && { weight: told[0], text: told[1], working: told[2] };
}
