import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { fingerprint } from '../forge/fingerprint';
import type { Level } from '../level/level';
import { type Reading, readLevel, refusalBySize } from '../level/read-level';
import { SHIPPED_LEVELS } from '../level/shipped';
import type { Problem } from '../level/source';
import { begun, type Terms, takenOver, termsOf } from '../play/record/beginning';
import { SERVED_LEVEL } from '../play/served-level';
import { Backdrop } from '../ui/menus/backdrop';
import { Briefing } from '../ui/menus/briefing';
import { LevelList, LevelProblems } from '../ui/menus/level-list';
import { Title } from '../ui/menus/title';
import { Complaint, SaveList } from '../ui/saves/save-list';
import { SaveShelf } from '../ui/saves/shelf';
import type { Exits, Opening } from '../ui/sitting/sitting';
import type { SittingScreen } from '../ui/sitting/sitting-screen';

interface Written {
  level: Level;
  text: string;
}

type Screen =
  | { name: 'title' | 'saves' }
  | { name: 'levels'; faulty?: { file: string; problems: Problem[] } }
  | { name: 'briefing'; written: Written; last?: Terms }
  | { name: 'battle'; opening: Opening; exits: Exits; Battle: typeof SittingScreen };

const query = new URLSearchParams(location.search);
const shipped = new Map(
  [...SHIPPED_LEVELS].map(([name, text]) => [name, { text, level: readLevel(text).level as Level }]),
);
const screen = signal<Screen>({ name: 'title' });
const shelf = new SaveShelf((loaded, watching) => sitDown({ ...loaded, watching }, watching ? 'saves' : 'title'));

function goTo(next: Screen): void {
  screen.value = next;
  if (next.name !== 'battle') void shelf.refresh();
}

/** With `?seed=N` in the address, the dice fall the same way each time. */
function freshSeed(): number {
  return Number(query.get('seed')) || crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Goes on with a level's text if it is sound, and otherwise lists its problems. */
function withLevel(
  file: string,
  text: string,
  then: (written: Written) => void,
  { level, problems }: Reading = readLevel(text),
): void {
  if (level) then({ level, text });
  else goTo({ name: 'levels', faulty: { file, problems } });
}

async function sitDown(opening: Opening, leaveTo: 'title' | 'saves' = 'title'): Promise<void> {
  const { SittingScreen: Battle } = await import('../ui/sitting/sitting-screen');
  const { chronicle } = opening;
  const { title, level: text } = chronicle.origin;
  const exits: Exits = {
    onLeave: () => goTo({ name: leaveTo }),
    onChoose: () => goTo({ name: 'levels' }),
    onAgain: () => withLevel(title, text, (written) => goTo({ name: 'briefing', written, last: termsOf(chronicle) })),
    onRematch: (seating) => withLevel(title, text, (written) => begin(written, { ...termsOf(chronicle), seating })),
    onTakeOver: (moment, seating) =>
      sitDown({ chronicle: takenOver(chronicle, moment, seating, freshSeed()), slot: null }),
  };
  goTo({ name: 'battle', opening, exits, Battle });
}

function begin({ level, text }: Written, terms: Terms): Promise<void> {
  return sitDown({ chronicle: begun(level, text, terms, freshSeed()), slot: null });
}

async function openFile(name: string, file: Blob): Promise<void> {
  const refusal = refusalBySize(file.size) ?? undefined;
  withLevel(name, refusal ? '' : await file.text(), (written) => goTo({ name: 'briefing', written }), refusal);
}

/** Opens the level that the address names: a shipped one, or the one that `mangonel play` is serving. */
export async function openLinkedLevel(): Promise<void> {
  const name = query.get('level') ?? '';
  const written = shipped.get(name);
  const response = name === SERVED_LEVEL ? await fetch(SERVED_LEVEL) : null;
  if (response?.ok) await openFile(name, await response.blob());
  else goTo(written ? { name: 'briefing', written } : { name: 'title' });
}

function Menus({ now }: { now: Exclude<Screen, { name: 'battle' }> }): JSX.Element {
  const [toTitle, toLevels, toSaves] = (['title', 'levels', 'saves'] as const).map((name) => () => goTo({ name }));
  switch (now.name) {
    case 'title':
      return <Title shelf={shelf} onPlay={toLevels} onSaves={toSaves} />;
    case 'saves':
      return <SaveList shelf={shelf} onBack={toTitle} />;
    case 'levels': {
      const levels = [...shipped.values()];
      return (
        <>
          <LevelList
            levels={levels.map(({ level }) => level)}
            onChoose={(place) => goTo({ name: 'briefing', written: levels[place] })}
            onFile={(file) => openFile(file.name, file)}
            onBack={toTitle}
          />
          {now.faulty && <LevelProblems {...now.faulty} onClose={toLevels} />}
        </>
      );
    }
    case 'briefing': {
      const { written, last } = now;
      const mark = fingerprint([written.text]);
      const unfinished = shelf.unfinished.value.find(({ card }) => card?.level === mark);
      return (
        <Briefing
          level={written.level}
          last={last}
          unfinished={unfinished?.card ?? undefined}
          onContinue={() => unfinished && shelf.open(unfinished.id)}
          onBegin={(terms) => begin(written, terms)}
          onBack={toLevels}
        />
      );
    }
  }
}

export function App(): JSX.Element {
  const now = screen.value;
  if (now.name === 'battle') return <now.Battle key={now.opening} opening={now.opening} exits={now.exits} />;
  return (
    <main class="menus">
      <Backdrop level={(shipped.get('siege') as Written).level} />
      <Menus now={now} />
      <Complaint shelf={shelf} />
    </main>
  );
}
