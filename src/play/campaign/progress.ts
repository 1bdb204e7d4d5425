import * as z from 'zod';
import { MEDALS } from '../../forge/medals';
import type { Campaign, Siege } from '../../level/campaign/read-campaign';
import { CAMPAIGN_LIMITS } from '../../level/campaign/schema';
import { LIMITS } from '../../level/level';
import { MOST_VETERANS, RANKS } from '../../rules/veterans';

const name = z.string().min(1).max(4000);
const gold = z.int().min(0).max(LIMITS.gold);

/** How far the player has come in one campaign. */
export const PROGRESS = z.object({
  won: z
    .array(z.object({ siege: name, medals: z.array(z.enum(MEDALS)).max(MEDALS.length) }))
    .max(CAMPAIGN_LIMITS.sieges * 10),
  gold,
  /** The highest in rank first. */
  veterans: z
    .array(
      z.object({
        id: z.int().min(0).max(1e6),
        name: z.string().trim().min(1).max(40),
        rank: z.int().min(1).max(RANKS.length),
      }),
    )
    .max(MOST_VETERANS),
  /** How many there have ever been. */
  recruited: z.int().min(0).max(1e6),
  /** The latest battles that were begun, by the fingerprints of their levels, with the saved gold that each was given. */
  begun: z.array(z.object({ siege: name, mark: name, gold })),
});
export type Progress = z.infer<typeof PROGRESS>;

const MOST_BEGUN = 60;

export function freshProgress({ gold }: Campaign): Progress {
  return { won: [], gold, veterans: [], recruited: 0, begun: [] };
}

export function medalsAt({ won }: Progress, { id }: Siege): Progress['won'][number]['medals'] {
  return won.find(({ siege }) => siege === id)?.medals ?? [];
}

export function isWon(progress: Progress, siege: Siege): boolean {
  return medalsAt(progress, siege).length > 0;
}

/** The first that is not won. It and all that are won can be fought. */
export function nextSiege({ sieges }: Campaign, progress: Progress): Siege | undefined {
  return sieges.find((siege) => !isWon(progress, siege));
}

export function withBegun(progress: Progress, battle: Progress['begun'][number]): Progress {
  const others = progress.begun.filter(({ mark }) => mark !== battle.mark);
  return { ...progress, begun: [battle, ...others].slice(0, MOST_BEGUN) };
}
