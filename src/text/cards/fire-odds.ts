import { isCreature } from '../../battle/combat/victim';
import type { Piece, View } from '../../battle/core/state';
import type { Square } from '../../grid/square';
import {
  type BurningOdds,
  chanceToCatchFire,
  type IgnitionOdds,
  pieceFireOdds,
  squareFireOdds,
} from '../../preview/fire-odds';
import { BURNING_DAMAGE, FIRE } from '../../rules/siege-work';
import { getOrCreate } from '../../util/cache';
import { capitalised, percent } from '../../util/words';
import { damageFormula } from '../formulas';
import { nameOfVictim } from '../names';
import type { CardPart, CardRow, OrAbsent } from './card';
import { oneDecimal, shortenRows } from './card';
import { roughCount } from './leads';

const chanceRow = (name: string, chance: number, when: string = ''): CardRow => ({
  name,
  value: `${percent(chance, 0)}${when}`,
});

const FIRE_RULES: CardRow[] = [
  { name: 'Fire, past hardness', value: `${damageFormula(BURNING_DAMAGE)} a round`, topic: 'fire' },
];
const SAVE_RULE: CardRow = { name: 'To escape fire', value: `Reflex DC ${FIRE.dc}`, topic: 'fire' };

/** A row for each kind of thing that a hit may set alight. */
export function ignitionFacts(view: View, odds: readonly IgnitionOdds[]): CardRow[] {
  const kinds = new Map<string, number[]>();
  for (const { victim, chance } of odds)
    if (chance > 0) getOrCreate(kinds, nameOfVictim(view, victim), () => []).push(chance);
  const rows = [...kinds].map(([name, chances]) => {
    const range = new Set([Math.min(...chances), Math.max(...chances)].map((chance) => percent(chance, 0)));
    return { name: `${capitalised(name)} catches fire`, value: `${[...range].join('–')} of hits` };
  });
  return shortenRows(rows, (count) => ({ name: `${count} other kinds`, value: 'may catch fire' }));
}

function burningFacts({ victim, meanDamage, goesOut, destroys, rounds, rolling }: BurningOdds): OrAbsent<CardRow>[] {
  const harm = { name: 'Fire does', value: `${oneDecimal(meanDamage)} damage a round` };
  if (!isCreature(victim))
    return [
      harm,
      { name: 'Burnt through in', value: roughCount(rounds, 'round') },
      { name: 'Goes out', value: 'only if doused' },
    ];
  return [
    chanceRow(victim.kind === 'crewman' ? 'A crewman’s fire goes out' : 'Fire goes out', goesOut, ' a round'),
    { ...harm, name: 'If not, it does' },
    destroys > 0 && chanceRow('Fells him next round', destroys),
    rolling !== null && chanceRow('Dousing himself works', rolling),
  ];
}

/** The odds of the fire on a square. */
export function squareFirePart(view: View, at: Square): OrAbsent<CardPart> {
  const odds = squareFireOdds(view, at);
  if (!odds) return null;
  const { spreads, catches } = odds;
  return {
    facts: [
      ...burningFacts(odds),
      spreads > 0 ? chanceRow('Spreads', spreads, ' a round') : { name: 'Spreads', value: 'no: nothing to catch' },
      catches !== null && chanceRow('The man in it catches fire', catches, ' a round'),
    ],
    rows: [...FIRE_RULES, SAVE_RULE],
  };
}

/** The odds of the fire that a piece has caught, or stands in. */
export function pieceFirePart(view: View, piece: Piece): OrAbsent<CardPart> {
  const burning = pieceFireOdds(view, piece);
  const [object, man] = [
    burning.find(({ victim }) => !isCreature(victim)),
    burning.find(({ victim }) => isCreature(victim)),
  ];
  const catches = chanceToCatchFire(view, piece);
  if (burning.length === 0 && catches === null) return null;
  const inFire = piece.kind === 'soldier' ? 'He stands in fire.' : 'Its crew stand in fire.';
  return {
    facts: [
      ...(object ? burningFacts(object) : []),
      ...(man ? burningFacts(man).slice(0, object ? 1 : undefined) : []),
      catches !== null && chanceRow('Catches fire', catches, ' a round'),
    ],
    notes: [
      burning.length > 0 &&
        (piece.kind === 'soldier' ? 'A friend who douses him never fails.' : 'Dousing it never fails.'),
    ],
    rows: [...FIRE_RULES, (!!man || catches !== null) && SAVE_RULE],
    warnings: [catches !== null && inFire],
  };
}
