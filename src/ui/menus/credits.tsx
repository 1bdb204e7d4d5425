import type { JSX } from 'preact';
import { CloseButton, Dialog } from '../dialog';

export function Credits({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Credits" onClose={onClose}>
      <p>
        The numbers and mechanics follow the Pathfinder Roleplaying Game’s Core Rulebook and Ultimate Combat. Mangonel
        is not affiliated with or endorsed by their publisher, Paizo.
      </p>
      <p>
        The classic rules for direct fire follow AD&amp;D’s Player’s Option: Combat &amp; Tactics. Mangonel is not
        affiliated with or endorsed by its publisher, TSR, now Wizards of the Coast.
      </p>
      <p>
        The icons are Game Icons, by Lorc, Delapouite and the other artists of{' '}
        <a href="https://game-icons.net">game-icons.net</a>, under{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. They are simplified and recoloured here.
      </p>
      <p>The typefaces are Cinzel, Alegreya Sans and Source Sans 3, under the SIL Open Font License.</p>
      <p>Built with Phaser, Preact, Immer, Zod, rot.js, howler.js and Workbox, among others.</p>
      <CloseButton onClose={onClose} />
    </Dialog>
  );
}
