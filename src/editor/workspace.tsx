import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Square } from '../grid/square';
import type { Pixel } from '../scene/camera';
import { clamp } from '../scene/noise';
import type { Stage } from '../scene/stage';
import { useStage } from '../ui/battle/use-stage';
import { viewOfDraft } from './draft-view';
import { onKey } from './keys';
import { Compass } from './panels/compass';
import { type Thing, thingsIn } from './plan/things';
import { drawSketch } from './sketch';
import type { Workbench } from './workbench';

/** The square and the piece under a pixel. Off the board it is the nearest square, so that a stroke can run to the edge. */
function pickAt(bench: Workbench, pixel: Pixel): { square: Square; on?: Thing; within: boolean } | null {
  const [stage, layout] = [bench.stage.value, bench.layout.value];
  if (!stage) return null;
  const pick = stage.pick(pixel);
  const { x, y } = pick?.spot ?? stage.camera.unproject(pixel);
  const { width, height } = layout.site.board;
  const square = { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
  return {
    square,
    within: !!pick,
    on: pick?.piece === undefined ? undefined : thingsIn(layout).find(({ piece }) => piece?.id === pick.piece),
  };
}

/** When a panel widens or narrows, what was between the panels is fitted between them again. Returns what stops that. */
function keepFramed(stage: Stage, clearing: HTMLElement): () => void {
  let last = { room: clearing.getBoundingClientRect(), across: innerWidth };
  const sizes = new ResizeObserver(() => {
    const [was, room] = [last, clearing.getBoundingClientRect()];
    last = { room, across: innerWidth };
    if (was.across === innerWidth && was.room.width !== room.width)
      stage.moveCamera((camera) => camera.refit(was.room, room));
  });
  sizes.observe(clearing);
  return () => sizes.disconnect();
}

/** The draft on the game's own stage. A stage is for one size of board, so this is made afresh for each. */
export function Workspace({ bench, onPlay }: { bench: Workbench; onPlay: () => void }): JSX.Element {
  const { width, height } = bench.layout.peek().site.board;
  const clearing = useRef<HTMLDivElement>(null);
  const { host, camera } = useStage(() => ({
    view: viewOfDraft(bench.layout.value),
    listener: {
      onHover(_, pixel) {
        const pick = pixel && pickAt(bench, pixel);
        bench.hover(pick?.within ? pick.square : null, pick?.on);
      },
      onStroke(pixel, phase, adding) {
        const pick = pickAt(bench, pixel);
        (document.activeElement as HTMLElement | null)?.blur();
        if (phase === 'start' && pick && (pick.within || bench.kit.tray.value === 'select'))
          bench.press(pick.square, pick.on, adding);
        else if (pick) bench.drag(pick.square);
        if (phase === 'end') bench.release();
      },
      onCancel: () => bench.cancel(),
    },
    onKey: (event) => onKey(event, bench, onPlay),
    onOpen(stage) {
      bench.stage.value = stage;
      const showing = bench.layout.subscribe((layout) => {
        if (layout.site.board.width !== width || layout.site.board.height !== height) return;
        // Ids are places in the file, so a figure's facing is not its successor's.
        stage.director.troupe.figures.clear();
        stage.cutTo(viewOfDraft(layout));
      });
      const sketching = effect(() => {
        const sketch = {
          layout: bench.layout.value,
          selection: bench.selection.value,
          intent: bench.intent.value,
          refuses: bench.kit.tray.value !== 'select',
          problems: bench.problems.value,
          pointed: bench.pointed.value,
        };
        stage.setSketch((sheet) => drawSketch(sheet, sketch));
      });
      return [
        showing,
        sketching,
        keepFramed(stage, clearing.current as HTMLElement),
        () => Object.assign(bench.stage, { value: null }),
      ];
    },
  }));
  return (
    <>
      <div class="stage" ref={host} data-camera={camera} />
      <div class="clearing" ref={clearing}>
        <Compass bench={bench} camera={camera} />
      </div>
    </>
  );
}
