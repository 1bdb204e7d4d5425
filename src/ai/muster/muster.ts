import type { MusterChange } from '../../battle/muster/book';
import type { View } from '../../battle/state';
import type { Decision } from '../decide';
import type { Memory } from '../memory';
import { Mind } from '../mind';
import { musterBesiegers } from './besiegers';
import { Buyer } from './buyer';
import { musterGarrison } from './garrison';
import { surveyOf } from './survey';
import { musterAtRandom } from './whims';

/** The changes that spend what a side has left on an army to suit the map. */
export function sensibleArmy(view: View): MusterChange[] {
  const buyer = new Buyer(view);
  (view.side === 'attacker' ? musterBesiegers : musterGarrison)(buyer, surveyOf(view));
  return buyer.changes;
}

/** The whole muster is one command, and the next ends it. */
export function decideMuster(view: View, memory: Memory): Decision {
  if (memory.mustered) return { command: { type: 'end-turn' }, memory };
  const [mind, buyer] = [new Mind(view, memory), new Buyer(view)];
  if (memory.level === 'random') musterAtRandom(buyer, mind.dice);
  const changes = memory.level === 'random' ? buyer.changes : sensibleArmy(view);
  return { command: { type: 'muster', changes }, memory: { ...memory, dice: mind.diceState, mustered: true } };
}
