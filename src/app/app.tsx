import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { staging } from '../scene/restaging';
import { Backdrop } from '../ui/menus/backdrop';
import { LevelProblems } from '../ui/menus/level-problems';
import { Title } from '../ui/menus/title';
import { OfflineNotice } from '../ui/offline/notice';
import { put } from '../ui/put';
import { Complaint } from '../ui/saves/complaint';
import { Boundary, TroubleDialog } from '../ui/trouble/trouble-guard';
import type * as Game from './game';
import { complaint, goTo, mine, screen, shelf } from './screen';

/** All that lies behind the title, which needs the rules and so is fetched apart from it. */
const game = signal<typeof Game | null>(null);

export async function loadGame(): Promise<typeof Game> {
  game.value ??= await import('./game');
  return game.value;
}

const door = (go: (loaded: typeof Game) => unknown) => (): void => void loadGame().then(go);

shelf.onOpen = (loaded, watching) => door(({ openSaved }) => openSaved(loaded, watching))();

function Screen(): JSX.Element | null {
  const [now, loaded] = [screen.value, game.value];
  if (now.name === 'battle') return <now.Battle key={now.opening} opening={now.opening} exits={now.exits} />;
  if (now.name === 'editor')
    return loaded && <now.Editor key={now.bench} bench={now.bench} mine={mine} exits={loaded.EDITOR_EXITS} />;
  return (
    <main class="menus">
      <Backdrop covered={now.name !== 'title'} />
      {now.name === 'title' && (
        <Title
          shelf={shelf}
          onPlay={door(({ tutorial }) => tutorial.play())}
          onTutorial={door(({ tutorial }) => tutorial.begin())}
          onCampaign={door(({ enterCampaign }) => enterCampaign())}
          onSkirmish={door(({ offerSkirmish }) => offerSkirmish('title'))}
          onDuel={door(({ enterLists }) => enterLists('duel'))}
          onTournament={door(({ enterLists }) => enterLists('tournament'))}
          onSaves={door(() => goTo({ name: 'saves' }))}
          onEditor={door(({ resumeEditing }) => resumeEditing())}
        />
      )}
      {loaded && <loaded.Pages now={now} />}
      {now.name === 'title' && <OfflineNotice />}
      <Complaint shelf={shelf} />
    </main>
  );
}

export function App(): JSX.Element {
  const [faulty, now] = [complaint.value, screen.value];
  const close = (): void => put(complaint, null);
  const mend = (): void => {
    close();
    void game.value?.edit(faulty?.text, faulty?.kept);
  };
  return (
    <>
      {/* A battle has a boundary of its own, inside which it can be staged again with no loss. */}
      <Boundary key={now.name === 'battle' ? 'battle' : staging.value}>
        <Screen />
      </Boundary>
      <TroubleDialog chronicle={now.name === 'battle' ? now.opening.chronicle : undefined} />
      {faulty && (
        <LevelProblems
          key={faulty}
          file={faulty.file}
          kind={faulty.kind}
          problems={faulty.problems}
          onMend={faulty.text ? mend : undefined}
          onClose={close}
        />
      )}
    </>
  );
}
