import type { JSX } from 'preact';
import { type CampaignSiege, canSpendGold, enginesForVeterans } from '../../level';
import { type CampaignProgress, isWon, medalsWonAt } from '../../match';
import { engineRow } from '../../rules';
import { describeVictoryConditions, objectiveLabel, paragraph } from '../../text';
import { capitalised, counted, formatGold } from '../../util/words';
import { inPlayerUnit } from '../distance-unit';
import { LevelPicture } from '../menus/level-picture';
import { Headcount, Troops } from '../menus/troops';
import { MedalList } from './medals';

function describeProvisions(siege: CampaignSiege, progress: CampaignProgress): string {
  const posts = enginesForVeterans(siege.level).slice(0, progress.veterans.length);
  const sentences = [
    ...posts.map(({ engine }, turn) => `${progress.veterans[turn].name} leads a ${engineRow(engine).name}.`),
    isWon(progress, siege)
      ? 'To fight it again risks nothing, and takes none of your gold.'
      : progress.gold > 0 &&
        canSpendGold(siege) &&
        `You can spend your ${formatGold(progress.gold)} before it begins, or keep it.`,
  ];
  return paragraph(sentences);
}

/** The briefing for the siege that is chosen on the map. */
export function SiegePanel({
  siege,
  number,
  progress,
}: {
  siege: CampaignSiege;
  number: number;
  progress: CampaignProgress;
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
      <p class="side-label" title={describeVictoryConditions(level)}>
        {capitalised(playAs === 'attacker' ? 'attack' : 'defend')}:{' '}
        {objectiveLabel(level.objective, playAs).toLowerCase()}
      </p>
      <small>{facts.filter(Boolean).join(' · ')}</small>
      <p class="story">{inPlayerUnit(level.briefing)}</p>
      <h3>Medals{pay > 0 && `, at ${formatGold(pay)} each`}</h3>
      <MedalList
        goals={siege.medals}
        stateOf={(medal) => (medalsWonAt(progress, siege).includes(medal) ? 'won' : '')}
      />
      <h3>Your army</h3>
      <span class="army">
        <Troops placements={level.placements.filter(({ side }) => side === playAs)} />
        <Headcount level={level} side={playAs} />
      </span>
      <small>{describeProvisions(siege, progress)}</small>
      <h3>Terms</h3>
      <small>{describeVictoryConditions(level)}</small>
    </article>
  );
}
