import undo from 'game-icon:anticlockwise-rotation';
import redo from 'game-icon:clockwise-rotation';
import spyglass from 'game-icon:spyglass';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatSquare } from '../level/layout/level-builder';
import type { Level } from '../level/level';
import { levelTitle } from '../level/title';
import type { StoredLevel } from '../storage/levels/level-store';
import { CameraTools } from '../ui/battle/hud/minimap';
import { Icon } from '../ui/components/icon';
import { PanelToggle } from '../ui/components/panel-toggle';
import { device } from '../ui/input/device';
import { SkirmishDialog } from '../ui/menus/skirmish';
import { keyToLabel } from '../util/words';
import { EditorBoard } from './editor-board';
import type { EditorController, EditorDialogId } from './editor-controller';
import { BalanceDialog } from './panels/balance-dialog';
import { Inspector } from './panels/inspector';
import { OpenDialog } from './panels/open-dialog';
import { ToolPalette } from './panels/palette';
import { ProblemList } from './panels/problem-list';
import { ResizeDialog } from './panels/resize-dialog';
import { ShareDialog } from './panels/share-dialog';
import './editor.css';
import type { Seating } from '../match/seating';
import { myLevels } from '../storage/levels/my-levels';
import { setSignal } from '../ui/set-signal';
import { PlaytestDialog } from './panels/playtest-dialog';

export interface EditorHooks {
  onLeave(): void;
  onPlay(level: Level, text: string, seating?: Seating): void;
  onOpen(text: string, stored?: StoredLevel): void;
  onFile(file: File): void;
}

interface Props {
  editor: EditorController;
  hooks: EditorHooks;
}

const PANNING = {
  mouse: 'Drag with the right button to pan, and zoom with the wheel.',
  touch: 'Two fingers pan and zoom.',
};

/** Calls `then` if the level can be played, and otherwise shows its first problem. */
function ifPlayable(editor: EditorController, then: (level: Level) => void): void {
  const [[problem], { level }] = [editor.checkNow(), editor.levelDocument.parsed.value];
  if (level) then(level);
  else {
    // An author who is drawing is not sent to the JSON for a problem that the tools can fix.
    if (problem.at || !editor.isMapCurrent.value) editor.showProblem(problem);
    editor.notice.value = problem.message;
  }
}

function StatusLine({ editor }: { editor: EditorController }): JSX.Element {
  const [notice, square] = [editor.notice.value, editor.stroke.value?.trail.at(-1)];
  const cell = square && editor.layout.value.builder.board.rows[square.y]?.[square.x];
  const what = cell && [
    cell.wall ? `${keyToLabel(cell.wall.material)} wall, ${cell.wall.built * 5} ft` : keyToLabel(cell.terrain),
    cell.ground > 0 && `${cell.ground * 5} ft up`,
  ];
  const pointer = device.value === 'touch' ? 'touch' : 'mouse';
  const words = !editor.isMapCurrent.value
    ? 'The map waits until the JSON is mended.'
    : (editor.preview.value?.hint ?? PANNING[pointer]);
  return (
    <div class="orders">
      <div role="status">{notice && <p class="notice">{notice}</p>}</div>
      <p class="prompt">
        {square && what && (
          <b>
            {formatSquare(square)} {what.filter(Boolean).join(', ')}.{' '}
          </b>
        )}
        {words}
      </p>
    </div>
  );
}

/** A map that is empty or partial must not look like lost work. */
function PartialMapNotice({ editor }: { editor: EditorController }): JSX.Element | null {
  const [problem] = editor.problems.value;
  if (!editor.showsPlaceholder.value || !problem) return null;
  return (
    <div class="panel partial-map-notice" role="alert">
      <p>
        <b>Nothing is lost.</b> The whole map will come back when the JSON is mended.
      </p>
      <button type="button" class="slim" onClick={() => editor.showProblem(problem)}>
        Go to line {problem.line}
      </button>
    </div>
  );
}

