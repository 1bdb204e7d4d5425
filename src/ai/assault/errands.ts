import type { Command } from '../../battle/command';
import { rangedRowOf } from '../../battle/engines/crew';
import { ramPosts } from '../../battle/engines/ramming';
import { footwaysOf, isEngine, isSoldier, pieceById, piecesOf, spanOf, waysFor } from '../../battle/pieces';
import type { Soldier, View } from '../../battle/state';
import { type Gate, gateSquares, isBreached, onBoard } from '../../grid/board';
import { type Flood, UNREACHED } from '../../grid/flood';
import { least } from '../../grid/pick';
import { indexOf } from '../../grid/relief';
import { distance, shifted } from '../../grid/square';
import { nodeOf } from '../../grid/ways';
import { crewWorth } from '../../rules/crew';
import { DRAWBRIDGE_ACTIONS, disableCheck } from '../../rules/fieldwork';
import { soldierRow } from '../../rules/kinds';
import { enemyOf } from '../../rules/sides';
import { gateLabour } from '../../rules/structures';
import { gateDrill, joinDrill } from '../chores';
import { isShooter } from '../fighting';
import { flowTo, MARCH } from '../flows';
import { hasWayIn, heartOf } from '../goal';
import { jobDrill } from '../job-drill';
import type { Detail } from '../memory';
import { ifLegal } from '../soldiering';
import { Range } from '../walking';
import { footOf } from './close-work';
import { isWithin, walkTo } from './manning';
import { postSpotters, spotDrill } from './spotting';
import type { Staff } from './staff';

/** In men: a gate is worth opening for this many who have no other way in, or for this many who would have to climb. */
const SHUT_OUT = 3;
const QUEUEING = 8;

/** Those who have got over the wall let down the drawbridge and open the gate for the rest. */
function openGates(staff: Staff): void {
  const { view } = staff;
  const ways = footwaysOf(view);
  const within = staff.idle.filter((man) => spanOf(man) === 1 && isWithin(view, man));
  if (within.length === 0) return;
  const outside = piecesOf(view, view.side)
    .filter(isSoldier)
    .filter((man) => !man.aboard && !isWithin(view, man));
  const worth = (men: Soldier[]): number => crewWorth(men.map((man) => soldierRow(man)));
  if (
    worth(outside) < QUEUEING &&
    worth(outside.filter((man) => !hasWayIn(view, man))) < Math.min(SHUT_OUT, worth(outside) || 1)
  )
    return;

  const toHeart = flowTo(ways, heartOf(view)).cost;
  const barred = [...view.board.gates.entries()].filter(
    ([, gate]) => !isBreached(gate) && (!gate.open || gate.drawbridge?.raised),
  );
  const [on, gate] = barred.sort(([, a], [, b]) => distance(a, outside[0]) - distance(b, outside[0]))[0] ?? [];
  if (on === undefined || !gate) return;
  const { actions, perRound } = gateLabour(gate.size);
  if (!gate.open && (actions - gate.labour) / perRound > view.rounds - view.round - 2) return;
  const bar = gateSquares(gate).flatMap((square) => [square, shifted(square, gate.inward)]);
  const { cost } = flowTo(
    ways,
    bar.flatMap((square) => (onBoard(view.board, square) ? indexOf(view.board, square) : [])),
  );
  const walk = (man: Soldier): number => cost[nodeOf(ways, man)];
  const men = within
    .filter((man) => walk(man) <= MARCH && toHeart[nodeOf(ways, man)] > 0)
    .sort((a, b) => Number(isShooter(b)) - Number(isShooter(a)) || walk(a) - walk(b));
  for (const { id } of men.slice(0, gate.drawbridge?.raised ? DRAWBRIDGE_ACTIONS : perRound))
    staff.errands.push({ soldier: id, job: 'open', on });
}

/** A sapper disables any enemy gun that he has come near. */
function spikeGuns(staff: Staff): void {
  const { view } = staff;
  const sappers = (): Soldier[] => staff.idle.filter((man) => disableCheck(soldierRow(man)));
  for (const gun of sappers().length > 0 ? piecesOf(view, enemyOf(view.side)).filter(isEngine) : []) {
    if (gun.disabled || !rangedRowOf(gun) || gun.crew.length === 0) continue;
    const walk = walkTo(view, gun);
    const sapper = least(sappers(), (man) => (walk(man) <= MARCH ? walk(man) : Infinity));
    if (sapper) staff.errands.push({ soldier: sapper.id, job: 'disable', on: gun.id });
  }
}

function flowToGate(view: View, soldier: Soldier, index: number): Flood {
  const posts = ramPosts(view, soldier, { kind: 'gate', index }).filter((post) => onBoard(view.board, post));
  const ways = waysFor(view, soldier);
  const nodes = posts.map((post) => indexOf(view.board, post));
  return flowTo(
    ways,
    nodes.filter((node) => ways.z[node] < view.board.gates[index].top),
  );
}

/** An ogre or anything bigger that has no way in takes its club to a wooden gate. */
function smashGates(staff: Staff): void {
  const { view } = staff;
  for (const brute of staff.idle.filter((man) => spanOf(man) > 1 && !hasWayIn(view, man))) {
    const here = nodeOf(waysFor(view, brute), brute);
    const on = view.board.gates.findIndex(
      ({ material, hp, open }, index) =>
        material === 'wood' && hp > 0 && !open && flowToGate(view, brute, index).cost[here] !== UNREACHED,
    );
    if (on >= 0) staff.errands.push({ soldier: brute.id, job: 'smash', on });
  }
}

/** The errands that serve no engine of the side's own. `brutesWanted` is false while a quicker way in is awaited. */
export function planErrands(staff: Staff, walled: boolean, brutesWanted: boolean): void {
  if (walled) openGates(staff);
  spikeGuns(staff);
  if (brutesWanted) smashGates(staff);
  else postSpotters(staff);
}

function smashDrill(view: View, brute: Soldier, index: number): Command | null {
  const gate = view.board.gates[index];
  if (gate.hp <= 0 || gate.open) return null;
  for (const square of gateSquares(gate)) {
    const blow = { type: 'attack', piece: brute.id, target: footOf(square), full: true } as const;
    const legal = ifLegal(view, blow) ?? ifLegal(view, { ...blow, full: false });
    if (legal) return legal;
  }
  const [range, { cost }] = [Range.of(view, brute), flowToGate(view, brute, index)];
  return range?.moveTo(range.bestBy((node) => cost[node])) ?? null;
}

/** The next step of an errand, or null if no more can be done about it this turn. */
export function errandCommand(view: View, soldier: Soldier, { job, on }: Detail): Command | null {
  if (job === 'smash') return smashDrill(view, soldier, on);
  if (job === 'open') {
    const gate: Gate = view.board.gates[on];
    const lowering = gate.drawbridge?.raised ? jobDrill(view, soldier, 'drawbridge', footOf(gate)) : null;
    return lowering ?? (gate.open || isBreached(gate) ? null : gateDrill(view, soldier, on));
  }
  const engine = pieceById(view, on);
  if (engine?.kind !== 'engine') return null;
  if (job === 'spot') return spotDrill(view, soldier, engine);
  return job === 'join' ? joinDrill(view, soldier, engine) : jobDrill(view, soldier, job, { kind: 'piece', id: on });
}
