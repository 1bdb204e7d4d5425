import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { settings } from '../../storage';
import { DISTANCE_UNITS, type DistanceUnit } from '../../util/distance';
import { capitalised } from '../../util/words';
import { bindChoice, Choice, Toggle } from '../components/choice';
import { SettingRow } from './setting-row';

function UnitRow({ name, help, unit }: { name: string; help: string; unit: Signal<DistanceUnit> }): JSX.Element {
  return (
    <SettingRow name={name} help={help}>
      <Choice label={name} of={DISTANCE_UNITS} {...bindChoice(unit)}>
        {capitalised}
      </Choice>
    </SettingRow>
  );
}

export function WordsSection(): JSX.Element {
  return (
    <>
      <UnitRow name="Distances" help="A square is five feet, or a metre and a half." unit={settings.unit} />
      <SettingRow name="Details" help="The tabletop dice and modifiers behind each card and button.">
        <Toggle on={settings.details}>Keep open</Toggle>
      </SettingRow>
      <UnitRow name="Game master’s distances" help="For a battle with a game master." unit={settings.tableUnit} />
      <SettingRow name="Game master’s details" help="For a battle with a game master.">
        <Toggle on={settings.tableDetails}>Keep open at the table</Toggle>
      </SettingRow>
    </>
  );
}
