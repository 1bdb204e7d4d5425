import type { Blast } from '../../battle/combat/blast/blast-victims';
import { defencesOf } from '../../battle/combat/defences';
import type { Strike } from '../../battle/combat/strike';
import { isCreature, type Victim } from '../../battle/combat/victim';
import type { View } from '../../battle/core/state';
import type { EngineShot } from '../../battle/engines/shot';
import { tracksWounds } from '../../battle/systems/champions/wounds';
import type { BlastOdds, StrikeOdds } from '../../preview/odds';
import type { ReactionRisk } from '../../preview/provocations';
import { usesGunpowder } from '../../rules/engines/engines';
import { dieToHit } from '../../rules/rolls/attack';
import { type Check, dieNeeded, type Modifier, successChance } from '../../rules/rolls/check';
import { getOrCreate } from '../../util/cache';
import { capitalised, counted, percent, signed } from '../../util/words';
import { checkFormula, damageFormula } from '../formulas';
import { modifierName } from '../modifiers';
import { nameOfVictim } from '../names';
import { paragraph } from '../paragraph';
import type { CardFigure, CardPart, CardRow, InfoCard, OrAbsent } from './card';
import { buildCard, chanceFigure, meanFigure, oneDecimal, shortenRows } from './card';
import { hardnessRow, victimHeading } from './heading';
import { howOften, roughCount, roughDamage } from './leads';
import { riderOddsRows } from './systems/cavalry';

export const MEAN_DAMAGE = 'damage a hit';
export const STAGED_NOTE = 'It is staged: a hit is counted, and does no harm.';

export function modifierRow(modifier: Modifier): CardRow {
  return { name: modifierName(modifier), value: signed(modifier.value), topic: modifier.topic };
}

/** The faces of a d20 up to `most`. */
export function dieRange(most: number): string {
  return most > 1 ? `1–${most}` : 'a 1';
}

/** Each modifier by name, the roll that is needed, and the parts of the AC or DC if it has several. */
export function checkDetails(check: Check, needed: number = dieNeeded(check)): CardPart {
  const roll = { name: checkFormula(check), value: needed > 20 ? 'impossible' : `${needed} or more`, total: true };
  return {
    rows: check.kind === 'discharge' ? [] : [...check.modifiers.map(modifierRow), roll],
    breakdowns: check.against.length > 1 ? [{ lead: 'Against', parts: check.against }] : [],
  };
}

/** `verb` begins the lead, and `label` follows the percentage. */
export function checkCard(check: Check, verb: string, label: string): CardPart {
  const chance = successChance(check);
  return { ...checkDetails(check), lead: `${howOften(verb, chance)}.`, figures: [chanceFigure(chance, label)] };
}

export function riskWarning({
  opportunities,
  readied,
  avoidable,
  patrolled,
  leavesRing,
  blocked,
}: ReactionRisk): string {
  const attacks = [
    opportunities > 0 && counted(opportunities, 'free blow'),
    readied > 0 && `${counted(readied, 'attack')} from ${readied > 1 ? 'enemies' : 'an enemy'} on guard`,
  ].filter(Boolean);
  return paragraph([
    blocked && 'The enemy blocks the way. The work cannot begin until it is cleared.',
    attacks.length > 0 && (avoidable ? `May draw ${attacks.join(' and ')}.` : `Draws ${attacks.join(' and ')}.`),
    patrolled && 'A patrol may ride up and strike.',
    leavesRing && 'He would leave the ring, and forfeit the duel.',
  ]);
}

/** What it is called to bring down a strike's victim: after a percentage, and to begin a sentence. */
export function fellingWords(view: View, { victim, soak }: Strike): [label: string, verb: string] {
  if (victim?.kind === 'soldier' && (soak.nonlethal || tracksWounds(view, victim.soldier)))
    return ['to fell', 'Fells him'];
  return victim && isCreature(victim) ? ['to kill', 'Kills'] : ['to wreck', 'Wrecks it'];
}

/** What the attack is for, as a figure and as the words that follow "Hits 3 times in 4". */
function outcomeOf(view: View, odds: StrikeOdds, victim: Victim): [CardFigure, string] {
  const { strike, structure, fell, meanDamage } = odds;
  if (structure) {
    const hits = structure.hitsToGiveWay;
    const goal = victim.kind === 'cube' ? 'to fall' : defencesOf(view, victim).broken ? 'to destroy' : 'to breach';
    const words = Number.isFinite(hits) ? `. ${capitalised(roughCount(hits, 'hit'))} ${goal}.` : ', but does no harm.';
    return [meanFigure(hits, `hits ${goal}`), words];
  }
  const [label, verb] = fellingWords(view, strike);
  const finish = fell < 0.005 ? 'One hit is hardly ever enough' : howOften(verb, fell);
  return [chanceFigure(fell, label, 1), `, for ${roughDamage(meanDamage)}. ${finish}.`];
}

