import type { AiLevel } from '../ai/memory';
import type { Milestone } from '../forge/simulate';
import { summarise } from '../forge/simulate';
import { counted, percent } from '../rules/words';
import { openSoundLevel } from './level-file';
import { type OutputOptions, print } from './output';
import { Pool, playSeries } from './pool';
import { withProgress } from './progress';

export interface SimulateOptions extends OutputOptions {
  games: number;
  seed: number;
  attacker: AiLevel;
  defender: AiLevel;
  cores?: number;
}

function when({ games, median }: Milestone): string {
  return games > 0 ? `median round ${median}, in ${counted(games, 'game')}` : 'none';
}

export async function simulate(name: string, options: SimulateOptions): Promise<void> {
  const { level } = openSoundLevel(name);
  const { games, seed, attacker, defender, cores } = options;
  const pool = new Pool(playSeries, cores);
  const scores = await withProgress(games, (show) =>
    pool.run({ level, games, seed, players: { attacker, defender } }, show),
  ).finally(() => pool.close());
  const summary = summarise(scores);
  const { wins, endings, rounds, firstBreach, firstOnWall, refused, turnMs, digest } = summary;
  const how = Object.entries(endings).map(([reason, count]) => `${reason} ${count}`);
  print(options, summary, [
    `${level.name}: ${counted(games, 'game')}, seed ${seed}`,
    `Attacker wins  ${wins.attacker} (${percent(wins.attacker / games)}) as ${attacker}`,
    `Defender wins  ${wins.defender} (${percent(wins.defender / games)}) as ${defender}`,
    `Endings        ${how.join(', ')}`,
    `Rounds         median ${rounds.median}`,
    `First breach   ${when(firstBreach)}`,
    `First on wall  ${when(firstOnWall)}`,
    `Refused        ${refused}`,
    `Turn time      median ${turnMs.median} ms, p95 ${turnMs.p95} ms`,
    `Digest         ${digest}`,
  ]);
}
