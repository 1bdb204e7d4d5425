import { boxDistance } from '../../../grid/square';
import { terrainOf } from '../../../grid/terrain-grid';
import { GUN_PENALTIES, handlingModifiers, misfireParts } from '../../../rules/firearms/handling';
import { soldierRow } from '../../../rules/kinds';
import { addModifier, modifier, sumModifiers } from '../../../rules/rolls/check';
import { NO_SOAK } from '../../../rules/rolls/damage';
import { weaponDamage } from '../../../rules/soldiers/weapon-attacks';
import { squaresText } from '../../../util/distance';
import type { HandStrike, StrikeSituation } from '../../combat/hand-strike';
import { withAttack } from '../../combat/strike';
import type { ResolvedTarget } from '../../combat/targeting';
import { isCreature, type Victim } from '../../combat/victim';
import { type Refusal, refuse } from '../../core/command';
import { boxOf, isClimbing } from '../../core/pieces';
import type { Battlefield } from '../../core/state';
import { type Gunman, gunOf, gunRanges, hasGunRest } from './gun';

export function whyCannotFireGun(man: Gunman, squares: number, victim: Victim | null): Refusal | null {
  const { most } = gunRanges(man);
  const { pellets, charges } = man.gun;
  if (squares > most) return refuse(`Too far: his ${pellets ? 'pellets carry' : 'gun carries'} ${squaresText(most)}.`);
  if (pellets && victim && !isCreature(victim)) return refuse('Pellets harm only creatures.');
  return charges > 0 ? null : refuse('His gun is not loaded.');
}

/** A broken gun, and its blade, has a penalty to attack and damage, and only a x2 critical on a 20. */
export function withBrokenGunPenalty({ gun }: Gunman, strike: HandStrike): HandStrike {
  if (!gun.broken) return strike;
  const { check, damage, critical } = strike.attack;
  const flaw = modifier('broken-gun', GUN_PENALTIES.broken, 'gun-misfires');
  const changes = {
    damage: { ...damage, modifiers: [...damage.modifiers, flaw] },
    critical: critical && { threat: 20, multiplier: 2 },
  };
  return withAttack(strike, changes, { modifiers: [...check.modifiers, flaw] });
}

/** Pellets aimed at bare ground. With nobody in their cone, this is rolled to see whether the gun misfires. */
export function pelletsAtGround(field: Battlefield, man: Gunman, { box, point }: ResolvedTarget): HandStrike | Refusal {
  const squares = boxDistance(boxOf(man), box);
  if (squares === 0) return refuse('He is standing there.');
  if (isClimbing(terrainOf(field.board), man)) return refuse('He cannot shoot from a ladder.');
  const row = soldierRow(man);
  const misfire = misfireParts(row, gunOf(man), man.gun.broken, field.guns);
  return (
    whyCannotFireGun(man, squares, null) ?? {
      attack: {
        check: { kind: 'discharge', modifiers: [], against: [] },
        damage: weaponDamage(row, row.weapon),
        times: 1,
        critical: null,
        fumble: sumModifiers(misfire),
        missChance: 0,
      },
      arms: row.weapon,
      weapon: row.weapon.noun,
      missile: 'pellets',
      munition: 'plain',
      ignites: 0,
      victim: null,
      soak: NO_SOAK,
      point,
      at: box,
      covered: false,
      gunshot: { touch: true, misfire },
    }
  );
}

/** A siege gun targets touch AC only under the classic rules. */
export function ignoresArmour({ rules }: Battlefield, man: Gunman, victim: Victim, squares: number): boolean {
  return (
    isCreature(victim) && (gunOf(man).siege ? rules === 'classic' : man.gun.pellets || squares <= gunRanges(man).touch)
  );
}

/** Turns a strike that was worked out as an ordinary missile's into a gunshot. */
export function withGunRules(strike: HandStrike, man: Gunman, { field, options, touch }: StrikeSituation): HandStrike {
  const { both } = options;
  const [row, gun] = [soldierRow(man), gunOf(man)];
  const { pellets, broken } = man.gun;
  const { check, damage, missChance } = strike.attack;
  const modifiers = [
    ...check.modifiers.filter(({ topic }) => !pellets || (topic !== 'range' && topic !== 'shooting-into-melee')),
    ...handlingModifiers(row, gun, field.guns),
  ];
  if (pellets) addModifier(modifiers, 'scatter', GUN_PENALTIES.scatter, 'scatter-guns');
  else if (both) addModifier(modifiers, 'both-barrels', GUN_PENALTIES.both, 'gun-handling');
  if (gun.culverin && !hasGunRest(field, man)) addModifier(modifiers, 'no-rest', GUN_PENALTIES.noRest, 'gun-handling');

  const misfire = misfireParts(row, gun, broken, field.guns);
  const dice = (both && !pellets && gun.cone && gun.both) || damage.dice;
  const changes = { damage: { ...damage, dice }, fumble: sumModifiers(misfire), missChance: pellets ? 0 : missChance };
  const missile = gun.siege ? 'ball' : pellets ? 'pellets' : gun.era === 6 ? 'beam' : 'bullet';
  return withBrokenGunPenalty(man, {
    ...withAttack(strike, changes, { modifiers }),
    missile,
    gunshot: { touch, misfire },
  });
}
