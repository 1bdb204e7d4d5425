import * as z from 'zod';
import { TERRAINS } from '../../grid/board';
import { COMPASS } from '../../grid/square';
import { RULE_SETS } from '../../rules/engines/classic-rules';
import { ENGINE_TYPES } from '../../rules/engines/engines';
import { ARMOUR_TYPES, MAX_ENCHANTMENT, RAM_HEADS } from '../../rules/engines/fittings';
import { MUNITIONS, SPECIAL_SHOTS } from '../../rules/engines/munitions';
import { SIDES } from '../../rules/sides';
import { GREAT_SIZES } from '../../rules/sizes';
import { SOLDIER_TYPES } from '../../rules/soldiers/soldiers';
import { MATERIALS, WALL_MATERIALS } from '../../rules/structures/structures';
import { WIND_NAMES } from '../../rules/wind';
import { wordDistances } from '../../util/distance';
import { LIMITS } from '../level';
import { TIMES_OF_DAY, WEATHERS } from '../sky';
import { customTypeSchema } from './custom-type-schema';
import { crowdSchema, duelSchema } from './duel-schema';
import { gunSchema, gunSettingFields } from './firearms-schema';
import { lenientBoolean, oneOf, typeName, wholeNumber } from './lenient-values';
import { lullsSchema } from './lull-schema';

const PIECE_TYPES = [...ENGINE_TYPES, ...SOLDIER_TYPES];

const id = z.string().trim().min(1).max(60);
const coordinate = wholeNumber(0, LIMITS.squares - 1);
const at = z.tuple([coordinate, coordinate]).describe('[x, y] of the top-left square, counted from 0.');

const treated = lenientBoolean.optional().describe('Magically treated, for double hardness and hit points.');

export const legendEntrySchema = z.strictObject({
  terrain: oneOf(TERRAINS).optional().describe('The ground. Grass unless given.'),
  wall: oneOf(WALL_MATERIALS).optional().describe('Makes it a wall of this material.'),
  height: wholeNumber(1, LIMITS.cubes).optional().describe('The wall’s height, in 5-ft cubes.'),
  ground: wholeNumber(0, LIMITS.cubes).optional().describe('Raises the ground by this many cubes.'),
  slits: lenientBoolean.optional().describe('Those on the wall shoot through arrow slits.'),
  treated,
});

export const gateSchema = z.strictObject({
  id: id.optional().describe('A name by which the objective can point to it.'),
  at,
  size: oneOf(GREAT_SIZES).default('large').describe('2, 3, 4 or 6 squares across.'),
  material: oneOf(MATERIALS).default('wood').describe('Sets its hardness and hit points.'),
  open: lenientBoolean.default(false).describe('It starts open.'),
  treated,
  locked: lenientBoolean.optional().describe('Held by an arcane lock, for +10 to its break DC.'),
  drawbridge: oneOf(['lowered', 'raised']).optional().describe('A drawbridge over the moat outside it.'),
});

export const posternSchema = z.strictObject({ at });

export const buildingSchema = z.strictObject({
  id: id.optional().describe('A name by which the objective can point to it.'),
  at,
  size: oneOf(GREAT_SIZES).default('large').describe('2, 3, 4 or 6 squares across.'),
  material: oneOf(MATERIALS).optional().describe('Wood, or that of the building it joins.'),
  door: oneOf(COMPASS).optional().describe('Faces the nearest gate unless given.'),
  joins: id.optional().describe('The id of an earlier building that this one is a wing of.'),
  flimsy: lenientBoolean.optional().describe('Has half the hit points.'),
  treated,
});

export const pieceSchema = z.strictObject({
  id: id.optional().describe('A name by which the objective can point to it.'),
  type: typeName(PIECE_TYPES).describe('A shipped type, or one of the level’s own.'),
  at,
  arrives: wholeNumber(1, LIMITS.rounds)
    .optional()
    .describe('The round in which it comes on. From the start unless given.'),
  crew: z
    .union([wholeNumber(0, LIMITS.crew), z.array(typeName(SOLDIER_TYPES)).max(LIMITS.crew)])
    .optional()
    .describe('For an engine: how many trained men, or a list of soldier types with the leader first.'),
  loaded: z
    .union([lenientBoolean, oneOf(SPECIAL_SHOTS)])
    .optional()
    .describe('For a ranged engine: false, or a special shot. True unless given.'),
  ammo: wholeNumber(0, LIMITS.shots)
    .optional()
    .describe('For a ranged engine: its plain shots. Unlimited unless given.'),
  shot: z
    .strictObject(
      Object.fromEntries(
        SPECIAL_SHOTS.map((kind) => [
          kind,
          wholeNumber(0, LIMITS.shots).optional().describe(wordDistances(MUNITIONS[kind].role, 'feet')),
        ]),
      ),
    )
    .optional()
    .describe('For a ranged engine: how many of each special shot it has.'),
  gun: gunSchema,
  masterwork: lenientBoolean.optional().describe('+1 on an engine’s rolls.'),
  enchantment: wholeNumber(0, MAX_ENCHANTMENT).optional().describe('Adds to an engine’s rolls and damage.'),
  armour: oneOf(ARMOUR_TYPES).optional().describe('Adds to an engine’s AC and hit points.'),
  warding: wholeNumber(0, MAX_ENCHANTMENT).optional().describe('The enchantment of an engine’s armour.'),
  platform: lenientBoolean.optional().describe('A targeting platform, for an engine that fires directly.'),
  head: oneOf(RAM_HEADS).optional().describe('For a ram.'),
  tethers: lenientBoolean.optional().describe('For a ram in a gallery: room for four more men.'),
  improvised: lenientBoolean.optional().describe('For a ram: a mere log.'),
});

