import '../ui/styles/fonts.css';
import '../ui/styles/base.css';
import '../ui/styles/controls.css';
import '../ui/styles/dialogs.css';
import '../ui/styles/menus.css';
import '../ui/styles/battle.css';
import '../ui/styles/compact.css';
import { render } from 'preact';
import { watchInput } from '../ui/access/input';
import { keepCopy } from '../ui/offline/copy';
import { Shelf } from '../ui/rulebook/shelf';
import { applySettings } from '../ui/settings/apply';
import { watchForTrouble } from '../ui/trouble/trouble';
import { App, loadGame } from './app';
import { goTo, keepAddress, query } from './screen';
import { startSound } from './sound';

watchForTrouble();
applySettings();
watchInput();
goTo({ name: 'title' });
// These do not wait for the game: a drop that nothing catches takes the browser away to the file.
addEventListener('dragover', (event) => void (event.dataTransfer?.types.includes('Files') && event.preventDefault()));
addEventListener('drop', async (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  await (await loadGame()).openDropped(file);
});
const welcome = async (): Promise<void> => (await loadGame()).welcome();
// An address that names a level goes straight to it. Otherwise the title does not wait for the game.
if (location.hash || query.has('level')) await welcome();
else setTimeout(welcome);
keepAddress();
render(
  <>
    <App />
    <Shelf />
  </>,
  document.body,
);
setTimeout(startSound);
if (import.meta.env.PROD) keepCopy();
