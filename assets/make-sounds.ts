import { mkdirSync, writeFileSync } from 'node:fs';
import type { SoundName } from '../src/audio/sound-for';
import { speck } from '../src/scene/noise';
import { chance, glide, hiss, mix, repeated, seamless, struck, tone, type Voice, wav } from './synth';

const thud = (pitch: number, level: number, decay: number, start: number = 0): Voice =>
  struck(tone(glide(pitch * 2.2, pitch, 0.06), [1, 0.35]), level, decay, start);

const knock = (pitch: number, level: number, start: number = 0): Voice =>
  mix(struck(hiss(pitch, 0.18), level, 0.1, start), struck(hiss(pitch * 2.7, 0.3), level * 0.5, 0.05, start));

const ring = (pitch: number, level: number, decay: number): Voice =>
  mix(
    ...[1, 1.51, 2.37, 3.42].map((ratio, index) =>
      struck(tone(pitch * ratio), level / (index + 1), decay / (1 + index * 0.4)),
    ),
  );

const debris = (count: number, seconds: number, pitch: number): Voice =>
  repeated(count, () => {
    const when = chance() ** 1.6;
    return knock(pitch * (0.5 + chance()), 0.5 * (1.05 - when), 0.04 + when * seconds);
  });

const ratchet = (count: number, gap: number, pitch: number): Voice =>
  repeated(count, (tooth) => knock(pitch + tooth * 25, 1, tooth * gap));

/** A charge going off: a crack, a thump and a rumble. */
const boom = (pitch: number, decay: number, start: number): Voice =>
  mix(
    struck(hiss(glide(3000, 500, 0.12), 1.4), 2.2, 0.22, start),
    thud(pitch, 4, decay * 0.6, start),
    struck(hiss(glide(pitch * 9, pitch * 2, decay * 0.5)), 2.4, decay * 1.3, start, 0.02),
  );

const crackle = (count: number, seconds: number, level: number): Voice =>
  repeated(count, () =>
    struck(hiss(1500 + chance() * 1800), level * (0.4 + chance()), 0.015, chance() * seconds, 0.001),
  );

const bubbles = (count: number, seconds: number, pitch: number): Voice =>
  repeated(count, () => {
    const low = pitch * (0.6 + chance());
    return struck(tone(glide(low, low * 2, 0.1)), 0.5, 0.07, chance() * seconds);
  });

const whoosh = (from: number, to: number, level: number, decay: number, start: number): Voice =>
  struck(hiss(glide(from, to, decay), 0.35), level, decay, start, 0.04);

/** Notes on a horn, each as its pitch, start and length. */
const horn = (...notes: [number, number, number][]): Voice =>
  mix(
    ...notes.map(([pitch, start, length]) => {
      const wavering = (time: number): number =>
        pitch * (1 - 0.04 * Math.exp(-time * 30) + 0.004 * Math.sin(time * 34));
      return struck(tone(wavering, [1, 0.7, 0.45, 0.25, 0.12, 0.05]), 1, length * 2, start, 0.05);
    }),
  );

/** The two pitches that a mouth rings at, for each vowel. */
const VOWELS = { ah: [760, 1200], eh: [560, 1750], oo: [320, 720], oh: [480, 860] };
type Vowel = keyof typeof VOWELS;

/** One throat, whose pitch is multiplied over time by `tune`. */
const throat = (pitch: number, vowel: Vowel, tune: (time: number) => number): Voice => {
  const harmonics = Array.from({ length: Math.floor(2600 / pitch) }, (_, below) =>
    VOWELS[vowel].reduce(
      (level, peak, place) => level + 0.5 ** place / (1 + ((pitch * (below + 1) - peak) / 130) ** 2),
      0,
    ),
  );
  return tone((time) => pitch * tune(time) * (1 + 0.02 * Math.sin(time * (20 + (pitch % 17)))), harmonics);
};

const breath = (vowel: Vowel): Voice => mix(...VOWELS[vowel].map((peak) => hiss(peak, 0.3)));

