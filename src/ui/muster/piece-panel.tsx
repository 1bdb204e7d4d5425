import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  asPlacedByLevel,
  billForEngine,
  carriedBy,
  crewRows,
  type Engine,
  goldSpentOn,
  hoursSpentOn,
  isLooseHorse,
  maxCrewOf,
  outfitOf,
  type Piece,
  type Soldier,
  workersOf,
} from '../../battle';
import type { EngineLoadout } from '../../level';
import {
  buildingHours,
  crewActions,
  diceName,
  disableCheck,
  effectiveCrewSize,
  enginePrice,
  engineRow,
  gunIssuePrice,
  isGunOnSale,
  isRanged,
  MAX_PROTECTION,
  NIGHT_RAID,
  ringPrice,
  soldierRow,
  successChance,
  sum,
  whyCannotFit,
} from '../../rules';
import { assemblyNote, buildingOdds, buildingRule, pieceCard } from '../../text';
import { counted, formatGold, percent } from '../../util/words';
import { CardBody } from '../battle/hud/card-body';
import { areDetailsOpen } from '../card-details';
import { openPanel } from '../components/panel-toggle';
import { ariaKeyOf } from '../input/keyboard/key-presses';
import { PieceLine } from './army-panel';
import { Dropdown, gradeName, PricedCheckbox } from './fields';
import { GunFields } from './gun-fields';
import type { MusterController } from './muster-controller';
import { CrewFields, FittingFields, ShotFields } from './outfit-fields';

function Section({ name, cost, children }: { name: string; cost: string; children: ComponentChildren }): JSX.Element {
  return (
    <section aria-label={name}>
      <h3>
        {name} <span>{cost}</span>
      </h3>
      {children}
    </section>
  );
}

function BuildingField({ muster, engine }: { muster: MusterController; engine: Engine }): JSX.Element {
  const [armyList, row] = [muster.armyList.value, engineRow(engine)];
  const workers = workersOf(armyList.army);
  return (
    <>
      <PricedCheckbox
        name="Build it in camp"
        cost={`${formatGold(enginePrice(row, engine.fittings, true))}, ${buildingHours(row)} h`}
        on={armyList.built.includes(engine.id)}
        onChange={(on) => muster.change({ kind: 'build', piece: engine.id, on })}
      />
      <p>
        {buildingOdds(workers, engine.fittings)} {areDetailsOpen.value && buildingRule(workers, engine.fittings)}
      </p>
    </>
  );
}

function EngineSections({ muster, engine }: { muster: MusterController; engine: Engine }): JSX.Element {
  const [armyList, row] = [muster.armyList.value, engineRow(engine)];
  const [bill, hours] = [billForEngine(armyList, engine), hoursSpentOn(armyList, engine)];
  const note = assemblyNote(armyList, engine, areDetailsOpen.value);
  const refit = (outfit: Partial<EngineLoadout>): void => muster.change({ kind: 'refit', piece: engine.id, outfit });
  const fields = { row, outfit: outfitOf(engine), refit };
  const crew = crewRows(engine);
  const room = maxCrewOf(engine);
  const buildable = !asPlacedByLevel(armyList, engine) && !engine.fittings.improvised;
  return (
    <>
      <Section name="Crew" cost={formatGold(bill.crew)}>
        <p>
          Worth {effectiveCrewSize(crew)}; needs {row.crew}, with room for {room}.{' '}
          {isRanged(row) &&
            `${counted(crewActions(row, crew), 'action')} a turn: ${row.aim} to aim, ${row.load} to load.`}
        </p>
        <CrewFields view={muster.view.value} {...fields} />
      </Section>
      {isRanged(row) && (
        <Section name="Shot" cost={formatGold(bill.shot)}>
          <ShotFields {...fields} row={row} />
        </Section>
      )}
      {!whyCannotFit(row, { armour: 'hide' }, 'armour') && (
        <Section name="Fittings" cost={formatGold(bill.fittings)}>
          <FittingFields {...fields} />
        </Section>
      )}
      {(buildable || note) && (
        <Section name="The engine" cost={`${formatGold(bill.engine)}${hours > 0 ? `, ${hours} h` : ''}`}>
          {note && <p>{note}</p>}
          {buildable && <BuildingField muster={muster} engine={engine} />}
        </Section>
      )}
    </>
  );
}

