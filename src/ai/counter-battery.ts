import { idleFault, isShortHanded, rangedRowOf } from '../battle/engines/crew';
import { isOutOfShot } from '../battle/engines/loading';
import { boxOf, isEngine, maxHpOf } from '../battle/pieces';
import type { Engine } from '../battle/state';
import { boxAt, boxSteps, type Square } from '../grid/square';
import type { RangedRow } from '../rules/engine-rows';
import { lobs } from '../rules/engines';
import type { Mind } from './mind';
import { type Quarry, quarriesFor, safeQuarry } from './quarry';

/** What a shot at an enemy gun has to be worth, in common soldiers, for the wall to be left. */
const FAIR_SHOT = 0.8;

/** Whether an engine shoots, and has the crew and the shot to. */
export function isGunAtWork(engine: Engine): boolean {
  return rangedRowOf(engine) !== null && !idleFault(engine) && !isOutOfShot(engine);
}

/**
 * While there is time to spare, the best shot at an enemy gun that works, if it is a fair one.
 * A gun that lobs has to find the range again afterwards. So it goes only once ours have been hurt, and if no other has gone.
 */
export function counterBattery(mind: Mind, gun: Engine): Quarry | undefined {
  const { view, memory, care } = mind;
  if (!memory.assault?.unhurried || care.careless) return undefined;
  const guns = view.pieces.filter(isEngine).filter((engine) => rangedRowOf(engine));
  const theirs = guns.filter((enemy) => enemy.side !== gun.side && isGunAtWork(enemy));
  const isOnGun = (at: Square): boolean => theirs.some((enemy) => boxSteps(boxOf(enemy), boxAt(at)) === 0);
  const ours = guns.filter(({ side }) => side === gun.side);
  const hurt = ours.some((own) => own.hp < maxHpOf(own) || isShortHanded(own));
  const taken = ours.some(({ id, aim }) => id !== gun.id && aim?.target.kind === 'square' && isOnGun(aim.target));
  const ranged = gun.aim?.ranging.hit && gun.aim.target.kind === 'square' && !isOnGun(gun.aim.target);
  if (theirs.length === 0 || (lobs(rangedRowOf(gun) as RangedRow) && (!hurt || taken || ranged))) return undefined;
  const fair = quarriesFor(mind, gun, true).filter(({ shot, worth }) => worth >= FAIR_SHOT && isOnGun(shot.at));
  return safeQuarry(view, fair);
}
