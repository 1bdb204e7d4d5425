import { watchedSquares } from '../../battle/sight/watched';
import type { View } from '../../battle/state';
import { squareAt } from '../../grid/relief';
import type { Square } from '../../grid/square';
import { blankCanvas } from '../canvas';
import { type Area, areaAround, areaOf, padded } from './area';

/** A pixel for each square of the board and of a margin round it, coloured where the square is out of sight. */
export class Fog {
  private watched: Uint8Array = new Uint8Array();

  constructor(
    private readonly margin: number,
    private readonly rgba: readonly number[],
    private readonly show: (canvas: HTMLCanvasElement) => void,
  ) {}

  /** Returns where it has changed. */
  update(view: View): Area[] {
    const { board } = view;
    const [watched, was] = [watchedSquares(view), this.watched];
    const changed: Square[] = [];
    if (watched !== was)
      for (let index = 0; index < watched.length; index++)
        if (watched[index] !== was[index]) changed.push(squareAt(board, index));
    this.watched = watched;
    if (changed.length === 0) return [];
    const { width, height } = areaOf(board, this.margin);
    const [{ canvas, pen }, image] = [blankCanvas(width, height), new ImageData(board.width, board.height)];
    watched.forEach((seen, index) => void (seen || image.data.set(this.rgba, index * 4)));
    pen.putImageData(image, this.margin, this.margin);
    this.show(canvas);
    return [padded(areaAround(changed), 1)];
  }
}
