import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Spot } from '../../grid';
import type { BoardView } from '../../render';
import { isMotionReduced } from '../../storage';
import { clamp } from '../../util/math';
import { promptText } from '../input/prompts';

const BANNER_MS = { full: 2800, reduced: 1400 };
const GLIDE_MS = 1100;
/** The camera closes in by at most `most`, and never so far that fewer than `squares` fill the screen's height. */
const CLOSE_IN = { most: 1.7, squares: 14 };
/** The place comes to rest this far down the screen, above the banner. */
const RESTING_HEIGHT = 0.36;

const GO_ON = {
  mouse: 'Click to go on',
  touch: 'Tap to go on',
  keyboard: 'Press Enter to go on',
  gamepad: 'Press A to go on',
};

/** Eases the camera on to a place. Returns a function that stops it. */
function glideTo({ camera, cameraController }: BoardView, place: Spot): () => void {
  const [began, from, { scale }] = [performance.now(), camera.project(place), camera];
  const to = { x: camera.width / 2, y: camera.height * RESTING_HEIGHT };
  const zoom = clamp(camera.height / CLOSE_IN.squares / scale, 1, CLOSE_IN.most);
  const step = (): void => {
    const time = Math.min(1, (performance.now() - began) / GLIDE_MS);
    const eased = time * time * (3 - 2 * time);
    cameraController.move(() => {
      camera.zoom((scale * zoom ** eased) / camera.scale);
      const now = camera.project(place);
      camera.pan(from.x + (to.x - from.x) * eased - now.x, from.y + (to.y - from.y) * eased - now.y);
    });
    if (time < 1) frame = requestAnimationFrame(step);
  };
  let frame = requestAnimationFrame(step);
  return () => cancelAnimationFrame(frame);
}

interface Props {
  boardView: BoardView;
  place: Spot | null;
  onDone: () => void;
}

/** While the verdict stands over the board, this takes the camera to what decided it. Any press ends it early. */
export function EndingMoment({ boardView, place, onDone }: Props): JSX.Element {
  useEffect(() => {
    const isStill = isMotionReduced.peek();
    const timer = setTimeout(onDone, isStill ? BANNER_MS.reduced : BANNER_MS.full);
    const stop = place && !isStill ? glideTo(boardView, place) : null;
    return () => {
      clearTimeout(timer);
      stop?.();
    };
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onDone();
  };
  return (
    <button type="button" class="go-on" autofocus onClick={onDone} onKeyDown={onKeyDown}>
      {promptText(GO_ON)}
    </button>
  );
}
