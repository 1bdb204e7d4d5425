import { signal } from '@preact/signals';
import { type Kept, Library } from '../../play/levels/library';
import { storageFault } from '../../play/saves/vault';

/** My Levels as the menus have them. Where storage fails, a level still opens, and `fault` says why it is not kept. */
export class MyLevels {
  readonly library = new Library();
  readonly levels = signal<Kept[]>([]);
  readonly fault = signal<string | null>(null);

  async refresh(): Promise<void> {
    this.levels.value = (await this.trying(this.library.list())) ?? [];
  }

  adopt(text: string): Promise<Kept | null> {
    return this.trying(this.library.adopt(text));
  }

  find(id: string): Promise<Kept | null> {
    return this.trying(this.library.find(id));
  }

  async remove(id: string): Promise<void> {
    await this.trying(this.library.remove(id));
    await this.refresh();
  }

  private trying<Result>(work: Promise<Result>): Promise<Result | null> {
    return work.catch((error) => {
      this.fault.value = storageFault(error);
      return null;
    });
  }
}
