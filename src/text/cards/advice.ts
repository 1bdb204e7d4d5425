import type { ActionId } from '../../battle/actions/action-table';
import { structureAt } from '../../battle/combat/victim';
import { piecesOf } from '../../battle/core/pieces';
import type { Engine, View } from '../../battle/core/state';
import { isSetDuel } from '../../battle/systems/duel/duel';
import { isBreached } from '../../grid/board';
import type { BattleStage } from '../../orders/battle-stage';
import { battleStageOf } from '../../orders/battle-stage';
import { idleCrews } from '../../orders/idle-crews';
import type { Order, Orders } from '../../orders/order';
import { enginesOf, isShooter } from '../../orders/roster';
import { isAttackersWayUp } from '../../orders/storm-party';
import { isOurFire } from '../../orders/tactics/adjacent-actions';
import { engineRow } from '../../rules/kinds';
import { clickOn, joinPrompts, type Prompt } from '../../util/prompts';
import { objectiveWarning } from '../alerts';
import type { OrAbsent } from './card';

const isOrdered = ({ orders }: BattleStage, wanted: Order['kind'] | ActionId): boolean =>
  orders.some((order) => (order.kind === 'action' ? order.action : order.kind) === wanted);

/** What will lose the garrison the castle if it is not seen to. */
function defendersUrgentAdvice(view: View, stage: BattleStage): OrAbsent<Prompt> {
  if (stage.inObjective) return objectiveWarning(view);
  const isSallying = isOrdered(stage, 'storm') || isOrdered(stage, 'attack');
  if (!stage.hasSoldiers || stage.breached || stage.fighting || isSallying) return null;
  const gates = view.board.gates.filter((gate) => !isBreached(gate));
  const open = gates.find((gate) => gate.open);
  if (open && !isOrdered(stage, 'gate'))
    return `The ${open.id} is open. Select some soldiers and order them to shut it.`;
  const isDown = gates.some(({ drawbridge }) => drawbridge?.raised === false);
  return (
    isDown &&
    !isOrdered(stage, 'drawbridge') &&
    view.round < 4 &&
    'The drawbridge is down. Select soldiers near the gate, and order them to raise it.'
  );
}

function attackersUrgentAdvice({ objective }: View, stage: BattleStage): OrAbsent<Prompt> {
  const prize = 'target' in objective ? `the ${objective.target.name}` : 'the enemy';
  if (stage.inObjective) return `Your men are in ${prize}. Keep them there, and drive out any who hold it.`;
  return (
    stage.awaitsStorm && {
      mouse: `The way is open. Select all your soldiers, then click ${prize} to storm it.`,
      touch: `The way is open. Select all your soldiers, then tap ${prize} to storm it.`,
      keyboard: `The way is open. Select all your soldiers, then press {confirm} on ${prize} to storm it.`,
    }
  );
}

function defendersAdvice(view: View, stage: BattleStage): Prompt {
  const { works, hazards } = view.board;
  const waysUp = works.filter(isAttackersWayUp);
  if (!stage.hasSoldiers) return 'Your crews are all that is left. End the turn when they have their orders.';
  if (waysUp.some(({ kind }) => kind === 'ladder') && !isOrdered(stage, 'topple'))
    return `A ladder is up! Send men to Push it off, and drop stones${view.oil > 0 ? ' or oil' : ''} on those below.`;
  if (stage.fighting)
    return joinPrompts('Men who hold strike whoever is in reach. To send help, select others.', clickOn('an enemy'));
  if (waysUp.some(({ kind }) => kind === 'gangway')) return 'A gangway is down on the wall! Put blades at its end.';
  if (hazards.some((flame) => flame.kind === 'fire' && isOurFire(view, flame)) && !isOrdered(stage, 'douse'))
    return {
      mouse: 'Fire spreads. Select a soldier, and click the flames to put them out.',
      touch: 'Fire spreads. Select a soldier, and tap the flames to put them out.',
      keyboard: 'Fire spreads. Select a soldier, and press {confirm} on the flames to put them out.',
    };
  if (stage.breached)
    return 'Hold the breach with blades in front and pikes behind. Storm sends men after anyone who gets past.';
  const aimsAtWalls = ({ aim }: Engine): boolean => aim?.target.kind === 'square' && !!structureAt(view, aim.target);
  if (enginesOf(view, 'attacker').some(aimsAtWalls))
    return 'Red crosshairs show where the enemy aims. Bring your men to where the wall will fall.';
  const shooting = piecesOf(view, view.side).some(isShooter);
  return `${shooting ? 'Bows and guns shoot by themselves. ' : ''}End the turn, and see what the enemy does.`;
}

function attackersAdvice(view: View, stage: BattleStage, canAdvance: boolean): Prompt {
  const hasFallen = (engine: Engine): boolean => engineRow(engine).raises === 'ladder' && engine.crew.length === 0;
  if (!stage.wayIsOpen && stage.hasSoldiers && !isOrdered(stage, 'join') && enginesOf(view, view.side).some(hasFallen))
    return {
      mouse: 'A fallen ladder can be raised again. Select soldiers, choose Join crew and click it.',
      touch: 'A fallen ladder can be raised again. Select soldiers, choose Join crew and tap it.',
      keyboard: 'A fallen ladder can be raised again. Select soldiers, choose Join crew and press {confirm} on it.',
    };
  if (stage.wayIsOpen && isOrdered(stage, 'storm')) return 'The storm goes on when you end the turn.';
  const atWork = (['bombard', 'ram', 'raise', 'dig', 'plant'] as const).some((work) => isOrdered(stage, work));
  if (canAdvance && atWork && !stage.wayIsOpen && !stage.fighting)
    return 'Your crews keep at it. End the turn, or press Fast-forward to play on until something needs you.';
  return stage.orders.some(({ kind }) => kind !== 'hold')
    ? 'Your orders go on when you end the turn.'
    : 'Select your men and give them orders, or end the turn.';
}

/** The next thing worth doing, for a player with nothing selected. It reads nothing but the view and the orders. */
export function nextStepAdvice(view: View, orders: Orders, canAdvance: boolean = true): Prompt {
  if (isSetDuel(view)) return 'Select a fighter who can still act, or end the turn.';
  const [stage, attacks] = [battleStageOf(view, orders), view.side === 'attacker'];
  const urgent = (attacks ? attackersUrgentAdvice : defendersUrgentAdvice)(view, stage);
  if (urgent) return urgent;
  if (idleCrews(view, orders).length > 0)
    return {
      mouse: 'An engine needs orders. Select it on the left, or press {nextPiece}.',
      touch: 'An engine needs orders. Select it on the left.',
      keyboard: 'An engine needs orders. Select it on the left, or press {nextPiece}.',
    };
  return attacks ? attackersAdvice(view, stage, canAdvance) : defendersAdvice(view, stage);
}
