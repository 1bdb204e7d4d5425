import { computed, signal } from '@preact/signals';
import { settings } from '../storage';
import { setSignal } from './set-signal';

/** Whether the battle on screen has a game master, whose table has settings of its own for words. */
export const isAtGameMastersTable = signal(false);

const areKeptOpen = computed(() => (isAtGameMastersTable.value ? settings.tableDetails : settings.details).value);
const isToggled = signal(false);
areKeptOpen.subscribe(() => setSignal(isToggled, false));

/** Whether cards and buttons show the rules' own figures. */
export const areDetailsOpen = computed(() => areKeptOpen.value !== isToggled.value);

/** Folds or unfolds the details for this visit, and leaves the setting as it is. */
export function toggleDetails(): void {
  isToggled.value = !isToggled.value;
}
