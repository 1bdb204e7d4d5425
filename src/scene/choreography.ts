import type { BattleEvent, Party } from '../battle/event';
import type { Board } from '../grid/board';
import { distance, type Spot } from '../grid/square';
import { ENGINES } from '../rules/engines';
import { SIZES } from '../rules/sizes';
import { bearing, standingPoint } from './figure';
import { eased, lerp } from './noise';
import { burst, caption, type Effect, missile } from './overlay/effects';
import { DANGER, GOLD } from './palette';
import type { Timeline } from './timeline';
import type { Troupe } from './troupe';

/** What the choreography of one step may use. Times are on the timeline. */
export interface Floor {
  timeline: Timeline;
  troupe: Troupe;
  board: Board;
  step: number;
  show: (start: number, duration: number, effect: Effect) => void;
  shake: (start: number, strength: number) => void;
}

/** When the next event of the step may start, and how long the battle should then pause to let it sink in. */
export interface Beat {
  end: number;
  linger?: number;
}

type Of<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;

const CAPTION_MS = 1100;
const PACE_MS = { walk: 75, step: 130, withdraw: 70, run: 42, charge: 48 } as const;

function moved({ timeline, troupe, board, step }: Floor, { piece, path, gait }: Of<'moved'>, start: number): Beat {
  const points = [piece, ...path].map((spot) => standingPoint(board, piece, spot));
  const hop = piece.kind === 'soldier' ? 0.14 : 0.02;
  const end = timeline.add(start, path.length * PACE_MS[gait] * (piece.kind === 'engine' ? 1.7 : 1), (share) => {
    const leg = Math.max(0, Math.min(path.length - 1, Math.floor(share * path.length)));
    const [from, to, part] = [points[leg], points[leg + 1] ?? points[leg], share * path.length - leg];
    troupe.enter(piece, step);
    troupe.pose(piece.id, step, ({ facing }) => ({
      x: lerp(from.x, to.x, part),
      y: lerp(from.y, to.y, part),
      z: lerp(from.z, to.z, part) + Math.sin(part * Math.PI) * hop,
      facing: from === to ? facing : bearing(from, to),
    }));
  });
  return { end };
}

/** Turns to the target, draws back, and strikes. Returns the moment of release. */
function swing({ timeline, troupe, step }: Floor, by: Party, at: Spot, start: number, throws: boolean): number {
  const pose = (arm: number): void => troupe.pose(by.id, step, (figure) => ({ arm, facing: bearing(figure, at) }));
  const drawn = timeline.add(start, throws ? 120 : 140, (share) => pose(throws ? 1 : eased(share)));
  const end = timeline.add(drawn, throws ? 260 : 90, (share) => pose(throws ? 1 - share * share : 1 - share * 1.8));
  if (!throws) timeline.add(end, 90, (share) => pose((share - 1) * 0.8));
  return end;
}

function attacked(floor: Floor, event: Of<'attack'>, start: number): Beat {
  const { by, lands, engine, missile: kind, result, occasion } = event;
  const row = engine && ENGINES[engine];
  const release = swing(floor, by, event.target.at, start, kind === 'stone' || kind === 'bolt');
  const say = (when: number, text: string, at: Spot, colour: string, size: number, line?: number): void =>
    floor.show(when, CAPTION_MS, caption(text, at, colour, size, line));
  if (occasion === 'opportunity' || occasion === 'readied')
    say(start, occasion === 'readied' ? 'Readied' : 'Opportunity', by.at, GOLD, 13);
  if (result.outcome === 'mishap') {
    floor.show(release, 900, burst(by.at, 'wood', 1));
    say(release, 'Mishap!', by.at, DANGER, 22);
    return { end: release, linger: 600 };
  }

  const height = row
    ? SIZES[row.size].squares * (row.family === 'trebuchet' ? 1.1 : row.family === 'catapult' ? 0.4 : 0.15)
    : 0.3;
  const flight = kind ? distance(by.at, lands) * (kind === 'stone' ? 15 : 11) + (kind === 'stone' ? 520 : 90) : 0;
  const end = release + flight;
  // An arrow or bolt that misses flies a little past.
  const wide =
    result.outcome === 'miss' && kind !== 'stone' ? { x: lands.x + 0.5, y: lands.y - 0.5, z: lands.z - 0.4 } : lands;
  if (kind) floor.show(release, flight, missile(kind, { ...by.at, z: by.at.z + height }, wide));
  if (kind === 'stone' || (row && result.roll.success)) {
    floor.show(
      end,
      1000,
      burst(lands, result.roll.success ? event.target.substance : 'earth', kind === 'bolt' ? 0.5 : 1.1),
    );
    floor.shake(end, kind === 'bolt' ? 1 : 3);
  }
  if (result.outcome === 'miss') say(end, 'miss', lands, '#d8dbe2', row ? 17 : 14);
  if (result.outcome === 'critical') say(end, 'Critical!', lands, GOLD, 20, 1);
  return { end, linger: row ? 420 : kind ? 0 : 130 };
}

