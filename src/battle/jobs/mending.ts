import { cellAt, isBreached, type Wall } from '../../grid/board';
import { indexOf, Lie, reliefOf } from '../../grid/relief';
import { boxAt, boxSteps, type Spot, type Square } from '../../grid/square';
import { BARRICADE, shoring } from '../../rules/fieldwork';
import { soldierRow } from '../../rules/kinds';
import { refuse } from '../command';
import { defencesOf } from '../defences';
import { victimParty } from '../parties';
import { boxOf, pieceAt } from '../pieces';
import { sight } from '../sight/sightings';
import type { Field, Soldier, SquareTarget } from '../state';
import { addWork } from '../structures/works';
import { type Structure, structureAt, worksOn } from '../victim';
import { type JobRow, middleOf, toil } from './job';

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
    const amount = shoring(soldierRow(soldier));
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
  return (cell?.terrain === 'rubble' || gateway) && worksOn(field, square).length === 0;
}

export const barricade: JobRow<Soldier> = {
  cost: 'full-round',
  provokes: true,
  site(view, soldier, target) {
    if (soldier.side !== 'defender') return refuse('Only the garrison has timber for that.');
    if (target.kind !== 'square' || !wantsBarricade(view, target))
      return refuse('A barricade goes in a breach: on rubble, or in a broken gate.');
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
