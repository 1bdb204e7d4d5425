import type { JSX } from 'preact';
import { type BattleState, duellistsOf, hpLeft, isSetDuel, maxHpOf, rowOf, type View } from '../../../battle';
import {
  ATTITUDE_EFFECTS,
  ATTITUDES,
  type CrowdStanding,
  crowdSizeOf,
  hitsToWin,
  SIDES,
  type Side,
  sum,
} from '../../../rules';
import { capitalised, counted, signed } from '../../../util/words';
import { RuleLink } from '../../rulebook/rule-link';
import './duel.css';

function CrowdMeter({ standing: { attitude, points, booed } }: { standing: CrowdStanding }): JSX.Element {
  const { favour } = ATTITUDE_EFFECTS[attitude];
  return (
    <p class="regard">
      <span class="meter" role="img" aria-label={`The crowd is ${attitude}`}>
        {ATTITUDES.map((each) => (
          <i key={each} class={`${each} ${each === attitude ? 'on' : ''}`} />
        ))}
      </span>
      <RuleLink to="crowds">
        {booed ? 'Booed off' : capitalised(attitude)} {favour !== 0 && signed(favour)}
      </RuleLink>
      {points > 0 && (
        <b title={counted(points, 'victory point')} role="img" aria-label={counted(points, 'victory point')}>
          ★{points}
        </b>
      )}
    </p>
  );
}

interface Props {
  view: View;
  /** The battle as it began, which still has the duellists who have since left the board. */
  opening: BattleState;
}

function SideScore({ view, opening, side }: Props & { side: Side }): JSX.Element {
  const { duel, crowd } = view;
  const duellists = duellistsOf(view, side);
  const entered = isSetDuel(view) ? duellistsOf(opening, side) : [];
  const team = entered.length > duellists.length ? entered : duellists;
  const [left, whole] = [sum(duellists.map((man) => Math.max(0, hpLeft(man)))), sum(team.map(maxHpOf))];
  const needed = duel && hitsToWin(duel.terms);
  const name =
    team.length === 1
      ? rowOf(team[0]).name
      : team.length > 1 && duellists.length > 0
        ? `${side}: ${duellists.length} of ${team.length}`
        : side;
  const fate =
    duel?.forfeitedBy === side
      ? 'Forfeited'
      : duel?.leaving?.side === side
        ? 'Withdrawing'
        : duellists.length === 0 && 'Down';
  return (
    <div class={`corner ${side}`}>
      <p>
        <b class="side-label">{capitalised(name)}</b>
        {duel && <span>{fate || (needed ? `${duel.hits[side]} of ${counted(needed, 'hit')}` : `${left} health`)}</span>}
      </p>
      {duel && (
        <span class="bar">
          <i style={{ width: `${(100 * left) / Math.max(1, whole)}%` }} />
        </span>
      )}
      {crowd && <CrowdMeter standing={crowd.standing[side]} />}
    </div>
  );
}

/** The duel's score, and the crowd's attitude to each side. */
export function Scoreboard({ view, opening }: Props): JSX.Element | null {
  if (!view.duel && !view.crowd) return null;
  return (
    <section class="scoreboard" aria-label="Score">
      {SIDES.map((side) => (
        <SideScore key={side} view={view} opening={opening} side={side} />
      ))}
      {view.crowd && <small>{capitalised(crowdSizeOf(view.crowd.people).name)}</small>}
    </section>
  );
}
