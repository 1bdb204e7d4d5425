import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { RULEBOOK_ENTRIES, searchRulebook } from '../../text';
import { Dialog } from '../components/dialog';
import { Contents, SearchResults } from './contents';
import { closeRulebook, FIRST_PAGE, goToPreviousPage, openRulebook, visitedPages } from './open-rulebook';
import { RulebookPage } from './page';
import { RuleLink } from './rule-link';
import './rulebook.css';

const IDS = Object.keys(RULEBOOK_ENTRIES);
const STEPS: Record<string, number> = { ArrowUp: -1, Enter: 0, ArrowDown: 1 };

export function Rulebook(): JSX.Element {
  const query = useSignal('');
  /** The query whose results the keys have last stepped through. */
  const stepped = useRef('');
  const nav = useRef<HTMLElement>(null);
  const article = useRef<HTMLElement>(null);
  const pages = visitedPages.value.map((one) => (IDS.includes(one) ? one : FIRST_PAGE));
  const [before, id] = [pages.at(-2), pages.at(-1) ?? FIRST_PAGE];
  const [previous, next] = [IDS[IDS.indexOf(id) - 1], IDS[IDS.indexOf(id) + 1]];
  const searching = query.value.trim() !== '';
  const found = useMemo(() => searchRulebook(query.value), [query.value]);

  useEffect(() => {
    article.current?.scrollTo(0, 0);
    nav.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
    // Following a link removes it from the page, which loses the focus.
    if (document.activeElement === document.body) article.current?.focus();
  }, [id]);

  /**
   * The arrows step through the results, or else through the book. Enter moves the focus to the chosen entry, or the
   * best.
   */
  const onKeyDown = (event: KeyboardEvent): void => {
    const listed = searching ? found.hits.map((one) => one.id) : IDS;
    const fresh = searching && stepped.current !== query.value;
    const step = STEPS[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    const to = listed[fresh ? 0 : listed.indexOf(id) + step];
    stepped.current = query.value;
    if (to) openRulebook(to);
    if (step === 0 && listed.length > 0) article.current?.focus();
  };

  return (
    <Dialog title="Rulebook" kind="rulebook" isRouted onClose={closeRulebook}>
      <div class="search-pane">
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          autofocus
          autocomplete="off"
          spellcheck={false}
          value={query.value}
          onInput={({ currentTarget }) => Object.assign(query, { value: currentTarget.value })}
          onKeyDown={onKeyDown}
        />
        <nav ref={nav} aria-label={searching ? 'Results' : 'Contents'}>
          {searching ? <SearchResults query={query.value} found={found} open={id} /> : <Contents open={id} />}
        </nav>
        <kbd>↑ ↓ choose · Enter read · F1 search</kbd>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <article ref={article} tabIndex={0} aria-label={RULEBOOK_ENTRIES[id].title}>
        <RulebookPage key={id} id={id} terms={found.terms} />
      </article>
      <footer data-repeats>
        <span>{previous && <RuleLink to={previous}>Previous: {RULEBOOK_ENTRIES[previous].title}</RuleLink>}</span>
        <span>{next && <RuleLink to={next}>Next: {RULEBOOK_ENTRIES[next].title}</RuleLink>}</span>
      </footer>
      <div class="exits">
        {before && (
          <button type="button" data-repeats onClick={goToPreviousPage}>
            ‹ Back to {RULEBOOK_ENTRIES[before].title}
          </button>
        )}
        <button type="button" class="primary" onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
