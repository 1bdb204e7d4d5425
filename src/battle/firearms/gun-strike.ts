import { boxDistance } from '../../grid/square';
import { add, modifier, total } from '../../rules/check';
import { GUN_PENALTIES, handlingModifiers, misfireParts } from '../../rules/firearms-handling';
import { soldierRow } from '../../rules/kinds';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { type Refusal, refuse } from '../command';
import { defencesOf } from '../defences';
import { boxOf } from '../pieces';
import type { HandStrike } from '../soldiers/hand-strike';
import type { Field } from '../state';
import { isCreature, type Victim } from '../victim';
import { type Gunman, gunOf, hasRest, rangesOf } from './gun';

/** Why a gun cannot be fired at something so many squares off, or null if it can. */
export function gunFault(man: Gunman, squares: number, victim: Victim | null): Refusal | null {
  const { most } = rangesOf(man);
  const { pellets, charges } = man.gun;
  if (squares > most)
    return refuse(`Too far: his ${pellets ? 'pellets carry' : 'gun carries'} ${most * FEET_PER_SQUARE} ft.`);
  if (pellets && victim && !isCreature(victim)) return refuse('Pellets harm only creatures.');
  return charges > 0 ? null : refuse('His gun is not loaded.');
}

/** What a gun makes of a shot that has been worked out as any other missile's. */
export function gunStrike(field: Field, man: Gunman, strike: HandStrike, both: boolean): HandStrike {
  const [row, gun, victim] = [soldierRow(man), gunOf(man), strike.victim as Victim];
  const { pellets, broken } = man.gun;
  const { check, damage, critical, missChance } = strike.attack;
  const modifiers = [
    ...check.modifiers.filter(({ topic }) => !pellets || (topic !== 'range' && topic !== 'shooting-into-melee')),
    ...handlingModifiers(row, gun, field.guns),
  ];
  if (pellets) add(modifiers, 'Scatter', GUN_PENALTIES.scatter, 'scatter-guns');
  else if (both) add(modifiers, 'Both barrels', GUN_PENALTIES.both, 'gun-handling');
  if (gun.culverin && !hasRest(field, man)) add(modifiers, 'No rest', GUN_PENALTIES.noRest, 'gun-handling');
  const flaws = broken ? [modifier('Broken gun', GUN_PENALTIES.broken, 'gun-misfires')] : [];

  const touch =
    isCreature(victim) && (pellets || boxDistance(boxOf(man), { ...strike.at, span: 1 }) <= rangesOf(man).touch);
  const ownAc = touch ? defencesOf(field, victim).armorClass.length : 0;
  const against = touch
    ? [...defencesOf(field, victim, true).armorClass, ...check.against.slice(ownAc)]
    : check.against;
  const misfire = misfireParts(row, gun, broken, field.guns);
  return {
    ...strike,
    attack: {
      ...strike.attack,
      check: { ...check, modifiers: [...modifiers, ...flaws], against },
      damage: {
        dice: (both && !pellets && gun.cone && gun.both) || damage.dice,
        modifiers: [...damage.modifiers, ...flaws],
      },
      critical: critical && broken ? { threat: 20, multiplier: 2 } : critical,
      fumble: total(misfire),
      missChance: pellets ? 0 : missChance,
    },
    missile: gun.siege ? 'ball' : pellets ? 'pellets' : gun.era === 6 ? 'beam' : 'bullet',
    soak: gun.siege ? { ...strike.soak, halvings: 0 } : strike.soak,
    gunshot: { touch, misfire },
  };
}
