import { computed } from '@preact/signals';
import type { EditorHooks } from '../../editor/editor-screen';
import { levelTitle } from '../../level/title';
import { soloSeating } from '../../match/seating';
import { myLevels } from '../../storage/levels/my-levels';
import { type Address, formatAddress } from '../../ui/navigation/address';
import { amendAddress } from '../../ui/navigation/current-address';
import type { AppScreen } from '../app-screen';
import { importFile } from '../imports';
import { findLevelAt, levelAddress } from '../level-address';
import { currentScreen, goUp, navigate } from '../navigation';
import { newBattleScreenOn } from './battle';
import { missingLevelScreen } from './missing';

const HOOKS: EditorHooks = {
  onLeave: () => goUp({ page: 'levels', subject: 'mine' }),
  // Unless the author has chosen, a playtest is against the AI, on the side that the level suggests.
  onPlay: ({ playAs, rules, fog }, text, seating = soloSeating(playAs, 'normal')) =>
    navigate(newBattleScreenOn(text, { seating, rules, fog }, true)),
  onOpen: (text, stored) => navigate(levelAddress('edit', { text, stored })),
  onFile: importFile,
};

/** An address that names no level opens a blank one. After a playtest, the editor comes back as it was. */
export async function editorScreen(opened: Address): Promise<AppScreen> {
  const behind = currentScreen.value?.editor;
  if (behind && formatAddress(behind.address) === formatAddress(opened)) return behind;
  const { EditorScreen, LevelDocument, EditorController, blankLevel, exportLevel } = await import('../../editor');
  const found = opened.subject || opened.params?.text ? await findLevelAt(opened) : { text: blankLevel() };
  if (!found) return missingLevelScreen(opened);
  const levelDocument = new LevelDocument(myLevels.store, found.text, found.stored);
  const editor = new EditorController(levelDocument);
  // The first change stores the level in My Levels, which gives it an id.
  const id = computed(() => levelDocument.stored.value?.id);
  const addressOf = (subject?: string): Address => (subject ? { page: opened.page, subject, params: {} } : opened);
  return {
    get address() {
      return addressOf(id.peek());
    },
    kind: 'editor',
    title: () => `${levelTitle(levelDocument.parsed.value.source)} · Level editor`,
    render: () => <EditorScreen key={editor} editor={editor} hooks={HOOKS} />,
    open: () => id.subscribe((subject) => subject && amendAddress(addressOf(subject))),
    work: [
      {
        kind: 'level',
        store() {
          if (levelDocument.saveError.value) levelDocument.store();
          return levelDocument.settled;
        },
        saveError: () => levelDocument.saveError.value,
        export: () => exportLevel(levelDocument),
      },
    ],
  };
}

/** The level that was last worked on, or else a blank one. */
export async function latestEditorScreen(): Promise<AppScreen> {
  await myLevels.refresh();
  return editorScreen({ page: 'edit', subject: myLevels.levels.value[0]?.id });
}
