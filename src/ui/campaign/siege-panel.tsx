import type { JSX } from 'preact';
import { commandsIn, takesGold } from '../../level/campaign/provisions';
import type { Siege } from '../../level/campaign/read-campaign';
import { isWon, medalsAt, type Progress } from '../../play/campaign/progress';
import { engineRow } from '../../rules/kinds';
import { capitalised, counted, goldPieces } from '../../rules/words';
import { aimOf, conditionsOf } from '../aims';
import { LevelPicture } from '../menus/level-picture';
import { Troops } from '../menus/troops';
import { prose } from '../prose';
import { Medals } from './medals';

function provisionsFor(siege: Siege, progress: Progress): string {
  const posts = commandsIn(siege.level).slice(0, progress.veterans.length);
  const sentences = [
    ...posts.map(({ engine }, turn) => `${progress.veterans[turn].name} leads a ${engineRow(engine).name}.`),
    isWon(progress, siege)
      ? 'To fight it again risks nothing, and takes none of your gold.'
      : progress.gold > 0 &&
        takesGold(siege) &&
        `You can spend your ${goldPieces(progress.gold)} before it begins, or keep it.`,
  ];
  return prose(sentences);
}

/** The briefing for the siege that is chosen on the map. */
export function SiegePanel({
  siege,
  number,
  progress,
}: {
  siege: Siege;
  number: number;
  progress: Progress;
}): JSX.Element {
  const { level, idea, pay } = siege;
  const { playAs, lulls } = level;
  const facts = [idea && `New: ${idea}`, counted(level.rounds, 'round'), lulls && counted(lulls.length + 1, 'assault')];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard can do only if it has the focus
    <article class={`siege ${playAs}`} tabIndex={0} aria-label={level.name}>
      <h2>
        {number}. {level.name}
      </h2>
      <LevelPicture level={level} side={playAs} />
      <p class="whose" title={conditionsOf(level)}>
        {capitalised(playAs === 'attacker' ? 'attack' : 'defend')}: {aimOf(level.objective, playAs).toLowerCase()}
      </p>
      <small>{facts.filter(Boolean).join(' · ')}</small>
      <p class="story">{level.briefing}</p>
      <h3>Medals{pay > 0 && `, at ${goldPieces(pay)} each`}</h3>
      <Medals goals={siege.medals} stateOf={(medal) => (medalsAt(progress, siege).includes(medal) ? 'won' : '')} />
      <h3>Your army</h3>
      <span class="army">
        <Troops placements={level.placements.filter(({ side }) => side === playAs)} />
      </span>
      <small>{provisionsFor(siege, progress)}</small>
      <h3>Terms</h3>
      <small>{conditionsOf(level)}</small>
    </article>
  );
}
