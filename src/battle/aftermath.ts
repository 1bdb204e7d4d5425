import { detonate } from './areas/blasting';
import { slayMan, wreck } from './casualties';
import { harm } from './harm';

/**
 * Harm leads to falls, cave-ins and bursting kegs, and those to more harm. The rules that it leads to call back through
 * `resolution.aftermath`, so that no module imports itself by way of another.
 */
export const AFTERMATH = { harm, slayMan, wreck, detonate };
export type Aftermath = typeof AFTERMATH;
