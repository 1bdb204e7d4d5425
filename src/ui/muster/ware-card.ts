import { billFor, standardOutfit, workersOf } from '../../battle/muster/bill';
import { bookOf } from '../../battle/muster/book';
import { newEngine, newSoldier } from '../../battle/new-pieces';
import type { View } from '../../battle/state';
import { chanceOf, total } from '../../rules/check';
import { diceName } from '../../rules/dice';
import { BOILING_OIL } from '../../rules/fieldwork';
import { ofItsDay } from '../../rules/firearms-trade';
import type { Fittings } from '../../rules/fittings';
import type { EngineKind, Kind } from '../../rules/kinds';
import { isEngineKind, kindRow } from '../../rules/kinds';
import { ASSEMBLY, buildingCheck, bySkill, needsAssembly } from '../../rules/muster-hours';
import { TREATMENT_PRICES } from '../../rules/muster-prices';
import type { SoldierRow } from '../../rules/soldiers';
import { capitalised, counted, goldPieces, percent } from '../../rules/words';
import { pieceCard } from '../battle/preview/inspect';
import type { Card, Row } from '../battle/preview/proposal';
import { isWork, listingOf, type Ware, WORKS, type Work } from './wares';

const NOWHERE = { x: 0, y: 0, z: 0 };

function bySize(kind: 'gate' | 'building'): Row[] {
  return Object.entries(TREATMENT_PRICES[kind]).map(([size, gold]) => ({
    name: `${capitalised(size)} ${kind}`,
    value: goldPieces(gold),
  }));
}

const WORK_CARDS: Record<Work, Pick<Card, 'rows' | 'notes'>> = {
  oil: {
    rows: [{ name: 'Damage', value: `${diceName(BOILING_OIL.damage.dice)} within ${BOILING_OIL.radius} ft` }],
    notes: ['Any soldier on a wall can pour a pot on those below. It sets men and timber alight.'],
  },
  treat: {
    rows: [
      { name: 'Wall, each 5-ft cube', value: goldPieces(TREATMENT_PRICES.cube) },
      ...bySize('gate'),
      ...bySize('building'),
    ],
    notes: ['Doubles hardness and hit points. A stack of wall is treated from top to bottom.'],
  },
  lock: { notes: ['Adds 10 to the DC to burst a gate open. It can still be battered down.'] },
};

/** The odds of building an engine, with the best craftsman of some men. */
export function buildingOdds(men: readonly SoldierRow[], fittings: Fittings): string {
  const [craftsman] = bySkill(men);
  if (!craftsman) return 'There is nobody to do the building.';
  const check = buildingCheck(craftsman, fittings);
  const odds = `makes the DC ${total(check.against)} Craft check ${percent(chanceOf(check))} of the time`;
  return `Your ${craftsman.name} ${odds}. If he fails, it starts broken and disabled.`;
}

function priceNotes(view: View, type: EngineKind, built: boolean): string[] {
  const [row, outfit] = [kindRow(type), standardOutfit(type)];
  const { engine, crew, shot } = billFor(type, outfit, built);
  const shots = outfit.ammo === null ? '' : `, ${counted(outfit.ammo, 'shot')} ${goldPieces(shot)}`;
  const men = [...workersOf(bookOf(view).army), ...outfit.crew.map((man) => kindRow(man))];
  const notes = [
    `${built ? 'Materials' : 'Engine'} ${goldPieces(engine)}, crew ${goldPieces(crew)}${shots}.`,
    needsAssembly(row) && `Assembly takes twice as long in an army of fewer than ${ASSEMBLY[row.size].workers}.`,
    built && buildingOdds(men, outfit.fittings),
  ];
  return notes.filter((note) => note !== false);
}

function sampleCard(view: View, type: Kind): Card {
  const piece = isEngineKind(type)
    ? newEngine(-1, view.side, type, NOWHERE, standardOutfit(type))
    : newSoldier(-1, view.side, ofItsDay(type, view.guns), NOWHERE);
  return pieceCard({ ...view, pieces: [piece] }, piece);
}

/** The figures of something on sale, and what makes up its price. */
export function wareCard(view: View, ware: Ware, built: boolean): Card {
  if (isWork(ware)) {
    const subtitle = ware === 'oil' ? `You have ${counted(view.oil + bookOf(view).oil, 'pot')}` : undefined;
    return { title: WORKS[ware].name, subtitle, ...WORK_CARDS[ware] };
  }
  const card = sampleCard(view, ware);
  const { gold, hours } = listingOf(ware, built, view.guns);
  const figures = [{ value: goldPieces(gold), label: isEngineKind(ware) ? 'in all' : 'to hire' }];
  if (hours > 0) figures.push({ value: `${hours} h`, label: built ? 'of work' : 'to assemble' });
  const notes = [...(card.notes ?? []), ...(isEngineKind(ware) ? priceNotes(view, ware, built) : [])];
  return { ...card, subtitle: card.subtitle?.replace(/^\d+ of /, ''), figures, notes };
}
