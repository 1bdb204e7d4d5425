import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { BOWSHOT } from '../../rules';
import { squaresText } from '../../util/distance';
import { bindChoice, Choice } from '../components/choice';
import { CloseButton, Dialog } from '../components/dialog';
import { inPlayerUnit } from '../distance-unit';
import { ControlsHelp } from '../input/controls-help';
import { setSignal } from '../set-signal';

const BASICS = [
  ['Look, then commit.', 'Select a piece and point at a target, or tap it. The card shows the exact odds first.'],
  ['Knock out the bottom block.', 'Those above it drop and crack. An empty stack is rubble, and rubble is a road in.'],
  ['Engines aim first.', 'They cannot fire in the turn they aim. A red crosshair shows where the enemy is aiming.'],
  ['Orders stand.', 'They go on each time you end the turn. Fast-forward plays quiet rounds until one needs you.'],
  [
    'Mind the bows.',
    `They reach ${squaresText(BOWSHOT)}. Keep your men back until the breach is near, then storm together.`,
  ],
  ['Or go over.', 'Bridge the moat, then raise a ladder or roll up a tower. A defender can push a ladder down.'],
  ['Wood burns.', 'Fire eats it each round, and spreads. A soldier beside a fire can put it out.'],
  [
    'Look it up.',
    'A line of the log opens into its rolls. Each modifier there, or in a pinned card, links to the rulebook.',
  ],
  ['Nobody fights to the last.', 'A side surrenders at a quarter of its men. The defender wins if the rounds run out.'],
];

const PAGES = {
  Basics: null,
  Marks: null,
  'Mouse and touch': 'pointer',
  Keys: 'keyboard',
  Gamepad: 'gamepad',
} as const;
type Page = keyof typeof PAGES;

/** The title screen has the help too, and must load without the board's code. */
function LazyMarkLegend(): JSX.Element | null {
  const legend = useSignal<JSX.Element | null>(null);
  useEffect(() => {
    void import('../marks/mark-legend')
      .then(
        ({ MarkLegend }) => <MarkLegend />,
        () => <p>This page could not be loaded. Check that the game is still being served.</p>,
      )
      .then((page) => setSignal(legend, page));
  }, []);
  return legend.value;
}

export function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const page = useSignal<Page>('Basics');
  const sheet = PAGES[page.value];
  return (
    <Dialog title="How to play" kind="tabbed wide help" onClose={onClose}>
      <Choice label="Page" kind="choice tabs" of={Object.keys(PAGES) as Page[]} {...bindChoice(page)}>
        {(name) => name}
      </Choice>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys have to reach it */}
      <section aria-label={page.value} tabIndex={0}>
        {sheet ? (
          <ControlsHelp on={sheet} />
        ) : page.value === 'Marks' ? (
          <LazyMarkLegend />
        ) : (
          <ul>
            {BASICS.map(([lead, rest]) => (
              <li key={lead}>
                <b>{lead}</b> {inPlayerUnit(rest)}
              </li>
            ))}
          </ul>
        )}
        {sheet === 'keyboard' && <small>You can change them in Settings.</small>}
      </section>
      <CloseButton onClose={onClose} />
    </Dialog>
  );
}
