import type { Level } from '../level/level';
import { readLevel } from '../level/read-level';
import type { Kept } from '../play/levels/library';
import { begun, type Terms, takenOver, termsOf } from '../play/record/beginning';
import type { Loaded } from '../play/saves/vault';
import { duelOf } from '../ui/aims';
import { Lineup } from '../ui/menus/lineup';
import { noteVictory } from '../ui/menus/victories';
import type { Exits, Opening } from '../ui/sitting/sitting';
import { Standings } from '../ui/tournament/standings';
import { complaint, goTo, mine, query, type Screen, screen, shelf, type Written } from './screen';
import { Tutorial } from './tutorial';

export const standings = new Standings();
export const tutorial = new Tutorial(shelf, {
  toBattle: (chronicle) => sitDown({ chronicle, slot: null }, { name: 'title' }),
  toLevels: () => goTo({ name: 'levels' }),
  toCampaign: enterCampaign,
});

/** With `?seed=N` in the address, the dice fall the same way each time. */
function freshSeed(): number {
  return Number(query.get('seed')) || crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Goes on with a level's text if it is sound, and otherwise lists its problems. */
export function withLevel(file: string, text: string, then: (written: Written) => void): void {
  const { level, problems } = readLevel(text);
  if (level) then({ level, text });
  else complaint.value = { file, problems, text };
}

/** Fetches and starts what a battle needs, while the player reads about it. */
export async function prepareBattle(): Promise<void> {
  const [{ openTheatre }] = await Promise.all([
    import('../scene/theatre'),
    import('../ui/sitting/sitting-screen'),
    loadCampaign(),
  ]);
  await openTheatre();
}

async function sitDown(opening: Opening, home: Screen): Promise<void> {
  const { SittingScreen: Battle } = await import('../ui/sitting/sitting-screen');
  const { chronicle } = opening;
  const { title, level: text } = chronicle.origin;
  const testing = home.name === 'editor';
  await standings.refresh();
  const serial = !testing && standings.isLatest(text);
  const duelling = !!duelOf(chronicle.origin.opening.state.objective);
  const again = (seating = chronicle.position.seating, level = text): void =>
    withLevel(title, level, (written) => begin(written, { ...termsOf(chronicle), seating }, home));
  const exits: Exits = {
    testing,
    onward: serial ? 'On with the tournament' : undefined,
    onEnd: () => void (serial ? standings.note(chronicle) : testing || noteVictory(chronicle)),
    onLeave: () => goTo(home),
    onChoose: () =>
      testing ? goTo(home) : serial || duelling ? enterLists(serial ? 'tournament' : 'duel') : goTo({ name: 'levels' }),
    onAgain: () =>
      testing
        ? again()
        : withLevel(title, text, (written) => goTo({ name: 'briefing', written, last: termsOf(chronicle) })),
    onRematch: again,
    onTakeOver: (moment, seating) =>
      sitDown({ chronicle: takenOver(chronicle, moment, seating, freshSeed()), slot: null }, home),
    ...(!testing && (await tutorial.exitsFor(chronicle))),
    ...(!testing &&
      (await (await loadCampaign()).campaignExits(chronicle, enterCampaign, (level) => again(undefined, level)))),
  };
  goTo({ name: 'battle', opening, exits, Battle });
}

export function begin({ level, text }: Written, terms: Terms, home: Screen = { name: 'title' }): Promise<void> {
  return sitDown({ chronicle: begun(level, text, terms, freshSeed()), slot: null }, home);
}

/** Against the AI, on the side and by the rules that the level suggests. Leaving comes back to the editor as it was. */
export function playtest(level: Level, text: string): Promise<void> {
  const { playAs, rules, fog } = level;
  return begin({ level, text }, { seating: new Lineup(playAs).seating, rules, fog }, screen.value);
}

/** With no text, a blank level. */
export async function edit(text?: string, kept: Kept | null = null): Promise<void> {
  const { EditorScreen: Editor, Manuscript, Workbench, blankLevel } = await import('../editor/editor');
  goTo({ name: 'editor', Editor, bench: new Workbench(new Manuscript(mine.library, text ?? blankLevel(), kept)) });
}

/** The level that was last worked on, or else a blank one. */
export async function resumeEditing(): Promise<void> {
  await mine.refresh();
  const [latest] = mine.levels.value;
  await edit(latest?.text, latest);
}

export async function offerSkirmish(over: 'title' | 'levels'): Promise<void> {
  goTo({ name: over, Generator: (await import('../ui/menus/skirmish')).Skirmish });
}

export async function enterLists(name: 'duel' | 'tournament'): Promise<void> {
  const [lists] = await Promise.all([import('../ui/tournament/tournament'), standings.refresh()]);
  goTo({ name, lists });
}

export function loadCampaign(): Promise<typeof import('../ui/campaign/campaign')> {
  return import('../ui/campaign/campaign');
}

export async function enterCampaign(): Promise<void> {
  const { CampaignScreen: Campaign, careers } = await loadCampaign();
  await careers.refresh();
  goTo({ name: 'campaign', Campaign });
}

export function openSaved(loaded: Loaded, watching: boolean): Promise<void> {
  return sitDown({ ...loaded, watching }, { name: watching ? 'saves' : 'title' });
}
