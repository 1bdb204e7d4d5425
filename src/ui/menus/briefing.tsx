import hourglass from 'game-icon:hourglass';
import coins from 'game-icon:two-coins';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { AiLevel } from '../../ai/memory';
import type { Level } from '../../level/level';
import { RULE_SETS, type RuleSet } from '../../rules/classic';
import { standardCrew } from '../../rules/crew';
import { ENGINES, isEngineType } from '../../rules/engines';
import { SIDES, type Side } from '../../rules/sides';
import { SOLDIERS } from '../../rules/soldiers';
import { WINDS } from '../../rules/wind';
import { capitalised, counted, goldPieces } from '../../rules/words';
import { iconOf } from '../../scene/icons';
import { aimOf, termsOf } from '../aims';
import { Icon } from '../icon';
import { LevelPicture } from './level-picture';
import './briefing.css';

export interface Choices {
  side: Side;
  ai: AiLevel;
  rules: RuleSet;
}

interface Props {
  level: Level;
  onBegin: (choices: Choices) => void;
  onBack: () => void;
}

const OPPONENTS = ['easy', 'normal', 'hard'] as const;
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

export function Briefing({ level, onBegin, onBack }: Props): JSX.Element {
  const side = useSignal(level.playAs);
  const ai = useSignal<AiLevel>('normal');
  const rules = useSignal(level.rules);
  return (
    <section class="page">
      <div class="panel briefing">
        <h1>{level.name}</h1>
        <div class="columns">
          <LevelPicture level={level} side={side.value} />
          <div>
            <p class="story">{level.briefing}</p>
            <p class="terms">
              {termsOf(level.objective)} Relief comes after {counted(level.rounds, 'round')}. A side surrenders when it
              is down to a quarter of its men.
              {level.wind !== 'calm' && ` The weather: ${WINDS[level.wind].name.toLowerCase()}.`}
            </p>
          </div>
        </div>
        <fieldset class="sides" aria-label="Your side">
          {SIDES.map((choice) => (
            <label key={choice} class={`button ${choice}`}>
              <input
                type="radio"
                name="side"
                checked={side.value === choice}
                onChange={() => Object.assign(side, { value: choice })}
              />
              <b class="whose">
                {choice === 'attacker' ? 'Attack' : 'Defend'}: {aimOf(level.objective, choice).toLowerCase()}
              </b>
              <Army level={level} side={choice} />
            </label>
          ))}
        </fieldset>
        <fieldset class="rule-sets" aria-label="Rules for direct fire">
          {RULE_SETS.map((choice) => (
            <label key={choice} class="button">
              <input
                type="radio"
                name="rules"
                checked={rules.value === choice}
                onChange={() => Object.assign(rules, { value: choice })}
              />
              <b>{capitalised(choice)} direct fire</b>
              <small>{RULE_LINES[choice]}</small>
            </label>
          ))}
        </fieldset>
        <footer>
          <button type="button" onClick={onBack}>
            Back
          </button>
          <fieldset aria-label="Opponent">
            Opponent
            {OPPONENTS.map((choice) => (
              <label key={choice} class="button">
                <input
                  type="radio"
                  name="opponent"
                  checked={ai.value === choice}
                  onChange={() => Object.assign(ai, { value: choice })}
                />
                {capitalised(choice)}
              </label>
            ))}
          </fieldset>
          <button
            type="button"
            class="primary"
            onClick={() => onBegin({ side: side.value, ai: ai.value, rules: rules.value })}
          >
            Begin the siege
          </button>
        </footer>
      </div>
    </section>
  );
}