function EditorHeader({ editor, hooks, onPlay }: Props & { onPlay: () => void }): JSX.Element {
  const { levelDocument } = editor;
  const show = (value: EditorDialogId) => (): void => setSignal(editor.dialog, value);
  const [error, stored] = [levelDocument.saveError.value, levelDocument.stored.value];
  return (
    <header class="panel editor-header">
      <button type="button" onClick={() => hooks.onLeave()}>
        Leave
      </button>
      <button type="button" onClick={show('open')}>
        New or open
      </button>
      <h1>{levelTitle(levelDocument.parsed.value.source)}</h1>
      <small class={error ? 'error' : ''} role={error ? 'alert' : undefined}>
        {error
          ? `Not saved. ${error} Use Share to export it.`
          : stored
            ? 'Saved in My levels'
            : 'Saved as soon as you change it'}
      </small>
      <button
        type="button"
        aria-label="Undo"
        title="Undo (Ctrl+Z)"
        data-repeats
        disabled={levelDocument.undoStack.value.length === 0}
        onClick={() => editor.undoOrRedo('undo')}
      >
        <Icon path={undo} />
      </button>
      <button
        type="button"
        aria-label="Redo"
        title="Redo (Ctrl+Y)"
        data-repeats
        disabled={levelDocument.redoStack.value.length === 0}
        onClick={() => editor.undoOrRedo('redo')}
      >
        <Icon path={redo} />
      </button>
      <button type="button" onClick={() => ifPlayable(editor, show('balance'))}>
        Balance check
      </button>
      <button type="button" onClick={show('share')}>
        Share
      </button>
      <button
        type="button"
        title="Against the AI, hotseat, watching or as game master"
        onClick={() => ifPlayable(editor, show('playtest'))}
      >
        Who plays…
      </button>
      <button
        type="button"
        class="primary"
        title="Play it now, as last chosen or against the AI (Ctrl+Enter)"
        onClick={onPlay}
      >
        Playtest
      </button>
    </header>
  );
}

function playtest(editor: EditorController, hooks: EditorHooks): void {
  ifPlayable(editor, (level) => hooks.onPlay(level, editor.levelDocument.text.value, editor.playtestSeating));
}

function EditorDialogs({ editor, hooks }: Props): JSX.Element | null {
  const [dialog, { level }] = [editor.dialog.value, editor.levelDocument.parsed.value];
  const close = (): void => void (editor.dialog.value === dialog && setSignal(editor.dialog, null));
  useEffect(
    () => void (dialog === 'open' && editor.levelDocument.settled.then(() => myLevels.refresh())),
    [dialog, editor],
  );
  const playAs = (seating: Seating): void => {
    editor.playtestSeating = seating;
    close();
    playtest(editor, hooks);
  };
  switch (dialog) {
    case 'open':
      return <OpenDialog hooks={hooks} onGenerate={() => setSignal(editor.dialog, 'skirmish')} onClose={close} />;
    case 'skirmish':
      return <SkirmishDialog onChoose={(text) => hooks.onOpen(text)} onClose={close} />;
    case 'resize':
      return <ResizeDialog editor={editor} onClose={close} />;
    case 'balance':
      return level && <BalanceDialog level={level} onClose={close} />;
    case 'playtest':
      return level && <PlaytestDialog level={level} last={editor.playtestSeating} onPlay={playAs} onClose={close} />;
    case 'share':
      return <ShareDialog editor={editor} onClose={close} />;
    default:
      return null;
  }
}

export function EditorScreen(props: Props): JSX.Element {
  const { editor, hooks } = props;
  useEffect(() => editor.watchDocument(), [editor]);
  const play = (): void => playtest(editor, hooks);
  return (
    <main class={editor.pane.value === 'json' ? 'editor wide' : 'editor'} aria-busy={!editor.boardView.value}>
      <EditorBoard key={editor.size.value} editor={editor} onPlay={play} />
      <EditorHeader editor={editor} hooks={hooks} onPlay={play} />
      <div class="column left">
        <ToolPalette editor={editor} />
        <PanelToggle name="View" icon={spyglass} />
        <div class="panel camera">
          <CameraTools controller={editor} />
        </div>
      </div>
      <PartialMapNotice editor={editor} />
      <StatusLine editor={editor} />
      <div class="column right">
        <Inspector editor={editor} />
        <ProblemList editor={editor} />
      </div>
      <EditorDialogs {...props} />
    </main>
  );
}
