import type { JSX } from 'preact';
import { hiredAs, type Soldier } from '../../battle';
import {
  DEFAULT_GUN_SHOTS,
  GUN_TYPES,
  GUNS,
  type GunIssue,
  type GunSetting,
  type GunType,
  gunIssuePrice,
  gunPrice,
  gunRowOf,
  isEarlyGun,
  isGunOnSale,
  KEG,
  kindOf,
  kindRow,
  soldierRow,
  whyCannotCarryGun,
  withGun,
} from '../../rules';
import { capitalised, formatGold } from '../../util/words';
import { Dropdown, PricedCheckbox, Stepper } from './fields';
import type { MusterController } from './muster-controller';

type Extra = 'cartridges' | 'pellets' | 'keg' | 'buckler';

/** The gun that a hired man carries, and what comes with it. */
export function GunFields({
  muster,
  soldier,
  guns,
}: {
  muster: MusterController;
  soldier: Soldier;
  guns: GunSetting;
}): JSX.Element {
  const [row, hired] = [soldierRow(soldier), kindRow(hiredAs(muster.view.value, soldier))];
  const gun = gunRowOf(row.weapon);
  const issue: GunIssue = { ...row.issue, type: row.weapon.gun };
  const arm = (next: GunIssue | null): void => muster.change({ kind: 'arm', piece: soldier.id, issue: next });
  const priceDifference = (more: GunIssue, less: GunIssue): number =>
    gunIssuePrice(withGun(hired, { ...issue, ...more }), guns) -
    gunIssuePrice(withGun(hired, { ...issue, ...less }), guns);
  const onSale = GUN_TYPES.filter(
    (type) => type === issue.type || (isGunOnSale(type, guns) && !whyCannotCarryGun(kindOf(soldier), type)),
  );
  const options = onSale.map((type): [GunType | undefined, string] => [
    type,
    `${capitalised(GUNS[type].name)}${type === issue.type ? '' : `, ${formatGold(gunPrice(GUNS[type], guns))}`}`,
  ]);
  const checkbox = (extra: Extra, name: string, help: string, rule?: string): JSX.Element => (
    <PricedCheckbox
      name={name}
      help={help}
      rule={rule}
      cost={formatGold(priceDifference({ [extra]: true }, { [extra]: false }))}
      on={!!issue[extra]}
      onChange={(on) => arm({ ...issue, [extra]: on })}
    />
  );
  const loose = gun && isEarlyGun(gun);
  return (
    <>
      <Dropdown
        name="Gun"
        value={issue.type}
        options={hired.weapon.gun ? options : [[undefined, 'None'], ...options]}
        onChange={(type) => arm(type ? { ...issue, type } : null)}
      />
      {gun && (
        <Stepper
          name="Shots"
          help="Each with its powder."
          each={priceDifference({ shot: 2 }, { shot: 1 })}
          count={issue.shot ?? DEFAULT_GUN_SHOTS}
          onChange={(shot) => arm({ ...issue, shot })}
        />
      )}
      {loose &&
        !gun.siege &&
        !gun.culverin &&
        checkbox(
          'cartridges',
          'Paper cartridges',
          'Quicker to load, but likelier to misfire.',
          'One step quicker, and 1 more to its misfire value.',
        )}
      {!!gun?.cone &&
        !gun.culverin &&
        checkbox('pellets', 'Pellets', 'He starts with pellets, which attack everyone in a cone.')}
      {loose && checkbox('keg', 'Powder keg', `${KEG.doses} doses to share. It blows up if he catches fire.`)}
      {gun &&
        hired.shield !== 1 &&
        checkbox(
          'buckler',
          'Buckler',
          'A small shield in place of any other, which leaves both hands for the gun.',
          '+1 AC.',
        )}
    </>
  );
}
