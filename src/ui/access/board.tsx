import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { boxOf, pieceById } from '../../battle/pieces';
import { boxAt, grown } from '../../grid/square';
import { drawnHeight } from '../../scene/figure';
import { Help } from '../menus/help';
import { put } from '../put';
import { keyOf } from './bindings';
import type { Cursor } from './cursor';
import { pointOf, sentences } from './describe';
import { focusAlong, focusBoard } from './focus';
import { helm } from './gamepad';
import { pressKey } from './keyboard';
import { type Handlers, SCREEN_WAYS } from './keymap';
import { Lists } from './lists';
import { stepFor } from './squares';
import { LiveRegions } from './voice';

interface Props {
  host: RefObject<HTMLDivElement | null>;
  /** Changes whenever the camera does. */
  camera: ReadonlySignal<string>;
  cursor: Cursor;
  controls: () => Handlers;
}

/** In pixels, the least that the cursor's brackets span, so that they can be found on a small board. */
const LEAST_SPAN = 20;

/** Brackets round the cursor's square, or round the piece that it is on, and a pointer above them. */
function CursorMark({ cursor, camera }: Pick<Props, 'cursor' | 'camera'>): JSX.Element | null {
  const [pick, view, stage] = [cursor.pick.value, cursor.subject.view.value, cursor.subject.stage.value];
  if (!pick || !stage || !camera.value) return null;
  const piece = pick.piece === undefined ? undefined : pieceById(view, pick.piece);
  const z = piece?.z ?? drawnHeight(view.board, pick.spot);
  const box = piece ? boxOf(piece) : boxAt(pick.spot);
  const { x, y, span } = grown(box, Math.max(0.06, (LEAST_SPAN / stage.camera.scale - box.span) / 2));
  const at = (across: number, down: number): string =>
    Object.values(stage.camera.project({ x: x + across * span, y: y + down * span, z })).join();
  const brackets = [0, 1]
    .flatMap((u) => [0, 1].map((v) => `M${at(Math.abs(u - 0.3), v)}L${at(u, v)}L${at(u, Math.abs(v - 0.3))}`))
    .join('');
  const { x: left, y: top } = piece && box.span === 1 ? piece : pick.spot;
  const tip = stage.camera.project({ x: left + 0.5, y: top + 0.5, z: z + (piece ? 1.5 : 0.2) });
  const isOutlined = pick.course !== undefined && cursor.subject.outlook?.(pick)?.marks?.cursor?.cube;
  const lift = stage.camera.look === 'map' ? stage.camera.scale * 0.6 : 4;
  return (
    <svg class="cursor" aria-hidden="true">
      {!isOutlined && <path class="edge" d={brackets} />}
      {!isOutlined && <path d={brackets} />}
      <path class="pointer" d={`M${tip.x},${tip.y - lift}l-7,-13h14z`} />
    </svg>
  );
}

/** What a screen reader says of the board on coming to it. */
function guideTo({ subject }: Cursor, stamp: string): string {
  const { width, height } = subject.view.peek().board;
  const camera = stamp && subject.stage.value?.camera;
  return sentences(
    `${width} columns by ${height} rows`,
    camera && `Up is ${pointOf(stepFor(camera, SCREEN_WAYS.up))}`,
    `${keyOf('nextTarget')} finds targets, ${keyOf('lists')} lists everything, and ${keyOf('panels')} goes to the buttons`,
  );
}

/** The element that a stage opens in, as a widget that takes the keys. */
export function Board({ host, camera, cursor, controls }: Props): JSX.Element {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void =>
      pressKey(event, controls(), event.target === host.current ? { 'Shift+Tab': () => focusAlong(-1) } : {});
    addEventListener('keydown', onKey);
    focusBoard();
    const pan = (dx: number, dy: number): void => cursor.subject.stage.value?.moveCamera((view) => view.pan(dx, dy));
    const own = { controls, pan };
    helm.value = own;
    return () => {
      removeEventListener('keydown', onKey);
      if (helm.value === own) helm.value = null;
    };
  }, []);
  const guide = useComputed(() => guideTo(cursor, camera.value));
  const guideId = useId();
  const turnTo = (value: Cursor['sheet']['value']) => (): void => put(cursor.sheet, value);
  return (
    <>
      <div
        class="stage"
        ref={host}
        data-camera={camera}
        role="application"
        aria-label="Battlefield"
        aria-describedby={guideId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application is a widget, and takes the keys
        tabIndex={0}
      />
      <CursorMark cursor={cursor} camera={camera} />
      <div class="clearing" />
      <div class="unseen">
        <p id={guideId}>{guide}</p>
        <button type="button" tabIndex={-1} onClick={turnTo('lists')}>
          Pieces and targets
        </button>
      </div>
      <LiveRegions voice={cursor.voice} />
      {cursor.sheet.value === 'lists' && <Lists cursor={cursor} onClose={turnTo(null)} />}
      {cursor.sheet.value === 'help' && <Help onClose={turnTo(null)} />}
    </>
  );
}
