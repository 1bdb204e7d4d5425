import type { Piece, View } from '../battle/state';
import { ahead, type Figure, isSlung, restingFigure } from './figure';
import { type Prop, propsIn } from './props';
import type { Scar } from './scars';

export type Mood = 'cheer' | 'jeer';

/** A crowd on its feet, and how many times it has jumped. */
export interface Stir {
  mood: Mood;
  beat: number;
}

/** The figures and props on the board, and the view that they were last brought into line with. */
export class Troupe {
  readonly figures = new Map<number, Figure>();
  readonly props = new Map<string, Prop>();
  /** Those that have just left the battle. They are drawn, but cannot be pointed at. */
  readonly fallen = new Map<number, Figure>();
  scars: readonly Scar[] = [];
  stir: Stir | null = null;

  constructor(public view: View) {
    this.settle(view, Infinity);
  }

  /** All the figures that are to be drawn. */
  get shown(): ReadonlyMap<number, Figure> {
    return this.fallen.size > 0 ? new Map([...this.fallen, ...this.figures]) : this.figures;
  }

  /** Takes on the view that a step left, except for whatever a later step has already set moving. */
  settle(view: View, step: number): void {
    const { figures, props } = this;
    this.view = view;
    const present = new Set(view.pieces.map(({ id }) => id));
    for (const [id, figure] of figures) if (!present.has(id) && figure.step <= step) figures.delete(id);
    for (const piece of view.pieces) {
      const figure = figures.get(piece.id);
      if (!figure || figure.step <= step) figures.set(piece.id, restingFigure(view, piece, figure));
    }
    for (const figure of figures.values()) this.seat(figure);

    for (const [key, prop] of props) if (prop.step <= step) props.delete(key);
    for (const prop of propsIn(view)) if (!props.has(prop.key)) props.set(prop.key, prop);
  }

  /** The figure for a piece that has just come into sight. One that is carried waits for the view to give it a seat. */
  enter(piece: Piece, step: number): void {
    if (!this.figures.has(piece.id) && !piece.aboard)
      this.figures.set(piece.id, { ...restingFigure(this.view, piece, undefined), step });
  }

  /** Those that a figure carries move and turn with it. */
  pose(id: number | undefined, step: number, changes: (figure: Figure) => Partial<Figure>): void {
    const figure = id === undefined ? undefined : this.figures.get(id);
    if (!figure) return;
    const { facing } = figure;
    Object.assign(figure, changes(figure), { step: Math.max(step, figure.step) });
    this.seat(figure);
    for (const rider of figure.laden ? this.figures.values() : []) {
      if (rider.seat?.carrier !== id) continue;
      rider.facing += figure.facing - facing;
      this.seat(rider);
    }
  }

  swing(prop: Prop, step: number, pitch: number): void {
    this.props.set(prop.key, { ...prop, pitch, step });
  }

  private seat(rider: Figure): void {
    const { seat, piece } = rider;
    const carrier = seat && this.figures.get(seat.carrier);
    if (!carrier) return;
    Object.assign(rider, ahead(carrier, carrier.facing, seat.ahead, seat.aside, seat.up));
    if (isSlung(rider) || piece.type === 'corvus') rider.facing = carrier.facing;
  }
}
