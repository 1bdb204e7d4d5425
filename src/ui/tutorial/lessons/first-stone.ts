import text from '../../../../levels/tutorial/first-stone.json?raw';
import {
  actionsLeft,
  type BattleEvent,
  type Engine,
  isEngine,
  piecesOf,
  type SquareTarget,
  structureAt,
  type Target,
  type View,
  whyCannotFire,
} from '../../../battle';
import { squaresText } from '../../../util/distance';
import { type CoachMark, markAt } from '../coach-mark';
import { type Lesson, type LessonBlocked, type LessonState, type LessonTask, mainOdds } from '../lesson';

const [LOAD, AIM, FIRE, BOMBARD] = [0, 1, 2, 3];
/** The stretch between the towers that faces the engine, and the stack that the coach suggests. */
const WALL = { x: 15, y: 6, from: 4, to: 9 };
const SHOTS_BY_HAND = 2;

type AttackEvent = Extract<BattleEvent, { type: 'attack' }>;

function isShot(event: BattleEvent): event is AttackEvent {
  return event.type === 'attack' && event.engine !== null;
}

function isOnWall(view: View, target: Target | undefined): target is SquareTarget {
  return (
    target?.kind === 'square' &&
    target.x === WALL.x &&
    target.y >= WALL.from &&
    target.y <= WALL.to &&
    target.course !== undefined &&
    structureAt(view, target) !== null
  );
}

/** Keeps to the stack that the player has chosen, so that no hit is wasted. */
function footOfWall(view: View, { aim }: Engine): CoachMark {
  const { x, y } = aim && isOnWall(view, aim.target) ? aim.target : WALL;
  return markAt('the foot of the wall', { x, y, z: 0 }, 0);
}

function describeLastShot(events: LessonState['events']): string | null {
  const index = events.findLastIndex(isShot);
  const shot = events[index];
  if (!shot || !isShot(shot)) return null;
  if (!shot.scatter) return 'A hit!';
  const lucky = events.slice(index).some(({ type }) => type === 'slain');
  return `Wide! It scattered ${squaresText(shot.scatter.faces[0])}${lucky ? ', onto one unlucky outlaw' : ''}.`;
}

function manualFireTask(view: View, engine: Engine, news: string | null): LessonTask {
  const pieces = [engine];
  const working = actionsLeft(engine) > 0;
  if (working && engine.loadLeft > 0) {
    const why = news ? `${news} Try another.` : 'Outlaws sleep behind that palisade. Wake them with a stone.';
    return { goal: news ? FIRE : LOAD, why, pieces, button: 'load' };
  }
  const { aim } = engine;
  const aimed = !!aim && isOnWall(view, aim.target) && aim.left === 0;
  if (working && !aimed) {
    return {
      goal: news ? FIRE : AIM,
      why:
        aim && !isOnWall(view, aim.target)
          ? 'It is not aimed at the near wall.'
          : 'Knock out a wall’s foot, and the rest comes down.',
      pieces,
      target: {
        ...footOfWall(view, engine),
        mode: 'aim',
        verb: 'aim',
        explain: (preview) => `The card gives the exact odds: ${mainOdds(preview)}. A miss lands on an amber square.`,
      },
    };
  }
  if (aim && aimed && !whyCannotFire(engine, aim.target))
    return {
      goal: FIRE,
      why: news ? 'A crew learns from every shot that it sees land. Once more!' : 'Loaded and aimed. Let fly!',
      pieces,
      button: 'fire',
    };
  const why = !aimed
    ? 'The crew have done all that they can this turn.'
    : engine.fired
      ? 'It keeps its aim, but fires only once a turn.'
      : 'An engine cannot fire in the turn it aims.';
  return { goal: aimed || news ? FIRE : AIM, why, button: 'endTurn' };
}

function nextTask({ view, orders, events }: LessonState): LessonTask | LessonBlocked {
  const engine = piecesOf(view, view.side).find(isEngine);
  if (!engine || engine.crew.length === 0) return { lacking: 'a crew at the mangonel' };
  const news = describeLastShot(events);
  if (events.filter(isShot).length < SHOTS_BY_HAND) return manualFireTask(view, engine, news);
  const order = orders.get(engine.id);
  if (order?.kind === 'bombard' && isOnWall(view, order.target))
    return {
      goal: BOMBARD,
      why: 'The crew now work by themselves. Fast-forward plays on until you are needed.',
      button: 'advance',
    };
  return {
    goal: BOMBARD,
    why: `${news} Now leave the rest to the crew.`,
    pieces: [engine],
    target: {
      ...footOfWall(view, engine),
      mode: 'auto',
      verb: 'bombard',
      explain: (preview) => `A standing order keeps them at it until the wall falls. It is now ${mainOdds(preview)}.`,
    },
  };
}

export const FIRST_STONE_LESSON: Lesson = {
  level: text,
  side: 'attacker',
  seed: 142,
  opponent: 'idle',
  opening: 'Outlaws sleep behind that palisade.',
  goals: ['Load', 'Aim', 'Fire', 'Bombard'],
  takeaways: [
    'An engine loads, aims, and fires on a later turn.',
    'The card gives the exact odds before you commit.',
    'Choose an engine and then a target, and its crew do all of that for you.',
  ],
  nextTask,
};
