import type { Command } from '../battle/command';
import { pieceById } from '../battle/pieces';
import type { Option, Question } from '../battle/question';
import type { Soldier, View } from '../battle/state';
import { best } from '../grid/pick';
import { fullAttackPenalties } from '../rules/arms';
import { hitsToWin } from '../rules/duelling';
import { soldierRow } from '../rules/kinds';
import { REGARD } from '../rules/performance';
import { SPELLS } from '../rules/spells';
import { DARING, prowessOf } from './duelling';
import type { Mind } from './mind';

/** What a dodge's −2 adds to the chance of each later blow. */
const OPENING = 0.1;
/** A victory point, as a share of a step in the crowd's regard. */
const POINT = 0.55;

/** A dodge leaves him open, and any immediate action leaves none for his resolve. */
function guardWorth(view: View, { who, matter, otherwise }: Question, { act, good, cost }: Option): number {
  const [man, foe] = [who, 'by' in matter ? matter.by : who].map(({ id }) => pieceById(view, id as number) as Soldier);
  const row = foe && soldierRow(foe);
  const more =
    matter.kind !== 'manoeuvre' &&
    row &&
    foe.actions === 0 &&
    foe.gait !== 'charge' &&
    fullAttackPenalties(row, row.weapon).length > 1;
  const bloody = view.duel && hitsToWin(view.duel.terms) === null && !view.duel.terms.safe;
  const saving = bloody && cost && !man.mettle?.resolved && matter.kind === 'strike' ? (matter.deadly * good) / 2 : 0;
  return good - otherwise - (act === 'dodge' && more ? OPENING : 0) - saving;
}

function worthOf(view: View, question: Question, option: Option): number {
  const { matter, who, otherwise } = question;
  const { act, good, bad = 0, cost, spell } = option;
  const standing = view.crowd?.standing[who.side ?? view.side];
  switch (act) {
    case 'dodge':
    case 'parry':
      return guardWorth(view, question, option);
    case 'counter': {
      const theirs = matter.kind === 'spell' && matter.spell ? SPELLS[matter.spell].level : 2;
      return good * (theirs + 1) - SPELLS[spell ?? 'dispel-magic'].level / 2;
    }
    case 'perform':
    case 'flourish':
    case 'buy':
      return (
        good -
        bad -
        otherwise +
        (act === 'flourish' ? 0.3 : 0) -
        (cost === 'point' ? POINT : cost === 'immediate' ? 0.3 : 0)
      );
    case 'heckle':
      return standing && REGARD[standing.attitude].favour > 0 ? good - POINT : 0;
    case 'bribe':
      return good - bad;
    case 'accept': {
      const [own, theirs] = [who, 'by' in matter ? matter.by : who].map(
        ({ id }) => pieceById(view, id as number) as Soldier,
      );
      return prowessOf(own, theirs) - DARING * prowessOf(theirs, own);
    }
    default:
      return good;
  }
}

/** The option that it thinks best, or null if none is worth taking. */
function bestOption(view: View, question: Question): number | null {
  const option = best(question.options, (one) => worthOf(view, question, one), 0);
  return option ? question.options.indexOf(option) : null;
}

export function answerCommand({ view, memory, care, dice }: Mind, question: Question): Command {
  const blind = memory.level === 'random' || (care.careless && dice.roll(2) === 1);
  const whim = blind ? dice.roll(question.options.length + 1) - 2 : -1;
  const option = memory.level === 'idle' ? null : blind ? (whim < 0 ? null : whim) : bestOption(view, question);
  return { type: 'answer', option };
}
