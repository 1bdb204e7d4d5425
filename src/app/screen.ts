import { effect, signal } from '@preact/signals';
import type { EditorScreen, Workbench } from '../editor/editor';
import type { Level } from '../level/level';
import type { Problem } from '../level/source';
import type { Kept } from '../play/levels/library';
import type { Terms } from '../play/record/beginning';
import type { CampaignScreen } from '../ui/campaign/campaign';
import type { Tab } from '../ui/menus/level-list';
import { MyLevels } from '../ui/menus/my-levels';
import type { Skirmish } from '../ui/menus/skirmish';
import { SaveShelf } from '../ui/saves/shelf';
import type { Exits, Opening } from '../ui/sitting/sitting';
import type { SittingScreen } from '../ui/sitting/sitting-screen';
import type * as Lists from '../ui/tournament/tournament';

/** A sound level, its text, and its place in My Levels if it has one. */
export interface Written {
  level: Level;
  text: string;
  kept?: Kept;
}

export type Menu =
  | { name: 'saves' }
  | { name: 'campaign'; Campaign: typeof CampaignScreen }
  | { name: 'duel' | 'tournament'; lists: typeof Lists }
  | { name: 'title' | 'levels'; tab?: Tab; Generator?: typeof Skirmish }
  | { name: 'briefing'; written: Written; last?: Terms };

export type Screen =
  | Menu
  | { name: 'editor'; bench: Workbench; Editor: typeof EditorScreen }
  | { name: 'battle'; opening: Opening; exits: Exits; Battle: typeof SittingScreen };

/** While a level is open in the editor the address ends in this and its id, so that a reload comes back to it. */
export const EDIT_HASH = '#edit=';

export const query = new URLSearchParams(location.search);
export const screen = signal<Screen>({ name: 'title' });
/** What is wrong with a level that has just come in. It is shown over whatever is on screen, which it leaves alone. */
export const complaint = signal<{
  file: string;
  problems: Problem[];
  kind?: string;
  text?: string;
  kept?: Kept;
} | null>(null);
export const mine = new MyLevels();
export const shelf = new SaveShelf();

export function goTo(next: Screen): void {
  screen.value = next;
  if (next.name === 'levels') void mine.refresh();
  if (next.name !== 'battle' && next.name !== 'editor') void shelf.refresh();
}

export function keepAddress(): void {
  effect(() => {
    const now = screen.value;
    const hash = now.name === 'editor' ? EDIT_HASH + (now.bench.manuscript.kept.value?.id ?? '') : '';
    if (hash ? hash !== location.hash : location.hash.startsWith(EDIT_HASH))
      history.replaceState(null, '', location.pathname + location.search + hash);
  });
}
