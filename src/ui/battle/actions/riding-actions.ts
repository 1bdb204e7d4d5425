import massed from 'game-icon:cavalry';
import gallop from 'game-icon:cloaked-figure-on-horseback';
import grab from 'game-icon:grab';
import horse from 'game-icon:horse-head';
import { isRefusal, type Job, refuse, type SoldierJob } from '../../../battle/command';
import { taskAt } from '../../../battle/jobs/jobs';
import { gallopingFault } from '../../../battle/riding/galloping';
import { isRider } from '../../../battle/riding/steed';
import { chargingFault } from '../../../battle/soldiers/charging';
import type { Soldier, View } from '../../../battle/state';
import { soldierRow } from '../../../rules/kinds';
import { MANOEUVRES } from '../../../rules/manoeuvres';
import { MASSED } from '../../../rules/riding';
import { shoots } from '../../../rules/weapons';
import { faceOf, targetsNear } from '../jobs';
import { type Action, commanded } from './action';

const GRIPS: SoldierJob[] = [...MANOEUVRES, 'aid'];
const HORSEWORK: SoldierJob[] = ['kick', 'rear', 'leap', 'dismount'];

/** The jobs that have their buttons here. */
export function isGrouped(job: Job): boolean {
  return ([...GRIPS, ...HORSEWORK, 'bolt'] as Job[]).includes(job);
}

function choicesOf(view: View, soldier: Soldier, jobs: SoldierJob[]): Action[] {
  return jobs.map((job) => {
    const { name, key, icon, help } = faceOf(job, soldier);
    const refusal = targetsNear(view, soldier, job).length > 0 ? null : refuse('There is nothing near to do that to.');
    return { name, key, icon, help, mode: job, refusal };
  });
}

function singleActions(view: View, soldier: Soldier): (Action | false)[] {
  const grips = choicesOf(view, soldier, GRIPS);
  const itself = { kind: 'piece', id: soldier.id } as const;
  return [
    !isRefusal(taskAt(view, soldier, 'bolt', itself)) && {
      ...faceOf('bolt', soldier),
      ...commanded(view, [{ type: 'work', piece: soldier.id, job: 'bolt', target: itself }]),
    },
    isRider(soldier) &&
      soldierRow(soldier).weapon.use === 'bow' && {
        name: 'Gallop',
        key: 'M',
        icon: gallop,
        help: 'Click where to ride. He looses a full attack on the way, at a penalty if he goes further than one move.',
        mode: 'gallop',
        refusal: gallopingFault(soldier),
      },
    isRider(soldier) && {
      name: 'Horse',
      key: '0',
      icon: horse,
      help: 'Have his horse strike or harry an enemy, leap it over a ditch or a brook, or dismount.',
      choices: choicesOf(view, soldier, HORSEWORK),
    },
    !shoots(soldierRow(soldier).weapon) &&
      grips.some(({ refusal }) => !refusal) && {
        name: 'Grapple',
        key: '9',
        icon: grab,
        help: 'Trip an enemy, drive him back, overrun him, pull him from his horse, or harry him for a friend.',
        choices: grips,
      },
  ];
}

export function ridingActions(view: View, soldiers: Soldier[]): (Action | false)[] {
  if (soldiers.length === 1) return singleActions(view, soldiers[0]);
  const riders = soldiers.filter(isRider).filter((rider) => !shoots(soldierRow(rider).weapon));
  const ready = riders.filter((rider) => !chargingFault(rider));
  return [
    riders.length >= MASSED.least && {
      name: 'Massed charge',
      key: 'C',
      icon: massed,
      help: 'The riders charge as one. Each who ends beside another adds +1 to the attack and damage of all, and the enemy may lose heart.',
      mode: 'massed',
      refusal: ready.length >= MASSED.least ? null : refuse('It needs two riders who have not yet moved.'),
    },
  ];
}