function felled({ timeline, troupe, step }: Floor, who: Party, start: number): number {
  return timeline.add(start, 320, (share) =>
    troupe.pose(who.id, step, ({ tilt }) => ({ tilt: Math.max(tilt, share * share) })),
  );
}

/** Schedules all that shows an event. */
export function perform(floor: Floor, event: BattleEvent, start: number): Beat {
  const say = (text: string, at: Spot, colour: string, size: number, line?: number): void =>
    floor.show(start, CAPTION_MS * (size > 24 ? 1.7 : 1), caption(text, at, colour, size, line));
  switch (event.type) {
    case 'moved':
      return moved(floor, event, start);
    case 'sighted':
      floor.timeline.at(start, () => floor.troupe.enter(event.piece, floor.step));
      return { end: start };
    case 'attack':
      return attacked(floor, event, start);
    case 'break-check': {
      const end = swing(floor, event.by, event.target.at, start, false);
      floor.show(end, 900, burst(event.target.at, event.target.substance, 0.8));
      if (!event.roll.success) floor.show(end, CAPTION_MS, caption('It holds', event.target.at, '#d8dbe2', 17));
      floor.shake(end, 3);
      return { end, linger: 420 };
    }
    case 'harmed':
      if (event.who.substance === 'flesh') floor.show(start, 500, burst(event.who.at, 'flesh', 0.35));
      if (event.dealt > 0 || event.soak.halvings === 0)
        say(
          event.dealt ? `−${event.dealt}` : 'no damage',
          event.who.at,
          event.dealt ? '#fff' : '#d8dbe2',
          event.dealt ? 20 : 14,
        );
      return { end: start };
    case 'slain':
      if (event.crew) say('crewman down', event.who.at, DANGER, 14, 1);
      return { end: event.crew ? start : felled(floor, event.who, start) };
    case 'wrecked':
      floor.show(start, 1300, burst(event.who.at, 'wood', 1.8));
      return { end: felled(floor, event.who, start), linger: 400 };
    case 'cube-fell':
      floor.show(start + 120, 1700, burst(event.who.at, event.who.substance, event.left === 0 ? 2.3 : 1.7));
      floor.shake(start + 300, 6);
      return { end: start, linger: 800 };
    case 'collapsed':
      floor.show(start, 2200, burst(event.who.at, event.who.substance, 4));
      floor.shake(start, 9);
      return { end: start + 200, linger: 1000 };
    case 'breach':
      floor.show(start, 1500, burst(event.who.at, event.who.substance, 1.5));
      say('Breach!', event.who.at, GOLD, 32, 2);
      return { end: start, linger: 900 };
    case 'gate':
      if (event.left === 0) say(event.opening ? 'Open' : 'Shut', event.gate.at, GOLD, 20, 1);
      return { end: start, linger: 200 };
    case 'loaded':
    case 'aimed':
      say(
        event.left === 0 ? event.type : event.type === 'aimed' ? 'aiming…' : 'loading…',
        event.who.at,
        '#fff3c4',
        14,
        event.type === 'aimed' ? 1 : 0,
      );
      return { end: start };
    case 'halted':
      say('!', event.who.at, GOLD, 24);
      return { end: start };
    case 'turn':
      return { end: start, linger: 250 };
    default:
      return { end: start };
  }
}
