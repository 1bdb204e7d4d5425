import { computed, effect, type ReadonlySignal, type Signal } from '@preact/signals';
import { Ambience } from '../../audio/ambience';
import { Band, loadRepertoire } from '../../audio/band';
import { followVisibility, openMixer, setMasterLevel } from '../../audio/mixer';
import { soundscapeOf, themeOf } from '../../audio/soundscape';
import { loadEffects, playSound, setEffectsLevel } from '../../audio/speaker';
import { settings } from '../settings';
import { earshot } from './earshot';
import { volumes } from './volumes';

/** The kind of screen that is up. The editor is silent. */
export type Place = 'title' | 'campaign' | 'battle' | 'editor';

/** The ear hears the square of a slider as even steps. */
function levelOf(volume: Signal<number>): number {
  return settings.sound.value === 'on' ? (volume.value / 100) ** 2 : 0;
}

function open(place: ReadonlySignal<Place>): void {
  openMixer();
  const repertoire = loadRepertoire();
  const ambience = new Ambience();
  loadEffects();
  const battle = computed(() => (place.value === 'battle' ? earshot.value : null));
  const theme = computed(() => {
    const now = place.value;
    return now === 'title' || now === 'campaign' ? now : battle.value && themeOf(battle.value);
  });
  effect(() => setMasterLevel(levelOf(volumes.master)));
  effect(() => setEffectsLevel(levelOf(volumes.effects)));
  effect(() => ambience.play(battle.value && soundscapeOf(battle.value), levelOf(volumes.ambience)));
  // A sample, by which to set the volume.
  volumes.effects.subscribe(() => playSound('chip-on-wood'));
  repertoire.then(
    (loaded) => {
      const band = new Band(loaded);
      effect(() => band.play(theme.value, levelOf(volumes.music)));
    },
    (error) => console.warn('The music could not be loaded.', error),
  );
  document.addEventListener('visibilitychange', followVisibility);
}

/** A browser lets sound start only at a gesture. Each later one revives it, as after a telephone call. */
export function playSoundtrack(place: ReadonlySignal<Place>): void {
  let isOpen = false;
  const wake = (): void => {
    if (!navigator.userActivation.hasBeenActive) return;
    if (!isOpen) open(place);
    isOpen = true;
    followVisibility();
  };
  for (const gesture of ['click', 'pointerup', 'keydown']) addEventListener(gesture, wake, true);
  place.subscribe((now) => {
    if (now !== 'battle') earshot.value = null;
    wake();
  });
}
