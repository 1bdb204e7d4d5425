import type { View } from '../battle/state';
import { remembered } from '../grid/cache';
import { type Venue, venueOf } from './arena/venue';
import { type Light, lightOf } from './sky/light';

/** Where a battle is fought, and under what sky. Those that are alike are the same object. */
export interface Setting {
  venue: Venue;
  light: Light;
}

export const PLAIN_SETTING: Setting = { venue: 'field', light: lightOf({}) };

const settings = new Map<string, Setting>();

export function settingOf(view: View): Setting {
  const [venue, light] = [venueOf(view), lightOf(view)];
  return remembered(settings, `${venue} ${light.time} ${light.weather}`, () => ({ venue, light }));
}
