import { effectsOf } from '../../../battle/combat/effects';
import type { Soldier, View } from '../../../battle/core/state';
import { roundsLeft } from '../../../battle/hazards/hazards';
import { castingsLeft, spellsLeft } from '../../../battle/systems/champions/spellbook';
import { isStaggered } from '../../../battle/systems/champions/wounds';
import { isSeenByCrowd } from '../../../battle/systems/crowd/crowd';
import type { ChampionOdds, ChampionPreview } from '../../../preview/systems/champions';
import { CHAMPION_FEATS, championStatsOf } from '../../../rules/champions/champions';
import { SPELLS } from '../../../rules/champions/spells';
import { CONDITIONS } from '../../../rules/combat/conditions';
import { DODGE } from '../../../rules/duel/duel-rules';
import { soldierRow } from '../../../rules/kinds';
import { successChance } from '../../../rules/rolls/check';
import { counted, percent, signed } from '../../../util/words';
import { actionWordsOf } from '../../action-words';
import { checkFormula, damageFormula } from '../../formulas';
import { actionOddsPart, helpPart } from '../action-card';
import type { CardPart, CardRow, InfoCard } from '../card';
import { buildCard, chanceFigure, meanFigure } from '../card';
import { victimSubtitle } from '../heading';
import { howOften, roughCount, roughDamage } from '../leads';
import { checkDetails, MEAN_DAMAGE, riskWarning, STAGED_NOTE } from '../odds-card';

/** His feats, spells and status effects. */
export function championPart(view: View, soldier: Soldier): CardPart {
  const { feats } = championStatsOf(soldierRow(soldier));
  const { rage, fatigued, held, feinted, swiftActionUsed, heartened } = effectsOf(soldier);
  const { duel, champion } = soldier;
  const spells = spellsLeft(soldier).map((spell) => `${SPELLS[spell].name} ×${castingsLeft(soldier, spell)}`);
  return {
    notes: [
      spells.length > 0 && `Spells: ${spells.join(', ')}.`,
      duel?.inChallenge && 'In a duel.',
      rage && `Raging for ${counted(roundsLeft(view, rage) + 1, 'round')}, with ${rage.hp} more health.`,
      fatigued && `Tired: ${CONDITIONS.fatigued.plain}.`,
      held && 'Held: he cannot move, and is helpless.',
      duel?.respite && 'Fighting on by resolve, until his next turn ends.',
      isStaggered(soldier) && 'Staggered: one action a turn.',
      feinted && 'Drawn off his guard by a feint.',
      duel?.dodge && 'Has dodged, and is easier to hit until his turn.',
      swiftActionUsed && view.duel && 'Has used his reaction.',
      champion?.counterReadied && 'Waits to counter a spell.',
      champion?.strikesNonlethally && 'Strikes with the flat of his blade.',
      champion?.castsOpenly && 'Casts openly, so enemies beside him get a free blow.',
      !!heartened && 'Heartened.',
      view.crowd && !isSeenByCrowd(view, soldier) && 'The crowd cannot see him.',
    ],
    ruleNotes: [
      feats.length > 0 && `Feats: ${feats.map((feat) => CHAMPION_FEATS[feat].name).join(', ')}.`,
      fatigued && `Fatigued: ${CONDITIONS.fatigued.summary}.`,
      duel?.dodge && `After a dodge: ${signed(DODGE.after)} AC.`,
      swiftActionUsed && view.duel && 'Has had his swift or immediate action.',
    ],
  };
}

/** His most important status, for the roster. */
export function championStatus(soldier: Soldier): string | null {
  const { held, rage } = effectsOf(soldier);
  const states = {
    Held: held,
    'On resolve': soldier.duel?.respite,
    Staggered: isStaggered(soldier),
    Raging: rage,
    'Countering ◆': soldier.champion?.counterReadied,
    Duelling: soldier.duel?.inChallenge,
  };
  return Object.entries(states).find(([, holds]) => holds)?.[0] ?? null;
}

function specialPart(view: View, odds: ChampionOdds): CardPart {
  const subtitle = 'victim' in odds && odds.victim ? victimSubtitle(view, odds.victim) : undefined;
  switch (odds.kind) {
    case 'hold':
      return {
        lead: `${howOften('Holds him fast', 1 - successChance(odds.save))}.`,
        figures: [chanceFigure(1 - successChance(odds.save), 'to hold him')],
        rows: checkDetails(odds.save).rows,
      };
    case 'heal':
      return {
        lead: `Gives back ${roughCount(odds.mean, 'health', 'health')}.`,
        figures: [meanFigure(odds.mean, 'health back')],
      };
    case 'shield':
      return { rows: [{ name: 'To AC and touch AC', value: signed(odds.bonus), topic: 'armor-class' }] };
    case 'sure-hit': {
      const sure = chanceFigure(1, 'to hit');
      if (odds.staged) return { lead: 'It cannot miss.', figures: [sure], notes: [STAGED_NOTE] };
      const figures = [sure, meanFigure(odds.mean, MEAN_DAMAGE), chanceFigure(odds.fell, 'to fell', 1)];
      const lead = `It cannot miss, and does ${roughDamage(odds.mean)}. ${howOften('Fells him', odds.fell)}.`;
      return { subtitle, lead, figures, rows: [{ name: 'Damage', value: damageFormula(odds.damage) }] };
    }
    case 'strike': {
      const penalty = view.crowd ? 'forfeits the duel, with the crowd harder to move' : 'forfeits';
      const warning = `${percent(odds.exposure, 1)} that your side is caught cheating, and ${penalty}.`;
      return { subtitle, warnings: [odds.exposure > 0 && warning] };
    }
    case 'tilt': {
      const unhorse = chanceFigure(odds.unhorse, 'to unhorse', 1);
      const lead = `${howOften('Hits', odds.hit)}. ${howOften('Unhorses him', odds.unhorse)}.`;
      return {
        subtitle,
        lead,
        figures: [chanceFigure(odds.hit, 'to hit'), unhorse, chanceFigure(odds.beHit, 'to be hit')],
      };
    }
  }
}

export function championActionCard(view: View, preview: ChampionPreview): InfoCard {
  const { worker, action, odds, special, concentration, provokes } = preview;
  const { title, help, rule } = actionWordsOf(action, worker);
  const facts = concentration.map(
    (check): CardRow => ({ name: 'To keep his mind on it', value: percent(successChance(check)), topic: 'spells' }),
  );
  const rows = concentration.map(
    (check): CardRow => ({ name: 'Concentration', value: checkFormula(check), topic: 'spells' }),
  );
  const open = [
    riskWarning({ opportunities: provokes, readied: 0 }),
    'He is casting openly, and a wound may spoil the spell.',
  ];
  const figures = { ...actionOddsPart(view, odds), ...(special && specialPart(view, special)) };
  return buildCard({ facts, rows }, figures, helpPart(figures, help, rule), {
    title,
    warnings: provokes > 0 ? open : [],
  });
}
