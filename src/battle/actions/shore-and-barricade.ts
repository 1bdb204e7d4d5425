import { cellAt, groundSpot, isBreached, type Wall } from '../../grid/board';
import { boxAt, boxSteps, type Square } from '../../grid/square';
import { CellKind, kindAt, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { soldierRow } from '../../rules/kinds';
import { BARRICADE, shoringDice } from '../../rules/siege-work';
import { pointAt } from '../../util/prompts';
import { defencesOf } from '../combat/defences';
import { type Structure, structureAt, worksOn } from '../combat/victim';
import { refuse } from '../core/command';
import { subjectOfVictim } from '../core/event-subjects';
import { boxOf, pieceAt } from '../core/pieces';
import type { Battlefield, Soldier, SquareTarget } from '../core/state';
import { showToEnemy } from '../sight/sightings';
import { addWork } from '../structures/works';
import { isOnGround } from '../transport/carried';
import { type ActionRule, middleOfSpot, recordProgress } from './action';

/** A soldier can work on a square from beside it, or from on top. */
export function isWithinArmsReach(field: Battlefield, soldier: Soldier, square: Square): boolean {
  const terrain = terrainOf(field.board);
  const index = squareIndex(terrain, square);
  const level = soldier.z >= terrain.ground[index] - 1 && soldier.z <= terrain.floor[index] + 1;
  return isOnGround(soldier) && level && boxSteps(boxOf(soldier), boxAt(square)) <= 1;
}

/** The weakest cube of a stack, or a gate that still holds, if it is damaged. */
export function structureToShore(field: Battlefield, { x, y }: Square): Structure | null {
  const cubes = cellAt(field.board, { x, y })?.wall?.cubes ?? [];
  const structure = structureAt(field, { kind: 'square', x, y, course: cubes.indexOf(Math.min(...cubes)) });
  if (!structure || structure.kind === 'building') return null;
  const { hp, maxHp, broken } = defencesOf(field, structure);
  return hp < maxHp && !(broken && structure.kind === 'gate') ? structure : null;
}

export const shoreAction: ActionRule<Soldier> = {
  cost: 'full-round',
  provokes: true,
  siegeWork: true,
  labour: 'carpentry',
  targeting: { on: 'square', most: 3, snaps: true },
  site(view, soldier, target) {
    if (soldier.side !== 'defender') return refuse('Only the garrison has timber for that.');
    return target.kind === 'square' && structureToShore(view, target)
      ? [target]
      : refuse(pointAt('a damaged wall, or a damaged gate that still holds'));
  },
  plan(view, soldier, target) {
    const square = target as SquareTarget;
    if (!isWithinArmsReach(view, soldier, square)) return refuse('He must stand beside it, or on it.');
    const victim = structureToShore(view, square) as Structure;
    const amount = shoringDice(soldierRow(soldier));
    return {
      spots: [groundSpot(view.board, square)],
      mends: { victim, amount },
      execute(context, worker) {
        const who = subjectOfVictim(context.state, victim);
        const before = defencesOf(context.state, victim);
        recordProgress(context, worker, 'shore', target, who.at, 0);
        const hp = Math.min(before.maxHp, before.hp + context.rollDamage('shoring', amount));
        context.update(({ board }) => {
          if (victim.kind === 'cube') (board.rows[square.y][square.x].wall as Wall).cubes[victim.course] = hp;
          else board.gates[victim.index].hp = hp;
        });
        context.emit({ type: 'mended', who, gained: hp - before.hp, hp });
      },
    };
  },
};

/** Whether a square is part of a breach, with nothing built on it yet. */
export function canBarricade(field: Battlefield, square: Square): boolean {
  const cell = cellAt(field.board, square);
  const terrain = terrainOf(field.board);
  const gateway =
    cell?.gate !== undefined &&
    isBreached(field.board.gates[cell.gate]) &&
    kindAt(terrain, square) === CellKind.OpenGate;
  return (cell?.terrain === 'rubble' || gateway) && worksOn(field, square).length === 0;
}

export const barricadeAction: ActionRule<Soldier> = {
  cost: 'full-round',
  provokes: true,
  siegeWork: true,
  labour: 'carpentry',
  targeting: { on: 'square', most: 1, snaps: true },
  site(view, soldier, target) {
    if (soldier.side !== 'defender') return refuse('Only the garrison has timber for that.');
    if (target.kind !== 'square' || !canBarricade(view, target))
      return refuse('A barricade goes in a breach: on rubble, or in a breached gate.');
    return pieceAt(view, groundSpot(view.board, target)) ? refuse('Someone is standing there.') : [target];
  },
  plan(view, soldier, target) {
    const spot = groundSpot(view.board, target as SquareTarget);
    if (!isWithinArmsReach(view, soldier, spot) || Math.abs(soldier.z - spot.z) > 1)
      return refuse('He must stand beside it.');
    return {
      spots: [spot],
      execute(context, worker) {
        const hidden = pieceAt(context.state, spot);
        if (hidden) return showToEnemy(context, hidden);
        recordProgress(context, worker, 'barricade', target, middleOfSpot(spot), 0);
        addWork(context, {
          kind: 'barricade',
          side: worker.side,
          hp: BARRICADE.hp,
          squares: [{ x: spot.x, y: spot.y }],
        });
      },
    };
  },
};
