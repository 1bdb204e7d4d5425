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
import { App } from './app';
import { welcome } from './arrivals';
import { keepAddress } from './screens';

watchForTrouble();
applySettings();
watchInput();
await welcome();
keepAddress();
render(
  <>
    <App />
    <Shelf />
  </>,
  document.body,
);
if (import.meta.env.PROD) keepCopy();