/** Many throats from `low` to twice that, not quite together. Each holds its note for a time and dies away. */
const throng = (low: number, vowel: Vowel, hold: number, tune: (time: number) => number): Voice => {
  const held =
    (voice: Voice, start: number, length: number): Voice =>
    (time) =>
      voice(time) * Math.max(0, Math.min(1, (time - start) / 0.14)) * Math.exp(-5 * Math.max(0, time - start - length));
  return mix(
    held(breath(vowel), 0, hold),
    repeated(36, (one) => {
      const voice = throat(low * (1 + speck(one, 1)), vowel, (time) => tune(time * (0.6 + speck(one, 2))));
      return struck(held(voice, speck(one, 3) * 0.22, hold * (0.5 + speck(one, 4) * 0.6)), 0.3, Infinity);
    }),
  );
};

const applause = (count: number, seconds: number): Voice =>
  repeated(count, (clap) =>
    struck(
      hiss(1100 + speck(clap, 5) * 1400),
      1.3 * (1.1 - clap / count),
      0.03,
      0.15 + (clap / count) * seconds + speck(clap, 6) * 0.1,
      0.001,
    ),
  );

const MURMUR_SECONDS = 3;

/** Syllables from many people, too far off to make out. */
const chatter = (): Voice =>
  mix(
    struck(hiss(380, 0.7), 0.3, Infinity),
    repeated(240, (syllable) => {
      const vowel = (['oh', 'oo', 'ah', 'oh'] as const)[syllable % 4];
      const voice = throat(95 + speck(syllable, 7) * 130, vowel, (time) => 1.08 - Math.min(time, 0.5) * 0.5);
      const start = ((syllable + speck(syllable, 8)) / 240) * (MURMUR_SECONDS + 0.5) - 0.25;
      return struck(voice, 0.25, 0.35, start, 0.07);
    }),
  );

/** Bell notes, one after another. */
const peal = (gap: number, decay: number, ...pitches: number[]): Voice =>
  mix(...pitches.map((pitch, note) => struck(tone(pitch, [1, 0.2]), 1, decay, note * gap)));

/** Samples a second. A sound with little above 3.5 kHz takes the lower rate. */
const [BRIGHT, DULL] = [11_025, 8000];

