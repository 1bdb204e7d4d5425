import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { viewControls } from '../battle/controls';
import { Minimap } from '../battle/hud/minimap';
import { useBoardView } from '../battle/use-board-view';
import { BoardWidget } from '../input/board-widget';
import type { ControlHandlers } from '../input/controls';
import { SaveDialog } from '../saves/save-dialog';
import type { BattleSession } from '../session/battle-session';
import { SessionMenu } from '../session/session-menu';
import { setSignal } from '../set-signal';
import { MusterController } from './muster-controller';
import { MusterBanner, MusterBar, MusterSidePanel } from './muster-hud';
import { Shop } from './shop';
import './muster.css';
import { toggleDetails } from '../card-details';

function musterControls(muster: MusterController, openMenu: () => void): ControlHandlers {
  if (!muster.isOpen) return {};
  return {
    ...viewControls(muster),
    details: toggleDetails,
    ...muster.cursor.controls(openMenu),
    undo: () => muster.undo(),
    redo: () => muster.redo(),
    clear: () => muster.clear(),
    fill: () => muster.buySensibleArmy(),
    begin: () => muster.begin(),
    sell: () => muster.sell(),
  };
}

export function MusterScreen({ session }: { session: BattleSession }): JSX.Element {
  const dialog = useSignal<'menu' | 'save' | null>(null);
  const muster = useMemo(() => new MusterController(session.match, () => session.updatePhase()), [session]);
  const switchTo = (value: typeof dialog.value) => (): void => setSignal(dialog, value);

  const { host, camera } = useBoardView(() => ({
    view: muster.displayView.value,
    listener: muster.cursor.listener,
    onOpen(boardView) {
      muster.boardView.value = boardView;
      const showing = muster.displayView.subscribe((view) => boardView.cutTo(view));
      return [effect(() => boardView.setMarks(muster.marks.value)), showing, ...muster.cursor.start()];
    },
  }));

  return (
    <main class={`battle muster ${muster.view.value.side}`} aria-busy={!muster.boardView.value}>
      <BoardWidget
        host={host}
        camera={camera}
        cursor={muster.cursor}
        controls={() => musterControls(muster, switchTo('menu'))}
      />
      <MusterBanner muster={muster} onMenu={switchTo('menu')} />
      <div class="column left">
        <Shop muster={muster} />
      </div>
      <MusterBar muster={muster} savedGold={session.hooks.savedGold} />
      <div class="column right">
        <MusterSidePanel muster={muster} />
        {!muster.selected.value && <Minimap controller={muster} camera={camera} />}
      </div>
      {dialog.value === 'menu' && (
        <SessionMenu
          session={session}
          over="muster"
          topic="muster"
          onClose={switchTo(null)}
          onSave={switchTo('save')}
        />
      )}
      {dialog.value === 'save' && <SaveDialog history={session.match.history} onClose={switchTo(null)} />}
    </main>
  );
}
