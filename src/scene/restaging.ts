import { signal } from '@preact/signals';

/** Whatever holds a stage is keyed by this. A scene can be rebuilt from a view, so making it afresh mends any fault in it. */
export const staging = signal(0);

export function restage(): void {
  staging.value++;
}
