import type { Problem } from '../level/source';
import { Failure } from './failure';
import { openLevel, problemLine } from './level-file';
import { complain, type OutputOptions, print } from './output';

function problemsIn(file: string): { problems: Problem[]; lines: string[] } {
  try {
    const problems = openLevel(file).reading.problems ?? [];
    return { problems, lines: problems.map((problem) => problemLine(file, problem)) };
  } catch (error) {
    // One unreadable file does not stop the rest from being checked.
    const { message } = error as Error;
    return {
      problems: [{ line: 1, column: 1, message }],
      lines: [error instanceof Failure ? message : `${file}: ${message}`],
    };
  }
}

export function validate(files: string[], options: OutputOptions): void {
  const results = files.map((file) => ({ file, ...problemsIn(file) }));
  const problems = results.flatMap(({ file, problems }) => problems.map((problem) => ({ file, ...problem })));
  const sound = results.filter(({ lines }) => lines.length === 0).map(({ file }) => `${file}: ok`);
  print(options, { valid: problems.length === 0, problems }, sound);
  if (problems.length > 0) complain(results.flatMap(({ lines }) => lines));
}
