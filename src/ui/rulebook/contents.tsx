import type { JSX } from 'preact';
import type { RulebookSearch } from '../../text';
import { CHAPTERS, RULEBOOK_ENTRIES, termsIn } from '../../text';
import { counted } from '../../util/words';
import { inPlayerUnit } from '../distance-unit';
import { Highlighted } from './page';
import { RuleLink } from './rule-link';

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

function excerpt(line: string, terms: ReadonlySet<string>): string {
  const parts = inPlayerUnit(line).split(' ');
  const first = parts.findIndex((part) => termsIn(part, terms).length > 0);
  return first > LEAD_IN ? `… ${parts.slice(first - LEAD_IN).join(' ')}` : parts.join(' ');
}

export function SearchResults({
  query,
  found: { hits, terms },
  open,
}: {
  query: string;
  found: RulebookSearch;
  open: string;
}): JSX.Element {
  return (
    <>
      <p role="status">
        {hits.length > 0 ? counted(hits.length, 'entry', 'entries') : `Nothing matches “${query}”. Try fewer words.`}
      </p>
      <ul class="results">
        {hits.map(({ id, line, name }) => (
          <li key={id}>
            <RuleLink to={id} current={id === open}>
              <b>
                <Highlighted words={RULEBOOK_ENTRIES[id].title} terms={terms} />
                {name && (
                  <>
                    {' '}
                    (<mark>{name}</mark>)
                  </>
                )}
              </b>
              <small>
                <Highlighted words={excerpt(line, terms)} terms={terms} />
              </small>
            </RuleLink>
          </li>
        ))}
      </ul>
    </>
  );
}
