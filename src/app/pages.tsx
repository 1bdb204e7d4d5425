import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { EditorExits } from '../editor/editor-screen';
import { fingerprint } from '../forge/fingerprint';
import type { Kept } from '../play/levels/library';
import { duelOf } from '../ui/aims';
import { Briefing } from '../ui/menus/briefing';
import { LevelList } from '../ui/menus/level-list';
import { SaveList } from '../ui/saves/save-list';
import { openFile, openLink } from './arrivals';
import { begin, edit, enterLists, offerSkirmish, playtest, prepareBattle, standings, withLevel } from './doors';
import { goTo, type Menu, mine, shelf } from './screen';

/** A page is left alone this long, to draw its picture. */
const READING_MS = 700;

const onFile = (file: File): Promise<void> => openFile(file.name, file);
const toTitle = (): void => goTo({ name: 'title' });
const toBriefing = (text: string, kept?: Kept): void =>
  withLevel('The level', text, (written) => goTo({ name: 'briefing', written: { ...written, kept } }));

export const EDITOR_EXITS: EditorExits = {
  onLeave: () => goTo({ name: 'levels', tab: 'mine' }),
  onPlay: playtest,
  onOpen: edit,
  onFile,
};

function Page({ now }: { now: Menu }): JSX.Element | null {
  switch (now.name) {
    case 'title':
      return null;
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
      const unfinished = shelf.unfinishedOn(fingerprint([written.text]));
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

/** Every menu but the title. */
export function Pages({ now }: { now: Menu }): JSX.Element {
  const leadsToBattle = ['briefing', 'campaign', 'tournament'].includes(now.name);
  useEffect(() => {
    const waiting = leadsToBattle ? setTimeout(prepareBattle, READING_MS) : undefined;
    return () => clearTimeout(waiting);
  }, [leadsToBattle]);
  return (
    <>
      <Page now={now} />
      {'Generator' in now && now.Generator && (
        <now.Generator
          action="Play this castle"
          onChoose={toBriefing}
          onClose={() => goTo({ name: now.name, tab: now.tab })}
        />
      )}
    </>
  );
}
