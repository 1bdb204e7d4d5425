import { whyCannotCharge } from '../../battle/combat/charge-lanes';
import { isRider } from '../../battle/combat/mounts';
import { isEngine, isLooseHorse, isSoldier, piecesOf } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { familyOf, rangedRowOf, whyCrewCannotMove } from '../../battle/engines/crew';
import { isDuellist, isSetDuel } from '../../battle/systems/duel/duel';
import { isPassenger } from '../../battle/transport/carried';
import { gangwaysOf } from '../../battle/transport/gangways';
import { isBreached } from '../../grid/board';
import { objectiveWarning } from '../../orders/alerts';
import { idleCrews } from '../../orders/idle-crews';
import type { Order, Orders } from '../../orders/order';
import { isShooter } from '../../orders/roster';
import { type EngineFamily, isAntiPersonnel } from '../../rules/engines/engine-row';
import { engineRow } from '../../rules/kinds';
import { clickOn, clickWhere, joinPrompts, type Prompt } from '../../util/prompts';

const ENGINE_INSTRUCTIONS: Partial<Record<EngineFamily, Prompt>> = {
  ram: {
    mouse: 'Point at the gate to see the odds, and click to send the ram.',
    touch: 'Tap the gate to see the odds, and tap again to send the ram.',
    keyboard: 'Move the cursor to the gate to see the odds, and press {confirm} to send the ram.',
  },
  ladder: clickOn('the stretch of wall to raise it against'),
  bridge: clickOn('the moat or ditch to lay it over'),
  tower: joinPrompts(clickOn('the stretch of wall to roll it up to'), 'Soldiers nearby can Board it first.'),
  corvus: clickOn('the wall or the bank to drop it on'),
  gallery: clickOn('a gate for a ram that it carries, a wall for its sappers to dig, or the ground to move'),
  bomb: clickOn('the gate or wall to plant it against'),
  wagon: joinPrompts(clickWhere('where it should go'), 'What it carries takes its own orders.'),
  barge: joinPrompts(clickOn('the water where it should sail'), 'What it carries takes its own orders.'),
};

function isWallScaled({ board }: View): boolean {
  return board.works.some(({ kind }) => kind === 'ladder' || kind === 'gangway');
}

function defendersAdvice(view: View): Prompt {
  if (isWallScaled(view))
    return 'They are on the wall! Send men to Push off ladders, and drop stones or oil on those below.';
  if (view.board.hazards.some(({ kind }) => kind === 'fire'))
    return {
      mouse: 'Fire spreads. Select a soldier, and click the flames to put them out.',
      touch: 'Fire spreads. Select a soldier, and tap the flames to put them out.',
      keyboard: 'Fire spreads. Select a soldier, and press {confirm} on the flames to put them out.',
    };
  if (view.breachedIn !== null)
    return 'Hold the breach with blades in front and pikes behind. Storm sends men after anyone who gets past.';
  const aiming = view.pieces.some((enemy) => enemy.side !== view.side && isEngine(enemy) && enemy.aim);
  if (aiming) return 'Red crosshairs show where the enemy aims. Bring your men to where the wall will fall.';
  const shooting = piecesOf(view, view.side).filter(isSoldier).some(isShooter);
  return `${shooting ? 'Bows and guns shoot by themselves. ' : ''}End the turn, and see what the enemy does.`;
}

