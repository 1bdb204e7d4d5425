import { effect, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { settings } from '../../storage';
import { GmPanel } from '../game-master/gm-panel';
import { GmTools } from '../game-master/gm-tools';
import { BoardWidget } from '../input/board-widget';
import { announceBattle } from '../screen-reader/announce-battle';
import type { BattleSession } from '../session/battle-session';
import { BattleController } from './battle-controller';
import { BattleInput } from './battle-input';
import { battleControls } from './controls';
import { OverlayPanel } from './danger/overlay-panel';
import { AutoAnswerPanel } from './duel/auto-answer-panel';
import { ActionBar } from './hud/action-bar';
import { Banner } from './hud/banner';
import { BattleDialogs } from './hud/battle-dialogs';
import { CardPanel } from './hud/card-panel';
import { HintPanel } from './hud/hint-panel';
import { Minimap } from './hud/minimap';
import { Roster } from './hud/roster';
import { TurnButtons } from './hud/turn-buttons';
import { LogPanel } from './log/log-panel';
import { PlaceRings } from './log/place-rings';
import { LullDialogs } from './lull/lull-dialogs';
import { isUnderCard, keepTargetsUncovered } from './uncover-targets';
import { dropFocus, useBoardView } from './use-board-view';

export function BattleScreen({ session }: { session: BattleSession }): JSX.Element {
  const { Overlay, Aside } = session.hooks;
  const rightColumn = useRef<HTMLDivElement>(null);
  const { battle, input, gmTools } = useMemo(() => {
    const battle = new BattleController(
      session.match,
      () => session.updatePhase(),
      () => session.whenSaved(),
    );
    const gmTools = session.match.seating.hasGameMaster ? new GmTools(battle) : null;
    return { battle, gmTools, input: new BattleInput(battle, gmTools) };
  }, [session]);

  const isPointerUnderCard = useComputed(() => isUnderCard(input.pointer.pixel.value, rightColumn.current));

  const { host, camera } = useBoardView(() => ({
    view: battle.view.value,
    listener: {
      ...battle.listener,
      ...input.cursor.listener,
      line: input.line,
      onBox: (ids) => input.selection.select(ids.filter((id) => battle.piece(id)?.kind === 'soldier')),
    },
    onOpen(boardView) {
      const disposers = [
        session.keepCamera(boardView, battle.viewer.value),
        effect(() => boardView.setMarks(input.marks.value)),
        effect(() => {
          const speed = settings.speed.value === 'skip' ? Infinity : Number(settings.speed.value);
          boardView.animator.speed = speed * (battle.turn.advancing.value ? 1.6 : 1);
        }),
        effect(() => {
          battle.match.usesTypedDice = settings.dice.value === 'typed';
        }),
        battle.busy.subscribe(() => input.cursor.refresh()),
        battle.notice.subscribe(
          (notice) =>
            void (notice?.piece !== undefined && input.selection.select([notice.piece, ...(notice.others ?? [])])),
        ),
        battle.canAct.subscribe((open) => open && input.selection.selectDuellist()),
        keepTargetsUncovered(boardView, host.current as HTMLElement, input),
        ...announceBattle(battle, input),
        () => battle.close(),
      ];
      void battle.begin(boardView);
      return [...disposers, ...input.cursor.start()];
    },
  }));

  return (
    <main class={`battle ${battle.view.value.side}`} aria-busy={battle.busy} onPointerUp={dropFocus}>
      <BoardWidget host={host} camera={camera} cursor={input.cursor} controls={() => battleControls(battle, input)} />
      <PlaceRings playback={battle} camera={camera} />
      <Banner playback={battle} />
      <div class="column left">
        <Roster battle={battle} input={input} />
        {Aside && <Aside battle={battle} />}
        <AutoAnswerPanel battle={battle} />
        <LogPanel playback={battle} onRecap={battle.recap.canWatch ? () => battle.recap.watch() : undefined} />
      </div>
      <ActionBar battle={battle} input={input} />
      <div class="column right" ref={rightColumn}>
        <CardPanel battle={battle} input={input} isPointerUnder={isPointerUnderCard} />
        <HintPanel input={input} />
        <Minimap controller={battle} camera={camera} />
        {gmTools && <GmPanel battle={battle} input={input} gmTools={gmTools} />}
        <OverlayPanel battle={battle} input={input} />
        <TurnButtons battle={battle} input={input} />
      </div>
      {Overlay && <Overlay battle={battle} input={input} camera={camera} />}
      <LullDialogs battle={battle} />
      <BattleDialogs session={session} battle={battle} input={input} />
    </main>
  );
}
