import { cubesOf } from '../grid/board';
import type { Objective, Placement, Prize } from './level';
import type { Site } from './site';
import { normalised, quoted, suggestion } from './spelling';

function targetOf({ source, draft, prizes }: Site, type: 'capture' | 'destroy', placements: Placement[]): Prize | null {
  const id = draft.objective?.target;
  const suits = ({ kind, index }: Prize): boolean =>
    kind === 'building' || (type === 'destroy' && (kind === 'gate' || placements[index]?.side === 'defender'));
  const wanted = type === 'capture' ? 'building' : 'gate, building or defending piece';
  if (id === undefined) {
    source.report(['objective'], `A ${type} objective needs a "target". Add the id of a ${wanted}.`);
    return null;
  }
  const prize = prizes.get(normalised(id));
  if (prize && suits(prize)) return prize;
  // An entry with a fault of its own gave out no id, and that fault is the one to mend.
  const entries = [...draft.gates, ...draft.buildings, ...draft.defender];
  const faulty = !prize && entries.some(({ entry }) => !entry || normalised(entry.id ?? '') === normalised(id));
  const ids = [...prizes.values()].filter(suits).map(({ name }) => name);
  if (!faulty) source.report(['objective', 'target'], `No ${wanted} has the id ${quoted(id)}. ${suggestion(id, ids)}`);
  return null;
}

export function objectiveOf(site: Site, placements: Placement[]): Objective | null {
  const { source, draft, board } = site;
  if (!draft.objective) return null;
  const { type } = draft.objective;
  if (type === 'capture' || type === 'destroy') {
    const target = targetOf(site, type, placements);
    return target && { type, target };
  }
  if (type === 'breach' && !board.rows.some((row) => row.some((cell) => cubesOf(cell) > 0))) {
    source.report(['objective', 'type'], 'There is no wall to breach. Draw one, or choose another objective.');
  }
  if (type === 'rout' && draft.defender.length === 0) {
    source.report(['objective', 'type'], 'There is no defender to rout. Add one, or choose another objective.');
  }
  return { type };
}
