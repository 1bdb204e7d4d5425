import scroll from 'game-icon:scroll-unfurled';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { CloseButton, Dialog } from '../../components/dialog';
import { PanelToggle } from '../../components/panel-toggle';
import { boundKey } from '../../input/keyboard/bindings';
import { setSignal } from '../../set-signal';
import type { Playback } from '../playback';
import { RollItem, StoryList } from './story-list';
import './log.css';

export function LogPanel({ playback, onRecap }: { playback: Playback; onRecap?: () => void }): JSX.Element {
  return (
    <>
      <PanelToggle name="Log" icon={scroll} />
      <section class="panel log-panel" aria-label="Log">
        <h2>
          <span>Log</span>
          {onRecap && (
            <button
              type="button"
              class="slim"
              title={`Watch the enemy’s last turn again (${boundKey('recap')})`}
              onClick={onRecap}
            >
              Recap
            </button>
          )}
          <button type="button" class="slim" onClick={() => setSignal(playback.dialog, 'log')}>
            Every roll
          </button>
        </h2>
        <StoryList playback={playback} />
      </section>
    </>
  );
}

export function FullLogDialog({ playback, onClose }: { playback: Playback; onClose: () => void }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const lines = playback.story.value.everyRoll(playback.index.value);
  useEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [lines.at(-1)?.key]);
  return (
    <Dialog title="Every roll" kind="wide" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <ol class="log" ref={list} tabIndex={0}>
        {lines.map((line) => (
          <RollItem key={line.key} line={line} />
        ))}
      </ol>
      <CloseButton onClose={onClose} />
    </Dialog>
  );
}
