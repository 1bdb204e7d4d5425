import * as z from 'zod';
import { levelSchema } from '../../level/schema';
import type { Path } from '../../level/source';

/** The part of JSON Schema that the level format uses. */
export interface Shape {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape | boolean;
  items?: Shape | Shape[];
  anyOf?: Shape[];
}

/** Every form is made from this, so a field that is added to the format is in the editor at once. */
export const LEVEL_SHAPE = z.toJSONSchema(levelSchema, {
  io: 'output',
  target: 'draft-7',
  unrepresentable: 'any',
}) as Shape;

/** The forms that a value may take. */
export function formsOf(shape: Shape): Shape[] {
  return shape.anyOf && !shape.type ? shape.anyOf.flatMap(formsOf) : [shape];
}

export function shapeAt(path: Path): Shape {
  return path.reduce<Shape>(
    (shape, key) => shape.properties?.[String(key)] ?? ((shape.items ?? shape.additionalProperties) as Shape),
    LEVEL_SHAPE,
  );
}

/** The least that will do as a new value. */
export function seedOf(whole: Shape): unknown {
  const [shape] = formsOf(whole);
  if (shape.type === 'object')
    return Object.fromEntries(
      (shape.required ?? []).flatMap((key) =>
        shape.properties?.[key].default === undefined ? [[key, seedOf(shape.properties?.[key] ?? {})]] : [],
      ),
    );
  if (shape.type === 'array') return Array.isArray(shape.items) ? shape.items.map(seedOf) : [];
  return shape.default ?? shape.enum?.[0] ?? shape.minimum ?? (shape.type === 'boolean' ? true : '');
}

/** How many objects deep it goes. */
export function depthOf(shape: Shape): number {
  const group = formsOf(shape).find(({ type }) => type === 'object');
  const parts = group?.properties ? Object.values(group.properties) : [group?.additionalProperties as Shape];
  return group ? 1 + Math.max(0, ...parts.map(depthOf)) : 0;
}
