import { jobFlow } from '../../../ai/job-drill';
import { isRefusal, type Job } from '../../../battle/command';
import { familyOf, handsOf } from '../../../battle/engines/crew';
import { drawbridgeAt } from '../../../battle/jobs/drawbridge';
import { jobsFor, siteOf } from '../../../battle/jobs/jobs';
import { pieceById } from '../../../battle/pieces';
import type { Engine, Piece, Soldier, View } from '../../../battle/state';
import { DRAWBRIDGE_ACTIONS } from '../../../rules/fieldwork';
import { isHeroicJob } from '../duel/faces';
import { faceOf, targetsNear } from '../jobs';
import { type Action, commanded, nearestTo, ordered } from './action';
import { isGrouped } from './riding-actions';

function jobAction(job: Job, piece: Piece): Action {
  const { name, key, icon, help } = faceOf(job, piece);
  return { name, key, icon, help, mode: job };
}

/** Of a company, only this many are asked what work lies near them. */
const MOST_ASKED = 3;

/** A button for each kind of work that lies near some soldiers. */
export function soldierJobActions(view: View, soldiers: Soldier[]): Action[] {
  const asked = [...soldiers.slice(0, MOST_ASKED), ...soldiers.filter(({ aboard }) => aboard).slice(0, 1)];
  return jobsFor(soldiers[0])
    .filter((job) => !isGrouped(job) && !isHeroicJob(job))
    .flatMap((job) => {
      const targets = asked.flatMap((soldier) => targetsNear(view, soldier, job));
      const tampering = job === 'disable' || job === 'sabotage';
      const wanted = targets.filter(
        (target) => !tampering || (target.kind !== 'square' && pieceById(view, target.id)?.side !== view.side),
      );
      // Doors that are barred from within are not offered to those who cannot get at the bar.
      const barred = view.side === 'attacker' && (job === 'drawbridge' || job === 'postern');
      if (wanted.length === 0 || (barred && !jobFlow(view, asked[0], job, wanted[0]))) return [];
      const action = jobAction(job, soldiers[0]);
      if (job === 'pour-oil') return { ...action, name: `Oil ×${view.oil}` };
      if (job !== 'drawbridge') return action;
      const gate = view.board.gates[drawbridgeAt(view, wanted[0])];
      const raising = !gate.drawbridge?.raised;
      const order = { kind: 'job', job, target: wanted[0], raising } as const;
      return {
        ...action,
        name: raising ? 'Raise bridge' : 'Lower bridge',
        mode: undefined,
        ...ordered(order, nearestTo(gate, soldiers).slice(0, DRAWBRIDGE_ACTIONS)),
      };
    });
}

export function engineJobActions(view: View, engine: Engine): Action[] {
  const family = familyOf(engine);
  const itself = { kind: 'piece', id: engine.id } as const;
  const needs = (job: Job): boolean => !isRefusal(siteOf(view, engine, job, itself));
  const actions: (Action | false)[] = [
    ['ladder', 'bridge', 'tower', 'corvus'].includes(family) && jobAction('raise', engine),
    family === 'gallery' && handsOf(engine).some(({ weapon }) => weapon.digs) && jobAction('dig', engine),
    family === 'bomb' && jobAction('plant', engine),
    needs('repair') && {
      ...jobAction('repair', engine),
      mode: undefined,
      ...ordered({ kind: 'job', job: 'repair', target: itself }, [engine]),
    },
    needs('quench') && {
      ...jobAction('quench', engine),
      mode: undefined,
      ...commanded(view, [{ type: 'work', piece: engine.id, job: 'quench', target: itself }]),
    },
  ];
  return actions.filter((action) => !!action);
}
