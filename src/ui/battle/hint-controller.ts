import { signal } from '@preact/signals';
import { subjectOfPiece } from '../../battle';
import type { Spot } from '../../grid';
import { spotsToShow } from '../../preview';
import { type Hint, hintFor, nextHint } from '../../text';
import type { BattleController } from './battle-controller';
import type { BattleInput } from './battle-input';

/** Shows the AI's advice, one piece at a time. */
export class HintController {
  /** While a hint is shown, the pointer is ignored, so that it can cross the board to the hint's buttons. */
  readonly shown = signal<Hint | null>(null);
  /** The piece whose hint was the last thing that the player did. */
  lastFollowed: number | null = null;

  constructor(
    private readonly battle: BattleController,
    private readonly input: BattleInput,
  ) {
    for (const changing of [battle.busy, battle.view]) changing.subscribe(() => this.close());
  }

  /** Advises on the selected piece. Asked again, or with no single piece selected, it picks the next that can act. */
  ask(): void {
    const { battle, input } = this;
    if (!battle.canAct.value) return;
    const [view, orders, selected] = [battle.view.value, battle.orders.value, input.selection.pieces.value];
    const previous = this.shown.value;
    const own = !previous && selected.length === 1 ? hintFor(view, selected[0], orders) : null;
    const hint =
      own && (own.command || own.piece !== this.lastFollowed) ? own : nextHint(view, orders, previous?.piece);
    input.selection.select(hint.piece === undefined ? [] : [hint.piece]);
    if (input.gmTools) input.gmTools.tool.value = null;
    battle.notice.value = null;
    this.shown.value = hint;
    for (const spot of this.spots) battle.boardView.value?.cameraController.bringIntoView(spot, true);
  }

  /** Where the piece that the hint is about stands, and where it would go or strike. */
  get spots(): Spot[] {
    const hint = this.shown.value;
    const actor =
      hint && this.battle.piece(hint.command && 'piece' in hint.command ? hint.command.piece : (hint.piece ?? -1));
    return actor ? [subjectOfPiece(actor).at, ...spotsToShow(hint.marks)] : [];
  }

  /** Carries out the hint or, if it advises nothing, asks for the next. */
  follow(): void {
    const hint = this.shown.value;
    if (!hint) return;
    if (!hint.command) this.ask();
    else if (hint.command.type === 'end-turn') this.battle.turn.end();
    else {
      this.input.submit({ commands: [hint.command] });
      this.lastFollowed = hint.piece ?? null;
    }
  }

  close(): void {
    this.shown.value = null;
  }
}
