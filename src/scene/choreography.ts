import type { BattleEvent } from '../battle/event';
import { attacked, battered } from './acts/attacks';
import { blasted } from './acts/blasts';
import { fenced, laidLow } from './acts/duelling';
import { felled } from './acts/falls';
import { type Beat, FAINT, type Floor, GOOD, type Of, PALE, repeats, say, whereIs } from './acts/floor';
import { gunTended } from './acts/gunfire';
import { performHeroic } from './acts/heroics';
import { cranked, drawbridgeWorked, pulledDown, raised, toiled } from './acts/labours';
import { boarded, moved } from './acts/moves';
import { horsed, horseFell, massed, struckDown } from './acts/riding';
import { crumble } from './acts/ruin';
import { burst, cloud, spatter } from './overlay/effects';
import { drawSmoke } from './overlay/hazards';
import { daze } from './overlay/swordplay';
import { DANGER, GOLD, STEAM, WATER } from './palette';

/** Events that are shown by a word over someone: the word, and its colour. */
const NOTICES = {
  ignited: ['Alight!', '#ffab4a'],
  doused: ['put out', '#a8dcff'],
  exposed: ['exposed to fever', '#b6e04a'],
  exploded: ['It blows up!', DANGER],
  disabled: ['Disabled!', DANGER],
  repaired: ['Repaired', GOOD],
  promoted: ['new leader', PALE],
  swam: ['swims clear', '#a8dcff'],
  followed: ['steps up', PALE],
  sidestepped: ['sidesteps', PALE],
  shaken: ['shaken', '#d9b8ff'],
} as const;

function noticed(floor: Floor, { type, who }: Of<keyof typeof NOTICES>, start: number): Beat {
  const at = whereIs(floor, who, start);
  const [word, colour] = NOTICES[type];
  if (repeats(floor, word) === 0)
    say(floor, start, word, at, colour, word.endsWith('!') ? 18 : 14, type === 'ignited' ? 2 : 1);
  if (type === 'doused') floor.show(start, 1000, cloud(at, STEAM, 0.9));
  if (type === 'swam') floor.show(start, 800, spatter(at, WATER, 1.1));
  if (type === 'ignited') floor.show(start, 600, spatter(at, 0xffb02e, 0.8));
  if (type === 'disabled' || type === 'exploded') floor.show(start, 900, burst(at, 'metal', 1));
  return { end: start, linger: 200 };
}

function harmed(floor: Floor, { who, dealt, soak, blunted }: Of<'harmed'>, start: number): Beat {
  const at = whereIs(floor, who, start);
  if (blunted) floor.show(start, 500, blunted === 'staged' ? spatter(at, 0xffffff, 0.5) : daze(at));
  else if (who.substance === 'flesh') floor.show(start, 500, burst(at, 'flesh', 0.35));
  // The hurts of one crew or one stack follow each other, so that each can be read.
  const turn = (): number => start + Math.min(4, repeats(floor, `${who.id ?? [who.at.x, who.at.y]}`)) * 260;
  if (dealt > 0 && blunted) say(floor, turn(), blunted === 'staged' ? 'A touch!' : `−${dealt} nonlethal`, at, PALE, 18);
  else if (dealt > 0) say(floor, turn(), `−${dealt}`, at, '#fff', 20);
  else if (soak.halvings === 0 && repeats(floor, 'no damage') === 0) say(floor, turn(), 'no damage', at, FAINT, 14);
  return { end: start };
}

