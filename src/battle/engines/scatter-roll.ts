import { scatterLanding } from '../../grid/scatter';
import type { Spot, Square } from '../../grid/square';
import { type Dice, rollDice } from '../../rules/rolls/dice';
import { sum } from '../../util/math';
import { resolveTarget } from '../combat/targeting';
import { isRefusal } from '../core/command';
import type { CommandContext } from '../core/command-context';
import type { ScatterRoll } from '../core/event';
import { boxOf, vantageOf } from '../core/pieces';
import type { Piece, SquareTarget } from '../core/state';

export interface ScatterResult {
  square: SquareTarget;
  lands: Spot;
  scatter: ScatterRoll;
}

/** Rolls the direction and distance of a shot's scatter. One-sided dice are a fixed distance, and are not rolled. */
export function rollScatter(
  context: CommandContext,
  firer: Piece,
  at: Square,
  dice: Dice,
  hit: boolean,
): ScatterResult {
  const d8 = context.diceFor({ what: hit ? 'hit-scatter' : 'miss-scatter' }).roll(8);
  const faces =
    dice.sides === 1
      ? Array<number>(dice.count).fill(1)
      : rollDice(context.diceFor({ what: 'scatter-distance' }), dice);
  const square: SquareTarget = { kind: 'square', ...scatterLanding(boxOf(firer), at, d8, sum(faces)) };
  const mark = resolveTarget(context.state, vantageOf(firer), square);
  const lands = isRefusal(mark) ? { x: square.x + 0.5, y: square.y + 0.5, z: 0 } : mark.point;
  const scatter = context.noteTypedTotal<ScatterRoll>({ d8, faces, sides: dice.sides, lost: isRefusal(mark) });
  return { square, lands, scatter };
}
