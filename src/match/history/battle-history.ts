import type { Patch } from 'immer';
import type { AiMemory } from '../../ai/memory';
import type { AddressedEvent } from '../../battle/core/event';
import type { BattleState } from '../../battle/core/state';
import type { Order } from '../../orders/order';
import type { Side } from '../../rules/sides';
import { immer } from '../../util/immer';
import type { Company } from '../companies';
import type { Seating } from '../seating';

/** Everything that a battle needs to continue. It is plain JSON. */
export interface MatchSnapshot {
  state: BattleState;
  seating: Seating;
  /** The history's length when these players took their seats. Undo goes no further back. */
  seatedAt: number;
  /** Standing orders, by piece id. */
  orders: Record<Side, Record<number, Order>>;
  /** The last turn in which a march was paused for a sighting. */
  marchPausedInTurn: number;
}

/** What each AI carries from one command to the next. It is not part of the history, so only the latest is kept. */
export type AiMemories = Record<Side, AiMemory | null>;

/** The result of one command, or of a change of standing orders. */
export interface HistoryEntry {
  by: Side;
  /** The piece that was commanded. */
  piece?: number;
  /** Marks the first entry of something that the player did. Undo goes back to just before it. */
  isUndoPoint?: true;
  /** Marks an entry that jumps over a stretch of history that could not be read. */
  gap?: true;
  events: AddressedEvent[];
  patches: Patch[];
}

export interface MatchStart {
  title: string;
  /** The text of the level's file. */
  level: string;
  opening: MatchSnapshot;
}

export function hasEvent({ events }: HistoryEntry, type: AddressedEvent['event']['type']): boolean {
  return events.some(({ event }) => event.type === type);
}

function beginsTurn(entry: HistoryEntry): boolean {
  return !!entry.gap || hasEvent(entry, 'turn') || hasEvent(entry, 'mustered');
}

/**
 * A battle's whole history. An index into it counts the entries so far, so 0 is the start. The snapshot at any index is
 * rebuilt by applying patches to that of its turn, and never by running the rules.
 */
export class BattleHistory {
  /** Entries past `length` have been undone, and can be redone. */
  readonly entries: HistoryEntry[];
  memories: AiMemories = { attacker: null, defender: null };
  /** Each side's companies. They are no part of the history either, so Undo leaves them as they are. */
  companies: Record<Side, readonly Company[]> = { attacker: [], defender: [] };
  /** Each is called after every change, with the index of the first new entry. */
  readonly listeners = new Set<(from: number) => void>();
  private readonly turnSnapshots = new Map<number, MatchSnapshot>();
  /** The snapshots of the last turn and of this one, which playback and undo are likely to need. */
  private recentSnapshots = [new Map<number, MatchSnapshot>(), new Map<number, MatchSnapshot>()];
  private cursor: { length: number; snapshot: MatchSnapshot };

  constructor(
    readonly start: MatchStart,
    entries: readonly HistoryEntry[] = [],
    length: number = entries.length,
  ) {
    this.entries = [...entries];
    this.turnSnapshots.set(0, start.opening);
    entries.forEach((entry, index) => {
      if (beginsTurn(entry)) this.turnSnapshots.set(index + 1, this.snapshotAt(index + 1));
    });
    this.cursor = { length, snapshot: this.snapshotAt(length) };
  }

  get length(): number {
    return this.cursor.length;
  }

  get snapshot(): MatchSnapshot {
    return this.cursor.snapshot;
  }

  /** The index at which each turn so far began, after any muster. */
  get turnStarts(): number[] {
    return [...this.turnSnapshots].flatMap(([at, { state }]) => (at <= this.length && !state.muster ? at : []));
  }

  /** The index at which each round so far began. Rounds that were lost in a gap begin where the gap ends. */
  get roundStarts(): number[] {
    const starts: number[] = [];
    for (const at of this.turnStarts) while (starts.length < this.snapshotAt(at).state.round) starts.push(at);
    return starts;
  }

  snapshotAt(index: number): MatchSnapshot {
    let at = index;
    while (!this.cachedSnapshot(at)) at--;
    const patches = this.entries.slice(at, index).flatMap((entry) => entry.patches);
    return immer.applyPatches(this.cachedSnapshot(at) as MatchSnapshot, patches);
  }

  /** Each entry between two indices, with the index and the snapshot that it led to. */
  *between(
    from: number,
    to: number = this.length,
  ): Generator<{ entry: HistoryEntry; at: number; snapshot: MatchSnapshot }> {
    let snapshot = this.snapshotAt(from);
    for (let at = from + 1; at <= to; at++) {
      const entry = this.entries[at - 1];
      snapshot = this.cachedSnapshot(at) ?? immer.applyPatches(snapshot, entry.patches);
      yield { entry, at, snapshot };
    }
  }

  /** `entry.patches` must lead from the current snapshot to `snapshot`. */
  append(snapshot: MatchSnapshot, entry: HistoryEntry): void {
    const from = this.length;
    if (from < this.entries.length) this.truncate(from);
    this.entries.push(entry);
    if (beginsTurn(entry)) {
      this.turnSnapshots.set(from + 1, snapshot);
      this.recentSnapshots = [this.recentSnapshots[1], new Map()];
    } else this.recentSnapshots[1].set(from + 1, snapshot);
    this.cursor = { length: from + 1, snapshot };
    for (const listener of this.listeners) listener(from);
  }

  /** Undoes or redoes as far as an index. */
  seek(length: number): void {
    this.cursor = { length, snapshot: this.snapshotAt(length) };
    for (const listener of this.listeners) listener(this.entries.length);
  }

  setCompanies(side: Side, companies: readonly Company[]): void {
    this.companies = { ...this.companies, [side]: companies };
    for (const listener of this.listeners) listener(this.entries.length);
  }

  private cachedSnapshot(index: number): MatchSnapshot | undefined {
    return this.recentSnapshots[1].get(index) ?? this.recentSnapshots[0].get(index) ?? this.turnSnapshots.get(index);
  }

  private truncate(index: number): void {
    this.entries.length = index;
    for (const cached of [this.turnSnapshots, ...this.recentSnapshots])
      for (const at of cached.keys()) if (at > index) cached.delete(at);
  }
}
