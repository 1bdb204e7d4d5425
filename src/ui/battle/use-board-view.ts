import { effect, type Signal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { View } from '../../battle';
import { BoardView, type BoardViewListener } from '../../render';
import { isMotionReduced, settings } from '../../storage';
import { focusBoard } from '../input/focus';
import { setSignal } from '../set-signal';
import { audibleView } from '../sound/audible-view';
import { boardArea, keepFramedOnResize, spareArea } from './board-area';

interface BoardViewSetup {
  view: View;
  listener: Partial<Omit<BoardViewListener, 'onCamera' | 'uncoveredRect' | 'spareRect'>>;
  onKey?(event: KeyboardEvent): void;
  /** Returns the disposers to call before the board view closes. */
  onOpen(boardView: BoardView): (() => void)[];
}

const NO_LISTENER = { onEvent() {}, onStep() {}, onHover() {}, onClick() {}, onBox() {}, onCancel() {} };

/** Opens a board view in `host` for as long as the component is mounted. `camera` changes whenever the camera moves. */
export function useBoardView(createSetup: () => BoardViewSetup): {
  host: RefObject<HTMLDivElement | null>;
  camera: Signal<string>;
} {
  const host = useRef<HTMLDivElement>(null);
  const camera = useSignal('');
  useEffect(() => {
    const unmounting = new AbortController();
    const { signal } = unmounting;
    const { view, listener, onKey, onOpen } = createSetup();
    const element = host.current as HTMLElement;
    let opened: BoardView | null = null;
    const onCamera = (): void => setSignal(camera, opened?.camera.poseKey ?? '');
    const connect = (boardView: BoardView): void => {
      opened = boardView;
      const disposers = [
        effect(() => boardView.setLook(settings.look.value)),
        effect(() => boardView.setReducedMotion(isMotionReduced.value)),
        keepFramedOnResize(boardView, element),
        ...onOpen(boardView),
        () => boardView.close(),
      ];
      for (const dispose of disposers) signal.addEventListener('abort', () => dispose());
    };
    audibleView.value = view;
    void BoardView.open(
      element,
      view,
      settings.look.value,
      {
        ...NO_LISTENER,
        ...listener,
        onCamera,
        uncoveredRect: () => boardArea(element),
        spareRect: () => spareArea(element),
      },
      signal,
    ).then((boardView) => boardView && connect(boardView));
    if (onKey) addEventListener('keydown', onKey, { signal });
    return () => unmounting.abort();
  }, []);
  return { host, camera };
}

/** A button that is clicked does not keep the focus, so that Tab and Space stay with the board. */
export function dropFocus(): void {
  if (!document.activeElement?.closest('dialog')) focusBoard();
}
