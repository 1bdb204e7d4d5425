import { CHAPTERS, RULEBOOK_ENTRIES } from '../../src/text/rulebook/contents';
import { passagesOf } from '../../src/text/rulebook/entry';
import { wordDistances } from '../../src/util/distance';

export const PRINTED = CHAPTERS.filter(({ cards }) => !cards);

export function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

/** An engine's or a soldier's own page is not printed, so a table gives its name in a level in place of the link. */
function span({ words, to, code }, naming) {
  if (!to) return code ? `\`${words}\`` : words;
  if (PRINTED.some(({ entries }) => to in entries)) return `[${words}](#${anchorOf(RULEBOOK_ENTRIES[to].title)})`;
  return naming ? `\`${to.split(':')[1]}\`` : words;
}

function inline(text, naming = false) {
  return passagesOf(wordDistances(text, 'feet'))
    .map(({ house, spans }) => {
      const words = spans.map((one) => span(one, naming)).join('');
      return house ? `_${words}_ <sup>house</sup>` : words;
    })
    .join('')
    .replaceAll('\u00a0', ' ');
}

function table(head, rows) {
  const row = (cells) => `| ${cells.map((cell) => inline(cell, true)).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(row).join('\n');
}

function block(part) {
  if (typeof part === 'string') return inline(part);
  if (Array.isArray(part)) return part.map((text) => `- ${inline(text)}`).join('\n');
  if ('stats' in part)
    return table(
      part.stats.map(([name]) => name),
      [part.stats.map(([, value]) => value)],
    );
  return [...(part.caption ? [inline(part.caption)] : []), table(part.head, part.rows)].join('\n\n');
}

/** The game's rulebook, as docs/rules.md. */
export function rulesPage() {
  const contents = PRINTED.map(({ title }) => `[${title}](#${anchorOf(title)})`).join(' · ');
  const chapters = PRINTED.flatMap(({ title, entries }) => [
    `## ${title}`,
    ...Object.values(entries).flatMap((entry) => [`### ${entry.title}`, ...entry.body.map(block)]),
  ]);
  const source =
    'This is the rulebook that F1 opens in the game. It is generated: edit `src/text/rulebook/chapters/`, then run `npx vitest run test/text -u`.';
  return `${['# Rules', source, contents, ...chapters].join('\n\n')}\n`;
}
