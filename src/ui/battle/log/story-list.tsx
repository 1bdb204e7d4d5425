import { useSignal } from '@preact/signals';
import type { JSX, TargetedFocusEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { EventReader } from '../../../battle';
import { GRAVITY, type LogLine, rollsBehind, type StoryLine } from '../../../text';
import { sum } from '../../../util/math';
import { areDetailsOpen, isAtGameMastersTable } from '../../card-details';
import { inPlayerUnit } from '../../distance-unit';
import { focusOn } from '../../input/focus';
import { setSignal } from '../../set-signal';
import { BreakdownText } from '../hud/breakdown-text';
import type { Playback } from '../playback';

/** Headlines are held in sight only while they leave this share of the list to the latest lines. */
const LATEST_SHARE = 0.55;
/** In pixels: a headline may cover a line's padding. */
const OVERLAP_ALLOWED = 4;

/** An exact line of the log, with the modifiers of its roll. */
export function RollItem({ line: { text, breakdown, weight } }: { line: LogLine }): JSX.Element {
  return (
    <li class={weight}>
      {inPlayerUnit(text)}
      {breakdown && (
        <small>
          <BreakdownText parts={breakdown} />
        </small>
      )}
    </li>
  );
}

function classOf({ gravity, side, hurts }: StoryLine, reader: EventReader): string {
  const weight = gravity > GRAVITY.death ? 'grave' : gravity === GRAVITY.death ? 'death' : '';
  return [side, weight, hurts === reader && 'loss'].filter(Boolean).join(' ');
}

interface ItemProps {
  line: StoryLine;
  playback: Playback;
  isHeadline: boolean;
  startsOpen: boolean;
}

/** Its rolls are put into words only while it is open. Pointing at it rings its places on the board. */
function StoryItem({ line, playback, isHeadline, startsOpen }: ItemProps): JSX.Element {
  const { reader } = playback.story.value;
  const toggled = useSignal<boolean | null>(null);
  const isOpen = toggled.value ?? startsOpen;
  const point = (): void => setSignal(playback.pointedLine, line.key);
  const leave = (): void => void (playback.pointedLine.value === line.key && setSignal(playback.pointedLine, null));
  const toggle = (event: Event): void => {
    event.preventDefault();
    toggled.value = !isOpen;
    const item = (event.currentTarget as HTMLElement).closest('li');
    if (!isOpen) requestAnimationFrame(() => item?.scrollIntoView({ block: 'nearest' }));
  };
  const show = (): void => {
    point();
    playback.boardView.value?.cameraController.bringIntoView(line.places[line.places.length - 1], true);
  };
  return (
    <li
      class={`told ${classOf(line, reader)}`}
      data-headline={(isHeadline && !isOpen) || undefined}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && point()}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && leave()}
      onFocusIn={({ target }) => (target as Element).matches(':focus-visible') && point()}
      onFocusOut={({ currentTarget }) => currentTarget.matches(':hover') || leave()}
    >
      <details open={isOpen}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
        <summary onClick={toggle}>{inPlayerUnit(line.text)}</summary>
        {isOpen && line.places.length > 0 && (
          <button type="button" class="slim" onClick={show}>
            Show on the board
          </button>
        )}
        {isOpen && (
          <ol class="rolls">
            {rollsBehind(line, reader).map((roll, place) => (
              <RollItem key={place} line={roll} />
            ))}
          </ol>
        )}
      </details>
    </li>
  );
}

/** A line that has scrolled partly under a headline is not drawn, unless it is open or the newest. */
function hideCoveredLines(list: HTMLElement): void {
  const pinned = [...list.querySelectorAll(':scope > [style]')].map((item) => item.getBoundingClientRect());
  const lines = [...list.querySelectorAll(':scope > :not([style])')];
  const newest = lines.findLast((line) => line.matches('.told'));
  const covered = lines.filter((line) => {
    const { top, bottom } = line.getBoundingClientRect();
    const isUnder = pinned.some((box) => top < box.bottom - OVERLAP_ALLOWED && bottom > box.top + OVERLAP_ALLOWED);
    return isUnder && line !== newest && !line.querySelector('[open]');
  });
  for (const line of list.children) line.toggleAttribute('data-covered', covered.includes(line));
}

/** Has the headlines stick to the top of the list, one under another. With little room, the graver or later is kept. */
function stackHeadlines(list: HTMLElement): void {
  for (const item of list.querySelectorAll<HTMLElement>(':scope > [style]')) item.removeAttribute('style');
  const items = [...list.querySelectorAll<HTMLElement>('[data-headline]')];
  const room = list.clientHeight * (1 - LATEST_SHARE);
  while (items.length > 1 && sum(items.map(({ offsetHeight }) => offsetHeight)) > room) {
    const lesser = items.findIndex((item) => !item.matches('.grave'));
    items.splice(Math.max(0, lesser), 1);
  }
  let top = 0;
  for (const item of items) {
    Object.assign(item.style, { position: 'sticky', top: `${top}px` });
    top += item.offsetHeight;
  }
  list.style.scrollPaddingTop = `${top}px`;
  hideCoveredLines(list);
}

/** Keys that come from outside land on the newest line, and not on the oldest. */
function enterAtNewest({ currentTarget: list, target, relatedTarget }: TargetedFocusEvent<HTMLElement>): void {
  const lines = [...list.querySelectorAll('summary')];
  const isEntering = target === lines[0] && !list.contains(relatedTarget as Node | null);
  if (isEntering && lines[0].matches(':focus-visible')) focusOn(lines.at(-1));
}

/** The latest lines of the story, scrolled to the newest whenever it grows or is unfolded. */
export function StoryList({ playback }: { playback: Playback }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const { lines, headlines } = playback.recentStory.value;
  // A player who unfolds a card would lose the story under its rolls, but a game master reads them all.
  const startsOpen = areDetailsOpen.value && isAtGameMastersTable.value;
  const toNewest = (): void => {
    if (!list.current) return;
    stackHeadlines(list.current);
    list.current.scrollTop = list.current.scrollHeight;
  };
  // An earlier line can grow, or become a headline, while the newest stays the same.
  useLayoutEffect(() => stackHeadlines(list.current as HTMLElement), [lines]);
  useLayoutEffect(toNewest, [lines.length, lines.at(-1), startsOpen]);
  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    // It has no width while it is folded away. Its height also changes as a line is opened, which must not scroll it.
    let width = element.offsetWidth;
    const watcher = new ResizeObserver(() => {
      if (element.offsetWidth !== width) toNewest();
      width = element.offsetWidth;
    });
    const restack = (): void => stackHeadlines(element);
    watcher.observe(element, { box: 'border-box' });
    element.addEventListener('toggle', restack, true);
    element.addEventListener('scroll', () => hideCoveredLines(element), { passive: true });
    return () => watcher.disconnect();
  }, []);
  return (
    <ol class="log story" ref={list} onFocusIn={enterAtNewest}>
      {lines.map((line) =>
        line.isHeading ? (
          <li key={line.key} class="heading">
            {line.text}
          </li>
        ) : (
          <StoryItem
            key={line.key}
            line={line}
            playback={playback}
            isHeadline={headlines.includes(line)}
            startsOpen={startsOpen}
          />
        ),
      )}
    </ol>
  );
}
