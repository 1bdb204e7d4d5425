import type { JSX } from 'preact';
import { Icon } from '../icon';
import { type Block, type Entry, passagesOf, plain, type Span, type Table, type Text } from './entry';
import { RuleLink } from './rule-link';
import { matches, wordsOf } from './search';

/** The words of the search, to be marked wherever they are. */
interface Sought {
  sought: string[];
}

/** A cell longer than this is prose, and may wrap. */
const SHORT_CELL = 22;

export function Marked({ words, sought }: Sought & { words: string }): JSX.Element {
  const isSought = (part: string): boolean => wordsOf(part).some((word) => sought.some((one) => matches(word, one)));
  const parts = sought.length > 0 ? words.split(/([\p{L}\d’]+(?:,\d{3})*)/u) : [words];
  return <>{parts.map((part, place) => (isSought(part) ? <mark key={place}>{part}</mark> : part))}</>;
}

function SpanView({ words, to, code, sought }: Span & Sought): JSX.Element {
  const marked = <Marked words={words} sought={sought} />;
  return to ? <RuleLink to={to}>{marked}</RuleLink> : code ? <code>{marked}</code> : marked;
}

function Words({ text, sought }: Sought & { text: Text }): JSX.Element {
  return (
    <>
      {passagesOf(text).map(({ house, spans }, passage) => {
        const words = spans.map((span, place) => <SpanView key={place} {...span} sought={sought} />);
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

function TableView({ caption, head, rows, sought }: Table & Sought): JSX.Element {
  return (
    <div class="table">
      <table>
        {caption && (
          <caption>
            <Words text={caption} sought={sought} />
          </caption>
        )}
        <thead>
          <tr>
            {head.map((heading) => (
              <th key={heading} scope="col">
                <Marked words={heading} sought={sought} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              {row.map((text, place) => (
                <td key={head[place]} class={plain(text).length > SHORT_CELL ? '' : 'short'}>
                  <Words text={text} sought={sought} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function BlockView({ block, sought }: Sought & { block: Block }): JSX.Element {
  if (typeof block === 'string')
    return (
      <p>
        <Words text={block} sought={sought} />
      </p>
    );
  if (Array.isArray(block))
    return (
      <ul>
        {block.map((text) => (
          <li key={text}>
            <Words text={text} sought={sought} />
          </li>
        ))}
      </ul>
    );
  if ('rows' in block) return <TableView {...block} sought={sought} />;
  return (
    <dl class="stats">
      {block.stats.map(([name, text]) => (
        <div key={name} class={plain(text).length > SHORT_CELL ? 'long' : ''}>
          <dt>{name}</dt>
          <dd>
            <Words text={text} sought={sought} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Page({ entry, chapter, sought }: Sought & { entry: Entry; chapter: string }): JSX.Element {
  return (
    <>
      <header>
        {entry.icon && <Icon path={entry.icon} />}
        <hgroup>
          <p>{chapter}</p>
          <h3>{entry.title}</h3>
        </hgroup>
      </header>
      {entry.body.map((block, place) => (
        <BlockView key={place} block={block} sought={sought} />
      ))}
    </>
  );
}
