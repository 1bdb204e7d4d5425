import { whyCannotCharge } from '../../battle/combat/charge-lanes';
import { isRider } from '../../battle/combat/mounts';
import { isLooseHorse, isSoldier } from '../../battle/core/pieces';
import type { Engine, Piece, View } from '../../battle/core/state';
import { familyOf, rangedRowOf, whyCrewCannotMove } from '../../battle/engines/crew';
import { isOutOfShot } from '../../battle/engines/loading';
import { isDuellist } from '../../battle/systems/duel/duel';
import { isPassenger } from '../../battle/transport/carried';
import { gangwaysOf } from '../../battle/transport/gangways';
import { isBreached } from '../../grid/board';
import { battleStageOf, hasWalls } from '../../orders/battle-stage';
import type { Orders } from '../../orders/order';
import { type EngineFamily, isAntiPersonnel, isRam } from '../../rules/engines/engine-row';
import { engineRow } from '../../rules/kinds';
import { clickOn, clickWhere, joinPrompts, type Prompt } from '../../util/prompts';
import { STALL_WORDS } from '../stalls';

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

function engineInstruction(engine: Engine, view: View, orders: Orders): Prompt {
  const order = orders.get(engine.id)?.kind ?? 'hold';
  const weak = engine.crew.length === 0 || (!engine.disabled && !rangedRowOf(engine) && whyCrewCannotMove(engine));
  if (weak) return 'It needs more men. Select some soldiers and choose Join crew.';
  if (gangwaysOf(view, engine).length > 0)
    return 'It is down on the wall, and anyone can walk through it. Abandon frees its crew to follow.';
  if (order !== 'hold')
    return joinPrompts('It goes on with its order when you end the turn.', clickOn('another target to change it'));
  if (engine.disabled) return STALL_WORDS.disabled.why;
  if (rangedRowOf(engine) && isOutOfShot(engine)) return STALL_WORDS['out-of-shot'].why;
  if (isRam(engineRow(engine)) && view.board.gates.every(isBreached))
    return joinPrompts('No gate stands.', clickOn('a wall or a building to ram, or Abandon it to free its crew'));
  const instruction = ENGINE_INSTRUCTIONS[familyOf(engine)];
  if (instruction) return instruction;
  const { breached, awaitsStorm } = battleStageOf(view, orders);
  if (breached && awaitsStorm) return 'Widen the breach, or choose Hold. Then select your soldiers and storm it.';
  return view.side === 'attacker' && !breached && hasWalls(view) && !isAntiPersonnel(engineRow(engine))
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

/** What to do with the selection, for a player who is pointing at nothing. */
export function selectionInstruction(selected: Piece[], view: View, orders: Orders): Prompt {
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
  const soldiers = selected.filter(isSoldier);
  if (soldiers.length === 0) return engineInstruction(first as Engine, view, orders);
  const isBusy = ({ id }: Piece): boolean => !['hold', 'at-will'].includes(orders.get(id)?.kind ?? 'hold');
  if (soldiers.every(isBusy))
    return joinPrompts(
      `${soldiers.length > 1 ? 'Their' : 'His'} order goes on when you end the turn.`,
      clickOn('a square or an enemy to change it'),
    );
  if (soldiers.length > 1) return clickWhere('where they should go, or an enemy to attack');
  return soldiers[0].actions === 0 && soldiers[0].stride === 0
    ? joinPrompts('He has used his turn.', clickOn('a square or an enemy to give him an order for the next'))
    : clickOn('a square to move, or an enemy to attack');
}
