import { isCreature } from '../../battle/combat/victim';
import { rowOf } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { scatterDiceFor } from '../../battle/engines/firing';
import { isCarried, moverTypeOf } from '../../battle/transport/carried';
import type { ShotPreview } from '../../preview/engine-shot';
import { CANNON_WOUND } from '../../rules/engines/classic-rules';
import { ENGINES } from '../../rules/engines/engines';
import { IGNITION_CHANCE, MUNITIONS } from '../../rules/engines/munitions';
import type { Dice } from '../../rules/rolls/dice';
import { diceName } from '../../rules/rolls/dice';
import { distanceText, squaresText } from '../../util/distance';
import { capitalised, counted, percent, timesIn } from '../../util/words';
import { damageFormula } from '../formulas';
import type { CardPart } from './card';
import { buildCard, chanceFigure, type InfoCard, meanFigure, type OrAbsent } from './card';
import { ignitionFacts } from './fire-odds';
import { howOften, roughCount, roughDamage } from './leads';
import { caughtRows, MEAN_DAMAGE, oddsCard, saveRow } from './odds-card';

/** The lead and figures that replace those of a plain strike, where a shot falls on an area. */
function areaOdds({ shot, odds, blast, casualties, area }: ShotPreview): OrAbsent<CardPart> {
  const sprays = shot.manner === 'spray';
  const [hit, hits] = [
    chanceFigure(odds.hit, sprays ? 'to go off' : 'to hit'),
    howOften(sprays ? 'Goes off' : 'Hits', odds.hit),
  ];
  if (area)
    return {
      title: `An area ${squaresText(3)} across`,
      lead: `${hits}. ${howOften('Catches a man', area.chance)}.`,
      figures: [
        hit,
        chanceFigure(area.chance, 'to catch a man', 1),
        { value: area.men.toFixed(2), label: 'men caught' },
      ],
    };
  if (blast?.victims.every(({ own }) => own))
    return { lead: `${hits}, but catches no enemy.`, figures: [hit, { value: '0', label: 'caught' }] };
  const { victim } = odds.strike;
  if (!blast || !casualties || !victim) return null;
  const { felled, meanDamage } = casualties;
  const [label, verb] = isCreature(victim) ? ['to kill', 'Kills'] : ['to wreck', 'Wrecks it'];
  const [figure, words] =
    blast.enemyMen > 1
      ? [
          meanFigure(felled, `of ${blast.enemyMen} men felled`),
          `Fells ${roughCount(felled, 'man', 'men')} of ${blast.enemyMen}`,
        ]
      : [chanceFigure(felled, label, 1), howOften(verb, felled)];
  return {
    lead: `${hits}, for ${roughDamage(meanDamage)}. ${words}.`,
    figures: [hit, meanFigure(meanDamage, MEAN_DAMAGE), figure],
  };
}

/** A miss that strays by one d4 has this many squares to land on, all equally likely. */
const SCATTER_SQUARES = 32;

/** How far a scatter's dice can carry a shot. */
export function scatterText({ count, sides }: Dice): string {
  return squaresText(count, count * sides);
}

function strayPart({ shot, odds: { outcomes }, friendlyFire }: ShotPreview): CardPart {
  const [onHit, onMiss] = [scatterDiceFor(shot, true), scatterDiceFor(shot, false)];
  const strays = onMiss && outcomes.miss > 1e-9;
  const each = onMiss?.count === 1 ? `, ${percent(outcomes.miss / SCATTER_SQUARES)} each` : '';
  return {
    notes: [onHit && `Even a hit lands ${scatterText(onHit)} from the mark.`],
    rows: [
      onHit && { name: 'A hit scatters', value: diceName(onHit) },
      strays && { name: `A miss (${percent(outcomes.miss)}) scatters`, value: diceName(onMiss) },
    ],
    ruleNotes: [
      strays && `A miss lands ${scatterText(onMiss)} away, on the amber squares${each}.`,
      strays && !friendlyFire && 'None of yours is at risk.',
    ],
  };
}

function effectPart({ engine, shot, odds, spotter }: ShotPreview): CardPart {
  const { row, munition, manner, missile } = shot;
  const { fuse } = engine.laying;
  const special = munition === 'plain' ? null : MUNITIONS[munition];
  const ignites = row.damageType === 'fire' ? `, and has a ${IGNITION_CHANCE}% chance to set wood alight` : '';
  const wound = `A man takes ${damageFormula(CANNON_WOUND.damage)}, and on a ${CANNON_WOUND.mortalFrom} or more must save or die.`;
  const isBall = manner === 'classic' && missile === 'ball';
  const spots = spotter && spotter.id !== engine.id;
  const notes = [
    special && `${capitalised(special.name)}: ${special.role}`,
    munition === 'bomb' &&
      fuse > 0 &&
      `Its fuse burns for ${counted(fuse, 'round')}, so these figures are for those who stay.`,
    row.burst > 0 && `It strikes all within ${distanceText(row.burst)}${ignites}.`,
    row.patch && `It strikes a patch ${squaresText(2)} across: on a wall, two blocks by two.`,
    row.spray && 'Wood catches fire, and so does a man who is too slow to duck.',
    isBall && 'A ball can kill any man outright.',
    isCarried(engine) && row.aim > 0 && `It loses its aim whenever its ${ENGINES[moverTypeOf(engine)].name} moves.`,
    spotter === null && 'Nobody of yours sees that square, so the crew will learn nothing from a miss.',
    odds.outcomes.mishap > 0 &&
      special?.volatile &&
      `It goes wrong ${timesIn(odds.outcomes.mishap)}, and bursts among the crew.`,
  ];
  return {
    notes,
    ruleNotes: [
      !special && row.splash > 0 && `Half damage within ${distanceText(row.splash)}.`,
      isBall && wound,
      spots && `Your ${rowOf(spotter).name} is spotting: each miss that he reports adds +1.`,
    ],
  };
}

export function shotCard(view: View, preview: ShotPreview): InfoCard {
  const { engine, odds, blast, friendlyFire } = preview;
  const names = [...new Set(preview.endangered.map((friend) => rowOf(friend).name))];
  const mishap = percent(odds.outcomes.mishap);
  return buildCard(oddsCard(view, odds), areaOdds(preview), effectPart(preview), strayPart(preview), {
    facts: [
      ...(blast && blast.victims.length > 1 ? caughtRows(view, blast) : []),
      ...ignitionFacts(view, preview.ignitions),
    ],
    rows: [blast?.anySaves && saveRow(blast.blast)],
    warnings: [
      friendlyFire > 0 &&
        `${percent(friendlyFire)} to catch your own ${names.length > 3 ? 'men and engines' : names.join(', ')}.`,
      preview.explodes &&
        (engine.mishap ? `${mishap} that it blows up, unless it is repaired.` : `${mishap} that it blows up.`),
    ],
  });
}
