import type { Victim } from '../../../battle/combat/victim';
import { isRefusal, refusalPrompt } from '../../../battle/core/command';
import { newEngine, newSoldier, standardOutfit } from '../../../battle/core/new-pieces';
import { pieceById, rowOf } from '../../../battle/core/pieces';
import type { Engine, Piece, View } from '../../../battle/core/state';
import { workersOf } from '../../../battle/engines/assembly';
import { type ArmyList, armyListOf, type MusterChange } from '../../../battle/systems/muster/army-list';
import { billForOutfit } from '../../../battle/systems/muster/costs';
import { cellAt, cubesOf } from '../../../grid/board';
import type { DefenceItem, MusterPreview, RangeToWall, ShopItem } from '../../../preview/systems/muster';
import { assemblyOdds, isDefenceItem, shopPrice } from '../../../preview/systems/muster';
import { effectiveCrewSize } from '../../../rules/engines/crew';
import type { Fittings } from '../../../rules/engines/fittings';
import { kindForEra } from '../../../rules/firearms/prices';
import { type EngineKind, engineRow, isEngineKind, kindRow } from '../../../rules/kinds';
import { ASSEMBLY, ASSEMBLY_DC, buildingCheck, needsAssembly, sortByCraft } from '../../../rules/muster/hours';
import { TREATMENT_PRICES } from '../../../rules/muster/prices';
import { successChance } from '../../../rules/rolls/check';
import { meanDamage, NO_SOAK } from '../../../rules/rolls/damage';
import { diceName } from '../../../rules/rolls/dice';
import { BOILING_OIL } from '../../../rules/siege-work';
import type { SoldierRow } from '../../../rules/soldiers/soldiers';
import { distanceText } from '../../../util/distance';
import { clickTo, type Prompt, pointAt } from '../../../util/prompts';
import { capitalised, counted, formatGold, percent } from '../../../util/words';
import { checkFormula } from '../../formulas';
import { paragraph } from '../../paragraph';
import type { CardPart } from '../card';
import { buildCard, type CardRow, type InfoCard } from '../card';
import { victimSubtitle } from '../heading';
import { pieceCard } from '../inspect-card';
import { roughDamage } from '../leads';

const NOWHERE = { x: 0, y: 0, z: 0 };

function treatmentPriceRows(kind: 'gate' | 'building'): CardRow[] {
  return Object.entries(TREATMENT_PRICES[kind]).map(([size, gold]) => ({
    name: `${capitalised(size)} ${kind}`,
    value: formatGold(gold),
  }));
}

const DEFENCE_CARDS: Record<DefenceItem, InfoCard> = {
  oil: {
    title: 'Pot of boiling oil',
    lead: 'Any soldier on a wall can pour a pot on those below. It sets men and timber alight.',
    facts: [
      {
        name: `Within ${distanceText(BOILING_OIL.radius)}`,
        value: roughDamage(meanDamage(BOILING_OIL.damage, NO_SOAK)),
      },
    ],
    rows: [{ name: 'Damage', value: diceName(BOILING_OIL.damage.dice) }],
  },
  treat: {
    title: 'Magical treatment',
    lead: 'Makes a wall, a gate or a building twice as tough. A stack of wall is treated from top to bottom.',
    facts: [
      { name: 'Wall, each block', value: formatGold(TREATMENT_PRICES.cube) },
      ...treatmentPriceRows('gate'),
      ...treatmentPriceRows('building'),
    ],
    ruleNotes: ['It doubles hardness and hit points.'],
  },
  lock: {
    title: 'Arcane lock',
    lead: 'Makes a gate far harder to burst open. It can still be battered down.',
    ruleNotes: ['It adds 10 to the break DC.'],
  },
};

/** The odds that the best craftsman among `men` builds an engine. */
export function buildingOdds(men: readonly SoldierRow[], fittings: Fittings): string {
  const [craftsman] = sortByCraft(men);
  if (!craftsman) return 'There is nobody to do the building.';
  const check = buildingCheck(craftsman, fittings);
  const odds = `builds it well ${percent(successChance(check))} of the time`;
  return `Your ${craftsman.name} ${odds}. If he fails, it starts damaged, and cannot be used until it is repaired.`;
}

/** The check behind `buildingOdds`. */
export function buildingRule(men: readonly SoldierRow[], fittings: Fittings): string {
  const [craftsman] = sortByCraft(men);
  return craftsman ? `Craft: ${checkFormula(buildingCheck(craftsman, fittings))}.` : '';
}

