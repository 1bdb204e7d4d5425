import text from '../../../../levels/tutorial/wall.json?raw';
import { isEngine, isSoldier, piecesOf, type Soldier, type View, whyNotLegal } from '../../../battle';
import { distance } from '../../../grid';
import { idleCrews } from '../../../orders';
import type { ClickMode } from '../../../preview';
import { engineRow, isRam } from '../../../rules';
import { objectiveWarning } from '../../../text';
import { minBy } from '../../../util/pick';
import { type CoachMark, markAt, markOn, previewClickOn } from '../coach-mark';
import { type Lesson, type LessonState, type LessonTask, mainOdds } from '../lesson';
import { stormTask } from './storm-task';

const [SHOOT, LADDER, OIL, HOLD] = [0, 1, 2, 3];

/** The nearest soldier who has his whole turn left and no standing order for an action. */
function workerFor(
  { view, orders }: LessonState,
  mark: CoachMark,
  mode: ClickMode,
  isAble: (man: Soldier) => boolean,
): Soldier | undefined {
  const free = piecesOf(view, view.side)
    .filter(isSoldier)
    .filter((man) => man.actions === 2 && orders.get(man.id)?.kind !== 'action' && isAble(man))
    .filter((man) => previewClickOn(view, [man], mark, mode).intent);
  return minBy(free, (man) => distance(man, mark.pick.spot));
}

function ladderTask(state: LessonState): LessonTask | undefined {
  const { view, orders } = state;
  const ladder = view.board.works.find((work) => work.kind === 'ladder');
  const inHand = piecesOf(view, view.side).some(({ id }) => {
    const order = orders.get(id);
    return order?.kind === 'action' && order.action === 'topple';
  });
  if (!ladder || inHand) return;
  const mark = markAt('the ladder', { ...ladder.squares[0], z: 0 });
  const man = workerFor(state, mark, 'topple', ({ z }) => z === ladder.heads[0].z);
  return (
    man && {
      goal: LADDER,
      why: 'A ladder is up! Throw it down before they climb.',
      pieces: [man],
      target: {
        ...mark,
        mode: 'topple',
        verb: 'push',
        explain: (push) => `It is a test of his strength: ${mainOdds(push)}.`,
      },
    }
  );
}

function oilTask(state: LessonState): LessonTask | undefined {
  const { view } = state;
  const ram = piecesOf(view, 'attacker').find(
    (piece) => isEngine(piece) && isRam(engineRow(piece)) && piece.crew.length > 0,
  );
  if (!ram || view.oil === 0) return;
  const mark = markOn(ram, 'the ram');
  const man = workerFor(state, mark, 'pour-oil', (man) => canPourInPlace(view, man, mark));
  return (
    man && {
      goal: OIL,
      why: 'Their ram is at the gate, and you have a pot of boiling oil.',
      pieces: [man],
      target: {
        ...mark,
        mode: 'pour-oil',
        verb: 'pour',
        explain: () => 'It scalds everyone on the orange squares, and sets wood alight.',
      },
    }
  );
}

function canPourInPlace(view: View, man: Soldier, mark: CoachMark): boolean {
  const { intent } = previewClickOn(view, [man], mark, 'pour-oil');
  const order = intent && 'order' in intent && intent.order;
  return (
    !!order &&
    order.kind === 'action' &&
    !whyNotLegal(view, { type: 'action', piece: man.id, action: order.action, target: order.target })
  );
}

function currentGoal({ view, events }: LessonState): number {
  if (view.oil === 0) return HOLD;
  return events.some(({ type }) => type === 'felled') ? OIL : LADDER;
}

function describeThisTurn({ events }: LessonState): string {
  const latest = events.slice(events.findLastIndex(({ type }) => type === 'turn') + 1);
  if (latest.some(({ type }) => type === 'ignited')) return 'It burns!';
  if (latest.some(({ type }) => type === 'felled')) return 'Down it goes!';
  return 'Your men shoot and strike by themselves.';
}

function describeRoundsLeft({ round, rounds }: View): string {
  const left = rounds - round + 1;
  return left > 1 ? `Hold out for ${left} more rounds, and you win.` : 'Relief comes after this round.';
}

function nextTask(state: LessonState): LessonTask {
  const { view, orders } = state;
  const rally =
    objectiveWarning(view) && stormTask(view, orders, HOLD, 'They are in the keep! Get your men back into it.');
  const urgent = rally || ladderTask(state) || oilTask(state);
  if (urgent) return urgent;
  const goal = currentGoal(state);
  const [ballista] = idleCrews(view, orders);
  if (ballista) {
    const why =
      view.round === 1
        ? 'Now you defend, and here they come. Let your ballista pick its own targets.'
        : 'Your ballista has no orders.';
    return { goal: view.round === 1 ? SHOOT : goal, why, pieces: [ballista], button: 'at-will' };
  }
  return { goal, why: `${describeThisTurn(state)} ${describeRoundsLeft(view)}`, button: 'endTurn' };
}

export const WALL_LESSON: Lesson = {
  level: text,
  side: 'defender',
  seed: 6,
  opponent: 'normal',
  opening: 'Now you defend, and here they come.',
  goals: ['Shoot', 'Ladder', 'Oil', 'Hold'],
  takeaways: [
    'A defender wins by lasting until relief comes.',
    'A soldier’s buttons show the work that is near him.',
    'Whenever you are unsure, Hint shows a good move and why.',
  ],
  nextTask,
};
