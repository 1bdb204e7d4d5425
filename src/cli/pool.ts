import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker } from 'node:worker_threads';
import { type Score, scoreGame, type Trial } from '../forge/simulate';
import type { Level } from '../level/level';

export interface Series extends Pick<Trial, 'seed' | 'players'> {
  level: Level;
  games: number;
}

/** Plays one game of a task, by its number. The task and the result are copied between threads. */
export type Play<Task, Result> = (task: Task, number: number, onCommand?: () => void) => Result;

export const playSeries: Play<Series, Score> = ({ level, seed, players }, number, onCommand) =>
  scoreGame(level, number, { seed, players, now: () => performance.now(), onCommand });

/** `taken` is one counter, shared by every thread, of the games that have been begun. */
interface Batch<Task> {
  task: Task;
  games: number;
  taken: Int32Array;
}

type Played<Result> = [number: number, result: Result];

/** A new thread is slow until its code is compiled, so none is started for a run of fewer commands than this. */
const COMMANDS_ALONE = 5000;

/** Plays whichever game is next, until none is left. */
function* playShare<Task, Result>(
  play: Play<Task, Result>,
  { task, games, taken }: Batch<Task>,
  onCommand?: () => void,
): Generator<Played<Result>> {
  for (let number = Atomics.add(taken, 0, 1); number < games; number = Atomics.add(taken, 0, 1))
    yield [number, play(task, number, onCommand)];
}

/** All that a pool's worker does. */
export function servePool<Task, Result>(play: Play<Task, Result>): void {
  parentPort?.on('message', (batch: Batch<Task>) => {
    for (const played of playShare(play, batch)) parentPort?.postMessage(played);
  });
}

/**
 * Plays one task at a time, on this thread and on a worker for each other core.
 * A worker runs the bundle that this file is in, whose entry must call `servePool` with the same `play` when it is not on the main thread.
 */
export class Pool<Task extends { games: number }, Result> {
  private readonly workers: Worker[] = [];
  private readonly cores: number;
  private commandsAlone: number;

  /** A number of cores that is asked for is used from the start. */
  constructor(
    private readonly play: Play<Task, Result>,
    cores?: number,
  ) {
    this.cores = cores ?? availableParallelism();
    this.commandsAlone = cores ? 0 : COMMANDS_ALONE;
  }

  /** The result of each game, in the order of their numbers. */
  run(task: Task, onProgress: (played: number) => void): Promise<Result[]> {
    const batch: Batch<Task> = { task, games: task.games, taken: new Int32Array(new SharedArrayBuffer(4)) };
    const results: Result[] = new Array(task.games);
    let played = 0;
    return new Promise((resolve, reject) => {
      const record = ([number, result]: Played<Result>): void => {
        results[number] = result;
        onProgress(++played);
        if (played === task.games) resolve(results);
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
    batch: Batch<Task>,
    record: (played: Played<Result>) => void,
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
    for (const played of playShare(this.play, batch, grow)) {
      record(played);
      // Lets the workers' results in.
      await setImmediate();
    }
  }
}
