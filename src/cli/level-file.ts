import { readFileSync, statSync } from 'node:fs';
import type { Level } from '../level/level';
import { type Reading, readLevel, refusalBySize } from '../level/read-level';
import { SHIPPED_LEVELS } from '../level/shipped';
import type { Problem } from '../level/source';
import { normalised, printable } from '../level/spelling';
import { Failure } from './failure';

export interface LevelFile {
  text: string;
  reading: Reading;
}

/** A level by its path or, if there is no such file, by the name of a shipped one. */
export function openLevel(name: string): LevelFile {
  const stats = statSync(name, { throwIfNoEntry: false });
  const shipped = stats?.isFile() ? undefined : SHIPPED_LEVELS.get(normalised(name).replace(/\.json$/, ''));
  if (shipped) return { text: shipped, reading: readLevel(shipped) };
  if (!stats?.isFile()) {
    const names = [...SHIPPED_LEVELS.keys()].join(', ');
    throw new Failure(
      `${name}: ${stats ? 'not a file' : 'no such file'}. Give the path of a level, or one of: ${names}.`,
    );
  }
  const refusal = refusalBySize(stats.size);
  if (refusal) return { text: '', reading: refusal };
  const text = new TextDecoder().decode(readFileSync(name));
  return { text, reading: readLevel(text) };
}

export function problemLine(name: string, { line, column, message }: Problem): string {
  return `${printable(name)}:${line}:${column}: ${message}`;
}

export function openSoundLevel(name: string): { text: string; level: Level } {
  const { text, reading } = openLevel(name);
  if (reading.problems) throw new Failure(...reading.problems.map((problem) => problemLine(name, problem)));
  return { text, level: reading.level };
}