/** Each sound's voice, length in seconds, peak level, and rate if it is not dull. */
const SOUNDS: Record<SoundName, [Voice, number, number, number?]> = {
  select: [knock(700, 1), 0.12, 0.25],
  refuse: [mix(thud(130, 1, 0.1), thud(100, 1, 0.14, 0.09)), 0.3, 0.3],
  march: [
    repeated(4, (step) =>
      mix(struck(hiss(260 + (step % 2) * 70), 1, 0.09, step * 0.12), struck(hiss(2600, 0.2), 0.12, 0.08, step * 0.12)),
    ),
    0.55,
    0.2,
  ],
  wheels: [mix(struck(hiss(110, 0.5), 1, 1, 0, 0.1), ratchet(5, 0.13, 240)), 0.8, 0.3],
  crank: [ratchet(7, 0.065, 620), 0.6, 0.28],
  bow: [
    mix(
      struck(tone(glide(260, 170, 0.08), [1, 0.5, 0.3]), 0.8, 0.13),
      struck(hiss(glide(3000, 1200, 0.3), 0.5), 0.4, 0.25, 0.01, 0.04),
    ),
    0.35,
    0.35,
    BRIGHT,
  ],
  ballista: [
    mix(
      struck(tone(glide(150, 75, 0.15), [1, 0.7, 0.5, 0.3]), 1, 0.45),
      knock(480, 1.4),
      struck(hiss(glide(2200, 700, 0.4), 0.5), 0.4, 0.4, 0.03, 0.05),
    ),
    0.6,
    0.6,
  ],
  catapult: [
    mix(
      knock(900, 0.5),
      struck(hiss(glide(300, 1100, 0.3)), 0.5, 0.15, 0.05, 0.25),
      thud(70, 2, 0.35, 0.36),
      knock(260, 2, 0.36),
      knock(300, 0.7, 0.47),
    ),
    0.85,
    0.7,
  ],
  trebuchet: [
    mix(
      knock(700, 0.6),
      struck(tone(glide(60, 95, 0.5), [1, 0.9, 0.8, 0.6, 0.4]), 0.18, 0.3, 0.02, 0.2),
      struck(hiss(glide(160, 900, 0.7), 0.5), 1, 0.6, 0.05, 0.35),
      thud(48, 1.2, 0.5, 0.4),
    ),
    1.1,
    0.65,
  ],
  // An engine is laid for 0.12 s before it goes off.
  cannon: [mix(struck(hiss(3000), 0.3, 0.1, 0, 0.05), boom(62, 0.8, 0.12)), 1.05, 0.9],
  bombard: [mix(boom(40, 1, 0.12), struck(tone(glide(190, 70, 0.25), [1, 0.5]), 2.5, 0.4, 0.12)), 1.2, 0.9],
  springal: [
    mix(
      ratchet(2, 0.1, 700),
      knock(330, 3, 0.36),
      repeated(7, (shaft) => whoosh(3200, 1300, 0.3, 0.3, 0.37 + shaft * 0.02)),
    ),
    0.8,
    0.6,
  ],
  rockets: [repeated(8, (rocket) => whoosh(600 + chance() * 300, 3200, 1, 0.45, 0.1 + rocket * 0.06)), 1, 0.55, BRIGHT],
  flame: [
    mix(
      struck(hiss(glide(140, 520, 0.4), 1.2), 2, 1.3, 0, 0.22),
      struck(hiss(1900), 0.4, 1, 0, 0.15),
      crackle(24, 0.9, 1),
    ),
    1.1,
    0.7,
  ],
  misfire: [
    mix(struck(hiss(glide(3200, 900, 0.4)), 0.8, 0.4, 0, 0.08), thud(95, 2, 0.15, 0.14), crackle(9, 0.4, 1.5)),
    0.5,
    0.55,
  ],
  explosion: [mix(boom(36, 1.2, 0), boom(52, 0.5, 0.05), debris(22, 1, 800)), 1.35, 0.95],
  shrapnel: [
    mix(
      debris(16, 0.3, 1500),
      repeated(3, (ball) => struck(tone(glide(2900 - ball * 400, 1200, 0.3)), 0.12, 0.25, ball * 0.07)),
    ),
    0.45,
    0.5,
  ],
  arrows: [
    repeated(12, () => {
      const start = chance() * 0.28;
      return mix(knock(500 + chance() * 500, 1, start), thud(170, 0.4, 0.06, start));
    }),
    0.42,
    0.5,
  ],
  crackers: [repeated(7, (rocket) => boom(110 + chance() * 70, 0.16, rocket * 0.06 + chance() * 0.04)), 0.7, 0.7],
  fire: [
    mix(ring(1050, 0.3, 0.1), struck(hiss(glide(180, 900, 0.25), 1.2), 1.6, 0.6, 0.02, 0.09), crackle(16, 0.6, 1.2)),
    0.7,
    0.55,
  ],
  oil: [
    mix(struck(hiss(3300, 0.7), 0.5, 0.8, 0, 0.05), bubbles(14, 0.5, 260), crackle(30, 0.55, 0.8)),
    0.65,
    0.5,
    BRIGHT,
  ],
  ice: [
    mix(
      knock(2000, 1.5),
      repeated(16, () => struck(tone(2000 + chance() * 2600), 0.3, 0.16, chance() ** 2 * 0.38)),
    ),
    0.55,
    0.5,
    BRIGHT,
  ],
  steam: [struck(hiss(glide(3400, 1500, 0.6), 0.8), 1, 0.7, 0, 0.06), 0.6, 0.3],
  plague: [
    mix(
      thud(70, 1.5, 0.15),
      bubbles(6, 0.2, 130),
      struck(
        tone((time) => 190 + 22 * Math.sin(time * 37), [1, 0.8, 0.7, 0.6, 0.5]),
        0.15,
        0.7,
        0.12,
        0.15,
      ),
    ),
    0.65,
    0.5,
  ],
  fuse: [mix(struck(hiss(3300, 0.4), 0.5, 1.5, 0, 0.03), crackle(20, 0.45, 1)), 0.5, 0.3],
  dig: [
    mix(
      ...[0.23, 0.55].map((start) =>
        mix(knock(1500, 1.5, start), struck(tone(2100), 0.4, 0.12, start), struck(hiss(420), 0.7, 0.2, start + 0.03)),
      ),
    ),
    0.75,
    0.5,
  ],
  hammer: [mix(...[0.23, 0.55].map((start) => mix(knock(520, 1.6, start), thud(190, 0.7, 0.08, start)))), 0.68, 0.45],
  timber: [
    mix(
      struck(tone(glide(48, 90, 0.6), [1, 0.9, 0.8, 0.8, 0.7, 0.6, 0.5]), 0.14, 0.5, 0, 0.25),
      thud(75, 1.6, 0.25, 0.6),
      knock(260, 2, 0.6),
      knock(340, 0.8, 0.69),
    ),
    0.85,
    0.6,
  ],
  splash: [mix(struck(hiss(glide(2400, 600, 0.3), 1.2), 0.9, 0.4, 0, 0.02), bubbles(9, 0.35, 480)), 0.5, 0.35],
  parry: [mix(ring(1250, 0.6, 0.3), knock(1800, 0.8)), 0.35, 0.35, BRIGHT],
  flesh: [mix(thud(120, 1, 0.12), struck(hiss(glide(1500, 400, 0.08)), 0.7, 0.1)), 0.22, 0.45],
  stone: [
    mix(thud(55, 2.2, 0.5), struck(hiss(glide(2400, 300, 0.15)), 1.2, 0.35), debris(14, 0.6, 1100)),
    0.9,
    0.8,
    BRIGHT,
  ],
  wood: [mix(thud(85, 1.8, 0.35), knock(230, 2.2), knock(410, 1.4, 0.02), debris(8, 0.3, 650)), 0.6, 0.75],
  metal: [mix(thud(70, 1.2, 0.3), ring(196, 1, 1.1), knock(1300, 1)), 1, 0.65],
  earth: [mix(thud(48, 2, 0.4), struck(hiss(glide(700, 140, 0.2)), 0.9, 0.45)), 0.6, 0.65],
  fall: [mix(thud(75, 1, 0.2, 0.02), struck(hiss(2200, 0.15), 0.2, 0.2, 0.04), thud(65, 0.5, 0.15, 0.16)), 0.4, 0.4],
  collapse: [
    mix(struck(hiss(glide(260, 60, 1), 0.8), 2, 1.9, 0.05, 0.15), thud(42, 3, 0.9, 0.3), debris(46, 1.4, 700)),
    1.9,
    0.85,
  ],
  gate: [mix(ratchet(8, 0.06, 330), thud(60, 2.5, 0.4, 0.5)), 0.95, 0.55],
  turn: [mix(thud(82, 1, 0.3), thud(82, 0.7, 0.4, 0.16), knock(300, 0.3)), 0.6, 0.4],
  breach: [horn([196, 0, 0.2], [294, 0.2, 0.6]), 1.2, 0.45],
  victory: [horn([196, 0, 0.2], [262, 0.2, 0.2], [330, 0.4, 0.2], [392, 0.6, 0.9], [262, 0.6, 0.9]), 2, 0.5],
  defeat: [horn([220, 0, 0.4], [208, 0.45, 0.4], [147, 0.9, 0.9], [175, 0.9, 0.9]), 2.2, 0.45],
  // Three beats and a rest, as at a canter.
  hooves: [
    repeated(9, (beat) => {
      const at = Math.floor(beat / 3) * 0.3 + (beat % 3) * 0.07;
      return mix(thud(95 + (beat % 3) * 18, 1, 0.08, at), struck(hiss(900, 0.3), 0.25, 0.04, at));
    }),
    0.95,
    0.35,
  ],
  musket: [mix(struck(hiss(4200), 1.4, 0.07, 0, 0.01), boom(130, 0.22, 0.03)), 0.4, 0.7],
  cheer: [
    mix(
      throng(190, 'eh', 0.5, (time) => 0.85 + Math.sin(Math.min(time * 3, 2.6)) * 0.25),
      applause(50, 0.9),
    ),
    1.3,
    0.5,
  ],
  roar: [
    mix(
      throng(150, 'ah', 0.95, (time) => 0.85 + Math.sin(Math.min(time * 1.8, 2.6)) * 0.3),
      applause(90, 1.4),
    ),
    1.8,
    0.7,
  ],
  boo: [throng(105, 'oo', 0.65, (time) => 1.1 - time * 0.2), 1.3, 0.45],
  gasp: [
    mix(
      struck(breath('ah'), 2, 0.35, 0, 0.12),
      throng(170, 'oh', 0.05, (time) => 0.9 + time * 0.7),
    ),
    0.65,
    0.35,
  ],
  murmur: [seamless(chatter(), MURMUR_SECONDS), MURMUR_SECONDS, 0.09],
  trumpet: [horn([392, 0, 0.09], [392, 0.12, 0.09], [523, 0.24, 0.14], [659, 0.42, 0.4], [523, 0.42, 0.4]), 1.1, 0.42],
  casting: [
    mix(
      ...[330, 415, 497].map((pitch) =>
        struck(
          tone((time) => pitch * (1 + time * 1.6)),
          1,
          0.2,
          0,
          0.38,
        ),
      ),
    ),
    0.55,
    0.22,
  ],
  darts: [
    repeated(3, (dart) => struck(tone(glide(2300 + dart * 250, 520, 0.2), [1, 0.2]), 1, 0.25, dart * 0.07)),
    0.42,
    0.3,
  ],
  ray: [
    mix(struck(tone(glide(520, 170, 0.5), [1, 0.7, 0.6, 0.4]), 0.5, 0.9, 0.1, 0.04), whoosh(2400, 800, 1, 0.9, 0.1)),
    0.65,
    0.45,
  ],
  chime: [peal(0.08, 0.5, 784, 988, 1175, 1568), 0.65, 0.28],
  bind: [mix(peal(0.09, 0.2, 932, 659, 466), thud(110, 1.6, 0.2, 0.27)), 0.5, 0.35],
  fizzle: [mix(struck(tone(glide(1300, 110, 0.3), [1, 0.4]), 1, 0.4), whoosh(3200, 900, 0.8, 0.4, 0)), 0.42, 0.35],
  gust: [
    struck(
      hiss((time) => 380 + 620 * Math.sin(time * 3.6), 0.15),
      1,
      0.7,
      0,
      0.25,
    ),
    0.8,
    0.4,
  ],
  lance: [
    mix(
      struck(hiss(2600, 1.3), 2.4, 0.07),
      thud(90, 2, 0.2),
      repeated(9, (shard) => knock(350 + speck(shard, 9) * 700, 1.6 / (1 + shard * 0.5), shard * 0.035)),
    ),
    0.45,
    0.8,
  ],
  clash: [mix(ring(940, 1, 0.5), ring(1410, 0.5, 0.3), knock(2000, 1.4)), 0.45, 0.5, BRIGHT],
  swish: [whoosh(700, 2600, 1, 0.18, 0), 0.22, 0.25],
  rage: [
    mix(
      struck(
        mix(...[104, 111, 55].map((pitch) => throat(pitch, 'ah', (time) => 1 + Math.sin(time * 4.5) * 0.3))),
        1,
        0.9,
        0,
        0.1,
      ),
      struck(breath('ah'), 0.8, 0.8, 0, 0.1),
    ),
    0.65,
    0.5,
  ],
};

mkdirSync('assets/sounds', { recursive: true });
for (const [name, [voice, seconds, peak, rate = DULL]] of Object.entries(SOUNDS))
  writeFileSync(`assets/sounds/${name}.wav`, wav(voice, seconds, peak, rate, name === 'murmur' ? 0 : undefined));