/** Schedules all that shows an event. */
export function perform(floor: Floor, event: BattleEvent, start: number): Beat {
  switch (event.type) {
    case 'moved':
      return moved(floor, event, start);
    case 'boarded':
      return boarded(floor, event, start);
    case 'sighted':
      floor.timeline.at(start, () => floor.troupe.enter(event.piece, floor.step));
      return { end: start };
    case 'arrived':
      floor.timeline.at(start, () => floor.troupe.enter(event.piece, floor.step));
      if (repeats(floor, 'arrived') === 0) say(floor, start, 'Reinforcements!', event.who.at, GOLD, 18);
      return { end: start, linger: 400 };
    case 'attack':
      return fenced(floor, event, attacked(floor, event, start));
    case 'gun':
      return gunTended(floor, event, start);
    case 'break-check':
      return battered(floor, event, start);
    case 'blast':
      return blasted(floor, event, start);
    case 'toil':
      return toiled(floor, event, start);
    case 'raised':
      return raised(floor, event, start);
    case 'felled':
      return pulledDown(floor, event, start);
    case 'drawbridge':
      return drawbridgeWorked(floor, event, start);
    case 'check': {
      const { who, to, roll } = event;
      const words = `${roll.success ? 'manages' : 'fails'} to ${to}`;
      say(floor, start, words, whereIs(floor, who, start), roll.success ? GOOD : FAINT, 14, 1);
      return { end: start + 200, linger: 300 };
    }
    case 'hazard': {
      const { hazard, rounds } = event;
      if (hazard.kind === 'smoke' && rounds === 0)
        floor.show(start, 1200, (sheet, share) => drawSmoke(sheet, hazard, 1 - share));
      return { end: start, linger: 200 };
    }
    case 'decreed':
      floor.show(start, 700, cloud(event.who.at, STEAM, 0.8));
      if (event.did === 'hp') say(floor, start, `${event.hp} hp`, event.who.at, GOLD, 18);
      return { end: start };
    case 'mended':
      say(floor, start, `+${event.gained}`, event.who.at, GOOD, 20);
      return { end: start };
    case 'ignited':
    case 'doused':
    case 'exposed':
    case 'exploded':
    case 'disabled':
    case 'repaired':
    case 'promoted':
    case 'swam':
    case 'followed':
    case 'sidestepped':
    case 'shaken':
      return noticed(floor, { type: event.type, who: event.who }, start);
    case 'tricked':
      say(floor, start, event.over ? 'shakes it off' : event.trick, event.who.at, event.over ? GOOD : '#d9b8ff', 14, 2);
      return { end: start, linger: 200 };
    case 'harmed':
      return harmed(floor, event, start);
    case 'slain':
      if (event.crew) say(floor, start, 'crewman down', event.who.at, DANGER, 14, 1);
      return event.crew ? { end: start } : laidLow(floor, event, struckDown(floor, event.who, start));
    case 'prone':
      return { end: felled(floor, event.who, start) };
    case 'mounted':
    case 'dismounted':
    case 'unhorsed':
    case 'panicked':
      return horsed(floor, { type: event.type, who: event.who }, start);
    case 'chance':
      if (event.topic === 'mounts' && event.die <= event.percent)
        say(floor, start, 'carried off', event.who.at, PALE, 14, 2);
      return { end: start };
    case 'horse-fell':
      return horseFell(floor, event, start);
    case 'massed':
      return massed(floor, event, start);
    case 'wrecked':
      crumble(floor, { ...event.who, substance: 'wood' }, start, 1.8);
      return { end: felled(floor, event.who, start), linger: 400 };
    case 'cube-fell':
      crumble(floor, event.who, start, event.left === 0 ? 2.6 : 2.2);
      floor.shake(start + 300, 6);
      return { end: start, linger: 800 };
    case 'collapsed':
      crumble(floor, event.who, start, 4);
      floor.shake(start, 9);
      return { end: start + 200, linger: 1000 };
    case 'breach':
      crumble(floor, event.who, start, 1.5);
      say(floor, start, 'Breach!', event.who.at, GOLD, 32, 2);
      return { end: start, linger: 900 };
    case 'gate':
      if (event.left === 0) say(floor, start, event.opening ? 'Open' : 'Shut', event.gate.at, GOLD, 20, 1);
      return { end: start, linger: 200 };
    case 'loaded':
    case 'aimed':
      return cranked(floor, event, start);
    case 'halted':
      say(floor, start, '!', event.who.at, GOLD, 24);
      return { end: start };
    case 'turn':
      return { end: start, linger: 250 };
    default:
      return performHeroic(floor, event, start);
  }
}
