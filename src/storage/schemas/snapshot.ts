import * as z from 'zod';
import type { MatchSnapshot } from '../../match/history/battle-history';
import { MAX_WAYPOINTS } from '../../orders/movement/waypoints';
import type { Order } from '../../orders/order';
import { boolean, bySide, flag, number, PIECE_TARGET, SPOT, SQUARE_TARGET, TARGET } from './common';
import { ACTION_ID } from './pieces';
import { SEATING } from './seating';
import { BATTLE_STATE } from './state';

const UNTIL = z.enum(['broken', 'gone', 'vacated', 'told']);

const ORDER: z.ZodType<Order> = z.toZod<Order>()(
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('hold') }),
    z.object({ kind: z.literal('at-will') }),
    z.object({
      kind: z.enum(['march', 'storm']),
      to: SPOT,
      place: SPOT.optional(),
      via: z.array(SPOT).max(MAX_WAYPOINTS).optional(),
    }),
    z.object({ kind: z.literal('attack'), target: PIECE_TARGET }),
    z.object({ kind: z.literal('bombard'), target: TARGET, until: UNTIL, risky: boolean, broken: flag }),
    z.object({
      kind: z.literal('ram'),
      target: SQUARE_TARGET,
      until: UNTIL,
      blow: z.enum(['batter', 'break']).nullable(),
    }),
    z.object({ kind: z.literal('gate'), gate: number, open: boolean }),
    z.object({ kind: z.literal('join'), engine: number }),
    z.object({
      kind: z.literal('action'),
      action: ACTION_ID,
      target: TARGET,
      once: flag,
      raising: flag,
      resumes: z.lazy((): z.ZodType<Order> => ORDER).optional(),
    }),
  ]),
);

/**
 * `z.toZod` makes the compiler check each schema against its type, so a field or value added to the state must be added
 * here too. If older saves lack it, a migration supplies it.
 */
export const MATCH_SNAPSHOT: z.ZodType<MatchSnapshot> = z.toZod<MatchSnapshot>()(
  z.object({
    state: BATTLE_STATE,
    seating: SEATING,
    seatedAt: number,
    orders: bySide(z.record(number, ORDER)),
    marchPausedInTurn: number,
  }),
);
