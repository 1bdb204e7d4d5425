import hourglass from 'game-icon:hourglass';
import coins from 'game-icon:two-coins';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Level } from '../../level/level';
import type { Terms } from '../../play/record/beginning';
import type { Card } from '../../play/saves/vault';
import { RULE_SETS, type RuleSet } from '../../rules/classic';
import { standardCrew } from '../../rules/crew';
import { ENGINES, isEngineType } from '../../rules/engines';
import { SIDES, type Side } from '../../rules/sides';
import { SOLDIERS } from '../../rules/soldiers';
import { WINDS } from '../../rules/wind';
import { capitalised, counted, goldPieces } from '../../rules/words';
import { iconOf } from '../../scene/icons';
import { aimOf, termsOf } from '../aims';
import { bound, Choice, Toggle } from '../choice';
import { Icon } from '../icon';
import { progressOf } from '../saves/save-list';
import { LevelPicture } from './level-picture';
import { Lineup, ModeChoice, SeatFields } from './lineup';
import './briefing.css';

interface Props {
  level: Level;
  /** What the last battle here was played by, if this is to fight it again. */
  last?: Terms;
  /** The save of a battle on this level that is not over. */
  unfinished?: Card;
  onContinue: () => void;
  onBegin: (terms: Terms) => void;
  onEdit: () => void;
  onBack: () => void;
}

const RULE_LINES: Record<RuleSet, string> = {
  standard: 'A ballista or cannon hits its target, or hits nothing.',
  classic: 'Misses scatter, bolts knock men down and cannon can kill outright.',
};

function Army({ level, side }: { level: Level; side: Side }): JSX.Element {
  // The usual crews go without saying.
  const types = level.placements
    .filter((placement) => placement.side === side)
    .flatMap((placement) => [
      placement.type,
      ...(placement.kind === 'engine' ? placement.crew.filter((man) => !standardCrew(2).includes(man)) : []),
    ]);
  const muster = level.muster[side];
  return (
    <span class="army">
      {muster && (
        <>
          <span class="purse-given">
            <Icon path={coins} />
            {goldPieces(muster.gold)}
          </span>
          <span class="purse-given">
            <Icon path={hourglass} />
            {counted(muster.hours, 'hour')} to muster
          </span>
        </>
      )}
      {[...new Set(types)].map((type) => {
        const count = types.filter((other) => other === type).length;
        return (
          <span key={type}>
            <Icon path={iconOf(type)} />
            {isEngineType(type)
              ? counted(count, ENGINES[type].name)
              : counted(count, SOLDIERS[type].name, SOLDIERS[type].plural)}
          </span>
        );
      })}
    </span>
  );
}

export function Briefing({ level, last, unfinished, onContinue, onBegin, onEdit, onBack }: Props): JSX.Element {
  const lineup = useMemo(() => new Lineup(level.playAs, last?.seating), [level, last]);
  const rules = useSignal(last?.rules ?? level.rules);
  const fog = useSignal(last && !last.seating.refereed ? last.fog : level.fog);
  const mode = lineup.mode.value;
  const forces = (side: Side): JSX.Element => (
    <>
      <b class="whose">
        {side === 'attacker' ? 'Attack' : 'Defend'}: {aimOf(level.objective, side).toLowerCase()}
      </b>
      <Army level={level} side={side} />
    </>
  );
  return (
    <section class="page">
      <div class="panel briefing">
        <h1>{level.name}</h1>
        <div class="columns">
          <LevelPicture level={level} side={lineup.side.value} />
          <div>
            <p class="story">{level.briefing}</p>
            <p class="terms">
              {termsOf(level.objective)} Relief comes after {counted(level.rounds, 'round')}. A side surrenders when it
              is down to a quarter of its men.
              {level.wind !== 'calm' && ` The weather: ${WINDS[level.wind].name.toLowerCase()}.`}
            </p>
            <Choice label="Rules for direct fire" kind="rule-sets" of={RULE_SETS} {...bound(rules)}>
              {(choice) => (
                <>
                  <b>{capitalised(choice)} direct fire</b>
                  <small>{RULE_LINES[choice]}</small>
                </>
              )}
            </Choice>
            {mode !== 'table' && <Toggle on={fog}>Fog: each side sees only what its men can</Toggle>}
          </div>
        </div>
        <ModeChoice lineup={lineup} />
        {mode === 'solo' ? (
          <Choice label="Your side" kind="sides" of={SIDES} kindOf={String} {...bound(lineup.side)}>
            {forces}
          </Choice>
        ) : (
          <div class="sides">
            {SIDES.map((side) => (
              <div key={side} class={side}>
                {forces(side)}
              </div>
            ))}
          </div>
        )}
        <SeatFields lineup={lineup} fog={fog.value} />
        <footer>
          <button type="button" onClick={onBack}>
            Back
          </button>
          <button type="button" onClick={onEdit}>
            Open in the editor
          </button>
          {unfinished && (
            <button type="button" onClick={onContinue}>
              Continue: {progressOf(unfinished).toLowerCase()}
            </button>
          )}
          <button
            type="button"
            class="primary"
            onClick={() => onBegin({ seating: lineup.seating, rules: rules.value, fog: fog.value })}
          >
            Begin the siege
          </button>
        </footer>
      </div>
    </section>
  );
}
