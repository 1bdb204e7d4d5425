import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ENGINE_TYPES } from '../../src/rules/engines/engines';
import { SPECIAL_SHOTS } from '../../src/rules/engines/munitions';
import { SOLDIER_TYPES } from '../../src/rules/soldiers/soldiers';
import { ACTION_WORDS } from '../../src/text/action-words';
import { CHAPTERS, RULEBOOK_ENTRIES } from '../../src/text/rulebook/contents';
import { linesOf, passagesOf, stripMarkup } from '../../src/text/rulebook/entry';
import { OTHER_RULE_NAMES } from '../../src/text/rulebook/other-names';
import { searchRulebook } from '../../src/text/rulebook/search';
import { searchWords, termsIn } from '../../src/text/rulebook/search-words';
import { ENTRY_ICONS } from '../../src/ui/rulebook/entry-icons';
import { anchorOf, PRINTED, rulesPage } from './rulebook-markdown';

const LINES = Object.entries(RULEBOOK_ENTRIES).flatMap(([id, entry]) => linesOf(entry).map((text) => ({ id, text })));
const found = (query) => searchRulebook(query).hits.map(({ id }) => id);
const stats = (id) => Object.fromEntries(RULEBOOK_ENTRIES[id].body.find((block) => block.stats).stats);

