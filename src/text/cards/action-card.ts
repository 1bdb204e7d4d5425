import { subjectOfVictim } from '../../battle/core/event-subjects';
import type { View } from '../../battle/core/state';
import { familyOf } from '../../battle/engines/crew';
import type { ActionOdds, ActionOrderDetails, ActionPreview } from '../../preview/action';
import { wholeOf } from '../../rules/nouns';
import { HELPER_BONUS, MAX_HELPERS } from '../../rules/siege-work';
import { counted, percent, signed } from '../../util/words';
import { actionHelp, actionWordsOf } from '../action-words';
import { damageFormula } from '../formulas';
import { nounText } from '../names';
import { buildCard, type CardPart, type InfoCard, meanFigure } from './card';
import { victimSubtitle } from './heading';
import { caughtRows, checkCard, oddsCard, STAGED_NOTE, saveRow } from './odds-card';

const CORVUS_HELP = `A corvus needs several men. Up to ${MAX_HELPERS} who stand at its end give their whole turn, and each helper adds ${signed(HELPER_BONUS)}.`;

function blastPart(view: View, { blast: odds, felled, staged }: Extract<ActionOdds, { kind: 'blast' }>): CardPart {
  const { blast, victims, enemyMen } = odds;
  const own = new Set(
    victims.flatMap(({ victim, own }) => (own ? nounText(wholeOf(subjectOfVictim(view, victim).noun)) : [])),
  );
  const warnings = [own.size > 0 && `It would catch your own ${[...own].join(', ')}.`];
  const men = { value: String(enemyMen), label: enemyMen === 1 ? 'man caught' : 'men caught' };
  if (staged) return { figures: [men], rows: [saveRow(blast)], notes: [STAGED_NOTE], warnings };
  const rows = [{ name: 'Damage', value: damageFormula(blast.damage) }, saveRow(blast), ...caughtRows(view, odds)];
  return { figures: [men, meanFigure(felled, 'felled')], rows, warnings };
}

export function actionOddsPart(view: View, odds: ActionOdds | null): CardPart {
  switch (odds?.kind) {
    case 'strikes': {
      const card = oddsCard(view, odds.first);
      return { ...card, subtitle: `${counted(odds.count, 'blow')} at the ${card.title.toLowerCase()}` };
    }
    case 'check': {
      const notes = odds.againstDodge.map((chance) => `${percent(chance, 1)} against a dodge.`);
      const mends = odds.mends ? [`Success puts back ${damageFormula(odds.mends)} hp.`] : [];
      return { ...checkCard(odds.check, 'to succeed'), notes: [...mends, ...notes] };
    }
    case 'blast':
      return blastPart(view, odds);
    case 'mend':
      return {
        subtitle: victimSubtitle(view, odds.victim),
        figures: [meanFigure(odds.mean, 'hp a round')],
        rows: [{ name: 'Puts back', value: damageFormula(odds.amount) }],
      };
    case 'dig': {
      const value = `${damageFormula(odds.damage)}, less ${odds.hardness}`;
      return {
        subtitle: victimSubtitle(view, odds.victim),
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

export function actionCard(view: View, { worker, action, odds, order }: ActionPreview): InfoCard {
  const [words, part] = [actionWordsOf(action, worker), actionOddsPart(view, odds)];
  if (!order) return buildCard({ ...part, title: words.title, notes: [words.help], ruleNotes: [words.rule] });
  const { sent, carrier, detour, heavesCorvus } = order;
  const notes = [
    sent !== null && (sent > 1 ? `The nearest ${sent} will go.` : 'The nearest man will go.'),
    carrier && `The ${familyOf(carrier)} cannot get to the wall there, so it drops its corvus.`,
    detour && `${detour.refused} He goes round to another side.`,
  ];
  return buildCard({ notes }, part, {
    title: words.title,
    subtitle: [timingOf(order), part.subtitle].filter(Boolean).join(' · '),
    notes: [heavesCorvus ? CORVUS_HELP : actionHelp(words)],
  });
}
