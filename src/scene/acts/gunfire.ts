import type { GunNews } from '../../battle/event';
import { distance, type Spot } from '../../grid/square';
import { landed } from '../../rules/attack';
import { ahead, bearing, widthOf } from '../figure';
import { cloud, type Effect, gunsmoke } from '../overlay/effects';
import { pointInFlight } from '../overlay/flight';
import { GOLD, STEAM } from '../palette';
import { type Beat, FAINT, type Floor, type Of, PALE, pointOn, say, whereIs } from './floor';

const NEWS: Record<GunNews, string> = {
  mended: 'gun cleared',
  wet: 'wet powder',
  filled: 'horn filled',
  dropped: 'drops his gun',
  lay: 'lies down',
  bullets: 'bullets',
  pellets: 'pellets',
  deflected: 'Deflected!',
};

/** A bullet is too quick to see, but for a streak. A beam is there all at once. */
function streak(from: Spot, to: Spot, beam: boolean): Effect {
  return (sheet, share) => {
    const at = (along: number) => sheet.camera.project(pointInFlight(from, to, 0, Math.max(0, along)));
    sheet.lines([beam ? [at(0), at(1)] : [at(share - 0.35), at(share)]], beam ? '#ff5a4a' : '#ffe9a8', beam ? 3 : 2);
  };
}

/** Where the pellets of a cone end up. */
function fan(from: Spot, to: Spot): Spot[] {
  const length = Math.max(3, distance(from, to));
  return [-3, -2, -1, 0, 1, 2, 3].map((ray) => ahead(from, bearing(from, to) + ray * 0.22, length + (ray % 2) * 0.4));
}

/** A hand gun's flash, smoke and shot, from the moment that it goes off. Pellets that are rolled `again` have been shown. */
export function gunFired(
  floor: Floor,
  { by, target, lands, missile, result }: Of<'attack'>,
  release: number,
  again: boolean,
): Beat {
  const facing = bearing(by.at, lands);
  const muzzle = pointOn(floor, by, release, (figure) =>
    ahead(figure, facing, 0.8 * widthOf(figure), 0, 0.95 * widthOf(figure)),
  );
  const [hit, at, beam] = [landed(result), whereIs(floor, target, release), missile === 'beam'];
  const end = again ? release : release + (missile === 'bullet' ? 70 : 180) + distance(by.at, target.at) * 4;
  const wide = hit ? at : { x: at.x + 0.5, y: at.y - 0.5, z: at.z };
  if (!again) {
    if (!beam) floor.show(release, 1700, gunsmoke(muzzle, facing, 0.08, missile === 'pellets' ? 0.6 : 0.45));
    for (const to of missile === 'pellets' ? fan(by.at, lands) : [wide])
      floor.show(release, end - release, streak(muzzle, to, beam));
    floor.shake(release, 1);
  }
  if (!hit) say(floor, end, 'miss', at, FAINT, 14);
  if (result.outcome === 'critical') say(floor, end, 'Critical!', at, GOLD, 20, 1);
  return { end, linger: 60 };
}

export function gunTended(floor: Floor, { who, news }: Of<'gun'>, start: number): Beat {
  const at = whereIs(floor, who, start);
  say(floor, start, NEWS[news], at, news === 'deflected' ? GOLD : PALE, 14, 1);
  if (news === 'mended') floor.show(start, 700, cloud(at, STEAM, 0.4));
  return { end: start, linger: 150 };
}
