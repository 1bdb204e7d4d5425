import type { Path } from './source';

export function field(value: unknown, ...path: Path): unknown {
  return path.reduce((part, key) => (part as Record<PropertyKey, unknown> | null | undefined)?.[key], value);
}

export function listAt(value: unknown, ...path: Path): unknown[] {
  const list = field(value, ...path);
  return Array.isArray(list) ? list : [];
}
