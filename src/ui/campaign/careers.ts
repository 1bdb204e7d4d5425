import { computed, signal } from '@preact/signals';
import { createStore } from 'idb-keyval';
import * as z from 'zod';
import { fingerprint } from '../../forge/fingerprint';
import { remembered } from '../../grid/cache';
import { provisioned, takesGold } from '../../level/campaign/provisions';
import { type Campaign, type CampaignReading, readCampaign, type Siege } from '../../level/campaign/read-campaign';
import { SHIPPED_CAMPAIGN } from '../../level/named';
import { normalised } from '../../level/spelling';
import { freshProgress, isWon, type Progress, withBegun } from '../../play/campaign/progress';
import { CAREER, type Career } from '../../play/campaign/progress-file';
import { type Spoils, spoilsOf } from '../../play/campaign/spoils';
import type { Chronicle } from '../../play/record/chronicle';
import { Stored } from '../saves/stored';

/** The one that was played last comes first. */
const BOOK = z.object({ format: z.literal(1), careers: z.array(CAREER) });

const readings = new Map<string, CampaignReading>();

/** Reading a campaign checks every level in it, so each text is read once. */
export function readingOf(text: string): CampaignReading {
  return remembered(readings, text, () => readCampaign(text));
}

export function campaignOf({ text = SHIPPED_CAMPAIGN }: Pick<Career, 'text'>): Campaign | null {
  return readingOf(text).campaign ?? null;
}

/** The shipped campaign has the empty key, and any other is known by its title. */
export function keyOfCareer({ title, text }: Pick<Career, 'title' | 'text'>): string {
  return text === undefined ? '' : normalised(title);
}

export function newCareer(text?: string): Career {
  const campaign = campaignOf({ text }) as Campaign;
  return { title: campaign.campaign, ...(text !== undefined && { text }), progress: freshProgress(campaign) };
}

/** The player's campaigns, as they are stored. */
class Careers {
  private readonly book = new Stored(createStore('mangonel-campaigns', 'campaigns'), 'careers', BOOK, {
    format: 1,
    careers: [],
  });
  readonly fault = this.book.fault;
  readonly all = computed((): Career[] => {
    const stored = this.book.value.value.careers.filter(campaignOf);
    return stored.some(({ text }) => text === undefined) ? stored : [...stored, newCareer()];
  });
  /** What the battle that has just ended brought. */
  readonly spoils = signal<{ chronicle: Chronicle; spoils: Spoils } | null>(null);

  /** Progress from a file, which would replace some that is stored. */
  readonly offered = signal<Career | null>(null);

  refresh(): Promise<void> {
    return this.book.refresh();
  }

  find(key: string): Career | undefined {
    return this.all.value.find((career) => keyOfCareer(career) === key);
  }

  /** Makes a career the one in hand, with its text as given and its progress changed. */
  takeUp(career: Career, change: (progress: Progress) => Progress = (progress) => progress): Promise<void> {
    const isIt = (other: Career): boolean => keyOfCareer(other) === keyOfCareer(career);
    return this.book.change(({ format, careers }) => {
      const progress = change((careers.find(isIt) ?? career).progress);
      return { format, careers: [{ ...career, progress }, ...careers.filter((other) => !isIt(other))] };
    });
  }

  remove(career: Career): Promise<void> {
    return this.book.change(({ format, careers }) => ({
      format,
      careers: careers.filter((other) => keyOfCareer(other) !== keyOfCareer(career)),
    }));
  }

  /** Notes that a siege is being fought, and returns its level's text. Gold is taken only to one that is still to be won. */
  async begin(career: Career, siege: Siege): Promise<string> {
    const gold = takesGold(siege) && !isWon(career.progress, siege) ? career.progress.gold : 0;
    // The first line tells its saves from those of the same level in another campaign, or in none.
    const text = `// Campaign ${fingerprint([keyOfCareer(career)])}\n${provisioned(siege, gold, career.progress.veterans)}`;
    await this.takeUp(career, (progress) => withBegun(progress, { siege: siege.id, mark: fingerprint([text]), gold }));
    return text;
  }

  /** The campaign and the siege that a battle belongs to, if any. */
  placeOf({ origin }: Chronicle): { career: Career; siege: Siege } | null {
    const mark = fingerprint([origin.level]);
    for (const career of this.book.value.value.careers) {
      const battle = career.progress.begun.find((one) => one.mark === mark);
      const siege = battle && campaignOf(career)?.sieges.find(({ id }) => id === battle.siege);
      if (siege) return { career, siege };
    }
    return null;
  }

  async note(chronicle: Chronicle): Promise<void> {
    const place = this.placeOf(chronicle);
    if (!place || this.spoils.value?.chronicle === chronicle) return;
    await this.takeUp(place.career, (progress) => {
      const spoils = spoilsOf(progress, place.siege, chronicle);
      this.spoils.value = spoils && { chronicle, spoils };
      return spoils?.progress ?? progress;
    });
  }
}

export const careers = new Careers();
