import {
  type BoardMarks,
  type BoardPick,
  type FoundMark,
  kindsAmong,
  type MarkKind,
  marksAt,
  NO_MARKS,
} from '../../preview';
import type { Pixel } from '../../render';
import { describeMark, MARK_MEANINGS } from '../../text';
import { inPlayerUnit } from '../distance-unit';
import type { CursorHost } from '../input/cursor';

/** The marks that get a sentence, and those that are only named. */
interface PointedMarks {
  explained: FoundMark[];
  named: MarkKind[];
}

export interface MarkPointing {
  pick: BoardPick | null;
  /** Null unless a mouse or a finger is pointing. */
  pixel: Pixel | null;
  /** The marks of the click's preview, which move with the pointer. */
  previewed?: Partial<BoardMarks>;
  /** Common marks get their sentence too. */
  explainsAll?: boolean;
}

/** What is under the pointer comes first, beginning with a label that it is on. */
export function pointedMarks(
  host: CursorHost,
  { pick, pixel, previewed = {}, explainsAll }: MarkPointing,
): PointedMarks {
  const [view, pointer] = [host.view.value, host.boardView.value?.pointer];
  const label = pixel && pointer?.labelAt(pixel);
  const here = pick
    ? [...marksAt(view, host.marks?.() ?? NO_MARKS, pick), ...(pointer?.screenMarksAt(pick) ?? [])]
    : [];
  const explained = [
    ...(label ? [here.find(({ kind }) => kind === label) ?? { kind: label }] : []),
    ...here.filter(({ kind }) => kind !== label && (explainsAll || !MARK_MEANINGS[kind].common)),
  ];
  const all = new Set([...here.map(({ kind }) => kind), ...(pick ? kindsAmong(view, previewed, pick) : [])]);
  for (const { kind } of explained) all.delete(kind);
  return { explained, named: [...all].filter((kind) => !MARK_MEANINGS[kind].obvious) };
}

/** A screen reader has been told what the common marks show, so it is told only of the others. */
export function spokenMarks(host: CursorHost, pick: BoardPick): string[] {
  const { explained } = pointedMarks(host, { pick, pixel: null });
  return explained.map((mark) => `${MARK_MEANINGS[mark.kind].name}. ${inPlayerUnit(describeMark(mark))}`);
}
