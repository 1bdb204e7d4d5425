import { openAsBlob, statSync } from 'node:fs';
import { isRefusal } from '../../battle/core/command';
import type { Viewer } from '../../battle/core/event';
import { escapeControls } from '../../level/json/spelling';
import type { BattleHistory } from '../../match/history/battle-history';
import { isHotseatInFog, replayViewers } from '../../match/seating';
import { readSaveFile } from '../../storage/saves/read-save-file';
import { explainResult, objectiveName } from '../../text/battle-result';
import { logEntries } from '../../text/log/battle-log';
import { formatBreakdown } from '../../text/log/log-line';
import { describePlayers } from '../../text/side-names';
import { CliError } from '../cli-error';
import { type OutputOptions, print } from '../output';

export interface ReplayOptions extends OutputOptions {
  side?: Viewer;
  working?: boolean;
}

async function openSave(path: string): Promise<BattleHistory> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new CliError(`${path}: ${stats ? 'not a file' : 'no such file'}. Give the path of an exported battle.`);
  const read = await readSaveFile(await openAsBlob(path));
  if (isRefusal(read)) throw new CliError(`${path}: ${read.refused}`);
  if (read.warning) console.error(escapeControls(`${path}: warning: ${read.warning}`));
  return read.history;
}

export async function runReplay(path: string, options: ReplayOptions): Promise<void> {
  const history = await openSave(path);
  const { state, seating } = history.snapshot;
  const { title } = history.start;
  // Either player may be the one who asks, so an unfinished battle in fog shows only what both saw.
  const viewer =
    options.side ??
    (isHotseatInFog(seating, state) && !state.result ? 'shared' : (replayViewers(seating, state).at(-1) as Viewer));
  const lines = logEntries(history, history.length, viewer).map(({ text, weight, breakdown }) => ({
    text,
    weight,
    working: breakdown && formatBreakdown(breakdown),
  }));
  const { result, round, rounds, objective, muster } = state;
  const seen = {
    all: 'Seeing all',
    shared: 'As both sides saw it',
    attacker: 'As the attacker saw it',
    defender: 'As the defender saw it',
  }[viewer];
  const ending = result
    ? explainResult(result, viewer, objectiveName(objective))
    : `The battle is not over: ${muster ? 'the armies are mustering' : `round ${round} of ${rounds}`}.`;
  print(options, { title, rivals: describePlayers(seating), side: viewer, round, result, log: lines }, [
    `${title}: ${describePlayers(seating)}. ${seen}.`,
    ...lines.flatMap(({ text, weight, working }) =>
      weight === 'heading' ? ['', text] : [`  ${text}`, ...(options.working && working ? [`      ${working}`] : [])],
    ),
    ...(result ? [] : ['']),
    ending,
  ]);
}
