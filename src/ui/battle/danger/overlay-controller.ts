import { computed, signal } from '@preact/signals';
import type { OverlayChoice, ThreatShading } from '../../../preview';
import { threatShading } from '../../../preview';
import type { BattleController } from '../battle-controller';
import type { BattleInput } from '../battle-input';

const ANNOUNCEMENTS: Record<keyof OverlayChoice, [off: string, on: string]> = {
  threat: ['Enemy threat is hidden.', 'Enemy threat is shown. Each square now says who can reach it.'],
  sight: ['Sight is hidden.', 'Sight is shown. Each square now says what the selected piece could attack from there.'],
};

/** Whether the enemy's threat and the selected piece's sight are shown. Each stays on until it is turned off. */
export class OverlayController {
  readonly shown = signal<OverlayChoice>({ threat: false, sight: false });
  private readonly isThreatShown = computed(() => this.shown.value.threat);
  private latest: ThreatShading | null = null;
  /** It is not worked out afresh at each step of an animation, and is put away while the enemy moves. */
  readonly threat = computed((): ThreatShading | null => {
    const view = this.battle.view.value;
    if (!this.isThreatShown.value || view.result || view.active !== view.side) this.latest = null;
    else if (!this.battle.busy.value) this.latest = threatShading(view, this.input.selection.pieces.value);
    return this.latest;
  });

  constructor(
    private readonly battle: BattleController,
    private readonly input: BattleInput,
  ) {}

  toggle(overlay: keyof OverlayChoice): void {
    const isOn = !this.shown.value[overlay];
    this.shown.value = { ...this.shown.value, [overlay]: isOn };
    this.input.cursor.announcer.announce(ANNOUNCEMENTS[overlay][Number(isOn)]);
    this.input.cursor.speak();
  }
}
