import { batch, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Piece, View } from '../../battle';
import { offsetSquare, onBoard } from '../../grid';
import type { BoardMarks, BoardPick } from '../../preview';
import type { BoardView, BoardViewListener, Pixel } from '../../render';
import { settings } from '../../storage';
import { spokenMarks } from '../marks/pointed-marks';
import { Announcer } from '../screen-reader/announcer';
import { type ClickPreview, describePick, joinSentences } from '../screen-reader/describe-pick';
import { setSignal } from '../set-signal';
import { type ControlHandlers, SCREEN_DIRECTIONS } from './controls';
import { cursorAnchor, cursorTargets, MAX_PREVIEWED_TARGETS } from './cursor-targets';
import { device, usesCursor } from './device';
import { focusBoard, focusedControl, focusNextPanel } from './focus';
import { gridStepFor, isSamePick, picksAt } from './picks';

/** The screen that a cursor points for: a battle, a muster or a replay. */
export interface CursorHost {
  view: ReadonlySignal<View>;
  boardView: ReadonlySignal<BoardView | null>;
  selected(): Piece[];
  /** The marks shown for the selection, wherever the pointer is. */
  selectionMarks?(): Partial<BoardMarks>;
  /** All the marks that are shown. */
  marks?(): BoardMarks;
  statusOf?(piece: Piece): string;
  previewClick?(pick: BoardPick): ClickPreview | null;
  point(pick: BoardPick | null, pixel: Pixel | null): void;
  click?(pick: BoardPick | null, adding: boolean, double: boolean): void;
  /** Whether a click would only select, skip or deselect. */
  needsNoPreview?(pick: BoardPick): boolean;
  /** Returns false if there was nothing to cancel. */
  cancel?(): boolean;
}

/** A second tap this near the first counts as a tap on the same thing. */
const SAME_TAP_PIXELS = 7;

/**
 * Points at the board for a keyboard, a gamepad or a finger, and passes the mouse through, so the host gets the same
 * calls from all.
 */
export class Cursor {
  /** Null while the mouse is doing the pointing. */
  readonly pick = signal<BoardPick | null>(null);
  /** Each click adds to the selection, as if Shift were held. */
  readonly adding = signal(false);
  /** What the tutorial is pointing at. It is the next target, unless the cursor is already on it. */
  suggested: BoardPick | null = null;
  readonly announcer = new Announcer();
  readonly dialog = signal<'lists' | 'help' | null>(null);
  /** The position of a tap or click that is waiting for a second one to confirm it. */
  private firstTap: (Pixel & { camera: string | undefined }) | null = null;
  private pixel: Pixel | null = null;
  private clicking = false;
  /** The last click gave an order, so the second half of a double click must not give another, or undo it. */
  private gaveOrder = false;

  constructor(readonly host: CursorHost) {}

  readonly listener: Partial<BoardViewListener> = {
    onHover: (pick, pixel) => {
      this.pixel = pixel;
      if (device.value !== 'mouse' || this.firstTap) return;
      this.pick.value = null;
      this.host.point(pick, pixel);
    },
    onClick: (pick, shift, double) => {
      if (double && this.gaveOrder) return;
      this.gaveOrder = false;
      const adding = shift || this.adding.value;
      const isPreviewed = device.value === 'mouse' && (!settings.clicksTwice.value || !this.host.click);
      if (!isPreviewed && this.isSecondTap(pick)) this.confirm(adding, double);
      else if (isPreviewed || !pick || this.host.needsNoPreview?.(pick)) {
        this.release();
        this.click(pick, adding, double);
      } else {
        this.firstTap = this.pixel && { ...this.pixel, camera: this.boardView?.camera.poseKey };
        this.show(pick, this.pixel);
        this.speak();
      }
    },
    onCancel: () => this.cancel(),
  };

  /** Follows the selection and the battle. Returns the functions that stop doing so. */
  start(): (() => void)[] {
    let held: string | null = null;
    const following = effect(() => {
      const ids = this.host.selected().map(({ id }) => id);
      const [changed, opening] = [ids.join() !== held, held === null];
      held = ids.join();
      untracked(() => {
        if (changed && usesCursor.value && !this.clicking && (opening || ids.length > 0)) this.goTo(this.anchor.pick);
      });
    });
    return [following, this.host.view.subscribe(() => this.refresh())];
  }

  /** Points again after the board has changed. */
  refresh(): void {
    const pick = this.pick.peek();
    if (!pick || this.firstTap) this.release();
    else {
      const picks = picksAt(this.host.view.peek(), pick.spot);
      const isKept = (other: BoardPick): boolean =>
        isSamePick(other, pick) && (pick.piece ?? other.course) !== undefined;
      this.show(picks.find(isKept) ?? picks[0]);
    }
  }

  get anchor(): ReturnType<typeof cursorAnchor> {
    return cursorAnchor(this.host.view.value, this.host.selected());
  }

  get targets(): BoardPick[] {
    const { host } = this;
    return cursorTargets(host.view.value, this.anchor.box, host.selected(), host.selectionMarks?.());
  }

  /** Puts the cursor on something, and keeps it in view. */
  goTo(pick: BoardPick): void {
    const { x, y, z } = pick.spot;
    this.boardView?.cameraController.bringIntoView({ x: x + 0.5, y: y + 0.5, z }, true);
    this.firstTap = device.value === 'touch' ? { x: -Infinity, y: -Infinity, camera: undefined } : null;
    this.show(pick);
    this.speak();
  }

