import { computed } from '@preact/signals';
import { playSound } from '../../audio';
import { type Piece, refusalPrompt, subjectOfPiece } from '../../battle';
import { isHeldUp } from '../../orders';
import {
  type BoardMarks,
  type BoardPick,
  NO_MARKS,
  type PlayerIntent,
  pointedPiece,
  rangeOfFirstEngine,
  selectionMarks,
} from '../../preview';
import { isSameKind, kindOf } from '../../rules';
import type { Prompt } from '../../util/prompts';
import type { GmTool, GmTools } from '../game-master/gm-tools';
import { Cursor } from '../input/cursor';
import { focusBoard } from '../input/focus';
import { noteSkip } from '../input/skip-presses';
import type { BattleController } from './battle-controller';
import { ButtonBar } from './button-bar';
import type { ActionButton } from './buttons/action-button';
import { CompanyController } from './company-controller';
import { OverlayController } from './danger/overlay-controller';
import { HintController } from './hint-controller';
import { LineInput } from './line-input';
import { PointerPreview } from './pointer-preview';
import { SelectionController } from './selection-controller';
import { WaypointInput } from './waypoint-input';

/** Decides what a click, a button or Esc does in a battle, and passes it to the part that it concerns. */
export class BattleInput {
  readonly selection: SelectionController;
  readonly bar: ButtonBar;
  readonly hints: HintController;
  readonly pointer: PointerPreview;
  readonly line: LineInput;
  readonly companies: CompanyController;
  readonly overlays: OverlayController;
  readonly waypoints = new WaypointInput(this);
  readonly cursor: Cursor;
  readonly marks = computed((): BoardMarks => {
    const hint = this.hints.shown.value;
    const always = { ...NO_MARKS, threat: this.overlays.threat.value, waypoints: this.waypoints.marks.value };
    return hint
      ? { ...always, selected: this.selection.ids.value, ...hint.marks }
      : {
          ...always,
          stalled: this.stalled.value,
          range: this.range.value,
          ...this.reach.value,
          ...this.pointer.preview.value?.marks,
        };
  });
  /** A selected engine keeps its range while it is aimed at another. */
  private readonly range = computed(() => {
    const [view, pick] = [this.battle.view.value, this.pointer.pick.value];
    const pieces = [...this.selection.pieces.value, pick ? pointedPiece({ view, pick }) : undefined];
    return this.battle.busy.value ? null : rangeOfFirstEngine(view, pieces);
  });
  private readonly stalled = computed(() =>
    this.battle.busy.value ? [] : [...this.battle.stalls.value].flatMap(([id, stall]) => (isHeldUp(stall) ? id : [])),
  );
  private readonly reach = computed(() => {
    const { canAct, view } = this.battle;
    return canAct.value ? selectionMarks(view.value, this.selection.pieces.value, this.bar.mode.value) : {};
  });

  constructor(
    private readonly battle: BattleController,
    readonly gmTools: GmTools | null,
  ) {
    this.selection = new SelectionController(battle, (ids) => this.onSelect(ids));
    this.bar = new ButtonBar(battle, this.selection, () => this.hints.shown.value);
    this.hints = new HintController(battle, this);
    this.companies = new CompanyController(battle, this);
    this.line = new LineInput(battle, this);
    this.overlays = new OverlayController(battle, this);
    battle.busy.subscribe(() => this.waypoints.clear());
    this.pointer = new PointerPreview(battle, this);
    this.cursor = new Cursor({
      view: battle.view,
      boardView: battle.boardView,
      selected: () => this.selection.pieces.value,
      selectionMarks: () => this.reach.value,
      marks: () => this.marks.value,
      statusOf: (piece) => battle.statusOf(piece),
      previewClick: (pick) => {
        const preview = this.pointer.previewAt(pick);
        return { ...preview, acts: !!preview.intent };
      },
      point: (pick, pixel) => {
        this.pointer.pixel.value = pixel;
        this.pointer.point(pick);
      },
      click: (pick, adding, double) => this.click(pick, adding, double),
      needsNoPreview: (pick) => this.needsNoPreview(pick),
      cancel: () => this.cancel(),
    });
  }

  click(pick: BoardPick | null, adding: boolean, double: boolean): void {
    if (this.pointer.pinned.value) this.pointer.unpin();
    else if (!this.battle.busy.value) this.clickBoard(pick, adding, double);
    // The second click of a double click must not skip the animation that the first began.
    else if (!double) this.skip();
  }

  press({ key, mode, intent, refusal, choices, chosen }: ActionButton): void {
    const { bar } = this;
    if (!this.battle.canAct.value) return;
    this.hints.close();
    if (!refusal) bar.isMoreOpen.value = false;
    if (choices || chosen) bar.submenuKey.value = choices ? key : null;
    else if (refusal) this.refuse(refusalPrompt(refusal));
    else if (intent) this.submit(intent);
    else if (mode) bar.mode.value = bar.mode.value === mode ? 'auto' : mode;
    if (mode && !refusal) this.cursor.speak();
    if (!choices && !refusal) focusBoard();
  }

