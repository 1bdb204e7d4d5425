import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { viewOf } from '../../battle/sight/view';
import { startBattle } from '../../battle/start';
import type { Level } from '../../level/level';
import type { Side } from '../../rules/sides';
import { drawMinimap } from '../../scene/minimap';

/** A level's map, with the pieces that one side would see as it begins. */
export function LevelPicture({ level, side }: { level: Level; side: Side }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => drawMinimap(canvas.current as HTMLCanvasElement, viewOf(startBattle(level, 1), side), null),
    [level, side],
  );
  return <canvas class="level-picture" ref={canvas} role="img" aria-label={`Map of ${level.name}`} />;
}
