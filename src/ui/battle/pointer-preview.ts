import { batch, computed, signal } from '@preact/signals';
import type { BoardPick } from '../../preview';
import type { Pixel } from '../../render';
import { type ClickDescription, describeClick, inspectCard, withPointedDanger, withStall } from '../../text';
import { clickOn } from '../../util/prompts';
import type { BattleController } from './battle-controller';
import type { BattleInput } from './battle-input';

/** On the board, the confirm key frees the card. On one of its links, the prompt names that link. */
export const PINNED_PROMPT = {
  ...clickOn('an underlined line of the card to read its rule'),
  keyboard: 'Press {confirm} to free the card.',
};

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Holds what the player is pointing at, and the preview of a click on it. */
export class PointerPreview {
  readonly pixel = signal<Pixel | null>(null);
  readonly pick = signal<BoardPick | null>(null);
  readonly variant = signal(0);
  /** While the card is pinned, the pointer can leave its target and reach the card's links. */
  readonly pinned = signal(false);
  readonly preview = computed((): ClickDescription | null => {
    const [pick, shot] = [this.pick.value, this.input.bar.pointedShot.value];
    if (shot && !this.pinned.value) return shot;
    if (!pick || this.input.hints.shown.value) return null;
    const preview = this.withDanger(pick, this.describe(pick, this.variant.value));
    return this.pinned.value ? { ...preview, prompt: PINNED_PROMPT } : preview;
  });
  /** What is under the pointer, even while the card is pinned to something else. */
  readonly underPointer = signal<BoardPick | null>(null);

  constructor(
    private readonly battle: BattleController,
    private readonly input: BattleInput,
  ) {
    battle.busy.subscribe((busy) => busy && this.unpin());
  }

  /** Whether the target has another cube, part or use to switch to. */
  get hasVariants(): boolean {
    const pick = this.pick.value;
    return this.variant.value > 0 || (!!pick && !isSame(this.describe(pick, 1).card, this.describe(pick, 0).card));
  }

  point(pick: BoardPick | null): void {
    if (!isSame(pick, this.underPointer.peek())) this.underPointer.value = pick;
    if (this.pinned.peek() || isSame(pick, this.pick.peek())) return;
    batch(() => {
      this.pick.value = pick;
      // A line keeps its facing while its far end is moved.
      if (!this.input.line.start.peek()) this.variant.value = 0;
    });
  }

  togglePin(): void {
    if (this.input.hints.shown.peek()) return;
    this.pinned.value =
      !this.pinned.value && (this.preview.value !== null || this.input.selection.pieces.value.length === 1);
    this.point(this.underPointer.peek());
  }

  unpin(): void {
    if (this.pinned.peek()) this.togglePin();
  }

  /** The preview of a click on any pick, which need not be the one pointed at. */
  previewAt(pick: BoardPick): ClickDescription {
    return (isSame(pick, this.pick.value) && this.preview.value) || this.describe(pick, 0);
  }

  private withDanger(pick: BoardPick, click: ClickDescription): ClickDescription {
    const [{ gmTools, overlays, selection }, { canAct, view }] = [this.input, this.battle];
    if (!canAct.value || gmTools?.tool.value) return click;
    return withPointedDanger(click, view.value, pick, selection.pieces.value, overlays.shown.value);
  }

  private describe(pick: BoardPick, variant: number): ClickDescription {
    const [{ gmTools, bar, selection }, view] = [this.input, this.battle.view.value];
    if (!this.battle.canAct.value) return { card: inspectCard(view, pick), prompt: '' };
    if (gmTools?.tool.value) return gmTools.propose(gmTools.tool.value, view, pick);
    const [lineStart, orders] = [this.input.line.start.value ?? undefined, this.battle.orders.value];
    const click = describeClick(
      { view, pick, mode: bar.mode.value, variant, via: this.input.waypoints.via.value, lineStart, orders },
      selection.pieces.value,
    );
    const stall = click.intent || pick.piece === undefined ? undefined : this.battle.stalls.value.get(pick.piece);
    return { ...click, card: withStall(click.card, stall) };
  }
}
