import type { JSX } from 'preact';
import type { Workbench } from '../workbench';

export function ProblemList({ bench }: { bench: Workbench }): JSX.Element {
  const problems = bench.problems.value;
  const warnings = problems.filter(({ warning }) => warning).length;
  const faults = problems.length - warnings;
  const heading =
    faults > 0
      ? `${faults > 1 ? `${faults} things` : 'One thing'} to mend`
      : warnings > 0
        ? `It plays, with ${warnings > 1 ? `${warnings} warnings` : 'a warning'}`
        : 'Ready to play';
  return (
    <section
      class={`panel problems ${faults > 0 ? 'faulty' : warnings > 0 ? 'warned' : 'sound'}`}
      aria-label="Problems"
    >
      <h2 aria-live="polite">{heading}</h2>
      <ol>
        {problems.map((problem, place) => (
          <li key={place}>
            <button type="button" onClick={() => bench.goTo(problem)}>
              <small>Line {problem.line}</small> {problem.message}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
