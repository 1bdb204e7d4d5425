import { handsOf } from '../../../battle/engines/crew';
import { joiningFault } from '../../../battle/engines/crewing';
import type { Soldier } from '../../../battle/state';
import { distance } from '../../../grid/square';
import { crewWorth } from '../../../rules/crew';
import { engineRow, soldierRow } from '../../../rules/kinds';
import { counted } from '../../../rules/words';
import { pieceCard } from './inspect';
import type { Pointing, Proposal } from './proposal';
import { pointedPiece, refusal } from './targets';

export function proposeJoin(pointing: Pointing, soldiers: Soldier[]): Proposal {
  const { view } = pointing;
  const engine = pointedPiece(pointing);
  if (engine?.kind !== 'engine') return refusal(pointing, 'Point at an engine with room in its crew.');
  const fault = joiningFault(view, soldiers[0], engine);
  if (fault) return refusal(pointing, fault.refused);
  // Only those that it lacks are sent, or one more if it lacks none: the nearest, and the cheapest of those.
  const lacking = Math.max(1, Math.ceil(engineRow(engine).crew - crewWorth(handsOf(engine))));
  const reluctance = (man: Soldier): number => distance(man, engine) + soldierRow(man).cost / 100;
  const sent = soldiers.toSorted((a, b) => reluctance(a) - reluctance(b)).slice(0, lacking);
  return {
    card: pieceCard(view, engine),
    prompt: `Click to send ${counted(sent.length, 'man', 'men')} to ${engine.side === view.side ? 'join its crew, adding an action a turn' : 'capture it'}.`,
    deed: { order: { kind: 'join', engine: engine.id }, pieces: sent },
  };
}
