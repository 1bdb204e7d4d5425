import { Howl, Howler } from 'howler';
import type { SoundName } from './sound-for';

const FILES = import.meta.glob<string>('../../assets/sounds/*.wav', { query: '?url', import: 'default', eager: true });
/** The same sound is not started again within this time, or a whole company marching would be a roar. */
const REPEAT_MS = 110;

const howls = new Map<string, Howl>();
const lastPlayed = new Map<SoundName, number>();

export function loadSounds(): void {
  Howler.volume(0.7);
  for (const [path, url] of Object.entries(FILES)) {
    const name = path.slice(path.lastIndexOf('/') + 1, -'.wav'.length);
    if (!howls.has(name)) howls.set(name, new Howl({ src: [url] }));
  }
}

export function setMuted(muted: boolean): void {
  Howler.mute(muted);
}

/** `pan` runs from -1 on the left to 1 on the right. */
export function playSound(name: SoundName, pan: number = 0): void {
  const howl = howls.get(name);
  const now = performance.now();
  if (howl?.state() !== 'loaded' || now - (lastPlayed.get(name) ?? -Infinity) < REPEAT_MS) return;
  lastPlayed.set(name, now);
  howl.stereo(pan, howl.play());
}

/** Starts a crowd's murmur, which is silent while the page is hidden. Returns what stops it. */
export function startMurmur(): () => void {
  const howl = howls.get('murmur');
  const hush = (): void => void howl?.mute(document.hidden);
  document.addEventListener('visibilitychange', hush);
  hush();
  howl?.loop(true).play();
  return () => {
    document.removeEventListener('visibilitychange', hush);
    howl?.stop();
  };
}
