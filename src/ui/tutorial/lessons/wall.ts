import text from '../../../../levels/tutorial/wall.json?raw';
import { refusalOf } from '../../../battle/apply';
import { familyOf } from '../../../battle/engines/crew';
import { isEngine, isSoldier, piecesOf } from '../../../battle/pieces';
import type { Soldier, View } from '../../../battle/state';
import { least } from '../../../grid/pick';
import { distance } from '../../../grid/square';
import { idleCrews, perilIn } from '../../../play/alarms';
import type { Mode } from '../../battle/preview/proposal';
import { type Lesson, oddsOn, type Situation, type Task } from '../lesson';
import { type Mark, markAt, markOn, proposalFor } from '../mark';
import { stormTask } from './storming';

const [SHOOT, LADDER, OIL, HOLD] = [0, 1, 2, 3];

/** The nearest man who has his turn to give to a job, and is not already at one. */
function workerFor(
  { view, orders }: Situation,
  mark: Mark,
  mode: Mode,
  isAble: (man: Soldier) => boolean,
): Soldier | undefined {
  const free = piecesOf(view, view.side)
    .filter(isSoldier)
    .filter((man) => man.actions === 2 && orders.get(man.id)?.kind !== 'job' && isAble(man))
    .filter((man) => proposalFor(view, [man], mark, mode).deed);
  return least(free, (man) => distance(man, mark.pick.spot));
}

function ladderTask(situation: Situation): Task | undefined {
  const { view, orders } = situation;
  const ladder = view.board.works.find((work) => work.kind === 'ladder');
  const inHand = piecesOf(view, view.side).some(({ id }) => {
    const order = orders.get(id);
    return order?.kind === 'job' && order.job === 'topple';
  });
  if (!ladder || inHand) return;
  const mark = markAt('the ladder', { ...ladder.squares[0], z: 0 });
  const man = workerFor(situation, mark, 'topple', ({ z }) => z === ladder.heads[0].z);
  return (
    man && {
      goal: LADDER,
      why: 'A ladder is up! Throw it down before they climb.',
      pieces: [man],
      target: {
        ...mark,
        mode: 'topple',
        verb: 'push',
        reading: (push) => `It is a test of his strength: ${oddsOn(push)}.`,
      },
    }
  );
}

function oilTask(situation: Situation): Task | undefined {
  const { view } = situation;
  const ram = piecesOf(view, 'attacker').find(
    (piece) => isEngine(piece) && familyOf(piece) === 'ram' && piece.crew.length > 0,
  );
  if (!ram || view.oil === 0) return;
  const mark = markOn(ram, 'the ram');
  const man = workerFor(situation, mark, 'pour-oil', (man) => isOver(view, man, mark));
  return (
    man && {
      goal: OIL,
      why: 'Their ram is at the gate, and you have a pot of boiling oil.',
      pieces: [man],
      target: {
        ...mark,
        mode: 'pour-oil',
        verb: 'pour',
        reading: () => 'It scalds everyone on the orange squares, and sets wood alight.',
      },
    }
  );
}

/** Whether he can pour from where he stands. */
function isOver(view: View, man: Soldier, mark: Mark): boolean {
  const { deed } = proposalFor(view, [man], mark, 'pour-oil');
  const order = deed && 'order' in deed && deed.order;
  return (
    !!order &&
    order.kind === 'job' &&
    !refusalOf(view, { type: 'work', piece: man.id, job: order.job, target: order.target })
  );
}

function goalIn({ view, events }: Situation): number {
  if (view.oil === 0) return HOLD;
  return events.some(({ type }) => type === 'felled') ? OIL : LADDER;
}

/** What the player has brought about this turn. */
function newsOf({ events }: Situation): string {
  const latest = events.slice(events.findLastIndex(({ type }) => type === 'turn') + 1);
  if (latest.some(({ type }) => type === 'ignited')) return 'It burns!';
  if (latest.some(({ type }) => type === 'felled')) return 'Down it goes!';
  return 'Your men shoot and strike by themselves.';
}

function reliefIn({ round, rounds }: View): string {
  const left = rounds - round + 1;
  return left > 1 ? `Hold out for ${left} more rounds, and you win.` : 'Relief comes after this round.';
}

function taskIn(situation: Situation): Task {
  const { view, orders } = situation;
  const rally = perilIn(view) && stormTask(view, orders, HOLD, 'They are in the keep! Get your men back into it.');
  const urgent = rally || ladderTask(situation) || oilTask(situation);
  if (urgent) return urgent;
  const goal = goalIn(situation);
  const [ballista] = idleCrews(view, orders);
  if (ballista) {
    const why =
      view.round === 1
        ? 'Now you defend, and here they come. Let your ballista pick its own targets.'
        : 'Your ballista has no orders.';
    return { goal: view.round === 1 ? SHOOT : goal, why, pieces: [ballista], button: 'At will' };
  }
  return { goal, why: `${newsOf(situation)} ${reliefIn(view)}`, button: 'End turn' };
}

export const WALL: Lesson = {
  text,
  side: 'defender',
  seed: 6,
  opponent: 'normal',
  opening: 'Now you defend, and here they come.',
  goals: ['Shoot', 'Ladder', 'Oil', 'Hold'],
  learnt: [
    'A defender wins by lasting until relief comes.',
    'A soldier’s buttons show the work that is near him.',
    'Whenever you are unsure, Hint shows a good move and why.',
  ],
  taskIn,
};
