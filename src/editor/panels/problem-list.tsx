import checklist from 'game-icon:checklist';
import type { JSX } from 'preact';
import { Fold } from '../../ui/fold';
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
  const state = faults > 0 ? 'faulty' : warnings > 0 ? 'warned' : 'sound';
  return (
    <>
      <Fold name="Check" icon={checklist} kind={state} />
      <section class={`panel problems ${state}`} aria-label="Problems">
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
    </>
  );
}
