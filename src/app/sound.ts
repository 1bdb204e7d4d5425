import { computed } from '@preact/signals';
import type { Place } from '../ui/sound/soundtrack';
import { screen } from './screen';

const PLACES: Partial<Record<string, Place>> = { campaign: 'campaign', battle: 'battle', editor: 'editor' };

/** howler is fetched only once the first screen is up. */
export async function startSound(): Promise<void> {
  const { playSoundtrack } = await import('../ui/sound/soundtrack');
  playSoundtrack(computed(() => PLACES[screen.value.name] ?? 'title'));
}
