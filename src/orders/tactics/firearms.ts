import { drawsSidearm } from '../../battle/combat/hand-strike';
import { provokedStrikes } from '../../battle/combat/provoked-strikes';
import { squareTarget } from '../../battle/combat/targeting';
import { whyNotLegal } from '../../battle/core/apply';
import { type Command, isRefusal } from '../../battle/core/command';
import type { Piece, Soldier, Target, View } from '../../battle/core/state';
import { whyTermsForbid } from '../../battle/systems/duel/duel';
import { type Gunman, gunOf, gunRanges, hasGunRest, isGunman, shotsLeft } from '../../battle/systems/firearms/gun';
import type { GunAction } from '../../battle/systems/firearms/gun-actions';
import { type Gunfire, gunfireAt } from '../../battle/systems/firearms/gunfire';
import { gunExplosionBlast } from '../../battle/systems/firearms/powder';
import { boxAt, distance, growBox, squaresOf } from '../../grid/square';
import { hasFreeHand } from '../../rules/firearms/handling';
import { soldierRow } from '../../rules/kinds';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { sum } from '../../util/math';
import { maxBy } from '../../util/pick';
import { ifLegal } from '../commands';
import { enemiesNear } from '../movement/threats';
import { isMeleeSoldier } from '../roster';
import type { ScoredCommand } from './attack-options';
import type { TacticsContext } from './context';
import { provokingCost, scoreBlast, scoreStrike, targetsOn } from './scoring';

/** In common soldiers: the cost of spending a charge, of breaking a gun and of losing one. */
const COST = { charge: 0.05, broken: 0.15, lost: 0.6 } as const;
/** A shot with a broken gun has to score this much to come before clearing it. */
const URGENT_SCORE = 0.35;
/** In squares: a melee enemy this near can reach him next turn. */
const THREAT_RANGE = 12;

/** A shot's score, less its powder and the expected cost of a misfire. */
function scoreGunfire(view: View, man: Gunman, fire: Gunfire, killWeight: number): number {
  const scores = fire.barrels[0].map((strike) => scoreStrike(view, strike, killWeight));
  // A second barrel is wasted on a man whom the first has felled.
  const harm = sum(
    scores.map((score) => (fire.barrels.length > 1 ? score * (2 - Math.min(1, Math.max(0, score))) : score)),
  );
  const mishap = fire.bursts
    ? COST.lost - Math.min(0, scoreBlast(view, gunExplosionBlast(view, man), killWeight))
    : COST.broken;
  return harm - fire.barrels.length * COST.charge - fire.misfire * mishap;
}

/** Where to aim at an enemy. Pellets aimed beside him may take in more of his friends, and fewer of the firer's. */
function aimPoints(man: Gunman, foe: Piece): Target[] {
  const beside = man.gun.pellets ? squaresOf(growBox(boxAt(foe), 1)) : [];
  return [...targetsOn(foe), ...beside.map(squareTarget)];
}

/** Each shot at an enemy that is worth its powder, with one barrel or both. */
export function gunOptions(view: View, man: Gunman, foe: Piece, killWeight: number): ScoredCommand[] {
  const triggers = gunOf(man).both && man.gun.charges > 1 ? [false, true] : [false];
  const options = aimPoints(man, foe).flatMap((target) =>
    triggers.flatMap((both) => {
      const fire = gunfireAt(view, man, target, { both });
      if (isRefusal(fire)) return [];
      const shoot = drawsSidearm(view, man, target);
      const score = scoreGunfire(view, man, fire, killWeight) - (shoot ? provokingCost(view, man, killWeight) : 0);
      const choices = { ...(both && { both }), ...(shoot && { shoot }) };
      const command: Command = { type: 'attack', piece: man.id, target, full: false, ...choices };
      return score > 0 ? { command, score, foe } : [];
    }),
  );
  return man.gun.pellets ? [maxBy(options, ({ score }) => score) ?? []].flat() : options;
}

function isThreatened(view: View, man: Soldier): boolean {
  return enemiesNear(view, man, THREAT_RANGE).some((foe) => isMeleeSoldier(foe) && foe.z >= man.z - 1);
}

/** A gunman stays prone while he has something to shoot at and no melee enemy is near. */
export function staysDown(view: View, man: Soldier): boolean {
  return isGunman(man) && !isThreatened(view, man) && enemiesNear(view, man, gunRanges(man).touch * 2).length > 0;
}

/** Pellets are for enemies who are near and close together. With nobody near, he keeps to what he has. */
function wantsPellets(view: View, man: Gunman): boolean {
  const near = enemiesNear(view, man, (gunOf(man).cone ?? 0) / FEET_PER_SQUARE + THREAT_RANGE / 2);
  if (near.length === 0) return man.gun.pellets;
  return near.some((foe) => foe.kind === 'engine' || near.some((other) => other !== foe && distance(foe, other) <= 2));
}

/** What a man must do to his gun before he fights on: clear it, load it, rest it or give it up. `ordered` leaves the choice of shot to a player. */
export function gunUpkeepCommand(
  tactics: TacticsContext,
  man: Soldier,
  attack: ScoredCommand | undefined,
  ordered: boolean = false,
): Command | null {
  if (!isGunman(man)) return null;
  const { view } = tactics;
  const { charges, broken, pellets } = man.gun;
  const gunAction = (name: GunAction, why: string): Command | null =>
    tactics.because(why, ifLegal(view, { type: 'gun-action', piece: man.id, action: name }));
  if (charges === 0 && (shotsLeft(man) === 0 || !hasFreeHand(soldierRow(man))))
    return (
      (man.gun.shot > 0 ? gunAction('fill-horn', 'He has shot, but no powder for it.') : null) ??
      gunAction('drop-gun', 'He cannot load it again, and is more use with a blade.')
    );
  // Working on a gun provokes, so in melee he uses his sidearm.
  if (provokedStrikes(view, man).length > 0 && !whyTermsForbid(view, man, 'unarmed')) return null;
  if (broken && (attack?.score ?? 0) < URGENT_SCORE) {
    const why =
      gunOf(man).burst > 0 ? 'Another misfire would burst it.' : 'Damaged, it shoots badly and misfires often.';
    const mending = gunAction('clear', why) ?? (attack ? null : gunAction('repair', why));
    if (mending) return mending;
  }
  if (charges > 0) {
    const unrested = attack && gunOf(man).culverin && !hasGunRest(view, man) && staysDown(view, man);
    return unrested ? gunAction('lie-down', 'The ground gives his culverin a rest.') : null;
  }
  const change = !ordered && man.gun.rammed === 0 && wantsPellets(view, man) !== pellets;
  return (
    (change
      ? gunAction('change-shot', pellets ? 'A bullet carries farther.' : 'The enemy are close together.')
      : null) ?? tactics.because('He will want it loaded.', ifLegal(view, { type: 'reload', piece: man.id }))
  );
}

/** With nothing to shoot at, he fills any barrel that is empty. */
export function reloadSpareBarrels({ view }: TacticsContext, man: Soldier): Command | null {
  const command: Command = { type: 'reload', piece: man.id };
  return isGunman(man) && !whyNotLegal(view, command) && provokedStrikes(view, man).length === 0 ? command : null;
}
