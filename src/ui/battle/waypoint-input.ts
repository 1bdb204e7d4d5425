import { computed, signal } from '@preact/signals';
import type { Spot } from '../../grid';
import { sameSquare } from '../../grid';
import { MAX_WAYPOINTS } from '../../orders';
import { waypointOf } from '../../preview';
import type { BattleInput } from './battle-input';

/** The waypoints that the next move or march of the selection is to go through. */
export class WaypointInput {
  /** A wide piece's waypoint is the corner of its footprint, so each is kept with the square that was pointed at. */
  private readonly waypoints = signal<readonly { spot: Spot; pointed: Spot }[]>([]);
  readonly via = computed(() => this.waypoints.value.map(({ spot }) => spot));
  readonly marks = computed(() => this.waypoints.value.map(({ pointed }) => pointed));

  constructor(private readonly input: BattleInput) {}

  /** What is pointed at, if it can be the next waypoint. */
  get next(): { spot: Spot; pointed: Spot } | null {
    const { preview, pick } = this.input.pointer;
    const [spot, pointed, last] = [waypointOf(preview.value?.intent), pick.value?.spot, this.marks.value.at(-1)];
    const isNew = spot && pointed && !(last && sameSquare(last, pointed));
    return isNew && this.via.value.length < MAX_WAYPOINTS ? { spot, pointed } : null;
  }

  add(): void {
    const { next } = this;
    if (!next) return;
    this.waypoints.value = [...this.waypoints.value, next];
    this.input.cursor.announcer.announce(`Waypoint ${this.via.value.length} of at most ${MAX_WAYPOINTS} is set.`);
  }

  removeLast(): void {
    this.waypoints.value = this.waypoints.value.slice(0, -1);
  }

  clear(): void {
    if (this.waypoints.peek().length > 0) this.waypoints.value = [];
  }
}
