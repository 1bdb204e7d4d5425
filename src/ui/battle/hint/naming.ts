import type { Command, Job } from '../../../battle/command';
import { drawbridgeAt } from '../../../battle/jobs/drawbridge';
import { scalingAt } from '../../../battle/jobs/toppling';
import { victimParty, workParty } from '../../../battle/parties';
import { boxOf, rowOf } from '../../../battle/pieces';
import type { Piece, Target, View } from '../../../battle/state';
import { victimOf } from '../../../battle/victim';
import { covers } from '../../../grid/square';
import { faceOf } from '../jobs';

function victimName(view: View, target: Target): string {
  const victim = victimOf(view, target);
  if (!victim) return 'the marked square';
  if (victim.kind === 'crewman') return `the crew of the ${rowOf(victim.engine).name}`;
  const { name } = victimParty(view, victim);
  return victim.kind === 'cube' && target.kind === 'square' && target.course === 0
    ? `the foot of the ${name}`
    : `the ${name}`;
}

/** A target as it is named in a sentence. A bare square goes by the enemy who stands on it. */
export function nameOf(view: View, target: Target): string {
  const bare = target.kind === 'square' && target.course === undefined;
  const enemy = bare && view.pieces.find((piece) => piece.side !== view.side && covers(boxOf(piece), target));
  return enemy ? `the ${rowOf(enemy).name}` : victimName(view, target);
}

/** The words that come before a job's target. The title of any other job says it all. */
const LEADS: Partial<Record<Job, string>> = {
  board: 'Board',
  shore: 'Shore up',
  'drop-stone': 'Drop a stone on',
  'pour-oil': 'Pour boiling oil on',
  disable: 'Disable',
  sabotage: 'Sabotage',
  mount: 'Mount',
  kick: 'Have his horse strike',
  rear: 'Have his horse harry',
  trip: 'Trip',
  'bull-rush': 'Drive back',
  overrun: 'Overrun',
  drag: 'Drag down',
  'dirty-trick': 'Play a dirty trick on',
  blind: 'Blind',
  entangle: 'Entangle',
  sicken: 'Sicken',
  dazzle: 'Dazzle',
  aid: 'Harry',
  dig: 'Dig at',
  plant: 'Plant the bomb against',
  repair: 'Repair',
  quench: 'Put out the fire on',
};

export function jobWords(view: View, worker: Piece, { job, target }: Extract<Command, { type: 'work' }>): string {
  if (job === 'drawbridge')
    return `${view.board.gates[drawbridgeAt(view, target)].drawbridge?.raised ? 'Lower' : 'Raise'} the drawbridge`;
  const scaling = job === 'topple' && target.kind === 'square' && scalingAt(view, target);
  if (scaling) return `Throw down the ${workParty(view, scaling).name}`;
  if (job === 'douse') {
    if (target.kind !== 'square')
      return target.id === worker.id ? 'Roll to put out the flames' : `Put out the fire on ${nameOf(view, target)}`;
    return 'Put out the fire on the marked square';
  }
  const lead = LEADS[job];
  if (!lead) return faceOf(job, worker).title;
  // Only what is dropped is meant for the man who stands on a square.
  return `${lead} ${job === 'drop-stone' || job === 'pour-oil' ? nameOf(view, target) : victimName(view, target)}`;
}
