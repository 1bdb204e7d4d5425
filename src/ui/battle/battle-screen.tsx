import { effect, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Board } from '../access/board';
import { heraldBattle } from '../access/herald';
import { Gavel } from '../referee/gavel';
import { RefereePanel } from '../referee/referee-panel';
import { settings } from '../settings';
import type { Sitting } from '../sitting/sitting';
import { battleControls } from './controls';
import { Stances } from './duel/stances';
import { Hand } from './hand';
import { ActionBar } from './hud/action-bar';
import { Banner } from './hud/banner';
import { CardPanel } from './hud/card-panel';
import { Dispatches } from './hud/dispatches';
import { HintPanel } from './hud/hint-panel';
import { Minimap } from './hud/minimap';
import { Roster } from './hud/roster';
import { Sheets } from './hud/sheets';
import { TurnButtons } from './hud/turn-buttons';
import { LullSheets } from './lull/lull-sheets';
import { Table } from './table';
import { dropFocus, useStage } from './use-stage';

export function BattleScreen({ sitting }: { sitting: Sitting }): JSX.Element {
  const { Overlay, Aside } = sitting.exits;
  const side = useRef<HTMLDivElement>(null);
  const { table, hand, gavel } = useMemo(() => {
    const table = new Table(
      sitting.match,
      () => sitting.goOn(),
      () => sitting.stored(),
    );
    const gavel = sitting.match.seating.refereed ? new Gavel(table) : null;
    return { table, gavel, hand: new Hand(table, gavel) };
  }, [sitting]);

  const underCard = useComputed(() => (hand.pixel.value?.x ?? 0) > (side.current?.offsetLeft ?? Infinity) - 20);

  const { host, camera } = useStage(() => ({
    view: table.view.value,
    listener: {
      ...table.cues,
      ...hand.cursor.listener,
      onBox: (ids) => hand.select(ids.filter((id) => table.piece(id)?.kind === 'soldier')),
    },
    onOpen(stage) {
      const stops = [
        sitting.keepCamera(stage, table.eye.value),
        effect(() => stage.setMarks(hand.marks.value)),
        effect(() => {
          const speed = settings.speed.value === 'skip' ? Infinity : Number(settings.speed.value);
          stage.director.speed = speed * (table.advancing.value ? 1.6 : 1);
        }),
        effect(() => void Object.assign(table.match, { typing: settings.dice.value === 'typed' })),
        table.busy.subscribe(() => hand.cursor.refresh()),
        table.notice.subscribe(
          (notice) => void (notice?.piece !== undefined && hand.select([notice.piece, ...(notice.others ?? [])])),
        ),
        table.isOpen.subscribe((open) => open && hand.takeUpDuellist()),
        ...heraldBattle(table, hand),
        () => table.close(),
      ];
      void table.begin(stage);
      return [...stops, ...hand.cursor.start()];
    },
  }));

  return (
    <main class={`battle ${table.view.value.side}`} aria-busy={table.busy} onPointerUp={dropFocus}>
      <Board host={host} camera={camera} cursor={hand.cursor} controls={() => battleControls(table, hand)} />
      <Banner screening={table} />
      <div class="column left">
        <Roster table={table} hand={hand} />
        {Aside && <Aside table={table} />}
        <Stances table={table} />
        <Dispatches screening={table} onRecap={table.canRecap ? () => table.watchRecap() : undefined} />
      </div>
      <ActionBar table={table} hand={hand} />
      <div class="column right" ref={side}>
        <CardPanel table={table} hand={hand} aside={underCard} />
        <HintPanel hand={hand} />
        <Minimap table={table} camera={camera} />
        {gavel && <RefereePanel table={table} hand={hand} gavel={gavel} />}
        <TurnButtons table={table} hand={hand} />
      </div>
      {Overlay && <Overlay table={table} hand={hand} camera={camera} />}
      <LullSheets table={table} />
      <Sheets sitting={sitting} table={table} hand={hand} />
    </main>
  );
}
