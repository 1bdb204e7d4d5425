import { wrap } from 'comlink';
import type { Decision } from '../ai/decide';
import type { Memory } from '../ai/memory';
import type { View } from '../battle/state';
import type { Board } from '../grid/board';
import type { DecideInWorker } from './ai-worker';

export interface Opponent {
  decide(view: View, memory: Memory): Promise<Decision>;
  dismiss(): void;
}

/** The AI on a thread of its own. It is sent its side's view and nothing else. */
export function workerOpponent(): Opponent {
  const worker = new Worker(new URL('./ai-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<DecideInWorker>(worker);
  let sent: Board | null = null;
  return {
    decide({ board, ...rest }, memory) {
      const changed = board === sent ? null : board;
      sent = board;
      return remote(rest, changed, memory);
    },
    dismiss: () => worker.terminate(),
  };
}
