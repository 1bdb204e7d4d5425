import { remarksOn } from './remarks';
import { levelSchema } from './schema';

const KEY_ORDER = Object.keys(levelSchema.shape);
const INDENT = '  ';

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function entriesOf(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, item]) => item !== undefined);
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const fields = entriesOf(value).map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** The map, each list of things, the legend, the types and the two sides have a line for each of their parts. */
export function isUnfolded(value: unknown, depth: number): boolean {
  if (Array.isArray(value)) return value.length > 0 && (depth === 1 || (depth === 2 && value.some(isObject)));
  if (!isObject(value) || depth > 1) return false;
  return depth === 0 || Object.values(value).some((item) => typeof item === 'object');
}

/** `owner` is the object that keeps the comments on a list's rows, under the list's `key`. */
function written(value: unknown, depth: number, owner?: object, key: string = ''): string {
  if (!isUnfolded(value, depth)) return inline(value);
  const isList = Array.isArray(value);
  const parts = entriesOf(value as object);
  const rank = ([name]: [string, unknown]): number => (KEY_ORDER.includes(name) ? KEY_ORDER.indexOf(name) : Infinity);
  if (depth === 0) parts.sort((a, b) => rank(a) - rank(b) || 0);
  const indent = INDENT.repeat(depth + 1);
  const lines = parts.flatMap(([name, item], place) => {
    const { above, beside } = !isList
      ? remarksOn(value, name)
      : isObject(item)
        ? remarksOn(item, '')
        : remarksOn(owner, `${key}/${name}`);
    const text = `${isList ? '' : `${JSON.stringify(name)}: `}${written(item, depth + 1, value as object, name)}`;
    return [...above, [`${text}${place < parts.length - 1 ? ',' : ''}`, ...beside].join(' ')];
  });
  const [open, close] = isList ? '[]' : '{}';
  return `${open}\n${lines.map((line) => `${indent}${line}\n`).join('')}${INDENT.repeat(depth)}${close}`;
}

/** A level's JSON as a tidy file: the fields in their usual order, and a map row or a piece to a line. It need not be sound. */
export function writeLevel(value: object): string {
  const { above, beside } = remarksOn(value, '');
  return `${[...above, written(value, 0), ...beside].join('\n')}\n`;
}
