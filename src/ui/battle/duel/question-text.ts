import {
  type AutoAnswers,
  autoAnswerTo,
  type EventReader,
  type Question,
  type QuestionOption,
  type QuestionSubject,
  type ReactionKind,
  reactionKindOf,
  type SaveCause,
} from '../../../battle';
import {
  CHEATING_DC,
  CROWD_TRIGGERS,
  DODGE,
  MORALE,
  type RulebookTopic,
  type Side,
  SPELLS,
  sumModifiers,
} from '../../../rules';
import { checkFormula, describeAttempt, formatAddend, modifierName, nounText, subjectName } from '../../../text';
import { capitalised, counted, formatGold, percent, signed } from '../../../util/words';

/** One answer, as it is shown to the player. */
export interface QuestionReply {
  option: number | null;
  name: string;
  odds: string;
  /** What it costs, in plain words. */
  cost: string;
  /** What it costs and how it is rolled, in the rules' own terms. */
  detail: string;
}

/** An answer that is given now, and automatically from now on. */
export interface AutoAnswerReply {
  option: number | null;
  name: string;
  autoAnswers: AutoAnswers;
}

export interface QuestionText {
  title: string;
  story: string;
  /** More of the story, in the rules' own terms. */
  rule?: string;
  topic: RulebookTopic;
  replies: QuestionReply[];
}

const COSTS: Record<NonNullable<QuestionOption['cost']>, string> = {
  immediate: 'Immediate action (one between turns)',
  swift: 'Swift action (one a turn)',
  point: 'A victory point',
  gold: 'Paid either way',
};

const PLAIN_COSTS: typeof COSTS = {
  ...COSTS,
  immediate: 'His one reaction between turns',
  swift: 'Once a turn',
};

const REACTION_VERBS: Record<ReactionKind, string> = {
  dodge: 'dodge',
  parry: 'parry',
  counter: 'counter',
  resolve: 'fight on',
  perform: 'play to the crowd',
  heckle: 'heckle',
};

const PERILS: Record<SaveCause, string> = { fear: 'fear', knockdown: 'a knockdown', death: 'a mortal wound' };

function optionName({ act, spell, modifiers }: QuestionOption, single: boolean): string {
  if (spell) return `Counter: ${SPELLS[spell].name}`;
  if (act === 'open') return single ? 'Try to go first' : modifiers ? modifierName(modifiers[0]) : '';
  const names = { perform: 'Play to the crowd', buy: 'Spend a point', heckle: 'Heckle', resolve: 'Fight on' };
  return names[act as keyof typeof names] ?? capitalised(act);
}

function oddsText(
  { kind }: QuestionSubject,
  him: string,
  { act, good, bad = 0 }: Partial<QuestionOption> & { good: number },
): string {
  const chance = percent(good, 1);
  switch (kind) {
    case 'strike':
      return `${percent(1 - good, 1)} to be hit`;
    case 'manoeuvre':
      return `${percent(1 - good, 1)} that it works`;
    case 'spell':
      return act === 'counter' ? `${chance} to stop it` : good > 0 ? `${chance} to resist it` : 'It goes off';
    case 'wound':
      return act ? 'One more turn' : `${capitalised(him)} falls now`;
    case 'save':
      return act ? `${chance} to put it off` : 'It takes effect now';
    case 'trigger':
      if (!act) return good > 0 ? `${chance} to carry it off` : 'No change';
      return `${chance} to please it${bad > 0 ? `, ${percent(bad)} to annoy it` : ''}`;
    case 'heckle':
      return act ? `${chance} that it fails` : 'It stands';
    case 'challenge':
      return act
        ? `${capitalised(him)} comes out to fight`
        : `Your army is shaken for ${counted(MORALE.refused, 'round')}`;
    case 'bribe':
      return act ? `${chance} that it works` : 'Keep your gold';
    case 'opening':
      return `${chance} to go first`;
  }
}

function costText({ act, cost }: QuestionOption): string {
  const price = cost ? PLAIN_COSTS[cost] : act !== 'open' && act !== 'accept' && 'Free';
  return [price, act === 'dodge' && 'then he is easier to hit'].filter(Boolean).join(', and ');
}

function detailText({ act, cost, check, modifiers }: QuestionOption): string {
  const roll = check ? checkFormula(check) : modifiers && `d20${formatAddend(sumModifiers(modifiers))}`;
  const extra = act === 'dodge' ? `then ${signed(DODGE.after)} AC` : act === 'flourish' && 'with a feat';
  return [cost ? COSTS[cost] : act !== 'open' && act !== 'accept' && 'Free', roll, extra].filter(Boolean).join(' · ');
}

