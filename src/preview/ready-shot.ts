import { isRefusal } from '../battle/core/command';
import type { Engine, View } from '../battle/core/state';
import { whyCannotFire } from '../battle/engines/firing';
import { shotAt } from '../battle/engines/shot';
import type { ShotPreview } from './engine-shot';
import { previewEngineShot } from './engine-shot';

/** The shot that an engine of one's own would make if it were fired now. Null unless it can be. */
export function previewReadyShot(view: View, engine: Engine): ShotPreview | null {
  const target = engine.side === view.side && engine.aim?.target;
  if (!target || whyCannotFire(engine, target)) return null;
  const shot = shotAt(view, engine, target);
  return isRefusal(shot) ? null : previewEngineShot(view, engine, target, shot, [engine]);
}