const corner = z.tuple([coordinate, coordinate]);

export const musterSchema = z.strictObject({
  gold: wholeNumber(0, LIMITS.gold).describe('Gold pieces to spend before the battle.'),
  hours: wholeNumber(0, LIMITS.hours)
    .default(0)
    .describe('Hours for assembling and building engines, and for night raids.'),
  zone: z.tuple([corner, corner]).describe('Two opposite corners of where the army may be placed, both inside it.'),
  offers: z
    .array(typeName(PIECE_TYPES))
    .max(LIMITS.pieces)
    .optional()
    .describe('The types on sale. All of them unless given.'),
});

const army = z
  .strictObject({
    pieces: z.array(pieceSchema).max(LIMITS.pieces).optional().describe('Needed unless the side has a muster.'),
    muster: musterSchema.optional().describe('Lets the side buy and place an army before the battle.'),
    oil: wholeNumber(0, LIMITS.oil).default(0).describe('Pots of boiling oil, for any soldier on a wall to pour.'),
  })
  .refine(({ pieces, muster }) => pieces ?? muster, { path: ['pieces'] })
  .meta({ anyOf: [{ required: ['pieces'] }, { required: ['muster'] }] });

/** Lets a text editor flag an unknown type, in a level that has none of its own. */
const shippedOnly = { properties: { pieces: { items: { properties: { type: { enum: PIECE_TYPES } } } } } };

export const levelSchema = z
  .strictObject({
    $schema: z.string().optional().describe('The path of the JSON Schema, for a text editor.'),
    format: wholeNumber(1, 1).describe('The version of the level format.'),
    name: z.string().trim().min(1).max(200).describe('The level’s title.'),
    briefing: z
      .string()
      .trim()
      .max(10_000)
      .default('')
      .describe('The story, shown before the battle. Write a distance as {40 ft}, to have it in the player’s unit.'),
    playAs: oneOf(SIDES).default('attacker').describe('The side that the menu suggests.'),
    map: z.array(z.string()).min(1).max(LIMITS.squares).describe('One string for each row of squares.'),
    legend: z.record(z.string(), legendEntrySchema).default({}).describe('What the map’s own symbols stand for.'),
    gates: z.array(gateSchema).default([]).describe('Gates, each set in a wall.'),
    buildings: z.array(buildingSchema).default([]).describe('Halls and keeps, which can be entered.'),
    posterns: z.array(posternSchema).default([]).describe('Small doors through walls.'),
    types: z
      .record(z.string(), customTypeSchema)
      .default({})
      .describe('Your own troops and engines, each made from a shipped one.'),
    attacker: army.describe('The besiegers.'),
    defender: army.describe('The garrison.'),
    objective: z
      .strictObject({
        type: oneOf(['capture', 'destroy', 'breach', 'rout', 'duel']).describe('What the attacker must do.'),
        target: id.optional().describe('The id of what is to be captured or destroyed.'),
      })
      .describe('How the attacker wins.'),
    duel: duelSchema,
    crowd: crowdSchema,
    rounds: wholeNumber(1, LIMITS.rounds).describe('The defender wins by holding out this long.'),
    lulls: lullsSchema,
    first: oneOf(SIDES).default('attacker').describe('The side that moves first.'),
    fog: lenientBoolean.default(true).describe('Each side sees only what its men can.'),
    rules: oneOf(RULE_SETS).default('standard').describe('The rules for direct fire that the menu suggests.'),
    wind: oneOf(WIND_NAMES).default('calm').describe('Wind spoils shooting.'),
    time: oneOf(TIMES_OF_DAY).default('day').describe('Sets the light. It changes no rule.'),
    weather: oneOf(WEATHERS).default('clear').describe('For the look and the sound. It changes no rule.'),
    ...gunSettingFields,
  })
  .meta({ anyOf: [{ required: ['types'] }, { properties: { attacker: shippedOnly, defender: shippedOnly } }] });

export type LegendEntry = z.infer<typeof legendEntrySchema>;
export type GateEntry = z.infer<typeof gateSchema>;
export type PosternEntry = z.infer<typeof posternSchema>;
export type BuildingEntry = z.infer<typeof buildingSchema>;
export type PieceEntry = z.infer<typeof pieceSchema>;
export type MusterEntry = z.infer<typeof musterSchema>;
export type LevelEntry = z.infer<typeof levelSchema>;
