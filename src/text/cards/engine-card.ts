import { isEngineBroken } from '../../battle/combat/defences';
import { rowOf } from '../../battle/core/pieces';
import type { Engine, View } from '../../battle/core/state';
import { crewRows, engineSpeed, rangedRowOf } from '../../battle/engines/crew';
import { munitionsInStock, stockOf } from '../../battle/engines/loading';
import { carriedBy, isCarried } from '../../battle/transport/carried';
import { SHAKEN } from '../../rules/combat/conditions';
import { crewToMove, effectiveCrewSize } from '../../rules/engines/crew';
import {
  type EngineFamily,
  type EngineRow,
  isCarrier,
  isRam,
  isSpan,
  type RangedRow,
} from '../../rules/engines/engine-row';
import { BROKEN_PENALTY, listedDamage } from '../../rules/engines/engines';
import { ARMOURS, type Fittings } from '../../rules/engines/fittings';
import { munitionName } from '../../rules/engines/munitions';
import { maxRange } from '../../rules/engines/range';
import { engineRow, soldierRow } from '../../rules/kinds';
import { meanDamage, NO_SOAK } from '../../rules/rolls/damage';
import { distanceText, squaresText } from '../../util/distance';
import { capitalised, counted, signed } from '../../util/words';
import { damageFormula } from '../formulas';
import type { CardPart } from './card';
import { buildCard, type CardRow, type InfoCard, listWithCounts, type OrAbsent, stateNote } from './card';
import { pieceFirePart } from './fire-odds';
import { victimCard } from './heading';
import { roughDamage } from './leads';
import { crewFeverNote } from './systems/lull';

const FAMILY_ROLES: Record<EngineFamily, string> = {
  ballista: 'A giant crossbow. It shoots straight at what it can see.',
  cannon: 'A gun that fires straight at what it can see.',
  drake: 'It sprays burning oil over all that is close in front of it.',
  bombard: 'A stubby gun that lobs its shot over walls.',
  catapult: 'It lobs stones over walls, but not at anything close.',
  trebuchet: 'It lobs great stones a long way, but not at anything close.',
  springal: 'It lobs a shower of shot at troops.',
  ram: 'A beam that its crew swing at a gate or a wall.',
  gallery: 'A roofed shed on wheels. It shelters its crew, sappers who dig, and a ram, which then needs no charge.',
  tower:
    'A tower on wheels, for getting onto a wall. Its pushers cannot be hit, and its riders seldom are. If it falls, all inside are buried.',
  ladder: 'Once it is raised, anyone can climb it.',
  bridge: 'It spans a moat or a ditch.',
  corvus: 'A hooked gangway, dropped from a tower or a barge.',
  wagon: 'It carries an engine that could not otherwise move.',
  barge: 'It carries an engine and men over water. Without its sail it can only be poled.',
  bomb: 'It is carried up, lit and left.',
};

function rangedPart(engine: Engine, gun: RangedRow): CardPart {
  const { spray, increment, minRange } = gun;
  const stocks = munitionsInStock(engine).flatMap((munition) => {
    const stock = stockOf(engine, munition);
    return Number.isFinite(stock) ? { name: capitalised(munitionName(gun, munition)), value: `${stock} left` } : [];
  });
  const reach = minRange > 0 ? distanceText(minRange, maxRange(gun)) : distanceText(maxRange(gun));
  const facts: OrAbsent<CardRow>[] = [
    { name: 'A hit does', value: roughDamage(meanDamage(listedDamage(gun), NO_SOAK)) },
    spray
      ? { name: 'Line, or cone', value: `${distanceText(spray.line)}, ${distanceText(spray.cone)}` }
      : { name: 'Range', value: reach, topic: 'range' },
    { name: 'Actions to aim, load', value: `${gun.aim}, ${gun.load}` },
    gun.splash + gun.burst > 0 && {
      name: gun.splash > 0 ? 'Splash' : 'Burst',
      value: distanceText(gun.splash + gun.burst),
    },
    engine.munition !== 'plain' && {
      name: engine.loadLeft > 0 ? 'Loading' : 'Loaded with',
      value: munitionName(gun, engine.munition),
      topic: 'munitions',
    },
    ...stocks,
  ];
  const rows: OrAbsent<CardRow>[] = [
    { name: 'Damage', value: damageFormula(listedDamage(gun)) },
    !spray && { name: 'Range increment', value: distanceText(increment), topic: 'range' },
  ];
  return { facts, rows };
}

