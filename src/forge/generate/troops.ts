import { spanOfType } from '../../grid/footing';
import { least } from '../../grid/pick';
import { type Box, boxAt, distance, grown, type Square } from '../../grid/square';
import type { PieceEntry } from '../../level/schema';
import type { PieceType } from '../../rules/carrying';
import { SOLDIERS, type SoldierType } from '../../rules/soldiers';
import { lay, type Patch, type Plot } from './plot';

export type Recruit = Omit<PieceEntry, 'at' | 'type'> & { type: PieceType; riders?: Recruit[] };
export type Posted = Box & Omit<Recruit, 'riders'>;

export function several<Item>(count: number, item: Item): Item[] {
  return Array(count).fill(item);
}

/** What a soldier is worth in a fight, in footmen. */
export function worthOf(type: SoldierType): number {
  return SOLDIERS[type].cost / SOLDIERS.footman.cost;
}

/** An army as it is drawn up. */
export class Troops {
  readonly posted: Posted[] = [];

  constructor(private readonly plot: Plot) {}

  /** Sets a piece down as near a square as there is room, with its riders and `elbow` squares kept clear round it. */
  post(
    { riders = [], ...recruit }: Recruit,
    near: Square,
    suits: (patch: Patch) => boolean,
    elbow: number = 0,
  ): boolean {
    const { plot } = this;
    const span = spanOfType(recruit.type);
    const isFree = (patch: Patch): boolean => !patch.manned && suits(patch);
    const places = plot.patches.filter((patch) => isFree(patch) && plot.fits(boxAt(patch, span), isFree));
    const place = least(places, (patch) => distance(patch, near) + Math.abs(patch.x - near.x) / 4);
    if (!place) return false;
    const box = boxAt(place, span);
    lay(plot.under(grown(box, elbow)), { manned: true });
    this.posted.push(...[recruit, ...riders].map((piece) => ({ ...piece, ...box })));
    return true;
  }
}
