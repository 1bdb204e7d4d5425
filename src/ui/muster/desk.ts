import { batch, computed, signal } from '@preact/signals';
import { Immer } from 'immer';
import { sensibleArmy } from '../../ai/muster/muster';
import { playSound } from '../../audio/speaker';
import { purseOf } from '../../battle/muster/bill';
import { bookOf, type MusterChange } from '../../battle/muster/book';
import { improve, improvementSquares } from '../../battle/muster/improvements';
import { needsMen } from '../../battle/muster/phase';
import { strengthOf } from '../../battle/pieces';
import type { View } from '../../battle/state';
import type { Spot } from '../../grid/square';
import { zoneSquares } from '../../level/muster';
import type { Match } from '../../play/match';
import { peopleIn } from '../../play/seating';
import { SOLDIERS } from '../../rules/soldiers';
import { type Marks, NO_MARKS } from '../../scene/overlay/marks';
import type { Pick } from '../../scene/picture';
import type { Stage } from '../../scene/stage';
import { Cursor } from '../access/cursor';
import { focusBoard } from '../access/focus';
import { buyingOffer, movingOffer, type Offer, spotsOn } from './offer';
import { nameOfWare, type Ware } from './wares';

const immer = new Immer({ autoFreeze: false });

/** The player's muster on screen: what is in hand, what is chosen, and what a click would do. */
export class Desk {
  readonly view;
  readonly stage = signal<Stage | null>(null);
  readonly held = signal<Exclude<Ware, 'oil'> | null>(null);
  /** The ware that the pointer is on in the shop. */
  readonly browsed = signal<Ware | null>(null);
  /** New engines are built, and not bought. */
  readonly building = signal(false);
  readonly pick = signal<Pick | null>(null);
  readonly notice = signal<string | null>(null);
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  private readonly chosen = signal<number | null>(null);
  readonly book = computed(() => bookOf(this.view.value));
  readonly purse = computed(() => purseOf(this.book.value, this.view.value.board));
  readonly selected = computed(() => this.book.value.army.find(({ id }) => id === this.chosen.value));
  private readonly improvements = computed(() => this.book.value.improvements);

  /** The castle as it will be. */
  private readonly board = computed(() =>
    immer.produce(this.view.peek().board, (draft) => {
      for (const improvement of this.improvements.value) improve(draft, improvement);
    }),
  );
  /** What is drawn. There is no fog on the ground, since there may be nobody yet to see it. */
  readonly shown = computed((): View => ({ ...this.view.value, board: this.board.value, fog: false }));

  readonly offer = computed((): Offer | null => this.pick.value && this.offerFor(this.pick.value));

  readonly cursor = new Cursor({
    view: this.shown,
    stage: this.stage,
    selected: () => (this.selected.value ? [this.selected.value] : []),
    outlook: (pick) => {
      const offer = this.offerFor(pick);
      // The muster's prompt is a live region of its own.
      return offer && { prompt: '', acts: !!offer.change };
    },
    point: (pick) => this.point(pick),
    click: (pick) => this.click(pick),
    isLight: (pick) => pick.piece !== undefined && !this.offerFor(pick),
    cancel: () => this.cancel(),
  });

  readonly marks = computed((): Marks => {
    const { board } = this.view.value;
    const [offered, selected] = [this.offer.value?.marks, this.selected.value];
    const improved = this.improvements.value.flatMap((improvement) => improvementSquares(board, improvement));
    return {
      ...NO_MARKS,
      near: this.zone,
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
    this.zone = spotsOn(view.board, zoneSquares(bookOf(view).zone));
    this.catchUp();
  }

  /** False once the muster is ended, so that a key that comes late does nothing to the next side's. */
  get isOpen(): boolean {
    return !!this.match.view.muster && this.match.side === this.view.peek().side && this.match.isPlayersTurn;
  }

  /** Whether both sides are played at this screen. */
  get isShared(): boolean {
    return peopleIn(this.match.seating).length === 2;
  }

  /** Whether nobody else at this screen has yet to muster. */
  get isLast(): boolean {
    return !this.isShared || this.match.side === 'attacker' || !this.match.chronicle.position.state.muster?.attacker;
  }

  /** Why the battle cannot begin yet. */
  get unready(): string | undefined {
    const view = this.view.value;
    // Empty walls are allowed, but not by a slip while there is gold for a garrison.
    const wanted = needsMen(view, view.side) || this.purse.value.gold >= SOLDIERS.footman.cost;
    return wanted && strengthOf(view, view.side) === 0 ? 'You have no men yet.' : undefined;
  }

  change(...changes: MusterChange[]): void {
    const refusal = this.match.command([{ type: 'muster', changes }]);
    if (refusal) this.refuse(refusal.text);
    else {
      playSound(changes[0].kind === 'buy' ? 'hammer' : 'select');
      this.catchUp();
    }
  }

  /** Oil needs no place, so it is bought at once. */
  take(ware: Ware): void {
    if (ware === 'oil') this.change({ kind: 'oil', pots: this.book.value.oil + 1 });
    else this.hold(this.held.value && nameOfWare(ware) === nameOfWare(this.held.value) ? null : ware, null);
  }

  select(id: number | null): void {
    this.hold(null, id);
  }

  click(pick: Pick | null): void {
    this.pick.value = pick;
    const offer = this.offer.value;
    if (offer?.change) this.change(offer.change);
    else if (offer && this.held.value) this.refuse(offer.prompt);
    else this.select(pick?.piece ?? null);
  }

  /** Puts down whatever is in hand or chosen. False if there was nothing. */
  cancel(): boolean {
    const had = this.held.value !== null || this.selected.value !== undefined;
    this.select(null);
    return had;
  }

  sell(): void {
    if (this.selected.value) this.change({ kind: 'sell', piece: this.selected.value.id });
  }

  undo(): void {
    this.match.undo();
    this.catchUp();
  }

  redo(): void {
    this.match.redo();
    this.catchUp();
  }

  fill(): void {
    const changes = sensibleArmy(this.view.value);
    this.select(null);
    if (changes.length > 0) this.change(...changes);
    else this.refuse('There is nothing more that you can afford and find room for.');
  }

  clear(): void {
    this.select(null);
    this.change({ kind: 'clear' });
  }

  begin(): void {
    if (this.unready) this.refuse(this.unready);
    else if (!this.match.command([{ type: 'end-turn' }])) this.onReady();
  }

  private point(pick: Pick | null): void {
    const before = this.pick.peek()?.spot;
    if (pick?.spot.x !== before?.x || pick?.spot.y !== before?.y) this.notice.value = null;
    this.pick.value = pick;
  }

  private offerFor(pick: Pick): Offer | null {
    const [view, held, selected] = [this.view.value, this.held.value, this.selected.value];
    if (held) return buyingOffer(view, held, this.building.value, pick);
    return selected ? movingOffer(view, selected, pick) : null;
  }

  private hold(ware: Desk['held']['value'], id: number | null): void {
    batch(() => {
      this.held.value = ware;
      this.chosen.value = id;
      this.notice.value = null;
    });
    if (ware) focusBoard();
  }

  private refuse(text: string): void {
    playSound('refuse');
    this.notice.value = text;
  }

  private catchUp(): void {
    batch(() => {
      this.view.value = this.match.view;
      this.canUndo.value = this.match.canUndo;
      this.canRedo.value = this.match.canRedo;
      this.notice.value = null;
      // An id that Undo has freed may be given to the next purchase.
      if (!this.selected.value) this.chosen.value = null;
    });
  }
}
