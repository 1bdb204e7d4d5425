import type { Piece, View } from '../battle/state';
import { type Figure, restingFigure } from './figure';

/** The figures on the board, and the view that they were last brought into line with. */
export class Troupe {
  readonly figures = new Map<number, Figure>();

  constructor(public view: View) {
    this.settle(view, Infinity);
  }

  /** Takes on the view that a step left, except for figures that a later step has already set moving. */
  settle(view: View, step: number): void {
    this.view = view;
    const present = new Set(view.pieces.map(({ id }) => id));
    for (const [id, figure] of this.figures) if (!present.has(id) && figure.step <= step) this.figures.delete(id);
    for (const piece of view.pieces) {
      const figure = this.figures.get(piece.id);
      if (!figure || figure.step <= step) this.figures.set(piece.id, restingFigure(view, piece, figure));
    }
  }

  /** The figure for a piece that has just come into sight. */
  enter(piece: Piece, step: number): void {
    if (!this.figures.has(piece.id))
      this.figures.set(piece.id, { ...restingFigure(this.view, piece, undefined), step });
  }

  pose(id: number | undefined, step: number, changes: (figure: Figure) => Partial<Figure>): void {
    const figure = id === undefined ? undefined : this.figures.get(id);
    if (figure) Object.assign(figure, changes(figure), { step: Math.max(step, figure.step) });
  }
}
