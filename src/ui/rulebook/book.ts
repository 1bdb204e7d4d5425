import type { Topic } from '../../rules/topics';
import { ASSAULT } from './chapters/assault';
import { BASICS } from './chapters/basics';
import { ENGINE_CARDS, SOLDIER_CARDS } from './chapters/cards';
import { HEROES } from './chapters/champions';
import { CREWS } from './chapters/crews';
import { DUELS } from './chapters/duels';
import { FIREARMS } from './chapters/firearms';
import { DEFENCE, FORTIFICATIONS } from './chapters/fortifications';
import { CLASSIC, GUNNERY } from './chapters/gunnery';
import { HAZARDS } from './chapters/hazards';
import { LULLS } from './chapters/lulls';
import { MUSTER } from './chapters/muster';
import { RIDING } from './chapters/riding';
import { RULINGS, UNPLAYED } from './chapters/rulings';
import { SHOT } from './chapters/shot';
import { SOLDIERING } from './chapters/soldiers';
import { TOURNAMENT } from './chapters/tournament';
import type { Chapter, Entry } from './entry';

export const CHAPTERS: Chapter[] = [
  { title: 'Basics', entries: BASICS },
  { title: 'Soldiers', entries: SOLDIERING },
  { title: 'Cavalry and manoeuvres', entries: RIDING },
  { title: 'Firearms', entries: FIREARMS },
  { title: 'Engines and crews', entries: CREWS },
  { title: 'Ranged engines', entries: GUNNERY },
  { title: 'Special shot', entries: SHOT },
  { title: 'Close assault', entries: ASSAULT },
  { title: 'Fortifications', entries: FORTIFICATIONS },
  { title: 'The defender’s work', entries: DEFENCE },
  { title: 'Fire and weather', entries: HAZARDS },
  { title: 'The muster', entries: MUSTER },
  { title: 'Long sieges and campaigns', entries: LULLS },
  { title: 'Champions and magic', entries: HEROES },
  { title: 'Duels', entries: DUELS },
  { title: 'The tournament', entries: TOURNAMENT },
  { title: 'The classic rules', entries: CLASSIC },
  { title: 'Rulings', entries: RULINGS },
  { title: 'What is not played', entries: UNPLAYED },
  { title: 'Every engine', entries: ENGINE_CARDS, cards: true },
  { title: 'Every soldier', entries: SOLDIER_CARDS, cards: true },
];

/** Every entry by its id, in the book's order. Its type is what keeps a modifier from lacking an entry. */
export const ENTRIES: Record<Topic, Entry> & Record<string, Entry> = {
  ...BASICS,
  ...SOLDIERING,
  ...RIDING,
  ...FIREARMS,
  ...CREWS,
  ...GUNNERY,
  ...SHOT,
  ...ASSAULT,
  ...FORTIFICATIONS,
  ...DEFENCE,
  ...HAZARDS,
  ...MUSTER,
  ...LULLS,
  ...HEROES,
  ...DUELS,
  ...TOURNAMENT,
  ...CLASSIC,
  ...RULINGS,
  ...UNPLAYED,
  ...ENGINE_CARDS,
  ...SOLDIER_CARDS,
};

export function chapterOf(id: string): Chapter {
  return CHAPTERS.find(({ entries }) => id in entries) as Chapter;
}
