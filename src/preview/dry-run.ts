import { apply } from '../battle/core/apply';
import { isRefusal } from '../battle/core/command';
import { type BattleEvent, eventsFor } from '../battle/core/event';
import { pieceById } from '../battle/core/pieces';
import { type AutoAnswers, REACTION_KINDS } from '../battle/core/question';
import type { BattleState, View } from '../battle/core/state';
import { viewOf } from '../battle/core/view';
import { duellistsOf } from '../battle/systems/duel/duel';
import { followOrder } from '../orders/follow-order';
import { orderAfter } from '../orders/movement/waypoints';
import type { Order } from '../orders/order';
import { withPlace } from '../orders/order';
import { type DiceSource, seedDice } from '../rules/rolls/dice';
import { enemyOf } from '../rules/sides';
import type { OrderIntent } from './preview';

/** Every attack misses, so each piece goes as far as it means to. */
const ALL_ONES: DiceSource = { roll: () => 1 };
const NO_PROMPTS: AutoAnswers = Object.fromEntries(REACTION_KINDS.map((kind) => [kind, 'never']));

/** No piece needs this many commands in a turn. */
const MAX_COMMANDS = 12;

/** A battle that holds only what a view shows, with no crowd, and in which nobody is asked anything or surrenders. */
function stateFromView(view: View): BattleState {
  const { side: _, crowd: __, ...publicState } = view;
  const nextId = Math.max(...view.pieces.map(({ id }) => id)) + 1;
  return {
    ...publicState,
    nextId,
    nextWork: Math.max(-1, ...view.board.works.map(({ id }) => id)) + 1,
    dice: seedDice(0),
    sighted: Array(nextId).fill(true),
    revealedUntil: Array(nextId).fill(Infinity),
    mustered: { attacker: 0, defender: 0 },
    slain: { attacker: 0, defender: 0 },
    oil: { attacker: view.oil, defender: view.oil },
    autoAnswers: { attacker: NO_PROMPTS, defender: NO_PROMPTS },
    // A duel would be over at once if its foe were missing.
    duel: duellistsOf(view, enemyOf(view.side)).length > 0 ? view.duel : null,
    sabotage: [],
    muster: undefined,
    night: null,
    concealed: undefined,
  };
}

function isRollBy(event: BattleEvent, id: number): boolean {
  return (event.type === 'attack' && event.by.id === id) || (event.type === 'check' && event.who.id === id);
}

export interface DryRun {
  events: BattleEvent[];
  /** Some piece has got as far as the work that it was sent to do. */
  arrived: boolean;
}

/**
 * What a standing order would bring about in this turn for the first `most` pieces, as far as each one's work or its first
 * roll. The rules themselves play it out.
 */
export function dryRunOrder(view: View, { pieces, order, places }: OrderIntent, most: number): DryRun {
  const orders = new Map(pieces.map(({ id }) => [id, withPlace(order, places?.get(id))]));
  const run: DryRun = { events: [], arrived: false };
  let state = stateFromView(view);
  for (const id of [...orders.keys()].slice(0, most)) {
    for (let count = 0; count < MAX_COMMANDS; count++) {
      const his = orders.get(id) as Order;
      const piece = pieceById(state, id);
      const command =
        piece && followOrder(state.pieces === view.pieces ? view : viewOf(state, view.side), piece, his, orders);
      if (!piece || !command || 'stop' in command) break;
      const arrived =
        command.type === 'ram' ||
        (command.type === 'action' && order.kind === 'action' && command.action === order.action);
      run.arrived ||= arrived;
      // Nothing that a crew does in place draws an attack, and a shot is slow to work out.
      if (piece.kind === 'engine' && command.type !== 'move' && command.type !== 'ram') break;
      const outcome = apply(state, command, ALL_ONES);
      if (isRefusal(outcome) || outcome.state.asking) break;
      const events = eventsFor('all', outcome.events);
      // The walk home from a duel is no part of the order.
      const end = events.findIndex(({ type }) => type === 'duel-over' || type === 'ended');
      run.events.push(...events.slice(0, end < 0 ? undefined : end));
      if (end >= 0) return run;
      state = outcome.state;
      orders.set(id, orderAfter(view, piece, his, events));
      if (arrived || (command.type !== 'move' && events.some((event) => isRollBy(event, id)))) break;
    }
  }
  return run;
}
