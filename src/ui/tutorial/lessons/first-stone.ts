import text from '../../../../levels/tutorial/first-stone.json?raw';
import { actionsLeft } from '../../../battle/engines/crew';
import { firingFault } from '../../../battle/engines/firing';
import type { BattleEvent } from '../../../battle/event';
import { isEngine, piecesOf } from '../../../battle/pieces';
import type { Engine, SquareTarget, Target, View } from '../../../battle/state';
import { structureAt } from '../../../battle/victim';
import { counted } from '../../../rules/words';
import { type Lesson, type Mark, markAt, oddsOn, type Situation, type Task } from '../lesson';

const [LOAD, AIM, FIRE, BOMBARD] = [0, 1, 2, 3];
/** The middle of the stretch that faces the engine, and how far that runs each way. */
const WALL = { x: 15, y: 6, reach: 3 };
const SHOTS_BY_HAND = 2;

type Attack = Extract<BattleEvent, { type: 'attack' }>;

function isOnWall(view: View, target: Target | undefined): target is SquareTarget {
  return (
    target?.kind === 'square' &&
    target.x === WALL.x &&
    Math.abs(target.y - WALL.y) <= WALL.reach &&
    target.course !== undefined &&
    structureAt(view, target) !== null
  );
}

/** It keeps to the stack that the player has chosen, so that no hit is wasted. */
function footOfWall(view: View, { aim }: Engine): Mark {
  const { x, y } = aim && isOnWall(view, aim.target) ? aim.target : WALL;
  return markAt('the foot of the wall', { x, y, z: 0 }, 0);
}

function newsOf({ scatter }: Attack): string {
  return scatter ? `Wide! A miss scatters, this one by ${counted(scatter.faces[0], 'square')}.` : 'A hit!';
}

function byHand(view: View, engine: Engine, last: Attack | undefined): Task {
  const pieces = [engine];
  const working = actionsLeft(engine) > 0;
  if (working && engine.loadLeft > 0) {
    const why = last
      ? `${newsOf(last)} The crew have time to load another.`
      : 'Outlaws sleep behind that palisade. Wake them with a stone.';
    return { goal: last ? FIRE : LOAD, why, pieces, button: 'Load' };
  }
  const { aim } = engine;
  const aimed = !!aim && isOnWall(view, aim.target) && aim.left === 0;
  if (working && !aimed) {
    return {
      goal: last ? FIRE : AIM,
      why:
        aim && !isOnWall(view, aim.target)
          ? 'It is not aimed at the near wall.'
          : 'Knock out a wall’s foot, and the rest comes down.',
      pieces,
      target: {
        ...footOfWall(view, engine),
        mode: 'aim',
        verb: 'aim',
        reading: (proposal) => `The card has the exact odds: ${oddsOn(proposal)}. A miss lands on an amber square.`,
      },
    };
  }
  if (aim && aimed && !firingFault(engine, aim.target))
    return { goal: FIRE, why: last ? 'Once more!' : 'Loaded and aimed. Let fly!', pieces, button: 'Fire' };
  const why = !aimed
    ? 'The crew have done all that they can this turn.'
    : engine.fired
      ? 'It keeps its aim, but fires only once a turn.'
      : 'An engine cannot fire in the turn it aims.';
  return { goal: aimed || last ? FIRE : AIM, why, button: 'End turn' };
}

function taskIn({ view, orders, events }: Situation): Task | null {
  const engine = piecesOf(view, view.side).find(isEngine);
  if (!engine || engine.crew.length === 0) return null;
  const shots = events.filter((event): event is Attack => event.type === 'attack' && event.engine !== null);
  const last = shots.at(-1);
  if (!last || shots.length < SHOTS_BY_HAND) return byHand(view, engine, last);
  const order = orders.get(engine.id);
  if (order?.kind === 'bombard' && isOnWall(view, order.target))
    return { goal: BOMBARD, why: 'The crew now load and fire by themselves. Let the rounds run.', button: 'Advance' };
  return {
    goal: BOMBARD,
    why: `${newsOf(last)} Now leave the crew to it, with a standing order.`,
    pieces: [engine],
    target: {
      ...footOfWall(view, engine),
      mode: 'auto',
      verb: 'bombard it',
      reading: (proposal) => `A crew learns from each miss that it sees. The card now says ${oddsOn(proposal)}.`,
    },
  };
}

export const FIRST_STONE: Lesson = {
  text,
  side: 'attacker',
  seed: 142,
  opponent: 'idle',
  opening: 'Outlaws sleep behind that palisade.',
  goals: ['Load', 'Aim', 'Fire', 'Bombard'],
  learnt: [
    'An engine loads, aims, and fires on a later turn.',
    'The card gives the exact odds before you commit.',
    'Choose an engine and then a target, and its crew do all of that for you.',
  ],
  taskIn,
};
