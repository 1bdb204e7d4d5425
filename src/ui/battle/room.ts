import type { Pixel, Rect } from '../../scene/camera';
import type { Stage } from '../../scene/stage';

/** The part of the screen that is left to the board: the `.clearing` that the layout keeps between the panels. */
export function freeRoom(host: HTMLElement): Rect {
  return (host.parentElement?.querySelector('.clearing') ?? host).getBoundingClientRect();
}

/** The clearing's middle, as an offset from that of the screen, and its size as the side of an equal square. */
function measure(host: HTMLElement): Pixel & { size: number; upright: boolean } {
  const { left, top, right, bottom } = freeRoom(host);
  return {
    x: (left + right - host.clientWidth) / 2,
    y: (top + bottom - host.clientHeight) / 2,
    size: Math.max(1, Math.sqrt((right - left) * (bottom - top))),
    upright: host.clientHeight > host.clientWidth,
  };
}

/** In a resized window the clearing shows as much ground as before, and a turned phone is framed afresh. Returns what stops that. */
export function followWindow(stage: Stage, host: HTMLElement): () => void {
  let last = measure(host);
  const sizes = new ResizeObserver(() => {
    // A screen is taken off the page before its effects are stopped, and then measures nothing.
    if (!host.isConnected) return;
    const [was, now] = [last, measure(host)];
    last = now;
    if (was.upright !== now.upright) stage.recentre();
    else if (was.size !== now.size)
      stage.moveCamera((camera) => {
        camera.pan(now.x - was.x, now.y - was.y);
        camera.zoom(now.size / was.size, { x: camera.width / 2 + now.x, y: camera.height / 2 + now.y });
      });
  });
  sizes.observe(host);
  return () => sizes.disconnect();
}
