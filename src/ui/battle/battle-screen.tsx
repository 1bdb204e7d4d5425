import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useEffect, useMemo, useRef } from 'preact/hooks';
import { loadSounds, setMuted } from '../../audio/speaker';
import type { Level } from '../../level/level';
import { Match, type Seating } from '../../play/match';
import { workerOpponent } from '../../play/opponent';
import { Stage, type StageListener } from '../../scene/stage';
import { MusterScreen } from '../muster/muster-screen';
import { settings } from '../settings';
import { onKey } from './controls';
import { Hand } from './hand';
import { ActionBar } from './hud/action-bar';
import { Banner } from './hud/banner';
import { CardPanel } from './hud/card-panel';
import { Dispatches } from './hud/dispatches';
import { Minimap } from './hud/minimap';
import { Roster } from './hud/roster';
import { type Exits, Sheets } from './hud/sheets';
import { TurnButtons } from './hud/turn-buttons';
import { Table } from './table';

export interface BattleProps extends Exits {
  level: Level;
  seating: Seating;
}

/** Keeps the stage in step with the hand and the settings. Returns what stops that. */
function connect(stage: Stage, table: Table, hand: Hand): () => void {
  const stops = [
    effect(() => stage.setMarks(hand.marks.value)),
    effect(() => stage.setLook(settings.look.value)),
    effect(() => setMuted(settings.sound.value === 'off')),
    effect(() => {
      const speed = settings.speed.value === 'skip' ? Infinity : Number(settings.speed.value);
      stage.director.speed = speed * (table.advancing.value ? 1.6 : 1);
    }),
    table.busy.subscribe(() => hand.point(stage.hovered)),
    table.notice.subscribe(
      (notice) => void (notice?.piece !== undefined && hand.select([notice.piece, ...(notice.others ?? [])])),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    stage.close();
  };
}

function Battle({ match, ...exits }: Exits & { match: Match }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const side = useRef<HTMLDivElement>(null);
  const camera = useSignal('');
  const underCard = useSignal(false);
  const { table, hand } = useMemo(() => {
    const table = new Table(match);
    return { table, hand: new Hand(table) };
  }, [match]);

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const listener: StageListener = {
      onEvent: (event, moment, hurried) => table.onEvent(event, moment, hurried),
      onStep: (step) => table.onStep(step),
      onHover: (pick, pixel) => {
        hand.point(pick);
        underCard.value = pixel !== null && pixel.x > (side.current?.offsetLeft ?? Infinity) - 20;
      },
      onClick: (pick, adding, double) => hand.click(pick, adding, double),
      onBox: (ids) => hand.select(ids.filter((id) => table.piece(id)?.kind === 'soldier')),
      onCancel: () => hand.cancel(),
      onCamera: () => Object.assign(camera, { value: table.stage.value?.camera.stamp }),
      room: (width, height) => ({
        left: width * 0.16,
        top: height * 0.09,
        right: width * (settings.look.peek() === 'map' ? 0.79 : 0.83),
        bottom: height * 0.85,
      }),
    };
    loadSounds();
    void Stage.open(host.current as HTMLElement, table.view.value, settings.look.value, listener, signal).then(
      (stage) => {
        if (!stage) return;
        signal.addEventListener('abort', connect(stage, table, hand));
        return table.begin(stage);
      },
    );
    addEventListener('keydown', (event) => onKey(event, table, hand), { signal });
    addEventListener(
      'beforeunload',
      (event) => void (table.view.value.round > 1 && !table.view.value.result && event.preventDefault()),
      { signal },
    );
    return () => leaving.abort();
  }, [table, hand, camera, underCard]);

  return (
    // A button that is clicked does not take the focus, so that Tab and Space stay with the battle.
    <main
      class={`battle ${match.seating.side}`}
      aria-busy={table.busy}
      onPointerUp={() =>
        (document.activeElement as HTMLElement).closest('dialog') ?? (document.activeElement as HTMLElement).blur()
      }
    >
      <div class="stage" ref={host} data-camera={camera} />
      <Banner table={table} />
      <div class="column left">
        <Roster table={table} hand={hand} />
        <Dispatches table={table} />
      </div>
      <ActionBar table={table} hand={hand} />
      <div class="column right" ref={side}>
        <CardPanel table={table} hand={hand} aside={underCard} />
        <Minimap table={table} camera={camera} />
        <TurnButtons table={table} />
      </div>
      <Sheets table={table} hand={hand} {...exits} />
    </main>
  );
}

type Phase = 'waiting' | 'muster' | 'battle';

function phaseOf(match: Match): Phase {
  return !match.view.muster ? 'battle' : match.isPlayersTurn ? 'muster' : 'waiting';
}

/** A match from first to last: each side's muster, if it has one, and then the battle. */
export function BattleScreen({ level, seating, ...exits }: BattleProps): JSX.Element {
  const { match, opponent } = useMemo(() => {
    const opponent = workerOpponent();
    return { match: new Match(level, seating, opponent), opponent };
  }, [level, seating]);
  const phase = useSignal(phaseOf(match));
  const goOn = useCallback(() => void Object.assign(phase, { value: phaseOf(match) }), [phase, match]);
  const now = phase.value;
  useEffect(() => () => opponent.dismiss(), [opponent]);
  useEffect(() => {
    if (now === 'waiting') void match.playOpponent().then(goOn);
  }, [now, match, goOn]);

  if (now === 'battle') return <Battle match={match} {...exits} />;
  if (now === 'muster') return <MusterScreen match={match} onReady={goOn} onLeave={exits.onLeave} />;
  return (
    <main class="mustering">
      <h1>The enemy is mustering…</h1>
    </main>
  );
}
