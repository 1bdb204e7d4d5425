import { type Board, onBoard } from '../grid/board';
import type { Square } from '../grid/square';
import type { Prize } from './level';
import type { Draft } from './shape';
import type { Path, Source } from './source';
import { normalised, quoted } from './spelling';

export function placeName({ x, y }: Square): string {
  return `[${x}, ${y}]`;
}

/** A level under construction: its board so far, and the ids given out. */
export class Site {
  readonly prizes = new Map<string, Prize>();

  constructor(
    readonly source: Source,
    readonly draft: Draft,
    readonly board: Board,
  ) {}

  name(id: string | undefined, path: Path, kind: Prize['kind'], index: number): void {
    if (id === undefined) return;
    if (this.prizes.has(normalised(id)))
      this.source.report([...path, 'id'], `The id ${quoted(id)} is used twice. Rename one.`);
    else this.prizes.set(normalised(id), { kind, index, name: id });
  }

  /** Whether all the squares of something are on the map. Reports it if not. */
  fits(what: string, squares: Square[], path: Path): boolean {
    if (squares.every((square) => onBoard(this.board, square))) return true;
    const last = placeName({ x: this.board.width - 1, y: this.board.height - 1 });
    const place =
      squares.length > 1
        ? `reaches ${placeName(squares.at(-1) as Square)}, which is`
        : `at ${placeName(squares[0])} is`;
    const swapped = squares.every(({ x, y }) => onBoard(this.board, { x: y, y: x }));
    const hint = swapped && !onBoard(this.board, squares[0]) ? ' The column comes first, then the row.' : '';
    this.source.report([...path, 'at'], `The ${what} ${place} off the map. Keep it between [0, 0] and ${last}.${hint}`);
    return false;
  }
}
