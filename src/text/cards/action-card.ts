import { refusalPrompt } from '../../battle/core/command';
import { subjectOfVictim } from '../../battle/core/event-subjects';
import type { View } from '../../battle/core/state';
import { familyOf } from '../../battle/engines/crew';
import type { ActionOdds, ActionOrderDetails, ActionPreview } from '../../preview/action';
import { wholeOf } from '../../rules/nouns';
import { HELPER_BONUS, MAX_HELPERS } from '../../rules/siege-work';
import { joinPrompts } from '../../util/prompts';
import { capitalised, counted, percent, signed } from '../../util/words';
import { actionHelp, actionWordsOf } from '../action-words';
import { damageFormula } from '../formulas';
import { nounText } from '../names';
import { buildCard, type CardPart, type InfoCard, meanFigure } from './card';
import { ignitionFacts } from './fire-odds';
import { victimSubtitle } from './heading';
import { roughCount } from './leads';
import { caughtRows, checkCard, oddsCard, STAGED_NOTE, saveRow } from './odds-card';

const HEAVING_CORVUS: CardPart = {
  notes: [
    `A corvus, the hooked gangway, needs several men. Up to ${MAX_HELPERS} who stand at its end give their whole turn.`,
  ],
  ruleNotes: [`Each helper adds ${signed(HELPER_BONUS)}.`],
};

function blastPart(view: View, { blast: odds, felled, staged }: Extract<ActionOdds, { kind: 'blast' }>): CardPart {
  const { blast, victims, enemyMen } = odds;
  const own = new Set(
    victims.flatMap(({ victim, own }) => (own ? nounText(wholeOf(subjectOfVictim(view, victim).noun)) : [])),
  );
  const warnings = [own.size > 0 && `It would catch your own ${[...own].join(', ')}.`];
  const men = { value: String(enemyMen), label: enemyMen === 1 ? 'man caught' : 'men caught' };
  const catches = enemyMen > 0 ? `Catches ${counted(enemyMen, 'man', 'men')}` : 'Catches no enemy soldier';
  if (staged) return { lead: `${catches}.`, figures: [men], rows: [saveRow(blast)], notes: [STAGED_NOTE], warnings };
  const rows = [{ name: 'Damage', value: damageFormula(blast.damage) }, saveRow(blast)];
  const lead = enemyMen > 0 ? `${catches}, and fells ${roughCount(felled, 'man', 'men')}.` : `${catches}.`;
  return {
    lead,
    figures: [men, meanFigure(felled, 'felled')],
    facts: [...caughtRows(view, odds), ...ignitionFacts(view, odds.ignitions)],
    rows,
    warnings,
  };
}

export function actionOddsPart(view: View, odds: ActionOdds | null): CardPart {
  switch (odds?.kind) {
    case 'strikes': {
      const card = oddsCard(view, odds.first);
      return { ...card, subtitle: `${counted(odds.count, 'blow')} at the ${card.title.toLowerCase()}` };
    }
    case 'check': {
      const notes = odds.againstDodge.map((chance) => `${percent(chance, 1)} against a dodge.`);
      const mends = odds.mends && `Success puts back ${damageFormula(odds.mends)} hp.`;
      return { ...checkCard(odds.check, 'Works', 'to succeed'), notes, ruleNotes: [mends] };
    }
    case 'blast':
      return blastPart(view, odds);
    case 'mend':
      return {
        subtitle: victimSubtitle(view, odds.victim),
        lead: `Puts back ${roughCount(odds.mean, 'health', 'health')} a round.`,
        figures: [meanFigure(odds.mean, 'health a round')],
        rows: [{ name: 'Puts back', value: damageFormula(odds.amount) }],
      };
    case 'dig': {
      const value = `${damageFormula(odds.damage)}, less ${odds.hardness}`;
      return {
        subtitle: victimSubtitle(view, odds.victim),
        lead: Number.isFinite(odds.rounds)
          ? `${capitalised(roughCount(odds.rounds, 'round'))} of digging to open it.`
          : 'It is too hard to dig.',
        figures: [meanFigure(odds.mean, 'damage a round'), meanFigure(odds.rounds, 'rounds to open it')],
        rows: [{ name: `${counted(odds.diggers, 'sapper')} digging`, value, topic: 'sappers' }],
      };
    }
    default:
      return {};
  }
}

function timingOf({ wait, turns }: ActionOrderDetails): string {
  const start = ['Begins now', 'Begins next turn'][wait] ?? `Begins in about ${wait} turns`;
  return turns > 1 ? `${start}, and takes ${turns} turns` : start;
}

/** An action's help leads its card, unless its odds do. */
export function helpPart(odds: CardPart, help: string, rule?: string): CardPart {
  return { ...(odds.lead ? { notes: [help] } : { lead: help }), ruleNotes: [rule] };
}

export function actionCard(view: View, { worker, action, odds, order }: ActionPreview): InfoCard {
  const [words, part] = [actionWordsOf(action, worker), actionOddsPart(view, odds)];
  if (!order) return buildCard({ ...part, notes: [] }, helpPart(part, words.help, words.rule), { title: words.title });
  const { sent, carrier, detour, heavesCorvus } = order;
  const notes = [
    sent !== null && (sent > 1 ? `The nearest ${sent} will go.` : 'The nearest man will go.'),
    carrier && `The ${familyOf(carrier)} cannot get to the wall there, so it drops its corvus, a hooked gangway.`,
    detour && joinPrompts(refusalPrompt(detour), 'He goes round to another side.'),
  ];
  return buildCard({ notes }, part, heavesCorvus ? HEAVING_CORVUS : helpPart(part, actionHelp(words), words.rule), {
    title: words.title,
    subtitle: [timingOf(order), part.subtitle].filter(Boolean).join(' · '),
  });
}
