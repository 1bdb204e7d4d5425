import laurels from 'game-icon:laurels';
import { fightersOf, isFighter } from '../../battle/duel/duel';
import type { MettleNews, Party } from '../../battle/event';
import { pieceById } from '../../battle/pieces';
import type { Result } from '../../battle/state';
import { isSetDuel } from '../../battle/state';
import { landed } from '../../rules/attack';
import { SIDES } from '../../rules/sides';
import { tiltOf } from '../arena/venue';
import { ahead, bearing } from '../figure';
import { eased } from '../noise';
import { cloud } from '../overlay/effects';
import { pointInFlight } from '../overlay/flight';
import { binding, ripple, shimmer } from '../overlay/magic';
import { daze, emblem, sparks, splinters } from '../overlay/swordplay';
import { ARCANE, ARCANE_LOCK, css, DANGER, DUST, GOLD, RAGE, SIDE_COLOURS } from '../palette';
import { heroOf, placeOf, rouse } from './crowd';
import { type Beat, FAINT, type Floor, GOOD, type Of, PALE, say } from './floor';
import { flourish, gesture, shift } from './gestures';

/** How many times as long as a charge a course takes, so that it can be followed. */
const COURSE_SLOWNESS = 2.4;
/** In squares: how far a jouster is drawn in towards the barrier, and held back so that it is the lances that meet. */
const [HUG, SHORT] = [0.75, 1.1];

export function isParried({ result }: Of<'attack'>): boolean {
  return !!result.parry?.success && !landed(result);
}

/** What a duel adds to an attack that lands at `end`: a lunge, a parry, a flinch, a broken lance. */
export function fenced(floor: Floor, event: Of<'attack'>, beat: Beat): Beat {
  const [{ by, target, missile, occasion, result }, { end }, { view }] = [event, beat, floor];
  if (!view.duel || (view.duel.ring && !isFighter(view, pieceById(view, by.id as number)))) return beat;
  const between = { ...pointInFlight(by.at, target.at, 0, 0.55), z: target.at.z + 0.5 };
  if (view.duel.terms.until === 'joust' && occasion === 'charge') {
    if (!landed(result)) return beat;
    const struck = { ...between, z: between.z + 0.7 };
    floor.show(end, 1300, splinters(struck, SIDE_COLOURS[by.side ?? 'attacker']));
    floor.show(end, 400, sparks(struck));
    floor.shake(end, 6);
    gesture(floor, target.id, [end, 300], (strength) => ({ rear: strength * 0.35 }));
    return { end, linger: 300 };
  }
  if (!missile && occasion !== 'charge') shift(floor, by.id, [end - 110, 280], 0.35);
  if (landed(result)) shift(floor, target.id, [end, 260], -0.22);
  if (result.parry) gesture(floor, target.id, [end - 70, 300], (strength) => ({ arm: -strength * 0.6 }));
  if (isParried(event)) {
    floor.show(end, 520, sparks(missile ? target.at : between));
    say(floor, end, 'Parried!', target.at, GOLD, 20, 1);
  }
  return { end: end + 180, linger: 320 };
}

/** A parry is shown when the blow comes. */
export function guarded(floor: Floor, { who, by }: Of<'guarded'>, start: number): Beat {
  if (by === 'parry') return { end: start };
  if (by === 'dodge') {
    // A jouster cannot leave his lane.
    if (tiltOf(floor.view)) gesture(floor, who.id, [start, 300], (strength) => ({ rear: strength * 0.2 }));
    else shift(floor, who.id, [start + 60, 520], -0.3, 0.6);
    floor.show(start + 60, 600, cloud({ ...who.at, z: Math.floor(who.at.z) }, DUST, 0.25));
    say(floor, start, 'Dodge!', who.at, PALE, 18, 2);
    return { end: start + 80 };
  }
  floor.show(start + 200, 900, shimmer(who.at, 0xffd766));
  say(floor, start + 200, 'He fights on!', who.at, GOLD, 22, 3);
  return { end: flourish(floor, who, start + 200), linger: 300 };
}

const NEWS: Record<MettleNews, [word: string, colour: string]> = {
  raging: ['Rage!', DANGER],
  fatigued: ['fatigued', FAINT],
  feinted: ['Off guard!', '#ffb98a'],
  held: ['Held!', css(ARCANE_LOCK)],
  freed: ['Free!', GOOD],
  countering: ['readies a counter', css(ARCANE)],
  merciful: ['the flat of the blade', PALE],
  earnest: ['the edge of the blade', PALE],
  leaving: ['will withdraw', FAINT],
  forfeited: ['Forfeit!', DANGER],
  displaying: ['A riding display!', GOLD],
};

