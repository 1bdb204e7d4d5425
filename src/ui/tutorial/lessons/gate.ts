import text from '../../../../levels/tutorial/gate.json?raw';
import {
  type Engine,
  isEngine,
  isSoldier,
  type Piece,
  piecesOf,
  type Soldier,
  soldiersInside,
  type View,
  whyCrewCannotMove,
} from '../../../battle';
import { cellAt, distance } from '../../../grid';
import { followOrder } from '../../../orders';
import type { ClickDescription } from '../../../text';
import { markAt, markOn, previewClickOn } from '../coach-mark';
import { type Lesson, type LessonBlocked, type LessonState, type LessonTask, mainOdds } from '../lesson';
import { stormTask } from './storm-task';

const [FIGHT, RAM, STORM, TAKE] = [0, 1, 2, 3];
/** A man this near the gate, in squares, may be in the ram's way, and is called back to the rear. */
const CROWDING = 3;
const REAR = { x: 3, y: 9, z: 0 };

/** The fight is offered only in the first round, so that a miss does not delay the lesson. */
function fightTask(view: View, soldiers: Soldier[]): LessonTask | undefined {
  const knight = soldiers.find(({ type, standardUsed }) => type === 'knight' && !standardUsed);
  const sentry = piecesOf(view, 'defender').find(({ x }) => x < view.board.gates[0].x);
  if (view.round > 1 || !knight || !sentry) return;
  const mark = markOn(sentry, 'the sentry');
  const { intent } = previewClickOn(view, [knight], mark);
  if (!intent || 'order' in intent) return;
  return {
    goal: FIGHT,
    why: 'A sentry is shut outside. A soldier can move and strike in one turn.',
    pieces: [knight],
    target: {
      ...mark,
      mode: 'auto',
      verb: 'attack',
      explain: (blow) => `The white line is his path, and he has ${mainOdds(blow)}.`,
    },
  };
}

/** What a piece would do at once, under the order that a click would give. */
function firstStep(view: View, piece: Piece, { intent }: ClickDescription): 'goes' | 'waits' | 'stops' {
  const step = intent && 'order' in intent ? followOrder(view, piece, intent.order) : { stop: null };
  return !step ? 'waits' : 'stop' in step ? 'stops' : 'goes';
}

/** Men who were sent to the gate too soon leave the ram no room. */
function clearingTask({ view, orders }: LessonState, ram: Engine, soldiers: Soldier[]): LessonTask {
  const why = 'The ram has no room to swing.';
  const mark = markAt('the open ground', REAR);
  const march = soldiers.length > 1 && previewClickOn(view, soldiers, mark);
  const crowding = soldiers.filter((man) => distance(man, view.board.gates[0]) <= CROWDING);
  if (march && crowding.some((man) => firstStep(view, man, march) === 'goes'))
    return {
      goal: RAM,
      why: `${why} Call your men back.`,
      pieces: soldiers,
      target: { ...mark, mode: 'auto', verb: 'march', explain: () => 'They can come again once the gate is down.' },
    };
  return orders.has(ram.id) ? { goal: RAM, why, button: 'endTurn' } : { goal: RAM, why, pieces: [ram], button: 'hold' };
}

function ramTask(state: LessonState, ram: Engine, soldiers: Soldier[]): LessonTask {
  const { view, orders } = state;
  const order = orders.get(ram.id);
  const next = order && followOrder(view, ram, order);
  const heldUp = !!next && 'stop' in next;
  if (order?.kind === 'ram' && cellAt(view.board, order.target)?.gate === 0 && !heldUp)
    return {
      goal: RAM,
      why: 'The ram keeps at it. Fast-forward plays on, and stops when something happens.',
      button: 'advance',
    };
  const mark = markAt('the gate', { ...view.board.gates[0], z: 0 }, 0);
  if (firstStep(view, ram, previewClickOn(view, [ram], mark)) === 'stops') return clearingTask(state, ram, soldiers);
  const explain = (): string => 'The card says how many hits the gate can take before it gives way.';
  return {
    goal: RAM,
    why: 'The walls are stone, but the gate is wood. The Threat button shows where bows reach.',
    pieces: [ram],
    target: { ...mark, mode: 'auto', verb: 'ram', explain },
  };
}

function nextTask(state: LessonState): LessonTask | LessonBlocked {
  const { view, orders } = state;
  const own = piecesOf(view, view.side);
  const [ram, soldiers] = [own.find(isEngine), own.filter(isSoldier)];
  if (view.breachedIn === null && !view.board.gates[0].open) {
    if (!ram || whyCrewCannotMove(ram)) return { lacking: 'a ram, and men to carry it' };
    return fightTask(view, soldiers) ?? ramTask(state, ram, soldiers);
  }
  if (ram && ram.crew.length > 0 && !orders.has(ram.id))
    return {
      goal: STORM,
      why: 'The gate is down, and Fast-forward stops for news like that. Rest the ram’s crew.',
      pieces: [ram],
      button: 'hold',
    };
  if (soldiers.length === 0) return { lacking: 'soldiers to storm the hall' };
  const storm = stormTask(view, orders, STORM, 'Now send everyone through the breach.');
  if (storm) return storm;
  const why =
    soldiersInside(view, 0, 'attacker') > 0
      ? 'You are in! The hall is yours if no defender is in it after their turn.'
      : 'They press on by themselves each time that you end the turn.';
  return { goal: TAKE, why, button: 'endTurn' };
}

export const GATE_LESSON: Lesson = {
  level: text,
  side: 'attacker',
  seed: 7,
  opponent: 'easy',
  opening: 'The outlaws have run to their manor.',
  goals: ['Strike', 'Ram', 'Storm', 'Take the hall'],
  takeaways: [
    'A soldier moves and strikes in one turn.',
    'A ram is the quick way through a gate.',
    'One order sends all your soldiers through a breach.',
  ],
  nextTask,
};
