import type { Building } from '../../grid/board';
import { buildingSquares, gateSquares, isBreached } from '../../grid/board';
import { budgetForSquares } from '../../grid/nav-graph';
import {
  boxAt,
  boxesAbut,
  centreOf,
  distance,
  ORTHOGONALS,
  type Spot,
  type Square,
  squaresOf,
} from '../../grid/square';
import { squareIndex, terrainOf } from '../../grid/terrain-grid';
import { statOf } from '../../rules/combat/conditions';
import { isRam } from '../../rules/engines/engine-row';
import { breakCheck, type RamConditions, ramAttack } from '../../rules/engines/ramming';
import { engineRow } from '../../rules/kinds';
import { type Check, rollCheck } from '../../rules/rolls/check';
import { breakDc, type Substance } from '../../rules/structures/structures';
import { memoizeByIdentity } from '../../util/cache';
import { squaresText } from '../../util/distance';
import { conditionModifiers, withCheckModifiers } from '../combat/conditions';
import { defencesOf, isEngineBroken, soakOf } from '../combat/defences';
import { resolveStrike, type Strike } from '../combat/strike';
import { leaderOf, type Structure, structureAt } from '../combat/victim';
import { isRefusal, type RamBlowKind, type Refusal, refuse } from '../core/command';
import type { Execute } from '../core/command-context';
import { subjectOfVictim } from '../core/event-subjects';
import { hooks } from '../core/hooks';
import { boxOf, spanOf, subjectOfPiece } from '../core/pieces';
import type { Battlefield, Engine, Piece, SquareTarget, View } from '../core/state';
import { march } from '../movement/march';
import { chargeLane } from '../movement/routes';
import { revealAttacker } from '../sight/sightings';
import { setGateHp } from '../structures/gates';
import { isCarried } from '../transport/carried';
import { crewRows, engineSpeed, spendWholeTurn, whyCannotHeave, whyCrewCannotMove } from './crew';
import { startSabotageTimer } from './sabotage';

export interface RamBlow extends Strike {
  victim: Structure;
  /** The Strength check to burst the victim, if it is a gate that is not yet breached. */
  breakCheck: Check | null;
}

/** A ram cannot get at a square that has more of the building on every side. */
const outerSquaresOf = memoizeByIdentity((building: Building): Square[] => {
  const squares = buildingSquares(building);
  const keyOf = ({ x, y }: Square): number => y * 1024 + x;
  const keys = new Set(squares.map(keyOf));
  return squares.filter((square) => ORTHOGONALS.some((by) => !keys.has(keyOf(square) + keyOf(by))));
});

/** The squares of a structure that a ram could strike. */
function faceSquares({ board }: Battlefield, structure: Structure): Square[] {
  if (structure.kind === 'cube') return [structure.at];
  return structure.kind === 'gate'
    ? gateSquares(board.gates[structure.index])
    : outerSquaresOf(board.buildings[structure.index]);
}

/** Every position of a ram's top-left square that puts it against the structure. */
export function ramPositions(field: Battlefield, piece: Piece, structure: Structure): Square[] {
  const span = spanOf(piece);
  return faceSquares(field, structure).flatMap((face) =>
    squaresOf({ x: face.x - span, y: face.y - span, span: span + 2 }).filter((position) =>
      boxesAbut(boxAt(position, span), boxAt(face)),
    ),
  );
}

/** A ram strikes a wall at its own height. */
export function ramVictim(field: Battlefield, target: SquareTarget, z: number): Structure | null {
  const terrain = terrainOf(field.board);
  const structure = structureAt(field, target);
  if (structure?.kind !== 'cube') return structure;
  const index = squareIndex(terrain, target);
  if (z >= terrain.floor[index] || z < terrain.ground[index] - 1) return null;
  return { ...structure, course: Math.max(0, z - terrain.ground[index]) };
}

