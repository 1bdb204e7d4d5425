import cabbage from 'game-icon:cabbage';
import flower from 'game-icon:spoted-flower';
import { least } from '../../grid/pick';
import type { Spot } from '../../grid/square';
import type { Spectator } from '../arena/stands';
import type { Camera, Pixel } from '../camera';
import { disc } from '../canvas';
import { ahead } from '../figure';
import { paintIcon } from '../map/token';
import { clamp, speck } from '../noise';
import { INK } from '../palette';
import type { Mood } from '../troupe';
import type { Effect } from './effects';
import { pointInFlight } from './flight';

const GIFTS: Record<Mood, { icon: string; heart: string; colours: string[] }> = {
  cheer: { icon: flower, heart: '#ffe14a', colours: ['#e8283c', '#ff7ab0', '#ffffff', '#c86bff'] },
  jeer: { icon: cabbage, heart: '#24451c', colours: ['#8fd14f', '#b9e07a', '#6fb544'] },
};

/** Flowers or cabbages, thrown from the stands to land round a point. */
export function shower(spectators: readonly Spectator[], at: Spot, mood: Mood, count: number): Effect {
  const { icon, heart, colours } = GIFTS[mood];
  return ({ pen, camera, unit }, share) => {
    pen.globalAlpha = clamp((1 - share) * 8);
    for (let gift = 0; gift < Math.min(count, spectators.length); gift++) {
      const flown = clamp((share - speck(gift, 1) * 0.3) / 0.45);
      if (flown === 0) continue;
      const from = spectators[Math.floor(speck(gift, 2) * spectators.length)];
      const to = ahead(at, gift * 2.4, 0.7 + 2 * speck(gift, 3));
      const { x, y } = camera.project(pointInFlight({ ...from, z: from.z + 0.8 }, to, 0.25, flown));
      pen.save();
      pen.translate(x, y);
      pen.rotate(gift + flown * 8);
      disc(pen, 0, 0, unit * (mood === 'jeer' ? 0.22 : 0.1), heart);
      paintIcon(pen, icon, 0, 0, unit * 0.5, colours[gift % colours.length]);
      pen.restore();
    }
    pen.globalAlpha = 1;
  };
}

/** Where a voice comes from: the spectator nearest to a place on the screen, kept clear of its edges. */
function mouthNear(camera: Camera, spectators: readonly Spectator[], across: number): Pixel {
  const { width, height } = camera;
  const mouths = spectators.map((spectator) => camera.project({ ...spectator, z: spectator.z + 1 }));
  const wanted = { x: width * across, y: height * 0.2 };
  const { x, y } = least(mouths, (mouth) => Math.hypot((mouth.x - wanted.x) * 2, mouth.y - wanted.y)) ?? wanted;
  return { x: clamp(x, width * 0.22, width * 0.78), y: clamp(y, height * 0.22, height * 0.8) };
}

/** Words from the stands, in a bubble. `across` is how far across the screen, from 0 to 1. */
export function shout(spectators: readonly Spectator[], words: string, across: number, fill: string): Effect {
  return ({ pen, camera }, share) => {
    const { x, y } = mouthNear(camera, spectators, across);
    const size = clamp(Math.min(share, 1 - share) * 10);
    pen.save();
    pen.translate(x, y);
    pen.scale(size, size);
    Object.assign(pen, { font: '700 18px "Alegreya Sans", sans-serif', textAlign: 'center', textBaseline: 'middle' });
    const half = pen.measureText(words).width / 2 + 10;
    pen.beginPath();
    pen.roundRect(-half, -38, half * 2, 28, 12);
    pen.moveTo(8, -11);
    pen.lineTo(-2, 0);
    pen.lineTo(-4, -11);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 4, lineJoin: 'round', fillStyle: fill }).stroke();
    pen.fill();
    pen.fillStyle = INK;
    pen.fillText(words, 0, -23);
    pen.restore();
  };
}
