import type { BattleEvent, EventReader } from '../../battle/core/event';
import { getOrCreate } from '../../util/cache';
import type { EventOfType } from '../log/log-line';
import { narrateEvent } from '../log/narrate';
import { volleyKey, volleyWords } from './attack-words';
import { causeWords, crippledWords, eventWords, isCrippling } from './event-words';
import { isHarmEvent } from './harm-words';
import { repeatKey } from './plain-sentences';
import { type Episode, GRAVITY, type StoryLine, type StoryWords } from './story-line';

type EventType = BattleEvent['type'];

/** These mean nothing alone, and are kept for the next event that is told. */
const LOOSE_ROLLS: readonly EventType[] = ['damage', 'save', 'roll', 'chance', 'blast', 'typed'];

/** Harm that follows one of these is its doing. */
const DEEDS: readonly EventType[] = ['progress', 'cast', 'exploded'];

/** Harm that follows one of these is not the doing of what came before. */
const BREAKS: readonly EventType[] = ['moved', 'casting', 'course', 'progress', 'break-check'];

/** These have lines of their own, which open into the rolls of whatever caused them. */
// biome-ignore format: a list
const AFTERMATH: readonly EventType[] = [
  'cube-fell', 'collapsed', 'breach', 'wrecked', 'toppled', 'felled', 'ignited', 'exposed', 'unhorsed', 'abandoned', 'scored',
];

/** The episodes that are told in one line. */
interface EpisodeGroup {
  key: string;
  episodes: Episode[];
  /** The events that the line is about, if they are not simply its episodes. */
  events: BattleEvent[];
  words(group: EpisodeGroup): StoryWords;
  /** Dropped whenever the group grows. */
  line: StoryLine | null;
}

/** The episode that is taking in harm. */
interface OpenEpisode {
  group: EpisodeGroup;
  episode: Episode;
  /** What the harm is put down to, if it is nobody's deed. */
  cause?: string;
}

/** Groups events into lines as they come, so that a command costs only its own events and the lines that it changes. */
export class TurnStory {
  private readonly groups: EpisodeGroup[] = [];
  /** The groups of this turn that can take in more, by what they have in common. */
  private readonly joinable = new Map<string, EpisodeGroup>();
  private open: OpenEpisode | null = null;
  private looseRolls: BattleEvent[] = [];
  private lastEpisode: Episode | null = null;

  /** `reader` is the side that is called "your". `name` makes the keys of the lines unique. */
  constructor(
    private readonly reader: EventReader,
    private readonly name: string = '',
  ) {}

  get lines(): StoryLine[] {
    return this.groups.map((group) => {
      group.line ??= { ...group.words(group), key: group.key, episodes: [...group.episodes] };
      return group.line;
    });
  }

  /** Takes in the events of one command. They must be only those that the viewer may know of. */
  addCommand(events: readonly BattleEvent[]): void {
    for (const event of events) this.add(event);
    this.closeEpisode();
    this.lastEpisode = null;
  }

  /** Nothing after a heading joins a line before it. */
  addHeading(text: string, ...events: BattleEvent[]): void {
    this.joinable.clear();
    this.groupFor(null, () => ({ text, gravity: GRAVITY.plain, isHeading: true, places: [] })).episodes.push(events);
    this.lastEpisode = null;
  }

  private add(event: BattleEvent): void {
    if (LOOSE_ROLLS.includes(event.type)) this.addLooseRoll(event);
    else if (event.type === 'attack') this.addAttack(event);
    else if (isHarmEvent(event)) this.addHarm(event);
    else {
      if (BREAKS.includes(event.type)) this.closeEpisode();
      this.addOther(event);
    }
  }

  /** A fire that burns on is nobody's deed. */
  private addLooseRoll(event: BattleEvent): void {
    const { open } = this;
    if (event.type === 'damage' && open && (open.cause || event.cause === 'fire')) this.closeEpisode();
    this.looseRolls.push(event);
  }

  private addAttack(attack: EventOfType<'attack'>): void {
    this.closeEpisode();
    const group =
      attack.result.outcome === 'mishap'
        ? this.groupFor(null, ({ episodes }) => eventWords([attack], episodes.flat(), this.reader))
        : this.groupFor(volleyKey(attack), ({ episodes }) => volleyWords(episodes, this.reader));
    this.open = { group, episode: this.beginEpisode(group, [attack]) };
  }

  private addHarm(event: BattleEvent): void {
    if (!this.open) {
      const cause = JSON.stringify(this.looseRolls.findLast((roll) => roll.type === 'damage')?.cause ?? null);
      const group = this.groupFor(cause, ({ episodes }) => causeWords(episodes, this.reader));
      this.open = { group, episode: this.beginEpisode(group, []), cause };
    }
    this.open.episode.push(...this.looseRolls.splice(0), event);
    if (event.type === 'harmed' && isCrippling(event))
      this.groupFor(null, () => crippledWords(event, this.reader)).episodes.push(this.open.episode);
  }

  private addOther(event: BattleEvent): void {
    const { open, reader } = this;
    const line = narrateEvent(event, reader);
    if (!line) return;
    if (line.weight === 'heading') {
      this.closeEpisode();
      this.addHeading(line.text, event);
      return;
    }
    const isAftermath = !!open && AFTERMATH.includes(event.type);
    const isDetail = !!open && line.weight === 'minor';
    if (isAftermath || isDetail) open.episode.push(...this.looseRolls.splice(0), event);
    if (isDetail) return;
    const isDeed = DEEDS.includes(event.type);
    const group = this.groupFor(repeatKey(event, line), ({ events, episodes }) =>
      eventWords(events, isDeed ? episodes.flat() : [], reader),
    );
    group.events.push(event);
    if (isAftermath) {
      if (group.episodes.at(-1) !== open.episode) group.episodes.push(open.episode);
      return;
    }
    // A slight line is not shown, so the rolls before it wait for one that is.
    const episode = this.beginEpisode(group, [...(line.weight === 'minor' ? [] : this.looseRolls.splice(0)), event]);
    if (isDeed) this.open = { group, episode };
  }

  /** Finds the group with a likeness, or begins one. With no likeness it is always a new one. */
  private groupFor(likeness: string | null, words: EpisodeGroup['words']): EpisodeGroup {
    const begin = (): EpisodeGroup => {
      const group = { key: `${this.name}.${this.groups.length}`, episodes: [], events: [], words, line: null };
      this.groups.push(group);
      return group;
    };
    const group = likeness === null ? begin() : getOrCreate(this.joinable, likeness, begin);
    group.line = null;
    return group;
  }

  private beginEpisode(group: EpisodeGroup, episode: Episode): Episode {
    group.episodes.push(episode);
    this.lastEpisode = episode;
    return episode;
  }

  /** Rolls that led to nothing go with what came before them. */
  private closeEpisode(): void {
    const [rolls, before] = [this.looseRolls.splice(0), this.open?.episode ?? this.lastEpisode];
    this.open = null;
    if (rolls.length === 0) return;
    if (before) before.push(...rolls);
    else
      this.beginEpisode(
        this.groupFor('rolls', ({ episodes }) => causeWords(episodes, this.reader)),
        rolls,
      );
  }
}

/** The story of some commands, each given as the events that a viewer knows of. */
export function storyOf(commands: readonly (readonly BattleEvent[])[], reader: EventReader): StoryLine[] {
  const story = new TurnStory(reader);
  for (const events of commands) story.addCommand(events);
  return story.lines;
}
