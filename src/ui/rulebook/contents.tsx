import type { JSX } from 'preact';
import { counted } from '../../rules/words';
import { CHAPTERS, ENTRIES } from './book';
import { Marked } from './page';
import { RuleLink } from './rule-link';
import { type Found, matches, wordsOf } from './search';

/** How many words of a line are kept before the first that matches. */
const LEAD_IN = 4;

export function Contents({ open }: { open: string }): JSX.Element {
  return (
    <>
      {CHAPTERS.map(({ title, entries }) => (
        <details key={title} open={open in entries}>
          <summary>{title}</summary>
          <ul>
            {Object.keys(entries).map((id) => (
              <li key={id}>
                <RuleLink to={id} current={id === open}>
                  {entries[id].title}
                </RuleLink>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}

function excerpt(line: string, sought: string[]): string {
  const parts = line.split(' ');
  const first = parts.findIndex((part) => wordsOf(part).some((word) => sought.some((one) => matches(word, one))));
  return first > LEAD_IN ? `… ${parts.slice(first - LEAD_IN).join(' ')}` : line;
}

export function Results({ query, found, open }: { query: string; found: Found[]; open: string }): JSX.Element {
  const sought = wordsOf(query);
  return (
    <>
      <p role="status">
        {found.length > 0 ? counted(found.length, 'entry', 'entries') : `Nothing matches “${query}”. Try fewer words.`}
      </p>
      <ul class="results">
        {found.map(({ id, line }) => (
          <li key={id}>
            <RuleLink to={id} current={id === open}>
              <b>
                <Marked words={ENTRIES[id].title} sought={sought} />
              </b>
              <small>
                <Marked words={excerpt(line, sought)} sought={sought} />
              </small>
            </RuleLink>
          </li>
        ))}
      </ul>
    </>
  );
}
