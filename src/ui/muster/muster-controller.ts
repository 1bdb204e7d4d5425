import { batch, computed, signal } from '@preact/signals';
import { suggestArmy } from '../../ai';
import { playSound } from '../../audio';
import {
  applyImprovement,
  armyListOf,
  budgetLeft,
  improvementSquares,
  type MusterChange,
  needsMen,
  strengthOf,
  type View,
} from '../../battle';
import type { Spot } from '../../grid';
import { zoneSquares } from '../../level';
import { humanSides, type Match } from '../../match';
import {
  type BoardMarks,
  type BoardPick,
  type MusterPreview,
  NO_MARKS,
  pointedPiece,
  previewPlacement,
  previewPurchase,
  rangeOfFirstEngine,
  type ShopItem,
  spotsOn,
} from '../../preview';
import type { BoardView } from '../../render';
import { SOLDIERS } from '../../rules';
import { musterPrompt } from '../../text';
import { immer } from '../../util/immer';
import type { Prompt } from '../../util/prompts';
import { Cursor } from '../input/cursor';
import { focusBoard } from '../input/focus';
import { shopItemKey } from './shop-items';

/** Holds the state of the muster screen: the shop item held, the piece selected, and what a click would do. */
export class MusterController {
  readonly view;
  readonly boardView = signal<BoardView | null>(null);
  readonly heldItem = signal<Exclude<ShopItem, 'oil'> | null>(null);
  readonly hoveredItem = signal<ShopItem | null>(null);
  readonly buildsInCamp = signal(false);
  readonly pick = signal<BoardPick | null>(null);
  readonly notice = signal<Prompt | null>(null);
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  private readonly selectedId = signal<number | null>(null);
  readonly armyList = computed(() => armyListOf(this.view.value));
  readonly purse = computed(() => budgetLeft(this.armyList.value, this.view.value.board));
  readonly selected = computed(() => this.armyList.value.army.find(({ id }) => id === this.selectedId.value));
  private readonly improvements = computed(() => this.armyList.value.improvements);

  /** The board with the improvements bought so far. */
  private readonly board = computed(() =>
    immer.produce(this.view.peek().board, (draft) => {
      for (const improvement of this.improvements.value) applyImprovement(draft, improvement);
    }),
  );
  /** The view that is drawn. It has no fog, since the side may have no pieces to see with yet. */
  readonly displayView = computed((): View => ({ ...this.view.value, board: this.board.value, fog: false }));

  readonly preview = computed((): MusterPreview | null => this.pick.value && this.previewAt(this.pick.value));

  readonly cursor = new Cursor({
    view: this.displayView,
    boardView: this.boardView,
    selected: () => (this.selected.value ? [this.selected.value] : []),
    marks: (): BoardMarks => this.marks.value,
    previewClick: (pick) => {
      const preview = this.previewAt(pick);
      // The muster's prompt is a live region of its own.
      return preview && { prompt: '', acts: !!preview.change };
    },
    point: (pick) => this.point(pick),
    click: (pick) => this.click(pick),
    needsNoPreview: (pick) => pick.piece !== undefined && !this.previewAt(pick),
    cancel: () => this.cancel(),
  });

  readonly marks = computed((): BoardMarks => {
    const [view, pick] = [this.view.value, this.pick.value];
    const { board } = view;
    const [offered, selected] = [this.preview.value?.marks, this.selected.value];
    const improved = this.improvements.value.flatMap((improvement) => improvementSquares(board, improvement));
    return {
      ...NO_MARKS,
      near: this.zone,
      range: rangeOfFirstEngine(view, [selected, pick ? pointedPiece({ view, pick }) : undefined]),
      ...offered,
      selected: selected ? [selected.id] : [],
      sites: [...spotsOn(board, improved), ...(offered?.sites ?? [])],
    };
  });
  private readonly zone: Spot[];

  constructor(
    private readonly match: Match,
    private readonly onReady: () => void,
  ) {
    const { view } = match;
    this.view = signal(view);
    this.zone = spotsOn(view.board, zoneSquares(armyListOf(view).zone));
    this.refresh();
  }

