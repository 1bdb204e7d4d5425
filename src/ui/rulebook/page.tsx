import type { JSX } from 'preact';
import type { RuleBlock, RuleTable, RuleText, TextSpan } from '../../text';
import { chapterOf, passagesOf, RULEBOOK_ENTRIES, stripMarkup, termsIn } from '../../text';
import { Icon } from '../components/icon';
import { inPlayerUnit } from '../distance-unit';
import { ENTRY_ICONS } from './entry-icons';
import { RuleLink } from './rule-link';

/** The terms that the search has matched, which are highlighted on the page. */
interface SearchTerms {
  terms: ReadonlySet<string>;
}

/** A cell longer than this is prose, and may wrap. */
const SHORT_CELL = 22;

export function Highlighted({ words, terms }: SearchTerms & { words: string }): JSX.Element {
  const parts = terms.size > 0 ? words.split(/([\p{L}\d’]+(?:,\d{3})*)/u) : [words];
  return <>{parts.map((part, index) => (termsIn(part, terms).length > 0 ? <mark key={index}>{part}</mark> : part))}</>;
}

function SpanView({ words, to, code, terms }: TextSpan & SearchTerms): JSX.Element {
  const marked = <Highlighted words={inPlayerUnit(words)} terms={terms} />;
  return to ? <RuleLink to={to}>{marked}</RuleLink> : code ? <code>{marked}</code> : marked;
}

function RuleTextView({ text, terms }: SearchTerms & { text: RuleText }): JSX.Element {
  return (
    <>
      {passagesOf(text).map(({ house, spans }, passage) => {
        const words = spans.map((span, index) => <SpanView key={index} {...span} terms={terms} />);
        if (!house) return words;
        return (
          <span key={passage} class="house">
            <span>{words}</span>
            {'\u00a0'}
            <small title="A house rule: our own, where the tabletop rules are silent or would be dull">House</small>
          </span>
        );
      })}
    </>
  );
}

function TableView({ caption, head, rows, terms }: RuleTable & SearchTerms): JSX.Element {
  return (
    <div class="table">
      <table>
        {caption && (
          <caption>
            <RuleTextView text={caption} terms={terms} />
          </caption>
        )}
        <thead>
          <tr>
            {head.map((heading) => (
              <th key={heading} scope="col">
                <Highlighted words={heading} terms={terms} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              {row.map((text, index) => (
                <td key={head[index]} class={stripMarkup(text).length > SHORT_CELL ? '' : 'short'}>
                  <RuleTextView text={text} terms={terms} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function BlockView({ block, terms }: SearchTerms & { block: RuleBlock }): JSX.Element {
  if (typeof block === 'string')
    return (
      <p>
        <RuleTextView text={block} terms={terms} />
      </p>
    );
  if (Array.isArray(block))
    return (
      <ul>
        {block.map((text) => (
          <li key={text}>
            <RuleTextView text={text} terms={terms} />
          </li>
        ))}
      </ul>
    );
  if ('rows' in block) return <TableView {...block} terms={terms} />;
  return (
    <dl class="stats">
      {block.stats.map(([name, text]) => (
        <div key={name} class={stripMarkup(text).length > SHORT_CELL ? 'long' : ''}>
          <dt>{name}</dt>
          <dd>
            <RuleTextView text={text} terms={terms} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function RulebookPage({ id, terms }: SearchTerms & { id: string }): JSX.Element {
  const [entry, icon] = [RULEBOOK_ENTRIES[id], ENTRY_ICONS[id]];
  return (
    <>
      <header>
        {icon && <Icon path={icon} />}
        <hgroup>
          <p>{chapterOf(id).title}</p>
          <h3>{entry.title}</h3>
        </hgroup>
      </header>
      {entry.body.map((block, index) => (
        <BlockView key={index} block={block} terms={terms} />
      ))}
    </>
  );
}
