import {
  after,
  between,
  buzz,
  type Curve,
  driven,
  echoed,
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
} from './synth';

/** The partials of a struck body, as multiples of its lowest. */
const BODIES = {
  wood: [1, 1.47, 2.09, 2.91, 4.1, 5.6],
  stone: [1, 1.31, 1.83, 2.42],
  iron: [1, 1.51, 2.05, 2.76, 3.42, 4.48, 5.4],
};

/** A body that is struck. Its higher partials are weaker, and die sooner. */
function body(kind: keyof typeof BODIES, pitch: number, decay: number): Voice {
  return mix(
    ...BODIES[kind].map((ratio) => struck(tone(pitch * ratio * between(0.98, 1.02)), 1 / ratio, decay / ratio ** 0.7)),
  );
}

/** The weight of a blow. */
export function thud(pitch: number, level: number, decay: number, start: number = 0): Voice {
  const weight = mix(tone(glide(pitch * 2.2, pitch, 0.05)), scaled(hiss(pitch * 2.2), 0.7));
  return struck(driven(struck(weight, 1, decay * 1.3), 2.2), level * 0.7, decay * 2.5, start);
}

/** Timber on timber. */
export function knock(pitch: number, level: number, start: number = 0): Voice {
  const decay = 0.05 + 36 / pitch;
  const grain = struck(hiss(Math.min(pitch * 3, 1800)), 1.2, decay * 0.25);
  return struck(mix(body('wood', pitch, decay), grain), level * 0.5, decay * 3, start, 0.001);
}

/** Stone on stone. */
export function clack(pitch: number, level: number, start: number = 0): Voice {
  const decay = 0.02 + 22 / pitch;
  return struck(mix(body('stone', pitch, decay), hiss(pitch * 1.3, 1.2)), level * 0.6, decay * 1.5, start, 0.001);
}

export function ring(pitch: number, level: number, decay: number, start: number = 0): Voice {
  return after(start, scaled(body('iron', pitch, decay), level * 0.6));
}

/** Pieces that come down, thickly at first. */
export function debris(piece: typeof knock, count: number, seconds: number, pitch: number, level: number = 0.6): Voice {
  return repeated(count, () => {
    const when = between(0, 1) ** 1.5;
    return piece(pitch * 2 ** between(-1, 0.8), level * between(0.4, 1) * (1.1 - when), 0.04 + when * seconds);
  });
}

export function ratchet(count: number, gap: number, pitch: number): Voice {
  return repeated(count, (tooth) => {
    const start = tooth * gap + between(0, gap / 8);
    return mix(knock(pitch * (1 + tooth * 0.02), between(0.7, 1), start), ring(pitch * 2.3, 0.2, 0.05, start));
  });
}

export function chain(count: number, seconds: number, level: number): Voice {
  return repeated(count, () => ring(between(700, 1300), level * between(0.3, 1), 0.07, between(0, seconds)));
}

/** Rope or timber under strain, which sticks and slips `slips` times a second. */
export function creak(slips: (time: number) => number, pitch: number, level: number, seconds: number): Voice {
  const uneven = wander(1, 0.18, 30);
  const slipping = buzz((time) => slips(time) * uneven(time));
  const timber = resonant(slipping, [pitch, 0.07, 5], [pitch * 1.7, 0.06, 7], [pitch * 2.9, 0.05, 6]);
  return scaled(held(timber, seconds * 0.5, seconds * 0.8, seconds * 0.4), level);
}

/** A cord that is let go. */
export function twang(pitch: number, level: number, decay: number, start: number = 0): Voice {
  const cord = filtered(buzz(glide(pitch * 1.5, pitch, 0.07)), 'low', glide(pitch * 22, pitch * 3, decay * 0.6), 0.9);
  return struck(cord, level, decay, start);
}

/** Something that passes through the air, and is loudest at `peak`. */
export function whoosh(from: number, to: number, level: number, peak: number, rise: number, decay: number): Voice {
  return struck(hiss(glide(from, to, rise + decay), 0.5), level, decay, peak - rise, rise);
}

export function rumble(pitch: Curve, level: number, decay: number, start: number = 0, attack: number = 0.03): Voice {
  return struck(scaled(hiss(pitch, 1.2), wander(1, 0.7, 17)), level, decay, start, attack);
}

/** A charge going off: a crack, a thump, and the roll of it over the field. */
export function boom(pitch: number, decay: number, start: number = 0): Voice {
  const blast = mix(
    struck(hiss(glide(pitch * 26, pitch * 6, 0.12), 1.6), 2.6, 0.1 + decay * 0.2),
    thud(pitch, 2, decay * 0.45),
    rumble(glide(pitch * 8, pitch * 2, decay * 0.7), 1.7, decay * 1.2),
  );
  return after(start, echoed(driven(blast, 0.9), 0.09 + decay * 0.16, 0.42));
}

export function crackle(count: number, seconds: number, level: number): Voice {
  return repeated(count, () =>
    struck(hiss(between(700, 2600)), level * between(0.5, 1.2) ** 3, between(0.008, 0.03), between(0, seconds), 0.001),
  );
}

/** Flame, which flutters as it roars. */
export function blaze(pitch: Curve): Voice {
  return mix(scaled(hiss(pitch, 1.4), wander(1, 0.55, 21)), scaled(hiss(1100, 1.5), wander(0.13, 0.6, 9)));
}

export function bubbles(count: number, seconds: number, pitch: number): Voice {
  return repeated(count, () => {
    const low = pitch * between(0.6, 1.6);
    return struck(tone(glide(low, low * 2, 0.12)), between(0.2, 0.5), 0.07, between(0, seconds));
  });
}

/** Brass, which is brighter as it is louder, and scoops up to its note. */
export function brass(pitch: number, hold: number, decay: number): Voice {
  const lips = (detune: number): Voice => {
    const drift = wander(pitch * detune, 0.002, 5);
    return buzz((time) => drift(time) * (1 - 0.025 * Math.exp(-time * 45)));
  };
  const bright = held(glide(1.5, 1, 0.4), 0.06, hold, decay * 2);
  const bell = (time: number): number => pitch * 1.2 + 750 * bright(time);
  return held(filtered(mix(lips(1), scaled(lips(1.003), 0.35)), 'low', bell, 1.1), 0.035, hold, decay);
}

/** A call on a horn. Each note is its pitch, start and length. */
export function horn(...notes: [number, number, number][]): Voice {
  return mix(...notes.map(([pitch, start, length]) => after(start, brass(pitch, length, 0.1 + length * 0.5))));
}

/** A skin, whose pitch drops as it slackens. */
export function drum(pitch: number, level: number, decay: number, start: number = 0): Voice {
  const skin = [1, 1.59, 2.14, 2.3, 2.65, 3.16].map((ratio) =>
    struck(tone(glide(pitch * ratio * 1.25, pitch * ratio, 0.06)), 1 / ratio, decay / ratio),
  );
  return after(start, scaled(mix(...skin, struck(hiss(pitch * 7), 0.8, 0.04)), level));
}
