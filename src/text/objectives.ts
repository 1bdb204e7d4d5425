import type { Level, Objective } from '../level/level';
import { CROWD_PATIENCE, crowdSizeOf } from '../rules/crowd';
import { ALL_ARMS, type ArmsKind, type DuelTerms, termsAllow } from '../rules/duel/duel-rules';
import type { Side } from '../rules/sides';
import { counted, formatGold } from '../util/words';
import { paragraph } from './paragraph';

export const DUEL_START_TEXT: Record<DuelTerms['start'], string> = {
  initiative: 'Each side rolls a d20 and adds Dexterity, and the higher goes first.',
  'stare-down': 'Each side rolls Bluff, Intimidate or Sense Motive, and the higher goes first.',
};

export function duelTermsOf(objective: Objective): DuelTerms | undefined {
  return objective.type === 'rout' ? objective.duel : undefined;
}

export function describeDuelEnd({ until, hits }: DuelTerms): [aim: string, terms: string] {
  const words: Record<DuelTerms['until'], [string, string]> = {
    'first-blood': ['Draw first blood', 'The first wound wins it.'],
    hits: [`Score ${counted(hits, 'hit')}`, `The first to deal ${counted(hits, 'wound')} wins it.`],
    knockout: ['Win by a knockout', 'It goes on until one side is down.'],
    death: ['Fight to the death', 'It goes on until one side is down, and only a friendly crowd spares the fallen.'],
    staged: [
      'Put on a show',
      `No blow does harm. After ${counted(hits, 'hit')} to one side, it goes to whoever has the crowd.`,
    ],
    joust: ['Win the joust', `The first to ${counted(hits, 'point')} wins it, unless he is unhorsed.`],
  };
  return words[until];
}

/** What a side has to do, in a few words. */
export function objectiveLabel(objective: Objective, side: Side): string {
  const attacking = side === 'attacker';
  switch (objective.type) {
    case 'capture':
      return `${attacking ? 'Take' : 'Hold'} the ${objective.target.name}`;
    case 'destroy':
      return `${attacking ? 'Destroy' : 'Protect'} the ${objective.target.name}`;
    case 'breach':
      return attacking ? 'Breach the walls' : 'Keep the walls whole';
    case 'rout':
      if (objective.duel) return describeDuelEnd(objective.duel)[0];
      return attacking ? 'Force a surrender' : 'Hold out';
  }
}

/** Exactly what wins the battle for the attacker. */
export function describeObjective(objective: Objective): string {
  switch (objective.type) {
    case 'capture':
      return `The ${objective.target.name} is taken if it collapses, or if the defender’s turn ends with only attackers inside it.`;
    case 'destroy':
      return `The attacker wins by destroying the ${objective.target.name}.`;
    case 'breach':
      return 'A breach is a gate knocked in, or a gap at ground level through the whole thickness of a wall.';
    case 'rout':
      return objective.duel ? describeDuelEnd(objective.duel)[1] : 'The attacker has to make the defenders surrender.';
  }
}

const BARRED = { melee: 'blows', ranged: 'bows', firearms: 'firearms', magic: 'magic' } as const;

/** What a duel's terms say of weapons and magic, if anything. */
export function describeAllowedArms(terms: DuelTerms): string {
  const { matched } = terms;
  const fists = !matched && termsAllow(terms, 'unarmed') && !termsAllow(terms, 'melee');
  const selfOnly = termsAllow(terms, 'self-magic') && !termsAllow(terms, 'magic');
  const isSaid = (kind: ArmsKind): boolean => (kind === 'magic' ? selfOnly : !!matched || (fists && kind === 'melee'));
  const barred = ALL_ARMS.filter((kind) => !termsAllow(terms, kind) && !isSaid(kind));
  return paragraph([
    matched && `Everyone is handed a ${matched}, and leaves his own arms and shield outside.`,
    fists && 'Blows are struck with bare fists, which bruise and do not kill.',
    selfOnly && 'A mage may cast only on himself.',
    barred.length > 0 && `Barred: ${barred.map((kind) => BARRED[kind]).join(', ')}.`,
  ]);
}

export function describeVictoryConditions({ objective, rounds, crowd, lulls }: Level): string {
  const duel = duelTermsOf(objective);
  const sentences = [
    describeObjective(objective),
    duel
      ? `After ${counted(rounds, 'round')} the marshal, who judges it, names the winner.`
      : `${crowd ? 'Time is up' : 'Relief comes'} after ${counted(rounds, 'round')}.`,
    lulls &&
      `Night ends an assault after round ${lulls.map(({ after, days }) => `${after}, for ${counted(days, 'day')}`).join(', and after round ')}.`,
    !duel && 'A side surrenders when it is down to a quarter of its men.',
    duel && describeAllowedArms(duel),
    duel?.safe && 'The yard is safe: a blow can knock out, but not kill.',
    duel?.start === 'stare-down' && `It opens with a stare-down. ${DUEL_START_TEXT['stare-down']}`,
    !!duel?.stake && `The stake is ${formatGold(duel.stake)}.`,
    crowd &&
      `A ${crowdSizeOf(crowd.people).name} watches, and starts ${crowd.standing.attacker.attitude} to the attacker.`,
    crowd &&
      !duel &&
      `It thinks less of the attacker after any ${counted(CROWD_PATIENCE, 'round')} with nothing to cheer, and at last goes home.`,
  ];
  return paragraph(sentences);
}

/** Whom a count of a side's men takes in. It reads the same whether or not any reinforcements are coming. */
export const MEN_COUNTED = 'counting crews and any reinforcements';
