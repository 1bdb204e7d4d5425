import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { playSound, soundForEvent } from '../../audio';
import { type BattleEvent, type BattleState, eventsFor, type View, type Viewer, viewOf } from '../../battle';
import { type BattleHistory, type PlaybackStep, playbackSteps } from '../../match';
import type { AnimationListener, BoardView } from '../../render';
import { BattleStory } from '../../text';
import { clamp } from '../../util/math';
import { audibleView } from '../sound/audible-view';

export type DialogId =
  'companies' | 'idle-crews' | 'concede' | 'menu' | 'help' | 'log' | 'result' | 'save' | 'take-over' | null;

const RECENT_LINES = 40;

/** Shows the history up to an index, as one viewer saw it. Battles and replays both extend this. */
export class Playback implements AnimationListener {
  readonly viewer: Signal<Viewer>;
  readonly index: Signal<number>;
  readonly view: Signal<View>;
  readonly boardView = signal<BoardView | null>(null);
  readonly dialog = signal<DialogId>(null);
  readonly story = computed(() => new BattleStory(this.history, this.storyViewer.value, this.storyReader.value));
  readonly recentStory = computed(() => this.story.value.recent(this.index.value, RECENT_LINES));
  /** The key of the line of the log whose places are ringed on the board. */
  readonly pointedLine = signal<string | null>(null);
  /** Whether the end has just been played, and has yet to be given its moment on the board. */
  hasJustEnded = false;
  /** Whose events the log has, and which side it calls "your". */
  protected storyViewer: ReadonlySignal<Viewer> = computed(() => this.viewer.value);
  protected storyReader: ReadonlySignal<Viewer> = this.storyViewer;

  constructor(
    readonly history: BattleHistory,
    viewer: Viewer,
    at: number,
    private readonly viewFor: (state: BattleState, viewer: Viewer) => View = viewOf,
  ) {
    this.viewer = signal(viewer);
    this.index = signal(at);
    this.view = signal(viewFor(history.snapshotAt(at).state, viewer));
    this.boardView.subscribe(() => this.restoreDecals(this.index.peek()));
  }

  /** The callbacks bound to this object, for spreading into a listener. */
  get listener(): AnimationListener {
    return { onEvent: (...args) => this.onEvent(...args), onStep: (step) => this.onStep(step) };
  }

  onStep({ view, at, events }: PlaybackStep): void {
    this.hasJustEnded = events.some((event) => event.type === 'ended' && event.result.reason !== 'conceded');
    batch(() => {
      this.view.value = view;
      this.index.value = at;
      audibleView.value = view;
    });
  }

  onEvent(event: BattleEvent, moment: 'start' | 'end', hurried: boolean): void {
    const sound = hurried ? null : soundForEvent(event, moment, this.viewer.value, this.view.value.board);
    const camera = this.boardView.value?.camera;
    if (sound)
      playSound(
        sound.name,
        sound.at && camera ? clamp((camera.project(sound.at).x / camera.width - 0.5) * 1.2, -0.7, 0.7) : 0,
        sound.pitch,
      );
  }

  cutTo(at: number): void {
    const view = this.viewFor(this.history.snapshotAt(at).state, this.viewer.value);
    this.boardView.value?.cutTo(view);
    this.restoreDecals(at);
    this.onStep({ view, at, events: [] });
  }

  /** Craters and scorch marks are in no view, so they are read from the events that have been seen. */
  private restoreDecals(to: number): void {
    const viewer = this.viewer.peek();
    this.boardView
      .peek()
      ?.restoreDecals(this.history.entries.slice(0, to).flatMap(({ events }) => eventsFor(viewer, events)));
  }

  /** Resolves when that index is shown, or when a cut interrupts the animation. */
  async playTo(to: number): Promise<void> {
    const viewer = this.viewer.value;
    await this.boardView.value?.play(
      playbackSteps(this.history, [this.index.value, to], viewer, (state) => this.viewFor(state, viewer)),
    );
  }
}
