import { parse } from 'jsonc-parser';
import { type Layout, surveyLevel } from '../level/read-level';

/** What can be drawn of a text with a slip in its syntax, by reading on past the slip. */
export function salvaged(text: string): Layout | null {
  try {
    return surveyLevel(JSON.stringify(parse(text) ?? null)).layout;
  } catch (error) {
    // The brackets are nested too deeply to read.
    if (error instanceof RangeError) return null;
    throw error;
  }
}