/** The blow that a ram would strike, with or without a run-up. */
export function ramBlow(field: Battlefield, engine: Engine, victim: Structure, charging: boolean): RamBlow | Refusal {
  const row = engineRow(engine);
  if (!isRam(row)) return refuse('Only a ram can do that.');
  const crew = crewRows(engine);
  if (crew.length === 0) return refuse('It has no crew.');
  const gate = victim.kind === 'gate' ? field.board.gates[victim.index] : null;
  const { armorClass, substance } = defencesOf(field, victim);
  const conditions: RamConditions = {
    momentum: isCarried(engine) ? 'swing' : charging ? 'charge' : 'none',
    broken: isEngineBroken(engine),
    fittings: engine.fittings,
    substance: substance as Substance,
  };
  const { at } = subjectOfVictim(field, victim);
  const attack = ramAttack(row, crew, conditions, armorClass);
  const leader = leaderOf(engine);
  attack.check.modifiers.push(...conditionModifiers(leader, statOf('attack', 'strength')));
  if (conditions.momentum === 'charge')
    attack.check.modifiers.push(...hooks.attackModifiers(field, engine, 'attack', { charging: true }));
  return {
    attack,
    weapon: 'ram',
    missile: null,
    munition: 'plain',
    ignites: 0,
    victim,
    soak: soakOf(field, victim),
    point: at,
    at,
    breakCheck:
      gate && !isBreached(gate) ? withCheckModifiers(engine, breakCheck(crew, conditions, breakDc(gate))) : null,
  };
}

/**
 * The blow that a ram can strike this turn, and the path of its charge. The path is empty if it is already in contact.
 */
export function ramApproach(
  field: Battlefield,
  engine: Engine,
  target: SquareTarget,
): { blow: RamBlow; path: Spot[] } | Refusal {
  const structure = structureAt(field, target);
  if (!structure) return refuse('A ram strikes a gate, a wall or a building.');
  if (structure.kind === 'gate' && field.board.gates[structure.index].open) return refuse('The gate stands open.');
  const fault = whyCannotHeave(engine);
  if (fault) return fault;

  let path: Spot[] | undefined = [];
  if (!faceSquares(field, structure).some((face) => boxesAbut(boxOf(engine), boxAt(face)))) {
    if (isCarried(engine)) return refuse('Its gallery must stand against the target.');
    const budget = budgetForSquares(engineSpeed(engine) * 2);
    const aim = centreOf(boxAt(target));
    const offLine = (position: Square): number =>
      distance(position, engine) * 100 + Math.hypot(position.x - aim.x, position.y - aim.y);
    const positions = ramPositions(field, engine, structure)
      .filter((position) => distance(position, engine) * 2 <= budget)
      .sort((a, b) => offLine(a) - offLine(b));
    path = positions.map((position) => chargeLane(field, engine, position, budget)).find((lane) => !!lane)?.path;
    if (!path)
      return refuse(
        `It needs to be against the target, or have a straight, clear run of ${squaresText(2, budget >> 1)}.`,
      );
  }
  const victim = ramVictim(field, target, (path.at(-1) ?? engine).z);
  if (!victim) return refuse('The ram is at the wrong height to strike that.');
  const blow = ramBlow(field, engine, victim, path.length > 0);
  return isRefusal(blow) ? blow : { blow, path };
}

export function planRam(view: View, engine: Engine, target: SquareTarget, kind: RamBlowKind): Execute | Refusal {
  const run = ramApproach(view, engine, target);
  if (isRefusal(run)) return run;
  const { blow, path } = run;
  const { victim, breakCheck: check } = blow;
  if (kind === 'break' && !check) return refuse('Only a gate that still holds can be burst open.');
  return (context) => {
    const charging = path.length > 0;
    const heaving = context.updatePiece(engine, { ...spendWholeTurn(engine), charged: charging });
    const arrived = !charging || march(context, heaving, path, 'charge') === path.length;
    const ram = context.current(engine);
    // Readied shots on the way in may have thinned the crew.
    if (!arrived || !ram || whyCrewCannotMove(ram)) return;
    startSabotageTimer(context, ram);
    const struck = ramBlow(context.state, ram, victim, charging) as RamBlow;
    if (kind === 'batter' || !struck.breakCheck || victim.kind !== 'gate') {
      resolveStrike(context, ram, struck, charging ? 'charge' : 'order');
      return;
    }
    revealAttacker(context, ram);
    const [by, gate] = [subjectOfPiece(ram), subjectOfVictim(view, victim)];
    const roll = rollCheck(
      context.diceFor({ who: by, what: { attempt: { id: 'burst', target: gate.noun } } }),
      struck.breakCheck,
    );
    context.emit({ type: 'break-check', by, target: gate, roll });
    if (roll.success) setGateHp(context, victim.index, { forced: true });
  };
}
