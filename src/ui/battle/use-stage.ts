import { effect, type Signal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { View } from '../../battle/state';
import { Stage, type StageListener } from '../../scene/stage';
import { focusBoard } from '../access/focus';
import { put } from '../put';
import { isMotionReduced, settings } from '../settings';
import { earshot } from '../sound/earshot';
import { followWindow, freeRoom } from './room';

export interface Staging {
  view: View;
  listener: Partial<Omit<StageListener, 'onCamera' | 'room'>>;
  onKey?(event: KeyboardEvent): void;
  /** Returns whatever has to be stopped before the stage closes. */
  onOpen(stage: Stage): (() => void)[];
}

const DEAF = { onEvent() {}, onStep() {}, onHover() {}, onClick() {}, onBox() {}, onCancel() {} };

/** Opens a stage in `host` for as long as the component lasts. `camera` changes whenever the stage's does. */
export function useStage(stagingOf: () => Staging): { host: RefObject<HTMLDivElement | null>; camera: Signal<string> } {
  const host = useRef<HTMLDivElement>(null);
  const camera = useSignal('');
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const { view, listener, onKey, onOpen } = stagingOf();
    const element = host.current as HTMLElement;
    let opened: Stage | null = null;
    const onCamera = (): void => put(camera, opened?.camera.stamp ?? '');
    const connect = (stage: Stage): void => {
      opened = stage;
      const stops = [
        effect(() => stage.setLook(settings.look.value)),
        effect(() => stage.setStill(isMotionReduced.value)),
        followWindow(stage, element),
        ...onOpen(stage),
        () => stage.close(),
      ];
      for (const stop of stops) signal.addEventListener('abort', () => stop());
    };
    earshot.value = view;
    void Stage.open(
      element,
      view,
      settings.look.value,
      { ...DEAF, ...listener, onCamera, room: () => freeRoom(element) },
      signal,
    ).then((stage) => stage && connect(stage));
    if (onKey) addEventListener('keydown', onKey, { signal });
    return () => leaving.abort();
  }, []);
  return { host, camera };
}

/** A button that is clicked does not keep the focus, so that Tab and Space stay with the board. */
export function dropFocus(): void {
  if (!document.activeElement?.closest('dialog')) focusBoard();
}
