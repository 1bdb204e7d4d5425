import { clamp, smoothstep } from '../../util/math';
import type { ShotCamera } from '../camera/shot-camera';
import { LOFT, pointInFlight } from '../overlay/trajectory';
import type { AnimationContext } from './animation-context';

/** The camera dwells at least this long where a stone lands, takes this long to close in, and this long to come back. */
const CAMERA_MS = { dwell: 420, closeIn: 450, back: 400 };

/**
 * Schedules the camera's part in a step that is `over` at some time, and returns when it will be back. It follows only
 * the drawn shot, and so reveals nothing that fog hides.
 */
export function scheduleCameraMoves(camera: ShotCamera, context: AnimationContext, over: number): number {
  const { flight, closeUp, timeline } = context;
  const start = flight?.release ?? closeUp?.start;
  if (start === undefined) return 0;
  const end = Math.max(over, (flight?.end ?? start) + CAMERA_MS.dwell) + CAMERA_MS.back;
  return timeline.add(start, end - start, (progress) => {
    const [now, staying] = [start + progress * (end - start), ((1 - progress) * (end - start)) / CAMERA_MS.back];
    if (flight) {
      const flown = clamp((now - start) / (flight.end - start));
      camera.follow(pointInFlight(flight.from, flight.to, LOFT.stone / 2, flown), smoothstep(Math.min(flown, staying)));
    } else camera.end();
    if (closeUp)
      camera.closeIn(closeUp.point, smoothstep(clamp(Math.min((now - closeUp.start) / CAMERA_MS.closeIn, staying))));
  });
}
