import type { Command } from '../battle/command';
import type { Gait, Piece, SquareTarget, Target } from '../battle/state';
import { distance } from '../grid/square';
import type { Mind } from './mind';
import { ifLegal } from './soldiering';
import { Range } from './walking';
import { targetsOn } from './worth';

const TRIES = 6;
const GAITS: Gait[] = ['walk', 'walk', 'walk', 'step', 'run', 'withdraw'];

function anyCommand({ view, dice }: Mind, piece: Piece): Command | null {
  const { id } = piece;
  const { width, height, gates } = view.board;
  const other = (): Piece =>
    dice.choose(view.pieces, (near) => (near === piece ? 1e-6 : 1 / (1 + distance(near, piece)) ** 2));
  const square = (): SquareTarget => {
    const { x, y } =
      dice.roll(2) === 1 && gates.length > 0
        ? dice.choose(gates)
        : { x: dice.roll(width) - 1, y: dice.roll(height) - 1 };
    return dice.roll(2) === 1 ? { kind: 'square', x, y } : { kind: 'square', x, y, course: dice.roll(3) - 1 };
  };
  const target = (): Target => (dice.roll(3) === 1 ? square() : dice.choose(targetsOn(other())));
  const move = (): Command | null => {
    const gait = piece.kind === 'soldier' ? dice.choose(GAITS) : 'walk';
    const range = Range.of(view, piece, gait);
    return range?.moveTo(range.found.reached[dice.roll(range.found.reached.length) - 1], gait) ?? null;
  };
  const makers: (() => Command | null)[] =
    piece.kind === 'soldier'
      ? [
          move,
          move,
          () => ({ type: 'attack', piece: id, target: target(), full: dice.roll(2) === 1 }),
          () => ({ type: 'charge', piece: id, target: target() }),
          () => ({ type: dice.choose(['ready', 'reload', 'stand'] as const), piece: id }),
          () => ({ type: 'work-gate', piece: id, gate: dice.roll(gates.length + 1) - 1 }),
          () => ({ type: 'join', piece: id, engine: other().id }),
        ]
      : [
          move,
          () => ({ type: dice.roll(20) === 1 ? 'abandon' : 'load', piece: id }),
          () => ({ type: 'aim', piece: id, target: piece.aim?.target ?? target() }),
          () => ({ type: 'fire', piece: id, target: piece.aim?.target ?? target() }),
          () => ({ type: 'ram', piece: id, target: square(), blow: dice.choose(['batter', 'break'] as const) }),
        ];
  return dice.choose(makers)();
}

/** Any legal command for a piece, if a few blind tries find one. */
export function randomCommand(mind: Mind, piece: Piece): Command | null {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const command = anyCommand(mind, piece);
    if (command && ifLegal(mind.view, command)) return command;
  }
  return null;
}