  /** Tells a screen reader what the cursor is on, and what confirming would do. */
  speak(): void {
    this.announcer.describeCursorWhenStill(() => {
      const [pick, { host }] = [this.pick.value, this];
      if (!pick) return null;
      const described = describePick(host.view.value, pick, this.anchor.box, host.previewClick?.(pick) ?? null);
      return joinSentences(described, ...spokenMarks(host, pick));
    });
  }

  confirm(adding: boolean = this.adding.value, double: boolean = false): void {
    const pick = this.pick.value;
    if (!pick) return;
    this.click(pick, adding, double);
    if (this.firstTap) this.release();
  }

  /**
   * Drops a held preview if there is one, and otherwise the selection. Returns false if there was nothing to cancel.
   */
  cancel(): boolean {
    const wasHeld = !!this.firstTap;
    this.gaveOrder = false;
    if (wasHeld) this.release();
    else this.adding.value = false;
    return wasHeld || !!this.host.cancel?.();
  }

  /** Cancel calls `onMenu` when there is nothing to cancel. */
  controls(onMenu: () => void): ControlHandlers {
    const steering =
      (act: (from: BoardPick) => void, atOnce: boolean = false) =>
      (): void => {
        const shown = this.pick.value;
        if (device.value !== 'gamepad') device.value = 'keyboard';
        focusBoard();
        const from = shown ?? this.boardView?.pointer.hovered ?? this.anchor.pick;
        // The first press only shows the cursor, because the player has not yet seen what it would do.
        if (shown || atOnce) act(shown ?? this.anchor.pick);
        else this.goTo(from);
      };
    const steps = Object.entries(SCREEN_DIRECTIONS).map(([id, direction]) => [
      id,
      steering((from) => this.step(from, direction)),
    ]);
    return {
      ...Object.fromEntries(steps),
      nextTarget: steering((from) => this.cycle(from, 1), true),
      lastTarget: steering((from) => this.cycle(from, -1), true),
      layer: steering((from) => this.nextLayer(from)),
      ...(this.host.click && { confirm: steering(() => this.confirm()) }),
      ...(this.host.selectionMarks && { add: steering(() => this.confirm(true)) }),
      panels: focusNextPanel,
      menu: onMenu,
      lists: () => setSignal(this.dialog, 'lists'),
      help: () => setSignal(this.dialog, 'help'),
      report: () => this.speak(),
      cancel: () => {
        if (usesCursor.value && focusedControl() && !focusedControl()?.closest('.card, .choosing')) focusBoard();
        else if (!this.cancel() && device.value !== 'gamepad') onMenu();
      },
    };
  }

  private get boardView(): BoardView | null {
    return this.host.boardView.peek();
  }

  private show(pick: BoardPick, pixel: Pixel | null = this.boardView?.camera.project(pick.spot) ?? null): void {
    batch(() => {
      this.pick.value = pick;
      this.host.point(pick, pixel);
    });
  }

  /** Hides the cursor, and points at whatever the mouse is over. */
  private release(): void {
    const hovered = (device.peek() === 'mouse' && this.boardView?.pointer.hovered) || null;
    this.firstTap = null;
    batch(() => {
      this.pick.value = null;
      this.host.point(hovered, hovered && this.pixel);
    });
  }

  private click(pick: BoardPick | null, adding: boolean, double: boolean): void {
    this.gaveOrder = !!pick && !!this.host.previewClick?.(pick)?.acts;
    this.clicking = true;
    this.host.click?.(pick, adding, double);
    this.clicking = false;
    if (!this.pick.value) this.release();
  }

  private isSecondTap(pick: BoardPick | null): boolean {
    const [first, { firstTap, pixel }] = [this.pick.value, this];
    if (!first || !firstTap || !pixel) return false;
    const isNear =
      firstTap.camera === this.boardView?.camera.poseKey &&
      Math.hypot(pixel.x - firstTap.x, pixel.y - firstTap.y) <= SAME_TAP_PIXELS;
    return isNear || (!!pick && isSamePick(first, pick) && (pick.piece !== undefined || pick.course === first.course));
  }

  private step(from: BoardPick, direction: Pixel): void {
    const view = this.host.view.value;
    const to = offsetSquare(from.spot, gridStepFor(this.boardView?.camera ?? { yaw: 0 }, direction));
    this.goTo(onBoard(view.board, to) ? picksAt(view, to)[0] : from);
  }

  private nextLayer(from: BoardPick): void {
    const picks = picksAt(this.host.view.value, from.spot);
    const index = picks.findIndex((pick) => isSamePick(pick, from) && pick.course === from.course);
    this.goTo(picks[(index + 1) % picks.length]);
  }

  /** Moves to the next target that the selection can act on or, if there is none, to the next of any kind. */
  private cycle(from: BoardPick, by: 1 | -1): void {
    const targets = by > 0 ? this.targets : this.targets.reverse();
    const index = targets.findIndex((pick) => isSamePick(pick, from)) + 1;
    const round = [...targets.slice(index), ...targets.slice(0, index)];
    const isThere = JSON.stringify(this.suggested) === JSON.stringify(this.pick.value);
    const next =
      (by > 0 && !isThere && this.suggested) ||
      round.slice(0, MAX_PREVIEWED_TARGETS).find((pick) => this.host.previewClick?.(pick)?.acts) ||
      round[0];
    if (next) this.goTo(next);
  }
}
