import type { Problem } from '../level/source';
import { counted } from '../rules/words';
import { Failure } from './failure';
import { openLevel, problemLine } from './level-file';
import { complain, type OutputOptions, print } from './output';

function problemsIn(file: string): { problems: Problem[]; lines: string[] } {
  try {
    const problems = openLevel(file).problems;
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
  const listed = (warnings: boolean): object[] =>
    results.flatMap(({ file, problems }) =>
      problems.flatMap(({ line, column, message, warning = false }) =>
        warning === warnings ? { file, line, column, message } : [],
      ),
    );
  const [problems, warnings] = [listed(false), listed(true)];
  const isSound = (result: (typeof results)[number]): boolean => result.problems.every(({ warning }) => warning);
  const sound = results
    .filter(isSound)
    .flatMap(({ file, lines }) => [
      ...lines,
      `${file}: ok${lines.length > 0 ? `, with ${counted(lines.length, 'warning')}` : ''}`,
    ]);
  print(options, { valid: problems.length === 0, problems, warnings }, sound);
  if (problems.length > 0) complain(results.flatMap((result) => (isSound(result) ? [] : result.lines)));
}
