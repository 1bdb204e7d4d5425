import { enemiesThreatening } from '../battle/combat/reactions';
import type { Command } from '../battle/core/command';
import { baseOf, pieceById } from '../battle/core/pieces';
import type { PieceTarget, Soldier } from '../battle/core/state';
import { whyCannotJoinCrew } from '../battle/engines/crew-changes';
import { isCarried } from '../battle/transport/carried';
import { STRAIGHT_COST } from '../grid/nav-graph';
import type { Spot } from '../grid/square';
import { followActionOrder } from './action-order';
import { actionIfLegal, ifLegal } from './commands';
import { followGateOrder } from './gate-order';
import { followMarchOrder, stopWhileBlocked } from './march-order';
import { alightAlong } from './movement/alighting';
import { flowToSpot, leadsFrom } from './movement/flow-fields';
import { walkAndJoin } from './movement/walk-to-action';
import type { Order, OrderStep, Orders } from './order';
import { isShooter } from './roster';
import { followStormOrder, mustWaitToStorm, takeOverCorvus } from './storm-order';
import { adjacentActionCommand, douseSelfCommand } from './tactics/adjacent-actions';
import { asBestAttack, chooseAttackInPlace, closingMoves } from './tactics/attack-options';
import type { TacticsContext } from './tactics/context';
import { gunUpkeepCommand, reloadSpareBarrels } from './tactics/firearms';
import { soldierCommand, standGuard } from './tactics/soldier-turn';

function followAttackOrder(tactics: TacticsContext, soldier: Soldier, target: PieceTarget): OrderStep {
  const { view, skill } = tactics;
  const foe = pieceById(view, target.id);
  if (!foe || (target.kind === 'crew' && foe.kind === 'engine' && foe.crew.length === 0)) return { stop: null };
  const command: Command = { type: 'attack', piece: soldier.id, target, full: false };
  const tending = gunUpkeepCommand(tactics, soldier, undefined, true);
  if (tending) return tending;
  if (ifLegal(view, command)) return asBestAttack(tactics, soldier, { command, score: 1 });
  const closing = isShooter(soldier)
    ? undefined
    : tactics.choose(closingMoves(view, soldier, [target], skill, () => true));
  if (isCarried(soldier)) return isShooter(soldier) ? null : alightOrFight(tactics, soldier, foe);
  const flow = flowToSpot(view, soldier, foe);
  return closing?.command ?? soldierCommand(tactics, soldier, { flow, standoff: STRAIGHT_COST });
}

/** A passenger steps off as soon as there is a way to where he is sent. Until then he fights from where he is. */
function alightOrFight(tactics: TacticsContext, passenger: Soldier, to: Spot): Command | null {
  const { view } = tactics;
  return alightAlong(view, passenger, flowToSpot(view, passenger, to)) ?? fightInPlace(tactics, passenger);
}

function fightInPlace(tactics: TacticsContext, soldier: Soldier): Command | null {
  const attack = chooseAttackInPlace(tactics, soldier);
  return (
    gunUpkeepCommand(tactics, soldier, attack, true) ??
    asBestAttack(tactics, soldier, attack) ??
    standGuard(tactics, soldier)
  );
}

export function followSoldierOrder(tactics: TacticsContext, soldier: Soldier, order: Order, orders: Orders): OrderStep {
  const { view } = tactics;
  // A gun can be loaded and fired lying down.
  const liesStill =
    soldier.gun &&
    (order.kind === 'hold' || order.kind === 'at-will') &&
    enemiesThreatening(view, soldier, soldier).length === 0;
  if (soldier.prone && !liesStill) return ifLegal(view, { type: 'stand', piece: soldier.id });
  const rises = soldier.mount?.takingCover && (order.kind === 'attack' || order.kind === 'storm');
  if (rises) return actionIfLegal(view, soldier, 'sit-up');
  if (isCarried(soldier) && 'to' in order)
    return order.kind === 'storm' && mustWaitToStorm(view, soldier, order.to)
      ? (takeOverCorvus(view, soldier) ?? fightInPlace(tactics, soldier))
      : alightOrFight(tactics, soldier, order.to);
  switch (order.kind) {
    case 'action':
      return followActionOrder(view, soldier, order);
    case 'march':
      return followMarchOrder(view, soldier, order, orders);
    case 'storm':
      return (
        followStormOrder(tactics, soldier, order.to, orders) ??
        (mustWaitToStorm(view, soldier, order.to) ? fightInPlace(tactics, soldier) : null)
      );
    case 'attack':
      return followAttackOrder(tactics, soldier, order.target);
    case 'gate':
      return followGateOrder(view, soldier, order, orders);
    case 'join': {
      const engine = pieceById(view, order.engine);
      if (engine?.kind !== 'engine') return { stop: 'The engine is gone.' };
      const command = walkAndJoin(view, soldier, engine);
      if (command || soldier.actions < 2) return command;
      const hopeless =
        whyCannotJoinCrew(view, soldier, engine) || !leadsFrom(flowToSpot(view, soldier, baseOf(engine)), soldier);
      return hopeless ? { stop: 'He cannot join that crew.' } : stopWhileBlocked(view, soldier);
    }
    default: {
      const rolling = douseSelfCommand(view, soldier);
      if (rolling) return rolling;
      if (order.kind === 'hold' && isShooter(soldier))
        return gunUpkeepCommand(tactics, soldier, undefined, true) ?? reloadSpareBarrels(tactics, soldier);
      return adjacentActionCommand(view, soldier, 'holding') ?? fightInPlace(tactics, soldier);
    }
  }
}
