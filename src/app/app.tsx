import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Level } from '../level/level';
import { type Reading, readLevel, refusalBySize } from '../level/read-level';
import { SHIPPED_LEVELS } from '../level/shipped';
import type { Problem } from '../level/source';
import type { Seating } from '../play/match';
import { SERVED_LEVEL } from '../play/served-level';
import type { BattleScreen } from '../ui/battle/battle-screen';
import { Backdrop } from '../ui/menus/backdrop';
import { Briefing, type Choices } from '../ui/menus/briefing';
import { LevelList, LevelProblems } from '../ui/menus/level-list';
import { Title } from '../ui/menus/title';

type Screen =
  | { name: 'title' }
  | { name: 'levels'; faulty?: { file: string; problems: Problem[] } }
  | { name: 'briefing'; level: Level }
  /** `level` is as it was written, and `played` has the rules that the player chose. */
  | { name: 'battle'; level: Level; played: Level; seating: Seating; Battle: typeof BattleScreen };

const query = new URLSearchParams(location.search);
const shipped = new Map([...SHIPPED_LEVELS].map(([name, text]) => [name, readLevel(text).level as Level]));
const screen = signal<Screen>({ name: 'title' });

const goTo = (next: Screen) => (): void => {
  screen.value = next;
};

async function openFile(name: string, file: Blob): Promise<void> {
  const { level, problems }: Reading = refusalBySize(file.size) ?? readLevel(await file.text());
  screen.value = level ? { name: 'briefing', level } : { name: 'levels', faulty: { file: name, problems } };
}

/** With `?seed=N` in the address, the dice fall the same way each time. */
async function begin(level: Level, { side, ai, rules }: Choices): Promise<void> {
  const { BattleScreen: Battle } = await import('../ui/battle/battle-screen');
  const seed = Number(query.get('seed')) || crypto.getRandomValues(new Uint32Array(1))[0];
  screen.value = { name: 'battle', level, played: { ...level, rules }, seating: { side, ai, seed }, Battle };
}

/** Opens the level that the address names: a shipped one, or the one that `mangonel play` is serving. */
export async function openLinkedLevel(): Promise<void> {
  const name = query.get('level') ?? '';
  const level = shipped.get(name);
  const response = name === SERVED_LEVEL ? await fetch(SERVED_LEVEL) : null;
  if (level) screen.value = { name: 'briefing', level };
  else if (response?.ok) await openFile(name, await response.blob());
}

export function App(): JSX.Element {
  const now = screen.value;
  const toLevels = goTo({ name: 'levels' });
  if (now.name === 'battle') {
    const { Battle, level, played, seating } = now;
    return <Battle level={played} seating={seating} onAgain={goTo({ name: 'briefing', level })} onLeave={toLevels} />;
  }
  return (
    <main class="menus">
      <Backdrop level={shipped.get('siege') as Level} />
      {now.name === 'title' && <Title onPlay={toLevels} />}
      {now.name === 'levels' && (
        <LevelList
          levels={[...shipped.values()]}
          onChoose={(level) => goTo({ name: 'briefing', level })()}
          onFile={(file) => openFile(file.name, file)}
          onBack={goTo({ name: 'title' })}
        />
      )}
      {now.name === 'levels' && now.faulty && <LevelProblems {...now.faulty} onClose={toLevels} />}
      {now.name === 'briefing' && (
        <Briefing level={now.level} onBegin={(choices) => begin(now.level, choices)} onBack={toLevels} />
      )}
    </main>
  );
}