  /** False once the muster has ended, so that a late key press does not change the next side's army. */
  get isOpen(): boolean {
    return !!this.match.view.muster && this.match.side === this.view.peek().side && this.match.isPlayersTurn;
  }

  /** Whether both sides are played at this screen. */
  get isShared(): boolean {
    return humanSides(this.match.seating).length === 2;
  }

  /** Whether nobody else at this screen has yet to muster. */
  get isLast(): boolean {
    return !this.isShared || this.match.side === 'attacker' || !this.match.history.snapshot.state.muster?.attacker;
  }

  get whyCannotBegin(): string | undefined {
    const view = this.view.value;
    // An army of no men is allowed only if the side needs none and cannot afford one.
    const wanted = needsMen(view, view.side) || this.purse.value.gold >= SOLDIERS.footman.cost;
    return wanted && strengthOf(view, view.side) === 0 ? 'You have no men yet.' : undefined;
  }

  change(...changes: MusterChange[]): void {
    const refusal = this.match.command([{ type: 'muster', changes }]);
    if (refusal) this.refuse(refusal.text);
    else {
      playSound(changes[0].kind === 'buy' ? 'hammer' : 'select');
      this.refresh();
    }
  }

  /** Oil needs no place, so it is bought at once. */
  takeItem(item: ShopItem): void {
    if (item === 'oil') this.change({ kind: 'oil', pots: this.armyList.value.oil + 1 });
    else this.hold(this.heldItem.value && shopItemKey(item) === shopItemKey(this.heldItem.value) ? null : item, null);
  }

  select(id: number | null): void {
    this.hold(null, id);
  }

  click(pick: BoardPick | null): void {
    this.pick.value = pick;
    const preview = this.preview.value;
    if (preview?.change) this.change(preview.change);
    else if (preview && this.heldItem.value) this.refuse(musterPrompt(this.view.value, preview));
    else this.select(pick?.piece ?? null);
  }

  /** Drops the held item and the selection. Returns false if there was neither. */
  cancel(): boolean {
    const had = this.heldItem.value !== null || this.selected.value !== undefined;
    this.select(null);
    return had;
  }

  sell(): void {
    if (this.selected.value) this.change({ kind: 'sell', piece: this.selected.value.id });
  }

  undo(): void {
    this.match.undo();
    this.refresh();
  }

  redo(): void {
    this.match.redo();
    this.refresh();
  }

  buySensibleArmy(): void {
    const changes = suggestArmy(this.view.value);
    this.select(null);
    if (changes.length > 0) this.change(...changes);
    else this.refuse('There is nothing more that you can afford and find room for.');
  }

  clear(): void {
    this.select(null);
    this.change({ kind: 'clear' });
  }

  begin(): void {
    if (this.whyCannotBegin) this.refuse(this.whyCannotBegin);
    else if (!this.match.command([{ type: 'end-turn' }])) this.onReady();
  }

  private point(pick: BoardPick | null): void {
    const before = this.pick.peek()?.spot;
    if (pick?.spot.x !== before?.x || pick?.spot.y !== before?.y) this.notice.value = null;
    this.pick.value = pick;
  }

  private previewAt(pick: BoardPick): MusterPreview | null {
    const [view, held, selected] = [this.view.value, this.heldItem.value, this.selected.value];
    if (held) return previewPurchase(view, held, this.buildsInCamp.value, pick);
    return selected ? previewPlacement(view, selected, pick) : null;
  }

  private hold(item: MusterController['heldItem']['value'], id: number | null): void {
    batch(() => {
      this.heldItem.value = item;
      this.selectedId.value = id;
      this.notice.value = null;
    });
    if (item) focusBoard();
  }

  private refuse(text: Prompt): void {
    playSound('refuse');
    this.notice.value = text;
  }

  private refresh(): void {
    batch(() => {
      this.view.value = this.match.view;
      this.canUndo.value = this.match.canUndo;
      this.canRedo.value = this.match.canRedo;
      this.notice.value = null;
      // An id that Undo has freed may be given to the next purchase.
      if (!this.selected.value) this.selectedId.value = null;
    });
  }
}