/** Two false thrusts, to one side and then the other, and the foe starts back. */
function feinted(floor: Floor, who: Party, start: number): number {
  const victim = pieceById(floor.view, who.id as number);
  const by = victim?.kind === 'soldier' ? victim.mettle?.feinted?.by : undefined;
  const end = shift(floor, by, [shift(floor, by, [start, 220], 0.3, -0.25), 220], 0.3, 0.25);
  gesture(floor, by, [start, 440], (strength) => ({ arm: -strength * 0.6 }));
  shift(floor, who.id, [start + 100, 340], -0.25, 0.2);
  return end;
}

/** The horse turns right round on its hind legs. */
function pranced(floor: Floor, who: Party, start: number): number {
  let first: number | undefined;
  floor.show(start, 1400, cloud({ ...who.at, z: Math.floor(who.at.z) }, DUST, 0.8));
  gesture(floor, who.id, [start, 1300], (strength) => ({ rear: Math.min(0.65, strength * 1.4) }));
  return floor.timeline.add(start, 1300, (share) =>
    floor.troupe.pose(who.id, floor.step, ({ facing }) => {
      first ??= facing;
      return { facing: first + (share < 1 ? eased(share) * Math.PI * 2 : 0) };
    }),
  );
}

export function tempered(floor: Floor, { who, news }: Of<'mettle'>, start: number): Beat {
  const [word, colour] = NEWS[news];
  say(floor, start, word, who.at, colour, word.endsWith('!') ? 21 : 14, news === 'displaying' ? 4 : 2);
  switch (news) {
    case 'feinted':
      return { end: feinted(floor, who, start), linger: 200 };
    case 'displaying':
      return { end: pranced(floor, who, start) };
    case 'raging':
      floor.show(start, 800, ripple({ ...who.at, z: Math.floor(who.at.z) }, RAGE, 2.4));
      floor.show(start, 800, shimmer(who.at, RAGE));
      floor.shake(start, 5);
      return { end: flourish(floor, who, start), linger: 200 };
    case 'held':
      floor.show(start, 600, binding(who.at));
      return { end: start + 600, linger: 200 };
    case 'freed':
    case 'countering':
      floor.show(start, 700, ripple(who.at, news === 'freed' ? ARCANE_LOCK : ARCANE, 1.2));
      return { end: start + 200, linger: 300 };
    default:
      return { end: start, linger: 300 };
  }
}

/** One who has fallen in a duel, or senseless, is left to lie for a moment. */
export function laidLow(floor: Floor, { who, fate }: Of<'slain'>, fallen: number): Beat {
  if (fate === 'senseless') {
    floor.show(fallen, 1100, daze(who.at));
    say(floor, fallen, 'Senseless!', who.at, GOLD, 18, 2);
  }
  return { end: fallen + (fate === 'senseless' || isSetDuel(floor.view) ? 900 : 0) };
}

/** Both riders close on the barrier as they ride out, and leave it as they ride on. */
export function coursed(floor: Floor, { leg }: Of<'course'>, start: number): Beat {
  const [{ timeline, troupe, step }, tilt] = [floor, tiltOf(floor.view)];
  floor.slowness = COURSE_SLOWNESS;
  if (!tilt) return { end: start };
  const [across, along] = tilt[0].x === tilt[1].x ? (['x', 'y'] as const) : (['y', 'x'] as const);
  timeline.add(start, 600, (share) => {
    const near = eased(leg === 'out' ? share : 1 - share);
    for (const id of troupe.figures.keys())
      troupe.pose(id, step, (figure) => {
        const nudge = { x: 0, y: 0, z: 0 };
        nudge[across] = Math.sign(tilt[0][across] - figure[across]) * HUG * near;
        nudge[along] = ahead(figure, figure.facing, -SHORT * near)[along] - figure[along];
        return { nudge };
      });
  });
  return { end: start };
}

export function saluted(floor: Floor, start: number): Beat {
  for (const side of SIDES) for (const fighter of fightersOf(floor.view, side)) flourish(floor, fighter, start);
  return { end: start + 600, linger: 400 };
}

export function challenged(floor: Floor, { who, foe }: Of<'challenged'>, start: number): Beat {
  floor.timeline.at(start, () => floor.troupe.pose(who.id, floor.step, () => ({ facing: bearing(who.at, foe.at) })));
  say(floor, start, 'A challenge!', who.at, GOLD, 26, 2);
  for (const { at } of [who, foe]) floor.show(start, 1200, ripple(at, 0xffd766, 2));
  return { end: flourish(floor, who, start) + 500 };
}

/** The winner is crowned, and any crowd cheers him. */
export function crowned(floor: Floor, { winner }: Result, start: number): Beat {
  const [hero, at] = [heroOf(floor, winner), placeOf(floor, winner, start)];
  if (!hero || !at) return { end: start };
  rouse(floor, 'point', hero.at, start);
  floor.show(start, 1500, emblem(laurels, at, GOLD));
  return { end: flourish(floor, hero, start) + 500 };
}
