import type { Recipe } from '../sound/master';
import { brass, drum, knock } from '../sound/parts';
import {
  between,
  buzz,
  filtered,
  glide,
  held,
  hiss,
  mix,
  repeated,
  resonant,
  scaled,
  struck,
  tone,
  type Voice,
  wander,
} from '../sound/synth';

/** A gut string, plucked at a share of its length. Higher partials are a little sharp, and die sooner. */
function plucked(pitch: number, place: number, decay: number, bright: number): Voice {
  return repeated(Math.min(16, Math.floor(4500 / pitch)), (below) => {
    const partial = below + 1;
    const level = Math.sin(Math.PI * partial * place) / partial / (1 + ((pitch * partial) / bright) ** 2);
    return struck(tone(pitch * partial * (1 + 0.00004 * partial ** 2)), level, decay / (1 + below * 0.4), 0, 0.004);
  });
}

/** A pitch that is steady at first, and then comes to waver. */
function sung(pitch: number, depth: number): (time: number) => number {
  const [drift, pace] = [wander(pitch, 0.0012, 4), between(30, 34)];
  return (time) => drift(time) * (1 + depth * Math.min(1, time / 0.9) ** 2 * Math.sin(time * pace));
}

function harp(pitch: number): Voice {
  return mix(plucked(pitch, 0.3, 3.2 * (200 / pitch) ** 0.3, 1500), struck(hiss(260), 0.1, 0.05));
}

/** Each course is two strings, never quite in tune. */
function lute(pitch: number): Voice {
  return mix(plucked(pitch, 0.17, 1.9, 2000), scaled(plucked(pitch * 1.002, 0.19, 1.6, 1700), 0.5), knock(190, 0.12));
}

function recorder(pitch: number): Voice {
  const pipe = mix(tone(sung(pitch, 0.004), [1, 0.12, 0.2, 0.035, 0.03]), scaled(hiss(pitch * 2, 0.8), 0.028));
  const breathing = wander(1, 0.07, 4);
  return mix(
    held(
      scaled(pipe, (time) => breathing(time) * (1 - time * 0.16)),
      0.04,
      1.7,
      1.2,
    ),
    struck(hiss(pitch * 3, 0.3), 0.16, 0.06, 0, 0.012),
  );
}

function viol(pitch: number): Voice {
  const string = mix(buzz(sung(pitch, 0.003)), scaled(hiss(1400), 0.025));
  const belly = resonant(
    string,
    [pitch, 0.6, 0.8],
    [290, 0.35, 0.7],
    [520, 0.35, 0.7],
    [1050, 0.4, 0.5],
    [1900, 0.4, 0.2],
  );
  return held(scaled(filtered(belly, 'low', 2400), wander(1, 0.1, 2.5)), 0.04 + 12 / pitch, 2.1, 1.4);
}

function horn(pitch: number): Voice {
  return scaled(brass(pitch, 1.3, 0.9), glide(1, 0.7, 1.2));
}

/** A small drum, with a gut snare. */
function tabor(pitch: number): Voice {
  return mix(drum(pitch, 1, 0.2), struck(hiss(1300, 1.2), 0.55, 0.16));
}

function bell(pitch: number): Voice {
  const partials = [0.5, 1, 1.19, 1.5, 2, 2.5, 3, 4];
  return mix(
    ...partials.map((ratio) => struck(tone(pitch * ratio), 1 / (1 + Math.abs(ratio - 1)), 3.5 / ratio ** 0.7)),
  );
}

interface Row {
  play(pitch: number): Voice;
  /** The MIDI notes that are recorded. Any other is the nearest of these, played faster or slower. */
  notes: number[];
  seconds: number;
  /** From -1 on the left to 1 on the right. */
  seat: number;
  /** For how many seconds it rings on after a note's end. */
  release: number;
}

// biome-ignore format: a table
export const INSTRUMENTS = {
  harp:     { play: harp,     notes: [48, 56, 64, 73],     seconds: 1.9, seat: -0.35, release: 1.2 },
  lute:     { play: lute,     notes: [52, 61, 70],         seconds: 1.3, seat: 0.35,  release: 0.4 },
  recorder: { play: recorder, notes: [64, 70, 77],         seconds: 2.3, seat: 0.15,  release: 0.09 },
  viol:     { play: viol,     notes: [45, 53, 61, 70],     seconds: 2.7, seat: -0.15, release: 0.2 },
  horn:     { play: horn,     notes: [53, 62],             seconds: 1.8, seat: 0.2,   release: 0.12 },
  drum:     { play: (pitch) => drum(pitch, 1, 0.7), notes: [38], seconds: 0.7, seat: 0, release: 0.7 },
  tabor:    { play: tabor,    notes: [55],                 seconds: 0.3, seat: -0.25, release: 0.3 },
  bell:     { play: bell,     notes: [57],                 seconds: 2.6, seat: 0.3,   release: 3 },
} satisfies Record<string, Row>;

export type Instrument = keyof typeof INSTRUMENTS;

/** All are recorded equally loud, and the scores balance them. */
export const NOTES: Record<string, Recipe> = Object.fromEntries(
  Object.entries(INSTRUMENTS).flatMap(([name, { play, notes, seconds }]) =>
    notes.map((note) => [`${name}-${note}`, [() => play(440 * 2 ** ((note - 69) / 12)), seconds, -20]]),
  ),
);
