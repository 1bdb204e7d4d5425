import type { BattleEvent } from '../../battle/event';
import { total } from '../../rules/check';
import { venueOf } from '../arena/venue';
import { standingPoint } from '../figure';
import { ripple } from '../overlay/magic';
import { DANGER, GOLD } from '../palette';
import { judged, performed, placeOf, rouse, swayed } from './crowd';
import { challenged, coursed, crowned, guarded, saluted, tempered } from './duelling';
import { type Beat, FAINT, type Floor, GOOD, type Of, PALE, say } from './floor';
import { cast, casting, countered } from './spells';

/** A whole army shows it, but the word is said once. */
function rallied(floor: Floor, { side, heartened }: Of<'morale'>, start: number): Beat {
  const { pieces, board } = floor.view;
  const places = pieces.filter((piece) => piece.side === side).map((piece) => standingPoint(board, piece));
  for (const at of places) floor.show(start, 900, ripple(at, heartened ? 0xa6e57a : 0xd9b8ff, 0.9));
  const middle = places[places.length >> 1];
  if (middle) say(floor, start, heartened ? 'Heartened!' : 'Shaken!', middle, heartened ? GOOD : '#d9b8ff', 25, 2);
  return { end: start + 400, linger: 500 };
}

function scored(floor: Floor, { side, hits, needed }: Of<'scored'>, start: number): Beat {
  const at = placeOf(floor, side, start);
  if (at) say(floor, start, needed === 1 ? 'First blood!' : `${hits} of ${needed}`, at, GOLD, 18, 4);
  return { end: start, linger: 300 };
}

/** Schedules all that shows an event of a duel, a spell or a crowd. Any other is not shown. */
export function performHeroic(floor: Floor, event: BattleEvent, start: number): Beat {
  switch (event.type) {
    case 'initiative':
      say(floor, start, `initiative ${event.die + total(event.modifiers)}`, event.who.at, PALE, 16, 2);
      return { end: start + 200 };
    case 'saluted':
      return saluted(floor, start);
    case 'guarded':
      return guarded(floor, event, start);
    case 'mettle':
      return tempered(floor, event, start);
    case 'casting':
      return casting(floor, event, start);
    case 'cast':
      return cast(floor, event, start);
    case 'countered':
      return countered(floor, event, start);
    case 'healed':
      say(floor, start, `+${event.gained}`, event.who.at, GOOD, 22);
      return { end: start, linger: 300 };
    case 'scored':
      return scored(floor, event, start);
    case 'course':
      return coursed(floor, event, start);
    case 'challenged':
      return challenged(floor, event, start);
    case 'answered':
      say(floor, start, event.accepted ? 'Accepted!' : 'Refused!', event.who.at, event.accepted ? GOLD : FAINT, 25, 2);
      return { end: start + 600 };
    case 'duel-over':
      return crowned(floor, event.result, start);
    case 'ended':
      return venueOf(floor.view) === 'field' ? { end: start } : crowned(floor, event.result, start);
    case 'morale':
      return rallied(floor, event, start);
    case 'cheated':
      say(floor, start, 'Caught cheating!', event.who.at, DANGER, 25, 3);
      rouse(floor, 'cheated', event.who.at, start);
      return { end: start + 900, linger: 300 };
    case 'performed':
      return performed(floor, event, start);
    case 'unseen':
      say(floor, start, 'the crowd cannot see', event.who.at, FAINT, 14, 3);
      return { end: start, linger: 300 };
    case 'swayed':
      return swayed(floor, event, start);
    case 'point-spent': {
      const at = placeOf(floor, event.side, start);
      if (at) say(floor, start, 'spends a victory point', at, GOLD, 15, 4);
      return { end: start + 300 };
    }
    case 'verdict':
      return judged(floor, event, start);
    case 'bored':
      rouse(floor, 'bored', undefined, start);
      return { end: start + 1200 };
    default:
      return { end: start };
  }
}
