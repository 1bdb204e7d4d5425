import type { BoardView, Pixel, ScreenRect } from '../../render';

/** The part of the screen that is left to the board: the `.board-area` that the layout keeps between the panels. */
export function boardArea(host: HTMLElement): ScreenRect {
  return (host.parentElement?.querySelector('.board-area') ?? host).getBoundingClientRect();
}

/**
 * The corner that is right of the banner and above the minimap, where only a card comes and goes. Null in a layout that
 * has other uses for it.
 */
export function spareArea(host: HTMLElement): ScreenRect | null {
  const screen = host.closest(':root:not(.compact, .narrow) .battle:not(.muster, :has(.coach))');
  const [banner, column, minimap] = ['.banner', '.column.right', '.minimap'].map((part) =>
    screen?.querySelector(part)?.getBoundingClientRect(),
  );
  if (!banner || !column || !minimap?.height) return null;
  const gap = column.top - host.getBoundingClientRect().top;
  const left = Math.min(banner.right + gap, boardArea(host).right);
  return { left, top: column.top, right: column.right, bottom: minimap.top - gap };
}

/** The board area's centre, as an offset from the screen's, and its size as the side of a square of equal area. */
function measure(host: HTMLElement): Pixel & { size: number; upright: boolean } {
  const { left, top, right, bottom } = boardArea(host);
  return {
    x: (left + right - host.clientWidth) / 2,
    y: (top + bottom - host.clientHeight) / 2,
    size: Math.max(1, Math.sqrt((right - left) * (bottom - top))),
    upright: host.clientHeight > host.clientWidth,
  };
}

/**
 * Keeps the same ground in view when the window is resized, and recentres when a phone is turned. Returns a disposer.
 */
export function keepFramedOnResize(boardView: BoardView, host: HTMLElement): () => void {
  let last = measure(host);
  const observer = new ResizeObserver(() => {
    // A screen leaves the page before its effects are stopped, and then has no size.
    if (!host.isConnected) return;
    const [was, now] = [last, measure(host)];
    last = now;
    if (was.upright !== now.upright)
      boardView.cameraController.move(() => boardView.cameraController.fitToScreen(now.upright));
    else if (was.size !== now.size)
      boardView.cameraController.move((camera) => {
        camera.pan(now.x - was.x, now.y - was.y);
        camera.zoom(now.size / was.size, { x: camera.width / 2 + now.x, y: camera.height / 2 + now.y });
      });
  });
  observer.observe(host);
  return () => observer.disconnect();
}
