import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Viewer } from '../../battle';
import { type BattleHistory, humanSides, isHotseatInFog, Match, type Seating, workerOpponent } from '../../match';
import type { BoardView, Camera } from '../../render';
import type { Side } from '../../rules';
import { Autosave, playtestStore, type SaveSlot, saveStore, waitForStorage } from '../../storage';
import type { Reward } from '../../text';
import type { BattleController } from '../battle/battle-controller';
import type { BattleInput } from '../battle/battle-input';
import { setSignal } from '../set-signal';

export interface SessionStart {
  history: BattleHistory;
  /** The id of the save that it was read from, or that it will get. */
  id: string;
  /** Null if the battle needs a new autosave. */
  slot: SaveSlot | null;
  /** What could not be read of its save. */
  warning?: string;
  /** Opens it as a replay. */
  watching?: boolean;
}

export interface SessionHooks {
  /** A playtest is not listed among the saves, and every exit leads back to the editor. */
  isPlaytest: boolean;
  /** Set for a battle in a series, which is fought only once. It labels the result's button that calls `onChoose`. */
  onwardLabel?: string;
  /** Shown over the battle. */
  Overlay?: ComponentType<{ battle: BattleController; input: BattleInput; camera: ReadonlySignal<string> }>;
  /** Shown under the roster. */
  Aside?: ComponentType<{ battle: BattleController }>;
  /** What the finished battle has earned. */
  rewards?(): Reward[];
  /** Shown in the result dialog, under the rewards. */
  Epilogue?: ComponentType<{ history: BattleHistory }>;
  /** The part of the muster's purse that a campaign brought, and that is kept if it is not spent. */
  savedGold?: number;
  /** Called when the battle ends, perhaps before the screen shows it, and again whenever its autosave is opened. */
  onEnd(): void;
  onLeave(): void;
  /** Goes to the list of levels, or to the next battle of a series. */
  onChoose(): void;
  /** Goes to the briefing of the same level. */
  onAgain(): void;
  /** Restarts a lost campaign battle at once. */
  onRetry?(): void;
  /** Starts a new battle on the same level, with the same rules. */
  onRematch(seating: Seating): void;
  onTakeOver(index: number, seating: Seating): void;
}

type SessionPhase = 'waiting' | 'handoff' | 'muster' | 'battle' | 'replay';

type CameraPose = Pick<Camera, 'look' | 'focus' | 'scale' | 'headings' | 'steep'>;

/** One open battle: which screen is shown, which side is at it, and the state of its autosave. */
export class BattleSession {
  readonly match: Match;
  readonly phase = signal<SessionPhase>('waiting');
  /** The screen is remounted when this changes, so that nothing of the other side's is left on it. */
  readonly sideAtScreen = signal<Side | null>(null);
  readonly saveError = signal<string | null>(null);
  readonly saveNotice = signal<string | null>(null);
  readonly autosave: Autosave;
  /** Changes when a named or damaged save is played on, or when another tab takes the save over. */
  readonly saveId: Signal<string>;
  /** The round that the replay shows, or is to open at. */
  readonly replayRound = signal<number | null>(null);
  /** Whether leaving the replay leads back to the battle, and not to the menus. */
  playing: boolean;
  private readonly wantsReplay = signal(false);
  /** Each player has his own camera, since where one was looking would tell the other something. */
  private readonly cameraPoses = new Map<Viewer, CameraPose>();

  constructor(
    { history, id, slot, warning, watching = false }: SessionStart,
    readonly hooks: SessionHooks,
  ) {
    this.match = new Match(history, workerOpponent());
    this.saveId = signal(id);
    this.wantsReplay.value = watching;
    this.playing = !this.watching;
    const noteEnd = (): void => void (history.snapshot.state.result && hooks.onEnd());
    history.listeners.add(noteEnd);
    if (slot?.pages) noteEnd();
    this.autosave = new Autosave(hooks.isPlaytest ? playtestStore : saveStore, history, slot, {
      onFailed: (why) => setSignal(this.saveError, why),
      onSaved: (saveId) => {
        this.saveError.value = null;
        this.saveId.value = saveId;
      },
      onForked: () =>
        this.showSaveNotice('Another tab has played on or deleted this battle. This one now has a save of its own.'),
    });
    if (warning) this.showSaveNotice(warning);
    if (!slot?.pages && !watching) this.autosave.save();
    this.updatePhase();
  }

  /** A battle between two AIs can only be watched. */
  get watching(): boolean {
    return this.wantsReplay.value || humanSides(this.match.seating).length === 0;
  }

  get isSaved(): boolean {
    return !this.saveError.value;
  }

  /** Resolves when everything so far is saved, or saving has failed. */
  whenSaved(): Promise<unknown> {
    return waitForStorage(this.autosave.settled);
  }

  updatePhase(): void {
    const { seating, view, side, isPlayersTurn } = this.match;
    const covered =
      isHotseatInFog(seating, view) && !view.result && seating.handoff && this.sideAtScreen.value !== side;
    const waiting = !!view.muster && !isPlayersTurn;
    batch(() => {
      if (!covered) this.sideAtScreen.value = side;
      this.phase.value = covered
        ? 'handoff'
        : waiting
          ? 'waiting'
          : view.muster
            ? 'muster'
            : this.watching
              ? 'replay'
              : 'battle';
    });
    if (waiting) void this.match.playOpponent().then(() => this.match.isDisposed || this.updatePhase());
  }

  takeScreen(): void {
    this.sideAtScreen.value = this.match.side;
    this.updatePhase();
  }

  setWatching(watching: boolean): void {
    this.wantsReplay.value = watching;
    this.playing ||= !this.watching;
    this.updatePhase();
  }

  showSaveNotice(news: string | null): void {
    this.saveNotice.value = news;
  }

  /** Restores the camera that this viewer last had. Returns a function that stores it again. */
  keepCamera(boardView: BoardView, viewer: Viewer): () => void {
    const pose = this.cameraPoses.get(viewer);
    if (pose?.look === boardView.camera.look) boardView.cameraController.move((camera) => Object.assign(camera, pose));
    return () => {
      const { look, focus, scale, headings, steep } = boardView.camera;
      this.cameraPoses.set(viewer, { look, focus, scale, headings, steep });
    };
  }
}
