import type { JSX } from 'preact';
import type { EditorExits } from '../editor/editor-screen';
import { fingerprint } from '../forge/fingerprint';
import type { Kept } from '../play/levels/library';
import { staging } from '../scene/restaging';
import { duelOf } from '../ui/aims';
import { Backdrop } from '../ui/menus/backdrop';
import { Briefing } from '../ui/menus/briefing';
import { LevelList } from '../ui/menus/level-list';
import { LevelProblems } from '../ui/menus/level-problems';
import { Title } from '../ui/menus/title';
import { OfflineNotice } from '../ui/offline/notice';
import { Complaint, SaveList } from '../ui/saves/save-list';
import { Boundary, TroubleDialog } from '../ui/trouble/trouble-guard';
import { openFile, openLink } from './arrivals';
import {
  begin,
  complaint,
  edit,
  enterCampaign,
  enterLists,
  goTo,
  type Menu,
  mine,
  offerSkirmish,
  playtest,
  resumeEditing,
  screen,
  shelf,
  standings,
  tutorial,
  withLevel,
} from './screens';

const onFile = (file: File): Promise<void> => openFile(file.name, file);
const toTitle = (): void => goTo({ name: 'title' });
const toBriefing = (text: string, kept?: Kept): void =>
  withLevel('The level', text, (written) => goTo({ name: 'briefing', written: { ...written, kept } }));

const EDITOR_EXITS: EditorExits = {
  onLeave: () => goTo({ name: 'levels', tab: 'mine' }),
  onPlay: playtest,
  onOpen: edit,
  onFile,
};

function Menus({ now }: { now: Menu }): JSX.Element {
  switch (now.name) {
    case 'title':
      return (
        <Title
          shelf={shelf}
          onPlay={() => tutorial.play()}
          onTutorial={() => tutorial.begin()}
          onCampaign={enterCampaign}
          onSkirmish={() => offerSkirmish('title')}
          onDuel={() => enterLists('duel')}
          onTournament={() => enterLists('tournament')}
          onSaves={() => goTo({ name: 'saves' })}
          onEditor={resumeEditing}
        />
      );
    case 'saves':
      return <SaveList shelf={shelf} onBack={toTitle} />;
    case 'campaign':
      return (
        <now.Campaign
          shelf={shelf}
          onBegin={(text, terms) => withLevel('The siege', text, (written) => begin(written, terms, now))}
          onFile={onFile}
          onBack={toTitle}
        />
      );
    case 'duel':
      return <now.lists.DuelSetup onChoose={toBriefing} onBack={toTitle} />;
    case 'tournament':
      return (
        <now.lists.Tournament
          standings={standings}
          shelf={shelf}
          onBegin={(level, text, terms) => begin({ level, text }, terms, now)}
          onBack={toTitle}
        />
      );
    case 'levels':
      return (
        <LevelList
          tab={now.tab ?? 'sieges'}
          mine={mine}
          onTab={(tab) => goTo({ name: 'levels', tab })}
          onChoose={toBriefing}
          onEdit={(kept) => edit(kept?.text, kept)}
          onSkirmish={() => offerSkirmish('levels')}
          onFile={onFile}
          onLink={openLink}
          onBack={toTitle}
        />
      );
    case 'briefing': {
      const { written, last } = now;
      const mark = fingerprint([written.text]);
      const unfinished = shelf.unfinished.value.find(({ card }) => card?.level === mark);
      return (
        <Briefing
          key={written}
          level={written.level}
          last={last}
          unfinished={unfinished?.card ?? undefined}
          onContinue={() => unfinished && shelf.open(unfinished.id)}
          onBegin={(terms) => begin(written, terms)}
          onEdit={() => edit(written.text, written.kept)}
          onBack={() =>
            duelOf(written.level.objective) && !written.kept
              ? enterLists('duel')
              : goTo({ name: 'levels', tab: written.kept ? 'mine' : 'sieges' })
          }
        />
      );
    }
  }
}

function Screen(): JSX.Element {
  const now = screen.value;
  if (now.name === 'battle') return <now.Battle key={now.opening} opening={now.opening} exits={now.exits} />;
  if (now.name === 'editor') return <now.Editor key={now.bench} bench={now.bench} mine={mine} exits={EDITOR_EXITS} />;
  return (
    <main class="menus">
      <Backdrop covered={now.name !== 'title'} />
      <Menus now={now} />
      {'Generator' in now && now.Generator && (
        <now.Generator
          action="Play this castle"
          onChoose={toBriefing}
          onClose={() => goTo({ name: now.name, tab: now.tab })}
        />
      )}
      {now.name === 'title' && <OfflineNotice />}
      <Complaint shelf={shelf} />
    </main>
  );
}

export function App(): JSX.Element {
  const [faulty, now] = [complaint.value, screen.value];
  const close = (): void => void Object.assign(complaint, { value: null });
  const mend = (): void => {
    close();
    void edit(faulty?.text, faulty?.kept);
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
