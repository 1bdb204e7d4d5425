import { flood } from '../../grid/flood';
import { reliefOf } from '../../grid/relief';
import { boxSteps, type Spot, squaresOf } from '../../grid/square';
import { nodeOf, spotOf } from '../../grid/ways';
import { crewRoom } from '../../rules/crew';
import { ENGINES } from '../../rules/engines';
import { SOLDIERS } from '../../rules/soldiers';
import { type Refusal, refuse } from '../command';
import { boxOf, footwaysOf, occupancyOf, partyOf, pieceById } from '../pieces';
import type { Deed, Resolution } from '../resolution';
import { hasLine } from '../sight/sight';
import { lookAround } from '../sight/sightings';
import { afford } from '../soldiers/actions';
import { type Crewman, type Engine, type Field, newSoldier, type Soldier, type View } from '../state';
import { actionPool, actionsLeft, wholeTurn, wholeTurnFault } from './crew';

/** How far from an engine its crew may end up, in half squares. */
const STEP_OFF_BUDGET = 8;

/** The free spots nearest to an engine, one for each of its crew if there are enough. */
function spotsAround(field: Field, engine: Engine): Spot[] {
  const ways = footwaysOf(field);
  const places = occupancyOf(field);
  const under = squaresOf(boxOf(engine)).map((square) => nodeOf(ways, { ...square, z: engine.z }));
  const toll = (node: number): number =>
    places[node] && field.pieces[places[node] - 1].side !== engine.side ? Infinity : 0;
  const { reached } = flood(ways, under, { budget: STEP_OFF_BUDGET, toll });
  return reached
    .filter((node) => !places[node])
    .slice(0, engine.crew.length)
    .map((node) => spotOf(ways, node));
}

/** Turns as many of a crew as have room into soldiers, with their turn spent. */
export function stepOff(resolution: Resolution, engine: Engine): Soldier[] {
  const { state } = resolution;
  const soldiers = spotsAround(state, engine).map(
    (spot, place): Soldier => ({
      ...newSoldier(state.nextId + place, engine.side, engine.crew[place].type, spot),
      hp: engine.crew[place].hp,
      actions: 0,
      gait: 'walk',
    }),
  );
  resolution.edit((draft) => {
    draft.pieces = [...state.pieces, ...soldiers];
    draft.nextId += soldiers.length;
    draft.sighted.push(...soldiers.map(() => false));
    draft.revealedUntil.push(...soldiers.map(() => -1));
  });
  lookAround(resolution);
  return soldiers;
}

export function planAbandon(view: View, engine: Engine): Deed | Refusal {
  if (engine.crew.length === 0) return refuse('It has no crew.');
  const busy = wholeTurnFault(engine);
  if (busy) return busy;
  if (spotsAround(view, engine).length === 0) return refuse('There is no room for the crew to step off.');
  return (resolution) => {
    resolution.tell({ type: 'abandoned', who: partyOf(engine) });
    const { length } = stepOff(resolution, engine);
    resolution.change(engine, { ...wholeTurn(engine), crew: engine.crew.slice(length), aim: null });
  };
}

/** Why a soldier could not join an engine even if he stood beside it. */
export function joiningFault(soldier: Soldier, engine: Engine): Refusal | null {
  if (engine.side !== soldier.side && engine.crew.length > 0) return refuse('Its crew must be driven off first.');
  return engine.crew.length >= crewRoom(ENGINES[engine.type]) ? refuse('Its crew has no room for another.') : null;
}

export function isBeside(field: Field, from: Spot, engine: Engine): boolean {
  const box = boxOf(engine);
  const beside = boxSteps({ x: from.x, y: from.y, span: 1 }, box) === 1 && Math.abs(from.z - engine.z) <= 1;
  return beside && hasLine(reliefOf(field.board), from, 1, engine, box.span);
}

/** Joining is a move action. An empty engine goes to the side of whoever joins it. */
export function planJoin(view: View, soldier: Soldier, id: number): Deed | Refusal {
  const engine = pieceById(view, id);
  if (engine?.kind !== 'engine') return refuse('There is no such engine.');
  return (
    afford(soldier, 'move') ??
    joiningFault(soldier, engine) ??
    (isBeside(view, soldier, engine) ? null : refuse('He must stand beside it.')) ??
    ((resolution) => {
      const recruit: Crewman = { type: soldier.type, hp: soldier.hp };
      const skill = ({ type }: Crewman): number =>
        SOLDIERS[type].engineering ?? (SOLDIERS[type].engineProficiency ? 0 : -1);
      const leads = engine.crew.length > 0 && skill(recruit) > skill(engine.crew[0]);
      const crew = leads ? [recruit, ...engine.crew] : [...engine.crew, recruit];
      const captured = engine.side !== soldier.side;
      // He adds nothing to the pool until the next turn.
      const spent = Math.max(1, actionPool({ ...engine, crew }) - actionsLeft(engine));
      resolution.tell({ type: 'joined', who: partyOf(soldier), engine: partyOf(engine), captured });
      resolution.remove(soldier);
      resolution.change(engine, { crew, spent, side: soldier.side });
      lookAround(resolution);
    })
  );
}
