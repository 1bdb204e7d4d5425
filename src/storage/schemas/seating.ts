import * as z from 'zod';
import { AI_LEVELS } from '../../ai/memory';
import type { Seating } from '../../match/seating';

const SEAT = z.union([
  z.object({ name: z.string().optional(), ai: z.undefined().optional() }),
  z.object({ ai: z.enum(AI_LEVELS) }),
]);

export const SEATING: z.ZodType<Seating> = z.toZod<Seating>()(
  z.object({ attacker: SEAT, defender: SEAT, handoff: z.boolean(), hasGameMaster: z.boolean() }),
);
