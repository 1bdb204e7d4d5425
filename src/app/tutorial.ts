import * as z from 'zod';
import { fingerprint } from '../forge/fingerprint';
import type { Chronicle } from '../play/record/chronicle';
import type { SaveShelf } from '../ui/saves/shelf';
import { setting } from '../ui/settings';
import type { Exits } from '../ui/sitting/sitting';

/** The screens that the tutorial leads to. */
export interface Doors {
  toBattle(chronicle: Chronicle): Promise<void>;
  toLevels(): void;
  toCampaign(): void;
}

const loadLessons = () => import('../ui/tutorial/guidance');

/** Sends a newcomer through the lessons, and remembers how far he has come. */
export class Tutorial {
  /** The lesson that Play leads to, from 0. It is `new` until one is begun, and `seen` once they are done or skipped. */
  private readonly progress = setting('tutorial', z.union([z.enum(['new', 'seen']), z.int().min(0)]), 'new');

  constructor(
    private readonly shelf: SaveShelf,
    private readonly doors: Doors,
  ) {}

  /** What Play does. */
  async play(): Promise<void> {
    const place = await this.standing();
    if (place === 'seen') this.doors.toLevels();
    else await this.begin(place);
  }

  async begin(place: number = 0): Promise<void> {
    await this.standing();
    const { LESSONS, lessonBegun } = await loadLessons();
    this.reach(place);
    await this.dropUnfinished();
    await this.doors.toBattle(lessonBegun(LESSONS[Math.min(place, LESSONS.length - 1)]));
  }

  /** The coach and the ways on, if a battle is a lesson. One that is continued from a save gets them too. */
  async exitsFor(chronicle: Chronicle): Promise<Partial<Exits>> {
    const { LESSONS, lessonIn, guidanceFor } = await loadLessons();
    const lesson = lessonIn(chronicle);
    if (!lesson) return {};
    const place = LESSONS.indexOf(lesson);
    const last = place === LESSONS.length - 1;
    return {
      ...guidanceFor(
        lesson,
        () => this.begin(place),
        () => this.skip(),
      ),
      onward: last ? 'On to the campaign' : 'Next lesson',
      onEnd: () => this.reach(last ? 'seen' : place + 1),
      onChoose: () => (last ? this.doors.toCampaign() : this.begin(place + 1)),
    };
  }

  /** How far the player has come. One who has saves before his first lesson is no newcomer. */
  private async standing(): Promise<number | 'seen'> {
    const { progress, shelf } = this;
    if (progress.value === 'new') {
      await shelf.refresh();
      progress.value = shelf.listings.value?.length ? 'seen' : 0;
    }
    return progress.value;
  }

  private async skip(): Promise<void> {
    this.reach('seen');
    this.doors.toLevels();
    await this.dropUnfinished();
  }

  /** Taking the lessons again does not make Play lead to them again. */
  private reach(place: number | 'seen'): void {
    if (this.progress.value !== 'seen') this.progress.value = place;
  }

  /** So that Continue does not offer a lesson that has been skipped or begun afresh. */
  private async dropUnfinished(): Promise<void> {
    const [{ LESSONS }] = await Promise.all([loadLessons(), this.shelf.refresh()]);
    const marks = LESSONS.map(({ text }) => fingerprint([text]));
    for (const { id, card } of this.shelf.unfinished.value)
      if (card && marks.includes(card.level)) await this.shelf.remove(id);
  }
}
