import { refusalOf } from '../battle/apply';
import { type Command, isRefusal, type SoldierJob } from '../battle/command';
import { busyFault, taskAt } from '../battle/jobs/jobs';
import { isBeast, isSoldier, piecesAlike, spanOf } from '../battle/pieces';
import { isHobbled } from '../battle/riding/conditions';
import { isImproved, pullsDown } from '../battle/riding/contest';
import { brinkBehind } from '../battle/riding/manoeuvres';
import { isRider } from '../battle/riding/steed';
import { opportunists } from '../battle/soldiers/reactions';
import type { Soldier, View } from '../battle/state';
import { cachedLately } from '../grid/cache';
import { best } from '../grid/pick';
import { chanceOf } from '../rules/check';
import { AID, CONTESTS, type Contest, isTrickJob, TRICK_JOBS } from '../rules/manoeuvres';
import { enemiesNear } from './danger';
import { isShooter, type Option } from './fighting';
import type { Mind } from './mind';
import { pieceWorth } from './worth';

/** What each outcome is reckoned at, as a share of its victim's worth. */
const SHARE = {
  unhorsed: 0.7,
  fallen: 0.7,
  prone: 0.2,
  blinded: 0.15,
  hindered: 0.06,
  shaken: 0.05,
  moved: 0.02,
} as const;
/** In common soldiers: the blow that a manoeuvre provokes, and one that a friend's aid turns into a hit. */
const PROVOKED = 0.12;
const A_HIT = 0.6;

function shareOf(view: View, soldier: Soldier, manoeuvre: Contest, foe: Soldier): number {
  if (isTrickJob(manoeuvre) && foe.tricks?.[TRICK_JOBS[manoeuvre]]) return 0;
  if (pullsDown(manoeuvre, foe) || (manoeuvre === 'trip' && foe.mount)) return SHARE.unhorsed;
  if (manoeuvre === 'bull-rush' && brinkBehind(view, soldier, foe)) return SHARE.fallen;
  return {
    trip: SHARE.prone,
    overrun: SHARE.prone,
    'dirty-trick': SHARE.shaken,
    'bull-rush': SHARE.moved,
    drag: SHARE.moved,
    blind: SHARE.blinded,
    entangle: isShooter(foe) ? SHARE.blinded : SHARE.hindered,
    sicken: SHARE.hindered,
    dazzle: SHARE.moved,
  }[manoeuvre];
}

function optionsOn(view: View, soldier: Soldier, foe: Soldier): Option[] {
  const target = { kind: 'piece', id: foe.id } as const;
  const weigh = (job: SoldierJob, worth: number, cost: number = 0): Option[] => {
    const task = busyFault(soldier, job) ?? taskAt(view, soldier, job, target);
    if (isRefusal(task) || !task.check) return [];
    return [{ command: { type: 'work', piece: soldier.id, job, target }, worth: chanceOf(task.check) * worth - cost }];
  };
  const guarded = opportunists(view, soldier, soldier).includes(foe);
  const followed = enemiesNear(view, foe, spanOf(foe)).some(
    (friend) => isSoldier(friend) && friend !== soldier && !friend.standardUsed,
  );
  return [
    ...CONTESTS.flatMap((manoeuvre) =>
      weigh(
        manoeuvre,
        shareOf(view, soldier, manoeuvre, foe) * pieceWorth(view, foe),
        guarded && !isImproved(soldier, manoeuvre) ? PROVOKED : 0,
      ),
    ),
    ...(followed ? weigh('aid', (A_HIT * AID.bonus) / 20) : []),
  ];
}

/** Whether anyone in view is mounted. */
export const hasRiders: (view: View) => boolean = cachedLately(
  ({ pieces }) => pieces.some(isRider),
  (a, b) => piecesAlike(a.pieces, b.pieces, (one, other) => one.type === other.type),
);

export function onHimself({ id }: Soldier, job: SoldierJob): Command {
  return { type: 'work', piece: id, job, target: { kind: 'piece', id } };
}

/** A blinded or entangled man clears it away before all else. Anything less waits until he has struck. */
export function shakeOff(view: View, soldier: Soldier): Command | null {
  if (!soldier.tricks || !(isHobbled(soldier) || soldier.standardUsed)) return null;
  const command = onHimself(soldier, 'recover');
  return refusalOf(view, command) ? null : command;
}

/** In a fight with horses in it, the manoeuvre that is worth more than a blow of some worth, if any is. */
export function grapple({ view, care }: Mind, soldier: Soldier, blow: number): Command | null {
  if (care.careless || soldier.standardUsed || soldier.aboard || !hasRiders(view)) return null;
  const foes = enemiesNear(view, soldier, spanOf(soldier) + 2)
    .filter(isSoldier)
    .filter((foe) => !isBeast(foe) && (foe.mount || soldier.mount));
  return (
    best(
      foes.flatMap((foe) => optionsOn(view, soldier, foe)),
      ({ worth }) => worth,
      blow,
    )?.command ?? null
  );
}
