import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker } from 'node:worker_threads';
import { type Score, type Summary, scoreGame, summarise, type Trial } from '../forge/simulate';
import type { Level } from '../level/level';

export interface Series extends Pick<Trial, 'seed' | 'players'> {
  level: Level;
  games: number;
}

/** `taken` is one counter, shared by every thread, of the games that have been begun. */
interface Batch extends Series {
  taken: Int32Array;
}

type Played = [number: number, score: Score];

/** A new thread is slow until its code is compiled, so none is started for a run of fewer commands than this. */
const COMMANDS_ALONE = 5000;

/** Plays whichever game is next, until none is left. */
function* playShare({ level, games, seed, players, taken }: Batch, onCommand?: () => void): Generator<Played> {
  const trial = { seed, players, now: () => performance.now(), onCommand };
  for (let number = Atomics.add(taken, 0, 1); number < games; number = Atomics.add(taken, 0, 1))
    yield [number, scoreGame(level, number, trial)];
}

/** All that a pool's worker does. */
export function servePool(): void {
  parentPort?.on('message', (batch: Batch) => {
    for (const played of playShare(batch)) parentPort?.postMessage(played);
  });
}

/**
 * Plays one series at a time, on this thread and on a worker for each other core.
 * A worker runs the bundle that this file is in, whose entry must call `servePool` when it is not on the main thread.
 */
export class Pool {
  private readonly workers: Worker[] = [];
  private readonly cores: number;
  private commandsAlone: number;

  /** A number of cores that is asked for is used from the start. */
  constructor(cores?: number) {
    this.cores = cores ?? availableParallelism();
    this.commandsAlone = cores ? 0 : COMMANDS_ALONE;
  }

  simulate(series: Series, onProgress: (played: number) => void): Promise<Summary> {
    const batch: Batch = { ...series, taken: new Int32Array(new SharedArrayBuffer(4)) };
    const scores: Score[] = new Array(series.games);
    let played = 0;
    return new Promise((resolve, reject) => {
      const record = ([number, score]: Played): void => {
        scores[number] = score;
        onProgress(++played);
        if (played === series.games) resolve(summarise(scores));
      };
      const enlist = (worker: Worker): void => {
        worker.removeAllListeners('message').removeAllListeners('error');
        worker.on('message', record).on('error', reject).postMessage(batch);
      };
      this.workers.forEach(enlist);
      this.playHere(batch, record, enlist).catch(reject);
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.splice(0).map((worker) => worker.terminate()));
  }

  private async playHere(
    batch: Batch,
    record: (played: Played) => void,
    enlist: (worker: Worker) => void,
  ): Promise<void> {
    const grow = (): void => {
      if (this.commandsAlone-- > 0) return;
      while (this.workers.length < Math.min(this.cores - 1, batch.games - Atomics.load(batch.taken, 0))) {
        const worker = new Worker(new URL(import.meta.url));
        this.workers.push(worker);
        enlist(worker);
      }
    };
    for (const played of playShare(batch, grow)) {
      record(played);
      // Lets the workers' scores in.
      await setImmediate();
    }
  }
}