function describeSituation(
  { subject, who, side, otherwise }: Question,
  reader: EventReader,
  active: Side,
  staged: boolean,
): Omit<QuestionText, 'replies'> & { pass?: string } {
  const [him, them] = [subjectName(who, reader), 'by' in subject ? capitalised(subjectName(subject.by, reader)) : ''];
  switch (subject.kind) {
    case 'strike': {
      const deadly = subject.deadly > 0.0005 ? ` Unanswered, it has ${percent(subject.deadly, 1)} to fell ${him}.` : '';
      const attacks = side === active ? 'has a free blow at' : 'attacks';
      const harm = staged
        ? '. A hit does no harm, but counts.'
        : `, for about ${Math.round(subject.mean)} damage.${deadly}`;
      return {
        title: 'On guard!',
        topic: 'dodge',
        pass: 'Take it',
        story: `${them} ${attacks} ${him} with a ${nounText(subject.weapon)}${harm}`,
      };
    }
    case 'manoeuvre':
      return {
        title: 'On guard!',
        topic: 'dodge',
        pass: 'Take it',
        story: `${them} tries to ${describeAttempt(subject.to)}.`,
      };
    case 'spell':
      return {
        title: 'A spell!',
        topic: 'counterspells',
        pass: 'Let it come',
        story: `${them} is casting ${subject.spell ? SPELLS[subject.spell].name : `something that ${him} cannot name`}.`,
      };
    case 'wound':
      return {
        title: 'Resolve',
        topic: 'resolve',
        pass: 'Fall',
        story: `${capitalised(him)} has no health left. Once in a duel, resolve keeps a fighter up until his next turn ends.`,
        rule: `He is at ${signed(subject.hp)} hp.`,
      };
    case 'save':
      return {
        title: 'Resolve',
        topic: 'resolve',
        pass: 'Give in',
        story: `${capitalised(him)} is giving way to ${'spell' in subject ? SPELLS[subject.spell].name : PERILS[subject.peril]}. Once in a duel, resolve may put it off for a turn.`,
        rule: 'He has failed his save, and may make a second.',
      };
    case 'trigger':
      return {
        title: 'The crowd is watching',
        topic: 'triggers',
        pass: otherwise > 0 ? 'Take his chance' : 'Let it pass',
        story: `${capitalised(him)} ${otherwise > 0 ? 'must answer to the crowd for' : 'can make something of'} ${CROWD_TRIGGERS[subject.trigger].words}.`,
      };
    case 'heckle':
      return {
        title: 'Steal their thunder?',
        topic: 'victory-points',
        pass: 'Let it stand',
        story: `${capitalised(him)} has won over the crowd with ${CROWD_TRIGGERS[subject.trigger].words}.`,
        rule: 'A heckle forces him to roll his performance check again.',
      };
    case 'challenge':
      return {
        title: 'A challenge!',
        topic: 'challenges',
        pass: 'Refuse',
        story: `${them} calls out ${him}. The winner’s army is heartened for ${counted(MORALE.won, 'round')}, and the loser’s shaken for ${MORALE.lost}.`,
      };
    case 'bribe':
      return {
        title: 'Bribe the crowd?',
        topic: 'cheating',
        pass: 'No',
        story: `For ${formatGold(subject.gold)}, the crowd is easier to please. If the bribe fails, it is far harder.`,
        rule: `Every performance check has a DC at least 2 lower, or else ${CHEATING_DC} higher.`,
      };
    case 'opening':
      return {
        title: 'Who goes first?',
        topic: 'duels',
        story: `${capitalised(him)} vies with the other side for the first move.`,
      };
  }
}

export function questionText(
  question: Question,
  reader: EventReader,
  active: Side,
  staged: boolean = false,
): QuestionText {
  const { subject, options, otherwise } = question;
  const { pass, ...story } = describeSituation(question, reader, active, staged);
  const him = subjectName(question.who, reader);
  const replies = options.map((option, place) => ({
    option: place,
    name: optionName(option, options.length === 1),
    odds: oddsText(subject, him, option),
    cost: costText(option),
    detail: detailText(option),
  }));
  const passing = pass
    ? [{ option: null, name: pass, odds: oddsText(subject, him, { good: otherwise }), cost: '', detail: '' }]
    : [];
  return { ...story, replies: [...replies, ...passing] };
}

/** "Always" for each reaction that a question offers, and one "Never" for them all. */
export function autoAnswerReplies(question: Question): AutoAnswerReply[] {
  const reactions = [...new Set(question.options.flatMap((option) => reactionKindOf(option) ?? []))];
  if (reactions.length === 0) return [];
  const always = reactions.flatMap((reaction) => {
    const autoAnswers: AutoAnswers = { [reaction]: 'always' };
    const option = autoAnswerTo(question, autoAnswers);
    return typeof option === 'number' ? { option, name: `Always ${REACTION_VERBS[reaction]}`, autoAnswers } : [];
  });
  const name = `Never ${reactions.map((reaction) => REACTION_VERBS[reaction]).join(' or ')}`;
  return [
    ...always,
    { option: null, name, autoAnswers: Object.fromEntries(reactions.map((reaction) => [reaction, 'never'])) },
  ];
}

/** The key for a reply: its number, or 0 for letting it pass. */
export function keyOfReply({ option }: QuestionReply): string {
  return option === null ? '0' : String(option + 1);
}
