import { computed } from '@preact/signals';
import { settings } from '../storage';
import { wordDistances } from '../util/distance';
import { isAtGameMastersTable } from './card-details';

export const playerUnit = computed(() => (isAtGameMastersTable.value ? settings.tableUnit : settings.unit).value);

/** Text as the player reads it, with each distance in his unit. */
export function inPlayerUnit(text: string): string {
  return wordDistances(text, playerUnit.value);
}
