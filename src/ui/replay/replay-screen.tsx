import { effect, type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { pieceById } from '../../battle';
import { humanSides } from '../../match';
import type { BoardPick } from '../../preview';
import { describePlayers, inspectCard } from '../../text';
import { viewControls } from '../battle/controls';
import { Banner } from '../battle/hud/banner';
import { Minimap } from '../battle/hud/minimap';
import { FullLogDialog, LogPanel } from '../battle/log/log-panel';

import { dropFocus, useBoardView } from '../battle/use-board-view';
import { BoardWidget } from '../input/board-widget';
import type { ControlHandlers } from '../input/controls';
import { Cursor } from '../input/cursor';
import { ResultDialog } from '../result/result-dialog';
import { SaveDialog } from '../saves/save-dialog';
import { announceReplay } from '../screen-reader/announce-battle';
import type { BattleSession } from '../session/battle-session';
import { SessionMenu } from '../session/session-menu';
import { setSignal } from '../set-signal';
import { ReplayBar } from './replay-bar';
import { REPLAY_SPEEDS, ReplayController } from './replay-controller';
import { TakeOverDialog } from './take-over-dialog';
import './replay.css';
import { FiguresPanel } from '../battle/hud/card-body';
import { Tile } from '../battle/hud/tiles';
import { PlaceRings } from '../battle/log/place-rings';
import { toggleDetails } from '../card-details';
import { MarkKey } from '../marks/mark-key';

interface Props {
  session: BattleSession;
  replay: ReplayController;
}

function askToTakeOver(replay: ReplayController): void {
  if (replay.view.value.result) return;
  replay.stop();
  replay.dialog.value = 'take-over';
}

function replayControls(replay: ReplayController, cursor: Cursor): ControlHandlers {
  const { speed, viewer, viewers } = replay;
  const after = <Value,>(values: readonly Value[], value: Value): Value =>
    values[(values.indexOf(value) + 1) % values.length];
  return {
    ...viewControls(replay),
    details: toggleDetails,
    ...cursor.controls(() => setSignal(replay.dialog, 'menu')),
    play: () => replay.toggle(),
    stepOn: () => replay.stepForward(),
    stepBack: () => replay.stepBack(),
    roundOn: () => replay.seek(replay.sliderRound.value + 1),
    roundBack: () => replay.roundBack(),
    speed: () => setSignal(speed, after<number>(REPLAY_SPEEDS, speed.value)),
    seeAs: () => replay.setViewer(after(viewers, viewer.value)),
    takeOver: () => askToTakeOver(replay),
  };
}

function Inspector({ cursor: { host }, pick }: { cursor: Cursor; pick: Signal<BoardPick | null> }): JSX.Element | null {
  const [view, picked] = [host.view.value, pick.value];
  if (!picked || (picked.piece !== undefined && !pieceById(view, picked.piece))) return null;
  return (
    <FiguresPanel card={inspectCard(view, picked)}>
      <MarkKey host={host} pointing={{ pick: picked, pixel: null }} />
    </FiguresPanel>
  );
}

function ExitButtons({ session, replay }: Props): JSX.Element {
  const { view, seating } = session.match;
  const resumable = humanSides(seating).length > 0 && (session.playing || !view.result);
  return (
    <section class="panel turn-buttons" aria-label="Ways on">
      {resumable ? (
        <Tile id="resume" onClick={() => session.setWatching(false)} />
      ) : (
        <Tile id="leave" onClick={() => session.hooks.onLeave()} />
      )}
      {replay.view.value.result ? (
        <Tile id="result" onClick={() => setSignal(replay.dialog, 'result')} />
      ) : (
        <Tile id="takeOver" onClick={() => askToTakeOver(replay)} />
      )}
    </section>
  );
}

function ReplayDialogs({ session, replay }: Props): JSX.Element | null {
  const dialog = replay.dialog.value;
  const close = (): void => void (replay.dialog.value === dialog && setSignal(replay.dialog, null));
  const watchAgain = (): void => {
    close();
    replay.toggle();
  };
  switch (dialog) {
    case 'menu':
      return (
        <SessionMenu session={session} over="replay" onClose={close} onSave={() => setSignal(replay.dialog, 'save')} />
      );
    case 'save':
      return <SaveDialog history={replay.history} onClose={close} />;
    case 'log':
      return <FullLogDialog playback={replay} onClose={close} />;
    case 'take-over':
      return <TakeOverDialog session={session} replay={replay} onClose={close} />;
    case 'result':
      return <ResultDialog session={session} playback={replay} onWatch={watchAgain} onClose={close} />;
    default:
      return null;
  }
}

export function ReplayScreen({ session }: { session: BattleSession }): JSX.Element {
  const replay = useMemo(() => new ReplayController(session.match, session.replayRound.peek()), [session]);
  const pick = useSignal<BoardPick | null>(null);
  const cursor = useMemo(
    () =>
      new Cursor({
        view: replay.view,
        boardView: replay.boardView,
        selected: () => [],
        point: (value) => setSignal(pick, value),
      }),
    [replay],
  );
  const { host, camera } = useBoardView(() => ({
    view: replay.view.value,
    listener: { ...replay.listener, ...cursor.listener },
    onOpen(boardView) {
      replay.boardView.value = boardView;
      if (!replay.isAtEnd.value) replay.toggle();
      const pacing = effect(() => {
        boardView.animator.speed = replay.paused.value ? 0 : replay.speed.value;
        boardView.requestFrame();
      });
      const noting = replay.sliderRound.subscribe((round) => setSignal(session.replayRound, round));
      // A replay that the player has left starts from the beginning next time.
      const forget = (): void => void (session.watching || setSignal(session.replayRound, null));
      return [pacing, noting, forget, () => replay.stop(), announceReplay(replay, cursor), ...cursor.start()];
    },
  }));
  return (
    <main class="battle replay" aria-busy={!replay.boardView.value} onPointerUp={dropFocus}>
      <BoardWidget host={host} camera={camera} cursor={cursor} controls={() => replayControls(replay, cursor)} />
      <PlaceRings playback={replay} camera={camera} />
      <Banner playback={replay} />
      <div class="column left">
        <header class="panel replay-title">
          <h2>{replay.history.start.title}</h2>
          <p>{describePlayers(session.match.seating)}</p>
        </header>
        <LogPanel playback={replay} />
      </div>
      <ReplayBar replay={replay} />
      <div class="column right">
        <Inspector cursor={cursor} pick={pick} />
        <Minimap controller={replay} camera={camera} hideSpeed />
        <ExitButtons session={session} replay={replay} />
      </div>
      <ReplayDialogs session={session} replay={replay} />
    </main>
  );
}
