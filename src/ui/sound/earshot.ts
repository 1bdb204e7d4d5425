import { signal } from '@preact/signals';
import type { View } from '../../battle/state';

/** The battle that is on screen, or was last. Its ambience and music follow this. */
export const earshot = signal<View | null>(null);