function pricePart(view: View, type: EngineKind, built: boolean): CardPart {
  const [row, outfit] = [kindRow(type), standardOutfit(type)];
  const { engine, crew, shot } = billForOutfit(type, outfit, built);
  const shots = outfit.ammo === null ? '' : `, ${counted(outfit.ammo, 'shot')} ${formatGold(shot)}`;
  const men = [...workersOf(armyListOf(view).army), ...outfit.crew.map((man) => kindRow(man))];
  const notes = [
    `${built ? 'Materials' : 'Engine'} ${formatGold(engine)}, crew ${formatGold(crew)}${shots}.`,
    needsAssembly(row) && `Assembly takes twice as long in an army of fewer than ${ASSEMBLY[row.size].workers}.`,
    built && buildingOdds(men, outfit.fittings),
  ];
  return { notes, ruleNotes: [built && buildingRule(men, outfit.fittings)] };
}

export function shopItemName(item: ShopItem): string {
  return isDefenceItem(item) ? DEFENCE_CARDS[item].title : capitalised(kindRow(item).name);
}

/** The figures of something on sale, and what makes up its price. */
export function shopItemCard(view: View, item: ShopItem, built: boolean): InfoCard {
  if (item === 'oil')
    return { ...DEFENCE_CARDS.oil, subtitle: `You have ${counted(view.oil + armyListOf(view).oil, 'pot')}` };
  if (isDefenceItem(item)) return DEFENCE_CARDS[item];
  const piece = isEngineKind(item)
    ? newEngine(-1, view.side, item, NOWHERE, standardOutfit(item))
    : newSoldier(-1, view.side, kindForEra(item, view.guns), NOWHERE);
  const victim: Victim =
    piece.kind === 'engine' ? { kind: 'engine', engine: piece } : { kind: 'soldier', soldier: piece };
  const alone = { ...view, pieces: [piece] };
  const { gold, hours } = shopPrice(item, built, view.guns);
  const figures = [{ value: formatGold(gold), label: isEngineKind(item) ? 'in all' : 'to hire' }];
  if (hours > 0) figures.push({ value: `${hours} h`, label: built ? 'of work' : 'to assemble' });
  return buildCard(
    pieceCard(alone, piece),
    { subtitle: victimSubtitle(alone, victim, true), figures },
    isEngineKind(item) && pricePart(view, item, built),
  );
}

function rangeNote({ feet, penalty, problem }: RangeToWall): string {
  const distance = `The wall is ${distanceText(feet)} off`;
  if (problem === 'too-near') return `${distance}, which is too close for it.`;
  if (problem === 'too-far') return `${distance}, out of its reach.`;
  return penalty < 0 ? `${distance}. It would hit more often from nearer.` : `${distance}.`;
}

/** Completes "Click to". */
function changeText(view: View, change: MusterChange, carrier: Engine | undefined): string {
  const where = carrier ? `aboard the ${rowOf(carrier).name}` : 'here';
  if (change.kind === 'place') return `move the ${rowOf(pieceById(view, change.piece) as Piece).name} ${where}`;
  if (change.kind === 'buy')
    return `${change.built ? 'build' : isEngineKind(change.type) ? 'buy' : 'hire'} the ${kindRow(change.type).name} ${where}`;
  const { improvement, on } = change as Extract<MusterChange, { kind: 'improve' }>;
  if (improvement.kind === 'lock') return on ? 'lock this gate' : 'take the lock off this gate';
  const what =
    improvement.kind === 'wall'
      ? `stack of ${counted(cubesOf(cellAt(view.board, improvement)), 'block')}`
      : improvement.kind;
  return on ? `treat this ${what}` : `take the treatment off this ${what}`;
}

export function musterPrompt(view: View, preview: MusterPreview): Prompt {
  if (!preview.change) {
    if (isRefusal(preview.reason)) return refusalPrompt(preview.reason);
    return preview.reason === 'needs-gate' ? pointAt('a gate') : pointAt('a wall, a gate or a building');
  }
  const { change, gold, hours, carrier, range } = preview;
  const costs = [gold > 0 && formatGold(gold), hours > 0 && counted(hours, 'hour')].filter(Boolean).join(' and ');
  return clickTo(`${changeText(view, change, carrier)}${costs && `, for ${costs}`}`, range && rangeNote(range));
}

export function assemblyNote(armyList: ArmyList, engine: Engine, withRule: boolean = false): string | null {
  const odds = assemblyOdds(armyList, engine);
  if (!odds) return null;
  const [men, needed] = [counted(odds.gang.length, 'man', 'men'), ASSEMBLY[engineRow(engine).size].workers];
  return paragraph([
    odds.times > 1 ? `Dismantled and assembled again by ${men} of your army.` : `Assembled by ${men} of your army.`,
    effectiveCrewSize(odds.gang) < needed && `With fewer than ${needed} it takes twice as long.`,
    odds.commanded && 'Your siege commander halves the time.',
    odds.allPass !== null &&
      `Some are untrained: ${percent(odds.allPass, 0)} that all get it right. If they fail it takes your spare hours, or starts disabled.`,
    withRule && odds.allPass !== null && `They roll Craft at DC ${ASSEMBLY_DC}.`,
  ]);
}
