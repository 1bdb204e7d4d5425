import { runsThroughWalls } from '../grid/gap';
import { SIDES } from '../rules/sides';
import { termsOf } from './bout';
import { field } from './fields';
import type { Objective, Placement, Prize } from './level';
import { isMisspelt } from './shape-problems';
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
  if (prize && suits(prize)) {
    if (prize.kind !== 'piece' || !placements[prize.index].arrives) return prize;
    source.report(
      ['objective', 'target'],
      `The target ${quoted(id)} must be on the map from the start. Remove its "arrives".`,
    );
    return null;
  }
  // An entry with a fault of its own gave out no id or a doubled one, and that fault is the one to mend.
  const entries = [...draft.gates, ...draft.buildings, ...draft.defender];
  const claims = entries.filter(({ entry }) => !entry || normalised(entry.id ?? '') === normalised(id)).length;
  const lists = [['gates'], ['buildings'], ['defender'], ['defender', 'pieces']];
  if (claims > (prize ? 1 : 0) || lists.some((list) => isMisspelt(source, list))) return null;
  const ids = [...prizes.values()].filter(suits).map(({ name }) => name);
  const advice = prize?.kind === 'gate' ? 'That is a gate: use "destroy" for it.' : suggestion(id, ids);
  source.report(['objective', 'target'], `No ${wanted} has the id ${quoted(id)}. ${advice}`);
  return null;
}

export function objectiveOf(site: Site, placements: Placement[]): Objective | null {
  const { source, draft, board } = site;
  if (!draft.objective) return null;
  const { type } = draft.objective;
  if (type !== 'duel' && field(source.value, 'duel') !== undefined)
    source.reportKey(['duel'], 'These terms are for a duel. Remove them, or give the objective the type "duel".');
  if (field(source.value, 'crowd') !== undefined && SIDES.some((side) => draft.muster[side] !== undefined))
    source.reportKey(['crowd'], 'A bout before a crowd has no muster. Remove one or the other.');
  if (type === 'capture' || type === 'destroy') {
    const target = targetOf(site, type, placements);
    return target && { type, target };
  }
  if (draft.objective.target !== undefined) {
    source.reportKey(['objective', 'target'], `A ${type} objective has no "target". Remove it, or use "destroy".`);
  }
  // A duel is won as a rout is, but by its own terms.
  if (type === 'duel') return { type: 'rout', duel: termsOf(site, placements) };
  if (type === 'breach' && draft.gates.length === 0 && runsThroughWalls(board).length === 0) {
    source.report(
      ['objective', 'type'],
      'There is no wall to breach. Draw one with ground on both sides, or choose another objective.',
    );
  }
  if (type === 'rout' && draft.defender.length === 0 && draft.muster.defender === undefined) {
    source.report(['objective', 'type'], 'There is no defender to rout. Add one, or choose another objective.');
  }
  return { type };
}
