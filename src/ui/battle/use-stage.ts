import { effect, type Signal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { loadSounds, setMuted, startMurmur } from '../../audio/speaker';
import type { View } from '../../battle/state';
import type { Rect } from '../../scene/camera';
import { Stage, type StageListener } from '../../scene/stage';
import { focusBoard } from '../access/focus';
import { isMotionReduced, settings } from '../settings';

export interface Staging {
  view: View;
  listener: Partial<Omit<StageListener, 'onCamera'>>;
  onKey?(event: KeyboardEvent): void;
  /** Returns whatever has to be stopped before the stage closes. */
  onOpen(stage: Stage): (() => void)[];
}

function battleRoom(width: number, height: number): Rect {
  const right = width * (settings.look.peek() === 'map' ? 0.79 : 0.83);
  return { left: width * 0.16, top: height * 0.09, right, bottom: height * 0.85 };
}

const DEAF = { onEvent() {}, onStep() {}, onHover() {}, onClick() {}, onBox() {}, onCancel() {}, room: battleRoom };

/** Opens a stage in `host` for as long as the component lasts. `camera` changes whenever the stage's does. */
export function useStage(stagingOf: () => Staging): { host: RefObject<HTMLDivElement | null>; camera: Signal<string> } {
  const host = useRef<HTMLDivElement>(null);
  const camera = useSignal('');
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const { view, listener, onKey, onOpen } = stagingOf();
    let opened: Stage | null = null;
    const onCamera = (): void => void Object.assign(camera, { value: opened?.camera.stamp });
    const connect = (stage: Stage): void => {
      opened = stage;
      const stops = [
        effect(() => stage.setLook(settings.look.value)),
        effect(() => stage.setStill(isMotionReduced.value)),
        effect(() => setMuted(settings.sound.value === 'off')),
        // An arena that is being painted in the editor is silent.
        ...(view.crowd && !listener.onStroke ? [startMurmur()] : []),
        ...onOpen(stage),
        () => stage.close(),
      ];
      for (const stop of stops) signal.addEventListener('abort', () => stop());
    };
    loadSounds();
    void Stage.open(
      host.current as HTMLElement,
      view,
      settings.look.value,
      { ...DEAF, ...listener, onCamera },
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
