import { cellAt, type Wall } from '../../grid/board';
import { cutsThrough } from '../../grid/gap';
import { ORTHOGONALS, type Square, shifted } from '../../grid/square';
import { stackWithout } from '../../rules/structures';
import { victimParty } from '../parties';
import { pieceAt } from '../pieces';
import type { Resolution } from '../resolution';
import { declareBreach } from './breach';
import { loseFooting } from './falling';

/** An empty stack is dense rubble, and fills the moat beside it. */
function spillRubble(resolution: Resolution, at: Square): void {
  const { board } = resolution.state;
  const moat = ORTHOGONALS.map((by) => shifted(at, by)).filter((square) => cellAt(board, square)?.terrain === 'moat');
  resolution.edit((draft) => {
    for (const { x, y } of [at, ...moat]) draft.board.rows[y][x].terrain = 'rubble';
  });
}

export function setCubeHp(
  resolution: Resolution,
  cube: { kind: 'cube'; at: Square; course: number },
  hp: number,
): void {
  const { at, course } = cube;
  const { state } = resolution;
  const { ground, wall } = state.board.rows[at.y][at.x];
  const before = (wall as Wall).cubes;
  const cubes = hp > 0 ? before.with(course, hp) : stackWithout(before, course);
  resolution.edit((draft) => {
    (draft.board.rows[at.y][at.x].wall as Wall).cubes = cubes;
  });
  if (hp > 0) return;

  const who = victimParty(state, cube);
  resolution.tell({ type: 'cube-fell', who, at, course, lost: before.length - cubes.length, left: cubes.length });
  if (cubes.length === 0) spillRubble(resolution, at);
  const rider = pieceAt(state, { ...at, z: ground + before.length });
  if (rider) loseFooting(resolution, rider, ground + cubes.length);
  if (cubes.length === 0 && cutsThrough(resolution.state.board, at)) declareBreach(resolution, who);
}
