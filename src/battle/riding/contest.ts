import { reliefOf } from '../../grid/relief';
import { add, type Check, type Modifier, modifier, total } from '../../rules/check';
import { CHARGE, PRONE } from '../../rules/combat';
import { soldierRow } from '../../rules/kinds';
import { BASE_CMD, type Contest, cmbOf, cmdOf, IMPROVED, isTrickJob, STABILITY } from '../../rules/manoeuvres';
import { type Horsemanship, SADDLES } from '../../rules/riding';
import { SIZES } from '../../rules/sizes';
import { type Refusal, refuse } from '../command';
import { meddlingFault, termsFault } from '../duel/duel';
import { isBeast, isClimbing, vantageOf } from '../pieces';
import { inReach } from '../soldiers/reach';
import type { Field, Piece, Soldier } from '../state';
import { conditionCosts, isOffGuard } from './conditions';
import { type Massed, massedBonus } from './edges';
import { hasFeat, isTrained } from './steed';

const better = (own: Modifier[], other: Modifier[]): Modifier[] => (total(other) > total(own) ? other : own);
const mounts = (parts: Modifier[]): Modifier[] => parts.map((part) => ({ ...part, name: `${part.name}, his horse’s` }));
const rankOf = (soldier: Soldier): number => SIZES[soldierRow(soldier.mount ?? soldier).size].rank;

/** Whether a manoeuvre pulls its victim out of the saddle, in place of what it does to a man on foot. */
export function pullsDown(manoeuvre: Contest, { mount }: Soldier): boolean {
  return mount !== undefined && (manoeuvre === 'drag' || manoeuvre === 'dirty-trick');
}

/** With its Improved feat, a manoeuvre does not provoke. */
export function isImproved(soldier: Soldier, manoeuvre: Contest): boolean {
  return (manoeuvre === 'bull-rush' || manoeuvre === 'overrun') && hasFeat(soldier, `improved-${manoeuvre}`);
}

function bonusOf(soldier: Soldier, manoeuvre: Contest): Modifier[] {
  const { mount } = soldier;
  const own = cmbOf(soldierRow(soldier));
  const parts = [
    ...(mount && isTrained(mount) ? better(own, mounts(cmbOf(soldierRow(mount)))) : own),
    ...conditionCosts(soldier, 'blow'),
  ];
  if (isImproved(soldier, manoeuvre)) add(parts, 'Improved feat', IMPROVED, 'riding-feats');
  return parts;
}

/** The parts of a soldier's CMD, against a manoeuvre or against a horse that weaves past him. */
export function defenceOf(victim: Soldier, manoeuvre: Contest | 'weave'): Modifier[] {
  const { mount, gait, prone } = victim;
  const row = soldierRow(victim);
  const offGuard = isOffGuard(victim);
  let parts = cmdOf(row, offGuard);
  if (mount && manoeuvre !== 'weave' && pullsDown(manoeuvre, victim)) {
    const { name, seat } = SADDLES[mount.saddle];
    parts = better(parts, [
      modifier('Base CMD', BASE_CMD, 'manoeuvres'),
      modifier('Ride', (row.riding as Horsemanship).ride, 'ride'),
    ]);
    add(parts, name, seat, 'mounts');
  } else if (mount && isTrained(mount)) {
    parts = better(parts, mounts(cmdOf(soldierRow(mount), offGuard)));
    if (['trip', 'bull-rush', 'overrun'].includes(manoeuvre)) add(parts, 'Four legs', STABILITY, 'manoeuvres');
  }
  if (gait === 'charge') add(parts, 'Charged', CHARGE.armorClass, 'charge');
  if (prone) add(parts, 'Prone', PRONE.melee, 'melee');
  return [...parts, ...conditionCosts(victim, 'armorClass')];
}

/** Why a piece cannot be the victim of a manoeuvre by a soldier, wherever the two stand. */
export function victimFault(soldier: Soldier, manoeuvre: Contest, victim: Piece | undefined): Refusal | null {
  if (victim?.kind !== 'soldier' || victim.side === soldier.side || isBeast(victim))
    return refuse('Point at an enemy soldier.');
  const meddling = meddlingFault(soldier, victim);
  if (meddling) return meddling;
  if (soldier.aboard || victim.aboard) return refuse('Both must be on their own feet.');
  if (manoeuvre === 'trip' && victim.prone) return refuse('He is on the ground already.');
  const size = pullsDown(manoeuvre, victim) ? SIZES[soldierRow(victim).size].rank : rankOf(victim);
  const trick = manoeuvre === 'dirty-trick' || isTrickJob(manoeuvre);
  return !trick && size > rankOf(soldier) + 1 ? refuse('That enemy is too big for him.') : null;
}

/** The roll of a manoeuvre from where a soldier stands. `massed` is given for one that ends a charge. */
export function manoeuvreCheck(
  field: Field,
  soldier: Soldier,
  manoeuvre: Contest,
  victim: Soldier,
  massed?: Massed,
): Check | Refusal {
  const relief = reliefOf(field.board);
  if (!inReach(relief, { near: 1, far: 1 }, vantageOf(soldier), vantageOf(victim)))
    return refuse('He must be next to him.');
  if (isClimbing(relief, soldier) || isClimbing(relief, victim)) return refuse('That cannot be done on a ladder.');
  const barred = termsFault(field, soldier, 'melee');
  if (barred) return barred;
  const modifiers = [...bonusOf(soldier, manoeuvre), ...massedBonus(soldier, massed)];
  if (massed) add(modifiers, 'Charge', CHARGE.attack, 'charge');
  return { kind: 'attack', modifiers, against: defenceOf(victim, manoeuvre) };
}
