import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { loadSounds, setMuted } from '../../audio/speaker';
import type { Match } from '../../play/match';
import { Stage, type StageListener } from '../../scene/stage';
import { viewKeys } from '../battle/controls';
import { Minimap } from '../battle/hud/minimap';
import { Dialog } from '../dialog';
import { isRulebookOpen, openRulebook } from '../rulebook/bookmark';
import { settings } from '../settings';
import { Desk } from './desk';
import { MusterBanner, MusterOrders, MusterSide } from './muster-hud';
import { Shop } from './shop';
import './muster.css';

interface Props {
  match: Match;
  onReady: () => void;
  onLeave: () => void;
}

/** Keeps the stage in step with the desk and the settings. Returns what stops that. */
function connect(stage: Stage, desk: Desk): () => void {
  desk.stage.value = stage;
  const stops = [
    effect(() => stage.setMarks(desk.marks.value)),
    effect(() => stage.setLook(settings.look.value)),
    effect(() => setMuted(settings.sound.value === 'off')),
    desk.shown.subscribe((view) => {
      stage.director.show({ view, events: [] });
      stage.wake();
      desk.pick.value = stage.hovered;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    stage.close();
  };
}

function onKey(event: KeyboardEvent, desk: Desk, openMenu: () => void): void {
  const key = event.key.toLowerCase();
  const keys: Record<string, () => void> = {
    ...viewKeys(desk),
    z: () => desk.undo(),
    c: () => desk.clear(),
    a: () => desk.fill(),
    b: () => desk.begin(),
    delete: () => desk.sell(),
    escape: () => desk.cancel() || openMenu(),
  };
  const browsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
  const elsewhere =
    document.querySelector('dialog[open]') || (key !== 'escape' && document.activeElement?.matches('select'));
  if (!keys[key] || browsers || elsewhere || isRulebookOpen()) return;
  event.preventDefault();
  if (!event.repeat || key.startsWith('arrow')) keys[key]();
}

export function MusterScreen({ match, onReady, onLeave }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const camera = useSignal('');
  const menu = useSignal(false);
  const { side } = match.seating;
  const desk = useMemo(() => new Desk(match, onReady), [match, onReady]);
  const showMenu = (value: boolean): void => void Object.assign(menu, { value });

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const listener: StageListener = {
      onEvent() {},
      onStep() {},
      onBox() {},
      onHover: (pick) => {
        if (pick?.spot.x !== desk.pick.value?.spot.x || pick?.spot.y !== desk.pick.value?.spot.y)
          desk.notice.value = null;
        desk.pick.value = pick;
      },
      onClick: (pick) => desk.click(pick),
      onCancel: () => desk.cancel(),
      onCamera: () => Object.assign(camera, { value: desk.stage.value?.camera.stamp }),
      room: (width, height) => ({ left: width * 0.22, top: height * 0.09, right: width * 0.78, bottom: height * 0.84 }),
    };
    loadSounds();
    void Stage.open(host.current as HTMLElement, desk.shown.value, settings.look.value, listener, signal).then(
      (stage) => stage && signal.addEventListener('abort', connect(stage, desk)),
    );
    addEventListener('keydown', (event) => onKey(event, desk, () => Object.assign(menu, { value: true })), { signal });
    return () => leaving.abort();
  }, [desk, camera, menu]);

  return (
    <main class={`battle muster ${side}`} aria-busy={!desk.stage.value}>
      <div class="stage" ref={host} data-camera={camera} />
      <MusterBanner desk={desk} onMenu={() => showMenu(true)} />
      <div class="column left">
        <Shop desk={desk} />
      </div>
      <MusterOrders desk={desk} />
      <div class="column right">
        <MusterSide desk={desk} />
        {!desk.selected.value && <Minimap table={desk} camera={camera} />}
      </div>
      {menu.value && (
        <Dialog title="Menu" kind="menu" onClose={() => showMenu(false)}>
          <button type="button" class="primary" onClick={() => showMenu(false)}>
            Back to the muster
          </button>
          <button
            type="button"
            aria-keyshortcuts="F1"
            onClick={() => {
              showMenu(false);
              openRulebook('muster');
            }}
          >
            Rulebook
          </button>
          <button type="button" onClick={onLeave}>
            Leave
          </button>
        </Dialog>
      )}
    </main>
  );
}
