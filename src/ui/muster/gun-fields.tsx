import type { JSX } from 'preact';
import { hiredAs } from '../../battle/muster/arming';
import type { Soldier } from '../../battle/state';
import { GUN_TYPES, GUNS, type GunType, gunIn, isEarly } from '../../rules/firearms';
import { bearingFault, type Issue, KEG, STANDARD_ISSUE, withGun } from '../../rules/firearms-handling';
import { type GunLaw, gunPrice, isGunOnSale, issuePrice } from '../../rules/firearms-trade';
import { kindOf, kindRow, soldierRow } from '../../rules/kinds';
import { capitalised, goldPieces } from '../../rules/words';
import type { Desk } from './desk';
import { Dropdown, Stepper, Tick } from './fields';

type Extra = 'cartridges' | 'pellets' | 'keg' | 'buckler';

/** The gun that a hired man carries, and what comes with it. */
export function GunFields({ desk, soldier, law }: { desk: Desk; soldier: Soldier; law: GunLaw }): JSX.Element {
  const [row, hired] = [soldierRow(soldier), kindRow(hiredAs(desk.view.value, soldier))];
  const gun = gunIn(row.weapon);
  const issue: Issue = { ...row.issue, type: row.weapon.gun };
  const arm = (next: Issue | null): void => desk.change({ kind: 'arm', piece: soldier.id, issue: next });
  const extraFor = (more: Issue, less: Issue): number =>
    issuePrice(withGun(hired, { ...issue, ...more }), law) - issuePrice(withGun(hired, { ...issue, ...less }), law);
  const guns = GUN_TYPES.filter(
    (type) => type === issue.type || (isGunOnSale(type, law) && !bearingFault(kindOf(soldier), type)),
  );
  const options = guns.map((type): [GunType | undefined, string] => [
    type,
    `${capitalised(GUNS[type].name)}${type === issue.type ? '' : `, ${goldPieces(gunPrice(GUNS[type], law))}`}`,
  ]);
  const tick = (extra: Extra, name: string, help: string): JSX.Element => (
    <Tick
      name={name}
      help={help}
      cost={goldPieces(extraFor({ [extra]: true }, { [extra]: false }))}
      on={!!issue[extra]}
      onChange={(on) => arm({ ...issue, [extra]: on })}
    />
  );
  const loose = gun && isEarly(gun);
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
          each={extraFor({ shot: 2 }, { shot: 1 })}
          count={issue.shot ?? STANDARD_ISSUE}
          onChange={(shot) => arm({ ...issue, shot })}
        />
      )}
      {loose &&
        !gun.siege &&
        !gun.culverin &&
        tick('cartridges', 'Paper cartridges', 'One step quicker to load, and 1 more to misfire.')}
      {!!gun?.cone &&
        !gun.culverin &&
        tick('pellets', 'Pellets', 'He starts with pellets, which attack everyone in a cone.')}
      {loose && tick('keg', 'Powder keg', `${KEG.doses} doses to share. It blows up if he catches fire.`)}
      {gun &&
        hired.shield !== 1 &&
        tick('buckler', 'Buckler', 'In place of any shield: +1 AC, and both hands for the gun.')}
    </>
  );
}
