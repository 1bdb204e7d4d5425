import { indexOf, isMasonry, Lie, reliefOf } from '../../grid/relief';
import { sameSquare } from '../../grid/square';
import type { Ladder, Work } from '../../grid/works';
import { kindOf } from '../../rules/kinds';
import { BARE, newEngine } from '../new-pieces';
import { workParty } from '../parties';
import { isSoldier, pieceById, spanOf } from '../pieces';
import type { Resolution } from '../resolution';
import { roomNear } from '../room';
import { lookAround } from '../sight/sightings';
import type { Field, Soldier } from '../state';
import { type WorkVictim, workById } from '../victim';
import { displace, ladderDrop } from './falling';

type Unnumbered<Kind> = Kind extends Work ? Omit<Kind, 'id'> : never;

export function addWork(resolution: Resolution, planned: Unnumbered<Work>): void {
  const work = { ...planned, id: resolution.state.nextWork };
  resolution.edit((draft) => {
    draft.board.works.push(work);
    draft.nextWork++;
  });
  resolution.tell({ type: 'raised', who: workParty(resolution.state, work), work });
}

export function climbersOn({ pieces }: Field, ladder: Ladder): Soldier[] {
  return pieces
    .filter(isSoldier)
    .filter((man) => spanOf(man) === 1 && ladder.squares.some((square) => sameSquare(square, man)));
}

/** Takes a work away. Whoever is on a ladder falls, and with `whole` the ladder lies where it can be picked up again. */
export function fellWork(resolution: Resolution, work: Work, whole: boolean = false): void {
  const { state } = resolution;
  const falls =
    work.kind === 'ladder'
      ? climbersOn(state, work).map((man) => [man, ladderDrop(reliefOf(state.board), man)] as const)
      : [];
  resolution.tell({ type: 'felled', who: workParty(state, work), work });
  const works = state.board.works.filter(({ id }) => id !== work.id);
  resolution.edit((draft) => Object.assign(draft.board, { works }));
  for (const [man, cubes] of falls) displace(resolution, man, cubes, true);
  if (!whole || work.kind !== 'ladder') return;

  const [foot] = work.squares;
  const from = { ...foot, z: state.board.rows[foot.y][foot.x].ground, span: 1 };
  const [spot] = roomNear(resolution.state, from, work.side, [work.type]);
  if (spot)
    resolution.add([{ ...newEngine(resolution.state.nextId, work.side, kindOf(work), spot, BARE), hp: work.hp }]);
  lookAround(resolution);
}

/** A ladder that loses its shod top has nothing to hold it, and is as good as destroyed. */
export function setWorkHp(resolution: Resolution, { id, top }: WorkVictim, hp: number): void {
  if (hp === 0) fellWork(resolution, workById(resolution.state, id) as Work);
  else resolution.edit((draft) => Object.assign(workById(draft, id) as Work, top ? { topHp: hp } : { hp }));
}

function stands(field: Field, work: Work): boolean {
  const relief = reliefOf(field.board);
  const holds = (head: { x: number; y: number; z: number }): boolean =>
    relief.floor[indexOf(relief, head)] === head.z && relief.lie[indexOf(relief, head)] !== Lie.Moat;
  if (work.kind === 'gangway')
    return pieceById(field, work.piece) !== undefined && work.lanes.every(({ head }) => holds(head));
  if (work.kind === 'bridge') return work.squares.some(({ x, y }) => field.board.rows[y][x].terrain !== 'rubble');
  if (work.kind === 'barricade') return relief.lie[indexOf(relief, work.squares[0])] !== Lie.ShutGate;
  const dry = work.squares.every((foot) => relief.lie[indexOf(relief, foot)] !== Lie.Moat);
  return dry && work.heads.every((head) => holds(head) && isMasonry(relief.lie[indexOf(relief, head)]));
}

/** Brings down each work that has lost what it leant on or stood on. */
export function settleWorks(resolution: Resolution): void {
  for (const work of resolution.state.board.works)
    if (!stands(resolution.state, work)) fellWork(resolution, work, true);
}
