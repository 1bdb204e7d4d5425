import hourglass from 'game-icon:hourglass';
import coins from 'game-icon:two-coins';
import type { JSX } from 'preact';
import type { Level } from '../../level';
import type { BattleOptions } from '../../match';
import { ERAS, RULE_SETS, type RuleSet, SIDES, type Side, WINDS } from '../../rules';
import type { SaveSummary } from '../../storage';
import { describeSaveStatus, describeVictoryConditions, duelTermsOf, objectiveLabel } from '../../text';
import { capitalised, counted, formatGold, keyToLabel } from '../../util/words';
import { bindChoice, Choice, Toggle } from '../components/choice';
import { Icon } from '../components/icon';
import { useBriefingChoices } from './briefing-choices';
import { LevelPicture } from './level-picture';
import { ModeChoice, SeatFields } from './seating-form';
import { Headcount, Troops } from './troops';
import './briefing.css';
import { inPlayerUnit } from '../distance-unit';

/** A title of more letters than this is set smaller. */
const LONG_TITLE = 48;

interface Props {
  level: Level;
  /** The save of a battle on this level that is not over. */
  unfinished?: SaveSummary;
  onContinue: () => void;
  onBegin: (options: BattleOptions) => void;
  onEdit: () => void;
  onBack: () => void;
}

const RULE_LINES: Record<RuleSet, string> = {
  standard: 'A ballista or cannon hits its target, or hits nothing.',
  classic: 'Misses scatter, bolts knock men down and cannon can kill outright.',
};

/** `secret` hides the reinforcements, since the enemy may be reading. */
function Army({ level, side, secret }: { level: Level; side: Side; secret: boolean }): JSX.Element {
  const own = level.placements.filter((placement) => placement.side === side);
  const rounds = secret ? [] : [...new Set(own.flatMap(({ arrives }) => arrives ?? []))].sort((a, b) => a - b);
  const muster = level.muster[side];
  return (
    <span class="army">
      {muster && (
        <>
          <span class="muster-budget">
            <Icon path={coins} />
            {formatGold(muster.gold)}
          </span>
          <span class="muster-budget">
            <Icon path={hourglass} />
            {counted(muster.hours, 'hour')} to muster
          </span>
        </>
      )}
      <Troops placements={own.filter(({ arrives }) => !arrives)} />
      {rounds.map((round) => (
        <span key={round} class="army wave">
          <b>In round {round}:</b>
          <Troops placements={own.filter(({ arrives }) => arrives === round)} />
        </span>
      ))}
      <Headcount level={level} side={side} />
    </span>
  );
}

export function Briefing({ level, unfinished, onContinue, onBegin, onEdit, onBack }: Props): JSX.Element {
  const { seatingForm, rules, fog } = useBriefingChoices(level);
  const [mode, duel] = [seatingForm.mode.value, duelTermsOf(level.objective)];
  const isSecret = (side: Side): boolean =>
    fog.value && (mode === 'solo' ? side !== seatingForm.side.value : mode === 'hotseat');
  const forces = (side: Side): JSX.Element => (
    <>
      <b class="side-label">
        {duel ? capitalised(side) : side === 'attacker' ? 'Attack' : 'Defend'}:{' '}
        {objectiveLabel(level.objective, side).toLowerCase()}
      </b>
      <Army level={level} side={side} secret={isSecret(side)} />
    </>
  );
  return (
    <section class="page">
      <div class="panel sheet briefing">
        <h1 class={level.name.length > LONG_TITLE ? 'long' : ''}>{level.name}</h1>
        <div class="columns">
          <LevelPicture level={level} side={seatingForm.side.value} subject="armies" />
          <div>
            <p class="story">{inPlayerUnit(level.briefing)}</p>
            <p class="terms">
              {describeVictoryConditions(level)}
              {level.wind !== 'calm' && ` The weather: ${WINDS[level.wind].name.toLowerCase()}.`}
              {level.guns &&
                ` Guns: ${keyToLabel(level.guns.rarity).toLowerCase()}, of the ${ERAS[level.guns.era].toLowerCase()} era.`}
            </p>
            {!duel && (
              <Choice label="Rules for direct fire" kind="rule-sets" of={RULE_SETS} {...bindChoice(rules)}>
                {(choice) => (
                  <>
                    <b>{capitalised(choice)} direct fire</b>
                    <small>{RULE_LINES[choice]}</small>
                  </>
                )}
              </Choice>
            )}
            {mode !== 'table' && !duel && <Toggle on={fog}>Fog: each side sees only what its men can</Toggle>}
          </div>
        </div>
        <ModeChoice seatingForm={seatingForm} />
        {mode === 'solo' ? (
          <Choice label="Your side" kind="sides" of={SIDES} kindOf={String} {...bindChoice(seatingForm.side)}>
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
        <SeatFields seatingForm={seatingForm} fog={fog.value} />
        <footer>
          <button type="button" data-back onClick={onBack}>
            Back
          </button>
          <button type="button" onClick={onEdit}>
            Open in the editor
          </button>
          {unfinished && (
            <button type="button" onClick={onContinue}>
              Continue: {describeSaveStatus(unfinished).toLowerCase()}
            </button>
          )}
          <button
            type="button"
            class="primary"
            onClick={() => onBegin({ seating: seatingForm.seating, rules: rules.value, fog: fog.value })}
          >
            Begin the {level.crowd ? 'bout' : duel ? 'duel' : 'siege'}
          </button>
        </footer>
      </div>
    </section>
  );
}
