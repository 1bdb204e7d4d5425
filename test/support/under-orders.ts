import { objectiveNodes } from '../../src/ai/objective';
import { footNavOf } from '../../src/battle/core/pieces';
import { spotOf } from '../../src/grid/nav-graph';
import { idleCrews } from '../../src/orders/idle-crews';
import { SeededDice, seedDice } from '../../src/rules/rolls/dice';
import { describeClick } from '../../src/text/cards/describe-click';
import { buttonsFor } from '../../src/ui/battle/buttons/buttons-for';
import { matchOn } from './match';
import { anyPick } from './picks';
import { LEVELS } from './shipped';

/** `BATTLES=20` plays twenty times as many. */
const TIMES = Number(process.env.BATTLES ?? 1);
const SIEGES = ['outpost', 'breach', 'escalade', 'siege'];

/** Gives whatever standing order comes of some button and some click. */
function giveAnyOrder(match, pieces, dice) {
  const { view } = match;
  const button = dice.choose([{ mode: 'auto' }, { mode: 'auto' }, ...buttonsFor(view, pieces)]);
  const enemy = dice.roll(3) === 1 && dice.choose([...view.pieces.filter(({ side }) => side !== view.side), null]);
  const pick = enemy
    ? { spot: { x: enemy.x, y: enemy.y, z: enemy.z }, piece: enemy.id }
    : anyPick(view, dice, pieces[0]);
  const { intent } = button.mode ? describeClick({ view, pick, mode: button.mode, variant: 0 }, pieces) : button;
  if (intent?.order && !button.refusal && intent.pieces.length > 0)
    match.order(
      intent.pieces.map(({ id }) => id),
      intent.order,
      intent.places,
    );
}

/** Sends an engine against the walls, as the first click on them that it accepts would. */
function besiege(match, engine, dice) {
  const { view } = match;
  const walls = view.board.rows.flatMap((row, y) => row.flatMap(({ wall }, x) => (wall?.cubes.length ? { x, y } : [])));
  const nearest = walls.sort(
    (a, b) => Math.hypot(a.x - engine.x, a.y - engine.y) - Math.hypot(b.x - engine.x, b.y - engine.y),
  );
  for (const { x, y } of [...view.board.gates, ...nearest.slice(dice.roll(3), 6)]) {
    const { intent } = describeClick({ view, pick: { spot: { x, y, z: 0 }, course: 0 }, mode: 'auto', variant: 0 }, [
      engine,
    ]);
    if (intent?.order)
      return match.order(
        intent.pieces.map(({ id }) => id),
        intent.order,
      );
  }
}

/** A besieger sets his engines to work and storms. Both sides also give a few orders at random. */
function giveOrders(match, dice) {
  const own = (kind) => match.view.pieces.filter((piece) => piece.side === match.side && piece.kind === kind);
  for (const engine of idleCrews(match.view, match.orders))
    if (match.side === 'attacker') besiege(match, engine, dice);
    else match.order([engine.id], { kind: 'at-will' });
  if (match.side === 'attacker' && match.view.round % 5 === 3 && !match.view.result) {
    const to = spotOf(footNavOf(match.view), objectiveNodes(match.view)[0]);
    match.order(
      own('soldier').map(({ id }) => id),
      { kind: 'storm', to },
    );
  }
  for (let count = 0; count < 4 && own('soldier').length > 0 && match.isPlayersTurn; count++)
    giveAnyOrder(match, [dice.choose(own('soldier'))], dice);
}

const isDeed = ({ event }) => event.type !== 'readied';

/**
 * Plays whole seeded sieges from each side by standing orders alone. `onTurn` is called as each turn begins, and may return
 * a function to be told who `acted` in it.
 */
export async function playUnderOrders(onTurn) {
  for (let seed = 1; seed <= TIMES; seed++)
    for (const name of SIEGES)
      for (const side of ['attacker', 'defender']) {
        const [match, dice] = [matchOn(LEVELS[name], { ai: 'easy', side, seed }), new SeededDice(seedDice(seed))];
        await match.playOpponent();
        for (let isFirst = true; !match.view.result; isFirst = false) {
          const { view, orders, history } = match;
          const from = history.length;
          const afterTurn = onTurn({
            where: `${name}, ${side}, seed ${seed}, round ${view.round}`,
            view,
            orders,
            isFirst,
          });
          giveOrders(match, dice);
          while (match.isPlayersTurn && match.view.round === view.round && match.view.active === side)
            if (match.view.question) match.command([{ type: 'answer', option: null }]);
            else match.endTurn();
          const acted = new Set(
            history.entries
              .slice(from)
              .filter(({ events }) => events.some(isDeed))
              .map(({ piece }) => piece),
          );
          const gateMoved = history.entries
            .slice(from)
            .some(({ events }) => events.some(({ event }) => event.type === 'gate'));
          afterTurn?.({ acted, gateMoved, ordersAfter: match.orders });
          await match.playOpponent();
        }
      }
}
