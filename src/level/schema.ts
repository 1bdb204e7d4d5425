import * as z from 'zod';
import { TERRAINS } from '../grid/board';
import { COMPASS } from '../grid/square';
import { RULE_SETS } from '../rules/classic';
import { ENGINE_TYPES } from '../rules/engines';
import { ARMOUR_TYPES, MOST_ENCHANTMENT, RAM_HEADS } from '../rules/fittings';
import { SPECIAL_SHOTS } from '../rules/munitions';
import { SIDES } from '../rules/sides';
import { GREAT_SIZES } from '../rules/sizes';
import { SOLDIER_TYPES } from '../rules/soldiers';
import { MATERIALS, WALL_MATERIALS } from '../rules/structures';
import { WIND_NAMES } from '../rules/wind';
import { LIMITS } from './level';
import { normalised } from './spelling';

const fromText =
  (convert: (text: string) => unknown) =>
  (value: unknown): unknown =>
    typeof value === 'string' ? convert(value) : value;

/** One of some names, in any letter case and with stray spaces. */
function oneOf<const Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  return z.preprocess(fromText(normalised), z.enum(names));
}

/** A whole number, which may have been typed in quotes, as a bonus of "+1" is. */
function whole(min: number, max: number): z.ZodType<number> {
  const digits = fromText((text) => (/^\s*[-+]?\d+\s*$/.test(text) ? Number(text) : text));
  return z.preprocess(digits, z.int().min(min).max(max));
}

const flag = z.preprocess(
  fromText((text) => (['true', 'false'].includes(normalised(text)) ? normalised(text) === 'true' : text)),
  z.boolean(),
);
const id = z.string().trim().min(1).max(60);
const coordinate = whole(0, LIMITS.squares - 1);
const at = z.tuple([coordinate, coordinate]).describe('[x, y] of the top-left square, counted from 0.');

const treated = flag.optional().describe('Magically treated, for double hardness and hit points.');

export const legendEntrySchema = z.strictObject({
  terrain: oneOf(TERRAINS).optional(),
  wall: oneOf(WALL_MATERIALS).optional(),
  height: whole(1, LIMITS.cubes).optional().describe('The wall’s height, in 5-ft cubes.'),
  ground: whole(0, LIMITS.cubes).optional().describe('Raises the ground by this many cubes.'),
  slits: flag.optional().describe('Those on the wall shoot through arrow slits.'),
  treated,
});

export const gateSchema = z.strictObject({
  id: id.optional(),
  at,
  size: oneOf(GREAT_SIZES).default('large'),
  material: oneOf(MATERIALS).default('wood'),
  open: flag.default(false),
  treated,
  locked: flag.optional().describe('Held by an arcane lock, for +10 to its break DC.'),
  drawbridge: oneOf(['lowered', 'raised']).optional().describe('A drawbridge over the moat outside it.'),
});

export const posternSchema = z.strictObject({ at });

export const buildingSchema = z.strictObject({
  id: id.optional(),
  at,
  size: oneOf(GREAT_SIZES).default('large'),
  material: oneOf(MATERIALS).optional().describe('Wood, or that of the building it joins.'),
  door: oneOf(COMPASS).optional().describe('Faces the nearest gate unless given.'),
  joins: id.optional().describe('The id of an earlier building that this one is a wing of.'),
  flimsy: flag.optional().describe('Has half the hit points.'),
  treated,
});