describe('the entries', () => {
  test('each is in one chapter, in order, and has its own title', () => {
    expect(CHAPTERS.flatMap(({ entries }) => Object.keys(entries))).toEqual(Object.keys(RULEBOOK_ENTRIES));
    const titles = [...CHAPTERS, ...Object.values(RULEBOOK_ENTRIES)].map(({ title }) => title);
    expect(titles.filter((title, place) => titles.indexOf(title) !== place)).toEqual([]);
  });

  test('every link leads to an entry', () => {
    const links = LINES.flatMap(({ id, text }) =>
      passagesOf(text).flatMap(({ spans }) => spans.flatMap(({ to }) => (to ? { id, to } : []))),
    );
    expect(links.length).toBeGreaterThan(300);
    expect(links.filter(({ to }) => !(to in RULEBOOK_ENTRIES))).toEqual([]);
  });

  test('no mark is left open, and no figure is missing', () => {
    expect(
      LINES.filter(({ text }) => /[«»[\]`]|undefined|null|false|NaN|Infinity|DC 0/.test(stripMarkup(text))),
    ).toEqual([]);
  });

  test('every row of a table is as wide as its head', () => {
    const tables = Object.values(RULEBOOK_ENTRIES).flatMap(({ body }) => body.filter((block) => block.rows));
    expect(tables.flatMap(({ head, rows }) => rows.filter((row) => row.length !== head.length))).toEqual([]);
  });

  test.each([
    ['engine', ENGINE_TYPES],
    ['soldier', SOLDIER_TYPES],
    ['shot', SPECIAL_SHOTS],
  ])('each %s has a page with an icon and a stat block, and a row in the manual', (kind, types) => {
    const manual = rulesPage();
    for (const type of types) {
      expect(ENTRY_ICONS[`${kind}:${type}`]).toMatch(/^M/i);
      expect(stats(`${kind}:${type}`)['In a level']).toBe(`\`${type}\``);
      expect(manual).toContain(`| \`${type}\` |`);
    }
  });

  test('a stat block gives the figures that are played, and tags those that are our own', () => {
    expect(stats('engine:trebuchet-heavy')).toMatchObject({ AC: '1', Damage: '8d6', DC: '25', 'Hit points': '200' });
    expect(stats('engine:springal-rocket')).toMatchObject({ Damage: '3d10', 'Hit points': '«100»', Misfire: '«1»' });
    expect(stats('soldier:knight')).toMatchObject({
      AC: '19',
      Attack: 'Greatsword +9 (full +9/+4), 2d6+4, 19–20\u00a0×2',
    });
  });
});

describe('search', () => {
  test('a title comes before a mention', () => {
    expect(found('cover')[0]).toBe('cover');
    expect(found('cover')).toContain('galleries');
    expect(found('fire')[0]).toBe('fire');
    expect(found('ladder')[0]).toBe('ladders');
  });

  test.each(['Fiend’s Mouth', "fiend's mouth", 'FIENDS mouth', ' mouth,  fiend', 'cannon-fiends-mouth'])(
    'it forgives case, order and apostrophes: %s',
    (query) => expect(found(query)[0]).toBe('engine:cannon-fiends-mouth'),
  );

  test('it finds a word as it is typed, its plural and its American spelling', () => {
    expect(found('barri')[0]).toBe('barricades');
    for (const query of ['gallery', 'galleri', 'gallerie', 'galleries']) expect(found(query)[0]).toBe('galleries');
    expect(found('armor class')[0]).toBe('armor-class');
  });

  test.each([
    ['scattered', 'targeting'],
    ['misfiring', 'misfires'],
    ['maneuvers', 'manoeuvres'],
    ['maneuvering', 'manoeuvres'],
    ['dueling dodge', 'dodge'],
    ['baricade', 'barricades'],
    ['trebuchte heavy', 'engine:trebuchet-heavy'],
    ['gaets', 'gates'],
  ])('it finds another form, spelling or typo of a word: %s', (query, id) => expect(found(query)[0]).toBe(id));

  test('an American spelling finds what the British one does', () => {
    expect(found('defense').length).toBeGreaterThan(2);
    expect(found('defense').toSorted()).toEqual(found('defence').toSorted());
  });

  test('it says which words to mark, and which other name was found', () => {
    const { terms } = searchRulebook('armored misfiring');
    expect(termsIn('Its armour holds, but it misfires and misses.', terms)).toEqual(['armour', 'misfires']);
    expect(searchRulebook('tussle').hits[0]).toMatchObject({ id: 'manoeuvres', name: 'Tussle' });
  });

  test('each other name leads first to the entries that have it', () => {
    const names = Object.entries(OTHER_RULE_NAMES).flatMap(([id, own]) => own.map((name) => [name, id]));
    const owners = (name) => names.filter(([other]) => other === name).length;
    expect(names.filter(([name, id]) => !found(name).slice(0, owners(name)).includes(id))).toEqual([]);
  });

  test('every button, and every bold term where the manual tells of the rules, finds an entry by name', () => {
    const read = (path) => readFileSync(path, 'utf8');
    const sources = readdirSync('src/ui/battle/buttons').map((name) => read(`src/ui/battle/buttons/${name}`));
    const labels = [...sources.join().matchAll(/\bname: ([^\n]*?)(, \w+:|,?$)/gm)].flatMap(([, value]) =>
      [...value.matchAll(/'([A-Z][^']+)'/g)].map(([, label]) => label),
    );
    const [manual] = read('docs/playing.md').match(/^## Engines.*?^## Marks/ms);
    const bold = [...manual.matchAll(/\*\*(.+?)\*\*/g)].map(([, term]) => term);
    const terms = new Set([...Object.values(ACTION_WORDS).map(({ name }) => name), ...labels, ...bold]);
    const isNamed = (term) => {
      const { hits, terms: matched } = searchRulebook(term);
      const [hit] = hits;
      const inTitle = hit && termsIn(RULEBOOK_ENTRIES[hit.id].title, matched);
      return !!hit && (!!hit.name || inTitle.length >= searchWords(term).length);
    };
    expect(terms.size).toBeGreaterThan(100);
    expect([...terms].filter((term) => !isNamed(term))).toEqual([]);
  });

  test('it looks in tables, and gives the row', () => {
    expect(searchRulebook('hewn').hits).toEqual([{ id: 'structures', line: 'hewn-stone · 8 · 540' }]);
    expect(found('15120')).toEqual(['buildings']);
  });

  test('it needs every word', () => {
    expect(found('postern garrison')).toEqual(['posterns']);
    for (const query of ['postern xylophone', '', '  ', '.*', '(']) expect(found(query)).toEqual([]);
  });
});

describe('the manual', () => {
  test('docs/rules.md is the rulebook', async () => {
    await expect(rulesPage()).toMatchFileSnapshot('../../docs/rules.md');
  });

  test('it has every heading that other pages link to', () => {
    const headings = PRINTED.flatMap((chapter) => [chapter, ...Object.values(chapter.entries)]);
    const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
      path.endsWith('.md'),
    );
    const linked = pages.flatMap((path) =>
      [...readFileSync(path, 'utf8').matchAll(/rules\.md#([\w-]+)/g)].map(([, anchor]) => anchor),
    );
    expect(linked).toContain('structures');
    expect(headings.map(({ title }) => anchorOf(title))).toEqual(expect.arrayContaining(linked));
  });
});
