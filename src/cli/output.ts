import { escapeControls } from '../level/json/spelling';
import { wordDistances } from '../util/distance';

export interface OutputOptions {
  json?: boolean;
}

/** Prints a result: as one JSON object with `--json`, and otherwise as lines for a person. Distances are in feet. */
export function print({ json }: OutputOptions, result: object, lines: string[]): void {
  const shown = json ? [JSON.stringify(result)] : lines;
  for (const line of shown) console.log(escapeControls(wordDistances(line, 'feet')));
}

export function printWarnings(lines: readonly string[]): void {
  for (const line of lines) console.error(escapeControls(line));
}

export function printErrors(lines: readonly string[]): void {
  printWarnings(lines);
  process.exitCode = 1;
}