export const pieceSchema = z.strictObject({
  id: id.optional(),
  type: oneOf([...ENGINE_TYPES, ...SOLDIER_TYPES]),
  at,
  crew: z
    .union([whole(0, LIMITS.crew), z.array(oneOf(SOLDIER_TYPES)).max(LIMITS.crew)])
    .optional()
    .describe('For an engine: how many trained men, or a list of soldier types with the leader first.'),
  loaded: z
    .union([flag, oneOf(SPECIAL_SHOTS)])
    .optional()
    .describe('For a ranged engine: false, or a special shot. True unless given.'),
  ammo: whole(0, LIMITS.shots).optional().describe('For a ranged engine: its plain shots. Unlimited unless given.'),
  shot: z
    .strictObject(Object.fromEntries(SPECIAL_SHOTS.map((kind) => [kind, whole(0, LIMITS.shots).optional()])))
    .optional()
    .describe('For a ranged engine: how many of each special shot it has.'),
  masterwork: flag.optional(),
  enchantment: whole(0, MOST_ENCHANTMENT).optional().describe('Adds to an engine’s rolls and damage.'),
  armour: oneOf(ARMOUR_TYPES).optional(),
  warding: whole(0, MOST_ENCHANTMENT).optional().describe('The enchantment of an engine’s armour.'),
  platform: flag.optional().describe('A targeting platform, for an engine that fires directly.'),
  head: oneOf(RAM_HEADS).optional().describe('For a ram.'),
  tethers: flag.optional().describe('For a ram in a gallery: room for four more men.'),
  improvised: flag.optional().describe('For a ram: a mere log.'),
});

const corner = z.tuple([coordinate, coordinate]);

export const musterSchema = z.strictObject({
  gold: whole(0, LIMITS.gold).describe('Gold pieces to spend before the battle.'),
  hours: whole(0, LIMITS.hours).default(0).describe('Hours for assembling and building engines, and for night raids.'),
  zone: z.tuple([corner, corner]).describe('Two opposite corners of where the army may be placed, both inside it.'),
  offers: z
    .array(oneOf([...ENGINE_TYPES, ...SOLDIER_TYPES]))
    .max(LIMITS.pieces)
    .optional()
    .describe('The types on sale. All of them unless given.'),
});

const army = z
  .strictObject({
    pieces: z.array(pieceSchema).max(LIMITS.pieces).optional().describe('Needed unless the side has a muster.'),
    muster: musterSchema.optional(),
    oil: whole(0, LIMITS.oil).default(0).describe('Pots of boiling oil, for any soldier on a wall to pour.'),
  })
  .refine(({ pieces, muster }) => pieces ?? muster, { path: ['pieces'] })
  .meta({ anyOf: [{ required: ['pieces'] }, { required: ['muster'] }] });

export const levelSchema = z.strictObject({
  $schema: z.string().optional(),
  format: whole(1, 1),
  name: z.string().trim().min(1).max(200),
  briefing: z.string().trim().max(10_000).default(''),
  playAs: oneOf(SIDES).default('attacker').describe('The side that the menu suggests.'),
  map: z.array(z.string()).min(1).max(LIMITS.squares).describe('One string for each row of squares.'),
  legend: z.record(z.string(), legendEntrySchema).default({}),
  gates: z.array(gateSchema).default([]),
  buildings: z.array(buildingSchema).default([]),
  posterns: z.array(posternSchema).default([]),
  attacker: army,
  defender: army,
  objective: z.strictObject({ type: oneOf(['capture', 'destroy', 'breach', 'rout']), target: id.optional() }),
  rounds: whole(1, LIMITS.rounds),
  first: oneOf(SIDES).default('attacker').describe('The side that moves first.'),
  fog: flag.default(true),
  rules: oneOf(RULE_SETS).default('standard').describe('The rules for direct fire that the menu suggests.'),
  wind: oneOf(WIND_NAMES).default('calm'),
});

export type LegendEntry = z.infer<typeof legendEntrySchema>;
export type GateEntry = z.infer<typeof gateSchema>;
export type PosternEntry = z.infer<typeof posternSchema>;
export type BuildingEntry = z.infer<typeof buildingSchema>;
export type PieceEntry = z.infer<typeof pieceSchema>;
export type MusterEntry = z.infer<typeof musterSchema>;
export type LevelEntry = z.infer<typeof levelSchema>;
