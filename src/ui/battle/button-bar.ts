import { computed, signal } from '@preact/signals';
import { actionGiving, type ClickMode, mainActions } from '../../preview';
import type { Hint } from '../../text';
import type { BattleController } from './battle-controller';
import type { ActionButton } from './buttons/action-button';
import { buttonsFor } from './buttons/buttons-for';
import { missingButtons } from './buttons/missing-buttons';
import type { SelectionController } from './selection-controller';

/** All that a selection is offered, the ids of the few that matter most, and what it is not offered just now. */
interface Offer {
  ids: readonly number[];
  buttons: ActionButton[];
  main: string[];
  missing: ActionButton[];
}

/** The buttons of the selected pieces, the submenu or the More list that is open, and the click mode that a button has set. */
export class ButtonBar {
  readonly mode = signal<ClickMode>('auto');
  readonly submenuKey = signal<string | null>(null);
  readonly isMoreOpen = signal(false);
  /** The id of the button that the pointer or the focus is on. */
  readonly pointedId = signal<string | null>(null);
  readonly pointedShot = computed(() => {
    const id = this.pointedId.value;
    return id && !this.battle.busy.value ? this.buttons.value.find((button) => button.id === id)?.shot : null;
  });
  readonly submenu = computed(() =>
    this.offer.value.buttons.find(({ key, choices }) => choices && key === this.submenuKey.value),
  );
  /** Every button that can be reached just now, on the bar or under More. */
  readonly buttons = computed((): ActionButton[] => this.submenu.value?.choices ?? this.offer.value.buttons);
  /** A folded button comes out at the end of the bar while its mode is on, or while a hint advises it. */
  readonly shown = computed((): ActionButton[] => {
    if (this.submenu.value) return this.buttons.value;
    const [{ buttons, main }, advised] = [this.offer.value, this.hint()?.command];
    const isOut = ({ id, mode }: ActionButton): boolean =>
      !main.includes(id) && (mode === this.mode.value || id === (advised && actionGiving(advised)));
    return [...buttons.filter(({ id }) => main.includes(id)), ...buttons.filter(isOut)];
  });
  readonly folded = computed(() => this.buttons.value.filter((button) => !this.shown.value.includes(button)));
  readonly missing = computed((): ActionButton[] => (this.submenu.value ? [] : this.offer.value.missing));
  readonly hasMore = computed(() => this.folded.value.length + this.missing.value.length > 0);

  private cached: Offer | null = null;
  /** Buttons cannot be used while a turn is animated, so they are not recomputed at each step of it. */
  private readonly offer = computed((): Offer => {
    const ids = this.selection.ids.value;
    if (this.battle.busy.value && this.cached?.ids === ids) return this.cached;
    const [view, pieces] = [this.battle.view.value, this.selection.pieces.value];
    const buttons = buttonsFor(view, pieces);
    const offered = buttons.map(({ id }) => id);
    this.cached = {
      ids,
      buttons,
      main: mainActions(view, pieces, offered),
      missing: missingButtons(view, pieces, offered),
    };
    return this.cached;
  });

  constructor(
    private readonly battle: BattleController,
    private readonly selection: SelectionController,
    private readonly hint: () => Hint | null,
  ) {}

  /** The buttons that their keys press just now. Of two with one key the later wins, so the missing come first. */
  get keyed(): ActionButton[] {
    return [...this.missing.value, ...this.buttons.value].filter((button) => !this.isKeyedAfterMore(button));
  }

  /** The digits from 1 select companies, unless More or a submenu is open. */
  isKeyedAfterMore({ key }: ActionButton): boolean {
    return /^[1-9]$/.test(key) && !this.isMoreOpen.value && !this.submenu.value;
  }

  reset(): void {
    this.pointedId.value = null;
    this.mode.value = 'auto';
    this.submenuKey.value = null;
    this.isMoreOpen.value = false;
  }
}
