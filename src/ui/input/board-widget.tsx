import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { boxOf, pieceById } from '../../battle';
import { boxAt, compassPointOf, growBox } from '../../grid';
import { drawnHeight } from '../../render';
import { HelpDialog } from '../menus/help-dialog';
import { LiveRegions } from '../screen-reader/announcer';
import { joinSentences } from '../screen-reader/describe-pick';
import { PieceLists } from '../screen-reader/piece-lists';
import { setSignal } from '../set-signal';
import { type ControlHandlers, SCREEN_DIRECTIONS } from './controls';
import type { Cursor } from './cursor';
import { focusBoard, focusNextControl } from './focus';
import { activeBoard } from './gamepad';
import { boundKey } from './keyboard/bindings';
import { handleKeyPress } from './keyboard/key-presses';
import { gridStepFor } from './picks';

interface Props {
  host: RefObject<HTMLDivElement | null>;
  /** Changes whenever the camera does. */
  camera: ReadonlySignal<string>;
  cursor: Cursor;
  controls: () => ControlHandlers;
}

/** The cursor's brackets are at least this wide, so that they can be found when zoomed out. */
const MIN_BRACKET_PIXELS = 20;

/** Brackets round the cursor's square, or round the piece that it is on, and a pointer above them. */
function CursorMark({ cursor, camera }: Pick<Props, 'cursor' | 'camera'>): JSX.Element | null {
  const [pick, view, boardView] = [cursor.pick.value, cursor.host.view.value, cursor.host.boardView.value];
  if (!pick || !boardView || !camera.value) return null;
  const piece = pick.piece === undefined ? undefined : pieceById(view, pick.piece);
  const z = piece?.z ?? drawnHeight(view.board, pick.spot);
  const box = piece ? boxOf(piece) : boxAt(pick.spot);
  const { x, y, span } = growBox(box, Math.max(0.06, (MIN_BRACKET_PIXELS / boardView.camera.scale - box.span) / 2));
  const at = (across: number, down: number): string =>
    Object.values(boardView.camera.project({ x: x + across * span, y: y + down * span, z })).join();
  const brackets = [0, 1]
    .flatMap((u) => [0, 1].map((v) => `M${at(Math.abs(u - 0.3), v)}L${at(u, v)}L${at(u, Math.abs(v - 0.3))}`))
    .join('');
  const { x: left, y: top } = piece && box.span === 1 ? piece : pick.spot;
  const tip = boardView.camera.project({ x: left + 0.5, y: top + 0.5, z: z + (piece ? 1.5 : 0.2) });
  const isOutlined = pick.course !== undefined && cursor.host.previewClick?.(pick)?.marks?.cursor?.cube;
  const lift = boardView.camera.look === 'map' ? boardView.camera.scale * 0.6 : 4;
  return (
    <svg class="cursor" aria-hidden="true">
      {!isOutlined && <path class="edge" d={brackets} />}
      {!isOutlined && <path d={brackets} />}
      <path class="pointer" d={`M${tip.x},${tip.y - lift}l-7,-13h14z`} />
    </svg>
  );
}

/** What a screen reader says when the board gets the focus. */
function screenReaderGuide({ host }: Cursor, stamp: string): string {
  const { width, height } = host.view.peek().board;
  const camera = stamp && host.boardView.value?.camera;
  return joinSentences(
    `${width} columns by ${height} rows`,
    camera && `Up is ${compassPointOf(gridStepFor(camera, SCREEN_DIRECTIONS.up))}`,
    `${boundKey('nextTarget')} finds targets, ${boundKey('lists')} lists everything, and ${boundKey('panels')} goes to the buttons`,
  );
}

/** The element that holds the board view. It takes the focus and handles the keys. */
export function BoardWidget({ host, camera, cursor, controls }: Props): JSX.Element {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void =>
      handleKeyPress(
        event,
        controls(),
        event.target === host.current ? { 'Shift+Tab': () => focusNextControl(-1) } : {},
      );
    addEventListener('keydown', onKey);
    focusBoard();
    const pan = (dx: number, dy: number): void =>
      cursor.host.boardView.value?.cameraController.move((view) => view.pan(dx, dy));
    const own = { controls, pan };
    activeBoard.value = own;
    return () => {
      removeEventListener('keydown', onKey);
      if (activeBoard.value === own) activeBoard.value = null;
    };
  }, []);
  const guide = useComputed(() => screenReaderGuide(cursor, camera.value));
  const guideId = useId();
  const showDialog = (value: Cursor['dialog']['value']) => (): void => setSignal(cursor.dialog, value);
  return (
    <>
      <div
        class="board-view"
        ref={host}
        data-camera={camera}
        role="application"
        aria-label="Battlefield"
        aria-describedby={guideId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application is a widget, and takes the keys
        tabIndex={0}
      />
      <CursorMark cursor={cursor} camera={camera} />
      <div class="board-area" />
      <div class="screen-reader-only">
        <p id={guideId}>{guide}</p>
        <button type="button" tabIndex={-1} onClick={showDialog('lists')}>
          Pieces and targets
        </button>
      </div>
      <LiveRegions announcer={cursor.announcer} />
      {cursor.dialog.value === 'lists' && <PieceLists cursor={cursor} onClose={showDialog(null)} />}
      {cursor.dialog.value === 'help' && <HelpDialog onClose={showDialog(null)} />}
    </>
  );
}
