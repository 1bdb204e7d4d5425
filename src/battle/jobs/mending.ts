import { cellAt, type Gate, gateSquares, isBreached, isRazed, type Wall } from '../../grid/board';
import { best } from '../../grid/pick';
import { indexOf, Lie, reliefOf } from '../../grid/relief';
import { boxAt, boxSteps, covers, type Spot, type Square, squaresOf } from '../../grid/square';
import type { Drawbridge } from '../../grid/works';
import { type Check, chanceOf } from '../../rules/check';
import { ENGINES } from '../../rules/engines';
import { BARRICADE, DRAWBRIDGE_ACTIONS, JURY_RIG_ROUNDS, repairChecks, shoring } from '../../rules/fieldwork';
import { fittedHp } from '../../rules/fittings';
import { SOLDIERS } from '../../rules/soldiers';
import { refuse } from '../command';
import { defencesOf, isEngineBroken } from '../defences';
import { handsOf } from '../engines/crew';
import { victimParty } from '../parties';
import { boxOf, partyOf, pieceAt, spanOf } from '../pieces';
import { sight } from '../sight/sightings';
import type { Engine, Field, Piece, Soldier, SquareTarget, Target } from '../state';
import { canReachBar } from '../structures/gates';
import { addWork } from '../structures/works';
import { type Structure, structureAt, worksOn } from '../victim';
import { type JobRow, middleOf, toil, toilLeft } from './job';

export function groundAt({ board }: Field, { x, y }: Square): Spot {
  return { x, y, z: board.rows[y][x].ground };
}

/** Whether a soldier can put his hands to what is on a square: from beside it, or from on top. */
export function isAtHand(field: Field, soldier: Soldier, square: Square): boolean {
  const relief = reliefOf(field.board);
  const index = indexOf(relief, square);
  const level = soldier.z >= relief.ground[index] - 1 && soldier.z <= relief.floor[index] + 1;
  return !soldier.aboard && level && boxSteps(boxOf(soldier), boxAt(square)) <= 1;
}

/** The weakest cube of a stack, or a gate that still holds, if it is damaged. */
export function wantsShoring(field: Field, { x, y }: Square): Structure | null {
  const cubes = cellAt(field.board, { x, y })?.wall?.cubes ?? [];
  const structure = structureAt(field, { kind: 'square', x, y, course: cubes.indexOf(Math.min(...cubes)) });
  if (!structure || structure.kind === 'building') return null;
  const { hp, maxHp, broken } = defencesOf(field, structure);
  return hp < maxHp && !(broken && structure.kind === 'gate') ? structure : null;
}

export const shore: JobRow<Soldier> = {
  cost: 'full-round',
  provokes: true,
  site(view, soldier, target) {
    if (soldier.side !== 'defender') return refuse('Only the garrison has timber for that.');
    return target.kind === 'square' && wantsShoring(view, target)
      ? [target]
      : refuse('Point at a damaged wall, or a damaged gate that still holds.');
  },
  task(view, soldier, target) {
    const square = target as SquareTarget;
    if (!isAtHand(view, soldier, square)) return refuse('He must stand beside it, or on it.');
    const victim = wantsShoring(view, square) as Structure;
    const amount = shoring(SOLDIERS[soldier.type]);
    return {
      spots: [groundAt(view, square)],
      mends: { victim, amount },
      deed(resolution, worker) {
        const who = victimParty(resolution.state, victim);
        const before = defencesOf(resolution.state, victim);
        toil(resolution, worker, 'shore', target, who.at, 0);
        const hp = Math.min(before.maxHp, before.hp + resolution.rollDamage('shoring', amount));
        resolution.edit(({ board }) => {
          if (victim.kind === 'cube') (board.rows[square.y][square.x].wall as Wall).cubes[victim.course] = hp;
          else board.gates[victim.index].hp = hp;
        });
        resolution.tell({ type: 'mended', who, gained: hp - before.hp, hp });
      },
    };
  },
};

/** Whether a square is part of a breach, with nothing built on it yet. */
export function wantsBarricade(field: Field, square: Square): boolean {
  const cell = cellAt(field.board, square);
  const relief = reliefOf(field.board);
  const gateway =
    cell?.gate !== undefined &&
    isBreached(field.board.gates[cell.gate]) &&
    relief.lie[indexOf(relief, square)] === Lie.OpenGate;
  return (isRazed(cell) || gateway) && worksOn(field, square).length === 0;
}

