import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { pressKey, viewKeys } from '../battle/controls';
import { Minimap } from '../battle/hud/minimap';
import { useStage } from '../battle/use-stage';
import { SaveDialog } from '../saves/save-dialog';
import { Menu } from '../sitting/menu';
import type { Sitting } from '../sitting/sitting';
import { Desk } from './desk';
import { MusterBanner, MusterOrders, MusterSide } from './muster-hud';
import { Shop } from './shop';
import './muster.css';

function keysFor(desk: Desk, openMenu: () => void): Record<string, () => void> {
  return {
    ...viewKeys(desk),
    z: () => desk.undo(),
    'shift+z': () => desk.redo(),
    c: () => desk.clear(),
    a: () => desk.fill(),
    b: () => desk.begin(),
    delete: () => desk.sell(),
    escape: () => desk.cancel() || openMenu(),
  };
}

export function MusterScreen({ sitting }: { sitting: Sitting }): JSX.Element {
  const sheet = useSignal<'menu' | 'save' | null>(null);
  const desk = useMemo(() => new Desk(sitting.match, () => sitting.goOn()), [sitting]);
  const turnTo = (value: typeof sheet.value) => (): void => void Object.assign(sheet, { value });

  const { host, camera } = useStage(() => ({
    view: desk.shown.value,
    listener: {
      onHover: (pick) => {
        if (pick?.spot.x !== desk.pick.value?.spot.x || pick?.spot.y !== desk.pick.value?.spot.y)
          desk.notice.value = null;
        desk.pick.value = pick;
      },
      onClick: (pick) => desk.click(pick),
      onCancel: () => desk.cancel(),
      room: (width, height) => ({ left: width * 0.22, top: height * 0.09, right: width * 0.78, bottom: height * 0.84 }),
    },
    onKey: (event) => desk.isOpen && pressKey(event, keysFor(desk, turnTo('menu'))),
    onOpen(stage) {
      desk.stage.value = stage;
      const showing = desk.shown.subscribe((view) => {
        stage.cutTo(view);
        desk.pick.value = stage.hovered;
      });
      return [effect(() => stage.setMarks(desk.marks.value)), showing];
    },
  }));

  return (
    <main class={`battle muster ${desk.view.value.side}`} aria-busy={!desk.stage.value}>
      <div class="stage" ref={host} data-camera={camera} />
      <MusterBanner desk={desk} onMenu={turnTo('menu')} />
      <div class="column left">
        <Shop desk={desk} />
      </div>
      <MusterOrders desk={desk} />
      <div class="column right">
        <MusterSide desk={desk} />
        {!desk.selected.value && <Minimap table={desk} camera={camera} />}
      </div>
      {sheet.value === 'menu' && (
        <Menu sitting={sitting} over="muster" topic="muster" onClose={turnTo(null)} onSave={turnTo('save')} />
      )}
      {sheet.value === 'save' && <SaveDialog chronicle={sitting.match.chronicle} onClose={turnTo(null)} />}
    </main>
  );
}
