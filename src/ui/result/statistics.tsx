import type { JSX } from 'preact';
import type { EngineFate, EngineStats, HitStats } from '../../match';
import { pieceIcon } from '../../render';
import { SIDES, type Side } from '../../rules';
import { squaresText } from '../../util/distance';
import { clamp } from '../../util/math';
import { capitalised, counted, signed } from '../../util/words';
import { Icon } from '../components/icon';
import { inPlayerUnit } from '../distance-unit';

const GAUGE_DEVIATIONS = 3;

/** How far the hits are from what was expected, in standard deviations. */
function zScoreOf({ hits, expected, variance }: HitStats): number {
  return variance > 0 ? (hits - expected) / Math.sqrt(variance) : 0;
}

function luckLabel(zScore: number): string {
  if (Math.abs(zScore) < 1) return 'about par';
  return `${Math.abs(zScore) >= 2 ? 'very ' : ''}${zScore > 0 ? 'lucky' : 'unlucky'}`;
}

export function LuckGauges({
  luck,
  labelOf,
}: {
  luck: Record<Side, HitStats>;
  labelOf: (side: Side) => string;
}): JSX.Element {
  return (
    <figure class="luck">
      <figcaption>
        <b>Luck</b>
        <small>Hits against what the odds promised</small>
      </figcaption>
      {SIDES.map((side) => {
        const { rolls, hits, expected } = luck[side];
        const share = clamp(zScoreOf(luck[side]) / GAUGE_DEVIATIONS, -1, 1) * 50;
        return (
          <div key={side} class={side}>
            <span class="side-label">{labelOf(side)}</span>
            <b>
              {rolls > 0
                ? `${signed(Number((hits - expected).toFixed(1)))}, ${luckLabel(zScoreOf(luck[side]))}`
                : 'no rolls'}
            </b>
            <span class="bar">
              <i style={{ marginLeft: `${50 + Math.min(0, share)}%`, width: `${Math.abs(share)}%` }} />
            </span>
            <small>
              {counted(hits, 'hit')} from {counted(rolls, 'roll')}, with {expected.toFixed(1)} expected
            </small>
          </div>
        );
      })}
    </figure>
  );
}

const FATE_WORDS: Partial<Record<EngineFate, string>> = {
  exploded: 'blew up',
  ladder: 'raised',
  bridge: 'laid',
  gangway: 'down on the wall',
  barricade: 'built',
};

function engineSummary({ breaches, cubes, friendlyFire, squares, shots, fates }: EngineStats): string {
  const facts = [
    breaches > 0 && `made ${counted(breaches, 'breach', 'breaches')}`,
    cubes > 0 && `felled ${counted(cubes, 'block')}`,
    friendlyFire > 0 && `${friendlyFire} damage to its own side`,
    squares > 0 && shots === 0 && `moved ${inPlayerUnit(squaresText(squares))}`,
    ...fates.map(({ what, round }) => `${FATE_WORDS[what] ?? what} in round ${round}`),
  ];
  return capitalised(facts.filter(Boolean).join(', ')) || (shots > 0 ? '' : 'Never used');
}

export function EngineTable({ engines }: { engines: EngineStats[] }): JSX.Element {
  const rows = engines.toSorted((a, b) => SIDES.indexOf(a.side) - SIDES.indexOf(b.side) || b.damage - a.damage);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <div class="engines" tabIndex={0}>
      <table aria-label="What each engine did">
        <thead>
          <tr>
            {['Engine', 'Attacks', 'Hits', 'Expected', 'Damage', 'Men slain', 'And'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((engine) => (
            <tr key={engine.id} class={engine.side}>
              <th scope="row" title={`The ${engine.side}’s`}>
                <span class="side-label" />
                <Icon path={pieceIcon(engine.type)} />
                {capitalised(engine.name)}
              </th>
              <td>{engine.shots || '–'}</td>
              <td>{engine.rolls > 0 ? engine.hits : '–'}</td>
              <td>{engine.rolls > 0 ? engine.expected.toFixed(1) : '–'}</td>
              <td>{engine.damage || '–'}</td>
              <td>{engine.slain || '–'}</td>
              <td>{engineSummary(engine)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
