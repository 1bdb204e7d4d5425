import type { JSX } from 'preact';
import { armyListOf, isHireable, type View } from '../../battle';
import type { EngineLoadout } from '../../level';
import {
  ARMOUR_TYPES,
  ARMOURS,
  availableKinds,
  countOfKind,
  type EngineRow,
  type Fittings,
  fittingPrice,
  isRam,
  isSameKind,
  isSoldierKind,
  kindKey,
  kindRow,
  MAX_ENCHANTMENT,
  MUNITIONS,
  type Munition,
  munitionName,
  RAM_HEADS,
  type RangedRow,
  type SoldierKind,
  shotPrice,
  specialShotsFor,
  TETHERED_CREW,
  whyCannotFit,
} from '../../rules';
import { describeRole } from '../../text';
import { capitalised, formatGold } from '../../util/words';
import { Dropdown, gradeName, PricedCheckbox, Stepper } from './fields';

interface Props<Row = EngineRow> {
  row: Row;
  outfit: EngineLoadout;
  refit: (outfit: Partial<EngineLoadout>) => void;
}

const BONUSES = Array.from({ length: MAX_ENCHANTMENT }, (_, index) => index + 1);
const nameOf = (kind: SoldierKind): string => capitalised(kindRow(kind).name);

export function CrewFields({ view, outfit: { crew }, refit }: Props & { view: View }): JSX.Element {
  const all = availableKinds(view).filter(isSoldierKind);
  const kinds = all.filter((kind) => countOfKind(crew, kind) > 0);
  const others = all.filter((kind) => !kinds.includes(kind) && isHireable(armyListOf(view), kind));
  const without = (kind: SoldierKind): SoldierKind[] =>
    crew.toSpliced(
      crew.findLastIndex((man) => isSameKind(man, kind)),
      1,
    );
  return (
    <>
      {kinds.map((kind) => (
        <Stepper
          key={kindKey(kind)}
          name={nameOf(kind)}
          help={describeRole(kindRow(kind))}
          each={kindRow(kind).cost}
          count={countOfKind(crew, kind)}
          onChange={(count) => refit({ crew: count > countOfKind(crew, kind) ? [...crew, kind] : without(kind) })}
        />
      ))}
      <Dropdown<SoldierKind | null>
        name="Add to the crew"
        value={null}
        options={[
          [null, 'Choose…'],
          ...others.map((kind): [SoldierKind, string] => [kind, `${nameOf(kind)}, ${formatGold(kindRow(kind).cost)}`]),
        ]}
        onChange={(kind) => kind && refit({ crew: [...crew, kind] })}
      />
      {kinds.length > 1 && (
        <Dropdown<SoldierKind>
          name="Leader"
          help="The engine is only as good as its leader’s skill."
          value={kinds.find((kind) => isSameKind(kind, crew[0])) ?? crew[0]}
          options={kinds.map((kind) => [kind, nameOf(kind)])}
          onChange={(kind) => refit({ crew: [kind, ...without(kind)] })}
        />
      )}
    </>
  );
}

export function ShotFields({ row, outfit: { ammo, shot, loaded }, refit }: Props<RangedRow>): JSX.Element {
  const kinds = specialShotsFor(row);
  const shotName = (munition: Munition): string => capitalised(munitionName(row, munition));
  const stocked: Munition[] = [...(ammo === 0 ? [] : (['plain'] as const)), ...kinds.filter((kind) => shot[kind])];
  return (
    <>
      {ammo !== null && (
        <Stepper
          name={shotName('plain')}
          each={shotPrice(row, 'plain')}
          count={ammo}
          onChange={(count) => refit({ ammo: count })}
        />
      )}
      {kinds.map((kind) => (
        <Stepper
          key={kind}
          name={shotName(kind)}
          help={MUNITIONS[kind].role}
          each={shotPrice(row, kind)}
          count={shot[kind] ?? 0}
          onChange={(count) => refit({ shot: { ...shot, [kind]: count } })}
        />
      ))}
      <Dropdown<Munition | null>
        name="Loaded with"
        value={loaded}
        options={[...stocked.map((kind): [Munition, string] => [kind, shotName(kind)]), [null, 'Nothing']]}
        onChange={(kind) => refit({ loaded: kind })}
      />
    </>
  );
}

/** Only the fittings that the engine can take as it is now. */
export function FittingFields({ row, outfit: { fittings }, refit }: Props): JSX.Element {
  const alter = (changes: Fittings): void => {
    const wanted = { ...fittings, ...changes };
    if (!wanted.armour) wanted.warding = 0;
    const kept = changes.improvised ? changes : wanted;
    refit({ fittings: Object.fromEntries(Object.entries(kept).filter(([, value]) => value)) });
  };
  const takes = (key: keyof Fittings, value: Fittings[keyof Fittings]): boolean =>
    key === 'improvised' ? isRam(row) : !whyCannotFit(row, { ...fittings, [key]: value }, key);
  const priceOf = (key: keyof Fittings, value: Fittings[keyof Fittings]): string =>
    formatGold(
      fittingPrice(row, { [key]: value }, key) +
        (key === 'enchantment' && !fittings.masterwork ? fittingPrice(row, { masterwork: true }, 'masterwork') : 0),
    );

  const checkbox = (
    key: 'masterwork' | 'platform' | 'tethers' | 'improvised',
    name: string,
    help: string,
    rule?: string,
  ): JSX.Element | false =>
    takes(key, true) && (
      <PricedCheckbox
        name={name}
        help={help}
        rule={rule}
        cost={key === 'improvised' ? 'no price' : priceOf(key, true)}
        on={!!fittings[key] || (key === 'masterwork' && !!fittings.enchantment)}
        onChange={(on) => alter({ [key]: on, ...(key === 'masterwork' && { enchantment: 0 }) })}
      />
    );
  function choice<Key extends keyof Fittings, Value extends NonNullable<Fittings[Key]>>(
    key: Key,
    values: readonly Value[],
    labelOf: (value: Value) => string,
    help: string,
  ): JSX.Element | false {
    const options = values.map((value): [Fittings[Key], string] => [
      value,
      `${labelOf(value)}, ${priceOf(key, value)}`,
    ]);
    return (
      takes(key, values[0]) && (
        <Dropdown<Fittings[Key] | undefined>
          name={capitalised(key)}
          help={help}
          value={fittings[key]}
          options={[[undefined, 'None'], ...options]}
          onChange={(value) => alter({ [key]: value })}
        />
      )
    );
  }
  return (
    <>
      {checkbox(
        'masterwork',
        'Finely made',
        'It hits a little more often.',
        'Masterwork: +1 on its attack rolls and targeting checks.',
      )}
      {choice('enchantment', BONUSES, gradeName, 'It hits harder and more often, and is finely made too.')}
      {choice(
        'armour',
        ARMOUR_TYPES,
        (type) => capitalised(ARMOURS[type].name),
        'It is harder to hit, and has more health. Metal is tougher, and does not burn.',
      )}
      {choice(
        'warding',
        BONUSES,
        gradeName,
        'Enchants its armour, so that it is harder still to hit, with more health.',
      )}
      {checkbox('platform', 'Targeting platform', 'A big engine hits as often as a small one, when it fires straight.')}
      {choice('head', RAM_HEADS, capitalised, 'A pick is better against stone, and a screw against earth.')}
      {checkbox(
        'tethers',
        'Tethers',
        `Room for ${TETHERED_CREW} more men, once it hangs in a gallery, the shed on wheels.`,
      )}
      {checkbox('improvised', 'A mere log', 'An improvised ram costs nothing, but is weaker and takes no fittings.')}
    </>
  );
}