/** The next thing worth doing, for a player with nothing selected. */
export function nextStepAdvice(view: View, orders: Orders, canAdvance: boolean = true): Prompt {
  if (isSetDuel(view)) return 'Select a fighter who can still act, or end the turn.';
  const own = piecesOf(view, view.side);
  const prize = 'target' in view.objective ? `the ${view.objective.target.name}` : 'the enemy';
  const gate = view.board.gates.find((other) => other.open && !isBreached(other));
  const busy = (kind: Order['kind']): boolean => [...orders.values()].some((order) => order.kind === kind);
  if (view.side === 'defender' && gate && !busy('gate'))
    return `The ${gate.id} is open. Select some soldiers and order them to shut it.`;
  if (
    view.side === 'attacker' &&
    (view.breachedIn !== null || isWallScaled(view)) &&
    !busy('storm') &&
    own.some(isSoldier)
  ) {
    return {
      mouse: `The way is open. Select all your soldiers, then click ${prize} to storm it.`,
      touch: `The way is open. Select all your soldiers, then tap ${prize} to storm it.`,
      keyboard: `The way is open. Select all your soldiers, then press {confirm} on ${prize} to storm it.`,
    };
  }
  const bridge = view.board.gates.some((other) => other.drawbridge?.raised === false && !isBreached(other));
  if (view.side === 'defender' && bridge && !busy('action') && view.round < 4)
    return 'The drawbridge is down. Select soldiers near the gate, and order them to raise it.';
  const [idle] = idleCrews(view, orders);
  if (idle)
    return {
      mouse: 'An engine needs orders. Select it on the left, or press {nextPiece}.',
      touch: 'An engine needs orders. Select it on the left.',
      keyboard: 'An engine needs orders. Select it on the left, or press {nextPiece}.',
    };
  const fallen = own.some(
    (piece) => isEngine(piece) && engineRow(piece).raises === 'ladder' && piece.crew.length === 0,
  );
  if (view.side === 'attacker' && fallen && !isWallScaled(view) && view.breachedIn === null)
    return {
      mouse: 'A fallen ladder can be raised again. Select soldiers, choose Join crew and click it.',
      touch: 'A fallen ladder can be raised again. Select soldiers, choose Join crew and tap it.',
      keyboard: 'A fallen ladder can be raised again. Select soldiers, choose Join crew and press {confirm} on it.',
    };
  if (view.side === 'defender') return objectiveWarning(view) ?? defendersAdvice(view);
  return canAdvance && own.some(isEngine) && view.breachedIn === null
    ? 'Your crews keep at it. End the turn, or press Fast-forward to play on until something needs you.'
    : 'Your orders go on when you end the turn.';
}

/** What to do with the selection, for a player who is pointing at nothing. */
export function selectionInstruction(selected: Piece[], view: View): Prompt {
  const [first] = selected;
  if (isDuellist(view, first) && isSoldier(first) && first.actions === 0)
    return 'He has done all that he can. End the turn.';
  if (view.duel?.terms.until === 'joust')
    return clickOn('the other rider to run a course, or choose At helm, or give a Display');
  if (selected.every(isPassenger))
    return joinPrompts(
      clickOn('an enemy to attack, or where to go'),
      'A rider steps off as soon as there is a way there.',
    );
  if (selected.every(isLooseHorse)) return 'A loose horse takes no orders. A horseman on foot can mount it.';
  if (selected.length === 1 && isRider(first) && first.mount.panicked)
    return 'His horse is out of control. Let it bolt, or he loses his turn.';
  if (selected.filter(isRider).filter((rider) => !whyCannotCharge(rider)).length > 1)
    return {
      mouse: 'Point at an enemy to see a massed charge, or click where they should go.',
      touch: 'Tap an enemy to see a massed charge, or tap where they should go.',
      keyboard: 'Move the cursor to an enemy to see a massed charge, or press {confirm} where they should go.',
    };
  if (selected.some(isSoldier))
    return selected.length > 1
      ? clickWhere('where they should go, or an enemy to attack')
      : clickOn('a square to move, or an enemy to attack');
  const weak = isEngine(first) && (first.crew.length === 0 || (!rangedRowOf(first) && whyCrewCannotMove(first)));
  if (weak) return 'It needs more men. Select some soldiers and choose Join crew.';
  if (isEngine(first) && gangwaysOf(view, first).length > 0)
    return 'It is down on the wall, and anyone can walk through it. Abandon frees its crew to follow.';
  const instruction = isEngine(first) && ENGINE_INSTRUCTIONS[familyOf(first)];
  if (instruction) return instruction;
  if (view.side === 'attacker' && view.breachedIn !== null && isEngine(first))
    return 'Widen the breach, or choose Hold. Then select your soldiers and storm it.';

  const sweeps = isEngine(first) && isAntiPersonnel(engineRow(first));
  return view.side === 'attacker' && !sweeps
    ? {
        mouse: 'Point at the foot of a wall to see the odds, and click to bombard it.',
        touch: 'Tap the foot of a wall to see the odds, and tap again to bombard it.',
        keyboard: 'Move the cursor to the foot of a wall to see the odds, and press {confirm} to bombard it.',
      }
    : {
        mouse: 'Point at an enemy to see the odds and click, or choose Fire at will.',
        touch: 'Tap an enemy to see the odds and tap again, or choose Fire at will.',
        keyboard: 'Move the cursor to an enemy to see the odds and press {confirm}, or choose Fire at will.',
      };
}
