import brokenShield from 'game-icon:broken-shield';
import laurels from 'game-icon:laurels-trophy';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { creatureOf, crowdFavourite, menAsVictims } from '../../battle';
import { type BattleStats, battleStats, decidingPlace, type Match, resultViewer, swapSeats } from '../../match';
import type { Side } from '../../rules';
import {
  commanderName,
  describeWayIn,
  duelTermsOf,
  explainResult,
  givenName,
  isHotseat,
  objectiveName,
  paragraph,
  resultHeadline,
  sideLabel,
} from '../../text';
import { counted, formatGold } from '../../util/words';
import type { Playback } from '../battle/playback';
import { bindChoice, Choice } from '../components/choice';
import { Dialog } from '../components/dialog';
import { Icon } from '../components/icon';
import { exportBattle } from '../saves/export-battle';
import type { BattleSession } from '../session/battle-session';
import { setSignal } from '../set-signal';
import { EndingMoment } from './ending-moment';
import { ResultSummary } from './result-summary';
import { EngineTable, LuckGauges } from './statistics';
import { StrengthChart } from './strength-chart';
import './result.css';
import './statistics.css';

interface Props {
  session: BattleSession;
  playback: Playback;
  onWatch: () => void;
  onClose: () => void;
}

const PAGES = ['Summary', 'Tables'] as const;

/** The sentences that follow the verdict. */
function afterwordOf({ history, seating }: Match, tally: BattleStats): string {
  const { result, objective, pieces, crowd } = history.snapshot.state;
  if (!result) return '';
  const [reader, duel, favourite] = [resultViewer(seating), duelTermsOf(objective), crowdFavourite({ crowd })];
  const fevered = pieces.flatMap(menAsVictims).filter((man) => creatureOf(man).exposed).length;
  const who = (side: Side): string =>
    side === reader ? 'you' : reader === 'all' ? commanderName(seating, side) : 'the enemy';
  return paragraph([
    describeWayIn(result, tally, reader),
    !!duel?.stake && `The stake of ${formatGold(duel.stake)} goes to ${who(result.winner)}.`,
    crowd && (favourite ? `The crowd is won by ${who(favourite)}.` : 'The crowd is evenly split.'),
    fevered > 0 && `Filth fever threatens ${counted(fevered, 'man', 'men')}.`,
    seating.hasGameMaster && 'A game master’s battle earns no medals.',
  ]);
}

function ResultTables({ match: { history, seating }, tally }: { match: Match; tally: BattleStats }): JSX.Element {
  const { objective, mustered } = history.snapshot.state;
  const labelOf = (side: Side): string => sideLabel(seating, side);
  return (
    <>
      <div class="statistics">
        {!duelTermsOf(objective) && <StrengthChart tally={tally} mustered={mustered} labelOf={labelOf} />}
        <LuckGauges luck={tally.luck} labelOf={labelOf} />
      </div>
      {tally.engines.length > 0 && <EngineTable engines={tally.engines} />}
    </>
  );
}

/** Where the player can go from here. The last is the likeliest. */
function nextSteps({ match, hooks }: BattleSession, lost: boolean): [label: string, go: () => void][] {
  const { seating } = match;
  const elsewhere = duelTermsOf(match.view.objective) ? 'Another duel' : 'Choose a siege';
  const onward: [string, () => void] = [
    hooks.onwardLabel ?? (hooks.isPlaytest ? 'Back to the editor' : elsewhere),
    () => hooks.onChoose(),
  ];
  if (hooks.onwardLabel) return lost && hooks.onRetry ? [onward, ['Try again', hooks.onRetry]] : [onward];
  const again: typeof onward = ['Fight again', () => hooks.onAgain()];
  if (seating.hasGameMaster) return [again, onward];
  const rematch: typeof onward = ['Rematch, sides swapped', () => hooks.onRematch(swapSeats(seating))];
  if (isHotseat(seating)) return [onward, again, rematch];
  return lost && !hooks.isPlaytest ? [onward, rematch, again] : [rematch, again, onward];
}

/** Reads the true state, since nothing is hidden once the battle is over. */
export function ResultDialog({ session, playback, onWatch, onClose }: Props): JSX.Element | null {
  const { history, seating } = session.match;
  const { result, objective } = history.snapshot.state;
  const boardView = playback.boardView.value;
  const isBanner = useSignal(playback.hasJustEnded && Number.isFinite(boardView?.animator.speed));
  const page = useSignal<(typeof PAGES)[number]>('Summary');
  const verdict = useRef<HTMLParagraphElement>(null);
  const tally = useMemo(() => battleStats(history), [history]);
  useLayoutEffect(() => void Object.assign(playback, { hasJustEnded: false }), [playback]);
  // It takes the focus, or a Space meant to skip the last blow would press a button.
  useLayoutEffect(() => void (isBanner.value || verdict.current?.focus()), [isBanner.value]);
  if (!result) return null;
  const reader = resultViewer(seating);
  const lost = reader !== 'all' && reader !== result.winner;
  const victor = givenName(seating, result.winner);
  const steps = nextSteps(session, lost);
  return (
    <Dialog
      title={victor ? `${victor} wins` : resultHeadline(result, reader)}
      kind={`result ${lost ? 'lost' : 'won'} ${isBanner.value ? 'as-banner' : 'as-sheet'}`}
      onClose={onClose}
    >
      <span class="emblem">
        <Icon path={lost ? brokenShield : laurels} />
      </span>
      <p class="verdict" ref={verdict} tabIndex={-1} autofocus={!isBanner.value}>
        {explainResult(result, reader, objectiveName(objective))} {!isBanner.value && afterwordOf(session.match, tally)}
      </p>
      {isBanner.value && boardView ? (
        <EndingMoment boardView={boardView} place={decidingPlace(history)} onDone={() => setSignal(isBanner, false)} />
      ) : (
        <>
          <Choice label="Page" kind="choice result-tabs" of={PAGES} {...bindChoice(page)}>
            {(name) => name}
          </Choice>
          <div class="result-page" hidden={page.value !== 'Summary'}>
            <ResultSummary session={session} tally={tally} />
          </div>
          {page.value === 'Tables' && <ResultTables match={session.match} tally={tally} />}
          <footer>
            <span class="looking-back">
              <button type="button" onClick={onClose}>
                View the field
              </button>
              <button type="button" onClick={onWatch}>
                Watch the replay
              </button>
              <button type="button" onClick={() => exportBattle(history)}>
                Export
              </button>
            </span>
            {steps.map(([label, go], place) => (
              <button key={label} type="button" class={place === steps.length - 1 ? 'primary' : ''} onClick={go}>
                {label}
              </button>
            ))}
          </footer>
        </>
      )}
    </Dialog>
  );
}