export const barricade: JobRow<Soldier> = {
  cost: 'full-round',
  provokes: true,
  site(view, soldier, target) {
    if (soldier.side !== 'defender') return refuse('Only the garrison has timber for that.');
    if (target.kind !== 'square' || !wantsBarricade(view, target))
      return refuse('A barricade goes in a breach: on a fallen wall, or in a broken gate.');
    return pieceAt(view, groundAt(view, target)) ? refuse('Someone is standing there.') : [target];
  },
  task(view, soldier, target) {
    const spot = groundAt(view, target as SquareTarget);
    if (!isAtHand(view, soldier, spot) || Math.abs(soldier.z - spot.z) > 1) return refuse('He must stand beside it.');
    return {
      spots: [spot],
      deed(resolution, worker) {
        const hidden = pieceAt(resolution.state, spot);
        if (hidden) return sight(resolution, hidden);
        toil(resolution, worker, 'barricade', target, middleOf(spot), 0);
        addWork(resolution, {
          kind: 'barricade',
          side: worker.side,
          hp: BARRICADE.hp,
          squares: [{ x: spot.x, y: spot.y }],
        });
      },
    };
  },
};

/** The index of the gate whose drawbridge is meant by a square: one of the gate's own, or of the bridge's. */
export function drawbridgeAt({ board }: Field, target: Target): number {
  return board.gates.findIndex(
    (gate) =>
      gate.drawbridge &&
      target.kind === 'square' &&
      [...gateSquares(gate), ...gate.drawbridge.squares].some((square) => covers(boxAt(square), target)),
  );
}

function onDrawbridge({ pieces }: Field, { squares }: Drawbridge): Piece | undefined {
  return pieces.find((piece) => squares.some((square) => covers(boxOf(piece), square)));
}

export const drawbridge: JobRow<Soldier> = {
  cost: 'full-round',
  site(view, _, target) {
    const gate: Gate | undefined = view.board.gates[drawbridgeAt(view, target)];
    if (!gate?.drawbridge) return refuse('There is no drawbridge there.');
    if (isBreached(gate)) return refuse('Its chains parted when the gate was broken.');
    return onDrawbridge(view, gate.drawbridge)
      ? refuse('Something is in the way of the drawbridge.')
      : gateSquares(gate);
  },
  task(view, soldier, target) {
    const index = drawbridgeAt(view, target);
    const gate = view.board.gates[index];
    const bridge = gate.drawbridge as Drawbridge;
    if (soldier.aboard || !canReachBar(view, gate, soldier, spanOf(soldier)))
      return refuse('It is worked from just inside the gate, or from its top.');
    const left = DRAWBRIDGE_ACTIONS - bridge.labour - 1;
    return {
      spots: bridge.squares.map((square) => groundAt(view, square)),
      turns: left + 1,
      deed(resolution) {
        const hidden = onDrawbridge(resolution.state, bridge);
        if (hidden) return sight(resolution, hidden);
        const changes = left > 0 ? { labour: bridge.labour + 1 } : { labour: 0, raised: !bridge.raised };
        resolution.edit(({ board }) => Object.assign(board.gates[index].drawbridge as Drawbridge, changes));
        resolution.tell({
          type: 'drawbridge',
          gate: victimParty(view, { kind: 'gate', index }),
          raising: !bridge.raised,
          left,
        });
      },
    };
  },
};

/** A jury-rig clears a mishap or a sapper's work, and patches a broken engine to just over half its hit points. */
export const repair: JobRow<Engine> = {
  cost: 'crew-turn',
  site: (_, engine) =>
    engine.disabled || isEngineBroken(engine) ? squaresOf(boxOf(engine)) : refuse('It is not broken.'),
  task(_, engine) {
    const target = { kind: 'piece', id: engine.id } as const;
    const check = best(
      handsOf(engine).flatMap((hand) => repairChecks(hand, !isEngineBroken(engine))),
      chanceOf,
    ) as Check;
    const turns = toilLeft(engine, 'repair', target) ?? JURY_RIG_ROUNDS;
    return {
      spots: [],
      check,
      turns,
      deed(resolution, crew) {
        const who = partyOf(crew);
        if (
          !toil(resolution, crew, 'repair', target, who.at, turns - 1) ||
          !resolution.tries(who, 'make a repair', check)
        )
          return;
        const hp = Math.max(crew.hp, Math.floor(fittedHp(ENGINES[crew.type], crew.fittings) / 2) + 1);
        resolution.change(crew, { hp, mishap: false, disabled: false });
        resolution.tell({ type: 'repaired', who });
      },
    };
  },
};
