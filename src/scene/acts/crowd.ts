import thumbDown from 'game-icon:thumb-down';
import thumbUp from 'game-icon:thumb-up';
import { fightersOf, isFighter } from '../../battle/duel/duel';
import type { Party } from '../../battle/event';
import { partyOf } from '../../battle/pieces';
import type { Spot } from '../../grid/square';
import type { Side } from '../../rules/sides';
import { standsOf } from '../arena/stands';
import { chestOf } from '../overlay/outlines';
import { shout, shower } from '../overlay/stands';
import { emblem } from '../overlay/swordplay';
import { DANGER, GOLD } from '../palette';
import type { Mood } from '../troupe';
import { type Beat, FAINT, type Floor, GOOD, type Of, pointOn, say } from './floor';
import { flourish } from './gestures';

const STIR_MS = 1500;
/** The stands move in jerks, as puppets do, since each one redraws the whole picture. */
const BEATS = 9;
const BUBBLES: Record<Mood, string> = { cheer: '#fff3c4', jeer: '#ffc2b8' };

interface Outcry {
  mood: Mood;
  shouts: readonly string[];
  /** How many things are thrown. */
  thrown: number;
}

// biome-ignore format: a table reads best with a row to a line
const OUTCRIES = {
  up:      { mood: 'cheer', thrown: 12, shouts: ['Hurrah!', 'Bravo!', 'Well done!', 'More!', 'That’s the way!'] },
  point:   { mood: 'cheer', thrown: 36, shouts: ['A champion!', 'Hurrah!', 'Magnificent!'] },
  down:    { mood: 'jeer',  thrown: 8,  shouts: ['Boo!', 'Shame!', 'Clumsy!', 'Go home!', 'Rubbish!'] },
  booed:   { mood: 'jeer',  thrown: 28, shouts: ['Off! Off!', 'Boo!', 'Throw him out!'] },
  cheated: { mood: 'jeer',  thrown: 14, shouts: ['Cheat!', 'Foul!', 'Shame!'] },
  bored:   { mood: 'jeer',  thrown: 0,  shouts: ['Get on with it!', 'Yawn…', 'Is that all?'] },
  spared:  { mood: 'cheer', thrown: 10, shouts: ['Spare him!', 'Mercy!', 'Let him live!'] },
  doomed:  { mood: 'jeer',  thrown: 0,  shouts: ['Finish him!', 'No mercy!', 'Death!'] },
} satisfies Record<string, Outcry>;

/** The crowd gets to its feet, shouts, and throws things at a point. Without a crowd nothing happens. */
export function rouse(floor: Floor, outcry: keyof typeof OUTCRIES, at: Spot | undefined, start: number): void {
  const { timeline, troupe, view, step } = floor;
  if (!view.crowd) return;
  const [{ mood, shouts, thrown }, { spectators }] = [OUTCRIES[outcry], standsOf(view)];
  timeline.add(start, STIR_MS, (share) => {
    troupe.stir = share < 1 ? { mood, beat: Math.floor(share * BEATS) } : null;
  });
  if (at) floor.show(start, 2200, shower(spectators, { ...at, z: Math.floor(at.z) }, mood, thrown));
  [0.32, 0.68, 0.5].forEach((across, voice) => {
    const words = shouts[(step + voice) % shouts.length];
    floor.show(start + voice * 130, 1100, shout(spectators, words, across, BUBBLES[mood]));
  });
}

/** Who stands for a side: its duellist, or else the first of its pieces. */
export function heroOf({ view, troupe }: Floor, side: Side): Party | undefined {
  const own = view.pieces.filter((piece) => piece.side === side);
  // A challenge that has just ended is gone from the step's view, but not from the one on show.
  const shown = fightersOf(troupe.view, side).map(({ id }) => id);
  const hero = own.find((piece) => isFighter(view, piece) || shown.includes(piece.id)) ?? own.at(0);
  return hero && partyOf(hero);
}

/** Where a side's hero is at a time. */
export function placeOf(floor: Floor, side: Side, time: number): Spot | undefined {
  const hero = heroOf(floor, side);
  return hero && pointOn(floor, hero, time, chestOf);
}

export function swayed(floor: Floor, { side, attitude, news }: Of<'swayed'>, start: number): Beat {
  const at = floor.performer?.side === side ? floor.performer.at : heroOf(floor, side)?.at;
  rouse(floor, news, at, start);
  const words = { up: `▲ ${attitude}`, down: `▼ ${attitude}`, point: 'Victory point!', booed: 'Booed off!' }[news];
  if (at) say(floor, start + 200, words, at, { up: GOOD, down: DANGER, point: GOLD, booed: DANGER }[news], 20, 3);
  return { end: start + 700, linger: 400 };
}

export function performed(floor: Floor, { who, roll }: Of<'performed'>, start: number): Beat {
  floor.performer = who;
  const begun = start + 250;
  if (roll.success) flourish(floor, who, begun);
  say(floor, begun, roll.success ? 'plays to the crowd' : 'falls flat', who.at, roll.success ? GOLD : FAINT, 15, 2);
  return { end: begun + 400 };
}

export function judged(floor: Floor, { who, spared }: Of<'verdict'>, start: number): Beat {
  const given = start + 600;
  rouse(floor, spared ? 'spared' : 'doomed', who.at, given);
  floor.show(given, 1700, emblem(spared ? thumbUp : thumbDown, who.at, spared ? GOOD : DANGER));
  return { end: given + 900 };
}
