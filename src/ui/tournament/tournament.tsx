import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import * as z from 'zod';
import type { AiLevel } from '../../ai';
import { type Level, readLevel, TOURNAMENT_BOUTS } from '../../level';
import { type BattleOptions, nextBout, pendingBoutFingerprint, type TournamentProgress } from '../../match';
import { DUELLISTS, SOLDIERS, type SoldierType } from '../../rules';
import { tournamentStore } from '../../storage';
import { describeSaveStatus, describeVictoryConditions, objectiveLabel } from '../../text';
import { capitalised, counted, formatGold } from '../../util/words';
import { bindChoice } from '../components/choice';
import { ConfirmDialog } from '../components/dialog';
import { OPPONENT_LEVELS, OpponentChoice } from '../menus/seating-form';
import { Troops } from '../menus/troops';
import { signalChoices, useAddressParams } from '../navigation/current-address';
import { setSignal } from '../set-signal';
import { ChampionChoice } from './champion-choice';
import './tournament.css';
import { soloSeating } from '../../match';
import { inPlayerUnit } from '../distance-unit';
import { saveList } from '../saves/save-list';

export { DuelPage } from './duel-page';

interface Props {
  /** The text is null if the bout turns out not to be the next. */
  onBegin: (text: Promise<string | null>, terms: BattleOptions) => void;
  onBack: () => void;
}

const LEVELS = [...TOURNAMENT_BOUTS.values()].map((text) => readLevel(text).level as Level);
const PARAMS = z.object({ champion: z.enum(DUELLISTS), opponent: z.enum(OPPONENT_LEVELS) });
const champion = signal<SoldierType>(DUELLISTS[0]);
const opponent = signal<AiLevel>('normal');

const CROWDS = { attacker: 'won the crowd', defender: 'lost the crowd', tied: 'split the crowd' };

function BoutList({ series }: { series: TournamentProgress }): JSX.Element {
  return (
    <ol class="bouts" aria-label="The bouts">
      {LEVELS.map(({ name, objective }, place) => {
        const fought = series.fought[place];
        const state = fought ? (fought.won ? 'won' : 'lost') : place === series.fought.length ? 'next' : '';
        return (
          <li key={name} class={state}>
            <b>{name}</b>
            <small>
              {fought ? `${capitalised(state)}, and ${CROWDS[fought.crowd]}` : objectiveLabel(objective, 'attacker')}
            </small>
          </li>
        );
      })}
    </ol>
  );
}

function SeriesResult({ series: { fought, purse } }: { series: TournamentProgress }): JSX.Element {
  const [won, crowds] = [
    fought.filter(({ won }) => won).length,
    fought.filter(({ crowd }) => crowd === 'attacker').length,
  ];
  const [fighter, favourite] = [won * 2 > fought.length, crowds * 2 > fought.length];
  const title = fighter
    ? favourite
      ? 'Champion of the lists'
      : 'Feared, but not loved'
    : favourite
      ? 'The people’s favourite'
      : 'Better luck next year';
  return (
    <div class="bout">
      <h2>{title}</h2>
      <p>
        You won {won} of {counted(fought.length, 'bout')} and the crowd in {crowds}, and go home with{' '}
        {formatGold(purse)}.
      </p>
    </div>
  );
}

function Bout({ level, chooses }: { level: Level; chooses: boolean }): JSX.Element {
  const side = (name: string): JSX.Element => (
    <span class={`army ${name}`}>
      <b class="side-label">{name === 'attacker' ? 'Yours' : 'Theirs'}</b>
      <Troops placements={level.placements.filter((placement) => placement.side === name)} />
    </span>
  );
  return (
    <div class="bout">
      <h2>{level.name}</h2>
      <p>{inPlayerUnit(level.briefing)}</p>
      <p class="terms">{describeVictoryConditions(level)}</p>
      {side('attacker')}
      {side('defender')}
      {chooses && (
        <>
          <ChampionChoice label="Your champion" of={DUELLISTS} {...bindChoice(champion)} />
          <small>{SOLDIERS[champion.value].role}</small>
        </>
      )}
      <OpponentChoice opponent={opponent} />
    </div>
  );
}

export function Tournament({ onBegin, onBack }: Props): JSX.Element {
  const series = tournamentStore.current.value;
  useAddressParams(PARAMS, signalChoices({ champion, opponent }));
  const asking = useSignal<'start-again' | 'begin' | null>(null);
  const ask = (value: typeof asking.value) => (): void => setSignal(asking, value);
  const bout = nextBout(series, champion.value);
  const level = bout && (readLevel(bout.text).level as Level);
  const unfinished = saveList.unfinishedOn(pendingBoutFingerprint(series));
  const begin = (): void => {
    if (!bout || !level) return;
    const seating = soloSeating('attacker', opponent.value);
    // If another tab has begun one meanwhile, the page offers that instead.
    const text = tournamentStore.begin(bout.text).finally(() => saveList.refresh());
    onBegin(text, { seating, rules: level.rules, fog: level.fog });
  };
  return (
    <section class="page">
      <div class="panel sheet lists">
        <header>
          <h1>The tournament</h1>
          <p role="status">
            ★ {counted(series.points, 'victory point')} · {formatGold(series.purse)}
          </p>
        </header>
        <div class="series">
          <BoutList series={series} />
          {bout && level ? <Bout level={level} chooses={bout.chooses} /> : <SeriesResult series={series} />}
        </div>
        <footer>
          <p class="error">
            {tournamentStore.error.value && `${tournamentStore.error.value} The series lasts only for this visit.`}
          </p>
          <button type="button" data-back onClick={onBack}>
            Back
          </button>
          {series.fought.length > 0 && (
            <button type="button" onClick={ask('start-again')}>
              Start again
            </button>
          )}
          {bout && (
            <button type="button" class={unfinished ? '' : 'primary'} onClick={unfinished ? ask('begin') : begin}>
              Begin the bout
            </button>
          )}
          {unfinished && (
            <button type="button" class="primary" onClick={() => saveList.open(unfinished.id)}>
              Continue the bout
            </button>
          )}
        </footer>
      </div>
      {asking.value === 'begin' && unfinished?.summary && (
        <ConfirmDialog
          title="Begin this bout afresh?"
          answers={['Keep the old one', 'Begin afresh']}
          onConfirm={begin}
          onClose={ask(null)}
        >
          You have left it unfinished ({describeSaveStatus(unfinished.summary).toLowerCase()}). That battle stays among
          your saves, but will no longer count in the tournament.
        </ConfirmDialog>
      )}
      {asking.value === 'start-again' && (
        <ConfirmDialog title="Delete this series?" onConfirm={() => tournamentStore.startAgain()} onClose={ask(null)}>
          Its results, victory points and gold will be gone, and a new one begins.
        </ConfirmDialog>
      )}
    </section>
  );
}
