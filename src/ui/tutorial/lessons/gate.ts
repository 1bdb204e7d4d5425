import text from '../../../../levels/tutorial/gate.json?raw';
import { followOrder } from '../../../ai/orders';
import { soldiersInside } from '../../../battle/ending';
import { liftingFault } from '../../../battle/engines/crew';
import { isEngine, isSoldier, piecesOf } from '../../../battle/pieces';
import type { Soldier, View } from '../../../battle/state';
import { cellAt, isBreached } from '../../../grid/board';
import { type Lesson, oddsOn, type Situation, type Task } from '../lesson';
import { markAt, markOn, proposalFor } from '../mark';
import { stormTask } from './storming';

const [FIGHT, RAM, STORM, TAKE] = [0, 1, 2, 3];

/** It is offered only in the first round, so that a miss holds nothing up. */
function fightTask(view: View, soldiers: Soldier[]): Task | undefined {
  const knight = soldiers.find(({ type, standardUsed }) => type === 'knight' && !standardUsed);
  const sentry = piecesOf(view, 'defender').find(({ x }) => x < view.board.gates[0].x);
  if (view.round > 1 || !knight || !sentry) return;
  const mark = markOn(sentry, 'the sentry');
  const { deed } = proposalFor(view, [knight], mark);
  if (!deed || 'order' in deed) return;
  return {
    goal: FIGHT,
    why: 'A sentry is shut outside. A soldier can move and strike in one turn.',
    pieces: [knight],
    target: {
      ...mark,
      mode: 'auto',
      verb: 'attack',
      reading: (blow) => `The white line is his path, and he has ${oddsOn(blow)}.`,
    },
  };
}

function taskIn({ view, orders }: Situation): Task | null {
  const own = piecesOf(view, view.side);
  const [ram, soldiers] = [own.find(isEngine), own.filter(isSoldier)];
  const [gate] = view.board.gates;
  if (view.breachedIn === null && !gate.open && !isBreached(gate)) {
    const fight = fightTask(view, soldiers);
    if (fight) return fight;
    if (!ram || liftingFault(ram)) return null;
    const order = orders.get(ram.id);
    if (order?.kind === 'ram' && cellAt(view.board, order.target)?.gate === 0)
      return { goal: RAM, why: 'The ram keeps at it, and your archer shoots by himself.', button: 'Advance' };
    const mark = markAt('the gate', { ...gate, z: 0 }, 0);
    const { deed } = proposalFor(view, [ram], mark);
    // The order would end as soon as it was given if, say, the ram were hemmed in by its own side.
    if (!deed || !('order' in deed) || 'stop' in (followOrder(view, ram, deed.order) ?? {})) return null;
    return {
      goal: RAM,
      why: 'The walls are stone, but the gate is only wood.',
      pieces: [ram],
      target: {
        ...mark,
        mode: 'auto',
        verb: 'ram',
        reading: () => 'The card says how many hits the gate can take before it gives way.',
      },
    };
  }
  if (ram && ram.crew.length > 0 && !orders.has(ram.id))
    return { goal: STORM, why: 'The gate is down! Stand the ram’s crew at ease.', pieces: [ram], button: 'Hold' };
  if (soldiers.length === 0) return null;
  const storm = stormTask(view, orders, STORM, 'Now send everyone through the breach.');
  if (storm) return storm;
  const why =
    soldiersInside(view, 0, 'attacker') > 0
      ? 'You are in! The hall is yours if no defender is in it after their turn.'
      : 'They press on by themselves each time that you end the turn.';
  return { goal: TAKE, why, button: 'End turn' };
}

export const GATE: Lesson = {
  text,
  side: 'attacker',
  seed: 7,
  opponent: 'easy',
  opening: 'The outlaws have run to their manor.',
  goals: ['Strike', 'Ram', 'Storm', 'Take the hall'],
  learnt: [
    'A soldier moves and strikes in one turn.',
    'A ram is the quick way through a gate.',
    'One order sends all your soldiers through a breach.',
  ],
  taskIn,
};
