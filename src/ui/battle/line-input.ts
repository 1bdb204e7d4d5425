import { batch, signal } from '@preact/signals';
import { isSoldier } from '../../battle';
import { sameSquare } from '../../grid';
import type { BoardPick } from '../../preview';
import type { LineListener, Pixel } from '../../render';
import type { BattleController } from './battle-controller';
import type { BattleInput } from './battle-input';

/** Holds the first end of a line that is being drawn, by a drag or by two clicks. */
export class LineInput implements LineListener {
  readonly start = signal<BoardPick | null>(null);

  constructor(
    private readonly battle: BattleController,
    private readonly input: BattleInput,
  ) {
    input.bar.mode.subscribe(() => this.clear());
  }

  /** Whether the next click only marks where the line begins. */
  get needsStart(): boolean {
    return this.input.bar.mode.value === 'line' && !this.start.value;
  }

  clear(): void {
    this.start.value = null;
  }

  beginAt({ spot }: BoardPick): void {
    batch(() => {
      this.start.value = { spot };
      this.input.pointer.variant.value = 0;
    });
    this.input.cursor.speak();
  }

  /** The right button draws a line whenever a group is selected. The left, or a finger, draws one only after Line is pressed. */
  beginDrag(pick: BoardPick, isRightButton: boolean): boolean {
    const { bar, selection, hints, pointer, cursor } = this.input;
    const isGroup = selection.pieces.value.filter(isSoldier).length > 1;
    const draws = bar.mode.value === 'line' || (isRightButton && isGroup && bar.mode.value === 'auto');
    if (!draws || !this.battle.canAct.value) return false;
    hints.close();
    pointer.unpin();
    cursor.refresh();
    bar.mode.value = 'line';
    this.beginAt(pick);
    return true;
  }

  dragTo(pick: BoardPick, pixel: Pixel): void {
    if (!this.start.value) return;
    batch(() => {
      this.input.pointer.pixel.value = pixel;
      this.input.pointer.point(pick);
    });
  }

  /** Letting go is a click on the far end, so a finger must still confirm it. A slip of the right button draws nothing. */
  endDrag(isRightButton: boolean): void {
    const { bar, pointer, cursor } = this.input;
    const [start, end] = [this.start.value, pointer.pick.value];
    if (!start) return;
    const isDrawn = !!end && !sameSquare(start.spot, end.spot);
    const isRefused = !pointer.preview.value?.intent;
    if (isDrawn) cursor.listener.onClick?.(end, false, false);
    if (isRightButton && (!isDrawn || isRefused)) bar.reset();
  }
}