function wallNotes({ structure, strike: { victim } }: StrikeOdds): OrAbsent<string>[] {
  if (!structure || victim?.kind !== 'cube') return [];
  const { stacksToRaze: stacks, hitsToRaze: hits } = structure;
  return [
    stacks === null && 'For a way in, choose a thin, straight stretch of the wall.',
    stacks !== null && stacks > 1 && `The wall is thick here: a way in takes ${stacks} stacks in a row.`,
    hits !== null &&
      Number.isFinite(hits) &&
      (victim.course === 0
        ? `The whole stack is rubble after ${roughCount(hits, 'hit')}.`
        : `Hit the bottom block instead, and the whole stack falls in ${roughCount(hits, 'hit')}.`),
  ];
}

function damageRow(strike: Strike | EngineShot): CardRow {
  const { attack, soak } = strike;
  const multiplied = 'row' in strike ? `Damage, ×${attack.times} to a sail` : `Damage, ×${attack.times} in a charge`;
  const terms = [
    damageFormula(attack.damage, attack.times),
    soak.halvings > 0 && 'halved',
    soak.hardness > 0 && `less ${soak.hardness}`,
    soak.nonlethal && 'nonlethal',
  ];
  return { name: attack.times > 1 ? multiplied : 'Damage', value: terms.filter(Boolean).join(', ') };
}

export function oddsCard(view: View, odds: StrikeOdds): InfoCard {
  const {
    strike,
    staged,
    outcomes: { critical, mishap },
  } = odds;
  const { attack, victim } = strike;
  const failure = 'row' in strike && usesGunpowder(strike.row) ? 'Misfire' : 'Mishap';
  const discharges = attack.check.kind === 'discharge';
  const hit = chanceFigure(odds.hit, discharges ? 'to go off' : 'to hit');
  const [outcome, effect] = victim && !staged ? outcomeOf(view, odds, victim) : [null, '.'];
  const harm = [meanFigure(odds.meanDamage, MEAN_DAMAGE), ...(outcome ? [outcome] : [])];
  const bonuses = staged ? [] : attack.damage.modifiers;
  const defences = odds.defences.map(({ act, hit }) => `${percent(hit, 1)} against a ${act}`);
  return buildCard(
    victim ? victimHeading(view, victim) : { title: 'Open ground' },
    checkDetails(attack.check, dieToHit(attack)),
    {
      lead: howOften(discharges ? 'Goes off' : 'Hits', odds.hit) + effect,
      figures: staged ? [hit] : [hit, ...harm],
      rows: [
        attack.missChance > 0 && {
          name: 'Concealment',
          value: `${attack.missChance}% of hits miss`,
          topic: 'concealment',
        },
        ...riderOddsRows(odds),
        !staged && damageRow(strike),
        victim && hardnessRow(view, victim),
        critical > 0 && {
          name: staged ? 'Critical' : `Critical, ×${attack.critical?.multiplier}`,
          value: percent(critical),
        },
        // A hand gun's misfire has rows of its own.
        mishap > 0 &&
          !('gunshot' in strike) && {
            name: `${failure} on ${dieRange(attack.fumble)}`,
            value: percent(mishap),
            topic: 'broken-engine',
          },
      ],
      breakdowns: bonuses.length > 0 ? [{ lead: 'Damage adds', parts: bonuses }] : [],
      notes: odds.deflected
        ? ['He will knock aside the first arrow or bullet that hits him this round.']
        : [...wallNotes(odds), defences.length > 0 && `To hit: ${defences.join(', and ')}.`, staged && STAGED_NOTE],
    },
  );
}

export function saveRow({ payload: { dc, onSave }, classic }: Blast): CardRow {
  if (dc === null) return { name: 'No save', value: '', topic: 'saves' };
  const value = classic?.cannonball ? 'takes 1d4' : onSave === 'half' ? 'halves' : 'escapes';
  return { name: `Reflex DC ${dc}`, value, topic: 'saves' };
}

export function caughtName(view: View, { victim, own }: { victim: Victim; own: boolean }): string {
  const name = nameOfVictim(view, victim);
  return own ? `your ${name}` : name;
}

/** Each kind of victim in a blast, with the range of the damage that it can expect. */
export function caughtRows(view: View, { victims }: BlastOdds): CardRow[] {
  const kinds = new Map<string, number[]>();
  for (const caught of victims) getOrCreate(kinds, caughtName(view, caught), () => []).push(caught.meanDamage);
  const rows = [...kinds].map(([name, means]) => ({
    name: capitalised(means.length > 1 ? `${name} ×${means.length}` : name),
    value: `takes ${[...new Set([Math.min(...means), Math.max(...means)].map(oneDecimal))].join('–')}`,
  }));
  return shortenRows(rows, (count) => ({ name: `${count} other kinds`, value: 'caught' }));
}
