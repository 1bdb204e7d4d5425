import { isGunshot, type Missile, type Party } from '../../battle/event';
import { pieceById } from '../../battle/pieces';
import { cellAt } from '../../grid/board';
import { distance, type Spot } from '../../grid/square';
import { landed } from '../../rules/attack';
import type { Family } from '../../rules/engine-rows';
import { ENGINES, isFirearm } from '../../rules/engines';
import { soldierRow } from '../../rules/kinds';
import { ahead, bearing, type Figure, turned, widthOf } from '../figure';
import { eased } from '../noise';
import { burst, cloud, gunsmoke, spatter } from '../overlay/effects';
import { LOFT } from '../overlay/flight';
import { missile } from '../overlay/missiles';
import { DANGER, GOLD, REEK, WATER } from '../palette';
import { isParried } from './duelling';
import { type Beat, FAINT, type Floor, type Of, pointOn, repeats, say, whereIs } from './floor';
import { shift } from './gestures';
import { gunFired } from './gunfire';
import { crumble } from './ruin';

/** How an attack is made: by a blow, at the end of a charge, by letting go an arm, or with a kick. */
type Motion = 'blow' | 'thrust' | 'throw' | 'recoil';

/** Where a shot leaves an engine: ahead and up, as shares of its width. */
const MUZZLES: Partial<Record<Family, [number, number]>> = {
  ballista: [0.4, 0.44],
  catapult: [0.05, 0.68],
  trebuchet: [0.1, 1.35],
  cannon: [0.54, 0.38],
  bombard: [0.2, 0.68],
  drake: [0.52, 0.48],
  springal: [0.28, 0.52],
};
const FLAT_BOMBARD: [number, number] = [0.4, 0.32];
const HAND_CANNON: [number, number] = [1.05, 0.72];

/** In milliseconds: for any flight, and for each square of it. */
const FLIGHT_MS: Record<Exclude<Missile, 'bullet' | 'pellets' | 'beam'>, [number, number]> = {
  arrow: [90, 11],
  bolt: [90, 11],
  ball: [70, 6],
  stone: [520, 15],
  volley: [560, 14],
  spray: [0, 0],
  ray: [480, 0],
};

/** Turns to the target, draws back, and strikes. Returns the moment of release. */
export function swing({ timeline, troupe, step }: Floor, by: Party, at: Spot, start: number, motion: Motion): number {
  const facing = ({ piece, ...figure }: Figure): number =>
    figure.x === at.x && figure.y === at.y ? figure.facing : turned(piece, figure.facing, bearing(figure, at));
  // A ram's crew swing with it, and any other crew stands clear.
  const pose = (arm: number): void =>
    troupe.pose(by.id, step, (figure) => ({ arm, facing: facing(figure), heave: motion === 'blow' ? arm * 0.55 : 0 }));
  // A charger has drawn back already, and a lance stays level.
  if (motion === 'thrust')
    return timeline.add(start, 70, (share) =>
      troupe.pose(by.id, step, ({ piece }) => ({
        arm: piece.kind === 'soldier' && soldierRow(piece).weapon.use === 'reach' ? 1 : 1 - share * 1.8,
      })),
    );
  const windUp = troupe.figures.get(by.id as number)?.piece.kind === 'engine' ? 380 : 140;
  const drawn = timeline.add(start, motion === 'blow' ? windUp : 120, (share) =>
    pose(motion === 'blow' ? eased(share) : 1),
  );
  if (motion === 'throw') return timeline.add(drawn, 260, (share) => pose(1 - share * share));
  if (motion === 'recoil') {
    timeline.add(drawn, 620, (share) => pose(share < 0.1 ? -share * 10 : eased((share - 0.1) / 0.9) - 1));
    return drawn;
  }
  const end = timeline.add(drawn, 90, (share) => pose(1 - share * 1.8));
  timeline.add(end, 90, (share) => pose((share - 1) * 0.8));
  return end;
}

function misfired(floor: Floor, { by }: Of<'attack'>, start: number, powder: boolean): Beat {
  const at = whereIs(floor, by, start);
  floor.show(start, powder ? 1500 : 900, powder ? cloud(at, REEK, 1.3) : burst(at, 'wood', 1));
  if (powder) floor.show(start, 600, burst(at, 'metal', 0.7));
  say(floor, start, powder ? 'Misfire!' : 'Mishap!', at, DANGER, 22);
  return { end: start + 250, linger: 600 };
}