  toggleMore(): void {
    const { bar } = this;
    if (!this.battle.canAct.value || this.selection.pieces.value.length === 0) return;
    this.hints.close();
    bar.submenuKey.value = null;
    bar.isMoreOpen.value = !bar.isMoreOpen.value;
  }

  /** Closes the innermost of: hint, pin, tool, More, submenu, line, waypoint, mode, selection. Returns false if none was open. */
  cancel(): boolean {
    const { hints, pointer, gmTools, bar, selection } = this;
    const wasOpen =
      selection.pieces.value.length > 0 || pointer.pinned.value || !!gmTools?.tool.value || !!hints.shown.value;
    if (hints.shown.value) hints.close();
    else if (pointer.pinned.value) pointer.unpin();
    else if (gmTools?.tool.value) gmTools.cancel();
    else if (bar.isMoreOpen.value) bar.isMoreOpen.value = false;
    else if (bar.submenu.value) bar.submenuKey.value = null;
    else if (this.line.start.value) this.line.clear();
    else if (this.waypoints.via.value.length > 0) this.waypoints.removeLast();
    else if (bar.mode.value !== 'auto') bar.mode.value = 'auto';
    else selection.select([]);
    return wasOpen;
  }

  nextVariant(): void {
    this.pointer.variant.value++;
    this.cursor.speak();
  }

  selectAndShow(ids: readonly number[], adding: boolean = false): void {
    this.selection.select(ids, adding || this.cursor.adding.value);
    focusBoard();
    const [first] = this.selection.pieces.value;
    if (first) this.battle.boardView.value?.cameraController.bringIntoView(subjectOfPiece(first).at);
  }

  selectNext(): void {
    const { nextPiece } = this.selection;
    if (nextPiece) this.selectAndShow([nextPiece.id]);
  }

  chooseGmTool(kind: GmTool['kind']): void {
    if (!this.battle.canAct.value) return;
    this.selection.select([]);
    this.gmTools?.toggle(kind);
  }

  skip(): void {
    if (this.battle.busy.value) noteSkip();
    this.battle.skip();
  }

  /** Pieces that get a standing order are deselected, so that a stray click does not replace it. */
  submit(intent: PlayerIntent): void {
    this.hints.lastFollowed = null;
    this.cursor.adding.value = false;
    this.bar.reset();
    void this.battle.submit(intent);
    if ('order' in intent) this.selection.ids.value = [];
  }

  private onSelect(ids: readonly number[]): void {
    this.pointer.unpin();
    this.hints.close();
    this.hints.lastFollowed = null;
    this.bar.reset();
    this.waypoints.clear();
    if (this.gmTools && ids.length > 0) this.gmTools.tool.value = null;
  }

  private ownPieceAt(pick: BoardPick | null): Piece | undefined {
    const view = this.battle.view.value;
    const piece = pick && pointedPiece({ view, pick });
    return piece?.side === view.side ? piece : undefined;
  }

  private clickBoard(pick: BoardPick | null, adding: boolean, double: boolean): void {
    this.pointer.point(pick);
    const [preview, own] = [this.pointer.preview.value, this.ownPieceAt(pick)];
    // A hint hides the preview, so a click on anything but one's own piece only closes it.
    if (this.hints.shown.value && !own) this.hints.close();
    else if (this.line.needsStart && pick) this.line.beginAt(pick);
    else if (this.gmTools?.tool.value && pick) {
      this.gmTools.click(pick, !!preview?.intent);
      if (preview?.intent) this.submit(preview.intent);
    } else if (adding && !own && !this.cursor.adding.value && this.waypoints.next) this.waypoints.add();
    else if (preview?.intent && !(adding && (own || !this.cursor.adding.value))) this.submit(preview.intent);
    else if (own && (this.bar.mode.value === 'auto' || adding))
      this.selection.selectWhere((other) => (double ? isSameKind(kindOf(other), kindOf(own)) : other === own), adding);
    else if (preview?.card.warning) this.refuse(preview.prompt);
    else if (!pick) this.cancel();
  }

  /** Whether a tap gives no order, and so need not be confirmed by a second. */
  private needsNoPreview(pick: BoardPick): boolean {
    if (this.battle.busy.value || this.pointer.pinned.value || this.hints.shown.value || this.line.needsStart)
      return true;
    if (!this.ownPieceAt(pick) || this.gmTools?.tool.value) return false;
    return this.cursor.adding.value || (this.bar.mode.value === 'auto' && !this.pointer.previewAt(pick).intent);
  }

  private refuse(text: Prompt): void {
    this.battle.notice.value = { text };
    playSound('refuse');
  }
}

/** The props of a panel on the battle screen. */
export interface BattleProps {
  battle: BattleController;
  input: BattleInput;
}
