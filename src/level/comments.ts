import { type Node, visit } from 'jsonc-parser';
import { addRemark } from './remarks';
import type { Path, Source } from './source';
import { isObject, isUnfolded } from './write-level';

/** A line of the tidy file: where its text was, and what keeps its comments. One that is unfolded has no length. */
interface Line {
  start: number;
  end: number;
  owner: object;
  key: string;
}

function* linesOf(source: Source, value: object, path: Path, parent?: object): Generator<Line> {
  for (const [name, item] of Object.entries(value)) {
    const node = source.nodeAt([...path, name]) as Node;
    const start = (Array.isArray(value) ? node : (node.parent as Node)).offset;
    const unfolded = isUnfolded(item, path.length + 1);
    const [owner, key] = !Array.isArray(value)
      ? [value, name]
      : isObject(item)
        ? [item, '']
        : [parent as object, `${String(path.at(-1))}/${name}`];
    yield { start, end: unfolded ? start : node.offset + node.length, owner, key };
    if (unfolded) yield* linesOf(source, item, [...path, name], value);
  }
}

/** A fresh copy of a level's JSON, which `writeLevel` writes back with its comments. Null if it is not a JSON object. */
export function withComments(source: Source): Record<string, unknown> | null {
  const { text, root } = source;
  const value = structuredClone(source.value);
  if (!isObject(value) || !root) return null;
  const comments: [offset: number, length: number][] = [];
  if (/\/[/*]/.test(text))
    visit(text, { onComment: (offset, length) => void comments.push([offset, length]) }, { allowTrailingComma: true });
  const lines = comments.length > 0 ? [...linesOf(source, value, [])].sort((a, b) => a.start - b.start) : [];
  let next = 0;
  for (const [offset, length] of comments) {
    while (next < lines.length && lines[next].start < offset) next++;
    const [before, after] = [lines[next - 1], lines[next]];
    const remark = text.slice(offset, offset + length).trimEnd();
    const follows = before && before.end > before.start && !/[\r\n]/.test(text.slice(before.end, offset));
    if (offset < root.offset) addRemark(value, '', 'above', remark);
    else if (follows) addRemark(before.owner, before.key, offset < before.end ? 'above' : 'beside', remark);
    else if (after) addRemark(after.owner, after.key, 'above', remark);
    else addRemark(value, '', 'beside', remark);
  }
  return value;
}