export function attacked(floor: Floor, event: Of<'attack'>, start: number): Beat {
  const { by, target, engine, missile: kind, munition, result, occasion } = event;
  const row = engine && ENGINES[engine];
  const powder = row ? isFirearm(row) : kind === 'ball' || isGunshot(kind);
  const piece = by.id === undefined ? undefined : pieceById(floor.view, by.id);
  const flat = row?.family === 'bombard' && piece?.kind === 'engine' && piece.laying.direct;
  const motion =
    powder || kind === 'spray' || kind === 'ray' ? 'recoil' : kind === null || kind === 'arrow' ? 'blow' : 'throw';
  // A cone is one shot, however many it is rolled against.
  const again = kind === 'pellets' && repeats(floor, `pellets ${by.id}`) > 0;
  const release = again
    ? start
    : swing(
        floor,
        by,
        kind === 'pellets' ? event.lands : target.at,
        start,
        occasion === 'charge' && !engine ? 'thrust' : motion,
      );
  if (occasion === 'opportunity' || occasion === 'readied')
    say(floor, start, occasion === 'readied' ? 'Readied' : 'Opportunity', by.at, GOLD, 13);
  if (result.outcome === 'mishap') return misfired(floor, event, release, powder);
  if (isGunshot(kind)) return gunFired(floor, event, release, again);

  const [forward, up] = flat ? FLAT_BOMBARD : (row && MUZZLES[row.family]) || (powder ? HAND_CANNON : [0, 0.9]);
  const muzzle = pointOn(floor, by, release, (figure) =>
    ahead(figure, bearing(figure, target.at), forward * widthOf(figure), 0, up * widthOf(figure)),
  );
  floor.muzzle = muzzle;
  const lobbed = kind === 'stone' || (row?.family === 'bombard' && !flat);
  if (powder) {
    floor.show(release, 1500, gunsmoke(muzzle, bearing(by.at, target.at), lobbed || kind === 'volley' ? 0.9 : 0.05));
    floor.shake(release, kind === 'volley' ? 1 : 4);
  }
  if (kind === 'spray') return { end: release };

  const hit = landed(result);
  const [base, each] = kind ? FLIGHT_MS[lobbed ? 'stone' : kind] : [0, 0];
  const end = release + base + distance(by.at, event.lands) * each;
  const lands =
    hit && !event.scatter && target.id !== undefined && !lobbed ? whereIs(floor, target, release) : event.lands;
  // A direct shot that misses, and does not scatter, flies a little past.
  const wide = hit || event.scatter ? lands : { x: lands.x + 0.5, y: lands.y - 0.5, z: lands.z - 0.4 };
  if (kind)
    floor.show(
      release,
      end - release,
      missile({ kind, munition, powder }, muzzle, wide, LOFT[lobbed ? 'stone' : kind]),
    );
  if (row && (lobbed || kind === 'volley')) floor.flight = { from: muzzle, to: wide, release, end };
  if (kind === 'stone' || kind === 'ball' || (row && hit && kind !== 'volley')) {
    const [struck, size] = [hit ? target.substance : 'earth', kind === 'bolt' ? 0.5 : 1.1];
    const isWet = cellAt(floor.view.board, { x: Math.floor(wide.x), y: Math.floor(wide.y) })?.terrain === 'moat';
    if (isWet && !hit) floor.show(end, 1100, spatter(wide, WATER, 1.6));
    else if (kind === 'bolt' || struck === 'flesh') floor.show(end, 1000, burst(wide, struck, size));
    else crumble(floor, { at: wide, substance: struck }, end, size);
    floor.shake(end, kind === 'bolt' ? 1 : 3);
  }
  if (hit && occasion === 'charge' && !engine) floor.show(end, 600, burst(lands, 'metal', 0.5));
  // A duel has its own footwork.
  if (!row && !floor.view.duel) {
    if (!kind && occasion !== 'charge') shift(floor, by.id, [end - 110, 200], 0.3);
    if (hit && target.substance === 'flesh' && pieceById(floor.view, target.id as number)?.kind === 'soldier')
      shift(floor, target.id, [end, 200], -0.2);
  }
  if (!hit && !isParried(event)) say(floor, end, 'miss', lands, FAINT, row ? 17 : 14);
  if (result.outcome === 'critical') say(floor, end, 'Critical!', lands, GOLD, 20, 2);
  return { end, linger: row ? 420 : kind ? 0 : 130 };
}

export function battered(floor: Floor, { by, target, roll }: Of<'break-check'>, start: number): Beat {
  const end = swing(floor, by, target.at, start, 'blow');
  floor.show(end, 900, burst(target.at, target.substance, 0.8));
  if (!roll.success) say(floor, end, 'It holds', target.at, FAINT, 17);
  floor.shake(end, 3);
  return { end, linger: 420 };
}
