import { settings } from '../storage';
import { wordDistances } from '../util/distance';

/** Text as the player reads it, with each distance in his unit. */
export function inPlayerUnit(text: string): string {
  return wordDistances(text, settings.unit.value);
}
