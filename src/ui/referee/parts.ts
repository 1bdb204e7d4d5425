import { defencesOf } from '../../battle/defences';
import { pieceById } from '../../battle/pieces';
import type { PieceTarget, Target, View } from '../../battle/state';
import { subjectOf } from '../../battle/table/decrees';
import { manRow, victimOf } from '../../battle/victim';
import { cellAt, cubesOf } from '../../grid/board';
import { capitalised } from '../../rules/words';
import type { Pick } from '../../scene/picture';
import { headingOf } from '../battle/preview/inspect';

/** Something with hit points of its own. */
export interface Part {
  name: string;
  target: Target;
  place?: number;
  hp: number;
  maxHp: number;
}

function subjectsAt(view: View, { piece: id, spot: { x, y } }: Pick): { target: Target; place?: number }[] {
  const piece = id === undefined ? undefined : pieceById(view, id);
  if (piece) {
    const crew = piece.kind === 'engine' ? piece.crew : [];
    const target = (kind: PieceTarget['kind']): Target => ({ kind, id: piece.id });
    const other = { target: target(piece.kind === 'engine' ? 'sail' : 'mount') };
    return [{ target: target('piece') }, other, ...crew.map((_, place) => ({ target: target('crew'), place }))];
  }
  const courses = victimOf(view, { kind: 'square', x, y })?.kind === 'cube' ? cubesOf(cellAt(view.board, { x, y })) : 1;
  return Array.from({ length: courses }, (_, course) => ({ target: { kind: 'square', x, y, course } }));
}

/** An engine and each of its crew, or each cube of a stack from the bottom. The loss of one renumbers only those after it. */
export function partsAt(view: View, pick: Pick): Part[] {
  return subjectsAt(view, pick).flatMap((subject) => {
    const victim = subjectOf(view, subject);
    if (!victim) return [];
    const { hp, maxHp } = defencesOf(view, victim);
    const name =
      victim.kind === 'crewman'
        ? `${victim.place === 0 ? 'Leader' : `Crew ${victim.place + 1}`}: ${manRow(victim).name}`
        : headingOf(view, victim).title;
    return { ...subject, name: capitalised(name), hp, maxHp };
  });
}
