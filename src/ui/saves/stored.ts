import { type Signal, signal } from '@preact/signals';
import { get, type UseStore, update } from 'idb-keyval';
import type * as z from 'zod';
import { storageFault } from '../../play/saves/vault';

const UNREADABLE = 'What is stored cannot be read by this version of Mangonel, and is left as it is.';

/** One stored value. Each change is made to what is stored then, so that two tabs cannot undo each other's. */
export class Stored<Value> {
  readonly value: Signal<Value>;
  /** Why it is not being stored, if it is not. It then lasts for this visit. */
  readonly fault = signal<string | null>(null);

  constructor(
    private readonly store: UseStore,
    private readonly key: string,
    private readonly schema: z.ZodType<Value>,
    private readonly fresh: Value,
  ) {
    this.value = signal(fresh);
  }

  async refresh(): Promise<void> {
    try {
      const stored = this.read(await get(this.key, this.store));
      if (!stored) this.fault.value = UNREADABLE;
      else if (!this.fault.value) this.value.value = stored;
    } catch (error) {
      this.fault.value = storageFault(error);
    }
  }

  async change(make: (value: Value) => Value): Promise<void> {
    let [next, fault]: [Value | undefined, string | null] = [undefined, null];
    const changed = (raw: unknown): unknown => {
      const stored = this.read(raw);
      next = make(stored && !this.fault.value ? stored : this.value.value);
      if (!stored) fault = UNREADABLE;
      return stored ? next : raw;
    };
    try {
      await update(this.key, changed, this.store);
    } catch (error) {
      fault = storageFault(error);
    }
    this.value.value = next ?? make(this.value.value);
    this.fault.value = fault;
  }

  private read(raw: unknown): Value | undefined {
    return raw === undefined ? this.fresh : this.schema.safeParse(raw).data;
  }
}