function assaultPart(engine: Engine, row: EngineRow): CardPart {
  return {
    facts: [
      isSpan(row) && { name: 'Length, width', value: `${distanceText(row.length)}, ${distanceText(row.width)}` },
      isCarrier(row) && row.deck > 0 && { name: 'Height', value: distanceText(row.deck) },
      isCarrier(row) && row.capacity > 0 && { name: 'Carries', value: `${row.capacity} men` },
      isCarrier(row) && row.sail > 0 && { name: 'Sail', value: `${engine.sail} of ${row.sail} health` },
    ],
    rows: [
      isRam(row) && { name: 'Damage', value: `${damageFormula(listedDamage(row))} + crew’s Strength`, topic: 'rams' },
    ],
  };
}

function fittingNames({
  masterwork,
  enchantment,
  armour,
  warding,
  platform,
  head,
  tethers,
  improvised,
}: Fittings): string[] {
  const names = [
    enchantment ? 'enchanted' : masterwork && 'finely made',
    armour && `${warding ? 'enchanted ' : ''}${ARMOURS[armour].name} armour`,
    platform && 'targeting platform',
    head && `${head} head`,
    tethers && 'tethers',
    improvised && 'improvised',
  ];
  return names.filter((name) => typeof name === 'string');
}

export function engineCard(view: View, engine: Engine): InfoCard {
  const row = engineRow(engine);
  const gun = rangedRowOf(engine);
  const least = crewToMove(row);
  const facts: CardRow[] = [
    {
      name: 'Crew',
      value: `${effectiveCrewSize(crewRows(engine))} (needs ${least < row.crew ? `${least} to ` : ''}${row.crew})`,
    },
    {
      name: 'Speed',
      value: isCarried(engine) ? 'carried' : row.speed === 0 ? 'fixed' : squaresText(engineSpeed(engine)),
    },
  ];
  const [leader, ...rest] = engine.crew.map(
    (man) => `${soldierRow(man).name}${man.hp < soldierRow(man).hp ? ` on ${man.hp} health` : ''}`,
  );
  const [fittings, riders] = [fittingNames(engine.fittings), carriedBy(view, engine).map((rider) => rowOf(rider).name)];
  const shaken = engine.crew.filter((man) => man.shaken).length;
  const notes = [
    shaken > 0 && `${counted(shaken, 'man is', 'men are')} shaken by fear.`,
    fittings.length > 0 && `${capitalised(fittings.join(', '))}.`,
    leader && `Leader: ${leader}.${rest.length > 0 ? ` Crew: ${listWithCounts(rest)}.` : ''}`,
    riders.length > 0 && `Aboard: ${listWithCounts(riders)}.`,
    crewFeverNote(engine),
  ];
  const warnings = [
    engine.burning && 'On fire: it burns a little more each round.',
    engine.crew.some(({ burning }) => burning) && 'Some of the crew are on fire.',
    engine.disabled && 'Disabled, until it is repaired.',
  ];
  const { enchantment, warding } = engine.fittings;
  const ruleNotes = [
    !!engine.crew[0]?.shaken && `Its leader has ${signed(SHAKEN)} on its rolls.`,
    !!enchantment && `Its enchantment is ${signed(enchantment)}.`,
    !!warding && `Its armour is ${signed(warding)}.`,
  ];
  return buildCard(
    victimCard(view, { kind: 'engine', engine }),
    pieceFirePart(view, engine),
    stateNote(
      isEngineBroken(engine),
      'Damaged: it still works, but less well, and moves at half speed. Its crew can repair it.',
      `Broken: ${signed(BROKEN_PENALTY)} on attacks and damage.`,
    ),
    gun ? rangedPart(engine, gun) : assaultPart(engine, row),
    { lead: FAMILY_ROLES[row.family], facts, notes, ruleNotes, warnings },
  );
}