function RingSection({ muster, soldier }: { muster: MusterController; soldier: Soldier }): JSX.Element {
  const { ring = 0, protection = 0 } = soldierRow(soldier);
  const bonuses = Array.from({ length: MAX_PROTECTION - protection }, (_, index) => protection + index + 1);
  return (
    <Section name="Magic" cost={formatGold(ringPrice(ring))}>
      <Dropdown<number>
        name="Ring of protection"
        help="Makes him harder to hit, even with bullets, pellets and rays."
        rule="A deflection bonus to AC."
        value={ring}
        options={[
          [0, 'None'],
          ...bonuses.map((bonus): [number, string] => [bonus, `${gradeName(bonus)}, ${formatGold(ringPrice(bonus))}`]),
        ]}
        onChange={(bonus) => muster.change({ kind: 'ring', piece: soldier.id, bonus })}
      />
    </Section>
  );
}

function RaidSection({ muster, soldier }: { muster: MusterController; soldier: Soldier }): JSX.Element | null {
  const check = disableCheck(soldierRow(soldier));
  if (!check) return null;
  return (
    <Section name="Night raid" cost="">
      <PricedCheckbox
        name="Send him raiding"
        cost={`${NIGHT_RAID.hours} h`}
        on={muster.armyList.value.raiders.includes(soldier.id)}
        onChange={(on) => muster.change({ kind: 'raid', piece: soldier.id, on })}
      />
      <p>
        He has a {percent(successChance(check))} chance to sabotage the enemy’s dearest gun or ram, which then fails{' '}
        {areDetailsOpen.value ? diceName(NIGHT_RAID.rounds) : 'some'} rounds after its first use. He is back by dawn.
      </p>
    </Section>
  );
}

function SoldierSections({ muster, soldier }: { muster: MusterController; soldier: Soldier }): JSX.Element {
  const { guns } = muster.armyList.value;
  const hired = !asPlacedByLevel(muster.armyList.value, soldier);
  return (
    <>
      {hired && guns && isGunOnSale('snaplock-musket', guns) && (
        <Section name="Firearm" cost={formatGold(gunIssuePrice(soldierRow(soldier), guns))}>
          <GunFields muster={muster} soldier={soldier} guns={guns} />
        </Section>
      )}
      {hired && !isLooseHorse(soldier) && <RingSection muster={muster} soldier={soldier} />}
      <RaidSection muster={muster} soldier={soldier} />
    </>
  );
}

export function PiecePanel({ muster, piece }: { muster: MusterController; piece: Piece }): JSX.Element {
  const [view, armyList] = [muster.view.value, muster.armyList.value];
  const card = pieceCard(view, piece);
  useEffect(() => openPanel(null), [piece.id]);
  const riders = carriedBy(view, piece);
  const price = sum([piece, ...riders].map((one) => goldSpentOn(armyList, one)));
  return (
    <aside class="panel side-panel" aria-label="Chosen piece">
      <div class="panel-body" key={piece.id}>
        <div class="card">
          <CardBody
            card={piece.kind === 'soldier' ? card : { title: card.title, subtitle: card.subtitle, lead: card.lead }}
          />
        </div>
        {piece.kind === 'soldier' ? (
          <SoldierSections muster={muster} soldier={piece} />
        ) : (
          <EngineSections muster={muster} engine={piece} />
        )}
        {riders.length > 0 && (
          <Section name="Aboard" cost={formatGold(price - goldSpentOn(armyList, piece))}>
            <ul>
              {riders.map((rider) => (
                <PieceLine key={rider.id} muster={muster} pieces={[rider]} />
              ))}
            </ul>
          </Section>
        )}
      </div>
      <footer>
        {!asPlacedByLevel(armyList, piece) && (
          <button type="button" aria-keyshortcuts={ariaKeyOf('sell')} onClick={() => muster.sell()}>
            Sell {riders.length > 0 && 'all '}for {formatGold(price)}
          </button>
        )}
        <button type="button" aria-keyshortcuts={ariaKeyOf('cancel')} onClick={() => muster.cancel()}>
          Done
        </button>
      </footer>
    </aside>
  );
}
