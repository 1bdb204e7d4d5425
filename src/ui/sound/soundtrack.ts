import { computed, effect, type ReadonlySignal, type Signal } from '@preact/signals';
import {
  Ambience,
  loadEffects,
  loadMusic,
  MusicPlayer,
  musicThemeOf,
  openMixer,
  playSound,
  setEffectsLevel,
  setMasterLevel,
  soundscapeOf,
  suspendWhileHidden,
} from '../../audio';
import { settings } from '../../storage';
import { audibleView } from './audible-view';
import { volumes } from './volumes';

/** The editor is silent. */
export type SoundtrackScreen = 'title' | 'campaign' | 'battle' | 'editor';

/** Squaring makes the slider's steps sound even. */
function gainOf(volume: Signal<number>): number {
  return settings.sound.value === 'on' ? (volume.value / 100) ** 2 : 0;
}

function startAudio(screen: ReadonlySignal<SoundtrackScreen>): void {
  openMixer();
  const music = loadMusic();
  const ambience = new Ambience();
  loadEffects();
  const battle = computed(() => (screen.value === 'battle' ? audibleView.value : null));
  const theme = computed(() => {
    const now = screen.value;
    return now === 'title' || now === 'campaign' ? now : battle.value && musicThemeOf(battle.value);
  });
  effect(() => setMasterLevel(gainOf(volumes.master)));
  effect(() => setEffectsLevel(gainOf(volumes.effects)));
  effect(() => ambience.play(battle.value && soundscapeOf(battle.value), gainOf(volumes.ambience)));
  // Plays a sample, so that the player can judge the volume.
  volumes.effects.subscribe(() => playSound('chip-on-wood'));
  music.then(
    (loaded) => {
      const player = new MusicPlayer(loaded);
      effect(() => player.play(theme.value, gainOf(volumes.music)));
    },
    (error) => console.warn('The music could not be loaded.', error),
  );
  document.addEventListener('visibilitychange', suspendWhileHidden);
}

/**
 * A browser starts audio only after a user gesture. Each later gesture resumes it, as is needed after a telephone call.
 * A game that opens muted loads and mixes no sound until it is unmuted.
 */
export function playSoundtrack(screen: ReadonlySignal<SoundtrackScreen>): void {
  let isOpen = false;
  const wake = (): void => {
    if (!navigator.userActivation.hasBeenActive || (!isOpen && settings.sound.peek() === 'off')) return;
    if (!isOpen) startAudio(screen);
    isOpen = true;
    suspendWhileHidden();
  };
  for (const gesture of ['click', 'pointerup', 'keydown']) addEventListener(gesture, wake, true);
  settings.sound.subscribe(wake);
  screen.subscribe((now) => {
    if (now !== 'battle') audibleView.value = null;
    wake();
  });
}
