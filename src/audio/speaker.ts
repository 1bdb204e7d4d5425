import { Howl } from 'howler';
import { filesIn } from './files';
import { varied } from './mixer';
import type { SoundName } from './sound-for';

/** The same sound is not started again within this time, or a whole company marching would be a roar. */
const REPEAT_MS = 110;
/** These are played in tune, and the rest a little higher or lower each time. */
const TUNED: readonly SoundName[] = ['breach', 'trumpet', 'chime', 'turn'];

const howls = new Map<string, Howl>();
const lastPlayed = new Map<SoundName, number>();
let effectsLevel = 0;

export function loadEffects(): void {
  for (const [name, url] of filesIn('effects')) howls.set(name, new Howl({ src: [url] }));
}

export function setEffectsLevel(level: number): void {
  effectsLevel = level;
}

/** `pan` runs from -1 on the left to 1 on the right. A sound that is not yet loaded is dropped, and not played late. */
export function playHowl(howl: Howl | undefined, level: number, pan: number, pitch: number): void {
  if (howl?.state() !== 'loaded' || document.hidden) return;
  const id = howl.play();
  howl.volume(Math.min(1, level), id);
  howl.rate(pitch, id);
  howl.stereo(pan, id);
}

export function playSound(name: SoundName, pan: number = 0, pitch: number = 1): void {
  const now = performance.now();
  if (effectsLevel === 0 || now - (lastPlayed.get(name) ?? -Infinity) < REPEAT_MS) return;
  lastPlayed.set(name, now);
  playHowl(howls.get(name), effectsLevel * varied(0.1), pan, TUNED.includes(name) ? pitch : pitch * varied(0.05));
}
